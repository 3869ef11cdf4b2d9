package mahjong

import (
	"cmp"
	"strconv"
)

// A Cause is the reason why a text or a hand was refused.
type Cause uint8

// The causes. Each comment names the fields of [Error] that tell more.
const (
	UnknownCharacter Cause = iota + 1 // Text belongs to no notation
	MissingSuit                       // the digits Text have no suit after them
	MissingRank                       // the suit Text has no digits before it
	NoSuchTile                        // Text is such as 8z
	MisplacedRed                      // a red mark is next to no five
	AmbiguousRed                      // a red mark stands between two fives, as in 5mr5p
	UnmatchedBracket                  // the bracket Text has no partner
	BadMeld                           // Text is not a run, a triplet or a kan
	BadClosedKan                      // Text is in round brackets and is not four of a kind
	MeldNotAllowed                    // the meld Text stands in a list of loose tiles
	BadLink                           // a link holds no hand, or is cut off
	TooManyTiles                      // there are more than Count tiles
	WrongSize                         // Count concealed tiles are neither 3n+1 nor 3n+2
	NotOneTile                        // there are Count tiles where one is wanted
	FifthCopy                         // there are more than four of Tile
	NotInSanma                        // Tile is one of 2m-8m
	ChiInSanma                        // the meld Text is a chi
	RowNumber                         // the number Text, which starts the text, may be a tile or the number of a row
	AmbiguousSuit                     // the suit Text may be circles or bamboo
	NotUTF8                           // the text is in another encoding
)

// An Error tells what is wrong with a text or a hand, and where.
type Error struct {
	Cause Cause
	// Start and End are the byte offsets of the fault in the text. Column is
	// its place in characters, from 1, or 0 if the fault has no one place.
	Start, End, Column int

	Text  string // what stands there, shortened if long
	Tile  Tile
	Count int
}

// Error returns the place and the cause in English.
func (e *Error) Error() string {
	if e.Column == 0 {
		return e.reason()
	}
	return "column " + strconv.Itoa(e.Column) + ": " + e.reason()
}

func (e *Error) reason() string {
	if e.Cause == WrongSize && e.Count == 0 {
		return "the hand has no concealed tiles"
	}
	text, count := strconv.Quote(e.Text), strconv.Itoa(e.Count)
	reasons := map[Cause]string{
		UnknownCharacter: text + " is not part of a tile; write tiles like 123m456p789s11z",
		MissingSuit:      text + " needs a suit (m, p, s or z) straight after it",
		MissingRank:      "the suit " + text + " has no digits before it (as honours, S, W and P are capitals)",
		NoSuchTile:       "there is no tile " + text + "; the honours are 1z to 7z",
		MisplacedRed:     text + " marks a red five, but no five of a number suit is next to it",
		AmbiguousRed:     text + " could mark the five before it or the one after; write 0 for a red five",
		UnmatchedBracket: "the bracket " + text + " has no partner",
		BadMeld:          text + " is not a meld: a meld is a run of three, or three or four of a kind",
		BadClosedKan:     text + " is not a closed kan; a called meld goes in square brackets",
		MeldNotAllowed:   "only loose tiles belong here: write the meld " + text + " without its brackets",
		BadLink:          "the link holds no whole hand; it should end like ?q=123m456p789s11222z",
		TooManyTiles:     "more than " + count + " tiles",
		WrongSize:        count + " concealed tiles: a hand has 13 or 14, less three for each meld",
		NotOneTile:       "want one tile, found " + count,
		FifthCopy:        "a fifth " + e.Tile.String() + ": there are only four of each tile",
		NotInSanma:       e.Tile.String() + " is not in sanma, which has no 2m to 8m",
		ChiInSanma:       text + " is a chi, and sanma has no chi",
		RowNumber:        text + " could be a tile or the number of a row; remove it, or write its suit",
		AmbiguousSuit:    text + " could be circles or bamboo here; write p or s",
		NotUTF8:          "not UTF-8 text; save the file as UTF-8",
	}
	return cmp.Or(reasons[e.Cause], "bad hand")
}
