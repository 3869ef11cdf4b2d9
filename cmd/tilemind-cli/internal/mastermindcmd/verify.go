package mastermindcmd

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

type verifyCommand struct {
	prove  bool
	search searchFlags
	output treeFlags
}

// Verify returns the verify command.
func Verify() *cobra.Command {
	var c verifyCommand
	cmd := &cobra.Command{
		Use:   "verify [FILE]",
		Short: "Replay every secret through a saved Mastermind strategy",
		Long: `Replay every secret through a strategy saved by "strategy --format json", and
check the file's figures. Without FILE, read standard input. A faulty tree or a
wrong figure exits 1.

The replay shows that the tree works and what it costs. That it is optimal is
only the file's claim, until --prove repeats the search.`,
		Example: `  tilemind-cli verify tree.json
  tilemind-cli verify tree.json --prove
  tilemind-cli verify tree.json --format svg --levels 2 > opening.svg`,
		Args: cobra.MaximumNArgs(1),
		RunE: c.run,
	}
	cmd.Flags().SortFlags = false
	c.output.register(cmd)
	cmd.Flags().BoolVar(&c.prove, "prove", false, "search again, and exit 1 if a better strategy exists")
	c.search.register(cmd)
	return cmd
}

func (c *verifyCommand) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(c.output.validate(cmd.Flags()), c.search.validate()); err != nil {
		return err
	}
	file, err := readTree(cmd, cli.FileArg(args))
	if err != nil {
		return err
	}
	notes := summaryNotes{total: "not proven", replay: "every secret is found"}
	if file.ClaimsProven {
		notes.total = "optimal by the file's claim only (--prove checks it)"
	}
	var outcome error
	if c.prove {
		s, end := c.search.start(cmd)
		defer end()
		notes.total, outcome = prove(s, file.Strategy)
	}
	return cmp.Or(c.output.write(cmd.OutOrStdout(), file.Strategy, notes), outcome)
}

func readTree(cmd *cobra.Command, name string) (*treefile.File, error) {
	input, err := cli.OpenInput(cmd, name)
	if err != nil {
		return nil, err
	}
	defer input.Close()
	file, err := treefile.Read(input)
	if err == nil {
		return file, nil
	}
	_, faultyTree := errors.AsType[*mastermind.TreeError](err)
	bad, _ := errors.AsType[*treefile.Error](err)
	if faultyTree || bad != nil && (bad.Cause == treefile.WrongFigure || bad.Cause == treefile.FalseClaim) {
		return nil, cli.ExitNegative.Because(input.NameIn(err))
	}
	return nil, input.NameIn(err)
}

// prove holds a saved strategy against a new search, and records the bound in it.
func prove(s *search, saved *mastermind.Strategy) (note string, outcome error) {
	best, err := s.solve(saved.Problem, mastermind.Optimal)
	if err != nil {
		return "not proven", explainSolverError(err)
	}
	saved.LowerBound, saved.Proven = best.LowerBound, best.LowerBound == saved.Total
	switch {
	case best.Total < saved.Total:
		return "not optimal", cli.ExitNegative.Because(fmt.Errorf("not optimal: %d guesses, where %d are enough", saved.Total, best.Total))
	case !saved.Proven:
		return totalNote(saved), stoppedf("the total is %d, and the lower bound is %d", saved.Total, saved.LowerBound)
	}
	return totalNote(saved), nil
}
