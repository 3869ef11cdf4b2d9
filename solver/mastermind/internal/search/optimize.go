package search

import "context"

// Optimize improves a plan and a lower bound until they meet, the cap proves
// impossible, or the context ends.
func Optimize(ctx context.Context, task Task) State {
	e := newEngine(ctx, task)
	done := e.open()
	if done && (task.Certificate == nil || e.halted()) {
		return e.newSearcher().stop()
	}
	s := e.start()
	if e.ledger.divided {
		s.gather()
	}
	if !done && s.findLegalPlan() {
		s.converge()
	}
	if task.Certificate != nil && !s.halted() {
		s.certify()
	}
	return s.stop()
}

// open publishes a first plan and bound, and reports whether nothing is left to do.
func (e *engine) open() (done bool) {
	s := e.newSearcher()
	guess, lowerBound := uint32(e.task.First), e.sizeBound(len(e.root.set), e.root.parts, e.root.left)
	if e.task.First == AnyGuess {
		guess = s.lowestAlike(s.bestSample(e.root))
	} else {
		m, _, _ := s.evaluate(e.root, guess)
		lowerBound = int(m.bound)
	}
	plan := s.build(e.root, guess, quickPlan)
	e.update(func(state *State) {
		state.Impossible = lowerBound >= infinite
		if !state.Impossible {
			state.LowerBound = lowerBound
		}
		if plan.total < infinite {
			state.Plan = plan
		}
	})
	if state := e.snapshot(); state.Impossible || state.Plan != nil && state.LowerBound == int(state.Plan.total) {
		return true
	}
	s.resume()
	return e.halted() || e.snapshot().Impossible
}

// findLegalPlan offers a plan within the cap, or proves that there is none.
func (s *searcher) findLegalPlan() bool {
	s.offer(s.improve(s.root, nil, 0))
	if s.snapshot().Plan != nil {
		return true
	}
	plan, found := s.planWithin(s.root.left)
	if found {
		s.offer(plan)
	} else if !s.halted() {
		s.update(func(state *State) { state.Impossible = true })
	}
	return found
}

// planWithin returns a plan for the task that takes at most so many guesses, if there is one.
func (s *searcher) planWithin(guesses int) (*Plan, bool) {
	p := s.root
	p.left, p.isRoot = guesses, false
	guess, found := uint32(s.task.First), false
	if s.task.First == AnyGuess {
		guess, found = s.fittingGuess(p)
	} else {
		found = s.guessFits(p, guess)
	}
	if !found || s.halted() {
		return nil, false
	}
	plan := s.build(p, guess, fittingPlan)
	return plan, plan.total < infinite
}

// Shallowest finds the least depth of any plan. It refutes one depth after another,
// from the shallowest, until it finds a plan or reaches the depth of the one in hand.
func Shallowest(ctx context.Context, task Task) State {
	e := newEngine(ctx, task)
	e.state.DepthBound = 1
	for e.sizeBound(len(e.root.set), e.root.parts, e.state.DepthBound) == infinite {
		e.state.DepthBound++
	}
	e.open()
	if e.halted() || e.state.Impossible {
		return e.snapshot()
	}
	s := e.start()
	for legal := s.findLegalPlan(); legal && !s.halted(); {
		state := s.snapshot()
		if state.DepthBound == state.Plan.Depth() {
			break
		}
		if plan, found := s.planWithin(state.DepthBound); found {
			s.update(func(state *State) { state.Plan = plan })
		} else if !s.halted() {
			s.update(func(state *State) { state.DepthBound++ })
		}
	}
	return s.stop()
}
