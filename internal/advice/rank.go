package advice

import (
	"cmp"
	"math"
	"slices"

	"github.com/tilemind/tilemind/internal/table"
)

// rank orders the options. Two bounds come first, which any evaluator must keep:
//
//   - A move that declines a win is worth at most its chance to win as much again.
//     The search would wait for a bigger win, but it is too coarse to stake a sure one on.
//   - A call that gives up is worth no more than a pass, which can give up with the same tiles and two more.
func (a *adviser) rank() {
	win := slices.IndexFunc(a.Options, func(o Option) bool { return o.IsWin() })
	pass := slices.IndexFunc(a.Options, func(o Option) bool { return o.Move.Action == table.Pass })
	threats := max(Threat(&a.view.State, a.view.Seat), Index(a.view.Threatened()))
	for i := range a.Options {
		o := &a.Options[i]
		o.pot, o.Threats = a.pot(), threats
		if win >= 0 {
			o.Value = min(o.Value, o.Win*a.Options[win].Value)
		}
		if o.callsToFold() {
			o.Value = min(o.Value, a.Options[pass].Value)
		}
	}
	slices.SortStableFunc(a.Options, better)
	if !a.options.Quick {
		a.roundValues()
	}
}

func (o *Option) callsToFold() bool {
	return o.Folds && o.Move.Action >= table.Chi && o.Move.Action <= table.OpenKan
}

func better(a, b Option) int {
	if math.Abs(a.Value-b.Value) > 1e-6 {
		return cmp.Compare(b.Value, a.Value)
	}
	return cmp.Or(Index(a.callsToFold())-Index(b.callsToFold()), a.Shanten-b.Shanten, b.Ukeire-a.Ukeire)
}

// roundValues states the values in tens of points, as the model knows no finer. Of moves that are then equal
// a win comes first, then the safer of two folds, and then discarding the drawn tile, which tells those who read the river nothing.
func (a *adviser) roundValues() {
	for i := range a.Options {
		a.Options[i].Value = 10*math.Round(a.Options[i].Value/10) + 0 // never −0
	}
	tellsNothing := func(o Option) int { return Index(o.Move.Tsumogiri && len(a.view.Own().River) > 0) }
	foldsRisk := func(o Option) float64 { return o.DealIn * float64(Index(o.Folds)) }
	slices.SortStableFunc(a.Options, func(x, y Option) int {
		return cmp.Or(
			cmp.Compare(y.Value, x.Value), Index(y.IsWin())-Index(x.IsWin()), Index(x.callsToFold())-Index(y.callsToFold()),
			cmp.Compare(foldsRisk(x), foldsRisk(y)), tellsNothing(y)-tellsNothing(x))
	})
}
