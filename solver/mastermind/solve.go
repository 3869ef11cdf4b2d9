package mastermind

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/tilemind/tilemind/solver/mastermind/internal/search"
)

// Limits on [Options.Memory], in bytes.
const (
	DefaultMemory = 1 << 30
	MinMemory     = 64 << 20
)

// Options tune a search. The zero value searches for the optimum on every core.
// Jobs and Memory change how long a proof takes, never the tree that it ends with.
type Options struct {
	Method Method
	// Jobs is the number of threads; 0 means one for each core.
	Jobs int
	// Memory caps the search's memory, in bytes. 0 means [DefaultMemory], and less
	// than [MinMemory] counts as that.
	Memory int64
	// Progress, if set, is called when the best tree or the bound improves, and
	// a few times a second in between. Calls never overlap, and the search waits for them.
	Progress func(Progress)
}

// Progress is the state of a running search.
type Progress struct {
	// Best is the best strategy so far, or nil before the first. Its Tree stays
	// the same pointer until a better one is found, and is never changed.
	Best       *Strategy
	LowerBound int
	// Nodes counts the positions examined.
	Nodes int64
	// Ranked counts, for [Rank], the guesses valued so far.
	//
	// Deprecated: Use len(Values).
	Ranked int
	// Guesses counts, for [Rank], the guesses to value in all.
	Guesses int
	// Values holds, for [Rank], the exact values so far, the best first.
	Values []GuessValue
}

// Solve returns a strategy with the least total, or the one that a heuristic
// gives. The result has passed [Verify].
//
// If the context ends first, Solve returns the best strategy so far, not Proven,
// and no error. [ErrStopped] comes only when there is none yet, which takes a
// cap or a heuristic. Deadlines are noticed also where timers cannot fire, as in
// WebAssembly. The other errors are [*CapError], [*HeuristicCapError] and those
// of [Problem.Secrets].
func Solve(ctx context.Context, p Problem, options Options) (*Strategy, error) {
	if _, err := ParseMethod(options.Method.String()); err != nil {
		return nil, err
	}
	s, err := newSolver(p, options)
	if err != nil {
		return nil, err
	}
	if options.Method != Optimal {
		return s.heuristic(ctx)
	}
	return s.finish(search.Optimize(ctx, s.task))
}

// solver carries a problem to the search, and its results back.
type solver struct {
	problem  Problem
	options  Options
	codes    []Code
	secrets  []Code
	task     search.Task
	bestPlan *search.Plan
	best     Strategy
}

func newSolver(p Problem, options Options) (*solver, error) {
	secrets, err := p.Secrets()
	if err != nil {
		return nil, err
	}
	if !p.allows(1) {
		return nil, &CapError{MaxGuesses: p.MaxGuesses}
	}
	p.After = slices.Clone(p.After)
	s := &solver{problem: p, options: options, codes: p.Codes(), secrets: secrets}
	s.task = search.Task{
		Pegs: p.Pegs, Colors: p.Colors, NoRepeats: p.NoRepeats, Consistent: p.Consistent,
		Codes:  make([]uint32, len(s.codes)),
		First:  search.AnyGuess,
		Jobs:   runtime.GOMAXPROCS(0),
		Memory: max(cmp.Or(options.Memory, DefaultMemory), MinMemory),
	}
	for i, code := range s.codes {
		s.task.Codes[i] = uint32(code)
	}
	for _, secret := range secrets {
		s.task.Secrets = append(s.task.Secrets, s.index(secret))
	}
	if first := p.fixedGuess(); first != 0 {
		s.task.First = int(s.index(first))
	}
	if p.MaxGuesses > 0 {
		s.task.Cap = min(p.MaxGuesses-len(p.After), MaxDepth)
	}
	if options.Jobs > 0 {
		s.task.Jobs = options.Jobs
	}
	if options.Progress != nil {
		s.task.Report = s.report
	}
	return s, nil
}

func (s *solver) index(code Code) uint16 {
	i, _ := slices.BinarySearch(s.codes, code)
	return uint16(i)
}

func (s *solver) report(state search.State) {
	// A plan that fails verification is reported by finish.
	best, _ := s.strategy(state)
	s.options.Progress(Progress{
		Best: best, LowerBound: cmp.Or(state.DepthBound, state.LowerBound), Nodes: state.Nodes,
		Ranked: len(state.Values), Guesses: state.Guesses, Values: s.guessValues(state.Values),
	})
}

func (s *solver) finish(state search.State) (*Strategy, error) {
	if state.Impossible {
		return nil, &CapError{MaxGuesses: s.problem.MaxGuesses, First: s.problem.fixedGuess()}
	}
	return s.strategy(state)
}

func (s *solver) heuristic(ctx context.Context) (*Strategy, error) {
	rules := map[Method]search.Rule{
		Knuth: search.SmallestLargest, MostParts: search.MostParts,
		Entropy: search.MostEntropy, ExpectedSize: search.LeastExpected,
	}
	state := search.Follow(ctx, s.task, rules[s.options.Method])
	if p := s.problem; state.Plan != nil && !p.allows(state.Plan.Depth()) {
		return nil, &HeuristicCapError{s.options.Method, len(p.After) + state.Plan.Depth(), p.MaxGuesses}
	}
	return s.strategy(state)
}

// strategy turns the search's plan into a verified strategy, once for each plan.
func (s *solver) strategy(state search.State) (*Strategy, error) {
	if state.Plan == nil {
		return nil, ErrStopped
	}
	if state.Plan != s.bestPlan {
		verified, err := Verify(s.problem, s.node(state.Plan, slices.Clone(s.secrets)))
		if err != nil {
			return nil, err
		}
		s.bestPlan, s.best = state.Plan, *verified
	}
	best := s.best
	best.Method, best.LowerBound, best.Proven = s.options.Method, state.LowerBound, state.LowerBound == best.Total
	return &best, nil
}

// node spells out a plan, which leaves out the last guess of each game.
func (s *solver) node(plan *search.Plan, secrets []Code) *Node {
	node := &Node{Guess: secrets[0]}
	if plan != nil {
		node.Guess = s.codes[plan.Guess]
	}
	for _, group := range groupByReply(node.Guess, secrets) {
		if reply := Score(node.Guess, group[0]); reply != s.problem.Win() {
			node.Branches = append(node.Branches, Branch{reply, s.node(plan.After(reply.Black, reply.White), group)})
		}
	}
	return node
}
