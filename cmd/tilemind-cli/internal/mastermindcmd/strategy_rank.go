package mastermindcmd

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

// reportVersion is the version of the JSON that --rank and --compare write.
const reportVersion = 1

type ranking struct {
	Version int           `json:"version"`
	Secrets int           `json:"secrets"`
	Guesses []rankedGuess `json:"guesses"`
}

type rankedGuess struct {
	Guess     string `json:"guess"`
	Total     int    `json:"total,omitempty"`
	Bound     int    `json:"lower_bound,omitempty"`
	BreaksCap bool   `json:"breaks_cap,omitempty"`
	Alike     int    `json:"alike"`
	Wins      bool   `json:"wins"`
	Parts     int    `json:"parts"`
	Largest   int    `json:"largest"`
}

func runRank(s *search, p mastermind.Problem, out io.Writer, asJSON bool) error {
	secrets, err := p.Secrets()
	if err != nil {
		return err
	}
	values, err := mastermind.Rank(s.ctx, p, s.withProgress(func(p mastermind.Progress) string {
		return fmt.Sprintf("%d of %d guesses valued, %d positions", len(p.Values), p.Guesses, p.Nodes)
	}))
	s.progress.Clear()
	if err != nil {
		return err
	}
	r, open, overCap := ranking{Version: reportVersion, Secrets: len(secrets)}, 0, 0
	for _, v := range values {
		guess := rankedGuess{p.Format(v.Guess), 0, v.Total, v.BreaksCap, v.Alike, v.Wins, v.Parts, v.Largest}
		switch {
		case v.BreaksCap:
			overCap++
		case v.Exact:
			guess.Total = v.Total
		default:
			open++
		}
		r.Guesses = append(r.Guesses, guess)
	}
	if asJSON {
		err = json.NewEncoder(out).Encode(r)
	} else {
		r.writeTable(out, p)
	}
	switch {
	case open > 0:
		return stoppedf("%d of the %d guesses have only a lower bound", open, len(values))
	case overCap == len(values):
		return &mastermind.CapError{MaxGuesses: p.MaxGuesses, Consistent: p.Consistent}
	}
	return err
}

func writeTableTitle(out io.Writer, p mastermind.Problem, secrets int) {
	fmt.Fprintf(out, "%s: %s\n\n", treefile.Describe(p), cli.CountOf(secrets, "secret", "secrets"))
}

func (r ranking) writeTable(out io.Writer, p mastermind.Problem) {
	const row = "%-*s  %9s  %7s  %6s  %5v  %7v  %5v  %s\n"
	width := max(len("Guess"), p.Pegs)
	writeTableTitle(out, p, r.Secrets)
	fmt.Fprintf(out, row, width, "Guess", "Total", "Average", "Extra", "Parts", "Largest", "Alike", "Can win")
	for _, g := range r.Guesses {
		total, average, extra, wins := fmt.Sprintf(">=%d", g.Bound), "-", "-", "no"
		switch {
		case g.BreaksCap:
			total = "over cap"
		case g.Total > 0:
			total, average, extra = totalColumns(g.Total, r.Guesses[0].Total, r.Secrets)
		}
		if g.Wins {
			wins = "yes"
		}
		fmt.Fprintf(out, row, width, g.Guess, total, average, extra, g.Parts, g.Largest, g.Alike, wins)
	}
}

// totalColumns writes a total, its average, and what it costs beyond the best.
func totalColumns(total, best, secrets int) (text, average, extra string) {
	return fmt.Sprint(total), fmt.Sprintf("%.4f", float64(total)/float64(secrets)), fmt.Sprintf("%+d", total-best)
}
