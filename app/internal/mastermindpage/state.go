package mastermindpage

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// view is one of the three ways to look at the game.
type view string

const (
	explore view = "explore"
	assist  view = "assist"
	play    view = "play"
)

const maxTurns = mastermindjob.MaxTurns

// rules is what the three views have in common.
type rules struct {
	mastermind.Game
	consistent bool
	maxGuesses int // 0 for no cap
}

// state is all that the user chose and entered, and all that a link holds. It
// is a value: a change never writes to a slice that an older state shares.
type state struct {
	view view
	rules
	// after is the game so far. Assist edits it, and Explore starts from it.
	after []mastermind.Turn

	goal          mastermindjob.Goal
	first, secret string // as typed
	at            string // the selected node: see [state.selection]
	file          string // names an imported tree

	round round
}

func classic() mastermind.Game { return mastermind.Game{Pegs: 4, Colors: 6} }

func newState() state {
	return state{view: explore, rules: rules{Game: classic()}, goal: mastermindjob.Optimal}
}

func (r rules) problem(after []mastermind.Turn) mastermind.Problem {
	return mastermind.Problem{Game: r.Game, After: after, Consistent: r.consistent, MaxGuesses: r.maxGuesses}
}

// turns returns the game that the view is about.
func (s state) turns() []mastermind.Turn {
	if s.view == play {
		return s.round.turns(s.Game)
	}
	return s.after
}

// anew forgets what belongs to the tree on screen, for a change that makes another.
func (s state) anew() state {
	s.at, s.file = "", ""
	return s
}

func (s state) withView(v view) state {
	s.view = v
	return s
}

// withRules keeps the codes that the new rules still allow.
func (s state) withRules(r rules) state {
	if r == s.rules {
		return s
	}
	s.rules, s.round = r, round{}
	foreign := func(text string) bool {
		_, err := r.ParseCode(text)
		return err != nil
	}
	if slices.ContainsFunc(s.after, func(t mastermind.Turn) bool { return foreign(t.Guess.String()) }) {
		s = s.withTurns(nil)
	}
	if foreign(peg.Tidy(s.first)) {
		s.first = ""
	}
	if foreign(peg.Tidy(s.secret)) {
		s.secret = ""
	}
	return s.anew()
}

// withTurns moves to another position, where the fixed guess has no meaning.
func (s state) withTurns(turns []mastermind.Turn) state {
	s.after, s.first = turns, ""
	return s.anew()
}

// withTurn replaces a turn, or adds one at the index past the last.
func (s state) withTurn(index int, turn mastermind.Turn) state {
	return s.withTurns(slices.Concat(s.after[:index], []mastermind.Turn{turn}, s.after[min(index+1, len(s.after)):]))
}

func (s state) withoutTurn(index int) state {
	return s.withTurns(slices.Concat(s.after[:index], s.after[index+1:]))
}

func (s state) withRepair(r mastermind.Repair) state {
	return s.withTurn(r.Number-1, mastermind.Turn{Guess: s.after[r.Number-1].Guess, Reply: r.Reply})
}

func (s state) withFirst(text string) state {
	s.first = text
	return s.anew()
}

func (s state) withGoal(goal mastermindjob.Goal) state {
	s.goal = goal
	return s.anew()
}

// withSecret lets the selection follow the secret, once that is a whole code.
func (s state) withSecret(text string) state {
	if _, err := s.ParseCode(peg.Tidy(text)); err == nil || s.at == atRoot {
		s.at = ""
	}
	s.secret = text
	return s
}

// exploring returns the optimal tree after some turns, which starts with the
// guess unless that is zero.
func (s state) exploring(turns []mastermind.Turn, guess mastermind.Code) state {
	s = s.withView(explore).withTurns(turns).withGoal(mastermindjob.Optimal).withFirst(guess.String())
	s.secret = ""
	return s
}

// withFile shows an imported tree under the rules that it was made for.
func (s state) withFile(name string, file mastermindjob.Imported) state {
	p := file.Problem
	s = s.withRules(rules{p.Game, p.Consistent, p.MaxGuesses}).exploring(p.After, p.First).withGoal(file.Goal)
	s.file = name
	return s
}
