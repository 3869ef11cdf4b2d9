package score_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

func hand(t testing.TB, text string) mahjong.Hand {
	t.Helper()
	in, err := mahjong.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return in.Hand
}

func pieces(t testing.TB, text string) []mahjong.Piece {
	t.Helper()
	list, err := mahjong.ParseTiles(text, mahjong.Rules{}, mahjong.Counts{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return list
}

func wind(t testing.TB, text string) score.Wind {
	t.Helper()
	w, ok := score.ParseWind(text)
	if !ok {
		t.Fatalf("%s is not a wind", text)
	}
	return w
}

// win scores a line such as "123m456p789s11122z 2z tsumo seat=E": a hand, its
// winning tile and options. The player sits South in the East round unless told.
func win(t testing.TB, line string) (score.Result, error) {
	t.Helper()
	words := strings.Fields(line)
	s, rules := score.Situation{Seat: score.South}, score.Rules{}
	switches := map[string]*bool{
		"tsumo": &s.Tsumo, "riichi": &s.Riichi, "double": &s.DoubleRiichi, "ippatsu": &s.Ippatsu,
		"last": &s.LastTile, "rinshan": &s.Rinshan, "chankan": &s.Chankan, "first": &s.FirstDraw,
		"sanma": &rules.Sanma, "no-open-tanyao": &rules.NoOpenTanyao, "round-up": &rules.RoundUp,
		"double-yakuman": &rules.DoubleYakuman,
	}
	counts := map[string]*int{"honba": &s.Honba, "sticks": &s.Sticks, "norths": &s.Norths}
	winds := map[string]*score.Wind{"seat": &s.Seat, "round": &s.Round}
	indicators := map[string]*[]mahjong.Piece{"dora": &s.Dora, "ura": &s.Ura}
	for _, word := range words[2:] {
		switch name, value, _ := strings.Cut(word, "="); {
		case counts[name] != nil:
			*counts[name], _ = strconv.Atoi(value)
		case winds[name] != nil:
			*winds[name] = wind(t, value)
		case indicators[name] != nil:
			*indicators[name] = pieces(t, value)
		default:
			*switches[name] = true
		}
	}
	return score.Win(hand(t, words[0]), pieces(t, words[1])[0], s, rules)
}

func mustWin(t testing.TB, line string) score.Result {
	t.Helper()
	r, err := win(t, line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return r
}
