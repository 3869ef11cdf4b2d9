package study

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// FullHand is the size of a hand that has drawn, with three for each meld.
const FullHand = 14

const copies = 4

// A Position is what lies on the table at one moment.
type Position struct {
	Rules mahjong.Rules
	Melds []mahjong.Meld
	// Tiles holds each zone's loose tiles in the order in which they came.
	Tiles [zoneCount][]mahjong.Piece
	// Norths is how many north tiles the player has set aside in sanma.
	Norths int
	// Draws is how many draws are still to come.
	Draws int
}

// Hand returns the player's concealed tiles and melds.
func (p Position) Hand() mahjong.Hand {
	hand := mahjong.Hand{Melds: p.Melds}
	for _, piece := range p.Tiles[Hand] {
		hand = hand.Draw(piece)
	}
	return hand
}

// Len returns the size of the hand, with three for each meld.
func (p Position) Len() int { return len(p.Tiles[Hand]) + 3*len(p.Melds) }

// MustDiscard reports whether the hand has just drawn.
func (p Position) MustDiscard() bool { return len(p.Tiles[Hand])%3 == 2 }

// MustDraw reports whether the hand waits for a draw.
func (p Position) MustDraw() bool { return len(p.Tiles[Hand])%3 == 1 }

// Last returns the concealed tile that came last. There must be one.
func (p Position) Last() mahjong.Piece { return p.Tiles[Hand][len(p.Tiles[Hand])-1] }

// Outside counts the visible tiles that are not in the hand.
func (p Position) Outside() mahjong.Counts {
	counts := mahjong.Count(slices.Concat(p.Tiles[Dora:]...))
	counts[mahjong.North] += uint8(p.Norths)
	return counts
}

// Visible counts every tile that the player can see.
func (p Position) Visible() mahjong.Counts {
	counts := p.Outside()
	for t, n := range p.Hand().All() {
		counts[t] += n
	}
	return counts
}

// Left counts the copies of each tile that the player cannot see.
func (p Position) Left() mahjong.Counts {
	var left mahjong.Counts
	visible := p.Visible()
	for t := range p.Rules.Tiles().All() {
		left[t] = copies - min(copies, visible[t])
	}
	return left
}

// Available returns the kinds of which one more copy can exist.
func (p Position) Available() mahjong.TileSet {
	if p.Rules.Variant == mahjong.Judge {
		return p.Rules.Tiles()
	}
	return p.Left().Set()
}

// With returns the position with one more tile in a zone.
func (p Position) With(z Zone, piece mahjong.Piece) Position {
	p.Tiles[z] = append(slices.Clip(p.Tiles[z]), piece)
	return p
}

// without returns the position less the last such tile of a zone, and whether there was one.
func (p Position) without(z Zone, piece mahjong.Piece) (Position, bool) {
	for i, have := range slices.Backward(p.Tiles[z]) {
		if have == piece {
			p.Tiles[z] = slices.Delete(slices.Clone(p.Tiles[z]), i, i+1)
			return p, true
		}
	}
	return p, false
}

// Spare returns the copy of a concealed kind that a player would let go: a red five last.
func (p Position) Spare(t mahjong.Tile) mahjong.Piece {
	return mahjong.Piece{Tile: t, Red: !slices.Contains(p.Tiles[Hand], mahjong.Piece{Tile: t})}
}

// Play discards or draws a tile, whichever is due, and reports whether that is possible.
func (p Position) Play(piece mahjong.Piece) (Position, bool) {
	if p.MustDraw() {
		if !p.Available().Has(piece.Tile) {
			return p, false
		}
		p.Draws = max(0, p.Draws-1)
		return p.With(Hand, piece), true
	}
	if after, held := p.without(Hand, piece); held && p.MustDiscard() {
		return after.With(Discards, piece), true
	}
	return p, false
}

// Whole reports whether the hand has 13 or 14 tiles, as scoring needs.
func (p Position) Whole() bool { return p.Len() >= FullHand-1 }
