package table

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// Shuffle returns the tiles of the rules in the order that a seed gives them. See [mahjong.Wall].
func Shuffle(rules Rules, seed uint64) []mahjong.Piece {
	tiles := mahjong.Wall(rules.Rules, seed)
	for i := range tiles {
		tiles[i].Red = tiles[i].Red && !rules.NoRedFives
	}
	return tiles
}

// Start returns the table before the dealer's first draw. The setup gives the
// rules, the round, the counters, the scores, the hands and the first indicator.
func Start(setup State) (*Table, error) {
	setup.Wall, setup.Phase, setup.Turn, setup.FirstRound = setup.Rules.LiveWall(), ToDraw, setup.Dealer, true
	for _, seat := range setup.Seats() {
		if setup.Players[seat].Len() != FullHand-1 {
			return nil, &Error{Cause: BadState}
		}
	}
	return New(setup)
}

// A Wall holds the tiles that nobody has seen. Draws come from its front, and indicators from its back.
type Wall []mahjong.Piece

// Deal shuffles by the seed, deals the hands and the first indicator into the setup, and calls [Start].
func Deal(setup State, seed uint64) (*Table, Wall, error) {
	wall := Wall(Shuffle(setup.Rules, seed))
	for _, seat := range setup.Seats() {
		setup.Players[seat].Concealed, wall = wall[:FullHand-1], wall[FullHand-1:]
	}
	setup.Indicators = []mahjong.Piece{wall.back()}
	t, err := Start(setup)
	return t, wall, err
}

func (w *Wall) front() mahjong.Piece {
	piece := (*w)[0]
	*w = (*w)[1:]
	return piece
}

func (w *Wall) back() mahjong.Piece {
	piece := (*w)[len(*w)-1]
	*w = (*w)[:len(*w)-1]
	return piece
}

// A Chooser picks one of a seat's choices. It must not keep the slice.
type Chooser func(seat Seat, choices []Event) Event

// Play plays the hand to its end with tiles from the wall, which must have enough
// of them. It asks for every decision, lets a ron beat a pon and a pon a chi, and
// turns the indicators. The error is that of an illegal choice.
func (t *Table) Play(wall Wall, choose Chooser) error {
	g := game{Table: t, wall: wall, choose: choose}
	for t.Phase != Over && g.err == nil {
		if t.Phase == ToDiscard {
			g.playTurn()
		} else {
			g.playOffer()
		}
	}
	if slices.ContainsFunc(t.Winners, func(seat Seat) bool { return t.Players[seat].Riichi }) {
		for range len(t.Indicators) - len(t.Ura) {
			g.apply(Event{Action: UraIndicator, Piece: g.wall.back()})
		}
	}
	return g.err
}

type game struct {
	*Table
	wall    Wall
	choose  Chooser
	choices []Event
	err     error // the first
}

func (g *game) apply(e Event) {
	if g.err == nil {
		g.err = g.Apply(e)
	}
}

func (g *game) playTurn() {
	g.choices = g.Choices(g.choices[:0], g.Turn)
	move := g.choose(g.Turn, g.choices)
	// An open kan's indicator waits for the player's next move, and a closed kan's does not.
	turned := g.OwedIndicators
	switch move.Action {
	case Tsumo:
		turned = 0
	case ClosedKan:
		turned++
	}
	g.apply(move)
	for range turned {
		g.apply(Event{Action: Indicator, Piece: g.wall.back()})
	}
}

// playOffer settles the claims on the tile on offer. If there are none, play goes on.
func (g *game) playOffer() {
	var rons []Event
	var call Event
	for _, seat := range g.Seats() {
		g.choices = g.Choices(g.choices[:0], seat)
		if len(g.choices) == 0 {
			continue
		}
		switch claim := g.choose(seat, g.choices); {
		case claim.Action == Ron:
			rons = append(rons, claim)
		case claim.Action != Pass && (call.Action == 0 || call.Action == Chi):
			call = claim
		}
	}
	switch ending := g.EndingDue(); {
	case len(rons) == 3:
		g.apply(Event{Action: NoWin, Ending: TripleRon})
	case len(rons) > 0:
		for _, ron := range rons {
			g.apply(ron)
		}
	case call.Action != 0:
		g.apply(call)
	case ending != 0:
		g.apply(Event{Action: NoWin, Ending: ending})
	default:
		g.apply(Event{Action: Draw, Seat: g.Turn, Piece: g.wall.front()})
	}
}
