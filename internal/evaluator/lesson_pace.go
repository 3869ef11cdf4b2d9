package evaluator

import "slices"

// This file serves the fit of a [Pace] only.

// FirstPace is where the fit of a pace starts.
var FirstPace = Pace{
	0.006, 0.012, 0.02, 0.005, outset: 1, threatened: 6, haste: 1.6,
	riichiRate: 0.45, damaRate: 1, openRate: 0.8, callRate: 0.8, classStep: 0.15, sujiRate: 1.3, doraRate: 0.8, luck: 0.5,
	trust: 0.5, leeway: 0.05,
}

// Runners returns the discards that a race would compare, in the order of the network.
func (p *Position) Runners(choices []Choice) []*Choice {
	return p.runners(p.leading(choices, searched))
}

// A PaceLesson tells the rank points that the search gives some discards at a pace, and the level of their race.
type PaceLesson func(*Pace) (ranks []float64, level float32)

// PaceLesson takes the discards of a race.
func (p *Position) PaceLesson(discards []Choice) PaceLesson {
	all := func(choices []Choice) (each []*Choice) {
		for i := range choices {
			each = append(each, &choices[i])
		}
		return each
	}
	lookAhead(all(discards))
	return func(pace *Pace) (ranks []float64, level float32) {
		raced := all(slices.Clone(discards))
		level = p.race(raced, pace)
		for _, c := range raced {
			ranks = append(ranks, c.Rank)
		}
		return ranks, level
	}
}

// IfPasses returns the rank points to expect if the tile is not won on.
func (c *Choice) IfPasses() float64 {
	_, dealsIn := c.IfDealsIn()
	return (c.Rank - float64(c.DealIn)*dealsIn) / float64(1-c.DealIn)
}
