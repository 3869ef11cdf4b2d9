package treefile_test

import (
	"bytes"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

func TestEveryFormatReadsBackInEveryVariant(t *testing.T) {
	type game = mastermind.Game
	plain := game{Pegs: 3, Colors: 4}
	useless, _ := plain.ParseCode("111")
	for _, c := range []struct {
		mastermind.Problem
		version   string
		sizeTells bool
	}{
		{mastermind.Problem{Game: game{Pegs: 1, Colors: 1}}, "1", true},
		{mastermind.Problem{Game: game{Pegs: 1, Colors: 4}}, "1", true},
		{mastermind.Problem{Game: game{Pegs: 4, Colors: 5}}, "1", true},
		{mastermind.Problem{Game: game{Pegs: 2, Colors: 12, NoRepeats: true}}, "1", true},
		{mastermind.Problem{Game: plain, After: []mastermind.Turn{{Guess: useless + 1<<20, Reply: mastermind.Reply{Black: 1, White: 2}}}, First: useless}, "1", false},
		{mastermind.Problem{Game: game{Pegs: 4, Colors: 4, NoRepeats: true, RepeatsInGuesses: true}}, "2", true},
		{mastermind.Problem{Game: game{Pegs: 4, Colors: 2, Blanks: true}}, "2", false},
		{mastermind.Problem{Game: game{Pegs: 3, BlackOnly: true}.WithSymbols("x红B")}, "2", false},
		{mastermind.Problem{Game: game{Pegs: 3, NoLeadingZero: true}.WithSymbols("0123")}, "2", false},
	} {
		best, err := mastermind.Solve(t.Context(), c.Problem, mastermind.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for name, write := range map[string]func(io.Writer, *mastermind.Strategy) error{"json": treefile.WriteJSON, "rows": treefile.WriteRows, "knuth": treefile.WriteKnuth} {
			var text strings.Builder
			if err := write(&text, best); err != nil {
				t.Fatal(err)
			}
			file, err := treefile.ReadFor(strings.NewReader(text.String()), c.Problem)
			if c.sizeTells || name == "json" {
				file, err = treefile.Read(strings.NewReader(text.String()))
			}
			if err != nil || !reflect.DeepEqual(file.Strategy.Tree, best.Tree) || !reflect.DeepEqual(file.Strategy.Problem, c.Problem) {
				t.Errorf("%s as %s: %v\n%.400s", treefile.Describe(c.Problem), name, err, &text)
			}
			if name == "json" && !strings.HasPrefix(text.String(), `{"version":`+c.version) {
				t.Errorf("%s: %.20s", treefile.Describe(c.Problem), &text)
			}
		}
	}
}

const (
	knuthTree = "9(11: 0,0,4A; 4(12x); 1)\nA = (23: 1,0,0; 0,2; 1)\n"
	rowsTree  = "8\n11:0,0 22:2,0\n11:1,0 12:0,2 21:2,0\n11:1,0 12:2,0\n11:2,0\n"
)

func TestTextFormatsAreReadOrRefusedByLine(t *testing.T) {
	knuth := func(from, to string) string { return strings.Replace(knuthTree, from, to, 1) }
	rows := func(from, to string) string { return strings.Replace(rowsTree, from, to, 1) }
	for text, want := range map[string]string{
		knuthTree:               "",
		knuth("x", "*"):         "",
		rowsTree:                "",
		rows("8\n", ""):         "",
		knuth("4A", "5A"):       `line 1: the file gives "secrets" as 5, but its tree gives 4`,
		knuth("4A", "4B"):       `line 1: the position at "4B; 4(12x); 1)" is given no guess`,
		knuth("4(12x)", "4"):    "is given no guess",
		knuth("0,2; 1)", "0,2"): "cut short",
		knuth("1,0,0;", "1,0;"): "line 2: not Knuth's notation",
		knuth("23", "24"):       `line 2: code "24": peg 2 is not one of the colours 123`,
		knuth("9", "7"):         "no plain game of 2 pegs has its 7 secrets",
		knuthTree + "A = (11)":  `line 3: "A" is given twice`,
		"4(11: 0,0,1; 2A; 1) A = (11: 0,0,0; 2A; 0)": "deeper than the limit",
		rows("8", "9"):                  `the file gives "total" as 9`,
		rows("12:0,2", "12:1,0"):        "line 3: this row is not",
		rows("12:2,0", "21:0,2 12:2,0"): "line 4: this row is not",
		rows("11:2,0", "11:0,0 22:2,0"): "line 5: this row is not",
		rows("22:2,0", "22:2"):          "line 2: \"22:2\" is not of the form",
		rowsTree + "\n" + rowsTree:      "line 7: a second tree",
	} {
		_, err := treefile.Read(strings.NewReader(text))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func FuzzTextFormats(f *testing.F) {
	f.Add([]byte(knuthTree))
	f.Add([]byte(rowsTree))
	f.Fuzz(func(t *testing.T, text []byte) {
		file, err := treefile.Read(bytes.NewReader(text))
		if err != nil {
			return
		}
		var again bytes.Buffer
		if err := treefile.WriteKnuth(&again, file.Strategy); err != nil {
			t.Fatal(err)
		}
		if other, err := treefile.ReadFor(&again, file.Strategy.Problem); err != nil || !reflect.DeepEqual(other.Strategy.Tree, file.Strategy.Tree) {
			t.Errorf("it does not read back: %v", err)
		}
	})
}
