package control

import (
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/work"
)

// How long the jobs search before they settle for what they have. Explore
// searches until it has a proof.
const (
	adviceBudget  = 10 * time.Second
	compareBudget = 3 * time.Second
	methodsBudget = 5 * time.Second
	gradeBudget   = 3 * time.Second

	// shortDelay is enough for the page to be drawn.
	shortDelay = 120 * time.Millisecond
)

// question returns the strategy that the view needs, if it needs one.
func (c *Controller) question() (q question, needed bool) {
	s := c.State
	q = question{Problem: c.Position.Problem, Goal: mastermindjob.Optimal}
	q.advice = mastermindjob.Large(s.Game)
	if s.View == game.Explore {
		q.Goal, q.file = s.Goal, s.File
		q.advice = s.File == "" && len(c.Position.Secrets) > mastermindjob.MaxTreeSecrets
	} else if c.CapLost() {
		q.Problem.MaxGuesses = 0
	}
	return q, c.Position.Open() && (s.View != game.Play || !s.Round.Over(s.Rules) && s.Round.Hinted(len(s.Round.Guesses)+1))
}

// CapLost reports that no guess is sure to win within the cap. A game that goes on still gets the best one.
func (c *Controller) CapLost() bool {
	return c.State.View != game.Explore && c.hopeless == c.Position.Key
}

// updateSearch drops a search that the state has left behind, and starts the one that it needs.
func (c *Controller) updateSearch() {
	if c.Search != nil && c.Search.Answer.Impossible && c.Search.Problem.First == 0 {
		c.hopeless = game.ProblemKey(c.Search.Problem)
	}
	q, needed := c.question()
	switch {
	case !needed:
		c.Search = nil
		c.solver.Clear()
	case c.Search == nil || c.Search.Key() != q.Key() || c.Search.advice != q.advice:
		c.Search = &Search{question: q, task: c.solver, storage: c.storage, clock: c.Env.Now, changed: c.update}
		if c.State.View == game.Explore {
			c.Search.start(0)
		} else {
			c.Search.start(adviceBudget)
		}
	}
}

// CancelSearch stops the search, and keeps its best tree.
func (c *Controller) CancelSearch() {
	if c.Search != nil && c.Search.Running() {
		c.solver.Cancel()
		c.Search.save(true)
		c.update()
	}
}

// updateSideTasks leaves the processor to the search where it can: a quick proof
// ends before anything else starts, and the other methods wait even for a slow one.
func (c *Controller) updateSideTasks() {
	s := c.State
	if secrets := len(c.Focus.Secrets); secrets < 2 || mastermindjob.Large(s.Game) {
		c.Comparison.Clear()
	} else {
		c.Comparison.want(mastermindjob.CompareRequest{Problem: c.Focus.Problem, Budget: compareBudget},
			work.Options{Key: c.Focus.Key, Delay: compareDelay(secrets)}, c.Search.HasSettled())
	}
	if s.View != game.Explore || c.Focus.Spot.Node == nil || mastermindjob.Large(s.Game) {
		c.Methods.Clear()
	} else {
		c.Methods.want(mastermindjob.MethodsRequest{Problem: c.Position.Problem, Shown: s.Goal, Budget: methodsBudget},
			work.Options{Key: c.Search.Key(), Delay: shortDelay}, !c.Search.Running())
	}
	if !c.ProofCheckable() || c.Proof.Key != c.Search.Key() {
		c.Proof.Clear()
	}
	if s.View != game.Play || !s.Round.Over(s.Rules) || len(s.Round.Guesses) == 0 {
		c.Review.Clear()
	} else {
		c.Review.want(mastermindjob.ReviewRequest{Game: c.Position.Problem, Budget: gradeBudget},
			work.Options{Key: game.ProblemKey(c.Position.Problem), Delay: shortDelay}, true)
	}
}

// ProofCheckable reports whether Explore shows a proven result that is small enough to check here.
func (c *Controller) ProofCheckable() bool {
	s := c.Search
	return c.State.View == game.Explore && s != nil && s.Goal == mastermindjob.Optimal && (s.Proven() || s.Answer.Impossible) &&
		len(c.Position.Secrets) <= mastermindjob.MaxProofSecrets && !mastermindjob.Large(c.State.Game)
}

// CheckProof has the proof written out, and checked by the checker that shares no code with the search.
func (c *Controller) CheckProof() {
	if c.ProofCheckable() {
		c.Proof.Clear()
		c.Proof.Ask(mastermindjob.ProofRequest{Problem: c.Search.Problem, Answer: c.Search.Answer}, work.Options{Key: c.Search.Key()})
	}
}

// compareDelay makes a comparison that will take its whole budget wait until the user
// has stopped browsing. Chromium lets a cancelled worker run on for two seconds,
// so a restart at every step through the tree would take all the cores.
func compareDelay(secrets int) time.Duration {
	if secrets > 300 {
		return time.Second
	}
	return shortDelay
}

// A storedTask is a task whose result grows with its progress, and is stored if it took long.
type storedTask[Request, Result any] struct {
	*work.Task[Request, Result, Result]
	// load returns a stored result that can be the answer to the request.
	load func(key string, request Request) (Result, bool)
}

// newStoredTask takes a function that strips an older result of its proofs, or nil if nothing would be left.
func newStoredTask[Request, Result any](
	c *Controller, job work.Job[Request, Result, Result], cache store.Cache[Result], admits func(Request, Result) bool, unproven func(Result),
) storedTask[Request, Result] {
	task := work.NewTask(c.Env.Frame, job)
	task.OnDone = func(result Result) {
		if task.Elapsed() >= worthKeeping {
			keep(c.storage, cache, ofThisSearch(task.Key), result)
			task.Release()
		}
		c.changed()
	}
	return storedTask[Request, Result]{task, func(key string, request Request) (Result, bool) {
		result, found := load(c.storage, cache, ofThisSearch(key))
		if !found && unproven != nil {
			result, found = load(c.storage, cache, key)
			unproven(result)
		}
		return result, found && admits(request, result)
	}}
}

func (t storedTask[Request, Result]) want(request Request, options work.Options, mayStart bool) {
	if options.Key == t.Key {
		return
	}
	switch result, found := t.load(options.Key, request); {
	case found:
		t.Know(request, options, result)
	case mayStart:
		t.Ask(request, options)
	default:
		t.Clear()
	}
}

// Latest returns the result, or as much of it as there is.
func (t storedTask[Request, Result]) Latest() Result {
	if t.Status == work.Done {
		return t.Result
	}
	return t.Progress
}

// Stopped reports that the task was cancelled or has failed.
func (t storedTask[Request, Result]) Stopped() bool {
	return t.Status == work.Cancelled || t.Status == work.Failed
}
