// Dividing a proof into tasks that share nothing but the ledger.
//
// The optimum is the least, over the first guesses, of a sum over their cells. So a
// task is about one cell of one first guess, and there are two kinds:
//
//   - A plan task finds a good tree for the cell. The trees show which first guess
//     is likely the best, and how much each cell of the others can be asked to prove.
//   - A proof task searches one slice of the cell's guesses under a cutoff. The
//     least over all the slices bounds the cell.
//
// gather reads the facts, offers the best tree and bound that they give, and names
// the tasks that are missing. Those results may call for another round. The cutoffs
// only steer: whatever a task finds is true, so tasks may be repeated, stale or lost.

package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
)

// ErrNoSuchTask means that a name is not one that [ListTasks] could give.
var ErrNoSuchTask = errors.New("no such task")

// guessSlice is one of so many parts into which a hash divides the guesses.
type guessSlice struct{ of, index int }

const mostSlices = 4096

func (g guessSlice) has(guess uint32) bool { return int(mix(guess+1)>>8)%g.of == g.index }

// cellTask is a plan task if it has no cutoff.
type cellTask struct {
	first, reply int
	effort       int
	slice        guessSlice
	cutoff       int
	size         int // of the cell; no part of the name
}

const (
	planTaskName  = "plan-%d-%d-%d"
	proofTaskName = "prove-%d-%d-%dof%d-%d"

	roughEffort = 1 // for every cell
	fineEffort  = 3 // for the first guesses that come close to the best
)

func (t cellTask) String() string {
	if t.cutoff == 0 {
		return fmt.Sprintf(planTaskName, t.first, t.reply, t.effort)
	}
	return fmt.Sprintf(proofTaskName, t.first, t.reply, t.slice.index+1, t.slice.of, t.cutoff)
}

func parseTask(name string) (t cellTask, valid bool) {
	if _, err := fmt.Sscanf(name, planTaskName, &t.first, &t.reply, &t.effort); err == nil {
		return t, t.String() == name && t.effort >= 0 && t.effort <= fineEffort
	}
	_, err := fmt.Sscanf(name, proofTaskName, &t.first, &t.reply, &t.slice.index, &t.slice.of, &t.cutoff)
	t.slice.index--
	return t, err == nil && t.String() == name && t.cutoff > 0 && t.cutoff <= infinite &&
		t.slice.index >= 0 && t.slice.index < t.slice.of && t.slice.of <= mostSlices
}

// ListTasks names the tasks that can run now, the longest first. With none left,
// [Optimize] only has to read off the tree.
func ListTasks(ctx context.Context, task Task) (names []string, done bool, err error) {
	e := newEngine(ctx, task)
	if e.open() || e.ledger.complete {
		return nil, !e.halted(), e.newSearcher().stop().Err
	}
	s := e.start()
	tasks := s.gather()
	slices.SortStableFunc(tasks, func(a, b cellTask) int { return b.size - a.size })
	names = make([]string, len(tasks))
	for i, t := range tasks {
		names[i] = t.String()
	}
	return names, !s.halted(), s.stop().Err
}

// RunTask does one task, and reports whether it ran to its end.
func RunTask(ctx context.Context, task Task, name string) (done bool, err error) {
	e := newEngine(ctx, task)
	t, valid := parseTask(name)
	if !valid || t.first < 0 || t.first >= len(e.codes) {
		return false, ErrNoSuchTask
	}
	s := e.start()
	cells := s.split(s.push(), s.root, uint32(t.first))
	at := slices.IndexFunc(cells, func(c cell) bool { return int(c.reply) == t.reply })
	if at < 0 || len(cells[at].set) <= 2 || cells[at].value >= infinite {
		s.stop()
		return false, ErrNoSuchTask
	}
	s.resume()
	if t.cutoff == 0 {
		s.runPlanTask(&cells[at], t.effort)
	} else {
		s.runProofTask(&cells[at], t.slice, t.cutoff)
	}
	return !s.halted(), s.stop().Err
}

func (s *searcher) runPlanTask(c *cell, effort int) {
	plan := s.improve(c.position, s.recall(c.position).plan, effort)
	s.boundCheaply(c)
	if !c.exact {
		s.boundByLookahead(&s.push().lookahead, c, infinite)
	}
	s.note(c.position, facts{bound: c.bound, plan: plan, effort: effort + 1})
}

func (s *searcher) runProofTask(c *cell, slice guessSlice, cutoff int) {
	t := s.track(c.position)
	t.began = -s.longWork // the guesses are kept however quick, for reading off the tree
	if t.known.plan != nil {
		cutoff = min(cutoff, int(t.known.plan.total)+1)
	}
	if t.known.settles(cutoff) || t.known.slices[slice].settles(cutoff) {
		return
	}
	v, least, best := &s.push().lookahead, cutoff, uint32(0)
	s.lookAhead(v, &c.position, infinite)
	s.moveBatches(v, c.position, func() int { return least }, func(moves []move) {
		for _, m := range moves {
			if !slice.has(m.guess) || int(m.bound) >= least || s.halted() {
				continue
			}
			if cost := t.try(s, c.position, m.guess, least); cost < least {
				least, best = cost, m.guess
			}
		}
	})
	news := facts{slices: map[guessSlice]bound{slice: {value: least, exact: least < cutoff}}}
	if least < cutoff && !s.halted() {
		news.plan, news.effort = s.confirm(c.position, s.build(c.position, best, optimalPlan), least), exactEffort
	}
	s.note(c.position, news)
}

// opening is a first guess, with what is known of its cells.
type opening struct {
	guess        uint32
	cells        []cell
	known        []facts
	lower, upper int // on the total; upper counts 0 for a cell with no plan yet
	planned      bool
}

// gather offers the best plan and bound that the ledger gives, and returns the tasks that are left.
func (s *searcher) gather() (tasks []cellTask) {
	var openings []*opening
	for _, guess := range s.firstGuesses() {
		openings = append(openings, s.readOpening(guess))
	}
	need, lowerBound := infinite, infinite
	if plan := s.snapshot().Plan; plan != nil {
		// One above the best, because of equal first guesses the tree takes the first in order.
		need, lowerBound = int(plan.total)+1, int(plan.total)-1
	}
	var open []*opening
	for _, o := range openings {
		lowerBound = min(lowerBound, o.lower)
		if o.lower < need && slices.ContainsFunc(o.cells, func(c cell) bool { return !c.exact }) {
			open = append(open, o)
		}
	}
	if s.halted() {
		return nil
	}
	if lowerBound < infinite {
		s.publishBound(lowerBound)
	}
	for _, effort := range []int{roughEffort, fineEffort} {
		for _, o := range open {
			if effort == roughEffort || o.upper < need+need/200 {
				tasks = append(tasks, o.planTasks(effort)...)
			}
		}
		if len(tasks) > 0 {
			return tasks
		}
	}
	for _, o := range open {
		tasks = append(tasks, o.proofTasks(need)...)
	}
	return tasks
}

// firstGuesses lists those that might be as good as the best plan.
func (s *searcher) firstGuesses() (guesses []uint32) {
	if s.task.First != AnyGuess {
		return []uint32{uint32(s.task.First)}
	}
	cutoff, p := infinite, s.root
	if plan := s.snapshot().Plan; plan != nil {
		cutoff = int(plan.total) + 1
	}
	v := &s.push().lookahead
	defer s.pop()
	s.lookAhead(v, &p, infinite)
	s.moveBatches(v, p, func() int { return cutoff }, func(moves []move) {
		for _, m := range moves {
			guesses = append(guesses, m.guess)
		}
	})
	return guesses
}

// readOpening solves a first guess's small cells, looks up the rest, and offers their plan.
func (s *searcher) readOpening(guess uint32) *opening {
	o := &opening{guess: guess, cells: s.split(new(frame), s.root, guess), planned: true}
	o.lower, o.upper = len(s.root.set), len(s.root.set)
	plans := make([]*Plan, len(o.cells))
	for i := range o.cells {
		c := &o.cells[i]
		known := s.recall(c.position)
		if !c.exact && c.value < infinite {
			s.boundCheaply(c)
			s.learn(c, known.bound)
			for slice := range known.slices {
				if slice.index == 0 {
					s.learn(c, leastOfSlices(known.slices, slice.of))
				}
			}
			if len(c.set) <= s.small {
				s.raise(c, infinite)
			}
			s.store(c)
		}
		if c.exact && len(c.set) > 2 && c.value < infinite && (known.plan == nil || int(known.plan.total) > c.value) {
			known.plan = s.planCosting(c.position, c.value)
		}
		o.known, plans[i] = append(o.known, known), known.plan
		o.lower += c.value
		switch {
		case c.exact:
			o.upper += c.value
		case known.plan != nil:
			o.upper += int(known.plan.total)
		default:
			o.planned = false
		}
	}
	if o.planned && o.lower < infinite && !s.halted() {
		s.offer(assemble(s.root, guess, o.cells, plans))
	}
	return o
}

// leastOfSlices bounds a set by the least bound of its slices, of which a missing one counts as 0.
func leastOfSlices(known map[guessSlice]bound, of int) bound {
	least := known[guessSlice{of, 0}]
	for index := range of {
		if b := known[guessSlice{of, index}]; b.value < least.value || b.value == least.value && b.exact {
			least = b
		}
	}
	return least
}

// slicesOf makes more slices of more work. That grows faster than the size of a cell,
// and halves with each hundredth by which the cutoff is under the cell's plan.
func slicesOf(size, cutoff, upper int) int {
	return min(1+int(min(int64(size)*int64(size)/90_000, mostSlices))>>(100*int64(max(upper-cutoff, 0))/int64(upper)), mostSlices)
}

func (o *opening) planTasks(effort int) (tasks []cellTask) {
	for i, c := range o.cells {
		if !c.exact && (o.known[i].effort <= effort || o.known[i].value == 0) {
			tasks = append(tasks, cellTask{first: int(o.guess), reply: int(c.reply), effort: effort, size: len(c.set)})
		}
	}
	return tasks
}

// proofTasks asks the cells for bounds that add up to the need. No cell is asked for
// more than its plan, and what the plans exceed the need by is spared the largest cells.
func (o *opening) proofTasks(need int) (tasks []cellTask) {
	// The plans are a little above the optimum, and asking for too little would cost another round.
	spare := o.upper - need - o.upper/2000
	weights, weight := 0.0, func(c cell) float64 { return float64(len(c.set)) * math.Sqrt(float64(len(c.set))) }
	for _, c := range o.cells {
		weights += weight(c) * float64(1-bit(c.exact))
	}
	for i, c := range o.cells {
		if c.exact {
			continue
		}
		upper := int(o.known[i].plan.total)
		cutoff := min(upper+1, infinite)
		if spare > 0 && o.upper < infinite {
			cutoff = upper - int(float64(spare)*weight(c)/weights)
		}
		of := slicesOf(len(c.set), cutoff, upper)
		for index := range of {
			slice := guessSlice{of, index}
			if c.value < cutoff && !o.known[i].slices[slice].settles(cutoff) {
				tasks = append(tasks, cellTask{first: int(o.guess), reply: int(c.reply), slice: slice, cutoff: cutoff, size: len(c.set)})
			}
		}
	}
	return tasks
}
