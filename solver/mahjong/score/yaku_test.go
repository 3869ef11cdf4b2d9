package score_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// Each yaku has hands that hold it and near misses, with all their yaku.
var yakuCases = map[score.Yaku][][2]string{
	score.Riichi: {{"123m456p789s11199p 2m riichi", "riichi 1"}, {"123m456p789s11199p 2m", ""}},
	score.DoubleRiichi: {
		{"123m456p789s11199p 2m double", "double-riichi 2"},
		{"123m456p789s11199p 2m double riichi", "double-riichi 2"},
		{"123m456p789s11199p 2m riichi", "riichi 1"},
	},
	score.Ippatsu: {{"123m456p789s11199p 2m riichi ippatsu", "riichi 1 ippatsu 1"}, {"123m456p789s11199p 2m riichi", "riichi 1"}},
	score.Tsumo:   {{"123m456p789s99p(1111p) 2m tsumo", "tsumo 1"}, {"123m456p789s99p[111p] 2m tsumo", ""}},
	score.Haitei:  {{"123m456p789s99p[111p] 2m tsumo last", "haitei 1"}, {"123m456p789s99p[111p] 2m last", "houtei 1"}},
	score.Houtei:  {{"123m456p789s99p[111p] 2m last", "houtei 1"}, {"123m456p789s99p[111p] 2m", ""}},
	score.Rinshan: {
		{"123m456p789s99p[1111p] 2m tsumo rinshan", "rinshan 1"},
		{"123p456p789s99p[111s] 2p tsumo rinshan sanma norths=1", "rinshan 1 north-dora 1"},
		{"123m456p789s99p[1111p] 2m tsumo", ""},
	},
	score.Chankan: {
		{"123m456p789s99p[111p] 2m chankan", "chankan 1"},
		{"123m456p789s11199p 2m chankan riichi ippatsu", "riichi 1 ippatsu 1 chankan 1"},
		{"123m456p789s99p[111p] 2m", ""},
	},
	score.Pinfu: {
		{"123567m456p789s33z 1m", "pinfu 1"},
		{"123567m456p789s33z 9s tsumo", "tsumo 1 pinfu 1"},
		{"123567m456p789s33z 3m", ""},
		{"123567m456p789s33z 7s", ""},
		{"123567m456p789s33z 2m", ""},
		{"123567m456p789s33z 3z", ""},
		{"123567m456p789s22z 1m", ""},
		{"123567m456p789s55z 1m", ""},
		{"123567m456p33z[789s] 1m", ""},
	},
	score.Tanyao: {
		{"234m456p678s88p[222p] 2m", "tanyao 1"},
		{"234m456p678s22288p 2m no-open-tanyao", "tanyao 1"},
		{"234m456p678s88p[222p] 2m no-open-tanyao", ""},
		{"234m456p88p[789s][222p] 2m", ""},
	},
	score.Iipeikou:  {{"112233m456p11199s 2m", "iipeikou 1"}, {"112233m456p99s[111s] 2m", ""}, {"122334m456p11199s 9s", ""}},
	score.SeatWind:  {{"123m456p789s99p[222z] 2m", "seat-wind 1"}, {"123m456p789s99p[333z] 2m", ""}},
	score.RoundWind: {{"123m456p789s99p[111z] 2m seat=E", "seat-wind 1 round-wind 1"}, {"123m456p789s99p[111z] 2m round=W", ""}},
	score.Haku:      {{"123m456p789s99p555z 2m", "haku 1"}, {"123m456999p789s55z 2m", ""}},
	score.Hatsu:     {{"123m456p789s99p[666z] 2m", "hatsu 1"}, {"123m456999p789s66z 2m", ""}},
	score.Chun:      {{"123m456p789s99p(7777z) 2m", "chun 1"}, {"123m456999p789s77z 2m", ""}},
	score.Chiitoitsu: {
		{"1133m5577p2299s11z 1z", "chiitoitsu 2"},
		{"1199m1199p11s1122z 1z", "chiitoitsu 2 honroutou 2"},
		{"112233m556677p11z 1z", "ryanpeikou 3"},
	},
	score.Sanshoku: {{"234m234p23499s999p 3m", "sanshoku 2"}, {"234m234999p99s[234s] 3m", "sanshoku 1"}, {"234m234999p34599s 3m", ""}},
	score.Ittsu:    {{"123456789s11199p 2s", "ittsu 2"}, {"123789p11199s[456p] 2p", "ittsu 1"}, {"123456678m11199p 2m", ""}, {"123456m789p11199s 2m", ""}},
	score.Chanta:   {{"123m789p111999s33z 1s", "chanta 2"}, {"123m789p111s33z[999s] 2m", "chanta 1"}, {"234m789p111s33z[999s] 2m", ""}},
	score.Toitoi:   {{"111m444p99s[222s][333z] 9s", "toitoi 2"}, {"123m444p99s[222s][333z] 9s", ""}},
	score.Sanankou: {
		{"111m444p222789s33z 2s tsumo", "tsumo 1 sanankou 2"},
		{"111m444p33z(2222s)[789s] 3z", "sanankou 2"},
		{"111123m444p222s33z 1m", "sanankou 2"}, // the discard goes into the run instead
		{"111m444p222789s33z 2s", ""},
	},
	score.Sankantsu:      {{"123m99p[2222p][4444s](8888s) 2m", "sankantsu 2"}, {"123m99p[222p][4444s](8888s) 2m", ""}},
	score.SanshokuDoukou: {{"222789m222p99s[222s] 8m", "sanshoku-doukou 2"}, {"222789m222p99s[333s] 8m", ""}, {"222789m222p22s[333z] 8m", ""}},
	score.Shousangen:     {{"123m456p55566z[777z] 2m", "haku 1 chun 1 shousangen 2"}, {"123m456p55533z[777z] 2m", "haku 1 chun 1"}},
	score.Honroutou:      {{"111m999p33z[111s][444z] 3z", "toitoi 2 honroutou 2"}, {"111m789p33z[111s][444z] 3z", "chanta 1"}},
	score.Ryanpeikou: {
		{"112233m556677p99s 9s", "ryanpeikou 3"},
		{"222233334444m99s 9s", "ryanpeikou 3"},
		{"112233m567p99s[567p] 9s", ""},
	},
	score.Junchan:  {{"123m789p11789s999m 2m", "junchan 3"}, {"123m789p11789s[999m] 2m", "junchan 2"}, {"123m789p789s33z[999m] 2m", "chanta 1"}},
	score.Honitsu:  {{"123345888m33344z 2m", "honitsu 3"}, {"123345888m44z[333z] 2m", "honitsu 2"}, {"123345888m44p[333z] 2m", ""}},
	score.Chinitsu: {{"12334556788899p 2p", "chinitsu 6"}, {"12334556799p[888p] 2p", "chinitsu 5"}, {"123345567p33z[888p] 2p", "honitsu 2"}},

	score.Tenhou:  {{"123m456p789s11199p 2m tsumo first seat=E", "tenhou 13"}, {"123m456p789s11199p 2m tsumo seat=E", "tsumo 1"}},
	score.Chiihou: {{"123m456p789s11199p 2m tsumo first", "chiihou 13"}, {"123m456p789s11199p 2m tsumo", "tsumo 1"}},
	score.Kokushi: {{"119m19p19s1234567z 9m double-yakuman dora=9m", "kokushi 13"}, {"119m19p19s1234567z 1m", "kokushi-13-wait 13"}},
	score.KokushiThirteenWait: {
		{"119m19p19s1234567z 1m double-yakuman", "kokushi-13-wait 26"},
		{"119m19p19s1234567z 7z", "kokushi 13"},
	},
	score.Suuankou: {{"111m444p222888s33z 2s tsumo double-yakuman", "suuankou 13"}, {"111m444p222888s33z 2s", "toitoi 2 sanankou 2"}},
	score.SuuankouTanki: {
		{"111m444p222s33z(8888s) 3z", "suuankou-tanki 13"},
		{"111m444p222888s33z 3z double-yakuman", "suuankou-tanki 26"},
		{"111m444p222s33z[888s] 3z", "toitoi 2 sanankou 2"},
	},
	score.Daisangen:   {{"123m99p555666z[777z] 2m", "daisangen 13"}, {"123m234p555666z77z 2m", "haku 1 hatsu 1 shousangen 2"}},
	score.Shousuushii: {{"123m11122244z[333z] 2m", "shousuushii 13"}, {"234m11122255z[333z] 2m", "seat-wind 1 round-wind 1 honitsu 2"}},
	score.Daisuushii: {
		{"22m111222444z[333z] 2m", "daisuushii 13"},
		{"11122244455z[333z] 5z double-yakuman", "daisuushii 26 tsuuiisou 13"},
		{"222m11122244z[333z] 2m", "shousuushii 13"},
	},
	score.Tsuuiisou: {
		{"11223344556677z 1z", "tsuuiisou 13"},
		{"11122255566z[777z] 1z", "tsuuiisou 13"},
		{"11m223344556677z 1m", "chiitoitsu 2 honroutou 2 honitsu 3"},
	},
	score.Ryuuiisou: {
		{"223344666s66z[888s] 2s", "ryuuiisou 13"},
		{"22334466688s[234s] 2s", "ryuuiisou 13"},
		{"223344666s55z[888s] 2s", "honitsu 2"},
		{"234345666s66z[888s] 2s", "honitsu 2"},
	},
	score.Chinroutou: {{"111999m11p[999p][111s] 1p", "chinroutou 13"}, {"111999m33z[999p][111s] 3z", "toitoi 2 honroutou 2"}},
	score.Chuuren: {
		{"11123455678999m 1m double-yakuman", "chuuren 13"},
		{"11112345678999s 9s", "chuuren 13"},
		{"11123455678m[999m] 2m", "chinitsu 5"},
		{"23455678999m(1111m) 2m", "chinitsu 6"},
	},
	score.JunseiChuuren: {
		{"11123455678999m 5m", "junsei-chuuren 13"},
		{"11112345678999p 1p double-yakuman", "junsei-chuuren 26"},
		{"11123455678999m 4m", "chuuren 13"},
	},
	score.Suukantsu: {
		{"99p[1111m][2222p][4444s](8888s) 9p", "suukantsu 13"},
		{"99p(1111m)(2222p)(4444s)(8888s) 9p", "suuankou-tanki 13 suukantsu 13"},
		{"99p[111m][2222p][4444s](8888s) 9p", "toitoi 2 sankantsu 2"},
	},

	score.Dora: {
		{"123m456p789s99p(7777z) 2m dora=66z9m", "chun 1 dora 9"},
		{"123m456p789s11z555z 2m dora=47z", "haku 1 dora 5"},
		{"999m456p789s11555z 4p dora=1m sanma", "haku 1 dora 3"},
		{"999m456p789s11555z 4p dora=1m", "haku 1"},
		{"123m456p789s11199p 2m dora=9p", ""},
	},
	score.RedFive: {{"123m406p99p[340s][777z] 2m", "chun 1 red-five 2"}, {"123m456p99p[345s][777z] 2m", "chun 1"}},
	score.NorthDora: {
		{"234p456p678s22288s 2p sanma norths=2 dora=3z", "tanyao 1 dora 2 north-dora 2"},
		{"123p456p789s11s444z 2p sanma", ""},
	},
	score.UraDora: {{"123m456p789s11199p 2m riichi ura=9p", "riichi 1 ura-dora 3"}, {"123m456p789s11199p 2m riichi ura=1p", "riichi 1"}},
}

func yakuOf(t *testing.T, line string) string {
	r, err := win(t, line)
	if e, ok := errors.AsType[*score.Error](err); err != nil && (!ok || e.Cause != score.NoYaku) {
		t.Errorf("%s: %v", line, err)
	}
	var words []string
	for _, item := range r.Yaku {
		words = append(words, fmt.Sprint(item.Yaku, item.Han))
	}
	return strings.Join(words, " ")
}

func TestEachYakuHasAHitAndANearMiss(t *testing.T) {
	for yaku := range score.UraDora + 1 {
		seen := map[bool]bool{}
		for _, c := range yakuCases[yaku] {
			if got := yakuOf(t, c[0]); got != c[1] {
				t.Errorf("%s: got %q, want %q", c[0], got, c[1])
			}
			seen[strings.Contains(" "+c[1], " "+yaku.String()+" ")] = true
		}
		if len(seen) != 2 {
			t.Errorf("%v lacks a hit or a near miss", yaku)
		}
	}
}

func TestYakuNamesRoundTrip(t *testing.T) {
	var back score.Yaku
	for yaku := range score.UraDora + 1 {
		text, _ := yaku.MarshalText()
		if err := back.UnmarshalText(text); err != nil || back != yaku {
			t.Errorf("%s reads as %v, %v", text, back, err)
		}
	}
	if back.UnmarshalText([]byte("renhou")) == nil {
		t.Error("an unknown name was read")
	}
}
