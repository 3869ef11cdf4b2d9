package table

import "github.com/tilemind/tilemind/solver/mahjong"

// MeldEvent returns the call or the kan that lays out the pieces, and whether they make it.
// Piece is the one that was called or added.
func MeldEvent(action Action, seat Seat, piece mahjong.Piece, pieces []mahjong.Piece) (Event, bool) {
	if len(pieces) == 0 {
		return Event{}, false
	}
	kind := mahjong.Kan
	if action != AddedKan {
		kind = mahjong.MeldKind(action - Chi)
	}
	meld := mahjong.Meld{Kind: kind, Tile: pieces[0].Tile}
	for _, p := range pieces {
		meld.Tile = min(meld.Tile, p.Tile)
		if p.Red {
			meld.Reds++
		}
	}
	e := Event{Action: action, Seat: seat, Piece: piece, Meld: meld}
	switch action {
	case AddedKan:
		e.Meld = mahjong.Meld{}
	case ClosedKan:
		e.Piece = mahjong.Piece{}
	}
	fits := len(pieces) <= Copies && (kind != mahjong.Chi || !meld.Tile.IsHonor() && meld.Tile.Rank() <= 7)
	return e, fits && mahjong.Count(meld.Pieces()) == mahjong.Count(pieces)
}
