// Package study is a mahjong position under study, for the board and the
// command line alike: a [State] that converts to and from a link, the [Board]
// that it stands for, and the edits that a player can make. The position itself
// is a view of a table, so every move obeys package table.
package study

import (
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// State is all that a link says. Tiles are kept as the text that was typed, so
// a damaged link stays open to editing. The zero value is the empty board.
type State struct {
	Texts [zoneCount]string
	// Line is the discards and draws played from the hand, in turn. In practice
	// it holds the discards alone.
	Line string
	// Deal is the seed of a practice wall, or 0 outside practice.
	Deal int

	// Rules is the name of the rule set, or empty to go by the hand's notation.
	Rules    string
	Switches Switch

	Round, Seat           score.Wind
	Honba, Sticks, Norths int
	// Win is the tile that a complete hand won on, or empty for its last tile.
	Win string

	// Turn is the number of the first discard to come, or 0 to go by the river: see [Board.TurnAt].
	Turn int
	// Call is a discard that a waiting hand may take, From one side.
	Call string
	From Side
	// Taken is the discards that now lie in a meld, and so must not count twice.
	Taken string
	// Day is the date whose problem this is, or is to be.
	Day string

	// Draws is how many draws are left at the start of the line in solo play, or 0 for [UsualDraws]. See [State.Solo].
	Draws int
	Goal  outlook.Goal
	// Compare is the two discards that stand side by side, or empty for the best two.
	Compare string
	View    View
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
	// The opponents' rivers, with their riichi and melds: see opponent.go.
	LeftRiver
	AcrossRiver
	RightRiver
	zoneCount
)

// Zones lists the zones of loose tiles, the hand first. The opponents' rivers are not among them.
func Zones() []Zone { return []Zone{Hand, Dora, Discards, Seen, Ura} }

// Param returns the zone's name in a link.
func (z Zone) Param() string {
	return [...]string{"q", "dora", "discards", "seen", "ura", "left", "across", "right"}[z]
}

// Capacity returns the most tiles that a zone takes. Together they fit a byte,
// even under rules with unlimited copies.
func (z Zone) Capacity() int {
	return [...]int{table.FullHand, score.MaxIndicators, 70, 122, score.MaxIndicators, maxRiver, maxRiver, maxRiver}[z]
}

// A Switch is a set of options that are each on or off.
type Switch uint32

// The switches: first rules, then how the hand won.
const (
	CountMelds Switch = 1 << iota
	StandardOnly
	NoRedFives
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
	// RulesByNotation marks judge's rules that the player did not choose, so they go when the hand does.
	RulesByNotation
	// Quiz hides the answer until the player has given one.
	Quiz
	switchEnd

	// RuleSwitches outlast a hand.
	RuleSwitches = Ron - 1
)

// Has reports whether any of the given switches is on.
func (s Switch) Has(other Switch) bool { return s&other != 0 }

// With returns the set with some switches turned on or off.
func (s Switch) With(other Switch, on bool) Switch {
	if on {
		return s | other
	}
	return s &^ other
}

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
	MaxCounter = 99 // honba or riichi sticks
	MaxDeal    = 999_999_999
	UsualDraws = 17 // what the dealer has left after the first discard
)

// rules returns the rules in force for a hand written in the given notation.
func (s State) rules(notation mahjong.Notation) table.Rules {
	variant, chosen := mahjong.ParseVariant(s.Rules)
	if !chosen && notation == mahjong.JudgeNotation {
		variant = mahjong.Judge
	}
	on := s.Switches.Has
	return table.Rules{
		Rules:      mahjong.Rules{Variant: variant, CountMelds: on(CountMelds), StandardOnly: on(StandardOnly)},
		NoRedFives: on(NoRedFives), NoOpenTanyao: on(ClosedTanyao), RoundUp: on(RoundUp), DoubleYakuman: on(DoubleYakuman),
	}
}
