package game

import (
	"math"
	"strconv"
	"testing"

	"github.com/tilemind/tilemind/solver/mastermind"
)

func TestChangesKeepWhatStillMakesSense(t *testing.T) {
	const start = "pegs=4&colors=6&after=1122:0,3&after=1213:1,1&first=2216&file=f&secret=2311&at=1,0&seed=s&guess=1111"
	s := read(t, start)
	sized := func(pegs, colors int) State {
		return s.WithRules(Rules{Game: mastermind.Game{Pegs: pegs, Colors: colors}})
	}
	turn := s.After[0]
	for want, got := range map[string]State{
		"pegs=4&colors=7&after=1122:0,3&after=1213:1,1&first=2216&secret=2311": sized(4, 7),
		"pegs=4&colors=5&after=1122:0,3&after=1213:1,1&secret=2311":            sized(4, 5),
		"pegs=3&colors=6": sized(3, 6),
		"pegs=4&colors=6&after=1213:1,1&secret=2311&seed=s&guess=1111":                               s.WithoutTurn(0),
		"pegs=4&colors=6&after=1122:0,3&after=1122:0,3&secret=2311&seed=s&guess=1111":                s.WithTurn(1, turn),
		"pegs=4&colors=6&after=1122:0,3&after=1213:1,1&after=1122:0,3&secret=2311&seed=s&guess=1111": s.WithTurn(2, turn),
		"pegs=4&colors=6&after=1122:0,0&after=1213:1,1&secret=2311&seed=s&guess=1111":                s.WithRepair(mastermind.Repair{Number: 1}),
		start: s.WithView(Play).WithView(Assist).WithView(Explore),
	} {
		if got.Query() != want {
			t.Errorf("got  %s\nwant %s", got.Query(), want)
		}
	}
}

func TestTurnsAreReadAsPeopleTypeThem(t *testing.T) {
	g := mastermind.Game{Pegs: 4, Colors: 12}
	for _, text := range []string{"1A22:0,3", "1a22 0 3", " 1 A 2 2 03", "1A2203", "1 A 2 2 0 3", "1A22 3B", "1A22 0,3", "1A22:03", "１Ａ２２：０、３"} {
		if turn, err := parseTurn(g, text); err != nil || turn.String() != "1A22:0,3" {
			t.Errorf("%q reads as %v, %v", text, turn, err)
		}
	}
	for _, text := range []string{"", "1A22", "1A223", "1A22:", "1A22:0,5", "1A22:-1,0", "1A2:0,3", "1A22:0,3,1", "1,A2203", "1A220 1A2B", "1A2 2 03", "1A220 3", "一二"} {
		if turn, err := parseTurn(g, text); err == nil {
			t.Errorf("%q reads as %v", text, turn)
		}
	}
}

func TestASpaceEndsTheGuess(t *testing.T) {
	g := mastermind.Game{Pegs: 4, Colors: 6, BlackOnly: true}
	if turn, err := (Draft{Text: "123 1"}).Turn(g); err == nil {
		t.Errorf("three pegs and a reply read as %v", turn)
	}
}

func FuzzTurn(f *testing.F) {
	f.Add("1122 0,3")
	f.Fuzz(func(t *testing.T, text string) {
		turn, err := Draft{}.Typed(Classic(), text).Turn(Classic())
		if again, refused := parseTurn(Classic(), turn.String()); err == nil && (refused != nil || again != turn) {
			t.Fatalf("%q reads as %v, and that as %v, %v", text, turn, again, refused)
		}
	})
}

// A friend's link must set the same secret in every release.
func TestTheSecretOfASeedIsFixed(t *testing.T) {
	// SHA-256 of "abc" starts ba7816bf 8f01cfea 414140de 5dae2223.
	for want, g := range map[string]mastermind.Game{"4134": Classic(), "0784": {Pegs: 4, Colors: 10, NoRepeats: true}} {
		if got := (Round{Seed: "abc"}).Secret(g).String(); got != want {
			t.Errorf("%+v: the secret is %s, want %s", g, got, want)
		}
	}
}

func TestEverySecretIsAsLikely(t *testing.T) {
	g, counts := mastermind.Game{Pegs: 3, Colors: 4, NoRepeats: true}, map[mastermind.Code]float64{}
	for seed := range 9600 {
		counts[Round{Seed: strconv.Itoa(seed)}.Secret(g)]++
	}
	for _, code := range g.Codes() {
		if math.Abs(counts[code]-400) > 80 {
			t.Errorf("%v came up %v times in 9600, want about 400", code, counts[code])
		}
	}
}
