package table

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// Choices appends to dst every legal move of a seat whose hand is known: on its
// turn a win, kans, a north, nine terminals and each distinct discard, with and
// without riichi; on another's offer a ron, each way to call, and last a [Pass].
// A seat that has nothing to decide has none. A draw is not a choice.
func (t *Table) Choices(dst []Event, seat Seat) []Event {
	switch {
	case !t.Players[seat].Known():
		return dst
	case t.Phase == ToDiscard && t.Turn == seat:
		return t.turnChoices(dst, seat)
	case t.Phase == ToDraw && t.offeredTo(seat):
		claims := t.claims(dst, seat)
		if len(claims) > len(dst) {
			return append(claims, Event{Action: Pass, Seat: seat})
		}
	}
	return dst
}

func (t *Table) appendLegal(dst []Event, e Event) []Event {
	if t.forbids(e) != 0 {
		return dst
	}
	return append(dst, e)
}

func (t *Table) turnChoices(dst []Event, seat Seat) []Event {
	p := &t.Players[seat]
	hand := p.Hand()
	dst = t.appendLegal(dst, Event{Action: Tsumo, Seat: seat})
	dst = t.appendLegal(dst, Event{Action: NoWin, Seat: seat, Ending: NineTerminals})
	dst = t.appendLegal(dst, Event{Action: North, Seat: seat})
	mayRiichi := !p.Riichi && hand.IsClosed() && mahjong.NewEvaluator(t.Rules.Rules, hand.Melds...).Shanten(&hand.Concealed) <= 0
	pieces := slices.Compact(hand.Pieces())
	for i, piece := range pieces {
		if hand.Concealed[piece.Tile] >= Copies && (i == 0 || pieces[i-1].Tile != piece.Tile) {
			kan := mahjong.Meld{Kind: mahjong.ClosedKan, Tile: piece.Tile, Reds: redsOf(hand, piece.Tile)}
			dst = t.appendLegal(dst, Event{Action: ClosedKan, Seat: seat, Meld: kan})
		}
		if p.ponOf(piece.Tile) >= 0 {
			dst = t.appendLegal(dst, Event{Action: AddedKan, Seat: seat, Piece: piece})
		}
	}
	for _, piece := range pieces {
		discard := Event{Action: Discard, Seat: seat, Piece: piece, Tsumogiri: t.hasDrawn(seat) && piece == p.Last()}
		dst = t.appendLegal(dst, discard)
		if mayRiichi {
			discard.Riichi = true
			dst = t.appendLegal(dst, discard)
		}
	}
	return dst
}

func redsOf(hand mahjong.Hand, kind mahjong.Tile) uint8 {
	if !isFive(kind) {
		return 0
	}
	return hand.Reds[kind.Suit()]
}

func (t *Table) claims(dst []Event, seat Seat) []Event {
	dst = t.appendLegal(dst, Event{Action: Ron, Seat: seat})
	p, offer := &t.Players[seat], t.Offer.Piece
	if p.Riichi || t.Offer.Action != Discard {
		return dst
	}
	held, kind := mahjong.Count(p.Concealed), offer.Tile
	// Each meld is tried with every number of red fives that it could have.
	try := func(action Action, meld mahjong.Meld, fives uint8) {
		for meld.Reds = 0; meld.Reds <= fives; meld.Reds++ {
			dst = t.appendLegal(dst, Event{Action: action, Seat: seat, Piece: offer, Meld: meld})
		}
	}
	var five uint8
	if isFive(kind) {
		five = 1
	}
	if held[kind] >= 3 {
		try(OpenKan, mahjong.Meld{Kind: mahjong.Kan, Tile: kind}, 4*five)
	}
	if held[kind] >= 2 {
		try(Pon, mahjong.Meld{Kind: mahjong.Pon, Tile: kind}, 3*five)
	}
	if kind.IsHonor() || t.Next(t.Offer.From) != seat {
		return dst
	}
	held[kind]++
	for rank := max(1, kind.Rank()-2); rank <= min(7, kind.Rank()); rank++ {
		if low := kind.Suit().Tile(rank); held[low] > 0 && held[low+1] > 0 && held[low+2] > 0 {
			try(Chi, mahjong.Meld{Kind: mahjong.Chi, Tile: low}, 1)
		}
	}
	return dst
}
