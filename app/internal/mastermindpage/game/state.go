// Package game is the Mastermind page's state: a value that converts to and from
// a link, the position that it stands for, and the changes that a user can make.
package game

import (
	"slices"
	"strings"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/internal/preset"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// View is one of the three ways to look at the game.
type View string

const (
	Explore View = "explore"
	Assist  View = "assist"
	Play    View = "play"
)

const MaxTurns = mastermindjob.MaxTurns

// Rules is what the three views have in common.
type Rules struct {
	mastermind.Game
	Consistent bool
	MaxGuesses int // 0 for no cap
}

// State is all that the user chose and entered, and all that a link holds. It
// is a value: a change never writes to a slice that an older state shares.
type State struct {
	View View
	Rules
	// After is the game so far, which only Assist edits.
	After []mastermind.Turn

	// Start is where Explore's tree starts: at After, until the user looks elsewhere.
	Start         []mastermind.Turn
	Goal          mastermindjob.Goal
	First, Secret string // as typed
	at            string // the selected node: see [state.selection]
	File          string // names an imported tree

	Round Round
}

func Classic() mastermind.Game { return mastermind.Game{Pegs: 4, Colors: 6} }

func NewState() State {
	return State{View: Explore, Rules: Rules{Game: Classic()}, Goal: mastermindjob.Optimal}
}

func (r Rules) problem(after []mastermind.Turn) mastermind.Problem {
	return mastermind.Problem{Game: r.Game, After: after, Consistent: r.Consistent, MaxGuesses: r.MaxGuesses}
}

// turns returns the game that the view is about.
func (s State) turns() []mastermind.Turn {
	switch s.View {
	case Play:
		return s.Round.turns(s.Game)
	case Explore:
		return s.Start
	}
	return s.After
}

// anew forgets what belongs to the tree on screen, for a change that makes another.
func (s State) anew() State {
	s.at, s.File = "", ""
	return s
}

func (s State) WithView(v View) State {
	s.View = v
	return s
}

// WithRules keeps the codes that the new rules still allow.
func (s State) WithRules(r Rules) State {
	if r == s.Rules {
		return s
	}
	old, start := s.Rules, s.Start
	s.Round, s.Rules = s.Round.under(old, r), r
	s.After, s.Start = mastermindjob.CarryTurns(s.After, old.Game, r.Game), mastermindjob.CarryTurns(start, old.Game, r.Game)
	for _, typed := range []*string{&s.First, &s.Secret} {
		*typed = mastermindjob.NewRenaming(old.Game, r.Game).Apply(peg.Tidy(*typed))
		if _, err := r.ParseCode(*typed); err != nil {
			*typed = ""
		}
	}
	if len(s.Start) < len(start) {
		s.First = ""
	}
	return s.anew()
}

// WithColors changes the number of colours, and drops or adds symbols of the same kind.
func (r Rules) WithColors(colors int) Rules {
	own := []rune(r.Symbols)
	more := peg.Letters
	if peg.HasPlainDigits(r.Game) {
		more = preset.Digits + "ABCDE"
	}
	for _, symbol := range more {
		if len(own) > 0 && !strings.ContainsRune(strings.ToUpper(r.Symbols), symbol) {
			own = append(own, symbol)
		}
	}
	r.Colors = colors
	if len(own) > 0 {
		r.Game = r.WithSymbols(string(own[:min(colors, len(own))]))
	}
	return r
}

// WithCap changes the cap on a game's length; 0 is none.
func (s State) WithCap(guesses int) State {
	r := s.Rules
	r.MaxGuesses = guesses
	return s.WithRules(r)
}

// WithStart moves Explore to another position, where the fixed guess has no meaning.
func (s State) WithStart(turns []mastermind.Turn) State {
	s.Start, s.First = turns, ""
	return s.anew()
}

// WithTurns changes the game so far, and Explore follows.
func (s State) WithTurns(turns []mastermind.Turn) State {
	s.After = turns
	return s.WithStart(turns)
}

// WithTurn replaces a turn, or adds one at the index past the last.
func (s State) WithTurn(index int, turn mastermind.Turn) State {
	return s.WithTurns(slices.Concat(s.After[:index], []mastermind.Turn{turn}, s.After[min(index+1, len(s.After)):]))
}

func (s State) WithoutTurn(index int) State {
	return s.WithTurns(slices.Concat(s.After[:index], s.After[index+1:]))
}

func (s State) WithRepair(r mastermind.Repair) State {
	return s.WithTurn(r.Number-1, mastermind.Turn{Guess: s.After[r.Number-1].Guess, Reply: r.Reply})
}

func (s State) WithFirst(text string) State {
	s.First = text
	return s.anew()
}

func (s State) WithGoal(goal mastermindjob.Goal) State {
	s.Goal = goal
	return s.anew()
}

// WithSecret lets the selection follow the secret, once that is a whole code.
func (s State) WithSecret(text string) State {
	if _, err := s.ParseCode(peg.Tidy(text)); err == nil || s.at == atRoot {
		s.at = ""
	}
	s.Secret = text
	return s
}

// Exploring returns the optimal tree after some turns, which starts with the
// guess unless that is zero.
func (s State) Exploring(turns []mastermind.Turn, guess mastermind.Code) State {
	s = s.WithView(Explore).WithStart(turns).WithGoal(mastermindjob.Optimal)
	if guess != 0 {
		s.First = s.Format(guess)
	}
	s.Secret = ""
	return s
}

// WithFile shows an imported tree under the rules that it was made for.
func (s State) WithFile(name string, file mastermindjob.Imported) State {
	p := file.Problem
	s = s.WithRules(Rules{p.Game, p.Consistent, p.MaxGuesses}).Exploring(p.After, p.First).WithGoal(file.Goal)
	s.File = name
	return s
}
