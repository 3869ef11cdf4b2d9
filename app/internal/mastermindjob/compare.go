package mastermindjob

import (
	"errors"
	"slices"
	"time"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// maxCompared limits the list of a comparison to what anyone would read.
const maxCompared = 40

// CompareRequest asks how the guesses of a position compare.
type CompareRequest struct {
	Problem mastermind.Problem
	Budget  time.Duration
}

// Admits reports whether a stored comparison can be the answer to the request.
func (r CompareRequest) Admits(c Comparison) bool {
	return len(c.Values) <= maxCompared && 0 <= c.Valued && c.Valued <= c.Distinct &&
		!slices.ContainsFunc(c.Values, func(v mastermind.GuessValue) bool { return v.Total < 1 || !isCode(r.Problem.Game, v.Guess) })
}

func isCode(g mastermind.Game, code mastermind.Code) bool {
	_, err := g.ParseCode(g.Format(code))
	return err == nil
}

// Comparison is the best guesses of a position.
type Comparison struct {
	// Values holds the best guesses, the exact ones first.
	Values []mastermind.GuessValue
	// Distinct counts all guesses that differ by more than a symmetry, and Valued
	// those whose value is known.
	Distinct, Valued int
	// Candidates sums up the guesses that can be the secret.
	Candidates Candidates
}

// Candidates is the best that guesses which can be the secret achieve, each
// figure by whichever of them does best on it.
type Candidates struct {
	Total   int // a lower bound unless Exact, and 0 if all of them break the cap
	Exact   bool
	Largest int // codes left by the worst reply
}

func compare(r CompareRequest, report func(Comparison)) (Comparison, error) {
	ctx, cancel := within(r.Budget)
	defer cancel()
	last := time.Now()
	values, err := mastermind.Rank(ctx, r.Problem, mastermind.Options{Memory: sideMemory, Progress: func(p mastermind.Progress) {
		if time.Since(last) >= reportEvery {
			last = time.Now()
			report(Comparison{Values: leading(p.Values), Distinct: p.Guesses, Valued: len(p.Values)})
		}
	}})
	if _, impossible := errors.AsType[*mastermind.CapError](err); impossible || errors.Is(err, mastermind.ErrStopped) {
		return Comparison{}, nil
	}
	if err != nil {
		return Comparison{}, err
	}
	c := Comparison{Values: leading(values), Distinct: len(values), Candidates: candidates(values)}
	for _, v := range values {
		if v.Exact || v.BreaksCap {
			c.Valued++
		}
	}
	return c, nil
}

// leading returns the first guesses that keep within the cap.
func leading(values []mastermind.GuessValue) (first []mastermind.GuessValue) {
	for _, v := range values {
		if !v.BreaksCap && len(first) < maxCompared {
			first = append(first, v)
		}
	}
	return first
}

func candidates(values []mastermind.GuessValue) (best Candidates) {
	for _, v := range values {
		if !v.Wins {
			continue
		}
		if best.Largest == 0 || v.Largest < best.Largest {
			best.Largest = v.Largest
		}
		if !v.BreaksCap && (best.Total == 0 || v.Total < best.Total) {
			best.Total, best.Exact = v.Total, v.Exact
		}
	}
	return best
}
