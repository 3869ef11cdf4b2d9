package search

import (
	"sync"
	"sync/atomic"
)

// sharedCells is the smallest set whose cells are worth solving side by side.
const sharedCells = 512

// bestMoveShared is bestMove for several threads, which share the cutoff.
func (s *searcher) bestMoveShared(v *survey, p position, floor, cutoff int) int {
	var best atomic.Int32
	best.Store(int32(cutoff))
	wanted := func() int {
		if cutoff := int(best.Load()); cutoff > floor {
			return cutoff
		}
		return 0
	}
	attempt := func(s *searcher, m move) {
		if cutoff := wanted(); m.bound() < cutoff && !s.halted() {
			if cost := s.try(p, m.guess(), cutoff); cost < cutoff {
				lower(&best, int32(cost))
			}
		}
	}
	s.bands(v, p, wanted, func(moves []move) {
		if len(moves) > 0 {
			// The first move mostly sets the cutoff for the rest, so it goes alone.
			attempt(s, moves[0])
			s.each(len(moves)-1, len(p.set), func(s *searcher, i int) { attempt(s, moves[i+1]) })
		}
	})
	return int(best.Load())
}

func lower(least *atomic.Int32, value int32) {
	for old := least.Load(); value < old && !least.CompareAndSwap(old, value); old = least.Load() {
	}
}

// pressShared is press for several threads. A cell may be asked for more than a
// later look at the slack would ask, which is never wrong.
func (s *searcher) pressShared(cells []cell, slack, size int) (remaining int, open bool) {
	var mu sync.Mutex
	r := newReserve(cells, slack)
	s.each(len(cells), size, func(s *searcher, i int) {
		mu.Lock()
		defer mu.Unlock()
		if c := &cells[len(cells)-1-i]; !c.exact && r.slack > 0 {
			before, cutoff := c.value, r.cutoffFor(c)
			mu.Unlock()
			s.raise(c, cutoff)
			mu.Lock()
			r.slack -= c.value - before
			open = open || !c.exact
		}
	})
	return r.slack, open
}
