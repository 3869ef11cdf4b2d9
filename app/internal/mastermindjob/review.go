package mastermindjob

import (
	"slices"
	"time"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// ReviewRequest asks what each guess of a game cost.
type ReviewRequest struct {
	// Game holds the turns in After. Its cap is ignored, since a game that has
	// already lost its guarantee still has better and worse guesses.
	Game mastermind.Problem
	// Budget limits each of the two searches of a turn.
	Budget time.Duration
}

// Admits reports whether stored grades can be the answer to the request.
func (r ReviewRequest) Admits(grades []Grade) bool {
	return len(grades) == len(r.Game.After) && !slices.ContainsFunc(grades, func(g Grade) bool {
		return g.Secrets < 1 || !g.TooLarge && (g.BestTotal < g.Secrets || g.PlayedTotal < g.BestTotal || !isCode(r.Game.Game, g.Best))
	})
}

// Grade sets a guess against the best one. Totals assume best play afterwards,
// over the codes that were possible before the guess.
type Grade struct {
	Secrets     int             `json:"secrets"` // 0 until the turn is graded
	Best        mastermind.Code `json:"best"`
	BestTotal   int             `json:"best_total"`
	PlayedTotal int             `json:"played_total"`
	// Exact reports that both totals are proven. If not, they are the best found.
	Exact bool `json:"exact"`
	// TooLarge reports that there were too many codes to grade the turn. It has no totals.
	TooLarge bool `json:"too_large,omitempty"`
}

// Cost is the number of guesses that the turn lost on average.
func (g Grade) Cost() float64 { return float64(g.PlayedTotal-g.BestTotal) / float64(g.Secrets) }

// review starts with the last turn, which is the quickest to grade.
func review(r ReviewRequest, report func([]Grade)) (grades []Grade, err error) {
	turns := r.Game.After
	grades = make([]Grade, len(turns))
	for i, turn := range slices.Backward(turns) {
		before := mastermind.Problem{Game: r.Game.Game, Consistent: r.Game.Consistent, After: turns[:i]}
		grades[i], err = grade(before, turn.Guess, r.Budget)
		if err != nil {
			return nil, err
		}
		report(grades)
	}
	return grades, nil
}

func grade(p mastermind.Problem, guess mastermind.Code, budget time.Duration) (Grade, error) {
	if secrets, _ := p.Secrets(); len(secrets) > manyCodes {
		return Grade{Secrets: len(secrets), TooLarge: true}, nil
	}
	best, err := solveWithin(p, budget)
	if err != nil {
		return Grade{}, err
	}
	g := Grade{Secrets: best.Secrets, Best: best.Tree.Guess, BestTotal: best.Total, PlayedTotal: best.Total, Exact: best.Proven}
	if guess == g.Best {
		return g, nil
	}
	// A guess played before tells nothing, so it costs each secret one turn.
	if slices.ContainsFunc(p.After, func(t mastermind.Turn) bool { return t.Guess == guess }) {
		g.PlayedTotal += g.Secrets
		return g, nil
	}
	p.First = guess
	played, err := solveWithin(p, budget)
	if err != nil {
		return Grade{}, err
	}
	g.PlayedTotal, g.Exact = played.Total, best.Proven && (played.Proven || played.Total == best.Total)
	if played.Total <= best.Total {
		g.Best, g.BestTotal = guess, played.Total
	}
	return g, nil
}

func solveWithin(p mastermind.Problem, budget time.Duration) (*mastermind.Strategy, error) {
	ctx, cancel := within(budget)
	defer cancel()
	return mastermind.Solve(ctx, p, mastermind.Options{Memory: sideMemory})
}
