package search

import (
	"math"
	"slices"
	"sync"
)

// sketch returns a legal plan at once, with no tables and no regard for the cap.
func sketch(s *searcher, c *cell) *Plan { return s.build(c.position, s.hunch(c.position), sketch) }

// hunch returns the best estimate among a few members.
func (s *searcher) hunch(p position) uint16 {
	const samples = 12
	p.left = uncapped
	best := move(math.MaxUint64)
	for i := range min(samples, len(p.set)) {
		m, _, _ := s.weigh(p, p.set[(i*len(p.set)*5/samples+i)%len(p.set)])
		best = min(best, m)
	}
	return best.guess()
}

// widening is how many times as many guesses each step of effort tries.
const widening = 3

// improve returns a plan at least as good as the one held, which may be nil.
//
// With no effort it plays the best estimate at every node. With more, the leading
// guesses race: each gets such a plan, the best third have their cells improved
// with effort 1, the best third of those with effort 2, and so on. So each step
// of effort triples the guesses seen at every level. A halt ends it early, but
// still with a plan.
func (s *searcher) improve(p position, held *Plan, effort int) *Plan {
	if held != nil && (held.settled || effort == 0 || s.halted()) {
		return held
	}
	if s.halted() {
		return sketch(s, &cell{position: p})
	}
	width := 1
	for range effort {
		width = min(width*widening, len(s.codes))
	}
	moves, floor := s.leading(&p, width)
	field := s.enter(p, moves, held, floor)
	for stage := 1; stage <= effort && len(field) > 0 && int(field[0].total) > floor; stage++ {
		width = (width + widening - 1) / widening
		if stage == effort && held != nil {
			// The held plan has been through the earlier stages before.
			field = rank(append(slices.DeleteFunc(field, func(plan *Plan) bool { return plan.Guess == held.Guess && plan.total >= held.total }), held))
		}
		field = contenders(field, width, len(p.set))
		s.each(len(field), len(p.set), func(s *searcher, i int) { field[i] = s.refine(p, field[i], stage) })
		rank(field)
	}
	best := held
	if len(field) > 0 {
		best = better(held, field[0])
	}
	if best == nil {
		return sketch(s, &cell{position: p})
	}
	if int(best.total) <= floor {
		settled := *best
		settled.settled = true
		return &settled
	}
	return best
}

// enter gives each move a plan with no effort, unless its bound cannot beat the best so far.
func (s *searcher) enter(p position, moves []move, held *Plan, floor int) []*Plan {
	field := make([]*Plan, len(moves))
	greedy := func(s *searcher, c *cell) *Plan { return s.improve(c.position, nil, 0) }
	if len(p.set) > s.small {
		s.each(len(moves), len(p.set), func(s *searcher, i int) {
			if !s.halted() {
				field[i] = s.build(p, moves[i].guess(), greedy)
			}
		})
	} else {
		for i, m := range moves {
			if held == nil || max(m.bound(), floor) < int(held.total) {
				field[i] = s.build(p, m.guess(), greedy)
				held = better(held, field[i])
			}
		}
	}
	return rank(slices.DeleteFunc(field, func(plan *Plan) bool { return plan == nil }))
}

func rank(field []*Plan) []*Plan {
	slices.SortStableFunc(field, func(a, b *Plan) int { return int(a.total - b.total) })
	return field
}

// contenders keeps the front of a ranked field. Luck moves a total by about the
// square root of the number of secrets, so plans much farther behind are out.
func contenders(field []*Plan, most, secrets int) []*Plan {
	margin := int32(1.5 * math.Sqrt(float64(secrets)))
	field = field[:min(len(field), most)]
	for field[len(field)-1].total > field[0].total+margin {
		field = field[:len(field)-1]
	}
	return field
}

// refine improves the cells of a plan. At the root, it offers each gain at once.
func (s *searcher) refine(p position, plan *Plan, effort int) *Plan {
	f := s.push()
	defer s.pop()
	cells := s.split(f, p, plan.Guess)
	plans := plan.forCells(cells)
	var mu sync.Mutex
	s.each(countLarger(cells, 2), len(p.set), func(s *searcher, i int) {
		improved := s.improve(cells[i].position, plan.after(cells[i].reply), effort)
		mu.Lock()
		defer mu.Unlock()
		if plans[i] = improved; p.isRoot {
			s.offer(assemble(p, plan.Guess, cells, plans))
		}
	})
	return assemble(p, plan.Guess, cells, plans)
}

// leading returns up to width of the most promising moves, and a floor under the cost.
func (s *searcher) leading(p *position, width int) (moves []move, floor int) {
	n := len(p.set)
	if p.isRoot && s.task.First != AnyGuess {
		return []move{newMove(0, 0, uint16(s.task.First))}, 0
	}
	enough := unlimited
	if fewEnough(*p) {
		if known, member := s.byMembers(*p); known.exact {
			return []move{newMove(0, known.value, member)}, known.value
		}
		enough = n
	}
	f := s.push()
	defer s.pop()
	v := &f.survey
	if n > s.small && s.scans(n) {
		// No plan for so large a set meets the floor that a survey would give.
		v.floor, moves = s.floor(n, p.parts, p.left), s.leadingByEstimate(v, *p, width)
	} else if s.look(v, p, 0, enough); v.form == listed {
		moves = append(moves, v.listed...)
	} else if p.parts == n {
		v.guesses = v.sheet.AppendWithParts(v.guesses[:0], n, n)
		return []move{newMove(0, 2*n, v.guesses[0])}, 2 * n
	} else {
		moves = s.leadingByParts(v, *p, width)
	}
	sortMoves(moves)
	if within := slices.DeleteFunc(slices.Clone(moves), func(m move) bool { return m.bound() == never }); len(within) > 0 {
		moves = within
	}
	return moves[:min(len(moves), width)], v.floor
}

func (s *searcher) leadingByParts(v *survey, p position, width int) (moves []move) {
	most := 8*width + 24
	for score := p.parts + 1; score >= max(p.parts-1, 2) && len(moves) < width; score-- {
		band := s.movesScoring(v, p, score)
		for _, m := range band[:min(len(band), most)] {
			weighed, _, _ := s.weigh(p, m.guess())
			moves = append(moves, weighed)
		}
	}
	return moves
}

func (s *searcher) leadingByEstimate(v *survey, p position, width int) (moves []move) {
	s.nodes++
	prices := s.price(&v.sheet, p.set, s.estimates.knots)
	for _, member := range p.set {
		prices[member] -= uint16(s.estimates.miss)
	}
	least := int(slices.Min(prices))
	for margin := len(p.set) / 32 * min(width-1, 1); ; margin = 2*margin + 1 {
		v.guesses = v.guesses[:0]
		for guess, price := range prices {
			if int(price) <= least+margin {
				v.guesses = append(v.guesses, uint16(guess))
			}
		}
		if v.guesses = s.symmetry.distinct(p.set, v.guesses); len(v.guesses) >= width || margin > len(p.set) {
			break
		}
	}
	for _, guess := range v.guesses {
		if m, parts, _ := s.weigh(p, guess); parts > 1 {
			moves = append(moves, m)
		}
	}
	return moves
}
