package reviewpage

import (
	"net/url"
	"strconv"

	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/table"
)

// state is all that the link says. The game itself is on the device.
type state struct {
	Game string     // its key, or empty for the list of games
	Seat table.Seat // whose decisions are graded, or NoSeat
	// Hand counts from 1, and is 0 for the summary. Step is how many of its events have happened.
	Hand, Step int
	Reveal     bool // the other hands lie open
}

var start = state{Seat: table.NoSeat}

func parseLink(query string) (state, error) {
	values, err := ui.ParseLink(query)
	number := func(name string, absent int) int {
		if n, err := strconv.ParseUint(values.Get(name), 10, 16); err == nil {
			return int(n)
		}
		return absent
	}
	s := state{Game: values.Get("game"), Seat: table.NoSeat, Hand: number("hand", 0), Step: number("step", 0), Reveal: values.Get("reveal") == "1"}
	if seat := number("player", 4); seat < 4 {
		s.Seat = table.Seat(seat)
	}
	return s, err
}

func (s state) query() string {
	if s.Game == "" {
		return ""
	}
	query := "game=" + url.QueryEscape(s.Game)
	if s.Seat != table.NoSeat {
		query += "&player=" + strconv.Itoa(int(s.Seat))
	}
	if s.Hand > 0 {
		query += "&hand=" + strconv.Itoa(s.Hand) + "&step=" + strconv.Itoa(s.Step)
	}
	if s.Reveal {
		query += "&reveal=1"
	}
	return query
}

// within drops what the game does not have.
func (s state) within(g *gamelog.Game) state {
	if int(s.Seat) >= len(g.Names) {
		s.Seat = table.NoSeat
	}
	if s.Hand < 1 || s.Hand > len(g.Hands) {
		return s.at(0, 0)
	}
	return s.at(s.Hand, min(s.Step, lastStep(&g.Hands[s.Hand-1])))
}

func (s state) at(hand, step int) state {
	s.Hand, s.Step = hand, step
	return s
}

// lastStep is the one that ends the hand. A second winner and the ura-dora come with it.
func lastStep(h *gamelog.Hand) int {
	for i, e := range h.Events {
		if e.Action == table.Ron || e.Action == table.Tsumo {
			return i + 1
		}
	}
	return len(h.Events)
}

// moved returns the state one move on or back, which may be in another hand.
func (s state) moved(g *gamelog.Game, by int) (to state, exists bool) {
	switch step := s.Step + by; {
	case step >= 0 && step <= lastStep(&g.Hands[s.Hand-1]):
		return s.at(s.Hand, step), true
	case s.Hand+by < 1 || s.Hand+by > len(g.Hands):
		return s, false
	case by > 0:
		return s.at(s.Hand+1, 0), true
	}
	return s.at(s.Hand-1, lastStep(&g.Hands[s.Hand-2])), true
}
