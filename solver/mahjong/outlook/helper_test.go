package outlook

import (
	"math"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// The hands by which outlook tools are compared: 1-, 2- and 3-shanten.
var referenceHands = []string{"33789m35689p2334s", "12577m222468p445s", "5677m4456899p25s3z"}

func pieces(t testing.TB, text string) []mahjong.Piece {
	t.Helper()
	list, err := mahjong.ParseTiles(text, mahjong.Rules{}, mahjong.Counts{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return list
}

// position is the dealer's in the East round, with 1z as the indicator.
func position(t testing.TB, text string, draws int) Position {
	t.Helper()
	hand, err := mahjong.ParseHand(text, mahjong.Rules{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return Position{Hand: hand, Draws: draws, Dora: pieces(t, "1z")}
}

func search(t testing.TB, p Position, options Options) *Search {
	t.Helper()
	s, err := New(t.Context(), p, options)
	if err != nil {
		t.Fatalf("%v: %v", p.Hand, err)
	}
	return s
}

func forecastOf(t testing.TB, s *Search, line ...mahjong.Piece) Forecast {
	t.Helper()
	f, ok := s.Forecast(line...)
	if !ok {
		t.Fatalf("the search does not cover the line %v", line)
	}
	return f
}

// near allows for points being stored in single precision.
func near(a, b float64) bool { return math.Abs(a-b) <= 1e-6*max(1, math.Abs(b)) }

func (f Figures) near(g Figures) bool {
	return near(f.Tenpai, g.Tenpai) && near(f.Win, g.Win) && near(f.Points, g.Points)
}
