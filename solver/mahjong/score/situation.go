package score

import (
	"strings"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// MaxIndicators is the most dora indicators that a game turns, and the most ura-dora indicators.
const MaxIndicators = 5

const maxCounters = 999 // honba, and as many sticks

// Rules are the switches of scoring. The zero value is Tenhou's four-player game.
type Rules struct {
	// Sanma is the three-player game: 1m indicates 9m, norths may be set aside,
	// and nobody pays the absent player's share of a self-draw.
	Sanma bool
	// NoOpenTanyao makes all simples a yaku of closed hands only.
	NoOpenTanyao bool
	// RoundUp makes 4 han 30 fu and 3 han 60 fu a mangan (kiriage).
	RoundUp bool
	// DoubleYakuman doubles the thirteen-sided orphans, four concealed triplets
	// on a pair wait, the big four winds and the nine-sided nine gates.
	DoubleYakuman bool
}

func (r Rules) game() mahjong.Rules {
	if r.Sanma {
		return mahjong.Rules{Variant: mahjong.Sanma}
	}
	return mahjong.Rules{}
}

// Indicated returns the tile that a dora indicator points at.
func (r Rules) Indicated(indicator mahjong.Tile) mahjong.Tile {
	switch {
	case indicator == mahjong.North:
		return mahjong.East
	case indicator == mahjong.Red:
		return mahjong.White
	case indicator.Rank() == 9:
		return indicator.Suit().Tile(1)
	case r.Sanma && indicator == mahjong.Man.Tile(1):
		return mahjong.Man.Tile(9)
	}
	return indicator + 1
}

// A Wind names a round or a seat. The East seat is the dealer.
type Wind uint8

// The winds.
const (
	East Wind = iota
	South
	West
	North
)

// ParseWind reads a wind as a letter, an English word or a tile ("S", "south",
// "2z", "南"), and reports whether the text is one.
func ParseWind(text string) (Wind, bool) {
	for w, word := range [...]string{"east", "south", "west", "north"} {
		if strings.EqualFold(text, word) || strings.EqualFold(text, word[:1]) {
			return Wind(w), true
		}
	}
	p, err := mahjong.ParseTile(text)
	if err != nil || !winds.Has(p.Tile) {
		return East, false
	}
	return Wind(p.Tile - mahjong.East), true
}

// Tile returns the wind's honour tile.
func (w Wind) Tile() mahjong.Tile { return mahjong.East + mahjong.Tile(w) }

// ValueHonors returns the tiles of which a set is a yaku (yakuhai).
func ValueHonors(round, seat Wind) mahjong.TileSet {
	return mahjong.Dragons | 1<<round.Tile() | 1<<seat.Tile()
}

// String returns "E", "S", "W" or "N".
func (w Wind) String() string {
	if w > North {
		return "?"
	}
	return "ESWN"[w : w+1]
}

// A Situation is everything beside the tiles that decides what a win is worth.
// The zero value is the dealer's win on a discard in the East round.
type Situation struct {
	Round, Seat Wind
	Dora, Ura   []mahjong.Piece // indicators
	Norths      int             // north tiles set aside, in sanma

	Tsumo        bool // self-draw; otherwise a win on another player's tile
	Riichi       bool
	DoubleRiichi bool // with or without Riichi
	Ippatsu      bool
	LastTile     bool // haitei or houtei
	Rinshan      bool // on the replacement tile of a kan or a north
	Chankan      bool // robbing a kan
	FirstDraw    bool // tenhou or chiihou
	// Liable tells that a player other than the discarder fed the last set of big
	// dragons or big winds (pao). That player pays all of a tsumo, half of a ron, and the honba.
	Liable bool

	Honba  int
	Sticks int // riichi sticks on the table, the winner's own included
}

func (s *Situation) inRiichi() bool { return s.Riichi || s.DoubleRiichi }

// yaku returns the yaku that owe nothing to the tiles.
func (s *Situation) yaku(closed bool) YakuSet {
	return when(s.Riichi && !s.DoubleRiichi, Riichi) |
		when(s.DoubleRiichi, DoubleRiichi) |
		when(s.Ippatsu, Ippatsu) |
		when(s.Tsumo && closed, Tsumo) |
		when(s.LastTile && s.Tsumo, Haitei) |
		when(s.LastTile && !s.Tsumo, Houtei) |
		when(s.Rinshan, Rinshan) |
		when(s.Chankan, Chankan) |
		when(s.FirstDraw && s.Seat == East, Tenhou) |
		when(s.FirstDraw && s.Seat != East, Chiihou)
}
