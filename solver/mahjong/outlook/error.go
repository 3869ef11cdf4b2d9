package outlook

import "strconv"

// A Cause is the reason why a position has no outlook.
type Cause uint8

// The causes.
const (
	JudgeRules Cause = iota + 1 // the judge's rules have no wall and no scoring
	ShortHand                   // the hand has Count tiles: its melds are not written out
	BadDraws                    // the draws left are not from 0 to Count
	TooLarge                    // even the narrowest search would pass the memory cap
)

// An Error tells why a position has no outlook.
type Error struct {
	Cause Cause
	Count int
}

// Error returns the cause in English.
func (e *Error) Error() string {
	switch e.Cause {
	case JudgeRules:
		return "no outlook under the judge's rules, which have no wall and no scoring"
	case ShortHand:
		return strconv.Itoa(e.Count) + " tiles: the outlook needs 13 or 14, so write out the melds, as in [555z]"
	case BadDraws:
		return "the draws left must be from 0 to " + strconv.Itoa(e.Count)
	case TooLarge:
		return "no outlook: even the narrowest search of this hand would pass the memory cap"
	}
	return "no outlook"
}
