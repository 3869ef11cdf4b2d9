// Package selfplay seats the advice at all four places of a table. What happens
// there is the source of its rates, a check on its chances, and a supply of practice problems.
package selfplay

import (
	"cmp"
	"context"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A Decision is a choice that is about to be made.
type Decision struct {
	Table *table.Table
	Seat  table.Seat
	advice.Option
	Forced bool    // it is a win or the only move, and has no figures
	Margin float64 // over the next best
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
	var failed error
	err = t.Play(wall, func(seat table.Seat, choices []table.Event) table.Event {
		d, err := decide(t, seat, choices, rates)
		failed = cmp.Or(failed, err)
		watch(d)
		return d.Move
	})
	return t, cmp.Or(failed, err)
}

func decide(t *table.Table, seat table.Seat, choices []table.Event, rates *advice.Rates) (Decision, error) {
	d := Decision{Table: t, Seat: seat, Option: advice.Option{Move: choices[0]}, Forced: true}
	if action := choices[0].Action; action == table.Tsumo || action == table.Ron || len(choices) == 1 {
		return d, nil
	}
	a, err := advice.Advise(context.Background(), t.View(seat), advice.Options{Rates: rates, Quick: true})
	if err == nil {
		d.Option, d.Forced, d.Margin = a.Options[0], false, a.Options[0].Value-a.Options[1].Value
	}
	return d, err
}
