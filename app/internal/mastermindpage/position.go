package mastermindpage

import (
	"fmt"
	"slices"

	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// position is what follows from a state without any search.
type position struct {
	key     string // the same key means the same position
	problem mastermind.Problem
	secrets []mastermind.Code // still possible
	left    []int             // how many were possible after each turn
	won     bool
	// err says why the game or its turns cannot be, and firstErr why the fixed
	// guess cannot.
	err, firstErr error
}

// problemKey names a problem in storage, so it must not change within a version.
func problemKey(p mastermind.Problem) string {
	return fmt.Sprintf("%dx%d/%t/%t/%d/%s/%s", p.Pegs, p.Colors, p.NoRepeats, p.Consistent, p.MaxGuesses, p.After, p.First)
}

// position returns where the state stands. That takes a pass over every code,
// so the last position is reused if it is still right.
func (s state) position(last position) position {
	first := ""
	if s.view == explore {
		first = peg.Tidy(s.first)
	}
	p := position{problem: s.problem(s.turns())}
	if p.key = problemKey(p.problem) + first; p.key == last.key {
		return last
	}
	p.secrets, p.left = sift(s.Codes(), p.problem.After)
	wins := func(t mastermind.Turn) bool { return t.Reply == s.Win() }
	if p.won = slices.ContainsFunc(p.problem.After, wins); p.won || len(p.secrets) == 0 {
		p.secrets, p.err = s.Remaining(p.problem.After)
		p.won = p.err == nil
	} else if first != "" {
		if p.problem.First, p.firstErr = s.ParseCode(first); p.firstErr == nil && s.consistent {
			_, p.firstErr = p.problem.Secrets()
		}
	}
	return p
}

// open reports whether there is a next guess to search for.
func (p position) open() bool { return p.err == nil && p.firstErr == nil && !p.won }

// sift keeps the codes that fit every turn, and counts those left after each.
func sift(codes []mastermind.Code, turns []mastermind.Turn) (fit []mastermind.Code, left []int) {
	for _, turn := range turns {
		var next []mastermind.Code
		for _, code := range codes {
			if mastermind.Score(turn.Guess, code) == turn.Reply {
				next = append(next, code)
			}
		}
		codes, left = next, append(left, len(next))
	}
	return codes, left
}
