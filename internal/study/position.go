package study

import (
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Position is the table as the player sees it. While tiles are entered it may
// be impossible, and then no move can be played.
type Position struct{ table.View }

// Tiles returns a zone's loose tiles in the order in which they came.
func (p *Position) Tiles(z Zone) []mahjong.Piece {
	switch z {
	case Hand:
		return p.Own().Concealed
	case Dora:
		return p.Indicators
	case Discards:
		return p.Own().Discards()
	case Ura:
		return p.Ura
	case LeftRiver, AcrossRiver, RightRiver:
		return p.Opponent(table.Side(z - LeftRiver)).Discards()
	}
	return p.Seen
}

// lay puts a zone's tiles on a table that is being set up.
func (p *Position) lay(z Zone, pieces []mahjong.Piece) {
	switch own := p.Own(); z {
	case Hand:
		own.Concealed, p.Phase = pieces, [...]table.Phase{table.Over, table.ToDraw, table.ToDiscard}[len(pieces)%3]
	case Dora:
		p.Indicators = pieces
	case Ura:
		p.Ura = pieces
	default:
		p.Seen = pieces
	}
}

// Len returns the size of the hand, with three for each meld.
func (p *Position) Len() int { return p.Own().Len() }

// Whole reports whether the hand has 13 or 14 tiles, as scoring needs.
func (p *Position) Whole() bool { return p.Len() >= table.FullHand-1 }

// Scorable reports whether the rules have scores and the hand has all its tiles.
func (p *Position) Scorable() bool { return p.Whole() && p.Rules.Variant != mahjong.Judge }

// MustDiscard reports whether the hand has just drawn.
func (p *Position) MustDiscard() bool { return p.Phase == table.ToDiscard }

// MustDraw reports whether the hand waits for a draw.
func (p *Position) MustDraw() bool { return p.Phase == table.ToDraw }

// plain returns the piece as the rules have it.
func (p *Position) plain(piece mahjong.Piece) mahjong.Piece {
	return mahjong.Piece{Tile: piece.Tile, Red: piece.Red && !p.Rules.NoRedFives}
}

// Sorted returns the concealed tiles in order. A tile just drawn stays last.
func (p *Position) Sorted() []mahjong.Piece { return sorted(p.Tiles(Hand)) }

func sorted(concealed []mahjong.Piece) []mahjong.Piece {
	settled := len(concealed)
	if settled%3 == 2 {
		settled--
	}
	player := table.Player{Concealed: concealed[:settled]}
	return append(player.Hand().Pieces(), concealed[settled:]...)
}

// Available returns the kinds of which one more copy can exist.
func (p *Position) Available() mahjong.TileSet {
	if p.Rules.Variant == mahjong.Judge {
		return p.Rules.Tiles()
	}
	return p.Left().Set()
}

// Spare returns the copy of a concealed kind that a player would let go: a red five last.
func (p *Position) Spare(t mahjong.Tile) mahjong.Piece {
	if own := p.Own(); own.Riichi && p.MustDiscard() && own.Last().Tile == t {
		return own.Last()
	}
	return mahjong.Piece{Tile: t, Red: !slices.Contains(p.Tiles(Hand), mahjong.Piece{Tile: t})}
}

// Drawn returns the copy of a kind that a draw brings: a five is the red one
// once the three plain ones are in sight.
func (p *Position) Drawn(t mahjong.Tile) mahjong.Piece {
	plain := mahjong.Piece{Tile: t}
	if t.IsHonor() || t.Rank() != 5 || !p.Rules.HasRedFives() {
		return plain
	}
	seen := slices.DeleteFunc(p.InSight(), func(piece mahjong.Piece) bool { return piece != plain })
	return mahjong.Piece{Tile: t, Red: len(seen) == table.Copies-1}
}
