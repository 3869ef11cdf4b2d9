package mastermindcmd

import (
	"context"
	"runtime"
	"testing"
)

func TestAFullMemoryStopsTheSearch(t *testing.T) {
	s := new(search)
	s.ctx, s.stop = context.WithCancelCause(t.Context())
	held := make([]byte, 8<<20)
	runtime.GC()
	s.watchMemory(int64(len(held)))
	runtime.KeepAlive(held)
	if cause := context.Cause(s.ctx); cause != errMemoryFull {
		t.Errorf("stopped by %v", cause)
	}
}
