package treefile

import (
	"fmt"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// A Cause says why a file was refused.
type Cause int

// The causes, each with the fields of [Error] that it sets.
const (
	TooLarge     Cause = iota + 1 // more than Want bytes
	TooDeep                       // on Line, nested deeper than a tree of Want guesses
	TooManyNodes                  // more than Want nodes
	NotJSON                       // from Text on Line; with no Text, the file is cut short there, or with no Line, empty
	NewerVersion                  // version Got, where Want is the newest known
	MissingKey                    // Key is not there, so this is no saved strategy
	BadValue                      // Key has a value of the wrong kind; Line or Path says where
	WrongFigure                   // the file gives Key as Got, and its tree gives Want
	FalseClaim                    // the file's lower bound Got cannot go with its "proven" and the total Want
	LongString                    // on Line, a string of more than Want bytes
	RepeatedKey                   // on Line, an object has Key for the second time
	NotKnuth                      // from Text on Line, Knuth's notation is broken or has the wrong number of replies
	NoGuess                       // at Text on Line, a position in Knuth's notation needs a guess, or its name a definition
	BadRow                        // the row on Line is no game against a new secret, or disagrees with those before
	SeveralTrees                  // a second case of rows starts on Line
	UnknownGame                   // the format states no game, and no plain one has Want pegs and Got secrets
)

// An Error reports a file that is not a saved strategy, or whose figures are wrong.
type Error struct {
	Cause     Cause
	Line      int               // from 1, or 0 if the fault has no line
	Path      []mastermind.Turn // from the root to the node at fault, if there is one
	Key       string
	Text      string // a few characters of the file
	Got, Want int
	Game      mastermind.Game // whose symbols write the codes
}

func (e *Error) Error() string {
	switch {
	case e.Line > 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.reason())
	case len(e.Path) > 0:
		return fmt.Sprintf("after %s: %s", e.Game.FormatTurns(e.Path...), e.reason())
	}
	return e.reason()
}

func (e *Error) reason() string {
	switch e.Cause {
	case TooLarge:
		return fmt.Sprintf("the file is larger than the limit of %d MB", e.Want>>20)
	case TooDeep:
		return fmt.Sprintf("the tree is deeper than the limit of %d guesses", e.Want)
	case TooManyNodes:
		return fmt.Sprintf("the tree is larger than the limit of %d nodes", e.Want)
	case LongString:
		return fmt.Sprintf("a string is longer than the limit of %d bytes", e.Want)
	case RepeatedKey:
		return fmt.Sprintf("%q is given twice", e.Key)
	case NotJSON:
		switch {
		case e.Text != "":
			return fmt.Sprintf("not valid JSON at %q", e.Text)
		case e.Line > 0:
			return "the JSON is cut short"
		}
		return "the file is empty"
	case NotKnuth:
		if e.Text == "" {
			return "Knuth's notation is cut short"
		}
		return fmt.Sprintf("not Knuth's notation for this game at %q", e.Text)
	case NoGuess:
		return fmt.Sprintf("the position at %q is given no guess", e.Text)
	case BadRow:
		return "this row is not a whole game against a new secret, in one tree with the rows before it"
	case SeveralTrees:
		return "a second tree starts here, and a file may hold only one"
	case UnknownGame:
		return fmt.Sprintf("the file does not state its game, and no plain game of %d pegs has its %d secrets", e.Want, e.Got)
	case NewerVersion:
		return fmt.Sprintf("the file has format version %d, and this Tilemind reads up to version %d: use a newer one", e.Got, e.Want)
	case MissingKey:
		return fmt.Sprintf("not a saved strategy: there is no %q", e.Key)
	case BadValue:
		return fmt.Sprintf("the value of %q must be %s", e.Key, expectation(e.Key))
	case WrongFigure:
		return fmt.Sprintf("the file gives %q as %d, but its tree gives %d", e.Key, e.Got, e.Want)
	case FalseClaim:
		if e.Got > e.Want {
			return fmt.Sprintf("the file's lower bound %d is above its own total %d", e.Got, e.Want)
		}
		return fmt.Sprintf("the file says \"proven\", but its lower bound %d is below its total %d", e.Got, e.Want)
	}
	return fmt.Sprintf("cause %d", e.Cause)
}

func expectation(key string) string {
	switch key {
	case "no_repeats", "repeats_in_guesses", "no_leading_zero", "blanks", "black_only", "consistent", "proven":
		return "true or false"
	case "first", "guess":
		return "a code of this game, in quotes"
	case "symbols":
		return "a letter or digit for each colour, in quotes"
	case "after":
		return `a list of turns of this game, such as ["1122:1,0"]`
	case "method":
		return `"optimal", "knuth", "parts", "entropy" or "expected"`
	case "lengths":
		return "a list of whole numbers"
	case "tree":
		return `an object with a "guess"`
	case "next":
		return `an object that maps replies such as "1,0" to nodes`
	}
	return "a positive whole number, without quotes or a point"
}
