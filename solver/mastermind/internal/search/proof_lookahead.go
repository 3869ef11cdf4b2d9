// The one-ply lookahead: a lower bound for every guess at once.
//
// A guess costs at least the size of the set plus the sizeBound of each cell. The
// least of these sums bounds the set, and a guess whose sum reaches the cutoff
// needs no search. Package scan gives the sums for all guesses in one pass, and
// screens the guesses that are left by a second look at their cells.
//
//	lookAhead       scans the set
//	moveBatches     lists the guesses that are left, one of each class of symmetry
//	  movesScoring  for a small set, by their number of parts
//	  movesUnder    for a large one, by their estimate

package search

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mastermind/internal/scan"
)

// lookahead holds a lower bound for every guess in a position.
// It takes one of three forms, which give the same order of moves.
type lookahead struct {
	form       form
	lowerBound int // the least of the bounds
	sheet      scan.Sheet
	listed     []move
	guesses    []uint32
	moves      []move
}

type form int

const (
	// counted is for small sets. A cell of c secrets costs at least 2c-1, so a guess
	// with q parts, w of them a win, costs at least n + 2(n-w) - (q-w) = 3n-q-w.
	counted form = iota
	// priced bounds each cell by its size.
	priced
	// listed does the same one guess at a time, where only members may be guessed
	// or the set is too large to scan.
	listed
)

// move is a guess with a lower bound on its cost. The estimate orders the moves, and proves nothing.
type move struct {
	guess           uint32
	bound, estimate int32
}

func newMove(estimate, bound int, guess uint32) move {
	return move{guess, int32(min(bound, infinite)), int32(estimate)}
}

// lookAhead bounds every guess in a position, and tightens its count of parts. It may stop
// once the lower bound reaches the cutoff. Sets up to a size are only counted, and so are
// those with few secrets for their parts.
func (s *searcher) lookAhead(v *lookahead, p *position, cutoff, counting int) {
	n := len(p.set)
	s.nodes++
	if !s.scans(n) {
		s.list(v, p)
		return
	}
	s.startSheet(&v.sheet, p.set)
	v.form, p.parts = counted, v.sheet.MostParts(p.parts, 3*n-1-cutoff, s.penalties)
	v.lowerBound = 3*n - p.parts
	if v.lowerBound > cutoff || slices.ContainsFunc(p.set, func(member uint32) bool { return v.sheet.Has(member, p.parts) }) {
		v.lowerBound--
	}
	v.lowerBound = max(v.lowerBound, s.sizeBound(n, p.parts, p.left))
	if n <= counting || 5*n <= 9*p.parts || v.lowerBound >= cutoff {
		return
	}
	v.form = priced
	v.sheet.Price(s.penalties[p.parts])
	v.lowerBound = max(v.lowerBound, leastCost(n)+v.sheet.Least(cutoff-leastCost(n)))
}

// leastCost is the cost of n secrets if one is guessed and tells the others apart.
// A guess's price is what it costs at least beyond that.
func leastCost(n int) int { return 2*n - 1 }

// scans reports whether package scan can try every guess at once on a set of that size.
func (s *searcher) scans(size int) bool { return !s.consistent && s.table.Takes(size) }

func (s *searcher) startSheet(sheet *scan.Sheet, set []uint32) {
	sheet.Start(s.table, set, s.spareColors(set))
	s.spend(scoring, len(set))
}

// list bounds one guess of each class of symmetry.
func (s *searcher) list(v *lookahead, p *position) {
	v.form, v.lowerBound, v.listed = listed, infinite, v.listed[:0]
	v.guesses = s.distinct(p.set, append(v.guesses[:0], s.allowed(*p)...))
	most := 0
	for _, guess := range v.guesses {
		if s.halted() {
			v.lowerBound = 0
			return
		}
		m, parts, _ := s.evaluate(*p, guess)
		most = max(most, parts)
		if len(p.set) <= s.small && !s.consistent {
			// The order of a counted lookahead, so that a plan does not depend on the form.
			wins := min(s.sizes[s.win], 1)
			m.estimate = -2*(int32(parts)+wins) - wins
		}
		if parts > 1 {
			v.listed, v.lowerBound = append(v.listed, m), min(v.lowerBound, int(m.bound))
		}
	}
	p.parts = most
}

// allowed returns the codes that may be guessed.
func (s *searcher) allowed(p position) []uint32 {
	if s.consistent {
		return p.set
	}
	return s.everyGuess
}

// evaluate bounds and estimates one guess by the sizes of its cells.
func (s *searcher) evaluate(p position, guess uint32) (m move, parts, largest int) {
	s.spend(scoring, len(p.set)+50)
	sizes := s.histogram(&s.sizes, p.set, guess)
	bound, estimate := len(p.set), 0
	for reply, size := range sizes {
		if size == 0 {
			continue
		}
		parts, largest = parts+1, max(largest, int(size))
		if reply != int(s.win) {
			bound += s.sizeBound(int(size), p.parts, lessOne(p.left, int(size)))
			estimate += s.estimates.price(int(size))
		}
	}
	if sizes[s.win] == 0 {
		estimate += s.estimates.miss
	}
	return newMove(estimate, bound, guess), parts, largest
}

// moveBatches yields, most promising first, the moves of a lookahead whose bound is under
// the cutoff, which may fall meanwhile. Small sets get one value of the bound at
// a time, since the first is mostly the last.
func (s *searcher) moveBatches(v *lookahead, p position, cutoff func() int, yield func([]move)) {
	if v.form != counted {
		yield(s.movesUnder(v, p, cutoff()))
		return
	}
	n := len(p.set)
	for score := p.parts + 1; score >= 2 && 3*n-score < cutoff() && !s.halted(); score-- {
		yield(s.movesScoring(v, p, score))
	}
}

// listMembers starts the guesses anew, with the secrets whose parts and own win add up to the score.
func (v *lookahead) listMembers(set []uint32, score int) {
	v.guesses = v.guesses[:0]
	for _, member := range set {
		if v.sheet.Has(member, score-1) {
			v.guesses = append(v.guesses, member)
		}
	}
}

// movesScoring lists the guesses whose parts and wins add up to the score, members first.
func (s *searcher) movesScoring(v *lookahead, p position, score int) []move {
	v.listMembers(p.set, score)
	if score <= p.parts {
		v.guesses = v.sheet.AppendWith(v.guesses, score, len(s.codes))
	}
	v.guesses = s.distinctIfMany(p, v.guesses)
	v.moves = v.moves[:0]
	for _, guess := range v.guesses {
		_, wins := slices.BinarySearch(p.set, guess)
		m := newMove(0, max(3*len(p.set)-score, v.lowerBound), guess)
		switch {
		case !wins:
			m.estimate = 1
		case !v.sheet.Has(guess, score-1):
			continue // its win puts it in the batch before
		}
		v.moves = append(v.moves, m)
	}
	sortMoves(v.moves)
	return v.moves
}

// movesUnder lists the moves of a priced or listed lookahead whose bound is under the
// cutoff, after the screen, in the order of their estimates and then of their codes.
func (s *searcher) movesUnder(v *lookahead, p position, cutoff int) []move {
	v.moves = v.moves[:0]
	if v.form == listed {
		for _, m := range v.listed {
			if int(m.bound) < cutoff {
				v.moves = append(v.moves, m)
			}
		}
	} else {
		least := leastCost(len(p.set))
		v.guesses = s.distinctIfMany(p, v.sheet.AppendUnder(v.guesses[:0], cutoff-least))
		for _, guess := range v.guesses {
			bound := least + v.sheet.Of(guess)
			if len(p.set) <= scan.MaxScreened {
				bound += v.sheet.Screen(guess, cutoff-bound)
			}
			s.spend(scoring, 1)
			if s.halted() {
				break
			}
			if bound < cutoff {
				m, _, _ := s.evaluate(p, guess)
				m.bound = max(m.bound, int32(bound))
				if int(m.bound) < cutoff {
					v.moves = append(v.moves, m)
				}
			}
		}
	}
	sortMoves(v.moves)
	return v.moves
}

// sortMoves leaves the bound out of the order, since it depends on the form of the lookahead.
func sortMoves(moves []move) {
	slices.SortFunc(moves, func(a, b move) int {
		if a.estimate != b.estimate {
			return int(a.estimate - b.estimate)
		}
		return int(a.guess) - int(b.guess)
	})
}
