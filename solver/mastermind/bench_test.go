package mastermind

import (
	"fmt"
	"testing"
)

func BenchmarkProve(b *testing.B) {
	for _, game := range []Game{{4, 6, false}, {3, 10, false}, {5, 5, false}, {4, 7, false}, {6, 4, false}, {4, 8, false}, {4, 10, true}} {
		for _, jobs := range []int{1, 2} {
			b.Run(fmt.Sprintf("%dx%d/repeats=%t/jobs=%d", game.Pegs, game.Colors, !game.NoRepeats, jobs), func(b *testing.B) {
				for b.Loop() {
					solve(b, Problem{Game: game}, Options{Jobs: jobs})
				}
			})
		}
	}
}

func BenchmarkRank(b *testing.B) {
	p := Problem{Game: classic, After: turns(b, classic, "1123:0,1")}
	for b.Loop() {
		if _, err := Rank(b.Context(), p, Options{Jobs: 1}); err != nil {
			b.Fatal(err)
		}
	}
}
