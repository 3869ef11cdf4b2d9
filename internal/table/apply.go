package table

import "github.com/tilemind/tilemind/solver/mahjong"

// Apply makes an event happen. If it is illegal, the error is an [*Error] and nothing changes.
//
// Seats that let an offer go need not say so. The indicator of a kan may come at
// any later time, as rule sets differ on when it is turned. A second [Ron] on
// the same tile, and the ura-dora indicators, follow the win.
func (t *Table) Apply(e Event) error {
	if err := t.Check(e); err != nil {
		return err
	}
	if t.Watch != nil {
		t.Watch(e)
	}
	switch e.Action {
	case Draw:
		t.draw(e)
	case Discard:
		t.discard(e)
	case Chi, Pon, OpenKan:
		t.call(e)
	case ClosedKan, AddedKan, North:
		t.declare(e)
	case Ron, Tsumo:
		t.Phase, t.Winners = Over, append(t.Winners, e.Seat)
	case NoWin:
		if e.Ending != TripleRon {
			t.closeOffer()
		}
		t.Phase, t.Ending = Over, e.Ending
	case NoClaim:
		t.moveOn()
	case UnseenTurn:
		t.unseenTurn(e)
	case Indicator:
		t.Indicators = append(t.Indicators, e.Piece)
		t.placed[e.Piece.Tile]++
		t.OwedIndicators--
	case UraIndicator:
		t.Ura = append(t.Ura, e.Piece)
		t.placed[e.Piece.Tile]++
	}
	return nil
}

// closeOffer notes that nobody won on the tile on offer. Only now is a riichi paid for.
func (t *Table) closeOffer() {
	if !t.Offer.Open() {
		return
	}
	for _, seat := range t.Seats() {
		if seat != t.Offer.From {
			t.Players[seat].Passed |= 1 << t.Offer.Piece.Tile
		}
	}
	if p := &t.Players[t.Offer.From]; t.Offer.Action == Discard && p.River[len(p.River)-1].Riichi {
		p.Score -= RiichiStick
		t.Sticks++
	}
	t.Offer = Offer{}
}

// interrupt ends what needs an unbroken order of play.
func (t *Table) interrupt() {
	t.FirstRound = false
	for i := range t.Players {
		t.Players[i].Ippatsu = false
	}
}

// take removes pieces from a hand: known ones if it has them, and else hidden ones.
func (t *Table) take(seat Seat, pieces ...mahjong.Piece) {
	p := &t.Players[seat]
	for _, piece := range pieces {
		var known bool
		p.Concealed, known = without(p.Concealed, piece)
		if !known {
			p.Hidden--
			t.placed[piece.Tile]++
		}
	}
}

// moveOn notes that play goes on to the next draw.
func (t *Table) moveOn() {
	t.closeOffer()
	if t.Replacement {
		// Not at the kan itself: one that is robbed leaves ippatsu standing.
		t.interrupt()
	}
}

func (t *Table) draw(e Event) {
	t.moveOn()
	if p := &t.Players[e.Seat]; e.Piece == Unknown {
		p.Hidden++
	} else {
		p.Concealed = append(p.Concealed, e.Piece)
		t.placed[e.Piece.Tile]++
	}
	t.Wall--
	t.Phase = ToDiscard
}

func (t *Table) discard(e Event) {
	p := &t.Players[e.Seat]
	t.take(e.Seat, e.Piece)
	t.discards++
	p.River = append(p.River, RiverTile{Piece: e.Piece, Order: t.discards, Tsumogiri: e.Tsumogiri || p.Riichi, Riichi: e.Riichi})
	if !p.Riichi {
		p.Passed = 0
		t.findWaits(e.Seat)
	}
	p.Ippatsu = e.Riichi
	if e.Riichi {
		p.Riichi, p.DoubleRiichi = true, t.FirstRound && len(p.River) == 1
	}
	t.Offer = Offer{Discard, e.Seat, e.Piece}
	t.endTurn()
}

func (t *Table) endTurn() {
	t.Phase, t.Turn, t.Replacement, t.Forbidden = ToDraw, t.Next(t.Turn), false, 0
}

func (t *Table) unseenTurn(e Event) {
	t.draw(Event{Seat: e.Seat, Piece: Unknown})
	if e.Piece != Unknown {
		t.discard(e)
		return
	}
	p := &t.Players[e.Seat]
	p.Hidden, p.Ippatsu = p.Hidden-1, false
	if !p.Riichi {
		p.Passed = 0
	}
	for _, seat := range t.Seats() { // with a discard missing, the order would prove too much
		for i := range t.Players[seat].River {
			t.Players[seat].River[i].Order = 0
		}
	}
	t.discards = 0
	t.endTurn()
}

func (t *Table) call(e Event) {
	from := t.Offer.From
	t.closeOffer()
	t.interrupt()
	river := t.Players[from].River
	river[len(river)-1].Called = true
	own, _ := without(e.Meld.Pieces(), e.Piece)
	t.take(e.Seat, own...)
	p := &t.Players[e.Seat]
	p.Melds = append(p.Melds, Meld{Meld: e.Meld, From: from, Called: e.Piece})
	t.Turn = e.Seat
	if e.Action == OpenKan {
		t.OwedIndicators++
		t.awaitReplacement()
	} else {
		t.Phase, t.Forbidden, t.waits[e.Seat] = ToDiscard, Swaps(e), 0
	}
}

func (t *Table) declare(e Event) {
	p := &t.Players[e.Seat]
	switch e.Action {
	case ClosedKan:
		t.take(e.Seat, e.Meld.Pieces()...)
		p.Melds = append(p.Melds, Meld{Meld: e.Meld, From: NoSeat})
		t.OwedIndicators++
	case AddedKan:
		t.take(e.Seat, e.Piece)
		pon := &p.Melds[p.ponOf(e.Piece.Tile)]
		pon.Kind, pon.Added = mahjong.Kan, true
		if e.Piece.Red {
			pon.Reds++
		}
		t.OwedIndicators++
		t.Offer = Offer{AddedKan, e.Seat, e.Piece}
	case North:
		t.take(e.Seat, north)
		p.Norths++
		t.Offer = Offer{North, e.Seat, north}
	}
	t.awaitReplacement()
}

func (t *Table) awaitReplacement() {
	t.Phase, t.Replacement = ToDraw, true
	t.findWaits(t.Turn)
}
