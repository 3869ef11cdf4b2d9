package outlook

import (
	"math"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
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

// pointsOf scores a self-draw as the model's rules have it. A hand that does not win is worth 0.
func pointsOf(p Position, hand mahjong.Hand, win mahjong.Piece, ura []mahjong.Piece) float64 {
	s := score.Situation{Round: p.Round, Seat: p.Seat, Dora: p.Dora, Norths: p.Norths, Tsumo: true}
	if hand.IsClosed() {
		s.Riichi, s.Ura = true, ura
	}
	p.Scoring.Sanma = p.Rules.Variant == mahjong.Sanma
	result, _ := score.Win(hand, win, s, p.Scoring)
	return float64(result.Points)
}

// unseenPieces takes what the player sees out of a full set of tiles.
func unseenPieces(p Position) []mahjong.Piece {
	var wall []mahjong.Piece
	for t := range p.Rules.Tiles().All() {
		for i := range copies {
			wall = append(wall, mahjong.Piece{Tile: t, Red: i == 0 && !p.NoRedFives && !t.IsHonor() && t.Rank() == 5})
		}
	}
	for _, piece := range p.inSight() {
		i := slices.Index(wall, piece)
		if i < 0 {
			i = slices.IndexFunc(wall, func(other mahjong.Piece) bool { return other.Tile == piece.Tile })
		}
		wall = slices.Delete(wall, i, i+1)
	}
	return wall
}

func keyOf(hand mahjong.Hand) (k key) {
	for _, piece := range hand.Pieces() {
		k = k.with(faceOf(piece))
	}
	return k
}

func handOf(k key, melds []mahjong.Meld) mahjong.Hand {
	hand := mahjong.Hand{Melds: melds}
	for f := face(0); k != 0; k >>= 1 {
		if k&1 == 0 {
			f++
		} else {
			hand = hand.Draw(f.piece())
		}
	}
	return hand
}

// withWall makes every tile seen but the given ones.
func withWall(t testing.TB, p Position, wall string) Position {
	t.Helper()
	p.Seen = unseenPieces(p)
	for _, piece := range pieces(t, wall) {
		i := slices.Index(p.Seen, piece)
		if i < 0 {
			t.Fatalf("%v: no %v is unseen", p.Hand, piece)
		}
		p.Seen = slices.Delete(p.Seen, i, i+1)
	}
	return p
}
