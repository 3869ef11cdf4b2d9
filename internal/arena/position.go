//go:build unix

package arena

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/evaluator"
	"github.com/tilemind/tilemind/internal/placement"
	"github.com/tilemind/tilemind/internal/redeal"
	"github.com/tilemind/tilemind/internal/table"
)

// A position is one seat's decision, from which hands are played out by the quick advice.
type position struct {
	*redeal.Dealer
	seat     table.Seat
	advisers [4]*advice.Adviser
	places   *evaluator.Evaluator
}

func newPosition(truth *table.Table, seat table.Seat, random *rand.Rand) *position {
	p := &position{Dealer: redeal.New(truth, seat, random), seat: seat, places: evaluator.New(nil, placement.Default)}
	for i := range p.advisers {
		p.advisers[i] = advice.New(advice.Options{Quick: true})
	}
	return p
}

var errAlwaysDealsIn = errors.New("the move deals in however the tiles are redealt")

// compare plays two moves out on one new deal, and returns by how many rank points the first did better.
// A deal-in with the move itself counts by its chance, so a move that meets one is played again on another deal.
func (p *position) compare(first, second *advice.Option) (float64, error) {
	const tries = 30
	state, wall := p.Deal()
	var ranks [2]float64
	for i, o := range [...]*advice.Option{first, second} {
		rank, dealtIn, err := p.playOut(state, wall, o)
		for try := 0; dealtIn && err == nil; try++ {
			if try == tries {
				return 0, errAlwaysDealsIn
			}
			state, wall := p.Deal()
			rank, dealtIn, err = p.playOut(state, wall, o)
		}
		if err != nil {
			return 0, err
		}
		ranks[i] = o.DealIn*o.IfDealsIn + (1-o.DealIn)*rank
	}
	return ranks[0] - ranks[1], nil
}

// playOut returns the rank points that the seat expects after the hand, and whether the move itself dealt in.
func (p *position) playOut(state table.State, wall table.Wall, o *advice.Option) (rank float64, dealtIn bool, err error) {
	t, err := table.New(state)
	if err != nil {
		return 0, false, err
	}
	own := &t.Players[p.seat]
	melds, asked, onward := len(own.Melds), 0, false // onward is set once the seat has made a move of its own choosing
	var failed error
	err = t.Play(wall, func(seat table.Seat, choices []table.Event) table.Event {
		if seat == p.seat {
			asked++
			then := slices.IndexFunc(choices, func(e table.Event) bool { return e.Action == table.Discard && e.Piece == o.Then })
			switch called := o.Move.Action == table.Chi || o.Move.Action == table.Pon; {
			case asked == 1:
				return o.Move
			case asked == 2 && called && len(own.Melds) > melds && then >= 0:
				return choices[then]
			}
			onward = true
		}
		if len(choices) == 1 {
			return choices[0]
		}
		a, err := p.advisers[seat].Advise(t.View(seat))
		if err != nil {
			failed = err
			return table.Event{} // which is illegal, and so ends the play
		}
		return a.Options[0].Move
	})
	if err != nil {
		return 0, false, cmp.Or(failed, err)
	}
	settlement, err := t.Settle()
	next, over := t.Standing().After(t.Result(&settlement))
	var places [4]float64
	if over {
		places[next.Place(p.seat)] = 1
	} else {
		for place, chance := range p.places.Places(&next, p.seat) {
			places[place] = float64(chance)
		}
	}
	dealtIn = !onward && len(settlement.Wins) > 0 && settlement.Wins[0].From == p.seat
	return placement.Default.Value(t.Rules.Players(), places, 0), dealtIn, err
}
