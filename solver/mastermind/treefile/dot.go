package treefile

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// WriteDOT writes the tree in Graphviz's language, with guesses as nodes and
// replies on the edges.
func WriteDOT(w io.Writer, s *mastermind.Strategy, d Drawing) error {
	out := bufio.NewWriter(w)
	out.WriteString("digraph strategy {\n  label=\"")
	// Graphviz reads HTML entities even in a quoted string.
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")
	for _, line := range d.heading(s) {
		out.WriteString(escape.Replace(line) + `\l`)
	}
	out.WriteString(`";
  labelloc=t; labeljust=l; fontname="Helvetica"; fontsize=11;
  rankdir=LR; ordering=out; nodesep=0.1; ranksep=1; splines=line;
  node [shape=box, style=rounded, height=0.3, fontname="Courier"];
  edge [arrowhead=none, tailport=e, headport=w, color=gray65, fontname="Helvetica", fontsize=10];
`)
	game, nextID := s.Problem.Game, 0
	var write func(node *mastermind.Node, level int)
	write = func(node *mastermind.Node, level int) {
		id := nextID
		nextID++
		label, style := game.Format(node.Guess), ""
		if node.Secrets > 1 {
			label += fmt.Sprintf(" ×%d", node.Secrets)
		}
		if !node.Wins {
			style = `, style="rounded,dashed"`
		}
		fmt.Fprintf(out, "  n%d [label=\"%s\"%s];\n", id, label, style)
		for _, branch := range d.branches(node, level) {
			// A label halfway along is lost among the edges that fan out beside it.
			fmt.Fprintf(out, "  n%d -> n%d [headlabel=\"%s\"];\n", id, nextID, game.FormatReply(branch.Reply))
			write(branch.Next, level+1)
		}
	}
	write(s.Tree, 0)
	out.WriteString("}\n")
	return out.Flush()
}
