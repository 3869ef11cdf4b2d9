package search

import "sync/atomic"

// fits reports whether any plan solves a position within its cap, whatever the
// total. After a halt its result means nothing.
func (s *searcher) fits(p position) bool {
	if len(p.set) <= p.left || p.left == uncapped {
		return true // guess the secrets one by one
	}
	if s.floor(len(p.set), p.parts, p.left) == never {
		return false
	}
	if fewEnough(p) {
		if known, _ := s.byMembers(p); known.exact {
			return true
		}
	}
	if known := s.memo.get(s.key(p, fitting)); known.exact {
		return known.value < never
	}
	_, found := s.fittingGuess(p)
	if !s.halted() {
		verdict := bound{value: never, exact: true}
		if found {
			verdict.value = 0
		}
		s.memo.put(s.key(p, fitting), verdict)
	}
	return found
}

// allFit tries the largest cell first, as the likeliest to fail.
func (s *searcher) allFit(cells []cell) bool {
	for i := range cells {
		if !s.fits(cells[i].position) {
			return false
		}
	}
	return true
}

func (s *searcher) guessFits(p position, guess uint16) bool {
	f := s.push()
	defer s.pop()
	return s.allFit(s.split(f, p, guess))
}

// fittingGuess returns the first guess, in the order of the moves, whose cells all fit.
func (s *searcher) fittingGuess(p position) (guess uint16, found bool) {
	f := s.push()
	defer s.pop()
	if s.look(&f.survey, &p, never, unlimited); f.floor >= never {
		return 0, false
	}
	return s.firstMove(&f.survey, p, never, func(s *searcher, guess uint16) bool { return s.guessFits(p, guess) })
}

// firstMove returns the first surveyed move under the cutoff that passes a test.
// Threads may test later moves meanwhile, but never change which one is first.
func (s *searcher) firstMove(v *survey, p position, cutoff int, passes func(*searcher, uint16) bool) (guess uint16, found bool) {
	s.bands(v, p, func() int { return cutoff }, func(moves []move) {
		var first atomic.Int32
		first.Store(int32(len(moves)))
		test := func(s *searcher, i int) {
			if int32(i) < first.Load() && !s.halted() && passes(s, moves[i].guess()) {
				lower(&first, int32(i))
			}
		}
		if test(s, 0); first.Load() > 0 {
			s.each(len(moves)-1, len(p.set), func(s *searcher, i int) { test(s, i+1) })
		}
		if at := int(first.Load()); at < len(moves) {
			guess, found, cutoff = moves[at].guess(), true, 0
		}
	})
	return guess, found
}

// fittingPlan returns a plan within the cap for a cell that fits.
func fittingPlan(s *searcher, c *cell) *Plan {
	if c.left != uncapped {
		if guess, found := s.fittingGuess(c.position); found && !s.halted() {
			return s.build(c.position, guess, fittingPlan)
		}
	}
	return s.improve(c.position, nil, 0)
}
