package treefile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
	"pgregory.net/rapid"
)

// Files of version 1 must open for ever.
const (
	version1 = `{"version":1,"pegs":2,"colors":2,"method":"optimal",
"total":8,"secrets":4,"depth":3,"proven":true,"lower_bound":8,"lengths":[1,2,1],
"tree":{"guess":"11","next":{
 "0,0":{"guess":"22"},
 "1,0":{"guess":"12","next":{
  "0,2":{"guess":"21"}}}}}}
`
	version1WithRules = `{"version":1,"pegs":2,"colors":3,"no_repeats":true,"consistent":true,"max_guesses":3,"after":["12:1,0"],"first":"32","method":"knuth",
"total":3,"secrets":2,"depth":2,"proven":false,"lower_bound":2,"lengths":[1,1],
"tree":{"guess":"32","next":{
 "0,1":{"guess":"13"}}}}
`
)

func mustRead(t testing.TB, text string) *treefile.File {
	t.Helper()
	file, err := treefile.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func asJSON(t testing.TB, s *mastermind.Strategy) string {
	t.Helper()
	var text strings.Builder
	if err := treefile.WriteJSON(&text, s); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// consistentStrategy builds a tree of any size with no search: it guesses the secret that pick chooses.
func consistentStrategy(t testing.TB, p mastermind.Problem, pick func(secrets []mastermind.Code) mastermind.Code) *mastermind.Strategy {
	t.Helper()
	var build func(secrets []mastermind.Code) *mastermind.Node
	build = func(secrets []mastermind.Code) *mastermind.Node {
		node, groups := &mastermind.Node{Guess: pick(secrets)}, map[mastermind.Reply][]mastermind.Code{}
		for _, secret := range secrets {
			if reply := mastermind.Score(node.Guess, secret); secret != node.Guess {
				groups[reply] = append(groups[reply], secret)
			}
		}
		for _, reply := range p.Replies() {
			if groups[reply] != nil {
				node.Branches = append(node.Branches, mastermind.Branch{Reply: reply, Next: build(groups[reply])})
			}
		}
		return node
	}
	secrets, _ := p.Secrets()
	s, err := mastermind.Verify(p, build(secrets))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func lowestFirst(t testing.TB, pegs, colors int) *mastermind.Strategy {
	return consistentStrategy(t, mastermind.Problem{Game: mastermind.Game{Pegs: pegs, Colors: colors}}, slices.Min)
}

func TestVersion1Files(t *testing.T) {
	for text, bound := range map[string]int{version1: 8, version1WithRules: 2} {
		file := mustRead(t, text)
		s := file.Strategy
		if s.Proven || s.LowerBound != 0 {
			t.Errorf("the file's claim passed for a proof: %+v", s)
		}
		s.Proven, s.LowerBound = file.ClaimsProven, bound
		if got := asJSON(t, s); got != text {
			t.Errorf("got\n%swant\n%s", got, text)
		}
	}
	const want = "2 pegs, 3 colours, no repeats, consistent guesses only, at most 3 guesses, after 12:1,0, next guess 32"
	if got := treefile.Describe(mustRead(t, version1WithRules).Strategy.Problem); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var p mastermind.Problem
		p.Pegs = rapid.IntRange(1, 3).Draw(r, "pegs")
		p.Colors = rapid.IntRange(1, []int{15, 12, 5}[p.Pegs-1]).Draw(r, "colors")
		p.NoRepeats = p.Colors >= p.Pegs && rapid.Bool().Draw(r, "no repeats")
		p.Consistent = rapid.Bool().Draw(r, "consistent")
		p.MaxGuesses = rapid.SampledFrom([]int{0, 30}).Draw(r, "cap")
		pick := func(codes []mastermind.Code) mastermind.Code { return rapid.SampledFrom(codes).Draw(r, "code") }
		secret := pick(p.Codes())
		for range rapid.IntRange(0, 2).Draw(r, "turns") {
			if guess := pick(p.Codes()); guess != secret {
				p.After = append(p.After, mastermind.Turn{Guess: guess, Reply: mastermind.Score(guess, secret)})
			}
		}
		want := consistentStrategy(t, p, pick)
		want.Method = mastermind.Method(rapid.IntRange(0, 4).Draw(r, "method"))
		if rapid.Bool().Draw(r, "fixed") {
			want.Problem.First = want.Tree.Guess
		}
		if got := mustRead(t, asJSON(t, want)).Strategy; !reflect.DeepEqual(got, want) {
			r.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestTheLargestGameFitsTheLimitsEvenIndented(t *testing.T) {
	if testing.Short() {
		t.Skip()
	}
	want := lowestFirst(t, 8, 4)
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(asJSON(t, want)), "", "    "); err != nil {
		t.Fatal(err)
	}
	if got := mustRead(t, indented.String()).Strategy; got.Total != want.Total || got.Secrets != 1<<16 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"\uFEFF" + strings.ReplaceAll(version1, "\n", "\r\n"),
		"\xFF\xFE" + strings.Join(strings.Split(version1, ""), "\x00") + "\x00",
		strings.Replace(version1, `"pegs"`, `"note":"{[\"\\","pegs"`, 1),
	} {
		if got := mustRead(t, text); !reflect.DeepEqual(got, mustRead(t, version1)) {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(version1, from, to, 1) }
	for _, test := range []struct {
		text  string
		cause treefile.Cause // 0 for an error of the solver
		want  string
	}{
		{"", treefile.NotJSON, "the file is empty"},
		{version1[:170], treefile.NotJSON, "line 4: the JSON is cut short"},
		{edit(`"total":8`, `"total":NaN`), treefile.NotJSON, `line 2: not valid JSON at "NaN,\"secrets\":4,"`},
		{edit(`"22"`, `"22`), treefile.NotJSON, `line 4: not valid JSON at "\n"`},
		{`{"version":1,}`, treefile.NotJSON, `line 1: not valid JSON at "}"`},
		{edit(`"lower_bound":8`, `"lower_bound":-1`), treefile.BadValue, `"lower_bound"`},
		{version1 + version1, treefile.NotJSON, "line 7"},
		{"[1]", treefile.MissingKey, `not a saved strategy: there is no "version"`},
		{edit(`"tree"`, `"three"`), treefile.MissingKey, `"tree"`},
		{edit(`"pegs":2,`, ""), treefile.MissingKey, `"pegs"`},
		{edit(`"colors"`, `"colours"`), treefile.MissingKey, `"colors"`},
		{`{"tree":[],"version":3}`, treefile.NewerVersion, "format version 3, and this Tilemind reads up to version 2"},
		{edit(`"version":1`, `"version":0`), treefile.BadValue, `"version"`},
		{edit(`"total":8`, `"total":"8"`), treefile.BadValue, `line 2: the value of "total" must be a positive whole number`},
		{edit(`"guess":"22"`, `"guess":22`), treefile.BadValue, `line 4: the value of "guess"`},
		{edit(`"guess":"21"`, `"guess":"<b>"`), treefile.BadValue, `after 11:1,0 12:0,2: the value of "guess"`},
		{edit(`"0,2"`, `"0 2"`), treefile.BadValue, `after 11:1,0: the value of "next"`},
		{edit(`"optimal"`, `"best"`), treefile.BadValue, `"method"`},
		{edit(`"method"`, `"first":"3","method"`), treefile.BadValue, `"first"`},
		{edit(`"method"`, `"after":["11"],"method"`), treefile.BadValue, `"after"`},
		{edit(`"method"`, `"max_guesses":-1,"method"`), treefile.BadValue, `"max_guesses"`},
		{edit(`"total":8`, `"total":7`), treefile.WrongFigure, `the file gives "total" as 7, but its tree gives 8`},
		{edit(`"depth":3`, `"depth":2`), treefile.WrongFigure, `"depth"`},
		{edit(`"secrets":4`, `"secrets":5`), treefile.WrongFigure, `"secrets"`},
		{edit("[1,2,1]", "[1,3]"), treefile.WrongFigure, `the file gives "lengths[1]" as 3, but its tree gives 2`},
		{edit("[1,2,1]", "[1,2,1,1]"), treefile.WrongFigure, `"lengths[3]" as 1, but its tree gives 0`},
		{edit(`"lower_bound":8`, `"lower_bound":9`), treefile.FalseClaim, "lower bound 9 is above its own total 8"},
		{edit(`"lower_bound":8`, `"lower_bound":7`), treefile.FalseClaim, `says "proven", but its lower bound 7`},
		{strings.Repeat(`{"next":`, 1e5), treefile.TooDeep, "deeper than the limit of 64 guesses"},
		{edit(`"method"`, `"after":[`+strings.Repeat(`"11:1,0",`, 64)+`""],"method"`), treefile.TooDeep, "64"},
		{edit("[1,2,1]", "["+strings.Repeat("0,", 7e6)+"0]"), treefile.TooManyNodes, "limit of 2000000 nodes"},
		{edit("optimal", strings.Repeat("x", 1e5)), treefile.LongString, "line 1: a string is longer than the limit of 65536 bytes"},
		{edit(`"0,0":`, `"1,0":{"guess":"11"},"0,0":`), treefile.RepeatedKey, `line 5: "1,0" is given twice`},
		{edit(`"total":8`, `"total":7,"total":8`), treefile.RepeatedKey, `line 2: "total" is given twice`},
		{edit(`"pegs":2`, `"pegs":99999999`), 0, "a game has 1 to 8 pegs"},
		{edit(`{"guess":"22"}`, "null"), 0, "after 11:0,0: no guess follows"},
		{edit(`"0,0":`, `"0,1":{"guess":"22"},"0,0":`), 0, "after 11:0,1: no secret takes this branch"},
		{edit(`"method"`, `"max_guesses":2,"method"`), 0, "the secret 21 is not found"},
	} {
		_, err := treefile.Read(strings.NewReader(test.text))
		var cause treefile.Cause
		if bad, ok := errors.AsType[*treefile.Error](err); ok {
			cause = bad.Cause
		}
		if err == nil || cause != test.cause || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.60q: got %v (cause %d), want %q (cause %d)", test.text, err, cause, test.want, test.cause)
		}
	}
}

type endlessSpaces struct{}

func (endlessSpaces) Read(p []byte) (int, error) {
	return copy(p, bytes.Repeat([]byte(" "), len(p))), nil
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	_, err := treefile.Read(io.MultiReader(strings.NewReader("{"), endlessSpaces{}))
	if want := "the file is larger than the limit of 128 MB"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(version1)
	f.Add(version1WithRules)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := treefile.Read(strings.NewReader(text))
		if err != nil {
			if len(err.Error()) > 1500 {
				t.Fatalf("an error of %d bytes", len(err.Error()))
			}
			return
		}
		if again := mustRead(t, asJSON(t, file.Strategy)); !reflect.DeepEqual(again.Strategy, file.Strategy) {
			t.Fatalf("read %+v, and after saving %+v", file.Strategy, again.Strategy)
		}
	})
}

// BenchmarkFormats shows that the time grows in step with the tree: 4×10 has
// ten times the secrets of 3×10.
func BenchmarkFormats(b *testing.B) {
	for _, size := range [][2]int{{3, 10}, {4, 10}, {8, 4}} {
		s := lowestFirst(b, size[0], size[1])
		text := asJSON(b, s)
		b.Run(fmt.Sprint("read/", s.Secrets), func(b *testing.B) {
			for b.Loop() {
				mustRead(b, text)
			}
		})
		for _, format := range formats {
			b.Run(fmt.Sprint(format.name, "/", s.Secrets), func(b *testing.B) {
				for b.Loop() {
					if err := format.write(io.Discard, s); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
