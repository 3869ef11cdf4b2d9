package mastermind

import (
	"fmt"
	"testing"
)

func BenchmarkProve(b *testing.B) {
	for _, game := range []Game{{Pegs: 4, Colors: 6}, {Pegs: 3, Colors: 10}, {Pegs: 5, Colors: 5}, {Pegs: 4, Colors: 7}, {Pegs: 6, Colors: 4}, {Pegs: 4, Colors: 8}, {Pegs: 4, Colors: 10, NoRepeats: true}} {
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
