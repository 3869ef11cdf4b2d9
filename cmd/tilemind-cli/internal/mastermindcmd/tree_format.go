package mastermindcmd

import (
	"io"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

// treeFlags choose how a strategy is written.
type treeFlags struct {
	format string
	asJSON bool
	levels int
}

func (f *treeFlags) register(cmd *cobra.Command) {
	cli.ChoiceFlag(cmd, &f.format, "format", "what to write", "summary", "judge", "json", "knuth", "dot", "svg")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "short for --format json")
	cmd.Flags().IntVar(&f.levels, "levels", 0, "draw only the first `N` guesses, in dot or svg")
}

func (f *treeFlags) validate(flags *pflag.FlagSet) error {
	if f.asJSON {
		if flags.Changed("format") && f.format != "json" {
			return cli.UsageErrorf("--json and --format %s cannot be combined", f.format)
		}
		f.format = "json"
	}
	switch {
	case f.levels < 0:
		return cli.UsageErrorf("--levels cannot be negative")
	case f.levels > 0 && f.format != "dot" && f.format != "svg":
		return cli.UsageErrorf("--levels needs --format dot or --format svg")
	}
	return nil
}

func (f *treeFlags) write(out io.Writer, s *mastermind.Strategy, notes summaryNotes) error {
	drawing := treefile.Drawing{Levels: f.levels}
	switch f.format {
	case "judge":
		return treefile.WriteRows(out, s)
	case "json":
		return treefile.WriteJSON(out, s)
	case "knuth":
		return treefile.WriteKnuth(out, s)
	case "dot":
		return treefile.WriteDOT(out, s, drawing)
	case "svg":
		return treefile.WriteSVG(out, s, drawing)
	}
	writeFigures(out, s, notes)
	writeLengths(out, s.Tree.Lengths())
	writeReplies(out, s.Problem.Game, s.Tree)
	return nil
}
