package mastermind

import (
	"context"

	"github.com/tilemind/tilemind/solver/mastermind/internal/search"
)

// WorstCase is a strategy that keeps its longest game short.
type WorstCase struct {
	// Strategy.Depth is its worst case. Its total is not minimised: for that,
	// call [Solve] with the worst case as the cap.
	Strategy *Strategy
	// LowerBound is a proven floor under the depth of every strategy.
	LowerBound int
	// Proven reports that the strategy's depth meets LowerBound.
	Proven bool
}

// LeastWorstCase returns a strategy whose longest game is as short as can be. It
// ignores [Options.Method], and [Progress.LowerBound] is a bound on the depth.
// It stops and fails as [Solve] does.
func LeastWorstCase(ctx context.Context, p Problem, options Options) (WorstCase, error) {
	options.Method, options.Certificate = Optimal, nil
	s, err := newSolver(p, options)
	if err != nil {
		return WorstCase{}, err
	}
	state := search.Shallowest(ctx, s.task)
	strategy, err := s.finish(state)
	if err != nil {
		return WorstCase{}, err
	}
	return WorstCase{strategy, state.DepthBound, strategy.Depth == state.DepthBound}, nil
}
