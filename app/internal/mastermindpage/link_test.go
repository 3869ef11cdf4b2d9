package mastermindpage

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// Links of version 1, which must keep their meaning.
var releasedLinks = []string{
	"pegs=4&colors=6&first=1123",
	"pegs=4&colors=10&norepeats=1&consistent=1&max=7&after=4089:0,0&method=knuth&secret=1235&at=1,0-0,2",
	"view=assist&pegs=4&colors=6&after=1122:0,3&after=1213:3,1",
	"view=play&pegs=4&colors=6&seed=abc&guess=1122&guess=3344&hint=2&gaveup=1",
}

func read(t *testing.T, query string) state {
	t.Helper()
	s, err := parseLink(query)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestLinksAreWrittenAsTheyWereRead(t *testing.T) {
	for _, query := range releasedLinks {
		if got := read(t, query+"&v=1&utm_source=x").query(); got != query {
			t.Errorf("%s became %s", query, got)
		}
	}
	if s := read(t, ""); !reflect.DeepEqual(s, newState()) {
		t.Errorf("the empty link is %+v", s)
	}
}

func TestADamagedLinkSaysWhereAndWhy(t *testing.T) {
	for query, want := range map[string]string{
		"pegs=four":                         "pegs=four. The value must be 1–8.",
		"colors=99999999999999999999":       "must be 1–15",
		"pegs=3&pegs=4":                     "given twice",
		"view=edit":                         "explore / assist / play",
		"norepeats=yes":                     "0 / 1",
		"after=1127:0,0":                    "after=1127:0,0. Peg 4 is none of the colours 1 2 3 4 5 6.",
		"after=1122":                        "A reply is two numbers from 0 to 4",
		"after=1122:60000,0":                "A reply is two numbers from 0 to 4",
		"pegs=8&colors=15&after=1:0,0":      "the limit is 65,536",
		"guess=1122":                        "need a seed",
		"seed=abc&guess=4134&guess=1122":    "was over before this guess",
		"seed=abc&guess=1122&hint=3":        "must be 1–2",
		"first=%zz":                         "two hexadecimal digits",
		"v=2":                               "newer version",
		"secret=" + strings.Repeat("1", 41): "too long",
		"consistent=1&seed=abc&guess=1122&guess=5555": "can no longer be the secret",
		strings.Repeat("&after=1111:0,0", 41):         "at most 40 turns",
	} {
		b := visit(query, store.Memory{})
		if b.shows(t, want); b.damage == nil || b.damage.query != query || b.history[0] != query {
			t.Errorf("%s: the text was not kept", query)
		}
	}
}

func TestTextFromALinkStaysText(t *testing.T) {
	const tag = "%3Cimg+src%3Dx%3E"
	for _, name := range []string{"pegs", "first", "secret", "after", "at", "file", "view=play&seed", "method"} {
		if page := visit("colors=2&"+name+"="+tag, store.Memory{}).settle().html(); strings.Contains(strings.ToLower(page), "<img") {
			t.Errorf("%s reached the page as markup", name)
		}
	}
}

func anyState(t *rapid.T) state {
	s := newState().withView(rapid.SampledFrom([]view{explore, assist, play}).Draw(t, "view"))
	s.Game = mastermind.Game{Pegs: rapid.IntRange(1, 3).Draw(t, "pegs"), Colors: rapid.IntRange(3, 15).Draw(t, "colors"), NoRepeats: rapid.Bool().Draw(t, "no repeats")}
	s.consistent, s.maxGuesses = rapid.Bool().Draw(t, "consistent"), rapid.IntRange(0, mastermind.MaxDepth).Draw(t, "cap")
	s.goal = rapid.SampledFrom(mastermindjob.Goals()).Draw(t, "goal")
	text, code := rapid.StringN(0, maxTyped, -1), rapid.SampledFrom(s.Codes())
	s.first, s.secret, s.at, s.file = text.Draw(t, "first"), text.Draw(t, "secret"), text.Draw(t, "at"), text.Draw(t, "file")
	for i := range rapid.IntRange(0, maxTurns).Draw(t, "turns") {
		s.after = append(s.after[:i], mastermind.Turn{Guess: code.Draw(t, "guess"), Reply: rapid.SampledFrom(s.Replies()).Draw(t, "reply")})
	}
	if s.round.seed = text.Draw(t, "seed"); s.round.seed != "" {
		for range rapid.IntRange(0, maxTurns).Draw(t, "guesses") {
			if rapid.Bool().Draw(t, "hint") {
				s.round = s.round.withHint()
			}
			s.round, _ = s.round.withGuess(s.rules, code.Draw(t, "guess").String())
		}
		s.round.gaveUp = rapid.Bool().Draw(t, "gave up")
	}
	return s
}

func TestEveryStateIsALink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyState(t)
		if got, err := parseLink(s.query()); err != nil || !reflect.DeepEqual(got, s) || len(s.query()) > ui.MaxLink {
			t.Fatalf("%s reads as %+v, %v", s.query(), got, err)
		}
	})
}

// FuzzLink opens any link in every language. The small games are solved too.
func FuzzLink(f *testing.F) {
	for _, query := range releasedLinks {
		f.Add(query)
	}
	f.Add("pegs=3&colors=3&after=112:1,1&first=233&secret=231&at=root&method=worst&max=3")
	f.Add("view=play&pegs=2&colors=3&seed=s&guess=11&guess=11&gaveup=1")
	f.Add("view=assist&pegs=1&colors=1&after=1:0,1&after=1:1,0")
	f.Add("view=play&pegs=5&colors=3&norepeats=1&seed=s&gaveup=1")
	f.Fuzz(func(t *testing.T, query string) {
		b := visit(query, store.Memory{})
		if again, err := parseLink(b.state.query()); err != nil || !reflect.DeepEqual(again, b.state) {
			t.Fatalf("%q reads as %+v, %v; want %+v", b.state.query(), again, err, b.state)
		}
		if b.state.Size() <= 64 {
			b.settle()
		}
		if b.search != nil && b.search.failure != nil || b.comparison.failure != nil || b.survey.failure != nil || b.review.failure != nil {
			t.Fatalf("a job was refused: %s", b.text())
		}
		b.Env.Lang = i18n.Langs()[len(query)%3]
		if text := b.text(); strings.Contains(text, "NaN") && !strings.Contains(query, "NaN") {
			t.Fatal(text)
		}
	})
}
