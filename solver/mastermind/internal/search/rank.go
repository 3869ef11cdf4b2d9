package search

import (
	"cmp"
	"context"
	"slices"
)

// Value is the worth of one guess.
type Value struct {
	Guess                        uint16
	Alike, Parts, Largest, Total int
	Wins, Exact, BreaksCap       bool
	estimate                     int
}

// Rank values the lowest guess of each class of symmetry, the most promising first.
func Rank(ctx context.Context, task Task) []Value {
	s := newEngine(ctx, task).start()
	defer s.stop()
	values := s.boundEveryGuess()
	s.update(func(state *State) { state.Guesses = len(values) })
	s.each(len(values), len(s.root.set), func(s *searcher, i int) {
		v := &values[i]
		if !v.BreaksCap && !s.halted() {
			if cost := s.try(s.root, v.Guess, infinite); !s.halted() {
				v.Total, v.Exact, v.BreaksCap = cost, true, cost == infinite
			}
		}
		if v.BreaksCap {
			v.Total, v.Exact = 0, true
		}
		if v.Exact {
			s.update(func(state *State) { state.Values = append(state.Values, *v) })
		}
	})
	return values
}

// BestFirst orders values: the exact ones first, by their totals.
func BestFirst(a, b Value) int {
	return cmp.Or(trueFirst(a.Exact, b.Exact), trueFirst(b.BreaksCap, a.BreaksCap),
		a.Total-b.Total, trueFirst(a.Wins, b.Wins), cmp.Compare(a.Guess, b.Guess))
}

func (s *searcher) boundEveryGuess() []Value {
	guesses, alike := s.symmetry.classSizes(s.root.set, s.allowed(s.root))
	values := make([]Value, len(guesses))
	for i, guess := range guesses {
		m, parts, largest := s.evaluate(s.root, guess)
		_, wins := slices.BinarySearch(s.root.set, guess)
		values[i] = Value{
			Guess: guess, Alike: alike[i], Parts: parts, Largest: largest, Total: m.bound(),
			Wins: wins, BreaksCap: m.bound() == infinite, estimate: m.estimate(),
		}
	}
	slices.SortStableFunc(values, func(a, b Value) int { return a.estimate - b.estimate })
	return values
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
