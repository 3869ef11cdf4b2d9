package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

// MaxCodes is the size of the largest Mastermind game that judge input may ask
// for. The contest stops at 81 codes; up to this limit a proof takes seconds.
const MaxCodes = 2401

// searchMemory is ample for those games, and fits in a browser's worker.
const searchMemory = 256 << 20

// AnswerMastermind reads the Mastermind problem's input and writes an optimal
// strategy for each line. It never writes one that is not proven.
func AnswerMastermind(ctx context.Context, input io.Reader, output io.Writer, opts Options) error {
	problems := newLines(input)
	for done := 0; ; done++ {
		opts.report(done)
		problem, err := readProblem(ctx, problems)
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		best, err := optimum(ctx, problem, opts, done)
		if err != nil {
			return err
		}
		if err := treefile.WriteRows(output, best); err != nil {
			return err
		}
	}
}

// optimum solves a problem to the end, or returns the context's error.
func optimum(ctx context.Context, problem mastermind.Problem, opts Options, done int) (*mastermind.Strategy, error) {
	search := mastermind.Options{Memory: searchMemory}
	if opts.Progress != nil {
		search.Progress = func(mastermind.Progress) { opts.report(done) }
	}
	best, err := mastermind.Solve(ctx, problem, search)
	if errors.Is(err, mastermind.ErrStopped) || err == nil && !best.Proven {
		// The search can see a deadline pass before the context does.
		return nil, cmp.Or(ctx.Err(), context.DeadlineExceeded)
	}
	return best, err
}

// readProblem reads a line "n m k", or returns io.EOF.
func readProblem(ctx context.Context, in *lines) (mastermind.Problem, error) {
	var p mastermind.Problem
	if err := ctx.Err(); err != nil {
		return p, err
	}
	text, err := in.next()
	if err != nil {
		return p, err
	}
	fields := bytes.Fields(text)
	if len(fields) != 3 {
		return p, in.fail(Error{Cause: BadFieldCount, Got: len(fields), Want: 3})
	}
	p.Pegs, _ = number(fields[0], mastermind.MaxPegs)
	if p.Pegs == 0 {
		return p, in.fail(Error{Cause: BadPegs, Text: excerpt(fields[0]), Want: mastermind.MaxPegs})
	}
	p.Colors, _ = number(fields[1], mastermind.MaxColors)
	if p.Colors == 0 {
		return p, in.fail(Error{Cause: BadColors, Text: excerpt(fields[1]), Want: mastermind.MaxColors})
	}
	if p.Size() > MaxCodes {
		return p, in.fail(Error{Cause: TooManyCodes, Text: fmt.Sprintf("%d×%d", p.Pegs, p.Colors), Want: MaxCodes})
	}
	first := fields[2]
	if string(first) == "0" {
		return p, nil
	}
	if pegs := utf8.RuneCount(first); pegs != p.Pegs {
		return p, in.fail(Error{Cause: BadGuessSize, Text: excerpt(first), Got: pegs, Want: p.Pegs})
	}
	p.First, err = p.ParseCode(string(first))
	if err != nil {
		return p, in.fail(Error{Cause: BadGuessColor, Text: excerpt(first), Want: p.Colors})
	}
	return p, nil
}
