package treefile

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/tilemind/tilemind/solver/internal/plural"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// Drawing adjusts [WriteDOT] and [WriteSVG]. The zero value draws the whole
// tree under an English heading.
type Drawing struct {
	// Levels, if positive, is how many guesses deep to draw.
	Levels int
	// Title, Figures and Legend, if not empty, replace the lines of the heading:
	// the problem, the totals, and how to read the picture. They are plain text.
	Title, Figures, Legend string
}

// branches returns those that are drawn for a node at a level, the root's being 0.
func (d Drawing) branches(node *mastermind.Node, level int) []mastermind.Branch {
	if d.Levels > 0 && level+1 >= d.Levels {
		return nil
	}
	return node.Branches
}

func (d Drawing) heading(s *mastermind.Strategy) [3]string {
	status := "not proven optimal"
	switch {
	case s.Proven:
		status = "proven optimal" + Among(s.Problem)
	case s.Method != mastermind.Optimal:
		status = fmt.Sprintf("by the %s heuristic, %s", s.Method, status)
	case s.LowerBound > 0:
		status += fmt.Sprintf(", lower bound %d%s", s.LowerBound, Among(s.Problem))
	}
	figures := fmt.Sprintf("%s for %s: %.3f on average, %d at most in this tree; %s",
		plural.Count(s.Total, "guess", "guesses"), plural.Count(s.Secrets, "secret", "secrets"), s.Average(), s.Depth, status)
	replies := "black,white"
	if s.Problem.BlackOnly {
		replies = "black pegs"
	}
	return [3]string{
		printable(cmp.Or(d.Title, "Mastermind: "+Describe(s.Problem))),
		printable(cmp.Or(d.Figures, figures)),
		printable(cmp.Or(d.Legend, "Replies are "+replies+". ×N: codes still possible. Dashed: the guess cannot be the secret.")),
	}
}

// printable blanks the characters that XML and Graphviz do not allow.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text)
}
