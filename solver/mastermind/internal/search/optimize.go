package search

import "context"

// Optimize improves a plan and a lower bound until they meet, the cap proves
// impossible, or the context ends.
func Optimize(ctx context.Context, task Task) State {
	e := newEngine(ctx, task)
	if e.open() {
		return e.snapshot()
	}
	s := e.start()
	if s.findLegalPlan() {
		s.converge()
	}
	return s.stop()
}

// open publishes a first plan and bound, and reports whether nothing is left to do.
func (e *engine) open() (done bool) {
	s := e.newSearcher()
	guess, lowerBound := uint16(e.task.First), e.sizeBound(len(e.root.set), e.root.parts, e.root.left)
	if e.task.First == AnyGuess {
		// Of colours that are all alike, a player expects the lowest: 12345, not 23648.
		s.symmetry.analyze(e.root.set)
		guess = e.number(s.symmetry.normal(e.packed[s.bestSample(e.root)]))
	} else {
		m, _, _ := s.evaluate(e.root, guess)
		lowerBound = m.bound()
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
	return lowerBound >= infinite || lowerBound == int(plan.total) || e.halted()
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
	guess, found := uint16(s.task.First), false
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
