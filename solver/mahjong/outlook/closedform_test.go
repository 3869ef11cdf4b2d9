package outlook

import (
	"math"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// hit is the chance to find one of some outs within so many draws.
func hit(outs, unseen, draws int) float64 {
	miss := 1.0
	for i := range draws {
		miss *= float64(max(unseen-outs-i, 0)) / float64(unseen-i)
	}
	return 1 - miss
}

func TestReadyHandsFollowTheClosedForm(t *testing.T) {
	for _, c := range []struct {
		hand, seen string
		outs       int
	}{
		{"222567m345p3367s", "", 8},
		{"12356789m45699s", "", 7},
		{"12356789m45699s", "4447m", 3},
		{"12356789m45699s", "4444777m", 0},
		{"1112345678999p", "", 23},
		{"19m19p19s1234567z", "", 38},
		{"1133m5577p2299s7z", "", 3},
		{"46m123p11789s(9999p)", "0m", 3},
	} {
		for _, draws := range []int{0, 1, 17, MaxDraws} {
			p := position(t, c.hand, draws)
			p.Seen = pieces(t, c.seen)
			f := forecastOf(t, search(t, p, Options{}))
			for k, got := range f.Curve {
				if want := hit(c.outs, len(unseenPieces(p)), k); got.Tenpai != 1 || !near(got.Win, want) {
					t.Errorf("%s, draw %d of %d: got %v, want ready and %v to win", c.hand, k, draws, got, want)
				}
			}
		}
	}
}

func TestTheFirstDrawIsFromEveryUnseenTile(t *testing.T) {
	best := search(t, position(t, "222567m345p33667s", 17), Options{}).Discards()[0]
	if math.Abs(best.Win-0.7137) > 0.00005 {
		t.Errorf("8 outs of 121 in 17 draws: got %v, want 71.37%%", best.Win)
	}
}

// A locked hand is as likely to win on one copy of its outs as on another, and then
// every other unseen tile is as likely to be an ura-dora indicator.
func TestPointsOfAReadyHandAreTheMeanOverOutsAndUraDora(t *testing.T) {
	for _, c := range []struct {
		hand, dora, wall string
		rules            mahjong.Variant
		norths           int
	}{
		{hand: "12356789m45699s"},
		{hand: "12356789m45699s", dora: "8s"},
		{hand: "34m067p22333s(9999p)", dora: "1z8p", wall: "2205m45588p122s77z"},
		{hand: "11122p(3333s)(4444z)66z", dora: "1s2s5z", wall: "12299p22s335667z"},
		{hand: "999m23456p11789s", dora: "1z", rules: mahjong.Sanma, norths: 3},
	} {
		p := position(t, c.hand, 3)
		p.Dora, p.Rules.Variant, p.Norths = pieces(t, c.dora), c.rules, c.norths
		if c.wall != "" {
			p = withWall(t, p, c.wall)
		}
		wall, outs, sum := unseenPieces(p), 0, 0.0
		for i, win := range wall {
			if points := meanOverUra(p, p.Hand.Draw(win), win, without(wall, i), nil); points > 0 {
				outs, sum = outs+1, sum+points
			}
		}
		want := hit(outs, len(wall), p.Draws) * sum / float64(outs)
		if got, _ := search(t, p, Options{}).Figures(); !near(got.Points, want) {
			t.Errorf("%s: got %v points, want %v", c.hand, got.Points, want)
		}
	}
}

func without(list []mahjong.Piece, i int) []mahjong.Piece { return slices.Concat(list[:i], list[i+1:]) }

// meanOverUra scores a win under every order of ura-dora indicators.
func meanOverUra(p Position, hand mahjong.Hand, win mahjong.Piece, wall, ura []mahjong.Piece) float64 {
	if points := pointsOf(p, hand, win, ura); points == 0 || len(ura) == len(p.Dora) || len(wall) == 0 || !hand.IsClosed() {
		return points
	}
	sum := 0.0
	for i, indicator := range wall {
		sum += meanOverUra(p, hand, win, without(wall, i), append(ura, indicator))
	}
	return sum / float64(len(wall))
}
