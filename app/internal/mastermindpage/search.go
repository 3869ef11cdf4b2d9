package mastermindpage

import (
	"cmp"
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// saveEvery spaces out the saving of a running search.
const saveEvery = 2 * time.Second

// order is a strategy that the page wants.
type order struct {
	problem mastermind.Problem
	goal    mastermindjob.Goal
	file    string // if set, the tree comes from an imported file
}

func (o order) key() string { return problemKey(o.problem) + "/" + string(o.goal) + "/" + o.file }

func (o order) cache() store.Cache[saved] {
	if o.file != "" {
		return savedFiles
	}
	return savedTrees
}

// search is the work on one order, and the best that is known of it. A new
// order gets a new search, and the worker drops the answers to the old one.
type search struct {
	order
	worker *work.Client
	shelf  shelf
	// heard is called after each answer of the worker.
	heard func()

	answer   mastermindjob.Answer
	tree     *mastermind.Node
	lengths  []int
	revision int // counts the trees

	running  bool
	restored bool // no search has run since the answer was loaded
	failure  *work.Failure

	began, lastSaved time.Time
	stored           bool // storage holds some answer to the order
	unsaved          bool // and this one is better
}

// start takes a stored answer if the worker can verify it, and otherwise searches.
func (s *search) start(budget time.Duration) {
	request := mastermindjob.SolveRequest{Budget: budget}
	stored, found := load(s.shelf, s.cache(), s.key())
	if s.stored = found; found {
		request.Saved = &stored.Answer
	}
	s.run(request, func() {
		if s.restored && !stored.Settled && !s.complete() {
			s.resume(budget)
		}
	})
}

// resume searches again from the start, and keeps what it has until it does better.
func (s *search) resume(budget time.Duration) {
	s.run(mastermindjob.SolveRequest{Budget: budget}, func() {})
}

func (s *search) run(request mastermindjob.SolveRequest, then func()) {
	request.Problem, request.Goal = s.problem, s.goal
	s.running, s.restored, s.failure, s.began = true, false, nil, s.shelf.now()
	work.Run(s.worker, mastermindjob.Solve, request, work.Events[mastermindjob.Answer, mastermindjob.Answer]{
		Progress: func(answer mastermindjob.Answer) {
			s.take(answer)
			if s.unsaved && s.shelf.tookLong(s.began) && s.shelf.now().Sub(s.lastSaved) >= saveEvery {
				s.save(false)
			}
			s.heard()
		},
		Done: func(answer mastermindjob.Answer) {
			s.take(answer)
			s.running, s.restored = false, answer.Restored
			long := s.shelf.tookLong(s.began)
			if !s.restored && (long || s.stored) {
				s.save(true)
			}
			if long {
				s.worker.Close() // its memory never shrinks
			}
			then()
			s.heard()
		},
		Fail: func(failure *work.Failure) {
			s.running, s.failure = false, failure
			s.save(true) // or a reload would run into the same failure
			s.heard()
		},
	})
}

// cancel keeps the best tree.
func (s *search) cancel() {
	s.worker.Cancel()
	s.running = false
	s.save(true)
}

func (s *search) save(settled bool) {
	if s.tree != nil || s.answer.Impossible {
		keep(s.shelf, s.cache(), s.key(), saved{s.answer, settled})
		s.stored, s.unsaved, s.lastSaved = true, false, s.shelf.now()
	}
}

// take keeps the higher bound and the better tree. Of two equal trees it keeps
// the newer, because only a search's last tree is the same in every run, but a
// file's tree gives way only to a better one.
func (s *search) take(news mastermindjob.Answer) {
	known := &s.answer
	s.unsaved = s.unsaved || news.Bound > known.Bound
	known.Bound, known.Impossible, known.Needs = max(known.Bound, news.Bound), news.Impossible, news.Needs
	if news.Tree == nil || string(news.Tree) == string(known.Tree) {
		return
	}
	root, err := news.Tree.Unpack(s.problem.Game)
	if err != nil {
		return
	}
	lengths := root.Lengths()
	if s.tree != nil {
		worse := cmp.Compare(root.Total, s.tree.Total)
		if s.goal == mastermindjob.WorstCase {
			worse = cmp.Or(cmp.Compare(len(lengths), len(s.lengths)), worse)
		}
		if worse > 0 || worse == 0 && known.Imported {
			return
		}
	}
	known.Tree, known.Imported, known.ClaimsProven = news.Tree, news.Imported, news.ClaimsProven
	s.tree, s.lengths, s.unsaved = root, lengths, true
	s.revision++
}

// proven reports that the tree meets the bound of its goal.
func (s *search) proven() bool {
	switch {
	case s.tree == nil:
		return false
	case s.goal == mastermindjob.WorstCase:
		return s.answer.Bound == len(s.lengths)
	}
	return s.answer.Bound == s.tree.Total
}

// complete reports that more time would change nothing.
func (s *search) complete() bool {
	return s.proven() || s.answer.Impossible || s.answer.Needs > 0 || s.tree != nil && s.goal.Heuristic()
}

// ripe reports that side jobs may start: they must not slow a quick proof down.
func (s *search) ripe() bool { return s.tree != nil && (!s.running || s.shelf.tookLong(s.began)) }
