package table

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A Table is a state that is known to be possible. Read its fields freely, and
// change them only through [Table.Apply].
type Table struct {
	State
	// Watch, if set, is told of each event that is about to happen.
	Watch func(Event)

	placed   mahjong.Counts     // every tile whose place is known
	waits    [4]mahjong.TileSet // of each known hand, as it stood after its last discard
	discards int                // the highest Order in any river
}

// New returns a table that starts from a copy of the state. The error is a
// [*mahjong.Error] for tiles that cannot exist together, and otherwise an [*Error].
func New(s State) (*Table, error) {
	t := &Table{State: s.Clone()}
	if !t.fits() {
		return nil, &Error{Cause: BadState}
	}
	pieces := t.laidOut()
	for _, seat := range t.Seats() {
		pieces = append(pieces, t.Players[seat].Concealed...)
	}
	for _, piece := range pieces {
		switch {
		case piece.Tile < mahjong.Kinds && !t.Rules.Tiles().Has(piece.Tile):
			return nil, &mahjong.Error{Cause: mahjong.NotInSanma, Tile: piece.Tile}
		case !t.exists(piece):
			return nil, &mahjong.Error{Cause: mahjong.NoSuchTile, Text: piece.String()}
		case t.exhausted(piece.Tile):
			return nil, &mahjong.Error{Cause: mahjong.FifthCopy, Tile: piece.Tile}
		}
		t.placed[piece.Tile]++
	}
	for _, seat := range t.Seats() {
		t.findWaits(seat)
		for _, d := range t.Players[seat].River {
			t.discards = max(t.discards, d.Order)
		}
	}
	return t, nil
}

// Clone returns a table that goes on independently.
func (t *Table) Clone() *Table {
	c := *t
	c.State, c.Watch = t.State.Clone(), nil
	return &c
}

// fits reports whether the seats, counts and hand sizes agree with each other.
func (t *Table) fits() bool {
	if !t.has(t.Dealer) || !t.has(t.Turn) || t.Round > score.North || min(t.Honba, t.Sticks, t.Wall) < 0 ||
		max(len(t.Indicators)+t.OwedIndicators, len(t.Ura)) > score.MaxIndicators {
		return false
	}
	if o := t.Offer; o.Open() && (!t.has(o.From) || !t.exists(o.Piece) || o.Action == Discard && len(t.Players[o.From].River) == 0) {
		return false
	}
	for _, seat := range t.Seats() {
		p := &t.Players[seat]
		if p.Len() > FullHand || p.Hidden < 0 || p.Norths < 0 || p.Norths > Copies || p.Norths > 0 && t.Rules.Variant != mahjong.Sanma {
			return false
		}
		if slices.ContainsFunc(p.Melds, func(m Meld) bool { return !t.isMeld(m.Meld) }) {
			return false
		}
		due := 1
		if seat == t.Turn && t.Phase == ToDiscard {
			due = 2
		}
		if p.Len()%3 != due && t.Phase != Over {
			return false
		}
	}
	return true
}

// exists reports whether the rules have such a tile.
func (t *Table) exists(p mahjong.Piece) bool {
	return t.Rules.Tiles().Has(p.Tile) && (!p.Red || isFive(p.Tile))
}

func isFive(t mahjong.Tile) bool { return !t.IsHonor() && t.Rank() == 5 }

func (t *Table) isMeld(m mahjong.Meld) bool {
	hand := mahjong.Hand{Melds: []mahjong.Meld{m}}
	if m.Tile == mahjong.Red {
		hand.Concealed[mahjong.White] = 1
	} else {
		hand.Concealed[mahjong.Red] = 1
	}
	return hand.Check(t.Rules.Rules) == nil
}

// exhausted reports whether every copy of a kind has its place already.
func (t *Table) exhausted(kind mahjong.Tile) bool {
	return t.placed[kind] >= Copies && t.Rules.Variant != mahjong.Judge
}

func (t *Table) findWaits(seat Seat) {
	t.waits[seat] = 0
	if p := &t.Players[seat]; p.Known() {
		hand := p.Hand()
		if len(p.Concealed)%3 == 2 {
			hand.Concealed[p.Last().Tile]--
		}
		t.waits[seat] = t.waitsOf(hand)
	}
}

func (t *Table) waitsOf(hand mahjong.Hand) mahjong.TileSet {
	shanten, accepts := mahjong.NewEvaluator(t.Rules.Rules, hand.Melds...).Accepts(&hand.Concealed)
	if shanten != 0 {
		return 0
	}
	return accepts
}

// Waits returns the tiles that complete a seat's hand, not counting a tile
// just drawn. There are none if it is not ready or not known, or has just called.
func (t *Table) Waits(seat Seat) mahjong.TileSet { return t.waits[seat] }

// Furiten reports whether a seat has discarded one of its waits, or let one
// pass since its last discard or its riichi. The judge's rules have no furiten.
func (t *Table) Furiten(seat Seat) bool {
	return t.waits[seat]&t.Players[seat].Safe() != 0 && t.Rules.Variant != mahjong.Judge
}
