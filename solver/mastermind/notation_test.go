package mastermind

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestHistoriesAsPeopleWriteThem(t *testing.T) {
	for _, text := range []string{
		"1234:1,2 5566:0,1", "1234: 1, 2; 5566: 0, 1", "1234:1A2B 5566:0a1b", "1234:1b 2c 5566:0b 1c", "1234:2C1B, 5566:0b1w",
		"1234 1A2B\r\n5566 0A1B\r\n", "1. 1234 -> 1 2\n\n2. 5566 → 0 1", "1) 1234 = 1 bull, 2 cows\n2) 5566 = 0 bulls 1 cow",
		"\ufeff1234,1,2\r5566,0,1", "1\t1234\t1\t2\n2\t5566\t0\t1", "１２３４：１Ａ２Ｂ\n5566　0，1", "1: 1234 1A2B\n2: 5566:0,1",
		"1 2 3 4 1 2\n5 5 6 6:0,1", "1 1 2 3 4 1A2B\n2 5 5 6 6 1B", "1234 1b 2c\n5566 1c", "1 1234:1,2\n5566 1 white",
	} {
		if got, err := classic.ParseTurns(text); classic.FormatTurns(got...) != "1234:1,2 5566:0,1" {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
	for _, bad := range []string{"1234 2", "12345 1A2B", "123 4 1 2", "1 2 3 1 2", "1234 12", "1234:1,2,0", "1234:1A2A", "1234:1x2y", "1234 1 2 5566 0 1", "1234", "7. 1234 1 2"} {
		var fault *LineError
		if got, err := classic.ParseTurns("1111:0,0\n" + bad); !errors.As(err, &fault) || fault.Line != 2 {
			t.Errorf("%q: %v, %v", bad, got, err)
		}
	}
	for text, want := range map[string]string{
		"1234 2B": "1234:0,2", "1234 1A": "1234:1,0", "1234 2 bulls": "1234:2,0", "1234 2b\n1122 1b 1c": "1234:2,0 1122:1,1",
	} {
		if got, err := classic.ParseTurns(text); classic.FormatTurns(got...) != want {
			t.Errorf("%q: %v, %v; want %s", text, got, err, want)
		}
	}
	own := Game{Pegs: 2, Blanks: true, BlackOnly: true}.WithSymbols("R1y")
	if got, err := own.ParseTurns("1. 1\nrY:0,0\n.y 1A"); own.FormatTurns(got...) != "1.:1 Ry:0 .y:1" {
		t.Errorf("%v, %v", got, err)
	}
	if _, err := own.ParseTurn("R1:0,1"); err == nil || !strings.Contains(err.Error(), "black pegs only") {
		t.Errorf("a white peg: %v", err)
	}
}

func TestACodeThatDoesNotFitSuggestsItsGame(t *testing.T) {
	bulls := Game{Pegs: 4, Colors: 10, NoRepeats: true}
	number := Game{Pegs: 4, Colors: 10, NoLeadingZero: true}
	for _, c := range []struct {
		game Game
		text string
		want Game
	}{
		{classic, "0011", classic.WithSymbols("012345")},
		{classic, "rgby", classic.WithSymbols("RGBYOP")},
		{classic, "ADEF", classic.WithSymbols("ABCDEF")},
		{classic, "WKRR", classic.WithSymbols("WKRGBY")},
		{classic, "12378", Game{Pegs: 5, Colors: 8}},
		{classic, "12..", Game{Pegs: 4, Colors: 6, Blanks: true}},
		{classic.WithSymbols("RGBYOP"), "1126", classic},
		{bulls, "1111", Game{Pegs: 4, Colors: 10, NoRepeats: true, RepeatsInGuesses: true}},
		{number, "0123", Game{Pegs: 4, Colors: 10}},
		{classic, "12?!", Game{}},
		{classic, "123456123456", Game{}},
	} {
		var fault *CodeError
		if _, err := c.game.ParseCode(c.text); !errors.As(err, &fault) {
			t.Fatalf("%q: %v", c.text, err)
		}
		if got, found := fault.Suggestion(); found != (c.want != Game{}) || found && got != c.want {
			t.Errorf("%q: %+v, %t; want %+v", c.text, got, found, c.want)
		}
	}
}

func TestOneSuggestionReadsAWholeHistory(t *testing.T) {
	for text, want := range map[string]Game{
		"RRGG 1,0\nBBYW 0,1\nKGRY 1,1\nWGKK 0,1": classic.WithSymbols("RGBYWK"),
		"RGBY 1,0\nOPWK 0,1":                     classic.WithSymbols("RGBYOPWK"),
		"1. 0011 1A\n2. 6789 1B":                 {Pegs: 4, Colors: 10},
		"RGBY 1,0\nsee above\nRGW 0,1":           classic.WithSymbols("RGBYOP"),
		"1122 1,0\nRGBY 0,1":                     {},
	} {
		_, err := classic.ParseTurns(text)
		fault, _ := errors.AsType[*CodeError](err)
		if got, found := fault.Suggestion(); found != (want != Game{}) || found && got != want {
			t.Errorf("%q: %+v, %t; want %+v", text, got, found, want)
		}
	}
}

func FuzzHistory(f *testing.F) {
	f.Add("RGBYOP", true, "1. rg.y 1A2B\nRRGG:0")
	f.Add("", false, "1234:1b 2c; 5566 -> 0,1")
	f.Fuzz(func(t *testing.T, symbols string, variant bool, text string) {
		g := Game{Pegs: 4, Colors: 6, Blanks: variant, BlackOnly: variant, Symbols: symbols}
		got, err := g.ParseTurns(text)
		if fault, ok := errors.AsType[*CodeError](err); ok {
			other, found := fault.Suggestion()
			if _, err := other.ParseCode(fault.Text); found && err != nil {
				t.Errorf("%+v does not read %q: %v", other, fault.Text, err)
			}
		}
		if again, err := g.ParseTurns(g.FormatTurns(got...)); !slices.Equal(again, got) {
			t.Errorf("%v reads back as %v, %v", got, again, err)
		}
	})
}
