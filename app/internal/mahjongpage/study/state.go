// Package study is the mahjong page without the page: a state that converts to
// and from a link, the position that it stands for, and the edits that a player
// can make. Nothing here needs a browser.
package study

import (
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// State is all that a link says. Tiles are kept as the text that was typed, so
// a damaged link stays open to editing. The zero value is the empty board.
type State struct {
	Tiles [zoneCount]string
	// Line is the discards and draws played from the hand, in turn. In practice
	// it holds the discards alone.
	Line string
	// Deal is the seed of a practice wall, or 0 outside practice.
	Deal int

	// Rules is the name of the rule set, or empty to go by the hand's notation.
	Rules    string
	Switches Switch

	// Round and Seat count winds from East.
	Round, Seat           int
	Honba, Sticks, Norths int
	// Win is the tile that a complete hand won on, or empty for its last tile.
	Win string

	// Draws is how many draws are left at the start of the line, or 0 for the usual number.
	Draws int
	Goal  outlook.Goal
	View  View
}

// A Zone is a place where tiles lie.
type Zone int

// The zones.
const (
	Hand     Zone = iota
	Dora          // indicators
	Discards      // the player's own, which can make furiten
	Seen          // any other tile in sight
	Ura           // ura-dora indicators
	zoneCount
)

// Zones lists every zone, the hand first.
func Zones() []Zone { return []Zone{Hand, Dora, Discards, Seen, Ura} }

// Param returns the zone's name in a link.
func (z Zone) Param() string { return [...]string{"q", "dora", "discards", "seen", "ura"}[z] }

// A Switch is a set of options that are each on or off.
type Switch uint32

// The switches: first rules, then how the hand won.
const (
	CountMelds Switch = 1 << iota
	StandardOnly
	ClosedTanyao
	RoundUp
	DoubleYakuman
	Ron
	Riichi
	DoubleRiichi
	Ippatsu
	LastTile
	Rinshan
	Chankan
	FirstTurn
	switchEnd
)

// Has reports whether any of the given switches is on.
func (s Switch) Has(other Switch) bool { return s&other != 0 }

// A View is what the page shows under the headline.
type View int

// The views.
const (
	Table View = iota
	Tree
	Outlook
	Settings
)

// Limits on the numbers in a state.
const (
	MaxDraws   = 27 // a whole hand of sanma has fewer
	MaxCounter = 20 // honba or riichi sticks
	MaxNorths  = 4
	MaxDeal    = 999_999_999
	usualDraws = 17 // what the dealer has left after the first discard
)

// rules returns the rules in force for a hand written in the given notation.
func (s State) rules(notation mahjong.Notation) mahjong.Rules {
	variant, chosen := mahjong.ParseVariant(s.Rules)
	if !chosen && notation == mahjong.JudgeNotation {
		variant = mahjong.Judge
	}
	return mahjong.Rules{
		Variant:      variant,
		CountMelds:   s.Switches.Has(CountMelds),
		StandardOnly: s.Switches.Has(StandardOnly),
	}
}

// StartingDraws returns how many draws are left before the line is played.
func (s State) StartingDraws() int {
	if s.Draws == 0 {
		return usualDraws
	}
	return s.Draws
}
