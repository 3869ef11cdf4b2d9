package score_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

func TestFuItemByItem(t *testing.T) {
	for line, want := range map[string]string{
		"123567m456p789s33z 1m":                         "30: base 20, closed-ron 10",
		"123567m456p789s33z 1m tsumo":                   "20: base 20",
		"234567m456p88s[345s] 2m":                       "30: base 20, open-pinfu 10",
		"234567m456p88s[345s] 2m tsumo":                 "30: base 20, tsumo 2, rounding 8",
		"1133m5577p2299s11z 1z tsumo":                   "25: seven-pairs 25",
		"123567m456p789s11z 3m riichi seat=E":           "40: base 20, closed-ron 10, value-pair 4, wait 2, rounding 4",
		"222999m456p789s55z 2m riichi":                  "50: base 20, closed-ron 10, open-triplet 2, closed-triplet 8, value-pair 2, rounding 8",
		"222999m456p789s55z 2m tsumo":                   "40: base 20, tsumo 2, closed-triplet 4, closed-triplet 8, value-pair 2, rounding 4",
		"123m99p[2222p][7777z](8888s) 2m":               "70: base 20, open-kan 8, open-kan 16, closed-kan 16, wait 2, rounding 8",
		"234m11777z(1111p)(9999s) 7z seat=E":            "110: base 20, closed-ron 10, open-triplet 4, closed-kan 32, closed-kan 32, value-pair 4, rounding 8",
		"123m11z(1111p)(9999s)(9999m) 3m seat=E riichi": "140: base 20, closed-ron 10, closed-kan 32, closed-kan 32, closed-kan 32, value-pair 4, wait 2, rounding 8",
	} {
		r := mustWin(t, line)
		var items []string
		for _, item := range r.FuItems {
			items = append(items, fmt.Sprint(item.Reason, item.Fu))
		}
		if got := fmt.Sprintf("%d: %s", r.Fu, strings.Join(items, ", ")); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestTheBestReadingWins(t *testing.T) {
	for line, want := range map[string]string{
		"111222333m789p99s 9s":        "junchan over sanankou: 123m 123m 123m 789p 99s, single",
		"111222333m456p99s 9s":        "sanankou over iipeikou: 111m 222m 333m 456p 99s, single",
		"123345m456p789s33z 3m":       "pinfu over the edge wait's fu: 123m 345m 456p 789s 33z, two-sided",
		"123345m456p999s33z 3m tsumo": "the edge wait's fu, without pinfu: 123m 345m 456p 999s 33z, edge",
		"22334455m234p234s 5m":        "sanshoku decides the pair: 234m 234m 55m 234p 234s, single",
		"223344m556677p88s 8s":        "ryanpeikou over seven pairs: 234m 234m 567p 567p 88s, single",
		"119m19p19s1234567z 1m":       "all thirteen: 11m 9m 1p 9p 1s 9s 1z 2z 3z 4z 5z 6z 7z, thirteen-sided",
	} {
		r := mustWin(t, line)
		if got := fmt.Sprintf(": %v, %v", r.Split, r.Wait); !strings.HasSuffix(want, got) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestLimitsAndPayments(t *testing.T) {
	const pinfu, flush = "234567m234p23499s 2s", "11223344556677p 1p riichi"
	for line, want := range map[string]string{
		pinfu + " riichi":                         "7700 7700 [{discarder 1 7700 0}]",
		pinfu + " riichi round-up":                "mangan 8000 8000 [{discarder 1 8000 0}]",
		pinfu + " riichi seat=E honba=2 sticks=3": "11600 15200 [{discarder 1 11600 600}]",
		pinfu + " tsumo round-up":                 "5200 5200 [{dealer 1 2600 0} {non-dealer 2 1300 0}]",
		pinfu + " tsumo seat=E honba=1":           "7800 8100 [{non-dealer 3 2600 100}]",
		pinfu + " riichi tsumo":                   "mangan 8000 8000 [{dealer 1 4000 0} {non-dealer 2 2000 0}]",
		pinfu + " riichi dora=8s":                 "haneman 12000 12000 [{discarder 1 12000 0}]",
		pinfu + " riichi dora=8s ura=8s":          "baiman 16000 16000 [{discarder 1 16000 0}]",
		flush:                                     "sanbaiman 24000 24000 [{discarder 1 24000 0}]",
		flush + " dora=1p":                        "counted-yakuman 32000 32000 [{discarder 1 32000 0}]",
		flush + " dora=12345p double-yakuman":     "counted-yakuman 32000 32000 [{discarder 1 32000 0}]",
		"11122255566z[777z] 1z seat=E":            "yakuman 48000 48000 [{discarder 1 48000 0}]",
		"11155566677722z 2z tsumo":                "yakuman 96000 96000 [{dealer 1 48000 0} {non-dealer 2 24000 0}]",
		flush + " sanma honba=1":                  "sanbaiman 24000 24200 [{discarder 1 24000 200}]",
		flush + " sanma tsumo honba=1":            "sanbaiman 18000 18200 [{dealer 1 12000 100} {non-dealer 1 6000 100}]",
		flush + " sanma tsumo seat=E":             "sanbaiman 24000 24000 [{non-dealer 2 12000 0}]",
	} {
		r := mustWin(t, line)
		if got := strings.TrimSpace(fmt.Sprint(r.Limit, r.Points, r.Total, r.Payments)); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestImpossibleSituationsAreRefusedByName(t *testing.T) {
	const closed, kan = "123m456p789s11199p 2m ", "123m456p789s99p(1111p) 2m "
	messages := map[string]score.Cause{}
	for line, want := range map[string]score.Cause{
		closed:                                 score.NoYaku,
		"124m456p789s11199p 2m riichi":         score.NotComplete,
		"1111m2233p4455s66z 1m riichi":         score.NotComplete,
		"123m456p99p 2m tsumo":                 score.NotFourteen,
		"123m456p789s11199p 7z riichi":         score.WinNotInHand,
		"123m456p789s11199p 0p riichi":         score.WinNotInHand,
		"123m456p789s99p[555z] 5z":             score.WinNotInHand,
		"123m456p789s99p[555z] 2m riichi":      score.RiichiWithCall,
		"123m456p789s99p[5555z] 2m double":     score.RiichiWithCall,
		closed + "tsumo ippatsu":               score.IppatsuWithoutRiichi,
		closed + "tsumo ura=1z":                score.UraWithoutRiichi,
		kan + "tsumo riichi ippatsu rinshan":   score.IppatsuAfterKan,
		kan + "double ippatsu":                 score.IppatsuAfterKan,
		closed + "double ippatsu last":         score.IppatsuTooLate,
		closed + "tsumo rinshan":               score.RinshanWithoutKan,
		kan + "rinshan":                        score.RinshanWithoutTsumo,
		closed + "tsumo chankan":               score.ChankanWithTsumo,
		closed + "chankan dora=2m":             score.ChankanTileSeen,
		closed + "chankan last":                score.LastTileWithKan,
		kan + "tsumo rinshan last":             score.LastTileWithKan,
		closed + "first":                       score.FirstDrawTooLate,
		kan + "tsumo first":                    score.FirstDrawTooLate,
		closed + "tsumo norths=1":              score.NorthsOutsideSanma,
		"111m456p789s11199p 1m sanma seat=N":   score.NoSuchWind,
		closed + "tsumo dora=123456z":          score.TooManyIndicators,
		closed + "tsumo honba=-1":              score.BadCount,
		closed + "tsumo sticks=1000":           score.BadCount,
		"111m456p789s11199p 1m sanma norths=5": score.BadCount,
	} {
		_, err := win(t, line)
		if got, ok := errors.AsType[*score.Error](err); !ok || got.Cause != want {
			t.Errorf("%s: got %v, want %v", line, err, &score.Error{Cause: want})
		} else {
			messages[(&score.Error{Cause: want}).Error()] = want
		}
	}
	if len(messages) != int(score.BadCount) {
		t.Errorf("%d causes have a case and a message of their own, want %d", len(messages), score.BadCount)
	}
}

func TestTilesThatCannotExist(t *testing.T) {
	for line, want := range map[string]mahjong.Cause{
		"123m456p789s11199p 2m riichi dora=1p ura=1p": mahjong.FifthCopy,
		"123p456p789s11s444z 2p tsumo sanma norths=2": mahjong.FifthCopy,
		"123m456p789s11199p 2m tsumo sanma":           mahjong.NotInSanma,
		"111m456p789s11199p 1m tsumo sanma dora=5m":   mahjong.NotInSanma,
	} {
		_, err := win(t, line)
		if got, ok := errors.AsType[*mahjong.Error](err); !ok || got.Cause != want {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func FuzzParseWind(f *testing.F) {
	for _, text := range []string{"E", "south", "3z", "北", "5z", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if w, ok := score.ParseWind(text); ok && (wind(t, w.String()) != w || wind(t, w.Tile().String()) != w) {
			t.Errorf("%q reads as %v, which does not read back", text, w)
		}
	})
}
