package score

import (
	"fmt"
	"iter"
	"math/bits"
)

// A Yaku is a source of han: a pattern, a yakuman, or a bonus such as dora.
type Yaku uint8

// The yaku, in the order in which a result lists them. Their numbers may change; their names do not.
const (
	Riichi Yaku = iota
	DoubleRiichi
	Ippatsu
	Tsumo
	Haitei
	Houtei
	Rinshan
	Chankan
	Pinfu
	Tanyao
	Iipeikou
	SeatWind
	RoundWind
	Haku
	Hatsu
	Chun
	Chiitoitsu
	Sanshoku
	Ittsu
	Chanta
	Toitoi
	Sanankou
	Sankantsu
	SanshokuDoukou
	Shousangen
	Honroutou
	Ryanpeikou
	Junchan
	Honitsu
	Chinitsu

	Tenhou
	Chiihou
	Kokushi
	KokushiThirteenWait
	Suuankou
	SuuankouTanki
	Daisangen
	Shousuushii
	Daisuushii
	Tsuuiisou
	Ryuuiisou
	Chinroutou
	Chuuren
	JunseiChuuren
	Suukantsu

	Dora
	RedFive
	NorthDora
	UraDora

	yakuCount
)

// yakumanHan is the han at which a hand counts as a yakuman.
const yakumanHan = 13

// catalog gives each yaku's name and its han in a closed and in an open hand.
var catalog = [yakuCount]struct {
	name         string
	closed, open uint8
}{
	Riichi:         {"riichi", 1, 0},
	DoubleRiichi:   {"double-riichi", 2, 0},
	Ippatsu:        {"ippatsu", 1, 0},
	Tsumo:          {"tsumo", 1, 0},
	Haitei:         {"haitei", 1, 1},
	Houtei:         {"houtei", 1, 1},
	Rinshan:        {"rinshan", 1, 1},
	Chankan:        {"chankan", 1, 1},
	Pinfu:          {"pinfu", 1, 0},
	Tanyao:         {"tanyao", 1, 1},
	Iipeikou:       {"iipeikou", 1, 0},
	SeatWind:       {"seat-wind", 1, 1},
	RoundWind:      {"round-wind", 1, 1},
	Haku:           {"haku", 1, 1},
	Hatsu:          {"hatsu", 1, 1},
	Chun:           {"chun", 1, 1},
	Chiitoitsu:     {"chiitoitsu", 2, 0},
	Sanshoku:       {"sanshoku", 2, 1},
	Ittsu:          {"ittsu", 2, 1},
	Chanta:         {"chanta", 2, 1},
	Toitoi:         {"toitoi", 2, 2},
	Sanankou:       {"sanankou", 2, 2},
	Sankantsu:      {"sankantsu", 2, 2},
	SanshokuDoukou: {"sanshoku-doukou", 2, 2},
	Shousangen:     {"shousangen", 2, 2},
	Honroutou:      {"honroutou", 2, 2},
	Ryanpeikou:     {"ryanpeikou", 3, 0},
	Junchan:        {"junchan", 3, 2},
	Honitsu:        {"honitsu", 3, 2},
	Chinitsu:       {"chinitsu", 6, 5},

	Tenhou:              {name: "tenhou"},
	Chiihou:             {name: "chiihou"},
	Kokushi:             {name: "kokushi"},
	KokushiThirteenWait: {name: "kokushi-13-wait"},
	Suuankou:            {name: "suuankou"},
	SuuankouTanki:       {name: "suuankou-tanki"},
	Daisangen:           {name: "daisangen"},
	Shousuushii:         {name: "shousuushii"},
	Daisuushii:          {name: "daisuushii"},
	Tsuuiisou:           {name: "tsuuiisou"},
	Ryuuiisou:           {name: "ryuuiisou"},
	Chinroutou:          {name: "chinroutou"},
	Chuuren:             {name: "chuuren"},
	JunseiChuuren:       {name: "junsei-chuuren"},
	Suukantsu:           {name: "suukantsu"},

	Dora:      {name: "dora"},
	RedFive:   {name: "red-five"},
	NorthDora: {name: "north-dora"},
	UraDora:   {name: "ura-dora"},
}

// String returns the yaku's stable name, such as "sanshoku-doukou".
func (y Yaku) String() string {
	if y >= yakuCount {
		return fmt.Sprintf("yaku(%d)", uint8(y))
	}
	return catalog[y].name
}

// MarshalText writes the stable name.
func (y Yaku) MarshalText() ([]byte, error) { return []byte(y.String()), nil }

// UnmarshalText reads a stable name.
func (y *Yaku) UnmarshalText(text []byte) error {
	for i := range catalog {
		if catalog[i].name == string(text) {
			*y = Yaku(i)
			return nil
		}
	}
	return fmt.Errorf("no yaku is named %q", text)
}

// IsYakuman reports whether y is a limit hand.
func (y Yaku) IsYakuman() bool { return yakumanSet.has(y) }

// IsBonus reports whether y is a kind of dora, which adds han but cannot win a hand alone.
func (y Yaku) IsBonus() bool { return y >= Dora }

// A YakuSet is a set of yaku.
type YakuSet uint64

const (
	yakumanSet YakuSet = 1<<Dora - 1<<Tenhou
	doubleSet  YakuSet = 1<<KokushiThirteenWait | 1<<SuuankouTanki | 1<<Daisuushii | 1<<JunseiChuuren
)

func (s YakuSet) has(y Yaku) bool { return s>>y&1 != 0 }

// All yields the set's yaku in order.
func (s YakuSet) All() iter.Seq[Yaku] {
	return func(yield func(Yaku) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(Yaku(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// when returns the set that holds y alone if the condition holds, and else the empty set.
func when(condition bool, y Yaku) YakuSet {
	if condition {
		return 1 << y
	}
	return 0
}

// han is what a pattern is worth in a closed or an open hand.
func (y Yaku) han(closed bool) int {
	if closed {
		return int(catalog[y].closed)
	}
	return int(catalog[y].open)
}
