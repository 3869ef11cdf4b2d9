//go:build conformance

package mastermind

import (
	"context"
	"testing"
)

// No other solver has confirmed this total: the test keeps a change from moving it unnoticed.
func TestConformanceFourPegsEightColors(t *testing.T) {
	wantOptimum(t, Problem{Game: Game{Pegs: 4, Colors: 8}}, 20471)
}

func TestConformanceBeatsThePublishedFiveByEight(t *testing.T) {
	const published, mostNodes = 179274, 500_000
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s, err := Solve(ctx, Problem{Game: Game{Pegs: 5, Colors: 8}}, Options{Progress: func(p Progress) {
		if p.Best.Total < published || p.Nodes > mostNodes {
			cancel()
		}
	}})
	if err != nil || s.Total >= published || s.Proven {
		t.Errorf("%+v, %v; want a total under %d, not proven", s, err, published)
	}
}
