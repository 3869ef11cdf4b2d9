package study

import (
	"slices"
	"strings"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// Each edit returns the next state, or the board's own if it cannot be made.

// Text returns what a zone's text field should hold.
func (b Board) Text(z Zone) string {
	if z == Hand && b.Playing() {
		return b.handText()
	}
	return b.State.Tiles[z]
}

// handText writes the hand in order but for its last tile, which may be the one it won on.
func (p Position) handText() string {
	notation := mahjong.MPSZ
	if p.Rules.Variant == mahjong.Judge {
		notation = mahjong.JudgeNotation
	}
	pieces := p.Sorted()
	return notation.Format(pieces...) + notation.FormatHand(mahjong.Hand{Melds: p.Melds})
}

// Sorted returns the concealed tiles in order. In a whole hand that has just
// drawn, the drawn tile stays last.
func (p Position) Sorted() []mahjong.Piece {
	if p.Len() < FullHand || !p.MustDiscard() {
		return p.Hand().Pieces()
	}
	rest, _ := p.without(Hand, p.Last())
	return append(rest.Hand().Pieces(), p.Last())
}

// Type returns the state after a zone's text field has changed. A link pasted
// as the hand is opened.
func (b Board) Type(z Zone, text string) (State, []Fault) {
	s := b.State
	s.Tiles[z], _ = Clip(text)
	if z != Hand {
		return s, nil
	}
	if _, query, ours := strings.Cut(text, "/mahjong?"); ours && strings.Contains(query, "=") {
		query, _, _ = strings.Cut(strings.TrimSpace(query), "#")
		return Read(query)
	}
	if b.Playing() {
		// The field showed the hand as it stands, so the rest must stay as it stands too.
		s = b.rewrite(b.Position)
		s.Tiles[Hand], _ = Clip(text)
	}
	s.Line, s.Win = "", ""
	in, err := mahjong.Parse(s.Tiles[Hand])
	if err == nil && in.Query != "" && len(in.Pieces) > 0 {
		s = State{Switches: s.Switches &^ StandardOnly, View: s.View}
		s.Tiles[Hand] = Position{Melds: in.Hand.Melds, Tiles: [zoneCount][]mahjong.Piece{in.Pieces}}.handText()
		if in.StandardOnly {
			s.Switches |= StandardOnly
		}
	}
	if err == nil && in.Notation == mahjong.JudgeNotation {
		s.Rules = ""
	}
	return s, nil
}

// rewrite returns the state that starts at a position, with no line. Only the
// zones that differ are written anew, so other typed text stays as it is.
func (b Board) rewrite(p Position) State {
	s := b.State
	for _, z := range Zones()[1:] {
		if s.Deal != 0 || !slices.Equal(p.Tiles[z], b.Start.Tiles[z]) {
			s.Tiles[z] = mahjong.MPSZ.Format(p.Tiles[z]...)
		}
	}
	s.Tiles[Hand], s.Line, s.Win, s.Deal = p.handText(), "", "", 0
	if p.Draws != b.Start.Draws {
		s.Draws = max(1, p.Draws)
	}
	// Honours and bamboo look the same in both notations, and would not keep the judge's rules.
	if in, _ := mahjong.Parse(s.Tiles[Hand]); b.ByNotation && in.Notation != mahjong.JudgeNotation {
		s.Rules = mahjong.Judge.String()
	}
	return s
}

// Unreadable reports whether a zone's text is beyond editing by touch: a tap
// would have to throw it away.
func (b Board) Unreadable(z Zone) bool { return b.unread[z] }

// HasRoom reports whether a zone can take one more tile.
func (b Board) HasRoom(z Zone) bool {
	switch {
	case b.Unreadable(z), b.Practice != nil:
		return false
	case z == Hand && len(b.Line) > 0:
		return b.MustDraw()
	case z == Hand:
		return b.Len() < FullHand
	}
	return len(b.Tiles[z]) < z.Capacity()
}

// Add puts a tile in a zone. During a line, a tile for the hand is its next draw.
func (b Board) Add(z Zone, piece mahjong.Piece) State {
	switch {
	case !b.HasRoom(z) || !b.Available().Has(piece.Tile):
		return b.State
	case z == Hand && len(b.Line) > 0:
		return b.Play(piece)
	case z == Hand:
		return b.rewrite(b.With(Hand, piece))
	}
	s := b.State
	s.Tiles[z] = mahjong.MPSZ.Format(b.Start.With(z, piece).Tiles[z]...)
	return s
}

// Remove takes a tile out of a zone.
func (b Board) Remove(z Zone, piece mahjong.Piece) State {
	if b.Unreadable(z) {
		return b.State
	}
	if before, held := b.Start.without(z, piece); held && z != Hand {
		s := b.State
		s.Tiles[z] = mahjong.MPSZ.Format(before.Tiles[z]...)
		return s
	}
	if after, held := b.without(z, piece); held {
		return b.rewrite(after)
	}
	return b.State
}

// RemoveMeld takes the i-th meld off the table.
func (b Board) RemoveMeld(i int) State {
	if i < 0 || i >= len(b.Melds) || b.Unreadable(Hand) {
		return b.State
	}
	p := b.Position
	p.Melds = slices.Delete(slices.Clone(p.Melds), i, i+1)
	return b.rewrite(p)
}

// AddMeld lays down the meld that begins with a tile.
func (b Board) AddMeld(kind mahjong.MeldKind, first mahjong.Piece) State {
	if p, ok := b.withMeld(kind, first); ok {
		return b.rewrite(p)
	}
	return b.State
}

// CanMeld reports whether AddMeld would do anything.
func (b Board) CanMeld(kind mahjong.MeldKind, first mahjong.Piece) bool {
	_, ok := b.withMeld(kind, first)
	return ok
}

// withMeld makes the meld of new tiles if they fit, and else of those in the
// hand, as a call does. If first is marked red, so is any five of the meld.
func (b Board) withMeld(kind mahjong.MeldKind, first mahjong.Piece) (Position, bool) {
	t := first.Tile
	if b.Unreadable(Hand) || kind == mahjong.Chi && (t.IsHonor() || t.Rank() > 7 || b.Rules.Variant == mahjong.Sanma) {
		return b.Position, false
	}
	meld := mahjong.Meld{Kind: kind, Tile: t}
	if first.Red {
		meld.Reds = 1
	}
	if p := b.laid(meld.Pieces(), meld); p.possible() {
		return p, true
	}
	p, pieces := b.Position, meld.Pieces()
	for i := range pieces {
		var held bool
		if p, held = p.without(Hand, pieces[i]); !held {
			if p, held = p.without(Hand, p.Spare(pieces[i].Tile)); held {
				pieces[i].Red = !pieces[i].Red
			}
		}
	}
	p = p.laid(pieces, meld)
	return p, p.possible()
}

// laid returns the position with one more meld, which has as many red fives as the pieces.
func (p Position) laid(pieces []mahjong.Piece, meld mahjong.Meld) Position {
	meld.Reds = 0
	for _, piece := range pieces {
		if piece.Red {
			meld.Reds++
		}
	}
	p.Melds = append(slices.Clip(p.Melds), meld)
	return p
}

func (p Position) possible() bool {
	visible := p.Visible()
	return p.Len() <= FullHand && visible.Set()&^p.Rules.Tiles() == 0 &&
		(p.Rules.Variant == mahjong.Judge || slices.Max(visible[:]) <= copies)
}

// Play lengthens the line by moves, each a discard or a draw as is due.
func (b Board) Play(pieces ...mahjong.Piece) State {
	s := b.State
	s.Line, s.Win = mahjong.MPSZ.Format(append(b.chosen(len(b.Line)), pieces...)...), ""
	if Open(s).Problem != nil {
		return b.State
	}
	return s
}

// Rewind cuts the line down to its first moves.
func (b Board) Rewind(moves int) State {
	s := b.State
	s.Line, s.Win = mahjong.MPSZ.Format(b.chosen(min(max(moves, 0), len(b.Line)))...), ""
	return s
}

// chosen returns what the player chose in the line's first moves.
func (b Board) chosen(moves int) []mahjong.Piece {
	var pieces []mahjong.Piece
	for _, m := range b.Line[:moves] {
		if !m.Draw || b.Practice == nil {
			pieces = append(pieces, m.Piece)
		}
	}
	return pieces
}

// Clear empties the table and keeps the rules.
func (b Board) Clear() State {
	return State{Rules: b.State.Rules, Switches: b.State.Switches & (Ron - 1), Goal: b.State.Goal}
}

// Set changes one option. Practice starts again when its rules change.
func (b Board) Set(param, value string) State {
	s := b.State.Set(param, value)
	if param == "rules" && s.Deal != 0 {
		s.Line = ""
	}
	return s
}
