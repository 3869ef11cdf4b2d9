// The one-ply lookahead: a lower bound for every guess at once.
//
// A guess costs at least the size of the set plus the sizeBound of each cell. The
// least of these sums bounds the set, and a guess whose sum reaches the cutoff
// needs no search. Package scan gives the sums for all guesses in one pass.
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
	prices     []uint16
	listed     []move
	guesses    []uint16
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
	// or the table cannot take the set.
	listed
)

// move is a guess with its bound, packed so that the more promising sorts first:
//
//	| estimate: 22 bits | bound: 26 bits | guess: 16 bits |
type move uint64

func newMove(estimate, bound int, guess uint16) move {
	return move(estimate)<<42 | move(min(bound, infinite))<<16 | move(guess)
}
func (m move) guess() uint16 { return uint16(m) }
func (m move) bound() int    { return int(m >> 16 & (1<<26 - 1)) }
func (m move) estimate() int { return int(m >> 42) }

// lookAhead bounds every guess in a position and tightens its count of parts. It may stop, with only
// that count set, once the lower bound reaches the cutoff or a guess has enough parts.
func (s *searcher) lookAhead(v *lookahead, p *position, cutoff, enough int) {
	n := len(p.set)
	s.nodes++
	if !s.scans(n) {
		s.list(v, p)
		return
	}
	v.form, p.parts = counted, s.countParts(&v.sheet, p.set, enough)
	if p.parts >= enough {
		return
	}
	v.lowerBound = 3*n - p.parts
	for _, member := range p.set {
		if v.sheet.Parts(member) == p.parts {
			v.lowerBound--
			break
		}
	}
	v.lowerBound = max(v.lowerBound, s.sizeBound(n, p.parts, p.left))
	if n <= s.small || v.lowerBound >= cutoff {
		return
	}
	v.form, v.prices = priced, s.price(&v.sheet, p.set, s.penalties[p.parts])
	least := 2*n + int(slices.Min(v.prices))
	for _, member := range p.set {
		least = min(least, 2*n-1+int(v.prices[member]))
	}
	v.lowerBound = max(v.lowerBound, least)
}

// scans reports whether the table can try every guess at once on a set of that size.
func (s *searcher) scans(size int) bool { return !s.consistent && s.table.Takes(size) }

func (s *searcher) countParts(sheet *scan.Sheet, set []uint16, enough int) int {
	s.spend(len(s.codes), len(set))
	return sheet.CountParts(s.table, set, enough)
}

func (s *searcher) price(sheet *scan.Sheet, set []uint16, penalty *scan.Penalty) []uint16 {
	s.spend(pricing*len(s.codes), len(set))
	return sheet.Price(s.table, set, penalty)
}

// list bounds one guess of each class of symmetry.
func (s *searcher) list(v *lookahead, p *position) {
	v.form, v.lowerBound, v.listed = listed, infinite, v.listed[:0]
	v.guesses = s.symmetry.distinct(p.set, append(v.guesses[:0], s.allowed(*p)...))
	most := 0
	for _, guess := range v.guesses {
		s.spend(scoring, len(p.set))
		if s.halted() {
			v.lowerBound = 0
			return
		}
		m, parts, _ := s.evaluate(*p, guess)
		most = max(most, parts)
		if parts > 1 {
			v.listed, v.lowerBound = append(v.listed, m), min(v.lowerBound, m.bound())
		}
	}
	p.parts = most
}

// allowed returns the codes that may be guessed.
func (s *searcher) allowed(p position) []uint16 {
	if s.consistent {
		return p.set
	}
	return s.everyCode
}

// evaluate bounds and estimates one guess by the sizes of its cells.
func (s *searcher) evaluate(p position, guess uint16) (m move, parts, largest int) {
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

// movesScoring lists the guesses whose parts and wins add up to the score, members first.
func (s *searcher) movesScoring(v *lookahead, p position, score int) []move {
	v.guesses = v.guesses[:0]
	for _, member := range p.set {
		if v.sheet.Parts(member) == score-1 {
			v.guesses = append(v.guesses, member)
		}
	}
	if members := len(v.guesses); score <= p.parts {
		v.guesses = v.sheet.AppendWithParts(v.guesses, score, score)
		v.guesses = v.guesses[:members+len(without(v.guesses[members:], p.set))]
	}
	v.moves = v.moves[:0]
	for _, guess := range s.symmetry.distinctIfMany(p.set, v.guesses) {
		v.moves = append(v.moves, newMove(0, max(3*len(p.set)-score, v.lowerBound), guess))
	}
	return v.moves
}

// without removes the set's members from ascending guesses, in place.
func without(guesses, set []uint16) []uint16 {
	kept := guesses[:0]
	for _, guess := range guesses {
		for len(set) > 0 && set[0] < guess {
			set = set[1:]
		}
		if len(set) == 0 || set[0] != guess {
			kept = append(kept, guess)
		}
	}
	return kept
}

// movesUnder lists the moves of a priced or listed lookahead whose bound is under the
// cutoff, in the order of their estimates and then of their codes.
func (s *searcher) movesUnder(v *lookahead, p position, cutoff int) []move {
	v.moves = v.moves[:0]
	if v.form == listed {
		for _, m := range v.listed {
			if m.bound() < cutoff {
				v.moves = append(v.moves, m)
			}
		}
	} else {
		s.pricedMoves(v, p, cutoff)
	}
	sortMoves(v.moves)
	return v.moves
}

// sortMoves leaves the bound out of the order, since it depends on the form of the lookahead.
func sortMoves(moves []move) {
	rotate := func(m move) move { return m&^(1<<42-1) | move(m.guess())<<26 | move(m.bound()) }
	for i, m := range moves {
		moves[i] = rotate(m)
	}
	slices.Sort(moves)
	for i, m := range moves {
		moves[i] = newMove(m.estimate(), int(m&(1<<26-1)), uint16(m>>26))
	}
}

func (s *searcher) pricedMoves(v *lookahead, p position, cutoff int) {
	n := len(p.set)
	for _, member := range p.set {
		s.wins[member] = 1
	}
	v.guesses = v.guesses[:0]
	for guess, price := range v.prices {
		if 2*n+int(price)-int(s.wins[guess]) < cutoff {
			v.guesses = append(v.guesses, uint16(guess))
		}
	}
	v.guesses = s.symmetry.distinctIfMany(p.set, s.withinCap(p, v.guesses))
	estimates := s.estimator(p, len(v.guesses))
	for _, guess := range v.guesses {
		if v.sheet.Parts(guess) > 1 {
			v.moves = append(v.moves, newMove(estimates(guess), 2*n+int(v.prices[guess])-int(s.wins[guess]), guess))
		}
	}
	for _, member := range p.set {
		s.wins[member] = 0
	}
}

// withinCap drops the guesses that leave a cell too large for the guesses left.
func (s *searcher) withinCap(p position, guesses []uint16) []uint16 {
	if p.left == uncapped || p.left < 2 {
		return guesses
	}
	overflow := s.price(&s.spare, p.set, scan.NewPenalty([]int{s.capacity(p.parts, p.left-1)}, len(p.set)))
	return slices.DeleteFunc(guesses, func(guess uint16) bool { return overflow[guess] > 0 })
}
