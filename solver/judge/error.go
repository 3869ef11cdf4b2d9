package judge

import (
	"fmt"

	"github.com/tilemind/tilemind/solver/internal/plural"
)

// A Cause says what is wrong with judge input.
type Cause int

// The causes, each with the fields of [Error] that it sets beside Line.
const (
	LineTooLong   Cause = iota + 1 // more than Want bytes
	NotText                        // a binary file, or another encoding
	NoCaseCount                    // the riichi input is empty
	BadCaseCount                   // Text is not a number from 0 to Want
	TooFewCases                    // the file ends after Got of Want hands
	TooManyCases                   // a hand after the Want that were announced
	BadTile                        // Text is not a tile
	BadHandSize                    // Got tiles, not Want
	BadFieldCount                  // Got fields, not the Want of "n m k"
	BadPegs                        // Text is not a number from 1 to Want
	BadColors                      // Text is not a number from 1 to Want
	TooManyCodes                   // the game Text has more than Want codes
	BadGuessSize                   // the first guess Text has Got pegs, not Want
	BadGuessColor                  // the first guess Text goes outside the Want colours
)

const notText = "not UTF-8 text; save the file as UTF-8"

// An Error reports input that breaks the problem's format or our limits.
type Error struct {
	Line      int // from 1
	Cause     Cause
	Text      string // the text at fault, cut short if long
	Got, Want int
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.reason()) }

func (e *Error) reason() string {
	switch e.Cause {
	case LineTooLong:
		return fmt.Sprintf("longer than the limit of %d bytes", e.Want)
	case NotText:
		return notText
	case NoCaseCount:
		return "the input is empty; it starts with the number of hands"
	case BadCaseCount:
		return fmt.Sprintf("expected the number of hands (0 to %d), found %q", e.Want, e.Text)
	case TooFewCases:
		return fmt.Sprintf("the input ends after %d of the %s that it announces", e.Got, plural.Count(e.Want, "hand", "hands"))
	case TooManyCases:
		return fmt.Sprintf("the input goes on after the %s that it announces", plural.Count(e.Want, "hand", "hands"))
	case BadTile:
		return fmt.Sprintf("%q is not a tile; tiles are 1w-9w, 1b-9b, 1s-9s and 1z-7z", e.Text)
	case BadHandSize:
		return fmt.Sprintf("the hand has %s, not %d", plural.Count(e.Got, "tile", "tiles"), e.Want)
	case BadFieldCount:
		return fmt.Sprintf("expected pegs, colours and a first guess or 0, as in \"3 2 0\", found %s", plural.Count(e.Got, "field", "fields"))
	case BadPegs:
		return fmt.Sprintf("the number of pegs must be from 1 to %d, not %q", e.Want, e.Text)
	case BadColors:
		return fmt.Sprintf("the number of colours must be from 1 to %d, not %q", e.Want, e.Text)
	case TooManyCodes:
		return fmt.Sprintf("a %s game has more than the judge's limit of %d codes", e.Text, e.Want)
	case BadGuessSize:
		return fmt.Sprintf("the first guess %q has %s, not %d", e.Text, plural.Count(e.Got, "peg", "pegs"), e.Want)
	case BadGuessColor:
		return fmt.Sprintf("the first guess %q has a peg that is not among the game's %s", e.Text, plural.Count(e.Want, "colour", "colours"))
	}
	return fmt.Sprintf("cause %d", e.Cause)
}
