package mastermind

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/tilemind/tilemind/solver/internal/plural"
)

// ErrStopped means that the context ended before there was any result.
var ErrStopped = errors.New("stopped before any strategy was found")

// GameCause says why a game was refused.
type GameCause int

// The causes of a [GameError].
const (
	PegsOutOfRange GameCause = iota + 1
	ColorsOutOfRange
	TooFewColors   // fewer colours than pegs, without repeats
	TooManyCodes   // more secrets than [MaxSecrets]
	TooManyGuesses // more than [MaxGuessCodes]
	TooWide        // pegs times colours are more than [MaxPegsTimesColors]
	BadSymbols     // they are not a different letter or digit for each colour
	RepeatsAlready // RepeatsInGuesses without NoRepeats
	NoZero         // NoLeadingZero, but no colour, or the only one, has the symbol 0
)

// GameError reports a game that cannot be played or is too large.
type GameError struct {
	Game  Game
	Cause GameCause
}

func (e *GameError) Error() string {
	g := e.Game
	switch e.Cause {
	case PegsOutOfRange:
		return fmt.Sprintf("%d pegs: a game has 1 to %d pegs", g.Pegs, MaxPegs)
	case ColorsOutOfRange:
		return fmt.Sprintf("%d colours: a game has 1 to %d colours", g.Colors, MaxColors)
	case TooFewColors:
		return fmt.Sprintf("%d pegs without repeats need at least %d colours, not %d", g.Pegs, g.Pegs, g.Colors)
	case TooManyGuesses:
		return fmt.Sprintf("these rules allow %d guesses; the limit is %d", g.GuessCount(), MaxGuessCodes)
	case TooWide:
		return fmt.Sprintf("%d pegs times %d colours are %d; the limit is %d", g.Pegs, g.Colors, g.Pegs*g.Colors, MaxPegsTimesColors)
	case BadSymbols:
		return fmt.Sprintf("the symbols %s are not %d different letters or digits, one for each colour", quote(g.Symbols), g.Colors)
	case RepeatsAlready:
		return "repeats in guesses is a rule for games whose secrets have no repeats"
	case NoZero:
		return fmt.Sprintf("no leading zero needs the symbol 0 and another, but the colours are %s", g.Alphabet())
	}
	return fmt.Sprintf("%d pegs and %d colours make %d codes; the limit is %d", g.Pegs, g.Colors, g.Size(), MaxSecrets)
}

// CodeCause says why a code was refused.
type CodeCause int

// The causes of a [CodeError].
const (
	WrongLength CodeCause = iota + 1
	UnknownColor
	RepeatedColor
	Inconsistent // it cannot be the secret, and only consistent guesses are allowed
	LeadingZero
	AllBlank
)

// CodeError reports a code that the game does not allow.
type CodeError struct {
	Game  Game
	Text  string
	Cause CodeCause
	Peg   int // the peg at fault, from 1; 0 if the fault is the whole code's
	// Others are the guesses of the same history, which [CodeError.Suggestion] must read too.
	Others []string
}

func (e *CodeError) Error() string {
	code := "code " + quote(e.Text)
	switch e.Cause {
	case WrongLength:
		return fmt.Sprintf("%s has length %d, but the game's codes have length %d", code, utf8.RuneCountInString(e.Text), e.Game.Pegs)
	case UnknownColor:
		return fmt.Sprintf("%s: peg %d is not one of the colours %s", code, e.Peg, e.Game.Alphabet())
	case LeadingZero:
		return code + " starts with 0, which this game forbids"
	case AllBlank:
		return code + " has only blanks"
	case RepeatedColor:
		return fmt.Sprintf("%s: peg %d repeats a colour, which this game forbids", code, e.Peg)
	}
	return code + " can no longer be the secret, and only consistent guesses are allowed"
}

// TurnError reports text that is not of the form GUESS:BLACK,WHITE.
type TurnError struct {
	Text      string
	blackOnly bool
}

func (e *TurnError) Error() string {
	if e.blackOnly {
		return quote(e.Text) + " is not of the form GUESS:BLACK, such as 1123:1, as replies have black pegs only"
	}
	return quote(e.Text) + " is not of the form GUESS:BLACK,WHITE, such as 1123:1,0 or 1123:1A0B"
}

// LineError places an error of [Game.ParseTurn] in a history.
type LineError struct {
	Line int // from 1
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// InternalError reports results that cannot all be true, such as a lower bound above the
// total of a verified tree. It is a fault in this package, or in the machine.
type InternalError struct{ Detail string }

func (e *InternalError) Error() string {
	return "internal error, so nothing is proven: " + e.Detail
}

// CapError is the proof's verdict that no strategy finds every secret within the cap.
type CapError struct {
	MaxGuesses int
	// First, if not zero, is the fixed guess for which alone the verdict holds.
	First Code
	// Consistent reports that it holds only for strategies whose guesses can all be the secret.
	Consistent bool
	Game       Game // whose symbols write the codes
}

func (e *CapError) Error() string {
	within := "finds every secret within " + plural.Count(e.MaxGuesses, "guess", "guesses")
	none := "no strategy "
	if e.Consistent {
		none += "of consistent guesses "
	}
	if e.First != 0 {
		return fmt.Sprintf("%sthat starts with %s %s; one with another guess may", none, e.Game.Format(e.First), within)
	}
	return none + within
}

// HeuristicCapError reports that a heuristic, which does not plan for a cap,
// needs more guesses than the cap allows. Another strategy may meet it.
type HeuristicCapError struct {
	Method            Method
	Needs, MaxGuesses int
}

func (e *HeuristicCapError) Error() string {
	return fmt.Sprintf("the %s heuristic needs up to %d guesses, more than the cap of %d", e.Method, e.Needs, e.MaxGuesses)
}

// quote shows a user's text in a message, escaped and cut to a readable length.
func quote(text string) string {
	const most = 24
	if utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*q...", most, text)
	}
	return fmt.Sprintf("%q", text)
}
