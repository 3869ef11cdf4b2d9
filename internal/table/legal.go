package table

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// Check returns the [*Error] that [Table.Apply] would, and changes nothing.
func (t *Table) Check(e Event) error {
	if cause := t.forbids(e); cause != 0 {
		return &Error{cause, e}
	}
	return nil
}

// forbids returns the rule that an event breaks, or 0. All rules of play are in this file.
func (t *Table) forbids(e Event) Cause {
	switch {
	case !t.has(e.Seat):
		return BadEvent
	case e.Action == Indicator || e.Action == UraIndicator:
		return t.forbidsIndicator(e)
	case e.Action == Ron:
		return t.forbidsRon(e.Seat)
	case t.Phase == Over:
		return HandOver
	}
	switch e.Action {
	case Draw:
		return t.forbidsDraw(e)
	case Discard:
		return t.forbidsDiscard(e)
	case Chi, Pon, OpenKan:
		return t.forbidsCall(e)
	case ClosedKan, AddedKan, North:
		return t.forbidsDeclaration(e)
	case Tsumo:
		return t.forbidsTsumo(e.Seat)
	case Pass:
		return unless(t.offeredTo(e.Seat), OutOfTurn)
	case NoClaim:
		return unless(t.Phase == ToDraw, OutOfTurn)
	case UnseenTurn:
		return t.forbidsUnseenTurn(e)
	case NoWin:
		return unless(t.canEnd(e), NotEnded)
	}
	return BadEvent
}

func unless(allowed bool, cause Cause) Cause {
	if allowed {
		return 0
	}
	return cause
}

func (t *Table) offeredTo(seat Seat) bool { return t.Offer.Open() && t.Offer.From != seat }

// hasDrawn reports whether a seat is to discard after a draw, and not after a call.
func (t *Table) hasDrawn(seat Seat) bool {
	return t.Phase == ToDiscard && t.Turn == seat && t.Forbidden == 0
}

// forbidsNew checks a tile that comes into view from the wall or from a hidden hand.
func (t *Table) forbidsNew(piece mahjong.Piece) Cause {
	if !t.exists(piece) {
		return BadEvent
	}
	return unless(!t.exhausted(piece.Tile), FifthCopy)
}

// forbidsTaking checks that a seat can give up the pieces.
func (t *Table) forbidsTaking(seat Seat, pieces ...mahjong.Piece) Cause {
	p := &t.Players[seat]
	hidden, placed := p.Hidden, t.placed
	for i, piece := range pieces {
		switch {
		case count(pieces[:i+1], piece) <= count(p.Concealed, piece):
			continue
		case !t.exists(piece):
			return BadEvent
		case hidden == 0:
			return NotHeld
		case placed[piece.Tile] >= Copies && t.Rules.Variant != mahjong.Judge:
			return FifthCopy
		}
		hidden--
		placed[piece.Tile]++
	}
	return 0
}

func count(pieces []mahjong.Piece, piece mahjong.Piece) int {
	n := 0
	for _, p := range pieces {
		if p == piece {
			n++
		}
	}
	return n
}

func (t *Table) forbidsIndicator(e Event) Cause {
	due := t.OwedIndicators > 0
	if e.Action == UraIndicator {
		due = len(t.Winners) > 0 && len(t.Ura) < len(t.Indicators)
	}
	if !due {
		return NoKan
	}
	return t.forbidsNew(e.Piece)
}

func (t *Table) forbidsDraw(e Event) Cause {
	switch {
	case t.Phase != ToDraw || t.Turn != e.Seat:
		return OutOfTurn
	case t.Wall == 0:
		return WallEmpty
	case t.EndingDue() != 0:
		return HandOver
	case e.Piece == Unknown:
		return 0
	}
	return t.forbidsNew(e.Piece)
}

func (t *Table) forbidsUnseenTurn(e Event) Cause {
	switch p := &t.Players[e.Seat]; {
	case t.Phase != ToDraw || t.Turn != e.Seat || p.Known():
		return OutOfTurn
	case t.Wall == 0:
		return WallEmpty
	case t.EndingDue() != 0 && (t.EndingDue() != FourKans || e.Piece == Unknown): // a known discard may be the fourth kan's
		return HandOver
	case e.Piece == Unknown:
		return 0
	case e.Riichi && p.Riichi:
		return InRiichi
	case e.Riichi && !p.Hand().IsClosed():
		return OpenRiichi
	}
	return t.forbidsNew(e.Piece)
}

func (t *Table) forbidsDiscard(e Event) Cause {
	if t.Phase != ToDiscard || t.Turn != e.Seat {
		return OutOfTurn
	}
	if cause := t.forbidsTaking(e.Seat, e.Piece); cause != 0 {
		return cause
	}
	p := &t.Players[e.Seat]
	drawn := t.hasDrawn(e.Seat) && (!p.Known() || p.Last() == e.Piece)
	switch {
	case t.Forbidden.Has(e.Piece.Tile) && !t.Rules.SwapCalls:
		return SwapCall
	case p.Riichi && (!drawn || e.Riichi):
		return InRiichi
	case e.Tsumogiri && !drawn:
		return NotDrawn
	case e.Riichi:
		return t.forbidsRiichi(e)
	}
	return 0
}

func (t *Table) forbidsRiichi(e Event) Cause {
	p := &t.Players[e.Seat]
	hand, _ := p.Hand().Discard(e.Piece)
	switch {
	case t.Rules.Variant == mahjong.Judge:
		return BadEvent
	case !hand.IsClosed():
		return OpenRiichi
	case t.Rules.FreeRiichi:
	case t.DrawsLeft(e.Seat) == 0:
		return WallEmpty
	case p.Score < RiichiStick:
		return NoStick
	}
	return unless(!p.Known() || t.waitsOf(hand) != 0, NotReady)
}

func (t *Table) forbidsCall(e Event) Cause {
	p := &t.Players[e.Seat]
	switch {
	case !t.offeredTo(e.Seat) || t.Offer.Action != Discard:
		return OutOfTurn
	case e.Meld.Kind != mahjong.MeldKind(e.Action-Chi) || !t.isMeld(e.Meld):
		return BadEvent
	case e.Piece != t.Offer.Piece || e.Action == Chi && t.Next(t.Offer.From) != e.Seat:
		return NotOnOffer
	case p.Riichi:
		return InRiichi
	case t.Wall == 0:
		return WallEmpty
	case t.EndingDue() != 0:
		return HandOver
	}
	own, includesOffer := without(e.Meld.Pieces(), e.Piece)
	if !includesOffer {
		return NotOnOffer
	}
	if cause := t.forbidsTaking(e.Seat, own...); cause != 0 {
		return cause
	}
	if e.Action == OpenKan {
		return t.forbidsKan()
	}
	rest := mahjong.Count(p.Concealed)
	for _, piece := range own {
		rest[piece.Tile]--
	}
	return unless(!p.Known() || t.Rules.SwapCalls || rest.Set()&^Swaps(e) != 0, SwapCall)
}

// Swaps returns the kinds that would make the same kind of set as the tile just called.
func Swaps(call Event) mahjong.TileSet {
	called, lowest := call.Piece.Tile, call.Meld.Tile
	kinds := mahjong.TileSet(1) << called
	switch {
	case call.Action != Chi:
	case called == lowest && called.Rank() <= 6:
		kinds |= 1 << (called + 3)
	case called == lowest+2 && called.Rank() >= 4:
		kinds |= 1 << (called - 3)
	}
	return kinds
}

// without removes the last such piece in place, and reports whether there was one.
func without(pieces []mahjong.Piece, piece mahjong.Piece) ([]mahjong.Piece, bool) {
	for i, have := range slices.Backward(pieces) {
		if have == piece {
			return slices.Delete(pieces, i, i+1), true
		}
	}
	return pieces, false
}

func (t *Table) forbidsKan() Cause {
	kans, _ := t.Kans()
	return unless(kans < MaxKans && len(t.Indicators)+t.OwedIndicators < score.MaxIndicators, FifthKan)
}

var north = mahjong.Piece{Tile: mahjong.North}

// forbidsDeclaration checks a kan or a north from the player's own hand.
func (t *Table) forbidsDeclaration(e Event) Cause {
	p := &t.Players[e.Seat]
	pieces := []mahjong.Piece{e.Piece}
	switch {
	case !t.hasDrawn(e.Seat):
		return OutOfTurn
	case t.Wall == 0:
		return WallEmpty
	case e.Action == North && t.Rules.Variant == mahjong.Sanma:
		pieces[0] = north
	case e.Action == ClosedKan && e.Meld.Kind == mahjong.ClosedKan && t.isMeld(e.Meld):
		pieces = e.Meld.Pieces()
	case e.Action != AddedKan:
		return BadEvent
	case p.ponOf(e.Piece.Tile) < 0:
		return NotHeld
	}
	if cause := t.forbidsTaking(e.Seat, pieces...); cause != 0 {
		return cause
	}
	if p.Riichi && p.Known() && (p.Last().Tile != pieces[0].Tile || e.Action == ClosedKan && t.changesWaits(e)) {
		return InRiichi
	}
	if e.Action == North {
		return 0
	}
	return t.forbidsKan()
}

func (p *Player) ponOf(kind mahjong.Tile) int {
	return slices.IndexFunc(p.Melds, func(m Meld) bool { return m.Kind == mahjong.Pon && m.Tile == kind })
}

func (t *Table) changesWaits(kan Event) bool {
	hand := t.Players[kan.Seat].Hand()
	hand.Concealed[kan.Meld.Tile] -= Copies
	hand.Melds = append(hand.Melds, kan.Meld)
	return t.waitsOf(hand) != t.waits[kan.Seat]
}

func (t *Table) forbidsRon(seat Seat) Cause {
	switch {
	case t.Phase == Over && (t.Ending != 0 || !t.Offer.Open()), slices.Contains(t.Winners, seat):
		return HandOver
	case !t.offeredTo(seat):
		return OutOfTurn
	case !t.Players[seat].Known():
		return HiddenHand
	case !t.waits[seat].Has(t.Offer.Piece.Tile):
		return NotComplete
	case t.Furiten(seat):
		return Furiten
	}
	return unless(t.hasYaku(seat, false), NoYaku)
}

func (t *Table) forbidsTsumo(seat Seat) Cause {
	switch p := &t.Players[seat]; {
	case !t.hasDrawn(seat):
		return OutOfTurn
	case !p.Known():
		return HiddenHand
	case !t.waits[seat].Has(p.Last().Tile):
		return NotComplete
	}
	return unless(t.hasYaku(seat, true), NoYaku)
}

// hasYaku is also true of a hand that cannot be scored: a short one, or any under the judge's rules.
func (t *Table) hasYaku(seat Seat, tsumo bool) bool {
	hand, win := t.winningHand(seat, tsumo)
	if hand.Len() < FullHand || t.Rules.Variant == mahjong.Judge {
		return true
	}
	return score.NewScorer(hand.Melds, t.Situation(seat, tsumo), t.Rules.Scoring()).Value(&hand.Concealed, 0, win.Tile).Yaku != 0
}

func (t *Table) winningHand(seat Seat, tsumo bool) (mahjong.Hand, mahjong.Piece) {
	p := &t.Players[seat]
	if tsumo {
		return p.Hand(), p.Last()
	}
	return p.Hand().Draw(t.Offer.Piece), t.Offer.Piece
}

func (t *Table) canEnd(e Event) bool {
	switch p := &t.Players[e.Seat]; e.Ending {
	case NineTerminals:
		return t.hasDrawn(e.Seat) && t.FirstRound && len(p.River) == 0 && (mahjong.Count(p.Concealed).Set()&mahjong.Orphans).Len()+p.Hidden >= 9
	case TripleRon:
		winners := 0
		for _, seat := range t.Seats() {
			if cause := t.forbidsRon(seat); cause == 0 || cause == HiddenHand {
				winners++
			}
		}
		return winners == 3
	}
	return e.Ending != 0 && e.Ending == t.EndingDue()
}

// EndingDue returns how the hand ends if nobody wins on the last discard, or 0 if play goes on.
func (t *Table) EndingDue() Ending {
	if t.Phase != ToDraw || t.Replacement {
		return 0
	}
	p := &t.Players
	kans, owners := t.Kans()
	switch {
	case t.Rules.NoAborts && t.Wall > 0:
		return 0
	case t.Rules.NoAborts:
		return Exhausted
	case kans == MaxKans && owners > 1:
		return FourKans
	case p[0].Riichi && p[1].Riichi && p[2].Riichi && p[3].Riichi:
		return FourRiichi
	case t.FirstRound && t.fourWinds():
		return FourWinds
	case t.Wall == 0:
		return Exhausted
	}
	return 0
}

func (t *Table) fourWinds() bool {
	for i := range t.Players {
		river := t.Players[i].River
		if len(river) != 1 || river[0].Piece != t.Players[0].River[0].Piece {
			return false
		}
	}
	first := t.Players[0].River[0].Piece.Tile
	return first >= mahjong.East && first <= mahjong.North
}
