package percent

import "testing"

func TestOnlyTheImpossibleAndTheCertainReachTheEnds(t *testing.T) {
	for p, want := range map[float64][3]string{
		0:         {"0.0%", "0%", "0%"},
		0.0004:    {"<0.1%", "<0.1%", "<1%"},
		0.361:     {"36.1%", "36.1%", "36%"},
		0.9996:    {">99.9%", ">99.9%", ">99%"},
		1 - 1e-14: {"100.0%", "100%", "100%"},
	} {
		if got := [3]string{Chance(p), ShortChance(p), WholeChance(p)}; got != want {
			t.Errorf("%v: got %q, want %q", p, got, want)
		}
	}
}

func TestComparedChancesReadApart(t *testing.T) {
	for q, want := range map[float64]string{0.338: "34.2% 33.8%", 0.2: "34% 20%"} {
		if a, b := Apart(0.342, q); a+" "+b != want {
			t.Errorf("got %s and %s, want %s", a, b, want)
		}
	}
}
