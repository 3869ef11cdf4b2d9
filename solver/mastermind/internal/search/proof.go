// The exact search: depth-first branch and bound.
//
// The cost of a set of secrets is the least total of guesses that finds each of
// them. Every secret takes the next guess, so
//
//	cost(S) = min over guesses g of |S| + the sum of cost(C) over g's cells C,
//
// where the cell that wins costs nothing. Any lower bounds on the cells that add
// up to a cutoff therefore refute a guess, and a set reaches the cutoff once every
// guess is refuted. Each function here takes a cutoff and keeps one contract: a
// result under the cutoff is the exact cost, and any other is a lower bound.
//
//	solve                 a set
//	  boundCheaply        by its members and the memo
//	  raise               until its bound is exact or reaches the cutoff
//	    boundByLookahead  by the sizes of every guess's cells
//	    bestMove          over the guesses that this leaves
//	      try             one guess
//	        tighten       its cells, by the cheap bounds
//	        raiseCells    its cells, by raise

package search

// solve returns the cost of a position if it is under the cutoff, and otherwise
// a lower bound that is at least the cutoff. After a halt its result means nothing.
func (s *searcher) solve(p position, cutoff int) int {
	c := cell{position: p, bound: bound{value: s.sizeBound(len(p.set), p.parts, p.left), exact: len(p.set) <= 2}}
	if !c.exact && c.value < cutoff {
		s.boundCheaply(&c)
	}
	s.raise(&c, cutoff)
	return c.value
}

// boundCheaply tightens a cell's bound by its members and by the memo.
func (s *searcher) boundCheaply(c *cell) {
	if membersMaySettle(c.position) {
		known, _ := s.byMembers(c.position)
		c.bound = stronger(c.bound, known)
		if c.exact {
			return
		}
	}
	if len(c.set) >= leastStored {
		c.bound = stronger(c.bound, s.memo.get(s.key(c.position, costs)))
	}
}

func stronger(a, b bound) bound {
	return bound{max(a.value, b.value), a.exact || b.exact, a.scanned || b.scanned}
}

func (s *searcher) store(c *cell) {
	if len(c.set) >= leastStored && !s.halted() {
		s.memo.put(s.key(c.position, costs), c.bound)
	}
}

// boundByLookahead tightens a cell's bound by a lookahead.
func (s *searcher) boundByLookahead(v *lookahead, c *cell, cutoff int) {
	n := len(c.set)
	s.lookAhead(v, &c.position, cutoff, n)
	if c.parts == n && v.form == counted {
		// No member tells all apart, as boundCheaply found, but another guess does.
		c.bound = bound{value: 2 * n, exact: true}
		return
	}
	c.value, c.scanned = max(c.value, v.lowerBound), v.lowerBound < cutoff || n <= s.small
}

// raise searches until a cell's bound is exact or reaches the cutoff.
func (s *searcher) raise(c *cell, cutoff int) {
	if c.exact || c.value >= cutoff {
		return
	}
	f := s.push()
	s.boundByLookahead(&f.lookahead, c, cutoff)
	if !c.exact && c.value < cutoff {
		c.value = s.bestMove(&f.lookahead, c.position, c.value, cutoff)
		c.exact = c.value < cutoff
	}
	s.pop()
	s.store(c)
}

// bestMove returns the least cost of a lookahead's moves, or the cutoff
// if that is less. The cost is known to be at least lowerBound.
func (s *searcher) bestMove(v *lookahead, p position, lowerBound, cutoff int) int {
	if s.parallel(len(p.set), leastParallelSet) {
		return s.bestMoveParallel(v, p, lowerBound, cutoff)
	}
	wanted := func() int {
		if cutoff <= lowerBound {
			return 0
		}
		return cutoff
	}
	s.moveBatches(v, p, wanted, func(moves []move) {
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
		slack = cutoff - infinite
	}
	for open := true; open && slack > 0 && !s.halted(); {
		if s.parallel(len(p.set), leastParallelCells) {
			slack, open = s.raiseCellsParallel(cells, slack, len(p.set))
		} else {
			slack, open = s.raiseCells(cells, slack)
		}
	}
	s.pop()
	return min(cutoff-slack, infinite)
}

// tighten tries the cheap bounds on the cells, and then a lookahead, until their bounds have used up the slack.
func (s *searcher) tighten(f *frame, cells []cell, slack int) int {
	for i := 0; i < len(cells) && slack > 0; i++ {
		c := &cells[i]
		slack += c.value
		s.boundCheaply(c)
		if !c.exact && !c.scanned && len(c.set) >= leastScanned && c.value < slack && len(c.set) <= s.small {
			s.boundByLookahead(&f.lookahead, c, slack)
			s.store(c)
		}
		slack -= c.value
	}
	for i := 0; i < len(cells) && slack > 0; i++ {
		if c := &cells[i]; !c.exact && !c.scanned && len(c.set) > s.small {
			slack += c.value
			s.boundByLookahead(&f.lookahead, c, slack)
			s.store(c)
			slack -= c.value
		}
	}
	return slack
}

// raiseCells asks each unsolved cell, smallest first, to prove its share of the slack
// and half as much again. Proving a little more about every cell costs far less
// than solving one outright. The largest gets all that remains, so each call
// solves it or refutes the guess.
func (s *searcher) raiseCells(cells []cell, slack int) (remaining int, open bool) {
	r := newSlackBudget(cells, slack)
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

// slackBudget is the slack that a guess has left, and the secrets that have yet to prove their share.
type slackBudget struct{ slack, unsolved int }

func newSlackBudget(cells []cell, slack int) slackBudget {
	r := slackBudget{slack: slack}
	for i := range cells {
		if !cells[i].exact {
			r.unsolved += len(cells[i].set)
		}
	}
	return r
}

func (r *slackBudget) cutoffFor(c *cell) int {
	share := min(r.slack, int(int64(r.slack)*int64(len(c.set))*3/int64(2*r.unsolved))+1)
	r.unsolved -= len(c.set)
	return min(c.value+share, infinite)
}

func (s *searcher) solveRoot(cutoff int) int {
	if s.task.First == AnyGuess {
		return s.solve(s.root, cutoff)
	}
	return s.try(s.root, uint16(s.task.First), cutoff)
}

// Sizes of sets at which a step starts to repay its cost, found by measuring.
const (
	leastStored  = 12 // in the memo
	leastScanned = 7  // before the cell's turn to be solved
)
