// Package treefile saves a Mastermind strategy as JSON, as the contest's rows, in
// Knuth's notation, for Graphviz or as an SVG picture, and reads the first three back.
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
		out.WriteString(s.Problem.FormatTurns(game...))
		out.WriteByte('\n')
	}
	out.WriteByte('\n')
	return out.Flush()
}

// Describe names a problem in English: "4 pegs, 6 colours, first guess 1123".
func Describe(p mastermind.Problem) string {
	parts := []string{plural.Count(p.Pegs, "peg", "pegs"), plural.Count(p.Colors, "colour", "colours")}
	if p.Symbols != "" {
		parts = append(parts, "symbols "+p.Symbols)
	}
	for _, rule := range switches(p) {
		if rule.on {
			parts = append(parts, rule.name)
		}
	}
	if p.MaxGuesses > 0 {
		parts = append(parts, "at most "+plural.Count(p.MaxGuesses, "guess", "guesses"))
	}
	if len(p.After) > 0 {
		parts = append(parts, "after "+p.FormatTurns(p.After...))
	}
	if fixed := fixedGuess(p); fixed != "" {
		parts = append(parts, fixed)
	}
	return strings.Join(parts, ", ")
}

func fixedGuess(p mastermind.Problem) string {
	switch {
	case p.First == 0:
	case len(p.After) == 0:
		return "first guess " + p.Format(p.First)
	case p.First != p.After[0].Guess:
		return "next guess " + p.Format(p.First)
	}
	return ""
}

// Among ends a claim about a problem that allows only some of its game's strategies:
// " among strategies with first guess 1111". It is empty for a problem that allows all.
func Among(p mastermind.Problem) string {
	var limits []string
	if fixed := fixedGuess(p); fixed != "" {
		limits = append(limits, fixed)
	}
	if p.Consistent {
		limits = append(limits, "consistent guesses")
	}
	if p.MaxGuesses > 0 {
		limits = append(limits, "at most "+plural.Count(p.MaxGuesses, "guess", "guesses"))
	}
	if len(limits) == 0 {
		return ""
	}
	return " among strategies with " + strings.Join(limits, " and ")
}

// ruleSwitch is a rule that is on or off, with its JSON key and its name.
type ruleSwitch struct {
	on        bool
	key, name string
}

func switches(p mastermind.Problem) []ruleSwitch {
	noRepeats := "no repeats"
	if p.RepeatsInGuesses {
		noRepeats += " in secrets"
	}
	return []ruleSwitch{
		{p.NoRepeats, "no_repeats", noRepeats},
		{p.RepeatsInGuesses, "repeats_in_guesses", "repeats in guesses"},
		{p.NoLeadingZero, "no_leading_zero", "no leading zero"},
		{p.Blanks, "blanks", "blanks in guesses"},
		{p.BlackOnly, "black_only", "black pegs only"},
		{p.Consistent, "consistent", "consistent guesses only"},
	}
}
