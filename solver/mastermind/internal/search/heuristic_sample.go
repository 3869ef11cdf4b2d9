// Good guesses from samples, where there are too many secrets or guesses to scan.
//
// A sample of the secrets gives nearly the same histogram as all of them. Guesses
// start as members of the set, and climb by changing one peg or swapping two, which
// also reaches guesses that cannot win.

package search

import (
	"context"
	"math"
	"slices"
)

// manyGuesses is where scoring every guess, one at a time, takes too long for a heuristic.
const manyGuesses = 1 << 16

// Suggest returns a good next guess after a fixed amount of work, and proves nothing.
func Suggest(ctx context.Context, task Task) uint32 {
	if task.First != AnyGuess {
		return uint32(task.First)
	}
	s := newEngine(ctx, task).newSearcher()
	const starts = 8
	return s.bestBySample(s.root, starts)[0].guess
}

// lowestAlike renames a first guess: of colours that are all alike, a player expects
// 12345, not 23648. In a huge set, colours that a sample cannot tell apart count as alike.
func (s *searcher) lowestAlike(guess uint32) uint32 {
	s.symmetry.analyzeColors(s.root.set, spreadSample(s.root.set, manyGuesses))
	lowest := s.number(s.symmetry.normal(s.packed[guess]))
	if s.symmetry.members.has(lowest) != s.symmetry.members.has(guess) {
		return guess
	}
	return lowest
}

// spreadSample returns at most so many of a set's secrets, at steps that follow no pattern of the codes.
func spreadSample(set []uint32, most int) []uint32 {
	if len(set) <= most {
		return set
	}
	sample := make([]uint32, most)
	for i := range sample {
		from, to := i*len(set)/most, (i+1)*len(set)/most
		sample[i] = set[from+int(mix(uint32(i+1)))%(to-from)]
	}
	return sample
}

// bestBySample returns up to so many different moves, each the end of one climb, the best first.
func (s *searcher) bestBySample(p position, climbs int) (moves []move) {
	const secrets, members = 1500, 24
	s.nodes++
	sample := p
	sample.set, sample.left = spreadSample(p.set, secrets), uncapped
	var starts []move
	for _, guess := range spreadSample(p.set, members*climbs) {
		starts = append(starts, s.sampleMove(sample, guess))
	}
	sortMoves(starts)
	for _, start := range starts[:min(climbs, len(starts))] {
		top := s.climb(sample, start)
		if !slices.ContainsFunc(moves, func(m move) bool { return m.guess == top.guess }) {
			moves = append(moves, top)
		}
	}
	sortMoves(moves)
	if p.isRoot {
		moves[0].guess = s.lowestAlike(moves[0].guess)
	}
	return moves
}

// sampleMove estimates a guess on a sample, and gives it no bound.
func (s *searcher) sampleMove(sample position, guess uint32) move {
	s.spend(scoring, len(sample.set))
	m, parts, _ := s.evaluate(sample, guess)
	if parts < 2 && len(sample.set) > 1 {
		m.estimate = math.MaxInt32 / 2
	}
	m.bound = 0
	return m
}

// climb takes each better neighbour of a guess, until there is none.
func (s *searcher) climb(sample position, best move) move {
	for improved := !s.consistent; improved && !s.halted(); {
		improved = false
		for _, packed := range s.neighbors(s.packed[best.guess]) {
			guess, legal := slices.BinarySearch(s.packed, packed)
			if !legal {
				continue
			}
			if m := s.sampleMove(sample, uint32(guess)); m.estimate < best.estimate {
				best, improved = m, true
			}
		}
	}
	return best
}

func (b *board) neighbors(packed uint32) (codes []uint32) {
	change := func(packed uint32, peg, color int) uint32 {
		return withColor(packed&^withColor(0, peg, 15), peg, uint8(color))
	}
	for peg := range b.pegs {
		for color := range b.colors + 1 {
			codes = append(codes, change(packed, peg, color))
		}
		for other := range peg {
			codes = append(codes, change(change(packed, peg, colorAt(packed, other)), other, colorAt(packed, peg)))
		}
	}
	return codes
}
