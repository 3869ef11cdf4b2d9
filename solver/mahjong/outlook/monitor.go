package outlook

import (
	"cmp"
	"context"
	"errors"
	"time"
)

var errMemory = errors.New("over the memory cap")

// A monitor reports a search's progress and tells it when to stop.
type monitor struct {
	ctx      context.Context
	progress func(Progress)
	breadth  Breadth
	memory   int
}

func newMonitor(ctx context.Context, options Options, breadth Breadth) *monitor {
	return &monitor{ctx, options.Progress, breadth, cmp.Or(options.Memory, DefaultMemory)}
}

func (w *monitor) check(hands int, done float64) error {
	if w.progress != nil {
		w.progress(Progress{w.breadth, hands, done})
	}
	// In WebAssembly no timer fires while we compute, so read the clock too.
	if deadline, ok := w.ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return w.ctx.Err()
}
