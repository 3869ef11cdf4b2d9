// Package judgejob holds what the judge page asks of the worker.
package judgejob

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/judge"
)

// MaxText is the most bytes of an input or an output. The contest's largest
// input is 0.3 MB.
const MaxText = 16 << 20

// Request asks for the answer to an input, or for a verdict on an output.
type Request struct {
	Mastermind bool // otherwise riichi
	Check      bool
	Input      string
	Output     string // the one to check
}

// Progress counts the cases that are done.
type Progress struct{ Done, Cases int }

// Result is an answer, a verdict, or the fault in the input.
type Result struct {
	Output   string // with BadInput or Overflow, the answers so far
	Cases    int
	Verdict  *judge.Verdict
	BadInput *judge.Error
	Overflow bool // the output would be longer than MaxText
}

// Run answers a [Request].
var Run = work.Job[Request, Progress, Result]{Name: "judge"}

// Register makes the server answer this package's jobs.
func Register(s *work.Server) {
	work.Handle(s, Run, func(r Request, report func(Progress)) (Result, error) { return run(r, MaxText, report) })
}

func run(r Request, limit int, report func(Progress)) (Result, error) {
	result := Result{Cases: r.cases()}
	var reported time.Time
	options := judge.Options{Progress: func(done int) {
		if time.Since(reported) > 100*time.Millisecond {
			reported = time.Now()
			report(Progress{done, result.Cases})
		}
	}}
	answer, check := judge.AnswerRiichi, judge.CheckRiichi
	if r.Mastermind {
		answer, check = judge.AnswerMastermind, judge.CheckMastermind
	}
	var err error
	if r.Check {
		var verdict judge.Verdict
		verdict, err = check(context.Background(), strings.NewReader(r.Input), strings.NewReader(r.Output), options)
		if err == nil {
			result.Verdict = &verdict
		}
	} else {
		output := cappedText{limit: limit}
		err = answer(context.Background(), strings.NewReader(r.Input), &output, options)
		result.Output = output.text.String()
	}
	result.Overflow = errors.Is(err, errOverflow)
	if errors.As(err, &result.BadInput) || result.Overflow {
		err = nil
	}
	return result, err
}

// cases counts the cases of a well-formed input: each is one line.
func (r Request) cases() int {
	n := 0
	for line := range strings.Lines(r.Input) {
		if strings.TrimSpace(line) != "" {
			n++
		}
	}
	if !r.Mastermind {
		n-- // the first line is the count
	}
	return max(n, 0)
}

var errOverflow = errors.New("output too long")

type cappedText struct {
	text  strings.Builder
	limit int
}

func (c *cappedText) Write(p []byte) (int, error) {
	if c.text.Len()+len(p) > c.limit {
		return 0, errOverflow
	}
	return c.text.Write(p)
}
