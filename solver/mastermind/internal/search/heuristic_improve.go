// Good plans without proof, by successive halving over greedy rollouts.
//
// The total of a greedy plan predicts a guess's true cost far better than the sizes
// of its cells do, and a better plan predicts it better still. So many guesses get
// a cheap plan, and ever fewer get a dearer one.
//
//	quickPlan      any legal plan, at once
//	improve        a plan for a set, with so much effort
//	  bestMoves    the guesses to compare
//	  greedyPlans  a plan for each
//	  refine       the survivors, by improving their cells

package search

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"sync"
)

// quickPlan returns a legal plan at once, with no tables and no regard for the cap.
func quickPlan(s *searcher, c *cell) *Plan {
	return s.build(c.position, s.bestSample(c.position), quickPlan)
}

// bestSample returns the best estimate among a few members.
func (s *searcher) bestSample(p position) uint32 {
	const samples = 12
	p.left = uncapped
	best := move{estimate: math.MaxInt32}
	for i := range min(samples, len(p.set)) {
		m, _, _ := s.evaluate(p, p.set[(i*len(p.set)*5/samples+i)%len(p.set)])
		if cmp.Or(m.estimate-best.estimate, m.bound-best.bound, int32(m.guess-best.guess)) < 0 {
			best = m
		}
	}
	return best.guess
}

// widening is how many times as many guesses each step of effort tries.
const widening = 3

// improve returns a plan at least as good as the one held, which may be nil.
//
// With no effort it plays the best estimate at every node. With more, the best
// guesses race: each gets such a plan, the best third have their cells improved
// with effort 1, the best third of those with effort 2, and so on. So each step
// of effort triples the guesses seen at every level. A halt ends it early, but
// still with a plan.
func (s *searcher) improve(p position, held *Plan, effort int) *Plan {
	if held != nil && (held.settled || effort == 0 || s.halted()) {
		return held
	}
	if s.halted() {
		return quickPlan(s, &cell{position: p})
	}
	known, began := s.recall(p), s.totalWork.Load()
	if known.plan != nil && known.effort > effort {
		return better(held, known.plan)
	}
	plan := s.race(p, held, effort)
	if s.tookLong(p, began) {
		s.note(p, facts{plan: plan, effort: effort + 1})
	}
	return plan
}

func (s *searcher) race(p position, held *Plan, effort int) *Plan {
	width := 1
	for range effort {
		width = min(width*widening, len(s.codes))
	}
	moves, lowerBound := s.bestMoves(&p, width)
	candidates := s.greedyPlans(p, moves, held, lowerBound)
	for stage := 1; stage <= effort && len(candidates) > 0 && int(candidates[0].total) > lowerBound; stage++ {
		width = (width + widening - 1) / widening
		if stage == effort && held != nil {
			// The held plan has been through the earlier stages before.
			candidates = rank(append(slices.DeleteFunc(candidates, func(plan *Plan) bool { return plan.Guess == held.Guess && plan.total >= held.total }), held))
		}
		candidates = survivors(candidates, width, len(p.set))
		s.each(len(candidates), len(p.set), func(s *searcher, i int) { candidates[i] = s.refine(p, candidates[i], stage) })
		rank(candidates)
	}
	best := held
	if len(candidates) > 0 {
		best = better(held, candidates[0])
	}
	if best == nil {
		return quickPlan(s, &cell{position: p})
	}
	if int(best.total) < lowerBound && !s.halted() {
		s.fail("a set of %d secrets has a tree with the total %d, under its bound %d", len(p.set), best.total, lowerBound)
	}
	if int(best.total) <= lowerBound {
		settled := *best
		settled.settled = true
		return &settled
	}
	return best
}

// greedyPlans gives each move a plan with no effort, unless its bound cannot beat the best so far.
func (s *searcher) greedyPlans(p position, moves []move, held *Plan, lowerBound int) []*Plan {
	candidates := make([]*Plan, len(moves))
	if len(p.set) > s.small {
		s.each(len(moves), len(p.set), func(s *searcher, i int) {
			if !s.halted() {
				candidates[i] = s.greedyPlan(p, moves[i].guess)
			}
		})
	} else {
		for i, m := range moves {
			if held == nil || max(int(m.bound), lowerBound) < int(held.total) {
				candidates[i] = s.greedyPlan(p, m.guess)
				held = better(held, candidates[i])
			}
		}
	}
	return rank(slices.DeleteFunc(candidates, func(plan *Plan) bool { return plan == nil }))
}

// greedyPlan is offered as soon as it can be: a search that is killed keeps only what it has reported.
func (s *searcher) greedyPlan(p position, guess uint32) *Plan {
	greedy := func(s *searcher, c *cell) *Plan { return s.improve(c.position, nil, 0) }
	if !p.isRoot {
		return s.build(p, guess, greedy)
	}
	if best := s.snapshot().Plan; best != nil && best.Guess == guess {
		return s.replan(p, best, greedy)
	}
	plan := s.build(p, guess, greedy)
	s.offer(plan)
	return plan
}

func rank(candidates []*Plan) []*Plan {
	sort.SliceStable(candidates, func(i, j int) bool { return candidates[i].total < candidates[j].total })
	return candidates
}

// survivors keeps the front of a ranking. Luck moves a total by about the
// square root of the number of secrets, so plans much farther behind are out.
func survivors(candidates []*Plan, most, secrets int) []*Plan {
	margin := int32(1.5 * math.Sqrt(float64(secrets)))
	candidates = candidates[:min(len(candidates), most)]
	for candidates[len(candidates)-1].total > candidates[0].total+margin {
		candidates = candidates[:len(candidates)-1]
	}
	return candidates
}

// refine improves the cells of a plan.
func (s *searcher) refine(p position, plan *Plan, effort int) *Plan {
	return s.replan(p, plan, func(s *searcher, c *cell) *Plan { return s.improve(c.position, plan.After(c.reply), effort) })
}

// replan gives each cell of a plan a new one. At the root, it offers each gain at once.
func (s *searcher) replan(p position, plan *Plan, next planner) *Plan {
	f := s.push()
	defer s.pop()
	cells := s.split(f, p, plan.Guess)
	plans := plan.forCells(cells)
	var mu sync.Mutex
	s.each(countLarger(cells, 2), len(p.set), func(s *searcher, i int) {
		fresh := next(s, &cells[i])
		mu.Lock()
		defer mu.Unlock()
		plans[i] = fresh
		if p.isRoot {
			s.offer(assemble(p, plan.Guess, cells, plans))
		}
	})
	return assemble(p, plan.Guess, cells, plans)
}

// bestMoves returns up to width of the most promising moves, and a lower bound on the cost.
func (s *searcher) bestMoves(p *position, width int) (moves []move, lowerBound int) {
	n := len(p.set)
	if p.isRoot && s.task.First != AnyGuess {
		return []move{newMove(0, 0, uint32(s.task.First))}, 0
	}
	if membersMaySettle(*p) {
		if known, member := s.byMembers(*p); known.exact {
			return []move{newMove(0, known.value, member)}, known.value
		}
	}
	if !s.scans(n) && len(s.codes) > manyGuesses {
		return s.bestBySample(*p, width), s.sizeBound(n, p.parts, p.left)
	}
	f := s.push()
	defer s.pop()
	v := &f.lookahead
	large := n > s.small && s.scans(n)
	if !large {
		s.lookAhead(v, p, infinite, s.small)
	}
	switch {
	case large:
		// No plan for so large a set meets the bound that a lookahead would give.
		v.lowerBound, moves = s.sizeBound(n, p.parts, p.left), s.bestByEstimate(v, *p, width)
	case v.form == listed:
		moves = append(moves, v.listed...)
	case p.parts == n:
		v.guesses = v.sheet.AppendWith(v.guesses[:0], n, 1)
		return []move{newMove(0, 2*n, v.guesses[0])}, 2 * n
	default:
		moves = s.bestByParts(v, *p, width)
	}
	sortMoves(moves)
	if within := slices.DeleteFunc(slices.Clone(moves), func(m move) bool { return m.bound == infinite }); len(within) > 0 {
		moves = within
	}
	return moves[:min(len(moves), width)], v.lowerBound
}

func (s *searcher) bestByParts(v *lookahead, p position, width int) (moves []move) {
	most := 8*width + 24
	for score := p.parts + 1; score >= max(p.parts-1, 2) && len(moves) < width; score-- {
		v.listMembers(p.set, score)
		if len(v.guesses) < width {
			v.guesses = v.sheet.AppendWith(v.guesses, score, 4*most)
		}
		if width > 1 {
			v.guesses = s.distinctIfMany(p, v.guesses)
		}
		for _, guess := range v.guesses[:min(len(v.guesses), most)] {
			if slices.ContainsFunc(moves, func(m move) bool { return m.guess == guess }) {
				continue
			}
			evaluated, _, _ := s.evaluate(p, guess)
			moves = append(moves, evaluated)
		}
	}
	return moves
}

func (s *searcher) bestByEstimate(v *lookahead, p position, width int) (moves []move) {
	s.nodes++
	s.startSheet(&v.sheet, p.set)
	v.sheet.Price(s.estimates.penalty)
	least := v.sheet.Least(infinite)
	for margin := len(p.set) / 32 * min(width-1, 1); ; margin = 2*margin + 1 {
		v.guesses = v.sheet.AppendUnder(v.guesses[:0], least+margin+1)
		if width > 1 {
			v.guesses = s.distinct(p.set, v.guesses)
		}
		if len(v.guesses) >= width || margin > len(p.set) {
			break
		}
	}
	sort.SliceStable(v.guesses, func(i, j int) bool { return v.sheet.Of(v.guesses[i]) < v.sheet.Of(v.guesses[j]) })
	if p.left == uncapped {
		v.guesses = v.guesses[:min(len(v.guesses), width)]
	}
	for _, guess := range v.guesses {
		m, _, _ := s.evaluate(p, guess)
		moves = append(moves, m)
	}
	return moves
}

// fittingPlan returns a plan within the cap for a cell that fits.
func fittingPlan(s *searcher, c *cell) *Plan {
	plan := s.improve(c.position, nil, 0)
	if plan.total >= infinite {
		if guess, found := s.fittingGuess(c.position); found && !s.halted() {
			return s.build(c.position, guess, fittingPlan)
		}
	}
	return plan
}
