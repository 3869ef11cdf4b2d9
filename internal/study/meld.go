package study

import (
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// RemoveMeld takes the i-th meld off the table.
func (b *Board) RemoveMeld(i int) State {
	melds := b.Hand().Melds
	if i < 0 || i >= len(melds) || b.Unreadable(Hand) {
		return b.State
	}
	return b.withMelds(orderedHand{b.Tiles(Hand), slices.Delete(melds, i, i+1)})
}

func (b *Board) withMelds(hand orderedHand) State {
	s := b.withHand(b.settled(), hand.concealed, hand.melds)
	s.Called, s.Next = "", ""
	return s
}

// AddMeld lays down the meld that begins with a tile. If that is marked red, so is a five of the meld.
func (b *Board) AddMeld(kind mahjong.MeldKind, first mahjong.Piece) State {
	if hand, ok := b.withMeld(kind, first); ok {
		return b.withMelds(hand)
	}
	return b.State
}

// CanMeld reports whether AddMeld would do anything.
func (b *Board) CanMeld(kind mahjong.MeldKind, first mahjong.Piece) bool {
	_, ok := b.withMeld(kind, first)
	return ok
}

type orderedHand struct {
	concealed []mahjong.Piece
	melds     []mahjong.Meld
}

// withMeld makes the meld of new tiles if they fit, and else of those in the
// hand, as a call does. A kan is added to a pon of its tile.
func (b *Board) withMeld(kind mahjong.MeldKind, first mahjong.Piece) (orderedHand, bool) {
	t, before := first.Tile, orderedHand{b.Tiles(Hand), b.Hand().Melds}
	if b.Unreadable(Hand) || kind == mahjong.Chi && (t.IsHonor() || t.Rank() > 7 || b.Rules.Variant == mahjong.Sanma) {
		return before, false
	}
	meld := mahjong.Meld{Kind: kind, Tile: t}
	if first.Red {
		meld.Reds = 1
	}
	pieces := meld.Pieces()
	pon := slices.IndexFunc(before.melds, func(m mahjong.Meld) bool { return m.Kind == mahjong.Pon && m.Tile == t })
	if pon >= 0 && kind == mahjong.Kan {
		first.Red = first.Red && !t.IsHonor() && t.Rank() == 5
		concealed, added := take(before.concealed, []mahjong.Piece{first})
		before.melds[pon].Kind, before.melds[pon].Reds = kind, before.melds[pon].Reds+countReds(added)
		return orderedHand{concealed, before.melds}, b.possible(concealed, before.melds)
	}
	meld.Reds = countReds(pieces)
	if melds := append(slices.Clip(before.melds), meld); b.possible(before.concealed, melds) {
		return orderedHand{before.concealed, melds}, true
	}
	concealed, pieces := take(before.concealed, pieces)
	meld.Reds = countReds(pieces)
	melds := append(before.melds, meld)
	return orderedHand{concealed, melds}, b.possible(concealed, melds)
}

// take removes from a hand those of the wanted pieces that it holds, and returns
// the meld's pieces. A red five may stand in for a plain one, but not the other way.
func take(concealed, wanted []mahjong.Piece) (rest, pieces []mahjong.Piece) {
	for _, piece := range wanted {
		var held bool
		concealed, held = without(concealed, piece)
		if !held && !piece.Red {
			concealed, piece.Red = without(concealed, mahjong.Piece{Tile: piece.Tile, Red: true})
		}
		pieces = append(pieces, piece)
	}
	return concealed, pieces
}

func countReds(pieces []mahjong.Piece) (reds uint8) {
	for _, piece := range pieces {
		if piece.Red {
			reds++
		}
	}
	return reds
}

// possible reports whether a hand can take the place of the board's own.
func (b *Board) possible(concealed []mahjong.Piece, melds []mahjong.Meld) bool {
	visible, old, hand := b.Visible(), b.Hand().All(), mahjong.Hand{Concealed: mahjong.Count(concealed), Melds: melds}
	for t, n := range hand.All() {
		visible[t] += n - old[t]
	}
	return hand.Len() <= table.FullHand && visible.Set()&^b.Rules.Tiles() == 0 &&
		(b.Rules.Variant == mahjong.Judge || slices.Max(visible[:]) <= table.Copies)
}
