package control

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// saveEvery spaces out the saving of a running search.
const saveEvery = 2 * time.Second

// question is a strategy that the page wants.
type question struct {
	Problem mastermind.Problem
	Goal    mastermindjob.Goal
	file    string // if set, the tree comes from an imported file
	advice  bool   // a large game, of which only the next guess is wanted
}

func (q question) Key() string {
	return game.ProblemKey(q.Problem) + "/" + string(q.Goal) + "/" + q.file
}

type solveTask = work.Task[mastermindjob.SolveRequest, mastermindjob.Answer, mastermindjob.Answer]

// Search is the work on one question, and the best that is known of it.
type Search struct {
	question
	Answer   mastermindjob.Answer
	Tree     *mastermind.Node
	Lengths  []int
	Revision int  // counts the trees
	Restored bool // no search has run since the answer was loaded

	task      *solveTask
	storage   storage
	clock     func() time.Time
	changed   func()
	loaded    saved // what storage held at the start, sound or not
	lastSaved time.Time
	stored    bool // storage holds some answer to the question
	unsaved   bool // and this one is better
}

func (s *Search) Running() bool { return s.task.Running() }

func (s *Search) Failure() *work.Failure { return s.task.Failure }

// start takes a stored answer if the worker can verify it, and otherwise searches.
func (s *Search) start(budget time.Duration) {
	request := mastermindjob.SolveRequest{Problem: s.Problem, Goal: s.Goal, Budget: budget, Advice: s.advice}
	s.loaded, _, s.stored = s.storage.loadTree(s.question)
	if s.stored {
		request.Saved = &s.loaded.Answer
	}
	s.task.OnProgress, s.task.OnDone, s.task.OnFail = s.progress, s.done, s.fail
	s.task.Ask(request, work.Options{})
}

// Resume goes on from the best tree, and from what the search has proven so far.
func (s *Search) Resume(budget time.Duration) {
	s.Restored = false
	from := s.Answer
	s.task.Again(mastermindjob.SolveRequest{Problem: s.Problem, Goal: s.Goal, Budget: budget, From: &from, Advice: s.advice})
}

// Advice returns the best next guess so far, or zero.
func (s *Search) Advice() mastermind.Code {
	if s.Tree != nil {
		return s.Tree.Guess
	}
	return s.Answer.Guess
}

func (s *Search) progress(answer mastermindjob.Answer) {
	s.take(answer)
	if s.unsaved && s.task.Elapsed() >= worthKeeping && s.clock().Sub(s.lastSaved) >= saveEvery {
		s.save(false)
	}
	s.changed()
}

func (s *Search) done(answer mastermindjob.Answer) {
	s.take(answer)
	s.Restored = answer.Restored
	long := s.task.Elapsed() >= worthKeeping
	if !s.Restored && (long || s.stored) {
		s.save(true)
	}
	if long {
		s.task.Release()
	}
	if s.Restored && !s.loaded.Settled && !s.Complete() {
		s.Resume(s.task.Request.Budget)
	}
	s.changed()
}

func (s *Search) fail(*work.Failure) {
	s.save(true) // or a reload would run into the same failure
	s.changed()
}

func (s *Search) save(settled bool) {
	if s.Tree == nil && !s.Answer.Impossible {
		return
	}
	best := *s
	other, cache, found := s.storage.loadTree(s.question)
	if found && !reflect.DeepEqual(other, s.loaded) { // another tab may have done better
		best.take(other.Answer)
	}
	if s.file == "" && s.task.Elapsed() >= longSearch {
		cache = savedTrees
	}
	if best.Complete() {
		best.Answer.Checkpoint = nil
	}
	keep(s.storage, cache, s.Key(), saved{best.Answer, settled, mastermind.SearchVersion})
	s.stored, s.unsaved, s.lastSaved = true, false, s.clock()
}

// take keeps the higher bound and the better tree. Of two equal trees it keeps
// the newer, because only a search's last tree is the same in every run, but a
// file's tree gives way only to a better one.
func (s *Search) take(news mastermindjob.Answer) {
	known := &s.Answer
	s.unsaved = s.unsaved || news.Bound > known.Bound || len(news.Checkpoint) > 0
	known.Guess, known.Checkpoint = cmp.Or(news.Guess, known.Guess), newest(known.Checkpoint, news.Checkpoint)
	known.Bound, known.Impossible, known.Needs, known.Parts = max(known.Bound, news.Bound), news.Impossible, news.Needs, news.Parts
	if news.Tree == nil || string(news.Tree) == string(known.Tree) {
		return
	}
	root, err := news.Tree.Unpack(s.Problem.Game)
	if err != nil {
		return
	}
	lengths := root.Lengths()
	if s.Tree != nil {
		worse := cmp.Compare(root.Total, s.Tree.Total)
		if s.Goal == mastermindjob.WorstCase {
			worse = cmp.Or(cmp.Compare(len(lengths), len(s.Lengths)), worse)
		}
		if worse > 0 || worse == 0 && known.Imported {
			return
		}
	}
	known.FileTotal = max(known.FileTotal, news.FileTotal)
	if known.Imported {
		known.FileTotal = s.Tree.Total
	}
	known.Tree, known.Imported, known.ClaimsProven = news.Tree, news.Imported, news.ClaimsProven
	s.Tree, s.Lengths, s.unsaved = root, lengths, true
	s.Revision++
}

// newest joins the chunks of a checkpoint. It drops the oldest to fit the browser's storage, which costs only their work.
func newest(chunks, more [][]byte) [][]byte {
	const mostBytes = 200 << 10
	for _, chunk := range more {
		if len(chunk) <= mostBytes && !slices.ContainsFunc(chunks, func(known []byte) bool { return bytes.Equal(known, chunk) }) {
			chunks = append(slices.Clip(chunks), chunk)
		}
	}
	size := 0
	for i, chunk := range slices.Backward(chunks) {
		size += len(chunk)
		if size > mostBytes {
			return chunks[i+1:]
		}
	}
	return chunks
}

// Proven reports that the tree meets the bound of its goal.
func (s *Search) Proven() bool {
	switch {
	case s.Tree == nil:
		return false
	case s.Goal == mastermindjob.WorstCase:
		return s.Answer.Bound == len(s.Lengths)
	}
	return s.Answer.Bound == s.Tree.Total
}

// Complete reports that more time would change nothing.
func (s *Search) Complete() bool {
	return s.Proven() || s.Answer.Impossible || s.Answer.Needs > 0 || s.Tree != nil && s.Goal.Heuristic()
}

// HasSettled reports that there is a tree, and no quick proof that other work would slow down.
func (s *Search) HasSettled() bool {
	return s.Tree != nil && (!s.Running() || s.task.Elapsed() >= worthKeeping)
}
