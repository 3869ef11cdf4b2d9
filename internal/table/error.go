package table

// A Cause is the rule that an event or a state breaks.
type Cause uint8

// The causes.
const (
	BadState    Cause = iota + 1 // a seat, a count or the size of a hand does not fit the rest
	BadEvent                     // no such action, seat, tile or meld under these rules
	HandOver                     // the hand has ended, or must end now
	OutOfTurn                    // it is not this seat's move, or not the time for this action
	FifthCopy                    // all four copies of the tile are elsewhere
	NotHeld                      // the hand lacks a tile that the move needs
	NotDrawn                     // the discard should be the tile just drawn
	WallEmpty                    // too few tiles are left for the move
	SwapCall                     // kuikae
	InRiichi                     // a hand in riichi cannot change
	OpenRiichi                   // riichi with a called meld
	NotReady                     // riichi without tenpai
	NoStick                      // riichi with under 1,000 points
	NotOnOffer                   // the claimed tile is not the one on offer, or not to this seat
	FifthKan                     // there are four kans already
	NoKan                        // an indicator that no kan or win calls for
	NotComplete                  // the tiles make no winning hand
	NoYaku                       // the hand is complete, but has no yaku
	Furiten                      // a ron in furiten
	HiddenHand                   // a win by a hand that is not known
	NotEnded                     // the condition of the ending is not met
)

// String states the broken rule in English.
func (c Cause) String() string {
	return nameOf(uint8(c), "",
		"the seats, the counts and the sizes of the hands do not fit together",
		"these rules have no such move or tile",
		"the hand is over",
		"the move is out of turn",
		"there are only four of each tile",
		"the hand does not hold the tiles",
		"that is not the tile just drawn",
		"too few tiles are left in the wall",
		"a call cannot be swapped for the discard (kuikae)",
		"a hand in riichi cannot change",
		"riichi needs a closed hand",
		"riichi needs a ready hand",
		"riichi needs 1,000 points",
		"that tile is not on offer to this player",
		"there are only four kans",
		"no kan or win calls for an indicator",
		"the hand is not complete",
		"the hand has no yaku",
		"the hand is furiten",
		"the winning hand is not shown",
		"the hand cannot end this way now")
}

// An Error tells why an event or a state was refused.
type Error struct {
	Cause Cause
	Event Event // zero for a state
}

// Error returns the event and the cause in English.
func (e *Error) Error() string {
	if e.Event.Action == 0 {
		return e.Cause.String()
	}
	return e.Event.String() + ": " + e.Cause.String()
}
