package search

import (
	"context"
	"fmt"
	"time"
)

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
	plan, floor := sketch(s, &cell{position: e.root}), e.floor(len(e.root.set), e.root.parts, e.root.left)
	if first := e.task.First; first != AnyGuess {
		m, _, _ := s.weigh(e.root, uint16(first))
		plan, floor = s.build(e.root, uint16(first), sketch), m.bound()
	}
	e.update(func(state *State) {
		if state.Impossible = floor >= never; !state.Impossible {
			state.LowerBound = floor
		}
		if plan.total < never {
			state.Plan = plan
		}
	})
	return floor >= never || floor == int(plan.total) || e.halted()
}

// findLegalPlan offers a plan within the cap, or proves that there is none.
func (s *searcher) findLegalPlan() bool {
	if s.offer(s.improve(s.root, nil, 0)); s.snapshot().Plan != nil {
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
	return plan, plan.total < never
}

// provable is about the most secrets for which a proof ends within the hour.
// Up to there the proof gets most of the time, and beyond it the plan does.
const provable = 8000

// converge takes turns at improving the plan and at raising the bound.
func (s *searcher) converge() {
	var improving, proving time.Duration
	improvingShare := 0.03
	if len(s.root.set) > provable {
		improvingShare = 8
	}
	effort, climb := 0, climb{fraction: 0.5}
	for !s.halted() {
		began := time.Now()
		if effort < tune("effort", 1) || improving.Seconds() < improvingShare*proving.Seconds() {
			effort++
			s.offer(s.improve(s.root, s.snapshot().Plan, effort))
			improving += time.Since(began)
		} else {
			limit := max(proving/2, time.Duration(min(improving.Seconds()/improvingShare, 5)*float64(time.Second)))
			if len(s.root.set) <= provable {
				limit = max(limit, 5*time.Second)
			}
			if s.raiseBound(&climb, limit) {
				return
			}
			proving += time.Since(began)
		}
		if st := s.snapshot(); tLog > 0 {
			fmt.Println(effort, st.LowerBound, st.Plan.total, st.Nodes, improving, proving)
		}
	}
}

// climb chooses the bounds to prove. Each step costs several times the last, so a
// few steps on the way add little to the whole proof.
type climb struct {
	fraction float64 // of the gap, to close in the next step
}

// raiseBound tries to prove a higher bound, and reports whether that ended the search.
func (s *searcher) raiseBound(c *climb, limit time.Duration) (done bool) {
	state := s.snapshot()
	total := int(state.Plan.total)
	target := state.LowerBound + 1 + int(c.fraction*float64(total-state.LowerBound))
	if (total-state.LowerBound)*tune("gap", 25) < total && c.fraction >= 0.5 {
		target = total + 1
	}
	var cost int
	if !s.runFor(limit, func() { cost = s.solveRoot(target) }) {
		if target <= total {
			c.fraction /= 2
		}
		return false
	}
	if cost >= target && cost < total {
		s.update(func(state *State) { state.LowerBound = cost })
		return false
	}
	// The bound is held back until the plan to go with it is ready: only that plan
	// is the same in every run, so no other may be called proven.
	s.update(func(state *State) { state.LowerBound = max(state.LowerBound, cost-1) })
	if tLog > 0 {
		fmt.Println("solved", s.snapshot().Nodes)
	}
	if plan := s.optimalRoot(cost); !s.halted() {
		s.update(func(state *State) { state.Plan, state.LowerBound = plan, cost })
	}
	return true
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

// Shallowest finds the least depth of any plan. It refutes one depth after another,
// from the shallowest, until it finds a plan or reaches the depth of the one in hand.
func Shallowest(ctx context.Context, task Task) State {
	e := newEngine(ctx, task)
	e.state.DepthBound = 1
	for e.floor(len(e.root.set), e.root.parts, e.state.DepthBound) == never {
		e.state.DepthBound++
	}
	if e.open(); e.halted() || e.state.Impossible {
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
