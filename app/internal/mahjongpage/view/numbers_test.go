package view

import "testing"

func TestOnlyTheCertainAndTheImpossibleRoundToTheEnds(t *testing.T) {
	for _, c := range []struct {
		p           float64
		fine, whole string
	}{
		{0, "0.0%", "0%"},
		{0.0004, "<0.1%", "<1%"},
		{0.004, "0.4%", "<1%"},
		{0.361, "36.1%", "36%"},
		{0.996, "99.6%", ">99%"},
		{0.9996, ">99.9%", ">99%"},
		{1 - 1e-15, "100.0%", "100%"},
		{1, "100.0%", "100%"},
	} {
		if fine, whole := chance(c.p), wholeChance(c.p); fine != c.fine || whole != c.whole {
			t.Errorf("%v is written %s and %s, want %s and %s", c.p, fine, whole, c.fine, c.whole)
		}
	}
}
