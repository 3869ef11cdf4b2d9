package evaluator

import (
	"cmp"
	"slices"

	"github.com/tilemind/tilemind/internal/table"
)

// The search covers at most so many choices, within this share of [Position.Scale] from the best.
const searched, searchMargin = 5, 0.06

// Search refines the leading choices by a [lookAhead] of one draw, and then the nearest discards by a [race].
//
// Either only moves the choices apart: their mean stays the network's, which has seen real opponents.
func (p *Position) Search(choices []Choice) {
	leading := p.leading(choices, searched)
	lookAhead(leading)
	p.race(p.runners(leading), p.e.pace)
}

// leading returns up to n of the best choices that leave something to decide, if there are two.
func (p *Position) leading(choices []Choice, n int) (open []*Choice) {
	for i := range choices {
		if c := &choices[i]; !c.ends && !c.hand.riichi && c.at.wall > c.hand.before {
			open = append(open, c)
		}
	}
	slices.SortStableFunc(open, func(a, b *Choice) int { return cmp.Compare(b.Rank, a.Rank) })
	near := 0
	for near < min(len(open), n) && open[near].Rank >= open[0].Rank-searchMargin*p.Scale() {
		near++
	}
	return open[:near*count(near > 1)]
}

// runners returns the discards for a race: those that leave the least shanten, if that is two at most, no opponent is surely
// ready and the wall is long enough. A step back is not raced against them, since its worth lies in longer paths than a race counts.
func (p *Position) runners(choices []*Choice) []*Choice {
	nearest := 2
	for _, c := range choices {
		nearest = min(nearest, c.shanten())
	}
	calm := p.threat < 1 && p.wall >= 4*p.Rules.Players()
	return slices.DeleteFunc(slices.Clone(choices), func(c *Choice) bool {
		return !calm || c.Move.Action != table.Discard || c.shanten() != nearest
	})
}

// unwon returns the rank points to expect of a choice if it does not win.
func (c *Choice) unwon() float64 { return c.at.Rank(new(c.at.worth(new(c.Outcome.scaled(0)), false))) }

// said returns the prospect that the network gives a choice.
func (r *race) said(c *Choice) (p prospect) {
	for size, chance := range c.Outcome[:DealIn] {
		p = p.plus(prospect{1, r.gains[size]}, chance)
	}
	return p
}

// race blends what a race finds into the discards' outcomes. It counts for less as an opponent gets likelier to be
// ready, and as it strays from the network, for then it has mostly missed a plan that takes a longer path.
// It returns the race's chances to win as a multiple of the network's, which the blend leaves out.
func (p *Position) race(discards []*Choice, pace *Pace) (level float32) {
	if len(discards) < 2 {
		return 1
	}
	var otherwise float64
	for _, c := range discards {
		otherwise += c.unwon() / float64(len(discards))
	}
	r := p.newRace(otherwise, pace)
	found, said := make([]prospect, len(discards)), make([]prospect, len(discards))
	var allFound, allSaid prospect
	for i, c := range discards {
		found[i], said[i] = r.run(c), r.said(c)
		allFound, allSaid = allFound.plus(found[i], 1), allSaid.plus(said[i], 1)
	}
	if len(r.known) > maxHands || allFound.worth <= 0 || allFound.win <= 0 || allSaid.worth <= 0 {
		return 1
	}
	var strays float32
	for i, f := range found {
		found[i] = prospect{f.win * allSaid.win / allFound.win, f.worth * allSaid.worth / allFound.worth}
		gap := (found[i].worth - said[i].worth) / allSaid.worth / pace[leeway]
		strays += gap * gap * float32(len(found))
	}
	weight := min(pace[trust], 1) * (1 - p.threat) / sqrt(1+strays)
	for i, c := range discards {
		if blend := said[i].plus(said[i], -weight).plus(found[i], weight); said[i].win > 0 {
			c.Outcome.tilt(&r.gains, blend.worth/blend.win)
			c.Outcome = c.Outcome.scaled(min(blend.win, (1+said[i].win)/2))
			c.price()
		}
	}
	return allFound.win / allSaid.win
}

// scaled returns the outcome with another chance to win. The other endings share the rest as before.
func (o Outcome) scaled(win float32) Outcome {
	was := o.Win()
	more, rest, ready := win/max(was, 1e-9), (1-win)/max(1-was, 1e-9), o[Tenpai]-was
	for i := range o {
		o[i] *= [...]float32{rest, more}[count(i < DealIn || i >= Opened)]
	}
	o[Tenpai] = win + ready*rest
	return o
}

// tilt shifts the chances between small and large wins, so that the mean gain comes near a target.
func (o *Outcome) tilt(gains *[DealIn]float32, target float32) {
	win := o.Win()
	for range 3 {
		var mean, squares, sum float32
		for i, gain := range gains {
			mean, squares = mean+o[i]*gain/win, squares+o[i]*gain*gain/win
		}
		slope := (target - mean) / max(squares-mean*mean, mean*mean/100, 1e-9)
		for i, gain := range gains {
			o[i] *= max(0.3, min(1+slope*(gain-mean), 3))
			sum += o[i]
		}
		for i := range gains {
			o[i] *= win / sum
		}
	}
}
