package outlook

import (
	"cmp"
	"context"
	"errors"
	"time"
)

var errMemory = errors.New("over the memory cap")

// A watch reports a search's progress and tells it when to stop.
type watch struct {
	ctx      context.Context
	progress func(Progress)
	breadth  Breadth
	memory   int
}

func newWatch(ctx context.Context, options Options, breadth Breadth) *watch {
	return &watch{ctx, options.Progress, breadth, cmp.Or(options.Memory, DefaultMemory)}
}

func (w *watch) check(hands int, done float64) error {
	if w.progress != nil {
		w.progress(Progress{w.breadth, hands, done})
	}
	// In WebAssembly no timer fires while we compute, so read the clock too.
	if deadline, ok := w.ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return w.ctx.Err()
}
