package gamelog

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// tenhou.net/6 lists each player's moves apart, so the order of play has to be
// found. A call names its tile and the side that it came from, but that player
// may discard the same kind twice. So each call is tried at the first discard
// that fits, and taken back if the rest of the hand does not work out.

// moveLists are one player's turns: what was taken, and what was given up after it.
type moveLists struct{ taken, given []json.RawMessage }

const (
	// A hand has about 70 turns, and few wrong guesses.
	maxTries = 5000
	// The entry for discarding the tile just drawn, and the filler after an open kan.
	drawnTile, noDiscard = "60", "0"
)

type interleaving struct {
	setup   *table.State
	lists   [4]moveLists
	anySide bool // a call may come from another side than it names
	tries   int
	events  []table.Event // of the try that came furthest
	fault   *Error        // which ended that try
}

// interleave returns the moves in order, or as many as there are before a fault.
func interleave(setup *table.State, lists [4]moveLists) ([]table.Event, *Error) {
	in := interleaving{setup: setup, lists: lists}
	found := in.turn(setup.Dealer, [4]int{}, nil)
	// Writers that count three seats may name the wrong side of four.
	if !found && setup.Rules.Variant == mahjong.Sanma {
		in.anySide, in.tries = true, 0
		in.turn(setup.Dealer, [4]int{}, nil)
	}
	return in.events, in.fault
}

// stop ends a try, and reports whether it used every move.
func (in *interleaving) stop(done [4]int, events []table.Event, fault *Error) bool {
	for seat, list := range in.lists {
		if fault == nil && max(len(list.taken), len(list.given)) > done[seat] {
			fault = &Error{Cause: BadOrder}
		}
	}
	if fault == nil || in.fault == nil || len(events) > len(in.events) {
		in.events, in.fault = slices.Clone(events), fault
	}
	return fault == nil
}

// turn plays on from a seat's next turn, when each has done so many.
func (in *interleaving) turn(seat table.Seat, done [4]int, events []table.Event) bool {
	list, n := in.lists[seat], done[seat]
	in.tries++
	if n >= len(list.taken) || in.tries > maxTries || len(events) > maxMoves {
		return in.stop(done, events, nil)
	}
	take, _, sound := readTaken(seat, list.taken[n])
	if !sound {
		return in.stop(done, events, damaged([]byte(entryText(list.taken[n]))))
	}
	events = append(events, take)
	done[seat]++
	if n >= len(list.given) {
		return in.stop(done, events, nil)
	}
	if take.Action == table.OpenKan && entryText(list.given[n]) == noDiscard {
		return in.turn(seat, done, events)
	}
	give, sound := readGiven(take, list.given[n])
	if !sound {
		return in.stop(done, events, damaged([]byte(entryText(list.given[n]))))
	}
	events = append(events, give)
	if give.Action != table.Discard {
		return in.draw(seat, done, events)
	}
	// The next player comes last, as a pon beats a chi.
	for _, after := range [...]table.Seat{3, 2, 1} {
		caller := (seat + after) % 4
		if in.calls(caller, done[caller], give) && in.turn(caller, done, events) {
			return true
		}
	}
	return in.draw(in.setup.Next(seat), done, events)
}

// draw plays on from a turn that cannot start with a call.
func (in *interleaving) draw(seat table.Seat, done [4]int, events []table.Event) bool {
	if taken := in.lists[seat].taken; done[seat] < len(taken) {
		if e, _, sound := readTaken(seat, taken[done[seat]]); sound && e.Action != table.Draw {
			return in.stop(done, events, nil)
		}
	}
	return in.turn(seat, done, events)
}

// calls reports whether a seat's nth turn may be a call of the discard.
func (in *interleaving) calls(seat table.Seat, n int, discard table.Event) bool {
	if n >= len(in.lists[seat].taken) {
		return false
	}
	e, side, sound := readTaken(seat, in.lists[seat].taken[n])
	from := (seat + side) % 4
	fromThere := from == discard.Seat || in.anySide
	if from == 3 && in.setup.Rules.Variant == mahjong.Sanma { // the empty seat stands for the one beyond it
		fromThere = side == 2 || (from+side)%4 == discard.Seat || in.anySide
	}
	return sound && e.Action != table.Draw && e.Piece == discard.Piece && fromThere
}

func entryText(entry json.RawMessage) string { return strings.Trim(string(entry), `"`) }

// readTaken reads a draw or a call. Side counts the seats from the caller on to the discarder.
func readTaken(seat table.Seat, entry json.RawMessage) (e table.Event, side table.Seat, sound bool) {
	text := entryText(entry)
	if piece, exists := tenhou6Piece(text); exists {
		return table.Event{Action: table.Draw, Seat: seat, Piece: piece}, 0, true
	}
	e, place, sound := readMeld(seat, text, "cpm")
	return e, table.Seat(3 - min(place, 2)), sound
}

// readGiven reads a discard, a kan from the hand or a north.
func readGiven(take table.Event, entry json.RawMessage) (e table.Event, sound bool) {
	text, riichi := strings.CutPrefix(entryText(entry), "r")
	e = table.Event{Action: table.Discard, Seat: take.Seat, Riichi: riichi}
	switch {
	case text == drawnTile:
		e.Piece, e.Tsumogiri = take.Piece, true
		return e, true
	case text == "f44":
		return table.Event{Action: table.North, Seat: take.Seat}, !riichi
	case len(text) == 2:
		e.Piece, sound = tenhou6Piece(text)
		return e, sound
	}
	e, _, sound = readMeld(take.Seat, text, "ak")
	return e, sound && !riichi
}

var tenhou6Melds = map[byte]table.Action{'c': table.Chi, 'p': table.Pon, 'm': table.OpenKan, 'a': table.ClosedKan, 'k': table.AddedKan}

// readMeld reads a meld that has one of the letters. Place counts the tiles before the letter.
func readMeld(seat table.Seat, text, letters string) (e table.Event, place int, sound bool) {
	at := strings.IndexAny(text, letters)
	if at < 0 || at%2 != 0 || at == len(text)-1 || len(text) != 7 && len(text) != 9 {
		return e, 0, false
	}
	var pieces []mahjong.Piece
	for digits := text[:at] + text[at+1:]; digits != ""; digits = digits[2:] {
		piece, exists := tenhou6Piece(digits[:2])
		if !exists {
			return e, 0, false
		}
		pieces = append(pieces, piece)
	}
	e, sound = table.MeldEvent(tenhou6Melds[text[at]], seat, pieces[at/2], pieces)
	return e, at / 2, sound
}

// withIndicators turns the kans' indicators when Tenhou does: a closed kan's at
// once, and an open one's after the discard or the next kan that is not robbed.
// In a whole hand, those left over come last, for rules that turn them sooner.
func withIndicators(moves []table.Event, indicators []mahjong.Piece, whole bool) (events []table.Event) {
	owed := 0
	turn := func(n int) {
		for ; n > 0 && len(indicators) > 0; n-- {
			events = append(events, table.Event{Action: table.Indicator, Piece: indicators[0]})
			indicators = indicators[1:]
			owed--
		}
	}
	for _, move := range moves {
		events = append(events, move)
		switch move.Action {
		case table.OpenKan, table.AddedKan:
			owed++
		case table.ClosedKan:
			owed++
			turn(owed)
		case table.Draw:
			turn(owed - 1)
		case table.Discard:
			turn(owed)
		}
	}
	if whole {
		turn(len(indicators))
	}
	return events
}
