package advice

import (
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// The sizes of the tables in [Rates].
const (
	Phases  = 6 // of phaseTurns each
	Threats = 3 // no opponent in riichi, one, or more
	Classes = 5 // see [Class]
	Calls   = 4 // of an opponent: none to three or more
	Bonuses = 4 // dora in sight of a hand: none to three or more
)

const phaseTurns = 3

// A Stance is how a hand looks to the table.
type Stance uint8

// The stances. From Dama on they are ready.
const (
	NotReady Stance = iota // 2-shanten or more
	OneAway
	Dama
	Open
	Riichi

	Stances = 5
)

func stanceOf(shanten int, open, riichi bool) Stance {
	switch {
	case shanten > 0:
		return OneAway - Stance(min(shanten-1, 1))
	case riichi:
		return Riichi
	case open:
		return Open
	}
	return Dama
}

// ByPhase is a rate that changes as the hand goes on.
type ByPhase [Phases]float64

// at returns the rate of a turn. Each phase's own is that of its middle turn, and the others lie on the lines between.
func (rates *ByPhase) at(turn int) float64 {
	if turn == 0 { // nothing comes before the deal
		return rates[0] / 2
	}
	phase, past := Phase(turn-1), float64((turn-1)%phaseTurns)/phaseTurns
	return rates[phase] + past*(rates[min(phase+1, Phases-1)]-rates[phase])
}

// Rates are all that the model knows of how tables go. Self-play measures them: see measured.go.
// An index [2] is by whether the player is in riichi, unless it says otherwise.
type Rates struct {
	// In one go-round: an opponent wins on another's tile or by tsumo, and one more declares riichi.
	OtherWins, Declares [Threats][2]ByPhase
	// OtherWinLoss is what such a win costs the player, as a non-dealer and as the dealer.
	OtherWinLoss [2]float64
	// GivesUp is the chance that a hand folds when a riichi comes. Each counts by its chance to win, since the hopeless ones fold first.
	GivesUp [Stances]float64
	// DealIn is the share of the unseen tiles on which an opponent could win, and DealInLoss their mean cost.
	DealIn     [Threats][2]ByPhase
	DealInLoss [Threats]float64
	// Care is how often the discards of a hand that plays on deal in, as a share of that.
	Care [Stances]float64

	// RonEase and CallEase are of tiles that the hand wants. RonEase is by whether an opponent is in riichi when the hand is valued. See [outlook.Opponents].
	RonEase  [2][Stances][Classes]float64
	CallEase [Phases][Classes]float64
	// DrawPoints is what a hand gets when the wall runs out.
	DrawPoints [Stances]float64

	// Growth is the [outlook.Opponents.Growth] of each draw that is left: by breadth, and for closed and open hands. It makes the chances add up to the wins.
	Growth [2][2]float64
	// Ukeire is that of a usual hand, by shanten.
	Ukeire [5]float64

	// Holds is how often an opponent holds a copy, and Sheds how often it goes on to discard one: 1 is as any unseen tile.
	Holds, Sheds ByReading

	// CanRon is the chance that an opponent who has not declared riichi could win on some discard.
	// It is by whether anyone is in riichi, against which many hands fold.
	CanRon [2][Calls]ByPhase
	// Loss is a non-dealer's mean ron, by the winner's stance and the dora in its melds and the winning tile.
	Loss [Stances][Bonuses]float64
	// WaitWeights multiply a wait's number of ways for each of its features. Readings is how many shapes a ready hand has.
	WaitWeights [Features]float64
	Readings    float64
}

// Class sorts tiles by how players treat them: honours, terminals, 2 and 8, 3 and 7, and 4 to 6.
func Class(t mahjong.Tile) int {
	if t.IsHonor() {
		return 0
	}
	return min(t.Rank(), 10-t.Rank(), Classes-1)
}

// Turn returns how many go-rounds have been played, from 0.
func Turn(s *table.State) int { return max(0, s.Rules.LiveWall()-s.Wall-1) / s.Rules.Players() }

// Phase returns the phase of a turn.
func Phase(turn int) int { return min(turn/phaseTurns, Phases-1) }

// Threat counts a seat's opponents in riichi, up to two.
func Threat(s *table.State, seat table.Seat) (n int) {
	for _, other := range s.Seats() {
		if other != seat && s.Players[other].Riichi {
			n++
		}
	}
	return min(n, Threats-1)
}

// AnyRiichi reports whether someone is in riichi.
func AnyRiichi(s *table.State) bool {
	return slices.ContainsFunc(s.Seats(), func(seat table.Seat) bool { return s.Players[seat].Riichi })
}

// Index turns a yes or no into the index of a table.
func Index(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
