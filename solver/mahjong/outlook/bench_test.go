package outlook

import "testing"

// leading is how many discards get curves and an explanation.
const leading = 3

// BenchmarkOutlook searches a hand, ranks every discard and explains the leading ones.
func BenchmarkOutlook(b *testing.B) {
	for _, hand := range referenceHands {
		b.Run(hand, func(b *testing.B) {
			p := position(b, hand, 17)
			b.ReportAllocs()
			var s *Search
			for b.Loop() {
				s = search(b, p, Options{})
				for _, d := range s.Discards()[:leading] {
					s.Forecast(d.Piece)
				}
			}
			b.ReportMetric(float64(s.Scope().Hands), "hands")
		})
	}
}
