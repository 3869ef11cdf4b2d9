package mastermindjob

import (
	"slices"
	"time"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// MethodsRequest asks how the optimum and the heuristics fare on a problem. Its
// cap is ignored, because heuristics do not plan for one.
type MethodsRequest struct {
	Problem mastermind.Problem
	// Shown is left out: the page has its tree already.
	Shown Goal
	// Budget limits the search for the optimum.
	Budget time.Duration
}

// Outcome is how one way of playing fares.
type Outcome struct {
	Goal    Goal  `json:"goal"`
	Lengths []int `json:"lengths"` // as from [mastermind.Node.Lengths]
	Proven  bool  `json:"proven,omitempty"`
}

// Goals lists what is played, in order.
func (r MethodsRequest) Goals() []Goal {
	return slices.DeleteFunc(append(Heuristics(), Optimal), func(g Goal) bool { return g == r.Shown })
}

// Admits reports whether stored outcomes can be the answer to the request.
func (r MethodsRequest) Admits(outcomes []Outcome) bool {
	return slices.EqualFunc(outcomes, r.Goals(), func(o Outcome, goal Goal) bool {
		return o.Goal == goal && len(o.Lengths) > 0 && len(o.Lengths) <= mastermind.MaxDepth &&
			slices.Min(o.Lengths) >= 0 && slices.Max(o.Lengths) > 0 && slices.Max(o.Lengths) <= mastermind.MaxSecrets
	})
}

func playMethods(r MethodsRequest, report func([]Outcome)) (outcomes []Outcome, err error) {
	r.Problem.MaxGuesses = 0
	for _, goal := range r.Goals() {
		budget := r.Budget
		if goal.Heuristic() {
			budget = 0 // half a heuristic's tree is no tree
		}
		ctx, cancel := within(budget)
		s, _, err := reach(ctx, r.Problem, goal, mastermind.Options{Memory: sideMemory})
		cancel()
		if err != nil {
			return nil, err
		}
		outcomes = append(outcomes, Outcome{goal, s.Tree.Lengths(), s.Proven})
		report(outcomes)
	}
	return outcomes, nil
}
