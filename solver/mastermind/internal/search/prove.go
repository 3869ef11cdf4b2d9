package search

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
		if len(p.set) >= sharedCells && s.crew != nil {
			slack, open = s.pressShared(cells, slack, len(p.set))
		} else {
			slack, open = s.press(cells, slack)
		}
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
	r := newReserve(cells, slack)
	for i := len(cells) - 1; i >= 0 && r.slack > 0; i-- {
		if c := &cells[i]; !c.exact {
			before := c.value
			s.raise(c, r.cutoffFor(c))
			r.slack -= c.value - before
			open = open || !c.exact
		}
	}
	return r.slack, open
}

// reserve is the slack that a guess has left, and the secrets that have yet to prove their share.
type reserve struct{ slack, unsolved int }

func newReserve(cells []cell, slack int) reserve {
	r := reserve{slack: slack}
	for i := range cells {
		if !cells[i].exact {
			r.unsolved += len(cells[i].set)
		}
	}
	return r
}

func (r *reserve) cutoffFor(c *cell) int {
	share := min(r.slack, int(int64(r.slack)*int64(len(c.set))*3/int64(2*r.unsolved))+1)
	r.unsolved -= len(c.set)
	return min(c.value+share, never)
}
