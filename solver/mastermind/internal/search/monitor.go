package search

import (
	"context"
	"sync"
	"sync/atomic"
	"time"
)

// monitor holds what a search has found, reports it, and says when to halt. The
// threads poll it, because in WebAssembly no timer fires while they are busy.
type monitor struct {
	ctx        context.Context
	halt       atomic.Bool
	totalNodes atomic.Int64

	mu         sync.Mutex
	state      State
	report     func(State)
	news       bool
	pause      time.Time // halt for a while, when this has passed; zero for never
	quietUntil time.Time // news waits until then, so that reports take little of the time
	heartbeat  time.Time
}

const (
	pollWork       = 1 << 24 // replies read between polls
	reportInterval = 50 * time.Millisecond
	heartbeatEvery = 250 * time.Millisecond
)

func newMonitor(ctx context.Context, report func(State)) *monitor {
	return &monitor{ctx: ctx, report: report, heartbeat: time.Now().Add(heartbeatEvery)}
}

func (m *monitor) halted() bool { return m.halt.Load() }

// cancelled reports whether the caller wants the search to end.
func (m *monitor) cancelled() bool {
	deadline, set := m.ctx.Deadline()
	return m.ctx.Err() != nil || set && !time.Now().Before(deadline)
}

// spend accounts for work, measured in replies read from the table.
func (s *searcher) spend(work int) {
	if s.work += work; s.work >= pollWork {
		s.checkIn()
	}
}

func (s *searcher) checkIn() {
	s.totalNodes.Add(s.nodes)
	s.nodes, s.work = 0, 0
	s.poll()
}

func (m *monitor) poll() {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	if m.report != nil && now.After(m.quietUntil) && (m.news || now.After(m.heartbeat)) {
		m.state.Nodes, m.news = m.totalNodes.Load(), false
		m.report(m.state)
		done := time.Now()
		m.quietUntil, m.heartbeat = done.Add(max(reportInterval, 4*done.Sub(now))), done.Add(heartbeatEvery)
	}
	if m.cancelled() || !m.pause.IsZero() && now.After(m.pause) {
		m.halt.Store(true)
	}
}

// update changes the state, and has it reported soon.
func (m *monitor) update(change func(*State)) {
	m.mu.Lock()
	change(&m.state)
	m.news = true
	m.mu.Unlock()
	m.poll()
}

func (m *monitor) snapshot() State {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.state.Nodes = m.totalNodes.Load()
	return m.state
}

// offer keeps a plan for the whole task if it is legal and the best so far.
func (m *monitor) offer(plan *Plan) {
	if plan.total < never && better(m.snapshot().Plan, plan) == plan {
		m.update(func(state *State) { state.Plan = better(state.Plan, plan) })
	}
}

// runFor runs work, halts it when the time is up, and reports whether it ran to its end.
func (m *monitor) runFor(limit time.Duration, work func()) bool {
	m.setPause(time.Now().Add(limit))
	work()
	m.setPause(time.Time{})
	return !m.halt.Swap(m.cancelled())
}

func (m *monitor) setPause(at time.Time) {
	m.mu.Lock()
	m.pause = at
	m.mu.Unlock()
}
