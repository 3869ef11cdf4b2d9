package main

import (
	"math"
	"math/bits"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// blankRates know nothing: nobody else wins, and every tile is as likely as any other.
func blankRates() *advice.Rates {
	var t tally
	return t.rates()
}

// smoothed fills a row with its ratios. A cell with little behind it leans toward the row as a whole, or an empty row toward otherwise.
func smoothed(row []float64, ratios []ratio, weight, otherwise float64) {
	var all ratio
	for _, r := range ratios {
		all.add(r.sum, r.of)
	}
	all.add(weight*otherwise, weight)
	for i, r := range ratios {
		r.add(weight*all.value(), weight)
		row[i] = r.value()
	}
}

func (t *tally) rates() *advice.Rates {
	const rounds, tiles, wins = 20, 5, 10 // the evidence that a cell must outweigh
	r := new(advice.Rates)
	for threat := range threats {
		for locked := range 2 {
			smoothed(r.OtherWins[threat][locked][:], t.otherWins[threat][locked][:], rounds, 0)
			smoothed(r.Declares[threat][locked][:], t.declares[threat][locked][:], rounds, 0)
			smoothed(r.DealIn[threat][locked][:], t.dealIn[threat][locked][:], 1, 0)
		}
		r.DealInLoss[threat] = t.dealInLoss[threat].value()
	}
	for stance := range stances {
		r.GivesUp[stance], r.DrawPoints[stance] = t.givesUp[stance].value(), t.drawPoints[drawStance(advice.Stance(stance))].value()
		care := t.care[stance]
		care.add(tiles, tiles)
		r.Care[stance] = care.value()
		smoothed(r.Loss[stance][:], t.loss[stance][:], wins, 0)
		for threatened := range 2 {
			for class := range classes {
				// Dama is rare, and nobody can see it: its waits come out as any such tile does.
				ease := t.ronEase[threatened][stance][class]
				if stance <= int(advice.Dama) {
					ease = t.discardEase[threatened][class]
				}
				ease.add(tiles, tiles)
				r.RonEase[threatened][stance][class] = ease.value()
			}
		}
	}
	for phase := range phases {
		smoothed(r.CallEase[phase][:], t.callEase[phase][:], tiles, 1)
	}
	for calls := range advice.Calls {
		for riichi := range 2 {
			smoothed(r.CanRon[riichi][calls][:], t.canRon[riichi][calls][:], 1, 0)
		}
	}
	r.Holds, r.Sheds = t.holds.rates(tiles), t.sheds.rates(tiles)
	smoothed(r.Ukeire[:], t.ukeire[:], 1, 1)
	smoothed(r.OtherWinLoss[:], t.otherWinLoss[:], wins, 0)
	r.WaitWeights, r.Readings = fitWaits(t.readyHands)
	return r
}

// A readyHand is the waits that a viewer thinks possible for an opponent, and which of them it has.
type readyHand struct {
	waits []advice.Wait
	held  []int
	tiles mahjong.TileSet // all that it waits on
	mine  mahjong.TileSet // the viewer's kinds
}

func newReadyHand(t *table.Table, v *table.View, seat table.Seat, left *mahjong.Counts) readyHand {
	shapes := map[mahjong.WaitShape]advice.Feature{
		mahjong.TwoSidedWait: advice.TwoSided, mahjong.ClosedWait: advice.Closed, mahjong.EdgeWait: advice.Edge,
		mahjong.DoublePairWait: advice.Pair, mahjong.SingleWait: advice.Single,
	}
	h, hand := readyHand{waits: advice.Waits(v, seat, left), tiles: t.Waits(seat), mine: v.Hand().Concealed.Set()}, t.Players[seat].Hand()
	readings := mahjong.NewEvaluator(t.Rules.Rules, hand.Melds...).Readings(&hand.Concealed)
	for i, w := range h.waits {
		for _, reading := range readings {
			if shape, known := shapes[reading.Shape]; known && shape == w.Shape && w.Tiles&^reading.Waits == 0 {
				h.held = append(h.held, i)
				break
			}
		}
	}
	return h
}

// fitWaits finds the weights under which each feature is expected as often as it was held (iterative scaling),
// and then the factor that makes the chances of the viewers' tiles add up to their hits.
func fitWaits(hands []readyHand) (weights [advice.Features]float64, readings float64) {
	const passes, step, prior = 120, 0.3, 2
	var held [advice.Features]float64
	credit := func(to *[advice.Features]float64, w advice.Wait, amount float64) {
		for rest := w.Features; rest != 0; rest &= rest - 1 {
			to[bits.TrailingZeros32(rest)] += amount
		}
	}
	for f := range weights {
		weights[f] = 1
	}
	for _, h := range hands {
		for _, i := range h.held {
			credit(&held, h.waits[i], 1)
		}
	}
	var hits ratio
	for range passes {
		var expected [advice.Features]float64
		hits = ratio{1, 1}
		for _, h := range hands {
			total := 0.0
			for _, w := range h.waits {
				total += w.Weight(&weights)
			}
			hits.sum += float64((h.tiles & h.mine).Len())
			for _, w := range h.waits {
				share := w.Weight(&weights) / total
				credit(&expected, w, share*float64(len(h.held)))
				hits.of += share * float64((w.Tiles & h.mine).Len())
			}
		}
		for f := range weights {
			weights[f] *= math.Pow((held[f]+prior)/(expected[f]+prior), step)
		}
	}
	return weights, hits.value()
}
