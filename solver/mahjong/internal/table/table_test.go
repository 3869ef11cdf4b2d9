package table

import (
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong/internal/distance"
)

// Every shape of up to 14 tiles is held against the sweep, which the oracle
// tests in package mahjong hold against the definition.
func TestEveryShapeOfEverySuit(t *testing.T) {
	const all = distance.Unlimited
	for name, c := range map[string]struct {
		tables       Tables
		suit, shapes int
		limits       []int
	}{
		"numbers":           {FourCopies(), 1, 405350, []int{4, 4, 4, 4, 4, 4, 4, 4, 4}},
		"honors":            {FourCopies(), 3, 43130, []int{4, 4, 4, 4, 4, 4, 4}},
		"terminals":         {Sanma(), 0, 25, []int{0: 4, 8: 4}},
		"unlimited numbers": {Unlimited(), 2, 817190, []int{all, all, all, all, all, all, all, all, all}},
		"unlimited honors":  {Unlimited(), 3, 116280, []int{all, all, all, all, all, all, all}},
	} {
		if testing.Short() && c.shapes > 100000 {
			continue
		}
		var hand Counts
		var visit func(s distance.Sweep, rank, tiles int) (shapes int)
		visit = func(s distance.Sweep, rank, tiles int) (shapes int) {
			if rank == len(c.limits) {
				if got := c.tables.Vector(&hand, c.suit); got != s.End() {
					t.Fatalf("%s: %v has vector %o, want %o", name, hand, got, s.End())
				}
				return 1
			}
			for held := range min(c.limits[rank], 14-tiles) + 1 {
				hand[9*c.suit+rank] = uint8(held)
				shapes += visit(s.Step(held, c.limits[rank], c.suit < 3 && rank < 7), rank+1, tiles+held)
			}
			return shapes
		}
		if got := visit(distance.Start(), 0, 0); got != c.shapes {
			t.Errorf("%s: %d shapes, want %d", name, got, c.shapes)
		}
	}
}
