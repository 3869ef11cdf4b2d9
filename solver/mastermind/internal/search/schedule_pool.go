package search

import (
	"slices"
	"sync"
	"sync/atomic"
)

// leastParallelSet is the smallest set whose work is worth offering to other threads.
const leastParallelSet = 48

// workerPool shares loops between threads. A thread that enters a loop offers it, and an
// idle thread joins the offered loop with the largest set.
type workerPool struct {
	sync.Mutex
	changed  sync.Cond
	offered  []*loop
	finished bool
	threads  sync.WaitGroup
}

type loop struct {
	parent       *loop // the loop in whose body this one runs
	count, size  int
	body         func(s *searcher, i int)
	next         atomic.Int32
	participants int
}

// each calls body with 0 to count-1, perhaps on other threads and with their
// searchers. size is that of the set being worked on.
func (s *searcher) each(count, size int, body func(s *searcher, i int)) {
	c := s.pool
	if c == nil || count < 2 || size < leastParallelSet {
		for i := range count {
			body(s, i)
		}
		return
	}
	l := &loop{parent: s.loop, count: count, size: size, body: body}
	c.Lock()
	c.offered = append(c.offered, l)
	c.changed.Broadcast()
	s.join(l)
	// While others finish their turns of this loop, help with those turns alone:
	// other work could keep this thread long after they are done.
	s.helpWhile(l, func() bool { return l.participants > 0 })
	c.Unlock()
}

// join runs turns of a loop until none is left. The pool is locked before and after.
func (s *searcher) join(l *loop) {
	c, outer := s.pool, s.loop
	l.participants++
	c.Unlock()
	s.loop = l
	for i := int(l.next.Add(1)) - 1; i < l.count; i = int(l.next.Add(1)) - 1 {
		l.body(s, i)
	}
	s.loop = outer
	c.Lock()
	c.offered = slices.DeleteFunc(c.offered, func(other *loop) bool { return other == l })
	l.participants--
	if l.participants == 0 {
		c.changed.Broadcast()
	}
}

// helpWhile joins loops that run within one, or any loops if that is nil.
func (s *searcher) helpWhile(within *loop, needed func() bool) {
	for needed() {
		var largest *loop
		for _, l := range s.pool.offered {
			if (largest == nil || l.size > largest.size) && l.runsWithin(within) {
				largest = l
			}
		}
		if largest == nil {
			s.pool.changed.Wait()
		} else {
			s.join(largest)
		}
	}
}

func (l *loop) runsWithin(outer *loop) bool {
	for l != nil && l != outer {
		l = l.parent
	}
	return l == outer
}

// startWorkers starts threads that help until stop.
func (e *engine) startWorkers(threads int) {
	c := new(workerPool)
	c.changed.L = c
	e.pool = c
	for range threads {
		c.threads.Go(func() {
			s := e.newSearcher()
			c.Lock()
			s.helpWhile(nil, func() bool { return !c.finished })
			c.Unlock()
			s.flushCounts()
		})
	}
}

func (c *workerPool) stop() {
	if c == nil {
		return
	}
	c.Lock()
	c.finished = true
	c.changed.Broadcast()
	c.Unlock()
	c.threads.Wait()
}
