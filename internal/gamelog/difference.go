package gamelog

import "slices"

// A Difference is a way in which a log does not agree with our replay. The log's result stands.
type Difference uint8

// The differences.
const (
	Payments     Difference = iota // the log pays other amounts
	OtherYaku                      // a win that has no yaku of ours
	RobbedClosed                   // thirteen orphans rob a closed kan
	SwapCall                       // kuikae
	NoAbort                        // play goes on where we abort the hand
	FreeRiichi                     // riichi with under 1,000 points, or with no draw to come
	WrongWinner                    // the named winner has no win, and the player who is paid has one

	NoUra      // a riichi wins without its ura-dora, and the log pays other amounts
	NoPayment  // the log gives no result, and too little to work one out
	ScoresJump // the scores that follow are not those after the hand
)

// String describes the difference in English.
func (d Difference) String() string {
	return [...]string{
		"it pays other amounts", "it has a yaku that we do not", "it lets thirteen orphans rob a closed kan",
		"it allows kuikae", "it plays on where we abort the hand", "it allows riichi without 1,000 points or a draw to come",
		"it names one winner and pays another, whose hand is the complete one",
		"the log leaves out the ura-dora, so the han may be too few", "the log does not say what was paid, so the scores may be wrong",
		"the scores that follow in the log do not match this result",
	}[d]
}

// OfRules reports whether it lies in the rules, and not in what the log tells.
func (d Difference) OfRules() bool { return d < NoUra }

func (h *Hand) note(d Difference) {
	if !slices.Contains(h.Differences, d) {
		h.Differences = append(h.Differences, d)
	}
}
