package search

import (
	"math/bits"
	"slices"
)

// Plan is a strategy for a set of secrets. It is never changed once built. A nil
// Plan stands for the obvious one for one or two secrets: guess them in order.
type Plan struct {
	Guess   uint32
	settled bool // no plan for the set has a smaller total
	depth   uint8
	total   int32   // infinite, if the plan breaks the cap
	replies uint64  // a bit for each reply that has a plan in next
	next    []*Plan // in the order of the replies
}

// Depth returns the most guesses that any secret takes.
func (p *Plan) Depth() int { return int(p.depth) }

// After returns the plan that follows a [scan.ReplyNumber].
func (p *Plan) After(reply uint8) *Plan {
	if p == nil || p.replies>>reply&1 == 0 {
		return nil
	}
	return p.next[p.slot(reply)]
}

// forCells returns the plans that follow, in the order of the guess's cells.
func (p *Plan) forCells(cells []cell) []*Plan {
	plans := make([]*Plan, len(cells))
	for i, c := range cells {
		plans[i] = p.After(c.reply)
	}
	return plans
}

func (p *Plan) slot(reply uint8) int { return bits.OnesCount64(p.replies & (1<<reply - 1)) }

// assemble joins the plans of a guess's cells, which are nil for cells of one or two.
func assemble(p position, guess uint32, cells []cell, plans []*Plan) *Plan {
	plan := &Plan{Guess: guess}
	total, depth := len(p.set), 0
	for i, c := range cells {
		if plans[i] == nil {
			total, depth = total+2*len(c.set)-1, max(depth, len(c.set))
			continue
		}
		total, depth = min(total+int(plans[i].total), infinite), max(depth, plans[i].Depth())
		plan.replies |= 1 << c.reply
	}
	if depth >= p.left {
		total = infinite
	}
	plan.total, plan.depth = int32(total), uint8(depth+1)
	plan.next = make([]*Plan, bits.OnesCount64(plan.replies))
	for i, c := range cells {
		if plans[i] != nil {
			plan.next[plan.slot(c.reply)] = plans[i]
		}
	}
	return plan
}

// planner makes the plan for a cell of three or more secrets.
type planner func(s *searcher, c *cell) *Plan

// build makes a plan that starts with a guess.
func (s *searcher) build(p position, guess uint32, next planner) *Plan {
	f := s.push()
	defer s.pop()
	cells := s.split(f, p, guess)
	plans := make([]*Plan, len(cells))
	s.each(countLarger(cells, 2), len(p.set), func(s *searcher, i int) { plans[i] = next(s, &cells[i]) })
	return assemble(p, guess, cells, plans)
}

// better returns the plan with the smaller total, the first on a tie. Either may be nil.
func better(a, b *Plan) *Plan {
	if a == nil || b != nil && b.total < a.total {
		return b
	}
	return a
}

// Add gives a plan for [Task.Start] the branch for a reply.
func (p *Plan) Add(reply uint8, next *Plan) {
	p.next = slices.Insert(p.next, p.slot(reply), next)
	p.replies |= 1 << reply
}

// rebuild plays the guesses of a plan from outside, and works out its figures afresh.
func (s *searcher) rebuild(p position, outline *Plan) *Plan {
	return s.build(p, outline.Guess, func(s *searcher, c *cell) *Plan {
		if next := outline.After(c.reply); next != nil {
			return s.rebuild(c.position, next)
		}
		return quickPlan(s, c)
	})
}
