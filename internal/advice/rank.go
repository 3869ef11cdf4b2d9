package advice

import (
	"cmp"
	"math"
	"slices"

	"github.com/tilemind/tilemind/internal/evaluator"
	"github.com/tilemind/tilemind/internal/table"
)

// markFolds names the moves that give up under a threat. Such a move is about as safe as any, and it has
// next to no chance to win, or much less than a more dangerous one.
func (a *Advice) markFolds(at *evaluator.Position) {
	const likelyReady, hopeless, muchLess, asSafe = 0.4, 0.03, 0.4, 0.01
	threats, least, fastest := 0, 1.0, &a.Options[0]
	for _, o := range at.Opponents {
		threats += Index(at.Players[o.Seat].Riichi)
	}
	threats = max(min(threats, 2), Index(mainThreat(at, nil).Ready >= likelyReady))
	for i := range a.Options {
		o := &a.Options[i]
		if _, discards := o.Discarded(); discards {
			least = min(least, o.DealIn)
		}
		if o.Win > fastest.Win && !o.IsWin() {
			fastest = o
		}
	}
	for i := range a.Options {
		o := &a.Options[i]
		givesUp := o.Win < hopeless || o.Win < muchLess*fastest.Win && o.DealIn < fastest.DealIn
		o.Threats, o.Folds = threats, threats > 0 && givesUp && o.Shanten > 0 && !o.Aborts && (o.DealIn <= least+asSafe || o.calls())
		o.KeepsSafer = o.Folds && likelier(o.DealIn, least) && !o.calls()
	}
}

func (o *Option) calls() bool { return o.Move.Action >= table.Chi && o.Move.Action <= table.OpenKan }

// bound keeps five rules, whatever the estimates say:
//
//   - A win is taken, unless it would end the game and playing on is clearly better.
//   - A call that gives up is worth no more than a pass, which can give up with the same tiles and two more.
//   - A riichi on a sure yakuman is worth no more than dama, since it adds nothing.
//   - A risk that wins no more often waits for a safe tile, in a fold or a close call, since the hand may end before it is needed.
//   - Nine terminals abort the hand unless playing on is better beyond the margin, as the best of many estimates runs high.
func (a *Advice) bound(at *evaluator.Position, choices []evaluator.Choice) {
	const asGoodAsSafe = 0.002
	win := slices.IndexFunc(a.Options, func(o Option) bool { return o.IsWin() })
	abort := a.Find(table.Event{Action: table.NoWin, Seat: at.Seat, Ending: table.NineTerminals})
	var safe *Option
	for i := range a.Options {
		if o := &a.Options[i]; o.Threats > 0 && o.Move.Action == table.Discard && o.DealIn < asGoodAsSafe && (safe == nil || o.RankValue > safe.RankValue) {
			safe = o
		}
	}
	for i := range a.Options {
		o := &a.Options[i]
		risksInVain := safe != nil && o.DealIn >= asGoodAsSafe && o.Win < safe.Win+0.01 && o.Shanten > 0
		if risksInVain && (safe.Folds && o.Tenpai < safe.Tenpai+0.05 || o.Close(safe)) {
			o.atMost(safe)
		}
		if abort >= 0 && i != abort && !o.IsWin() && o.Close(&a.Options[abort]) {
			o.atMost(&a.Options[abort])
		}
		if win >= 0 && i != win && (!choices[win].EndsGame || o.RankValue < a.Options[win].RankValue+max(3*o.Margin, at.Range()/50)) {
			o.atMost(&a.Options[win])
			o.Value = min(o.Value, o.Win*a.Options[win].Value)
		}
		if o.calls() && (o.Folds || o.Win < 0.005 && o.Shanten > 0) {
			o.atMost(&a.Options[len(a.Options)-1])
		}
		if o.Move.Riichi && choices[i-1].SureYakuman() { // the table lists it after the same discard in dama
			o.atMost(&a.Options[i-1])
		}
	}
}

func (o *Option) atMost(limit *Option) {
	if o.RankValue > limit.RankValue-limit.Margin/100 {
		o.RankValue, o.Places, o.Value = limit.RankValue, limit.Places, min(o.Value, limit.Value)
	}
}

// order sorts the options. Rounded, the values are in tens of points, and in hundredths of a rank point unless the
// ranking's numbers are small, as the evaluator knows no finer.
// Of moves that are then equal a win comes first and a call last, then the safer under a threat, the first of twins, and the drawn tile.
func (a *Advice) order(v *table.View, rounded bool) {
	foldsRisk := func(o *Option) float64 { return o.DealIn * float64(Index(o.Threats > 0)) }
	best := slices.MaxFunc(a.Options, func(x, y Option) int { return cmp.Compare(x.RankValue, y.RankValue) })
	var first table.Event
	if rounded {
		twin := a.firstOfTwins(v, &best)
		first, twin.RankValue, twin.Places, twin.Value = twin.Move, best.RankValue, best.Places, best.Value
		parts := 100.0
		for best.Margin*parts < 5 {
			parts *= 10
		}
		for i := range a.Options {
			o := &a.Options[i]
			o.RankValue, o.Value = math.Round(parts*o.RankValue)/parts+0, 10*math.Round(o.Value/10)+0 // never −0
		}
	}
	slices.SortStableFunc(a.Options, func(x, y Option) int {
		if x.RankValue != y.RankValue {
			return cmp.Compare(y.RankValue, x.RankValue)
		}
		return cmp.Or(Index(y.IsWin())-Index(x.IsWin()), Index(x.calls())-Index(y.calls()), cmp.Compare(y.Value, x.Value),
			cmp.Compare(foldsRisk(&x), foldsRisk(&y)), Index(y.Move == first)-Index(x.Move == first), Index(tellsNothing(v, &y))-Index(tellsNothing(v, &x)))
	})
}

// firstOfTwins picks among the discards that accept the same tiles as the best move, and that the search cannot tell from it.
// A hand one from ready holds a spare tile to the last, so while nobody threatens it lets a clearly riskier one go first.
// Otherwise the drawn tile goes.
func (a *Advice) firstOfTwins(v *table.View, best *Option) *Option {
	riskier := func(x, y *Option) bool { return x.Threats == 0 && x.Shanten == 1 && x.DealIn > 2*y.DealIn }
	first := best
	for i := range a.Options {
		o := &a.Options[i]
		twin := o.Move.Action == table.Discard && best.Move.Action == table.Discard && o.Accepts == best.Accepts && o.Move.Riichi == best.Move.Riichi
		behind := (best.RankValue - o.RankValue) / best.Margin
		if twin && (behind < 0.2 && riskier(o, first) || behind < 0.1 && tellsNothing(v, o) && !riskier(first, o)) {
			first = o
		}
	}
	return first
}

// tellsNothing reports whether an option discards the drawn tile, from which those who read the river learn nothing.
func tellsNothing(v *table.View, o *Option) bool { return o.Move.Tsumogiri && len(v.Own().River) > 0 }
