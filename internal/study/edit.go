package study

import (
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// Each edit returns the next state, or the board's own if it cannot be made.

// without returns the pieces less the last such one, and whether there was one.
func without(pieces []mahjong.Piece, piece mahjong.Piece) ([]mahjong.Piece, bool) {
	for i, have := range slices.Backward(pieces) {
		if have == piece {
			return slices.Concat(pieces[:i], pieces[i+1:]), true
		}
	}
	return pieces, false
}

func with(pieces []mahjong.Piece, piece mahjong.Piece) []mahjong.Piece {
	return append(slices.Clip(pieces), piece)
}

// writeHand writes a hand in order but for a last tile, which may be the one it won on.
func writeHand(n mahjong.Notation, concealed []mahjong.Piece, melds []mahjong.Meld) string {
	return n.Format(sorted(concealed)...) + n.FormatHand(mahjong.Hand{Melds: melds})
}

func (b *Board) handText(concealed []mahjong.Piece, melds []mahjong.Meld) string {
	if b.Rules.Variant == mahjong.Judge {
		return writeHand(mahjong.JudgeNotation, concealed, melds)
	}
	return writeHand(mahjong.MPSZ, concealed, melds)
}

// startingAt returns the state that starts at a position of the line, but for
// its hand. Only the zones that differ are written anew, so other typed text stays.
func (b *Board) startingAt(p *Position) State {
	s := b.State
	for _, z := range Zones()[1:] {
		if s.Deal != 0 || !slices.Equal(p.Tiles(z), b.Start.Tiles(z)) {
			s.Texts[z] = mahjong.MPSZ.Format(p.Tiles(z)...)
		}
	}
	s.Line, s.Win, s.Compare, s.Deal, s.Day, s.Switches = "", "", "", 0, "", s.Switches&^Quiz
	switch {
	case b.State.Solo() && p.Wall != b.Start.Wall:
		s.Draws = max(1, p.Wall)
	case !b.State.Solo() && (p != b.Start || b.State.Deal != 0):
		s.Turn, s.Call = b.TurnAt(p), ""
	}
	return s
}

// settled returns the state with its line played out.
func (b *Board) settled() State { return b.startingAt(b.Position) }

func (b *Board) withHand(s State, concealed []mahjong.Piece, melds []mahjong.Meld) State {
	s.Texts[Hand] = b.handText(concealed, melds)
	if b.ByNotation {
		// Honours and bamboo look the same in both notations, and would not keep the judge's rules.
		named := s.Texts[Hand] != "" && !inJudgeNotation(s.Texts[Hand])
		s.Rules, s.Switches = unless(!named, mahjong.Judge.String()), s.Switches.With(RulesByNotation, named)
	}
	return s
}

// Unreadable reports whether a zone's text is beyond editing by touch: a tap
// would have to throw it away.
func (b *Board) Unreadable(z Zone) bool { return b.unread[z] }

// HasRoom reports whether a zone can take one more tile.
func (b *Board) HasRoom(z Zone) bool {
	switch {
	case b.Unreadable(z), b.Practice != nil:
		return false
	case z == Hand && len(b.Line) > 0:
		return b.MustDraw() && b.Wall > 0
	case z == Hand:
		return b.Len() < table.FullHand
	}
	return len(b.Tiles(z)) < z.Capacity()
}

// Add puts a tile in a zone. During a line, a tile for the hand is its next draw.
func (b *Board) Add(z Zone, piece mahjong.Piece) State {
	switch {
	case !b.HasRoom(z) || !b.Available().Has(piece.Tile):
		return b.State
	case z == Hand && len(b.Line) > 0:
		return b.Play(piece)
	case z == Hand:
		s := b.withHand(b.settled(), with(b.Tiles(Hand), piece), b.Hand().Melds)
		s.Call, s.From = "", Left
		return s
	}
	if side, isRiver := z.Side(); isRiver {
		return b.withOpponent(side, func(p *table.Player) { p.River = append(p.River, table.RiverTile{Piece: piece}) })
	}
	s := b.State
	s.Texts[z] = mahjong.MPSZ.Format(with(b.Start.Tiles(z), piece)...)
	return s
}

// Remove takes a tile out of a zone.
func (b *Board) Remove(z Zone, piece mahjong.Piece) State {
	s := b.State
	rest, held := without(b.Start.Tiles(z), piece)
	if !held || z == Hand { // the line stays only if the tile lay there before it
		s = b.withHand(b.settled(), b.Tiles(Hand), b.Hand().Melds)
		rest, held = without(b.Tiles(z), piece)
	}
	switch {
	case !held || b.Unreadable(z):
		return b.State
	case z == Hand:
		return b.withHand(s, rest, b.Hand().Melds)
	}
	s.Texts[z] = mahjong.MPSZ.Format(rest...)
	return s
}

// Play lengthens the line by moves, each a discard or a draw as is due.
func (b *Board) Play(pieces ...mahjong.Piece) State {
	s := b.withLine(append(b.chosen(len(b.Line)), pieces...))
	s.Switches &^= Ron | Chankan // a line wins by its own draw
	if Open(s).Problem != nil {
		return b.State
	}
	return s
}

// Rewind cuts the line down to its first moves.
func (b *Board) Rewind(moves int) State {
	return b.withLine(b.chosen(min(max(moves, 0), len(b.Line))))
}

func (b *Board) withLine(pieces []mahjong.Piece) State {
	s := b.State
	if line := mahjong.MPSZ.Format(pieces...); line != s.Line {
		s.Line, s.Win, s.Compare, s.Call, s.From, s.Switches = line, "", "", "", Left, s.Switches&^Quiz
	}
	return s
}

// chosen returns what the player chose in the line's first moves.
func (b *Board) chosen(moves int) []mahjong.Piece {
	var pieces []mahjong.Piece
	for _, m := range b.Line[:moves] {
		if !m.Draw || b.Practice == nil {
			pieces = append(pieces, m.Piece)
		}
	}
	return pieces
}

// Clear empties the table and keeps the rules that the player chose.
func (b *Board) Clear() State {
	return State{Rules: unless(b.ByNotation, b.State.Rules), Switches: b.State.Switches & RuleSwitches}
}

// WithRules chooses a rule set. Practice starts again under another one.
func (b *Board) WithRules(variant mahjong.Variant) State {
	s := b.State
	if variant == b.Rules.Variant {
		return s
	}
	s.Rules, s.Switches = variant.String(), s.Switches&^RulesByNotation
	if s.Deal != 0 {
		s.Line = ""
	}
	return s
}
