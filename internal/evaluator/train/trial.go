package main

import (
	"math/rand/v2"
	"slices"

	"github.com/tilemind/tilemind/internal/evaluator"
	"github.com/tilemind/tilemind/internal/placement"
	"github.com/tilemind/tilemind/internal/redeal"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

const trialDeals = 80

// A trial is a decision of self-play, with some discards that were played out on the same deals.
type trial struct {
	View  table.View
	Moves []table.Event
	// Leads holds the thousands of points by which each move beat their mean, and Noise the variance of such a figure.
	Leads []float64
	Noise float64
}

// playTrial takes a race of hands that are not ready from a seeded hand. It has no moves if there was none.
func playTrial(w *evaluator.Weights, seed uint64) (tr trial, err error) {
	const mostDiscards, leastWin = 4, 0.1
	random, p := rand.New(rand.NewPCG(seed, 2)), playouts{}
	for seat := range p.players {
		p.players[seat] = evaluator.New(w, placement.Points)
	}
	t, wall, err := table.Deal(new(table.NewGame(table.Rules{})).Setup(), firstSeed/2+seed)
	if err != nil {
		return tr, err
	}
	var dealer *redeal.Dealer
	wanted, met := 1+int(seed%3/2), 0 // a third are two from ready, whose races take longest
	err = t.Play(wall, func(seat table.Seat, moves []table.Event) table.Event {
		view := t.View(seat)
		at := p.players[seat].Read(&view)
		choices, _ := at.Choices(moves) // the table's own moves cannot fail
		runners := at.Runners(choices)
		if len(runners) < 2 || runners[0].Outcome.Win() < leastWin {
			return bestOf(choices).Move
		}
		if shanten, _, _ := runners[0].Leaves(); shanten == wanted {
			if met++; random.IntN(met) == 0 {
				tr, dealer = trial{View: view}, redeal.New(t, seat, random)
				for _, c := range runners[:min(len(runners), mostDiscards)] {
					tr.Moves = append(tr.Moves, c.Move)
				}
			}
		}
		return bestOf(choices).Move
	})
	if dealer == nil || err != nil {
		return tr, err
	}
	return tr, tr.play(&p, dealer)
}

func (tr *trial) play(p *playouts, dealer *redeal.Dealer) (err error) {
	results := make([]float64, len(tr.Moves))
	tr.Leads = make([]float64, len(tr.Moves))
	for range trialDeals {
		state, wall := dealer.Deal()
		p.habits = map[situation]table.Event{}
		for i, move := range tr.Moves {
			if results[i], err = p.play(state, wall, move); err != nil {
				return err
			}
		}
		for i, lead := range leads(results) {
			tr.Leads[i] += lead / trialDeals
			tr.Noise += lead * lead / trialDeals / trialDeals / float64(len(results))
		}
	}
	return nil
}

// leads takes their mean from some values, in place.
func leads(values []float64) []float64 {
	var mean float64
	for _, v := range values {
		mean += v / float64(len(values))
	}
	for i := range values {
		values[i] -= mean
	}
	return values
}

// playouts play one deal after each of some discards. All that need not differ is kept the same, so that luck cancels.
type playouts struct {
	players [4]*evaluator.Evaluator
	habits  map[situation]table.Event // an opponent repeats a move, though the player's river differs a little
}

// A situation is what an opponent's move mainly depends on.
type situation struct {
	seat   table.Seat
	hand   mahjong.Counts
	offer  table.Offer
	turn   int
	feared [4]mahjong.TileSet // the safe tiles of those in riichi or with two calls
}

func situationOf(t *table.Table, seat table.Seat) situation {
	s := situation{seat: seat, hand: mahjong.Count(t.Players[seat].Concealed), offer: t.Offer, turn: len(t.Players[seat].River)}
	for i := range t.Players {
		if p := &t.Players[i]; p.Riichi || len(p.Melds) >= 2 {
			s.feared[i] = p.Safe()
		}
	}
	return s
}

// play returns the thousands of points that follow a discard. Dealing in counts by its chance. All else is played to the end:
// to stop at the network's estimate has less noise, but would count the network's own errors as the truth.
func (p *playouts) play(state table.State, wall table.Wall, first table.Event) (thousands float64, err error) {
	t, err := table.New(state)
	if err != nil {
		return 0, err
	}
	me := first.Seat
	var last evaluator.Choice
	err = t.Play(ownDraws(t, wall), func(seat table.Seat, moves []table.Event) table.Event {
		now := situationOf(t, seat)
		if i := slices.Index(moves, p.habits[now]); seat != me && (i >= 0 || len(moves) == 1) {
			return moves[max(i, 0)]
		}
		if seat == me && last.Move.Action == 0 {
			moves = []table.Event{first}
		}
		choices, _ := p.players[seat].Read(new(t.View(seat))).Choices(moves)
		best := bestOf(choices)
		if p.habits[now] = best.Move; seat == me && best.Move.Action == table.Discard {
			last = *best
			thousands += last.Rank - last.IfPasses()
		}
		return best.Move
	})
	if err != nil {
		return 0, err
	}
	s, err := t.Settle()
	if len(s.Wins) > 0 && s.Wins[0].From == me {
		return thousands + last.IfPasses(), err
	}
	return thousands + float64(t.Players[me].Score+s.Deltas[me]-t.Rules.StartingScore())/1000, err
}

// ownDraws returns a wall from which each seat draws the same tiles, whoever calls.
func ownDraws(t *table.Table, dealt table.Wall) table.Wall {
	wall := slices.Clone(dealt)
	var draws [4]int
	rest := wall
	t.Watch = func(e table.Event) {
		switch e.Action {
		case table.Draw:
			draws[e.Seat]++
			rest = rest[1:]
		case table.Discard:
			next := t.Next(e.Seat)
			wanted := dealt[min(len(draws)*draws[next]+int(next), len(dealt)-1)]
			if i := slices.Index(rest, wanted); i >= 0 && i < len(rest)-len(t.Indicators) {
				rest[0], rest[i] = rest[i], rest[0]
			}
		}
	}
	return wall
}
