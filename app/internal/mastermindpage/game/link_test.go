package game

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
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

func read(t *testing.T, query string) State {
	t.Helper()
	s, err := ParseLink(query)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestLinksAreWrittenAsTheyWereRead(t *testing.T) {
	for _, query := range releasedLinks {
		if got := read(t, query+"&v=1&utm_source=x").Query(); got != query {
			t.Errorf("%s became %s", query, got)
		}
	}
	if s := read(t, ""); !reflect.DeepEqual(s, NewState()) {
		t.Errorf("the empty link is %+v", s)
	}
}

func anyState(t *rapid.T) State {
	s := NewState().WithView(rapid.SampledFrom([]View{Explore, Assist, Play}).Draw(t, "view"))
	s.Game = mastermind.Game{Pegs: rapid.IntRange(1, 3).Draw(t, "pegs"), Colors: rapid.IntRange(3, 15).Draw(t, "colors"), NoRepeats: rapid.Bool().Draw(t, "no repeats")}
	s.Consistent, s.MaxGuesses = rapid.Bool().Draw(t, "consistent"), rapid.IntRange(0, mastermind.MaxDepth).Draw(t, "cap")
	s.Goal = rapid.SampledFrom(mastermindjob.Goals()).Draw(t, "goal")
	text, code := rapid.StringN(0, MaxTyped, -1), rapid.SampledFrom(s.Codes())
	s.First, s.Secret, s.at, s.File = text.Draw(t, "first"), text.Draw(t, "secret"), text.Draw(t, "at"), text.Draw(t, "file")
	for i := range rapid.IntRange(0, MaxTurns).Draw(t, "turns") {
		s.After = append(s.After[:i], mastermind.Turn{Guess: code.Draw(t, "guess"), Reply: rapid.SampledFrom(s.Replies()).Draw(t, "reply")})
	}
	s.Start = rapid.SampledFrom([][]mastermind.Turn{s.After, nil, append([]mastermind.Turn(nil), s.After[len(s.After)/2:]...)}).Draw(t, "start")
	s.Round.Seed = text.Draw(t, "seed")
	if s.Round.Seed != "" {
		for range rapid.IntRange(0, MaxTurns).Draw(t, "guesses") {
			if rapid.Bool().Draw(t, "hint") {
				s.Round = s.Round.WithHint()
			}
			s.Round, _ = s.Round.WithGuess(s.Rules, code.Draw(t, "guess").String())
		}
		s.Round.GaveUp = rapid.Bool().Draw(t, "gave up")
	}
	return s
}

func TestEveryStateIsALink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyState(t)
		if got, err := ParseLink(s.Query()); err != nil || !reflect.DeepEqual(got, s) || len(s.Query()) > ui.MaxLink {
			t.Fatalf("%s reads as %+v, %v", s.Query(), got, err)
		}
	})
}
