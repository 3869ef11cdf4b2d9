package mastermindcmd

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
)

type tableCommand struct {
	pegs, colors string
	rules        mastermind.Game
	certify      bool
	format       string
	search       searchFlags
}

// Table returns the table command.
func Table() *cobra.Command {
	var c tableCommand
	cmd := &cobra.Command{
		Use:   "table --pegs A-B --colors C-D",
		Short: "Print the least total and worst case for a range of Mastermind games",
		Long: `Prove the least total and the least worst case of each game in a range of sizes,
and print a row for each as it ends. --timeout applies to each search. One that
is stopped gives the bounds that it reached, and the command then exits 3.`,
		Example: `  tilemind-cli table --pegs 2-4 --colors 2-6
  tilemind-cli table --pegs 4 --colors 4-10 --no-repeats --certify
  tilemind-cli table --pegs 5 --colors 2-8 --timeout 1m --format csv > results.csv`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return c.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.SetNormalizeFunc(eitherSpelling)
	flags.StringVar(&c.pegs, "pegs", "", "the number of pegs, or a `range` such as 2-5")
	flags.StringVar(&c.colors, "colors", "", "the number of colours, or a `range`")
	for _, rule := range gameSwitches(&c.rules) {
		flags.BoolVar(rule.on, rule.name, false, rule.usage)
	}
	flags.BoolVar(&c.certify, "certify", false, "also write each total's certificate, and check it")
	cli.ChoiceFlag(cmd, &c.format, "format", "how to write the table", "text", "csv")
	c.search.register(cmd)
	return cmd
}

func parseRange(flag, text string, most int) (first, last int, err error) {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, badFirst := strconv.Atoi(from)
	last, badLast := strconv.Atoi(to)
	if badFirst != nil || badLast != nil || first < 1 || last < first || last > most {
		return 0, 0, cli.UsageErrorf("--%s takes a number from 1 to %d, or a range such as 2-5", flag, most)
	}
	return first, last, nil
}

// problems lists the games of the range. Those with too few colours to play without repeats are left out.
func (c *tableCommand) problems() (problems []mastermind.Problem, err error) {
	fewestPegs, mostPegs, badPegs := parseRange("pegs", c.pegs, mastermind.MaxPegs)
	fewestColors, mostColors, badColors := parseRange("colors", c.colors, mastermind.MaxColors)
	if err := cmp.Or(badPegs, badColors, needsNoRepeats(c.rules)); err != nil {
		return nil, err
	}
	for pegs := fewestPegs; pegs <= mostPegs; pegs++ {
		for colors := fewestColors; colors <= mostColors; colors++ {
			p := mastermind.Problem{Game: c.rules}
			p.Pegs, p.Colors = pegs, colors
			if p.NoRepeats && colors < pegs && fewestPegs <= mostColors {
				continue
			}
			err = p.Validate()
			if err == nil {
				err = c.search.suffice(p)
			}
			if err != nil {
				return nil, fmt.Errorf("%d×%d: %w", pegs, colors, err)
			}
			problems = append(problems, p)
		}
	}
	return problems, nil
}

// result is a row of the table.
type result struct {
	best      *mastermind.Strategy
	worst     mastermind.WorstCase
	certified bool
}

func (c *tableCommand) run(cmd *cobra.Command) error {
	if err := c.search.validate(); err != nil {
		return err
	}
	problems, err := c.problems()
	if err != nil {
		return err
	}
	write := c.startTable(cmd.OutOrStdout())
	unfinished := 0
	for _, p := range problems {
		var r result
		if err := c.limited(cmd, p, func(s *search) error { return r.findTotal(s, p, c.certify) }); err != nil {
			return err
		}
		if err := c.limited(cmd, p, func(s *search) (err error) { r.worst, err = s.leastWorstCase(p); return err }); err != nil {
			return err
		}
		if err := write(r); err != nil {
			return err
		}
		if !r.best.Proven || !r.worst.Proven || r.certified != c.certify {
			unfinished++
		}
	}
	if unfinished > 0 {
		return cli.ExitStopped.Because(fmt.Errorf("the time or the memory ran out in %s", cli.CountOf(unfinished, "game", "games")))
	}
	return nil
}

// limited runs one search under limits of its own. Ctrl-C ends the whole table.
func (c *tableCommand) limited(cmd *cobra.Command, p mastermind.Problem, step func(*search) error) error {
	s, end := c.search.start(cmd)
	defer end()
	s.reserve(p)
	err := step(s)
	if cause := context.Cause(s.ctx); cause != nil && cause != context.DeadlineExceeded && cause != errMemoryFull {
		return cli.ExitStopped.Because(fmt.Errorf("stopped before the row of %d×%d", p.Pegs, p.Colors))
	}
	return explainSolverError(err)
}

// findTotal checks a certificate as it is written, so that it needs no file.
func (r *result) findTotal(s *search, p mastermind.Problem, certify bool) (err error) {
	if !certify {
		r.best, err = s.solve(p, mastermind.Optimal)
		return err
	}
	from, to := io.Pipe()
	checked := make(chan error)
	var proven mastermind.Certificate
	go func() {
		var err error
		proven, err = mastermind.CheckCertificateShare(s.ctx, from, &p, mastermind.Share{Number: 1, Of: 1, Jobs: s.options.Jobs})
		from.CloseWithError(err)
		checked <- err
	}()
	s.options.Certificate = to
	r.best, err = s.solve(p, mastermind.Optimal)
	to.CloseWithError(s.ctx.Err()) // so that the checker does not take a stop for a certificate that is cut
	err = errors.Join(err, <-checked)
	r.certified = err == nil && proven.LowerBound == r.best.Total
	_, fault := errors.AsType[*mastermind.InternalError](err)
	_, refused := errors.AsType[*mastermind.CertificateError](err)
	if r.best != nil && s.ctx.Err() != nil && !fault && !refused {
		return nil
	}
	return err
}

func (r result) status() string {
	switch {
	case r.certified:
		return "certified"
	case r.best.Proven:
		return "proven"
	}
	return "not proven"
}

// startTable writes the head of the table, and returns what writes a row.
func (c *tableCommand) startTable(out io.Writer) func(result) error {
	if c.format == "csv" {
		w := csv.NewWriter(out)
		w.Write([]string{"pegs", "colors", "secrets", "guess", "total", "lower_bound", "average", "status", "worst_case", "worst_case_lower_bound"})
		return func(r result) error {
			s, number := r.best, strconv.Itoa
			return w.WriteAll([][]string{{
				number(s.Problem.Pegs), number(s.Problem.Colors), number(s.Secrets), s.Problem.Format(s.Tree.Guess), number(s.Total), number(s.LowerBound),
				r.average(), r.status(), number(r.worstCase()), number(r.worst.LowerBound),
			}})
		}
	}
	const row = "%-5s  %7v  %-8s  %15s  %7s  %-10s  %10s\n"
	fmt.Fprintf(out, row, "Game", "Secrets", "Opening", "Least total", "Average", "Status", "Worst case")
	return func(r result) error {
		s := r.best
		_, err := fmt.Fprintf(out, row, fmt.Sprintf("%d×%d", s.Problem.Pegs, s.Problem.Colors), s.Secrets, s.Problem.Format(s.Tree.Guess),
			between(s.LowerBound, s.Total), r.average(), r.status(), between(r.worst.LowerBound, r.worstCase()))
		return err
	}
}

func (r result) average() string {
	return strconv.FormatFloat(float64(r.best.Total)/float64(r.best.Secrets), 'f', 4, 64)
}

func (r result) worstCase() int { return min(r.worst.Strategy.Depth, r.best.Depth) }

func between(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d-%d", low, high)
}
