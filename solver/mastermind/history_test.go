package mastermind

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestRemaining(t *testing.T) {
	game := Game{Pegs: 4, Colors: 10, NoRepeats: true}
	codes, err := game.Remaining(turns(t, game, "4089:0,0"))
	if err != nil || len(codes) != 360 || slices.ContainsFunc(codes, func(c Code) bool { return strings.Contains(c.String(), "4") }) {
		t.Errorf("after 4089:0,0: %d codes, %v; want 360, none with a 4", len(codes), err)
	}
	if codes, err := classic.Remaining(turns(t, classic, "1122:1,1", "1234:4,0")); err != nil || len(codes) != 1 {
		t.Errorf("after a win: %v, %v", codes, err)
	}
}

func TestHistoriesThatCannotBe(t *testing.T) {
	for _, c := range []struct {
		game   Game
		played string
		cause  HistoryCause
		want   string
	}{
		{classic, "1234:3,2", TooManyPegs, "turn 1 (1234:3,2): a reply has 0 to 4 pegs in all; 2,2 in turn 1 would fit"},
		{classic, "1234:3,1", LoneWhite, "turn 1 (1234:3,1): with every other peg in place, the last one cannot be misplaced; "},
		{classic, "1111:0,1", ImpossibleReply, "turn 1 (1111:0,1): no secret gives this reply to this guess; "},
		{classic, "1234:4,0", GameOver, "turn 1 (1234:4,0): this guess won, so the game is over"},
		{classic, "1234:4,0 1235:3,0", GameOver, "turn 1 (1234:4,0): this guess won, so the game is over"},
		{classic, "1111:3,0 2222:3,0 3333:3,0", Contradiction, "turn 2 (2222:3,0): no secret gives this reply together with the replies before it; more than one reply must be wrong"},
		{Game{Pegs: 5, Colors: 8}, "12345:0,5 21453:1,0", Contradiction, "turn 2 (21453:1,0): no secret gives this reply together with the replies before it; "},
	} {
		var fault *HistoryError
		_, err := Problem{Game: c.game, After: turns(t, c.game, strings.Fields(c.played)...)}.Secrets()
		if !errors.As(err, &fault) || fault.Cause != c.cause || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: %v, want %s", c.played, err, c.want)
		}
	}
}

func TestIncompleteReplyIsCompleted(t *testing.T) {
	game := Game{Pegs: 5, Colors: 8}
	_, err := game.Remaining(turns(t, game, "12345:0,5", "21453:1,0"))
	if err == nil || !strings.HasSuffix(err.Error(), "1,4 in turn 2 would fit") {
		t.Errorf("%v: 1,4 in turn 2 is not offered", err)
	}
}

func TestRepairsAreEveryChangeThatFits(t *testing.T) {
	game, random := Game{Pegs: 3, Colors: 4}, rand.New(rand.NewPCG(1, 4))
	codes, replies := game.Codes(), game.Replies()
	for range 150 {
		played := make([]Turn, 2+random.IntN(3))
		for i := range played {
			played[i] = Turn{codes[random.IntN(len(codes))], replies[random.IntN(len(replies)-1)]}
		}
		var fault *HistoryError
		if _, err := game.Remaining(played); !errors.As(err, &fault) {
			continue
		}
		var want []Repair
		for i := range played {
			for _, reply := range replies {
				changed := slices.Clone(played)
				changed[i].Reply = reply
				if left, err := game.Remaining(changed); err == nil {
					want = append(want, Repair{i + 1, reply, len(left)})
				}
			}
		}
		if len(fault.Repairs) != len(want) || slices.ContainsFunc(want, func(r Repair) bool { return !slices.Contains(fault.Repairs, r) }) {
			t.Errorf("%v: repairs %v, want %v", played, fault.Repairs, want)
		}
	}
}
