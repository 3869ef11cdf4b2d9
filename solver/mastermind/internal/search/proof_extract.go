// Reading an optimal plan off the exact costs.
//
// At each node the plan takes the first guess, in an order that depends on the set
// alone, whose exact cost is the set's. So it is the same whatever the threads did
// and whatever the memo has kept.
//
//	optimalPlan > planCosting > guessCosting, then optimalPlan for each cell

package search

// optimalPlan returns an optimal plan for a cell that has one.
func optimalPlan(s *searcher, c *cell) *Plan {
	return s.planCosting(c.position, s.solve(c.position, infinite))
}

func (s *searcher) planCosting(p position, cost int) *Plan {
	guess, found := s.guessCosting(p, cost)
	if !found || s.halted() {
		return &Plan{total: infinite}
	}
	return s.build(p, guess, optimalPlan)
}

func (s *searcher) guessCosting(p position, cost int) (guess uint16, found bool) {
	if cost <= 2*len(p.set) && len(p.set) <= s.replies+1 {
		if known, member := s.byMembers(p); known.exact {
			return member, true
		}
	}
	f := s.push()
	defer s.pop()
	s.lookAhead(&f.lookahead, &p, infinite, unlimited)
	return s.firstMove(&f.lookahead, p, cost+1, func(s *searcher, guess uint16) bool { return s.try(p, guess, cost+1) == cost })
}

func (s *searcher) optimalRoot(cost int) *Plan {
	if s.task.First == AnyGuess {
		return s.planCosting(s.root, cost)
	}
	return s.build(s.root, uint16(s.task.First), optimalPlan)
}
