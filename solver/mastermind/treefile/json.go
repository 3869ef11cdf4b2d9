package treefile

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// version is the version of the JSON format that [WriteJSON] writes, and the
// newest that [Read] reads.
const version = 1

// WriteJSON writes the problem, the figures and the tree, one node a line.
func WriteJSON(w io.Writer, s *mastermind.Strategy) error {
	out, p := bufio.NewWriter(w), s.Problem
	fmt.Fprintf(out, `{"version":%d,"pegs":%d,"colors":%d`, version, p.Pegs, p.Colors)
	if p.NoRepeats {
		out.WriteString(`,"no_repeats":true`)
	}
	if p.Consistent {
		out.WriteString(`,"consistent":true`)
	}
	if p.MaxGuesses > 0 {
		fmt.Fprintf(out, `,"max_guesses":%d`, p.MaxGuesses)
	}
	if len(p.After) > 0 {
		fmt.Fprintf(out, `,"after":["%s"]`, strings.Join(turnTexts(p.After), `","`))
	}
	if p.First != 0 {
		fmt.Fprintf(out, `,"first":"%s"`, p.First)
	}
	fmt.Fprintf(out, `,"method":"%s",`+"\n", s.Method)
	fmt.Fprintf(out, `"total":%d,"secrets":%d,"depth":%d,"proven":%t,"lower_bound":%d,"lengths":%s,`+"\n",
		s.Total, s.Secrets, s.Depth, s.Proven, s.LowerBound, strings.ReplaceAll(fmt.Sprint(s.Tree.Lengths()), " ", ","))
	out.WriteString(`"tree":`)
	writeNode(out, s.Tree, "\n ")
	out.WriteString("}\n")
	return out.Flush()
}

func writeNode(out *bufio.Writer, node *mastermind.Node, newline string) {
	out.WriteString(`{"guess":"` + node.Guess.String() + `"`)
	if len(node.Branches) > 0 {
		separator, deeper := `,"next":{`, newline+" "
		for _, branch := range node.Branches {
			out.WriteString(separator + newline + `"` + branch.Reply.String() + `":`)
			writeNode(out, branch.Next, deeper)
			separator = ","
		}
		out.WriteByte('}')
	}
	out.WriteByte('}')
}
