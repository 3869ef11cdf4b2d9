package mahjong

import (
	"iter"
	"math/bits"
	"strconv"
)

// A Suit is one of the three number suits, or the honours.
type Suit uint8

// The suits, in the order m p s z (the judge's w b s z).
const (
	Man Suit = iota
	Pin
	Sou
	Honor
)

// A Tile is a kind of tile: 0-8 are 1m-9m, 9-17 are 1p-9p, 18-26 are 1s-9s and
// 27-33 are 1z-7z.
type Tile uint8

// Kinds is the number of kinds of tile.
const Kinds = 34

// The honours, 1z to 7z.
const (
	East Tile = 27 + iota
	South
	West
	North
	White
	Green
	Red
)

const (
	ranks    = 9  // kinds in a number suit
	copies   = 4  // of each kind in a real set of tiles
	fullHand = 14 // tiles in a hand after the draw, a kan counting as three
)

// Tile returns the tile of the suit with the given rank: 1-9, or 1-7 for honours.
func (s Suit) Tile(rank int) Tile { return Tile(int(s)*ranks + rank - 1) }

// Suit returns the tile's suit.
func (t Tile) Suit() Suit { return Suit(t / ranks) }

// Rank returns the digit that the tile is written with, from 1.
func (t Tile) Rank() int { return int(t%ranks) + 1 }

// IsHonor reports whether the tile is a wind or a dragon.
func (t Tile) IsHonor() bool { return t >= East }

func startsRun(t Tile) bool { return !t.IsHonor() && t.Rank() <= ranks-2 }

func (t Tile) isFive() bool { return !t.IsHonor() && t.Rank() == 5 }

// String returns the tile in mpsz notation, such as "5m".
func (t Tile) String() string {
	if t >= Kinds {
		return "Tile(" + strconv.Itoa(int(t)) + ")"
	}
	return MPSZ.Format(Piece{Tile: t})
}

// MarshalText writes the tile in mpsz notation.
func (t Tile) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads one tile in any notation. A red five reads as a five.
func (t *Tile) UnmarshalText(text []byte) error {
	p, err := ParseTile(string(text))
	if err == nil {
		*t = p.Tile
	}
	return err
}

// A Piece is one physical tile: its kind, and whether it is a red five.
type Piece struct {
	Tile Tile
	Red  bool
}

// String returns the piece in mpsz notation, with 0 for a red five.
func (p Piece) String() string { return MPSZ.Format(p) }

// A TileSet is a set of kinds: bit t stands for tile t.
type TileSet uint64

// The sets that the rules name.
const (
	Dragons   TileSet = 7 << White
	Honors    TileSet = 15<<East | Dragons
	Terminals TileSet = 0x101<<18 | 0x101<<9 | 0x101
	Orphans           = Terminals | Honors

	allTiles TileSet = 1<<Kinds - 1
)

// Has reports whether t is in the set.
func (s TileSet) Has(t Tile) bool { return s>>t&1 != 0 }

// Len returns the number of kinds in the set.
func (s TileSet) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the tiles of the set in order.
func (s TileSet) All() iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		for rest := s; rest != 0 && yield(rest.first()); rest &= rest - 1 {
		}
	}
}

func (s TileSet) first() Tile { return Tile(bits.TrailingZeros64(uint64(s))) }

// String returns the set in mpsz notation, such as "25m7z".
func (s TileSet) String() string {
	var c Counts
	for t := range (s & allTiles).All() {
		c[t] = 1
	}
	return c.String()
}
