// Package selfplay seats the advice at all four places of a table. What happens
// there is the source of its rates, a check on its chances, and a supply of practice problems.
package selfplay

import (
	"context"
	"math"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// Players search the shortest paths of a hand up to searchedShanten, which is quick enough for thousands of hands.
const searchedShanten = 2

// A Decision is a choice that is about to be made.
type Decision struct {
	Table *table.Table
	Seat  table.Seat
	advice.Option
	Searched bool    // the option has its figures
	Margin   float64 // over the next best
}

// Play deals a hand by the seed and plays it out. It shows each decision to watch, with the table as it is before.
func Play(seed uint64, rates *advice.Rates, watch func(Decision)) (*table.Table, error) {
	setup := table.State{Round: score.Wind(seed % 2), Dealer: table.Seat(seed / 2 % 4)}
	for i := range setup.Players {
		setup.Players[i].Score = 25_000
	}
	t, wall, err := table.Deal(setup, seed)
	if err != nil {
		return nil, err
	}
	return t, t.Play(wall, func(seat table.Seat, choices []table.Event) table.Event {
		d := decide(t, seat, choices, rates)
		watch(d)
		return d.Move
	})
}

func decide(t *table.Table, seat table.Seat, choices []table.Event, rates *advice.Rates) Decision {
	d := Decision{Table: t, Seat: seat, Option: advice.Option{Move: choices[0]}}
	if action := choices[0].Action; action == table.Tsumo || action == table.Ron || len(choices) == 1 {
		return d
	}
	v := t.View(seat)
	hand := v.Hand()
	if mahjong.NewEvaluator(v.Rules.Rules, hand.Melds...).Shanten(&hand.Concealed) <= searchedShanten {
		if a, err := advice.Advise(context.Background(), v, advice.Options{Rates: rates, Breadth: outlook.ShortestPaths}); err == nil {
			d.Option, d.Searched, d.Margin = a.Options[0], true, a.Options[0].Value-a.Options[1].Value
			return d
		}
	}
	d.Option = ruleOfThumb(&v, choices, rates)
	return d
}

// ruleOfThumb plays a hand that is far from ready. Against a riichi it gives up.
// Otherwise it calls only a pair of value honours, and keeps the most tiles, counting a dora as a few.
func ruleOfThumb(v *table.View, choices []table.Event, rates *advice.Rates) advice.Option {
	const doraTiles, honorTiles = 8, 2
	folds := advice.Threat(&v.State, v.Seat) > 0
	isValued := func(t mahjong.Tile) bool {
		return t >= mahjong.White || t == v.Round.Tile() || t == v.Wind(v.Seat).Tile()
	}
	hand, left, dora := v.Hand(), v.Left(), v.DoraKinds()
	evaluator := mahjong.NewEvaluator(v.Rules.Rules, hand.Melds...)
	var dangers [mahjong.Kinds]advice.Danger
	if folds {
		dangers = rates.Dangers(v)
	}
	best, most := advice.Option{Move: choices[len(choices)-1], Shanten: searchedShanten + 1, Folds: folds}, math.Inf(-1)
	for _, move := range choices {
		t := move.Piece.Tile
		if move.Action == table.Pon && !folds && isValued(t) && hand.Concealed[t] == 2 {
			best.Move = move
		}
		if move.Action != table.Discard {
			continue
		}
		rest, _ := hand.Discard(move.Piece)
		shanten, accepts := evaluator.Accepts(&rest.Concealed)
		worth := -1000*shanten - doraTiles*advice.Index(dora.Has(t) || move.Piece.Red) - honorTiles*advice.Index(isValued(t)) - advice.Class(t)
		for useful := range accepts.All() {
			worth += int(left[useful])
		}
		if score := float64(worth) - 1e6*dangers[t].Chance; score > most {
			best.Move, most = move, score
		}
	}
	return best
}
