package outlook

import "testing"

// BenchmarkRank searches a hand and ranks every discard.
func BenchmarkRank(b *testing.B) { benchmark(b, 0) }

// BenchmarkExplain also plays the three leading discards forward, for their curves, yaku and waits.
func BenchmarkExplain(b *testing.B) { benchmark(b, 3) }

func benchmark(b *testing.B, explained int) {
	for _, hand := range referenceHands {
		b.Run(hand, func(b *testing.B) {
			p := position(b, hand, 17)
			b.ReportAllocs()
			hands := 0
			for b.Loop() {
				s := search(b, p, Options{})
				for _, d := range s.Discards()[:explained] {
					s.Forecast(d.Piece)
				}
				hands = s.Scope().Hands
			}
			b.ReportMetric(float64(hands), "hands")
		})
	}
}
