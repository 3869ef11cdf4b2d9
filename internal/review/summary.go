package review

import (
	"cmp"
	"math"
	"slices"

	"github.com/tilemind/tilemind/internal/advice"
)

// TopRoomAccuracy is the mean accuracy of a game in Tenhou's top room, as "make agreement" measures it. It is only shown.
const TopRoomAccuracy = 96

// A Tally counts entries by their severity.
type Tally struct {
	Inaccuracies int     `json:"inaccuracies,omitempty"`
	Mistakes     int     `json:"mistakes,omitempty"`
	Blunders     int     `json:"blunders,omitempty"`
	Cost         float64 `json:"cost,omitempty"` // the sum of their [Decision.Cost], each up to mostCost
}

// mostCost keeps one slip of the hand from deciding a game's figure.
const mostCost = 50

// From counts the entries of a severity or more.
func (t Tally) From(least Severity) (entries int) {
	counts := [...]int{Inaccuracy: t.Inaccuracies, Mistake: t.Mistakes, Blunder: t.Blunders}
	for _, n := range counts[least:] {
		entries += n
	}
	return entries
}

func (t *Tally) add(other Tally) {
	*t = Tally{t.Inaccuracies + other.Inaccuracies, t.Mistakes + other.Mistakes, t.Blunders + other.Blunders, t.Cost + other.Cost}
}

// A Summary sums up one player's game, or several. Those of different rankings can be added and compared.
type Summary struct {
	Decisions int                  `json:"decisions"`
	Kinds     [advice.Topics]Tally `json:"kinds"`
}

// Summarize sums up one game.
func Summarize(decisions []Decision) Summary {
	s := Summary{Decisions: len(decisions)}
	for _, e := range Entries(decisions) {
		is := func(severity Severity) int { return advice.Index(e.Worst.Severity() == severity) }
		s.Kinds[e.Worst.Kind].add(Tally{is(Inaccuracy), is(Mistake), is(Blunder), math.Round(min(e.Worst.Cost, mostCost))})
	}
	return s
}

// Total sums up several games.
func Total(games []Summary) (total Summary) {
	for _, game := range games {
		total.Decisions += game.Decisions
		for kind, tally := range game.Kinds {
			total.Kinds[kind].add(tally)
		}
	}
	return total
}

// Errors returns the tally of all kinds.
func (s Summary) Errors() (all Tally) {
	for _, tally := range s.Kinds {
		all.add(tally)
	}
	return all
}

// Accuracy is 100 without an error, and halves with each margin that the errors cost a decision.
func (s Summary) Accuracy() float64 {
	return 100 * math.Exp2(-s.Errors().Cost/float64(max(s.Decisions, 1)))
}

// Share returns a kind's part of the cost of all errors, from 0 to 1.
func (s Summary) Share(kind advice.Topic) float64 {
	return s.Kinds[kind].Cost / max(s.Errors().Cost, 1)
}

// Costliest returns the kinds that have an error, the costliest first.
func (s Summary) Costliest() (kinds []advice.Topic) {
	for kind := range advice.Topic(advice.Topics) {
		if s.Kinds[kind].Cost > 0 {
			kinds = append(kinds, kind)
		}
	}
	slices.SortStableFunc(kinds, func(a, b advice.Topic) int { return cmp.Compare(s.Kinds[b].Cost, s.Kinds[a].Cost) })
	return kinds
}

// A Trend compares the accuracy of the later half of some games with that of the earlier half.
type Trend struct {
	Earlier, Later float64
	// Clear tells that the change is more than the games' scatter explains, by Student's t at about 5%.
	Clear bool
}

// TrendOf takes the games from the oldest on. Fewer than four have no trend.
func TrendOf(games []Summary) (t Trend, known bool) {
	if len(games) < 4 {
		return t, false
	}
	earlier, later := games[:len(games)/2], games[len(games)/2:]
	t = Trend{Earlier: Total(earlier).Accuracy(), Later: Total(later).Accuracy()}
	squares, freedom := 0.0, float64(len(games)-2)
	for i, game := range games {
		off := game.Accuracy() - [...]float64{t.Earlier, t.Later}[advice.Index(i >= len(earlier))]
		squares += off * off
	}
	standardError := math.Sqrt(squares / freedom * (1/float64(len(earlier)) + 1/float64(len(later))))
	t.Clear = math.Abs(t.Later-t.Earlier) > max(1, (1.96+2.4/freedom+4.6/(freedom*freedom))*standardError)
	return t, true
}
