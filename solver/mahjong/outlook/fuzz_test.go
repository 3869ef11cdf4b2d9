package outlook

import (
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// FuzzSearch holds any position and any line of play to a refusal or to figures in range.
func FuzzSearch(f *testing.F) {
	f.Add("33789m35689p2334s", "1z", "0p44p", "9p4p3s7p", 5, uint8(0))
	f.Add("111222333m789p55s", "", "", "1m1m", 2, uint8(2))
	f.Add("99m2344568p0457s", "1m3z", "", "7s1z1z", 3, uint8(1+32))
	f.Add("1m[111m][234p][567p](9999s)", "9m", "", "2z1m2z", 30, uint8(4))
	f.Add("1122334455667z", "7z", "77z", "", 0, uint8(8+16))
	f.Fuzz(func(t *testing.T, hand, dora, seen, line string, draws int, switches uint8) {
		tiles := func(text string) []mahjong.Piece {
			list, _ := mahjong.ParseTiles(text, mahjong.Rules{Variant: mahjong.Judge}, mahjong.Counts{})
			return list
		}
		in, _ := mahjong.Parse(hand)
		p := Position{
			Hand: in.Hand, Dora: tiles(dora), Seen: tiles(seen), Draws: draws, NoRedFives: switches&16 != 0, Norths: int(switches >> 5),
			Rules: mahjong.Rules{Variant: mahjong.Variant(switches & 1), CountMelds: switches&4 != 0, StandardOnly: switches&8 != 0},
		}
		s, err := New(t.Context(), p, Options{Goal: Goal(switches >> 1 & 1), Memory: 2 << 20})
		if err != nil {
			return
		}
		played := tiles(line)
		for n := range len(played) + 1 {
			figures, covered := s.Figures(played[:n]...)
			forecast, _ := s.Forecast(played[:n]...)
			if n == 0 && !covered || !forecast.near(figures) || !(0 <= figures.Win && figures.Win <= figures.Tenpai+1e-9) {
				t.Errorf("%v after %v: %v, played forward %v, covered: %v", p.Hand, played[:n], figures, forecast.Figures, covered)
			}
		}
	})
}
