// Package mahjongcmd holds the mahjong commands.
package mahjongcmd

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

type handCommand struct {
	table         tableFlags
	outlook       outlookFlags
	asJSON, brief bool
}

// Hand returns the hand command.
func Hand() *cobra.Command {
	var c handCommand
	cmd := &cobra.Command{
		Use:   "hand [HAND]",
		Short: "Find a mahjong hand's shanten, waits and widest discard",
		Long: `Find how far a mahjong hand is from winning (shanten), which draws bring it
closer (ukeire), and what each discard leaves. The widest discard is often not
the strongest: for that, use advise.

Write tiles as 123m456p789s11z, with 0 for a red five. Called melds go in square
brackets and a closed kan in round ones: quote those for the shell. The judge's
notation, E S W N P F C, Unicode tiles, Chinese, Japanese, and links from Tenhou
or Tilemind work too.

Without HAND, read one hand a line from standard input, skipping blank lines and
those that start with #. A bad line is reported, the others are still answered,
and the exit code is 2.`,
		Example: `  tilemind-cli hand 33789m35689p2334s
  tilemind-cli hand '34m067p223468s[555z]' --dora 1m --discards 9s5m
  tilemind-cli hand 33789m35689p2334s --dora 1z --outlook --draws 12
  tilemind-cli hand --rules sanma 19m2344567p456s11z
  tilemind-cli hand --json --brief < hands.txt`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	cmd.Flags().SortFlags = false
	c.table.cmd = cmd
	c.table.addRules("riichi", "sanma", "judge")
	c.table.addSight()
	c.table.addScoring()
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "write one JSON object a hand")
	cmd.Flags().BoolVar(&c.brief, "brief", false, "leave out splits, improvements and the next step: much faster on many hands")
	c.outlook.register(&c.table)
	return cmd
}

func (c *handCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.table.validate(); err != nil {
		return err
	}
	if err := c.outlook.validate(); err != nil {
		return err
	}
	if c.outlook.goalName == outlook.MostWins.String() {
		c.table.given.Goal = outlook.MostWins
	}
	if len(args) == 0 || len(args) == 1 && args[0] == cli.StandardInput {
		return c.runBatch(cmd)
	}
	text := strings.Join(args, " ")
	report, err := c.analyze(text)
	if err != nil {
		file, statErr := os.Stat(text)
		if statErr == nil && file.Mode().IsRegular() {
			return fmt.Errorf("%q is a file: give it on standard input, with <", text)
		}
		return err
	}
	answer := c.appendReport(nil, report)
	if !c.asJSON && report.outlook == nil && report.board.Scorable() && report.board.MustDiscard() && report.Shanten >= 0 {
		answer = append(answer, "\nFor the move that a strong player would make, use \"tilemind-cli advise\".\n"...)
	}
	_, err = cmd.OutOrStdout().Write(answer)
	return err
}

// A handReport is all that is printed about one hand.
type handReport struct {
	board *study.Board
	hand  mahjong.Hand
	mahjong.Analysis
	evaluator *mahjong.Evaluator
	brief     bool
	outlook   *outlookReport // nil without --outlook
}

func (c *handCommand) analyze(text string) (*handReport, error) {
	board, err := c.table.open(text)
	if err != nil {
		return nil, err
	}
	solve := mahjong.Analyze
	if c.brief {
		solve = mahjong.Rank
	}
	position := board.View.Position()
	analysis, err := solve(position)
	if err != nil {
		return nil, err
	}
	report := &handReport{board: board, hand: position.Hand, Analysis: analysis, evaluator: position.Evaluator(), brief: c.brief}
	return report, c.outlook.addTo(report)
}

func (c *handCommand) appendReport(buffer []byte, r *handReport) []byte {
	if c.asJSON {
		return r.appendJSON(buffer)
	}
	return append(buffer, r.text()...)
}

// splitAfter returns the best split of the hand less one tile.
func (r *handReport) splitAfter(discard mahjong.Tile) mahjong.Split {
	rest := r.hand.Concealed
	rest[discard]--
	return r.evaluator.BestSplit(&rest)
}

// eachForm calls do with the shanten toward each form that the hand may take.
func (r *handReport) eachForm(do func(form mahjong.Form, shanten int)) {
	for form := mahjong.Standard; form <= mahjong.ThirteenOrphans; form++ {
		if shanten, ok := r.evaluator.FormShanten(&r.hand.Concealed, form); ok {
			do(form, shanten)
		}
	}
}
