// The anytime loop: turns at a better plan and at a higher bound, until they meet.
//
// Nothing here can make a result wrong. It only chooses the cutoffs, and how much
// work each turn gets.
//
//	converge
//	  improve           a better plan
//	  proveNextBound    the exact search, under a cutoff between bound and plan
//	    solveCellsOf    if that ran out of time
//	    conclude        if it found the optimum

package search

const (
	// provable is about the most secrets for which a proof ends within the hour.
	// Up to there the proof gets most of the work, and beyond it the plan does.
	provable = 8000
	// longProof is the work after which a proof looks far away.
	longProof = 8 * second
)

// converge takes turns at improving the plan and at raising the bound, until they
// meet or the search halts. A turn at either costs several times the one before,
// so all the earlier turns add little to the last.
func (s *searcher) converge() {
	var improving, proving int64
	due := func() bool { return 24*improving <= proving || proving > longProof && 6*improving <= proving }
	limit := func() int64 { return max(proving/2, second) }
	if len(s.root.set) > provable {
		due = func() bool { return improving <= 12*proving }
		limit = func() int64 { return max(improving/12-proving, second/4) }
	}
	c := boundSchedule{stride: fullStride}
	for effort := 0; !c.done && !s.halted(); {
		if due() {
			effort++
			work := s.measure(func() { s.offer(s.improve(s.root, s.snapshot().Plan, effort)) })
			// Where little is left to try, cheap turns must not keep the proof waiting.
			improving += max(work, improving, 1)
		} else {
			proving += 1 + s.measure(func() { s.proveNextBound(&c, limit()) })
		}
	}
}

// boundSchedule chooses the bounds to prove.
type boundSchedule struct {
	stride float64 // the part of the gap between bound and plan to close next
	spent  int64   // on that, in earlier turns; the memo has kept most of it
	done   bool
}

// fullStride is the longest stride, until the gap is narrow enough to go for the proof.
const fullStride = 0.5

// proveNextBound tries, with limited work, to prove a higher bound.
func (s *searcher) proveNextBound(c *boundSchedule, limit int64) {
	state := s.snapshot()
	total := int(state.Plan.total)
	gap := total - state.LowerBound
	target := state.LowerBound + 1 + int(c.stride*float64(gap))
	if c.stride == fullStride && 25*gap < total {
		target = total + 1
	}
	var cost int
	var finished bool
	c.spent += s.measure(func() { finished = s.runFor(limit, func() { cost = s.solveRoot(target) }) })
	switch {
	case !finished:
		if len(s.root.set) <= provable {
			s.runFor(limit/2, func() { s.solveCellsOf(state.Plan) })
		}
		if c.spent > longProof || len(s.root.set) > provable {
			*c = boundSchedule{stride: c.stride / 2}
		}
	case cost < target || cost >= total:
		s.conclude(cost)
		c.done = true
	default:
		s.update(func(state *State) { state.LowerBound = cost })
		if c.spent < limit/4 {
			c.stride = min(2*c.stride, fullStride)
		}
		c.spent = 0
	}
}

// solveCellsOf gives the cells of the root's plan their optimal plans, smallest first,
// and offers each gain. If the first guess is the best, the proof needs this work anyway.
func (s *searcher) solveCellsOf(plan *Plan) {
	f := s.push()
	defer s.pop()
	cells := s.split(f, s.root, plan.Guess)
	plans := plan.forCells(cells)
	for i := countLarger(cells, 2) - 1; i >= 0; i-- {
		if plans[i].settled {
			continue
		}
		optimal := optimalPlan(s, &cells[i])
		if s.halted() {
			return
		}
		optimal.settled, plans[i] = true, optimal
		s.offer(assemble(s.root, plan.Guess, cells, plans))
	}
}

// conclude publishes the optimum. The bound is held back until the plan to go with
// it is ready: only that plan is the same in every run.
func (s *searcher) conclude(cost int) {
	s.update(func(state *State) { state.LowerBound = max(state.LowerBound, cost-1) })
	if plan := s.optimalRoot(cost); !s.halted() {
		s.update(func(state *State) { state.Plan, state.LowerBound = plan, cost })
	}
}
