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
//	      try             one guess, by boundCells
//	        tighten       its cells, by the cheap bounds
//	        raiseCells    its cells, by raise
//
// A tracker (checkpoint.go) spares a long search the guesses that an earlier one settled.

package search

// Sizes of sets at which a step starts to repay its cost, found by measuring.
const (
	leastStored  = 12 // in the memo
	leastScanned = 7  // before the cell's turn to be solved
)

// solve returns the cost of a position if it is under the cutoff, and otherwise
// a lower bound that is at least the cutoff. After a halt its result means nothing.
func (s *searcher) solve(p position, cutoff int) int {
	c := cell{position: p, bound: bound{value: s.sizeBound(len(p.set), p.parts, p.left), exact: len(p.set) <= 2}}
	if !c.settles(cutoff) {
		s.boundCheaply(&c)
	}
	s.raise(&c, cutoff)
	return c.value
}

// solveRoot is solve for the task, whose first guess may be fixed.
func (s *searcher) solveRoot(cutoff int) int {
	if s.task.First == AnyGuess {
		return s.solve(s.root, cutoff)
	}
	return s.try(s.root, uint32(s.task.First), cutoff)
}

// learn adds to what is known of a cell. Every bound passes through here, so that
// two that contradict each other end the search.
func (s *searcher) learn(c *cell, b bound) {
	if contradict(c.bound, b) && !s.halted() {
		s.fail("a set of %d secrets has both the cost %s and %s", len(c.set), c.bound, b)
	}
	c.bound = stronger(c.bound, b)
}

// boundCheaply tightens a cell's bound by its members and by the memo.
func (s *searcher) boundCheaply(c *cell) {
	if membersMaySettle(c.position) {
		known, _ := s.byMembers(c.position)
		s.learn(c, known)
	}
	if !c.exact && len(c.set) >= leastStored {
		s.learn(c, s.memo.get(s.costKey(c)))
	}
}

// store puts a cell's bound in the memo, where another thread may have put a better one.
func (s *searcher) store(c *cell) {
	if len(c.key) > 0 && !s.halted() {
		s.learn(c, s.memo.put(c.key, c.bound))
	}
}

// boundByLookahead tightens a cell's bound by a lookahead, after boundCheaply.
func (s *searcher) boundByLookahead(v *lookahead, c *cell, cutoff int) {
	n := len(c.set)
	s.lookAhead(v, &c.position, cutoff)
	if c.parts == n && v.form == counted {
		// No member tells all apart, as boundCheaply found, but another guess does.
		s.learn(c, bound{value: 2 * n, exact: true})
		return
	}
	s.learn(c, bound{value: v.lowerBound, scanned: v.lowerBound < cutoff})
}

// raise searches until a cell's bound is exact or reaches the cutoff, after boundCheaply.
func (s *searcher) raise(c *cell, cutoff int) {
	if c.settles(cutoff) {
		return
	}
	if s.relabelKey(c) {
		s.learn(c, s.memo.get(c.key))
	}
	t := s.track(c.position)
	s.learn(c, t.known.bound)
	if c.settles(cutoff) {
		return
	}
	f := s.push()
	s.boundByLookahead(&f.lookahead, c, cutoff)
	if !c.settles(cutoff) {
		cost := s.bestMove(&f.lookahead, t, c, cutoff)
		s.learn(c, bound{value: cost, exact: cost < cutoff})
	}
	s.pop()
	s.store(c)
	t.finish(s, c.bound)
}

// bestMove returns the least cost of a cell's moves, or the cutoff if that is less.
func (s *searcher) bestMove(v *lookahead, t *tracker, c *cell, cutoff int) int {
	if s.parallel(len(c.set), leastParallelSet) {
		return s.bestMoveParallel(v, t, c, cutoff)
	}
	wanted := func() int {
		if cutoff <= c.value {
			return 0 // a move has met the lower bound
		}
		return cutoff
	}
	s.moveBatches(v, c.position, wanted, func(moves []move) {
		for _, m := range moves {
			if int(m.bound) < wanted() && !s.halted() {
				cutoff = min(cutoff, t.try(s, c.position, m.guess, cutoff))
			}
		}
	})
	return cutoff
}

// try is solve for the plans that start with one guess.
func (s *searcher) try(p position, guess uint32, cutoff int) int {
	cells := s.split(s.push(), p, guess)
	cost := s.boundCells(p, cells, cutoff)
	s.pop()
	return cost
}

// boundCells raises the bounds of a guess's cells until all are exact, or they add up
// to the cutoff with the size of the set. It returns that sum. The slack is what
// the sum lacks, and the cheapest bounds are tried first.
func (s *searcher) boundCells(p position, cells []cell, cutoff int) int {
	slack := cutoff - len(p.set)
	for i := range cells {
		slack -= cells[i].value
	}
	cells = cells[:countLarger(cells, 2)]
	slack = s.tighten(cells, slack)
	if slack > 0 && p.left != uncapped && !s.allFit(cells) {
		return infinite
	}
	for open := true; open && slack > 0 && !s.halted(); {
		if s.parallel(len(p.set), leastParallelCells) {
			slack, open = s.raiseCellsParallel(cells, slack, len(p.set))
		} else {
			slack, open = s.raiseCells(cells, slack)
		}
	}
	return min(cutoff-slack, infinite)
}

// tighten tries the cheap bounds on the cells, and then a lookahead, until their bounds have used up the slack.
func (s *searcher) tighten(cells []cell, slack int) int {
	v := &s.push().lookahead
	for i := 0; i < len(cells) && slack > 0; i++ {
		c := &cells[i]
		slack += c.value
		s.boundCheaply(c)
		if !c.settles(slack) && !c.scanned && len(c.set) >= leastScanned && len(c.set) <= s.small {
			s.boundByLookahead(v, c, slack)
			s.store(c)
		}
		slack -= c.value
	}
	for i := 0; i < len(cells) && slack > 0; i++ {
		if c := &cells[i]; !c.exact && !c.scanned && len(c.set) > s.small {
			slack += c.value
			s.boundByLookahead(v, c, slack)
			s.store(c)
			slack -= c.value
		}
	}
	s.pop()
	return slack
}

// raiseCells asks each unsolved cell, smallest first, to prove its share of the slack
// and a quarter more. Proving a little more about every cell costs far less than
// solving one outright. The largest gets all that remains, so each call solves it
// or refutes the guess.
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
	share := min(r.slack, int(int64(r.slack)*int64(len(c.set))*5/int64(4*r.unsolved))+1)
	r.unsolved -= len(c.set)
	return min(c.value+share, infinite)
}
