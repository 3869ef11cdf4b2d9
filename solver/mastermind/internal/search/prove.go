package search

import "sync/atomic"

// Sizes of sets at which a step starts to repay its cost, found by measuring.
const (
	leastRemembered = 12 // in the memo
	leastGlancedAt  = 7  // before the cell's turn to be solved
)

// solve returns the cost of a position if it is under the cutoff, and otherwise
// a lower bound that is at least the cutoff. After a halt its result means nothing.
func (s *searcher) solve(p position, cutoff int) int {
	c := cell{position: p, bound: bound{value: s.floor(len(p.set), p.parts, p.left), exact: len(p.set) <= 2}}
	if !c.exact && c.value < cutoff {
		s.recall(&c)
	}
	s.raise(&c, cutoff)
	return c.value
}

// recall tightens a cell's bound with what takes no survey.
func (s *searcher) recall(c *cell) {
	if fewEnough(c.position) {
		known, _ := s.byMembers(c.position)
		if c.bound = stronger(c.bound, known); c.exact {
			return
		}
	}
	if len(c.set) >= leastRemembered {
		c.bound = stronger(c.bound, s.memo.get(s.key(c.position, costs)))
	}
}

func stronger(a, b bound) bound {
	return bound{max(a.value, b.value), a.exact || b.exact, a.surveyed || b.surveyed}
}

func (s *searcher) remember(c *cell) {
	if len(c.set) >= leastRemembered && !s.halted() {
		s.memo.put(s.key(c.position, costs), c.bound)
	}
}

// glance tightens a recalled cell's bound by a survey.
func (s *searcher) glance(v *survey, c *cell, cutoff int) {
	n := len(c.set)
	if s.look(v, &c.position, cutoff, n); c.parts == n && v.form == counted {
		// No member tells all apart, as recall found, but another guess does.
		c.bound = bound{value: 2 * n, exact: true}
		return
	}
	c.value, c.surveyed = max(c.value, v.floor), v.floor < cutoff || n <= s.small
}

// raise searches until a recalled cell's bound is exact or reaches the cutoff.
func (s *searcher) raise(c *cell, cutoff int) {
	if c.exact || c.value >= cutoff {
		return
	}
	f := s.push()
	if s.glance(&f.survey, c, cutoff); !c.exact && c.value < cutoff {
		c.value = s.bestMove(&f.survey, c.position, c.value, cutoff)
		c.exact = c.value < cutoff
	}
	s.pop()
	s.remember(c)
}

// bestMove returns the least cost of a surveyed position's moves, or the cutoff
// if that is less. The cost is known to be at least floor.
func (s *searcher) bestMove(v *survey, p position, floor, cutoff int) int {
	if len(p.set) >= sharedSet && s.crew != nil {
		return s.bestMoveShared(v, p, floor, cutoff)
	}
	wanted := func() int {
		if cutoff <= floor {
			return 0
		}
		return cutoff
	}
	s.bands(v, p, wanted, func(moves []move) {
		for _, m := range moves {
			if m.bound() < wanted() && !s.halted() {
				cutoff = min(cutoff, s.try(p, m.guess(), cutoff))
			}
		}
	})
	return cutoff
}

func (s *searcher) bestMoveShared(v *survey, p position, floor, cutoff int) int {
	var best atomic.Int32
	best.Store(int32(cutoff))
	wanted := func() int {
		if cutoff := int(best.Load()); cutoff > floor {
			return cutoff
		}
		return 0
	}
	attempt := func(s *searcher, m move) {
		if cutoff := wanted(); m.bound() < cutoff && !s.halted() {
			if cost := s.try(p, m.guess(), cutoff); cost < cutoff {
				lower(&best, int32(cost))
			}
		}
	}
	s.bands(v, p, wanted, func(moves []move) {
		if len(moves) > 0 {
			// The first move mostly sets the cutoff for the rest, so it goes alone.
			attempt(s, moves[0])
			s.each(len(moves)-1, len(p.set), func(s *searcher, i int) { attempt(s, moves[i+1]) })
		}
	})
	return int(best.Load())
}

func lower(least *atomic.Int32, value int32) {
	for old := least.Load(); value < old && !least.CompareAndSwap(old, value); old = least.Load() {
	}
}

// try is solve for the plans that start with one guess. The cost is the size of
// the set plus the costs of the cells, so any lower bounds on the cells that add
// up to the cutoff refute the guess. It tries the cheapest bounds first.
func (s *searcher) try(p position, guess uint16, cutoff int) int {
	f := s.push()
	cells := s.split(f, p, guess)
	slack := cutoff - len(p.set)
	for i := range cells {
		slack -= cells[i].value
	}
	cells = cells[:countLarger(cells, 2)]
	slack = s.tighten(f, cells, slack)
	if slack > 0 && p.left != uncapped && !s.allFit(cells) {
		slack = cutoff - never
	}
	for open := true; open && slack > 0 && !s.halted(); {
		slack, open = s.press(cells, slack)
	}
	s.pop()
	return min(cutoff-slack, never)
}

// tighten recalls and surveys the cells until their bounds have used up the slack.
func (s *searcher) tighten(f *frame, cells []cell, slack int) int {
	for i := 0; i < len(cells) && slack > 0; i++ {
		c := &cells[i]
		slack += c.value
		s.recall(c)
		if !c.exact && !c.surveyed && len(c.set) >= leastGlancedAt && c.value < slack && len(c.set) <= s.small {
			s.glance(&f.survey, c, slack)
			s.remember(c)
		}
		slack -= c.value
	}
	for i := 0; i < len(cells) && slack > 0; i++ {
		if c := &cells[i]; !c.exact && !c.surveyed && len(c.set) > s.small {
			slack += c.value
			s.glance(&f.survey, c, slack)
			s.remember(c)
			slack -= c.value
		}
	}
	return slack
}

// press asks each unsolved cell, smallest first, to prove its share of the slack
// and half as much again. Proving a little more about every cell costs far less
// than solving one outright. The largest gets all that remains, so each call
// solves it or refutes the guess.
func (s *searcher) press(cells []cell, slack int) (remaining int, open bool) {
	unsolved := 0
	for i := range cells {
		if !cells[i].exact {
			unsolved += len(cells[i].set)
		}
	}
	for i := len(cells) - 1; i >= 0 && slack > 0; i-- {
		if c := &cells[i]; !c.exact {
			share := min(slack, int(int64(slack)*int64(len(c.set))*3/int64(2*unsolved))+1)
			unsolved -= len(c.set)
			slack += c.value
			s.raise(c, min(c.value+share, never))
			slack -= c.value
			open = open || !c.exact
		}
	}
	return slack, open
}
