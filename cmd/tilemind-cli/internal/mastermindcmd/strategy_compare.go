package mastermindcmd

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
)

type comparison struct {
	Version    int            `json:"version"`
	Secrets    int            `json:"secrets"`
	Proven     bool           `json:"proven"`
	LowerBound int            `json:"lower_bound"`
	Methods    []methodResult `json:"methods"`
}

// A methodResult has no Total if the method broke the cap or was stopped.
type methodResult struct {
	Method    string `json:"method"`
	Guess     string `json:"guess,omitempty"`
	Total     int    `json:"total,omitempty"`
	Depth     int    `json:"depth,omitempty"`
	Lengths   []int  `json:"lengths,omitempty"`
	BreaksCap bool   `json:"breaks_cap,omitempty"`
}

func resultOf(s *mastermind.Strategy) methodResult {
	return methodResult{Method: s.Method.String(), Guess: s.Problem.Format(s.Tree.Guess), Total: s.Total, Depth: s.Depth, Lengths: s.Tree.Lengths()}
}

// runCompare runs the heuristics first, since the proof takes whatever time is left.
func runCompare(s *search, p mastermind.Problem, out io.Writer, asJSON bool) error {
	var results []methodResult
	var stopped error
	for method := mastermind.Knuth; method <= mastermind.ExpectedSize; method++ {
		var strategy *mastermind.Strategy
		err := mastermind.ErrStopped
		if s.ctx.Err() == nil { // in a large game, even starting takes a while
			strategy, err = s.solve(p, method)
		}
		_, overCap := errors.AsType[*mastermind.HeuristicCapError](err)
		result := methodResult{Method: method.String(), BreaksCap: overCap}
		switch {
		case err == nil:
			result = resultOf(strategy)
		case errors.Is(err, mastermind.ErrStopped):
			stopped = stoppedf("the %s heuristic did not finish", method)
		case !overCap:
			return err
		}
		results = append(results, result)
	}
	best, err := s.solve(p, mastermind.Optimal)
	if err != nil {
		return err
	}
	c := comparison{reportVersion, best.Secrets, best.Proven, best.LowerBound, slices.Insert(results, 0, resultOf(best))}
	if asJSON {
		err = json.NewEncoder(out).Encode(c)
	} else {
		c.writeTable(out, p)
	}
	return cmp.Or(err, unproven(best), stopped)
}

func (c comparison) writeTable(out io.Writer, p mastermind.Problem) {
	const row = "%-10s  %-*s  %8s  %7s  %6s  %5v  %s\n"
	width := max(len("Guess"), p.Pegs)
	writeTableTitle(out, p, c.Secrets)
	fmt.Fprintf(out, row, "Method", width, "Guess", "Total", "Average", "Extra", "Worst", "Secrets by number of guesses")
	for i, m := range c.Methods {
		if i == 0 && !c.Proven {
			m.Method = "best found"
		}
		switch {
		case m.BreaksCap:
			fmt.Fprintf(out, "%-10s  over the cap\n", m.Method)
		case m.Total == 0:
			fmt.Fprintf(out, "%-10s  stopped\n", m.Method)
		default:
			total, average, extra := totalColumns(m.Total, c.Methods[0].Total, c.Secrets)
			fmt.Fprintf(out, row, m.Method, width, m.Guess, total, average, extra, m.Depth, cli.Spaced(m.Lengths))
		}
	}
	fmt.Fprintln(out, "\nWorst is that of each tree; --worst-case finds the least possible.")
}
