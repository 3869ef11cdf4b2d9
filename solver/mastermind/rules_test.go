package mastermind

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
)

// forSmallGames visits every game with at most so many codes.
func forSmallGames(most int64, visit func(Game)) {
	for pegs := 1; pegs <= MaxPegs; pegs++ {
		for colors := 1; colors <= MaxColors; colors++ {
			for _, game := range []Game{{Pegs: pegs, Colors: colors}, {Pegs: pegs, Colors: colors, NoRepeats: true}} {
				if game.Validate() == nil && game.Size() <= most {
					visit(game)
				}
			}
		}
	}
}

// naiveScore counts, for each colour, the pegs that both codes have.
func naiveScore(guess, secret string) (reply Reply) {
	for peg := range guess {
		if guess[peg] == secret[peg] {
			reply.Black++
		}
		if color := guess[peg : peg+1]; strings.Index(guess, color) == peg {
			reply.White += min(strings.Count(guess, color), strings.Count(secret, color))
		}
	}
	reply.White -= reply.Black
	return reply
}

func TestCodesScoresAndRepliesMatchTheDefinition(t *testing.T) {
	most := int64(260)
	if testing.Short() {
		most = 64
	}
	forSmallGames(most, func(game Game) {
		codes, occurring := game.Codes(), map[Reply]bool{}
		if int64(len(codes)) != game.Size() || !slices.IsSorted(codes) || len(slices.Compact(slices.Clone(codes))) != len(codes) {
			t.Fatalf("%+v: codes %v", game, codes)
		}
		for _, guess := range codes {
			if read := code(t, game, strings.ToLower(guess.String())); read != guess {
				t.Fatalf("%+v: %s reads back as %s", game, guess, read)
			}
			for _, secret := range codes {
				want := naiveScore(guess.String(), secret.String())
				occurring[want] = true
				if Score(guess, secret) != want {
					t.Fatalf("%s to %s: %s, want %s", guess, secret, Score(guess, secret), want)
				}
			}
		}
		if want := slices.SortedFunc(maps.Keys(occurring), compareReplies); !slices.Equal(game.Replies(), want) {
			t.Errorf("%+v: replies %v, want %v", game, game.Replies(), want)
		}
	})
}

func TestRepeatedColorsCountOnce(t *testing.T) {
	if got := Score(code(t, classic, "1122"), code(t, classic, "1234")); got != (Reply{1, 1}) {
		t.Errorf("1122 to 1234: %s, want 1,1", got)
	}
	if game := (Game{Pegs: 2, Colors: 2}); Score(code(t, game, "11"), code(t, game, "12")) != (Reply{1, 0}) {
		t.Error("11 to 12 is not 1,0")
	}
}

func TestGamesPastTheLimits(t *testing.T) {
	for game, want := range map[Game]string{
		{Pegs: 0, Colors: 6}:                  "0 pegs: a game has 1 to 8 pegs",
		{Pegs: 1 << 30, Colors: 6}:            "1073741824 pegs: a game has 1 to 8 pegs",
		{Pegs: 4, Colors: -1}:                 "-1 colours: a game has 1 to 15 colours",
		{Pegs: 5, Colors: 4, NoRepeats: true}: "5 pegs without repeats need at least 5 colours, not 4",
		{Pegs: 8, Colors: 15}:                 "8 pegs and 15 colours make 2562890625 codes; the limit is 1000000",
	} {
		if err := game.Validate(); !errors.As(err, new(*GameError)) || err.Error() != want || game.Codes() != nil || game.Replies() != nil {
			t.Errorf("%+v: %v, want %s", game, err, want)
		}
	}
	for _, game := range []Game{{Pegs: 5, Colors: 8}, {Pegs: 6, Colors: 6}, {Pegs: 8, Colors: 4}, {Pegs: 4, Colors: 15}, {Pegs: 8, Colors: 8, NoRepeats: true}} {
		if err := game.Validate(); err != nil {
			t.Error(err)
		}
	}
}

func TestBadCodesAndTurns(t *testing.T) {
	game := Game{Pegs: 4, Colors: 10, NoRepeats: true}
	for text, want := range map[string]string{
		"123:1,0":                         `code "123" has length 3, but the game's codes have length 4`,
		"12a4:1,0":                        `code "12a4": peg 3 is not one of the colours 1234567890`,
		"12\x1b4:1,0":                     `code "12\x1b4": peg 3 is not one of the colours 1234567890`,
		"1231:1,0":                        `code "1231": peg 4 repeats a colour, which this game forbids`,
		"1234":                            `"1234" is not of the form GUESS:BLACK,WHITE, such as 1123:1,0 or 1123:1A0B`,
		"1234:-1,0":                       `"1234:-1,0" is not of the form GUESS:BLACK,WHITE, such as 1123:1,0 or 1123:1A0B`,
		strings.Repeat("1", 999) + ":0,0": `code "111111111111111111111111"... has length 999, but the game's codes have length 4`,
	} {
		if _, err := game.ParseTurn(text); err == nil || err.Error() != want {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
	if got, err := game.NewCode(4, 10, 8, 9); err != nil || got.String() != "4089" {
		t.Errorf("NewCode: %s, %v; want 4089", got, err)
	}
	var bad *CodeError
	if _, err := game.NewCode(1, 2, 99, 3); !errors.As(err, &bad) || bad.Cause != UnknownColor || bad.Peg != 3 {
		t.Errorf("NewCode with colour 99: %v", err)
	}
}

func FuzzParseTurn(f *testing.F) {
	f.Add(4, 6, false, "1123:1,0")
	f.Add(3, 15, true, "e0a:00,3")
	f.Add(4, 6, false, "１123:65535,65535")
	f.Fuzz(func(t *testing.T, pegs, colors int, noRepeats bool, text string) {
		game := Game{Pegs: pegs, Colors: colors, NoRepeats: noRepeats}
		turn, err := game.ParseTurn(text)
		if err != nil {
			if message := err.Error(); len(message) > 400 || strings.ContainsAny(message, "\n\x1b") {
				t.Fatalf("unreadable message %q", message)
			}
			return
		}
		if again, err := game.ParseTurn(turn.String()); again != turn || err != nil || turn.Guess.length() != pegs {
			t.Fatalf("%q reads as %s, and that as %s, %v", text, turn, again, err)
		}
	})
}
