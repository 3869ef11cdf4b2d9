package table

import (
	"strconv"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// An Action is a kind of event.
type Action uint8

// The actions. Each comment names the fields of [Event] that it uses beside Seat.
const (
	Draw         Action = iota + 1 // Piece, which may be [Unknown]
	Discard                        // Piece, Riichi, Tsumogiri
	Chi                            // Piece is the tile on offer, and Meld includes it
	Pon                            // as Chi
	OpenKan                        // as Chi
	ClosedKan                      // Meld
	AddedKan                       // Piece joins a pon
	North                          // a north is set aside, in sanma
	Ron                            // on the tile on offer
	Tsumo                          // on the tile just drawn
	Pass                           // changes nothing: it is the next draw or call that closes an offer
	NoWin                          // Ending; Seat matters for [NineTerminals] only
	Indicator                      // Piece is turned for a kan; no Seat
	UraIndicator                   // Piece is shown after a win; no Seat
	NoClaim                        // the offer closes ahead of the next draw; no Seat
	// UnseenTurn is the draw and the discard of a hidden hand: Piece, which may be [Unknown], Riichi and Tsumogiri.
	UnseenTurn
)

// String returns the action's name in lower case, such as "closed kan".
func (a Action) String() string {
	return nameOf(uint8(a), "", "draw", "discard", "chi", "pon", "open kan", "closed kan", "added kan", "north",
		"ron", "tsumo", "pass", "drawn hand", "dora indicator", "ura-dora indicator", "no claim", "unseen turn")
}

// An Ending is a way for a hand to end without a win.
type Ending uint8

// The endings. All but the first abort the hand.
const (
	Exhausted     Ending = iota + 1 // the wall has run out
	NineTerminals                   // nine different terminals and honours on a first draw
	FourWinds                       // all four first discards are the same wind
	FourRiichi
	FourKans // by more than one player
	TripleRon
)

// String returns the ending's stable name, such as "nine-terminals".
func (e Ending) String() string {
	return nameOf(uint8(e), "", "exhaustive-draw", "nine-terminals", "four-winds", "four-riichi", "four-kans", "triple-ron")
}

func nameOf(value uint8, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return strconv.Itoa(int(value))
}

// Unknown is a tile that is not shown.
var Unknown = mahjong.Piece{Tile: mahjong.Kinds}

// An Event is one thing that happens at a table. Events can be compared.
type Event struct {
	Action            Action
	Seat              Seat
	Piece             mahjong.Piece
	Meld              mahjong.Meld
	Riichi, Tsumogiri bool
	Ending            Ending
}

// String describes the event in English, such as "player 2: discard 5m".
func (e Event) String() string {
	who, what := "player "+strconv.Itoa(int(e.Seat))+": ", e.Action.String()
	switch e.Action {
	case Draw, Discard, AddedKan:
		if e.Riichi {
			what = "riichi with"
		}
		if e.Piece == Unknown {
			return who + what
		}
		return who + what + " " + e.Piece.String()
	case Chi, Pon, OpenKan, ClosedKan:
		return who + what + " " + e.Meld.String()
	case NoWin:
		return e.Ending.String()
	case Indicator, UraIndicator:
		return what + " " + e.Piece.String()
	}
	return who + what
}
