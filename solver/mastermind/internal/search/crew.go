package search

import (
	"slices"
	"sync"
	"sync/atomic"
)

// sharedSet is the smallest set whose work is worth offering to other threads.
const sharedSet = 48

// crew shares loops between threads. A thread that enters a loop offers it, and an
// idle thread joins the offered loop with the largest set.
type crew struct {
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
	c := s.crew
	if c == nil || count < 2 || size < sharedSet {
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

// join runs turns of a loop until none is left. The crew is locked before and after.
func (s *searcher) join(l *loop) {
	c, outer := s.crew, s.loop
	l.participants++
	c.Unlock()
	s.loop = l
	for i := int(l.next.Add(1)) - 1; i < l.count; i = int(l.next.Add(1)) - 1 {
		l.body(s, i)
	}
	s.loop = outer
	c.Lock()
	c.offered = slices.DeleteFunc(c.offered, func(other *loop) bool { return other == l })
	if l.participants--; l.participants == 0 {
		c.changed.Broadcast()
	}
}

// helpWhile joins loops that run within one, or any loops if that is nil.
func (s *searcher) helpWhile(within *loop, needed func() bool) {
	for needed() {
		var largest *loop
		for _, l := range s.crew.offered {
			if (largest == nil || l.size > largest.size) && l.runsWithin(within) {
				largest = l
			}
		}
		if largest == nil {
			s.crew.changed.Wait()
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

// hire starts threads that help until dismiss.
func (e *engine) hire(threads int) {
	c := new(crew)
	c.changed.L = c
	e.crew = c
	for range threads {
		c.threads.Go(func() {
			s := e.newSearcher()
			c.Lock()
			s.helpWhile(nil, func() bool { return !c.finished })
			c.Unlock()
			s.checkIn()
		})
	}
}

func (c *crew) dismiss() {
	if c == nil {
		return
	}
	c.Lock()
	c.finished = true
	c.changed.Broadcast()
	c.Unlock()
	c.threads.Wait()
}
