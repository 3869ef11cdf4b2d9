// Whether a cap on the number of guesses can be met.
//
// A set fits in k guesses if some guess leaves only cells that fit in k-1. This
// stops at the first such guess, so it is far cheaper than the cost, and the exact
// search asks it first.
//
//	fits > fittingGuess > guessFits > allFit > fits

package search

// fits reports whether any plan solves a position within its cap, whatever the
// total. After a halt its result means nothing.
func (s *searcher) fits(p position) bool {
	if len(p.set) <= p.left || p.left == uncapped {
		return true // guess the secrets one by one
	}
	if s.sizeBound(len(p.set), p.parts, p.left) == infinite {
		return false
	}
	if membersMaySettle(p) {
		if known, _ := s.byMembers(p); known.exact {
			return true
		}
	}
	if known := s.memo.get(s.key(p, fitting)); known.exact {
		return known.value < infinite
	}
	_, found := s.fittingGuess(p)
	if !s.halted() {
		verdict := bound{value: infinite, exact: true}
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
			cells[i].value = infinite
			return false
		}
	}
	return true
}

func (s *searcher) guessFits(p position, guess uint32) bool {
	f := s.push()
	defer s.pop()
	return s.allFit(s.split(f, p, guess))
}

// fittingGuess returns the first guess, in the order of the moves, whose cells all fit.
func (s *searcher) fittingGuess(p position) (guess uint32, found bool) {
	f := s.push()
	defer s.pop()
	t := s.track(p)
	s.lookAhead(&f.lookahead, &p, infinite)
	if f.lowerBound >= infinite || t.known.value >= infinite {
		return 0, false
	}
	guess, found = s.firstMove(&f.lookahead, p, infinite, func(s *searcher, guess uint32) bool {
		fits := t.known.guesses[guess].value < infinite && s.guessFits(p, guess)
		if !fits {
			t.record(s, guess, bound{value: infinite})
		}
		return fits
	})
	if !found {
		t.finish(s, bound{value: infinite})
	}
	return guess, found
}
