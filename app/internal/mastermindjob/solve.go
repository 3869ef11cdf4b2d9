package mastermindjob

import (
	"bytes"
	"context"
	"errors"
	"time"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// Goal is what a strategy is chosen for: the name of a [mastermind.Method], or [WorstCase].
type Goal string

// The goals that are reached by searching. The others are heuristics.
const (
	Optimal   Goal = "optimal" // the least total
	WorstCase Goal = "worst"   // the shortest longest game
)

// Heuristics lists the goals that follow a rule of thumb.
func Heuristics() []Goal { return []Goal{"knuth", "parts", "entropy", "expected"} }

// Heuristic reports whether the goal follows a rule of thumb.
func (g Goal) Heuristic() bool { return g != Optimal && g != WorstCase }

// Goals lists every goal.
func Goals() []Goal { return append([]Goal{Optimal, WorstCase}, Heuristics()...) }

// SolveRequest asks for a strategy.
type SolveRequest struct {
	Problem mastermind.Problem
	Goal    Goal
	// Budget, unless 0, ends the search early.
	Budget time.Duration
	// Saved is an answer from storage. If its tree passes verification, it is
	// the result and there is no search.
	Saved *Answer
	// From is an answer to go on from: its tree, and its checkpoint.
	From *Answer
	// Advice reports that only the next guess is wanted. A large game then gets one at once.
	Advice bool
}

// Answer is what is known about a problem. Browsers store it, so its JSON must
// not change within a version.
type Answer struct {
	// Tree is the best tree. Progress leaves it out when it has not changed.
	Tree Packed `json:"tree,omitempty"`
	// Bound is a proven floor: under the depth for [WorstCase], else under the total.
	Bound int `json:"bound"`
	// Impossible reports the proof that no strategy keeps within the cap.
	Impossible bool `json:"impossible,omitempty"`
	// Needs is the length of game that a heuristic needs, if that breaks the cap.
	Needs int `json:"needs,omitempty"`
	// Imported reports that the tree comes from a file, and ClaimsProven that
	// the file calls it optimal.
	Imported     bool `json:"imported,omitempty"`
	ClaimsProven bool `json:"claims_proven,omitempty"`
	// FileTotal is the total of the file's tree, once a search has found a better one.
	FileTotal int `json:"file_total,omitempty"`

	// Guess is good but not proven. It is the advice while there is no tree.
	Guess mastermind.Code `json:"guess,omitempty"`
	// Parts is how Guess splits the codes, if no search follows.
	Parts []Part `json:"parts,omitempty"`
	// Checkpoint holds chunks for [mastermind.Options.Resume]. Progress has only the new ones.
	Checkpoint [][]byte `json:"checkpoint,omitempty"`

	// Restored reports that this is the request's saved answer.
	Restored bool `json:"restored,omitempty"`
}

// Part is the codes that give one reply.
type Part struct {
	Reply   mastermind.Reply
	Secrets int
}

const (
	// reportEvery spaces out progress, since the page is redrawn after each.
	reportEvery = 250 * time.Millisecond
	// firstReport spares the page the drafts of a search that is soon over.
	firstReport = 500 * time.Millisecond
)

func solve(r SolveRequest, report func(Answer)) (Answer, error) {
	if r.Saved != nil && r.Saved.holds(r.Problem, r.Goal) {
		r.Saved.Restored = true
		return *r.Saved, nil
	}
	ctx, cancel := within(r.Budget)
	defer cancel()
	reporter := reporter{game: r.Problem.Game, send: report, began: time.Now()}
	if r.Advice && Large(r.Problem.Game) && (r.From == nil || r.From.Tree == nil) {
		guess, err := mastermind.Suggest(ctx, r.Problem)
		secrets, _ := r.Problem.Secrets()
		if err != nil || !worthSearching(r, len(secrets)) {
			return Answer{Guess: guess, Parts: split(r.Problem.Game, guess, secrets)}, err
		}
		report(Answer{Guess: guess})
		// The first trees of so large a game start with a worse guess, and matter only for a cap.
		reporter.provenOnly = r.Problem.MaxGuesses == 0 && r.Budget > 0
	}
	options := mastermind.Options{Memory: searchMemory, Progress: reporter.progress, Save: reporter.save}
	if r.From != nil {
		options.Resume = bytes.Join(r.From.Checkpoint, nil)
		if known, err := r.From.verify(r.Problem); err == nil {
			options.Start = known.Tree
		}
	}
	strategy, bound, err := reach(ctx, r.Problem, r.Goal, options)
	if _, impossible := errors.AsType[*mastermind.CapError](err); impossible {
		return Answer{Impossible: true}, nil
	}
	if capped, ok := errors.AsType[*mastermind.HeuristicCapError](err); ok {
		return Answer{Needs: capped.Needs}, nil
	}
	if errors.Is(err, mastermind.ErrStopped) {
		return Answer{Checkpoint: reporter.unsent}, nil
	}
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Bound: bound, Checkpoint: reporter.unsent}
	if strategy.Proven || !reporter.provenOnly {
		answer.Tree = Pack(r.Problem.Game, strategy.Tree)
	}
	return answer, nil
}

// MaxAdvisedSecrets is the largest position for which advice may come from a whole tree.
const MaxAdvisedSecrets = manyCodes

// MaxTreeSecrets is the largest position whose whole tree the page asks for. At a million
// codes a tree takes the worker half a gigabyte, and the page seconds to take in.
const MaxTreeSecrets = 1 << 17

// split counts the codes that each reply leaves, but for the winning one.
func split(g mastermind.Game, guess mastermind.Code, secrets []mastermind.Code) (parts []Part) {
	var left [mastermind.MaxPegs + 1][mastermind.MaxPegs + 1]int
	for _, secret := range secrets {
		reply := g.Score(guess, secret)
		left[reply.Black][reply.White]++
	}
	for _, reply := range g.Replies() {
		if n := left[reply.Black][reply.White]; n > 0 && reply != g.Win() {
			parts = append(parts, Part{reply, n})
		}
	}
	return parts
}

// worthSearching reports whether a search might do better than a suggestion, within the budget.
func worthSearching(r SolveRequest, secrets int) bool {
	const provable = 500
	if r.Budget > 0 && r.Problem.MaxGuesses == 0 {
		return secrets <= provable
	}
	return secrets <= MaxAdvisedSecrets
}

func reach(ctx context.Context, p mastermind.Problem, goal Goal, options mastermind.Options) (s *mastermind.Strategy, bound int, err error) {
	if goal == WorstCase {
		worst, err := mastermind.LeastWorstCase(ctx, p, options)
		return worst.Strategy, worst.LowerBound, err
	}
	options.Method, err = mastermind.ParseMethod(string(goal))
	if err != nil {
		return nil, 0, err
	}
	s, err = mastermind.Solve(ctx, p, options)
	if err != nil {
		return nil, 0, err
	}
	return s, s.LowerBound, nil
}

// reporter passes progress on. A better tree goes at once, because Cancel ends
// the worker and keeps only what the page has heard.
type reporter struct {
	game        mastermind.Game
	send        func(Answer)
	sent        *mastermind.Node
	began, last time.Time
	provenOnly  bool
	unsent      [][]byte
}

func (r *reporter) save(chunk []byte) error {
	r.unsent = append(r.unsent, chunk)
	return nil
}

func (r *reporter) progress(p mastermind.Progress) {
	if time.Since(r.began) < firstReport {
		return
	}
	answer := Answer{Bound: p.LowerBound}
	if p.Best != nil && p.Best.Tree != r.sent && !r.provenOnly {
		r.sent, answer.Tree = p.Best.Tree, Pack(r.game, p.Best.Tree)
	} else if time.Since(r.last) < reportEvery {
		return
	}
	r.last, answer.Checkpoint, r.unsent = time.Now(), r.unsent, nil
	r.send(answer)
}

// holds replays every secret through a stored tree, and checks its figures.
func (a *Answer) holds(p mastermind.Problem, goal Goal) bool {
	if a.Impossible {
		return p.MaxGuesses > 0 && a.Tree == nil
	}
	s, err := a.verify(p)
	if err != nil || a.Bound < 0 || a.Needs != 0 {
		return false
	}
	if goal == WorstCase {
		return a.Bound <= s.Depth
	}
	return a.Bound <= s.Total
}

func (a *Answer) verify(p mastermind.Problem) (*mastermind.Strategy, error) {
	tree, err := a.Tree.Unpack(p.Game)
	if err != nil {
		return nil, err
	}
	s, err := mastermind.Verify(p, tree)
	// Verify ignores the marks of winning guesses, on which the page's counts rest.
	if err == nil && string(Pack(p.Game, s.Tree)) != string(a.Tree) {
		return nil, errDamaged
	}
	return s, err
}
