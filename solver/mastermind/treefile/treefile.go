// Package treefile saves a Mastermind strategy as JSON, as the contest's rows,
// for Graphviz or as an SVG picture, and reads the JSON back.
//
// The writers take a strategy from [mastermind.Solve], [mastermind.Verify] or
// [Read]. They buffer their output, and return the first error of the writer.
package treefile

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/tilemind/tilemind/solver/internal/plural"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// WriteRows writes one case of the contest's output: the total, a row of
// "guess:b,w" steps for each secret, and a blank line.
func WriteRows(w io.Writer, s *mastermind.Strategy) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, s.Total)
	for game := range s.Tree.Games() {
		for i, turn := range game {
			if i > 0 {
				out.WriteByte(' ')
			}
			out.WriteString(turn.String())
		}
		out.WriteByte('\n')
	}
	out.WriteByte('\n')
	return out.Flush()
}

// Describe names a problem in English: "4 pegs, 6 colours, first guess 1123".
func Describe(p mastermind.Problem) string {
	parts := []string{plural.Count(p.Pegs, "peg", "pegs"), plural.Count(p.Colors, "colour", "colours")}
	if p.NoRepeats {
		parts = append(parts, "no repeats")
	}
	if p.Consistent {
		parts = append(parts, "consistent guesses only")
	}
	if p.MaxGuesses > 0 {
		parts = append(parts, "at most "+plural.Count(p.MaxGuesses, "guess", "guesses"))
	}
	if len(p.After) > 0 {
		parts = append(parts, "after "+strings.Join(turnTexts(p.After), " "))
	}
	switch {
	case p.First == 0:
	case len(p.After) == 0:
		parts = append(parts, "first guess "+p.First.String())
	case p.First != p.After[0].Guess:
		parts = append(parts, "next guess "+p.First.String())
	}
	return strings.Join(parts, ", ")
}

func turnTexts(turns []mastermind.Turn) []string {
	texts := make([]string, len(turns))
	for i, turn := range turns {
		texts[i] = turn.String()
	}
	return texts
}
