//go:build conformance

package outlook

import (
	"math"
	"os"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// TestConformanceSimulation measures the gap between the model and shuffled walls; see it with -v.
func TestConformanceSimulation(t *testing.T) {
	if os.Getenv("TILEMIND_SLOW") == "" {
		t.Skip("set TILEMIND_SLOW=1 to play a million games from each hand")
	}
	var positions []Position
	for _, c := range comparedHands(t) {
		c.Scoring = score.Rules{}
		positions = append(positions, c.Position)
	}
	for seed := range uint64(26) {
		wall := mahjong.Wall(mahjong.Rules{}, seed)
		p := Position{Draws: 17, Dora: wall[14:15], Seat: score.Wind(seed % 4)}
		for _, piece := range wall[:14] {
			p.Hand = p.Hand.Draw(piece)
		}
		positions = append(positions, p)
	}
	for _, goal := range []Goal{MostPoints, MostWins} {
		var sum, worst Figures
		for _, p := range positions {
			gap := checkGap(t, p, Options{Goal: goal}, 1_000_000)
			gap = Figures{math.Abs(gap.Tenpai), math.Abs(gap.Win), math.Abs(gap.Points)}
			sum, worst = sum.plus(gap), Figures{max(worst.Tenpai, gap.Tenpai), max(worst.Win, gap.Win), max(worst.Points, gap.Points)}
		}
		t.Logf("goal %v: mean gap %.2f, worst %.2f", goal, sum.times(100/float64(len(positions))), worst.times(100))
	}
}
