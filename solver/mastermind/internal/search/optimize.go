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
		s.gather(false)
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

// Shallowest finds the least depth of any plan. It takes ever longer turns at a plan
// that is shallower than the one in hand, and at ruling out the least depth that is open.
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
	if !s.findLegalPlan() {
		return s.stop()
	}
	for limit := int64(second / 4); !s.halted(); {
		state := s.snapshot()
		if state.DepthBound == state.Plan.Depth() {
			break
		}
		fewer := state.Plan.Depth() - 1
		if !s.decideDepth(fewer, limit) && (fewer == state.DepthBound || !s.decideDepth(state.DepthBound, limit)) {
			limit *= 2
		}
	}
	return s.stop()
}

// decideDepth tries, with limited work, to find a plan within a depth or to rule one out.
func (s *searcher) decideDepth(depth int, limit int64) (decided bool) {
	var plan *Plan
	var found bool
	if !s.runFor(limit, func() { plan, found = s.planWithin(depth) }) {
		return false
	}
	s.update(func(state *State) {
		if found {
			state.Plan = plan
		} else {
			state.DepthBound = depth + 1
		}
	})
	return true
}
