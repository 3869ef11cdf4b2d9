package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// Position is what follows from a state without any search.
type Position struct {
	Key     string // the same key means the same position
	Problem mastermind.Problem
	Secrets []mastermind.Code // still possible
	Left    []int             // how many were possible after each turn
	Won     bool
	// Err says why the game or its turns cannot be, and firstErr why the fixed
	// guess cannot.
	Err, FirstErr error
}

// ProblemKey names a problem in storage, so it must not change within a version.
func ProblemKey(p mastermind.Problem) string {
	key := fmt.Sprintf("%dx%d/%t/%t/%d/%s/%s", p.Pegs, p.Colors, p.NoRepeats, p.Consistent, p.MaxGuesses, p.After, p.First)
	if p.Game != (mastermind.Game{Pegs: p.Pegs, Colors: p.Colors, NoRepeats: p.NoRepeats}) {
		key += fmt.Sprintf("/%t/%t/%t/%t/%s", p.RepeatsInGuesses, p.NoLeadingZero, p.Blanks, p.BlackOnly, p.Symbols)
	}
	return key
}

// Position returns where the state stands. That takes a pass over every code,
// so the last position is reused if it is still right.
func (s State) Position(last Position) Position {
	first := ""
	if s.View == Explore {
		first = peg.Tidy(s.First)
	}
	p := Position{Problem: s.problem(s.turns())}
	p.Key = ProblemKey(p.Problem) + first
	if p.Key == last.Key {
		return last
	}
	p.Secrets, p.Left = sift(s.Game, s.Codes(), p.Problem.After)
	wins := func(t mastermind.Turn) bool { return t.Reply == s.Win() }
	if slices.ContainsFunc(p.Problem.After, wins) || len(p.Secrets) == 0 {
		p.Secrets, p.Err = s.Remaining(p.Problem.After)
		p.Won = p.Err == nil
	} else if first != "" {
		p.FirstErr = p.fixGuess(first)
	}
	return p
}

// ErrPlayedBefore refuses a fixed guess that can tell nothing.
var ErrPlayedBefore = errors.New("the guess has been played")

func (p *Position) fixGuess(text string) (err error) {
	p.Problem.First, err = p.Problem.ParseCode(text)
	switch {
	case err != nil:
	case slices.ContainsFunc(p.Problem.After, func(t mastermind.Turn) bool { return t.Guess == p.Problem.First }):
		err = ErrPlayedBefore
	case p.Problem.Consistent:
		_, err = p.Problem.Secrets()
	}
	return err
}

// Open reports whether there is a next guess to search for.
func (p Position) Open() bool { return p.Err == nil && p.FirstErr == nil && !p.Won }

// sift keeps the codes that fit every turn, and counts those left after each.
func sift(g mastermind.Game, codes []mastermind.Code, turns []mastermind.Turn) (fit []mastermind.Code, left []int) {
	for _, turn := range turns {
		var next []mastermind.Code
		for _, code := range codes {
			if g.Score(turn.Guess, code) == turn.Reply {
				next = append(next, code)
			}
		}
		codes, left = next, append(left, len(next))
	}
	return codes, left
}
