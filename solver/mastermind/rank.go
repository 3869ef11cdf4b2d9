package mastermind

import (
	"context"
	"slices"
	"sort"

	"github.com/tilemind/tilemind/solver/mastermind/internal/search"
)

// GuessValue is the worth of a guess in a position.
type GuessValue struct {
	// Guess is the lowest of a class of Alike guesses, which are the same but for
	// a symmetry of the position.
	Guess Code
	Alike int
	// Wins reports that the guess can be the secret.
	Wins bool
	// Parts counts the different replies, and Largest the codes left by the worst.
	Parts, Largest int
	// Total is the least total of a strategy that starts with the guess if Exact
	// is set, and a lower bound on it otherwise.
	Total int
	Exact bool
	// BreaksCap reports that no strategy that starts with the guess keeps within
	// the cap. Total is then 0.
	BreaksCap bool
}

// Rank returns the exact value of every distinct guess in a position: exact
// values first, the best at the front. It ignores [Problem.First] and
// [Options.Method]; to value one guess alone, give it to [Solve] as First.
//
// If the context ends first, the guesses not yet valued are listed last, not
// Exact. The most promising are valued first. In a game of more than 65,536
// guesses, those not even reached are left out. The errors are those of
// [Problem.Secrets], and a [*CapError] if no guess is left.
func Rank(ctx context.Context, p Problem, options Options) ([]GuessValue, error) {
	p.First, options.Start, options.Certificate = 0, nil, nil
	s, err := newSolver(p, options)
	if err != nil {
		return nil, err
	}
	values, err := search.Rank(ctx, s.task)
	return s.guessValues(values), searchError(err)
}

func (s *solver) guessValues(found []search.Value) (values []GuessValue) {
	found = slices.Clone(found)
	sort.Slice(found, func(i, j int) bool { return search.BestFirst(found[i], found[j]) < 0 })
	for _, v := range found {
		values = append(values, GuessValue{s.codes[v.Guess], v.Alike, v.Wins, v.Parts, v.Largest, v.Total, v.Exact, v.BreaksCap})
	}
	return values
}
