package mahjong

import "slices"

// A MeldKind tells what a meld is made of and whether it was called.
type MeldKind uint8

// The kinds of meld.
const (
	Chi       MeldKind = iota // a called run
	Pon                       // a called triplet
	Kan                       // four of a kind, called or added to a pon
	ClosedKan                 // four of a kind from the player's own hand
)

// A Meld is a set laid on the table.
type Meld struct {
	Kind MeldKind
	Tile Tile  // its lowest tile
	Reds uint8 // how many of its fives are red
}

// calledMeld returns the called meld that the pieces make in any order, and whether
// they make one.
func calledMeld(pieces ...Piece) (m Meld, ok bool) {
	if len(pieces) != 3 && len(pieces) != 4 {
		return m, false
	}
	var tiles []Tile
	for _, p := range pieces {
		tiles = append(tiles, p.Tile)
		if p.Red {
			m.Reds++
		}
	}
	slices.Sort(tiles)
	m.Tile = tiles[0]
	switch alike := tiles[len(tiles)-1] == m.Tile; {
	case alike && len(tiles) == 4:
		m.Kind = Kan
	case alike:
		m.Kind = Pon
	default:
		return m, startsRun(m.Tile) && slices.Equal(tiles, []Tile{m.Tile, m.Tile + 1, m.Tile + 2})
	}
	return m, true
}

// Pieces returns the meld's tiles in order.
func (m Meld) Pieces() []Piece {
	pieces := make([]Piece, m.size())
	reds := m.Reds
	for i := range pieces {
		pieces[i].Tile = m.tile(i)
		if reds > 0 && pieces[i].Tile.isFive() {
			pieces[i].Red = true
			reds--
		}
	}
	return pieces
}

func (m Meld) size() int {
	if m.Kind == Kan || m.Kind == ClosedKan {
		return 4
	}
	return 3
}

func (m Meld) tile(i int) Tile {
	if m.Kind == Chi {
		return m.Tile + Tile(i)
	}
	return m.Tile
}

// String returns the meld in mpsz notation, such as "[234m]" or "(1111p)".
func (m Meld) String() string { return MPSZ.formatMeld(m) }

// A Hand is what one player holds.
type Hand struct {
	Concealed Counts   // red fives count as fives
	Reds      [3]uint8 // how many of the concealed fives are red, by suit
	Melds     []Meld
}

// Len returns the size of the hand, with three for each meld, kans too.
func (h Hand) Len() int { return h.Concealed.Len() + 3*len(h.Melds) }

// IsClosed reports whether the hand has no called meld. A closed kan is not one.
func (h Hand) IsClosed() bool {
	return !slices.ContainsFunc(h.Melds, func(m Meld) bool { return m.Kind != ClosedKan })
}

// Pieces returns the concealed tiles in order, a red five before plain ones.
func (h Hand) Pieces() []Piece {
	pieces := make([]Piece, 0, fullHand)
	for t := range Tile(Kinds) {
		for i := range h.Concealed[t] {
			pieces = append(pieces, Piece{t, t.isFive() && i < h.Reds[t.Suit()]})
		}
	}
	return pieces
}

// All returns the count of every tile in the hand, concealed or melded.
func (h Hand) All() Counts {
	all := h.Concealed
	for _, m := range h.Melds {
		for i := range m.size() {
			all[m.tile(i)]++
		}
	}
	return all
}

// Draw returns the hand with p added to its concealed tiles.
func (h Hand) Draw(p Piece) Hand {
	h.Concealed[p.Tile]++
	if p.Red && p.Tile.isFive() {
		h.Reds[p.Tile.Suit()]++
	}
	return h
}

// Discard returns the hand with one concealed tile of p's kind removed, and
// whether it held one. Among fives it takes the colour asked for if it can.
func (h Hand) Discard(p Piece) (Hand, bool) {
	if p.Tile >= Kinds || h.Concealed[p.Tile] == 0 {
		return h, false
	}
	h.Concealed[p.Tile]--
	if p.Tile.isFive() {
		if reds := &h.Reds[p.Tile.Suit()]; *reds > h.Concealed[p.Tile] || p.Red && *reds > 0 {
			*reds--
		}
	}
	return h, true
}

// String returns the hand in mpsz notation, melds last.
func (h Hand) String() string { return MPSZ.FormatHand(h) }
