package study

import (
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// withRiverText returns the state with another text in a river's zone. The order of the
// discards is then unknown, and a turn or a wall that the river has outgrown gives way.
func (b *Board) withRiverText(z Zone, text string) State {
	s := b.State
	s.Texts[z], s.Order = text, ""
	if p := Open(s).Problem; p != nil && (p.Conflict == TurnTooEarly || p.Conflict == WallMismatch) {
		s.Turn, s.Wall = 0, ""
	}
	return s
}

// withRiver returns the state after an edit of a river, or the board's own if the table cannot be so.
func (b *Board) withRiver(z Zone, edit func(*table.Player)) State {
	p, err := parseOpponent(b.State.Texts[z])
	if err != nil {
		return b.State
	}
	declaredByOffer := p.Riichi && declaration(&p) < 0 && b.Offer.Open()
	edit(&p)
	s := b.withRiverText(z, unless(!declaredByOffer, riichiMark)+formatRiver(z, &p))
	if b.Problem == nil && Open(s).Problem != nil {
		return b.State
	}
	return s
}

// ToggleRiichi has an opponent declare with the last tile of the river, or takes that back.
func (b *Board) ToggleRiichi(z Zone) State {
	return b.withRiver(z, func(p *table.Player) {
		declared := declaration(p) >= 0
		p.Passed = 0
		for i := range p.River {
			p.River[i].Riichi = !declared && i == len(p.River)-1
		}
	})
}

// AddOpponentMeld gives an opponent a meld that begins with a tile.
func (b *Board) AddOpponentMeld(z Zone, kind mahjong.MeldKind, first mahjong.Piece) State {
	if kind == mahjong.Chi && (first.Tile.IsHonor() || first.Tile.Rank() > 7) {
		return b.State
	}
	meld := mahjong.Meld{Kind: kind, Tile: first.Tile, Reds: countReds([]mahjong.Piece{first})}
	return b.withRiver(z, func(p *table.Player) { p.Melds = append(p.Melds, table.Meld{Meld: meld}) })
}

// RemoveOpponentMeld takes one of an opponent's melds away.
func (b *Board) RemoveOpponentMeld(z Zone, i int) State {
	return b.withRiver(z, func(p *table.Player) { p.Melds = slices.Delete(p.Melds, i, i+1) })
}

// RemoveFromRiver takes a discard away, or the tile on offer back. A riichi moves to the tile before it.
func (b *Board) RemoveFromRiver(z Zone, i int) State {
	if i >= len(b.Start.Tiles(z)) {
		return b.WithoutOffer()
	}
	return b.withRiver(z, func(p *table.Player) {
		if p.River[i].Riichi && i > 0 {
			p.River[i-1].Riichi = true
		}
		p.River = slices.Delete(p.River, i, i+1)
	})
}
