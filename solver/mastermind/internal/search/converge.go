package search

const (
	// Below instant, in secrets times codes, the proof is quicker than a better plan.
	instant = 1 << 21
	// provable is about the most secrets for which a proof ends within the hour.
	// Up to there the proof gets most of the work, and beyond it the plan does.
	provable = 8000
)

// converge takes turns at improving the plan and at raising the bound, until they
// meet or the search halts. A turn at either costs several times the one before,
// so all the earlier turns add little to the last.
func (s *searcher) converge() {
	secrets := int64(len(s.root.set))
	var improving, proving int64
	due := func() bool { return 24*improving <= proving }
	slice := func() int64 { return max(proving/2, 8*second) }
	if secrets > provable {
		due = func() bool { return improving <= 12*proving }
		slice = func() int64 { return max(improving/12-proving, second/4) }
	} else if secrets*int64(len(s.codes)) < instant {
		improving = second / 256
	}
	for effort, stride, done := 0, fullStride, false; !done && !s.halted(); {
		if due() {
			effort++
			improving += 1 + s.measure(func() { s.offer(s.improve(s.root, s.snapshot().Plan, effort)) })
		} else {
			proving += 1 + s.measure(func() { stride, done = s.raiseBound(stride, slice()) })
		}
	}
}

// fullStride is the most of the gap between bound and plan that a turn tries to
// close, until the gap is narrow enough to go for the proof.
const fullStride = 0.5

// raiseBound tries, with limited work, to close a part of the gap. It returns the
// part to try next, and whether the search is over.
func (s *searcher) raiseBound(stride float64, limit int64) (next float64, done bool) {
	state := s.snapshot()
	total := int(state.Plan.total)
	gap := total - state.LowerBound
	target := state.LowerBound + 1 + int(stride*float64(gap))
	if stride == fullStride && 25*gap < total {
		target = total + 1
	}
	var cost int
	var finished bool
	work := s.measure(func() { finished = s.runFor(limit, func() { cost = s.solveRoot(target) }) })
	switch {
	case !finished:
		return stride / 2, false
	case cost < target || cost >= total:
		s.conclude(cost)
		return stride, true
	}
	s.update(func(state *State) { state.LowerBound = cost })
	if work < limit/4 {
		stride = min(2*stride, fullStride)
	}
	return stride, false
}

// conclude publishes the optimum. The bound is held back until the plan to go with
// it is ready: only that plan is the same in every run.
func (s *searcher) conclude(cost int) {
	s.update(func(state *State) { state.LowerBound = max(state.LowerBound, cost-1) })
	if plan := s.optimalRoot(cost); !s.halted() {
		s.update(func(state *State) { state.Plan, state.LowerBound = plan, cost })
	}
}

func (s *searcher) solveRoot(cutoff int) int {
	if s.task.First == AnyGuess {
		return s.solve(s.root, cutoff)
	}
	return s.try(s.root, uint16(s.task.First), cutoff)
}

func (s *searcher) optimalRoot(cost int) *Plan {
	if s.task.First == AnyGuess {
		return s.planCosting(s.root, cost)
	}
	return s.build(s.root, uint16(s.task.First), optimalPlan)
}
