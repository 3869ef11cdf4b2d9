package treefile

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// variantsVersion is the version of the JSON format that has the rules beyond no_repeats,
// and the newest. A tree that needs none of them has version 1, which every release reads.
const variantsVersion = 2

// WriteJSON writes the problem, the figures and the tree, one node a line.
func WriteJSON(w io.Writer, s *mastermind.Strategy) error {
	out, p, version := bufio.NewWriter(w), s.Problem, variantsVersion
	if p.Game == (mastermind.Game{Pegs: p.Pegs, Colors: p.Colors, NoRepeats: p.NoRepeats}) {
		version = 1
	}
	fmt.Fprintf(out, `{"version":%d,"pegs":%d,"colors":%d`, version, p.Pegs, p.Colors)
	if p.Symbols != "" {
		fmt.Fprintf(out, `,"symbols":"%s"`, p.Symbols)
	}
	for _, rule := range switches(p) {
		if rule.on {
			fmt.Fprintf(out, `,"%s":true`, rule.key)
		}
	}
	if p.MaxGuesses > 0 {
		fmt.Fprintf(out, `,"max_guesses":%d`, p.MaxGuesses)
	}
	if len(p.After) > 0 {
		fmt.Fprintf(out, `,"after":["%s"]`, strings.ReplaceAll(p.FormatTurns(p.After...), " ", `","`))
	}
	if p.First != 0 {
		fmt.Fprintf(out, `,"first":"%s"`, p.Format(p.First))
	}
	fmt.Fprintf(out, `,"method":"%s",`+"\n", s.Method)
	fmt.Fprintf(out, `"total":%d,"secrets":%d,"depth":%d,"proven":%t,"lower_bound":%d,"lengths":%s,`+"\n",
		s.Total, s.Secrets, s.Depth, s.Proven, s.LowerBound, strings.ReplaceAll(fmt.Sprint(s.Tree.Lengths()), " ", ","))
	out.WriteString(`"tree":`)
	writeNode(out, p.Game, s.Tree, "\n ")
	out.WriteString("}\n")
	return out.Flush()
}

func writeNode(out *bufio.Writer, game mastermind.Game, node *mastermind.Node, newline string) {
	out.WriteString(`{"guess":"` + game.Format(node.Guess) + `"`)
	if len(node.Branches) > 0 {
		separator, deeper := `,"next":{`, newline+" "
		for _, branch := range node.Branches {
			out.WriteString(separator + newline + `"` + game.FormatReply(branch.Reply) + `":`)
			writeNode(out, game, branch.Next, deeper)
			separator = ","
		}
		out.WriteByte('}')
	}
	out.WriteByte('}')
}
