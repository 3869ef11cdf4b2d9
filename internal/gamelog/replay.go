package gamelog

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Difference is a way in which a log's rules are not ours. The log's result stands.
type Difference uint8

// The differences.
const (
	Payments     Difference = iota // the log pays other amounts
	OtherYaku                      // a win that has no yaku of ours
	RobbedClosed                   // thirteen orphans rob a closed kan
	SwapCall                       // kuikae
	NoAbort                        // play goes on where we abort the hand
	FreeRiichi                     // riichi with under 1,000 points, or with no draw to come
	WrongWinner                    // the named winner has no win, and the player who is paid has one
)

// String describes the difference in English.
func (d Difference) String() string {
	return [...]string{
		"it pays other amounts", "it has a yaku that we do not", "it lets thirteen orphans rob a closed kan",
		"it allows kuikae", "it plays on where we abort the hand", "it allows riichi without 1,000 points or a draw to come",
		"it names one winner and pays another, whose hand is the complete one",
	}[d]
}

// replay checks the hands in order, up to the first fault: their own, or the one at which reading stopped.
func (d *draft) replay(stopped *Error) *Game {
	g := &Game{Format: d.format}
	for _, seat := range d.hands[0].setup.Seats() {
		g.Names = append(g.Names, plain(d.names[seat], maxName))
	}
	for i, r := range d.hands {
		h := Hand{Setup: r.setup}
		h.Setup.Rules, h.Setup.Rules.Variant = d.rules, r.setup.Rules.Variant
		if r.carries && i > 0 {
			h.carryOn(&g.Hands[i-1])
		}
		// An mjlog comes from Tenhou, so a move against its rules is a fault and no house rule.
		fault := h.replay(r, d.format != Mjlog)
		if fault == nil && !r.ended {
			fault = &Error{Cause: Cut}
			if stopped != nil && r == d.hand() {
				fault = stopped
			}
			fault.Move = len(r.events) + 1
		}
		if fault != nil {
			fault.Hand, fault.Title, g.Fault = i+1, h.Title(), fault
			return g
		}
		g.Hands = append(g.Hands, h)
	}
	g.Fault = stopped
	if stopped != nil {
		stopped.Hand = len(g.Hands) + 1
	}
	return g
}

func (h *Hand) carryOn(before *Hand) {
	for _, seat := range h.Setup.Seats() {
		h.Setup.Players[seat].Score = before.Scores[seat]
	}
	if before.Ending != 0 {
		h.Setup.Sticks = before.At(len(before.Events)).Sticks
	}
}

func (h *Hand) replay(r *record, lenient bool) *Error {
	t, err := table.Start(h.Setup)
	if err != nil {
		return &Error{Cause: BadDeal}
	}
	var unscored []table.Win
	delayIndicators(r.events)
	for i, e := range r.events {
		if e.Action == table.NoWin {
			e = endingOf(t, e.Ending)
		}
		rule := brokenRule(t, e, r.from)
		if rule != 0 && lenient {
			if win, stands := h.foreignWin(t, e, rule, r); stands {
				unscored = append(unscored, win)
				continue
			}
			if paid := paidWinner(t, e, r); paid != e {
				e, rule = paid, 0
				h.note(WrongWinner)
			} else if h.relax(t, rule) {
				t = h.At(len(h.Events))
				rule = brokenRule(t, e, r.from)
			}
		}
		if isWin := e.Action == table.Ron || e.Action == table.Tsumo; len(unscored) > 0 && !isWin {
			rule = table.HandOver
		}
		if rule != 0 {
			return &Error{Cause: Illegal, Move: i + 1, Event: e, Rule: rule}
		}
		_ = t.Apply(e) // it was just checked
		h.Events = append(h.Events, e)
	}
	if !r.ended {
		return nil
	}
	return h.settle(t, r, unscored)
}

func brokenRule(t *table.Table, e table.Event, from table.Seat) table.Cause {
	if e.Action == table.Ron && t.Offer.Open() && t.Offer.From != from {
		return table.NotOnOffer
	}
	if broken, is := errors.AsType[*table.Error](t.Check(e)); is {
		return broken.Cause
	}
	return 0
}

// delayIndicators moves an open kan's indicator behind the discard. Logs write it
// first, but the player chose that discard without seeing it.
func delayIndicators(events []table.Event) {
	for i := 2; i+1 < len(events); i++ {
		kan := events[i-2].Action
		if kan == table.Indicator && i > 2 { // that of an earlier kan
			kan = events[i-3].Action
		}
		if (kan == table.OpenKan || kan == table.AddedKan) && events[i-1].Action == table.Draw &&
			events[i].Action == table.Indicator && events[i+1].Action == table.Discard {
			events[i], events[i+1] = events[i+1], events[i]
		}
	}
}

// endingOf completes a drawn hand with what a log may leave out: its kind, and who declared it.
func endingOf(t *table.Table, logged table.Ending) table.Event {
	e := table.Event{Action: table.NoWin, Ending: cmp.Or(logged, t.EndingDue())}
	if e.Ending == 0 {
		e.Ending = table.Exhausted
		for _, ending := range []table.Ending{table.NineTerminals, table.TripleRon} {
			if t.Check(table.Event{Action: table.NoWin, Seat: t.Turn, Ending: ending}) == nil {
				e.Ending = ending
			}
		}
	}
	if e.Ending == table.NineTerminals {
		e.Seat = t.Turn
	}
	return e
}

func (h *Hand) note(d Difference) {
	if !slices.Contains(h.Differences, d) {
		h.Differences = append(h.Differences, d)
	}
}

// relax lifts a rule that some houses do not have, and reports whether it is such a rule.
func (h *Hand) relax(t *table.Table, rule table.Cause) bool {
	switch rules := &h.Setup.Rules; {
	case rule == table.SwapCall:
		rules.SwapCalls = true
		h.note(SwapCall)
	case rule == table.NoStick || rule == table.WallEmpty && t.Phase == table.ToDiscard:
		rules.FreeRiichi = true
		h.note(FreeRiichi)
	case rule == table.HandOver && t.Phase != table.Over:
		rules.NoAborts = true
		h.note(NoAbort)
	default:
		return false
	}
	return true
}

// paidWinner mends a refused ron, as in a log edited by hand, if the one player who is paid can win on the tile.
func paidWinner(t *table.Table, e table.Event, r *record) table.Event {
	paid := table.Event{Action: table.Ron, Seat: table.Seat(slices.Index(r.deltas[:], slices.Max(r.deltas[:])))}
	if e.Action == table.Ron && r.deltas[e.Seat] == 0 && r.deltas[paid.Seat] > 0 && brokenRule(t, paid, r.from) == 0 {
		return paid
	}
	return e
}

// foreignWin accepts a complete hand that wins only under other rules. We cannot score it, so the log must.
func (h *Hand) foreignWin(t *table.Table, e table.Event, rule table.Cause, r *record) (win table.Win, stands bool) {
	if !r.logged || len(h.Events) == 0 || e.Action != table.Ron && e.Action != table.Tsumo || rule == table.BadEvent {
		return win, false
	}
	win = table.Win{Seat: e.Seat, From: r.from, Liable: table.NoSeat}
	if e.Action == table.Tsumo {
		win.From = table.NoSeat
	}
	if rule == table.NoYaku {
		h.note(OtherYaku)
		return win, true
	}
	kan := h.Events[len(h.Events)-1]
	if kan.Action == table.Indicator && len(h.Events) > 1 {
		kan = h.Events[len(h.Events)-2]
	}
	if rule != table.OutOfTurn || kan.Action != table.ClosedKan || kan.Seat != win.From || !t.Waits(e.Seat).Has(kan.Meld.Tile) {
		return win, false
	}
	h.note(RobbedClosed)
	// No other ready hand has twelve kinds and all the honours but one.
	kinds := mahjong.Count(t.Players[e.Seat].Concealed).Set()
	return win, kinds.Len() >= 12 && (kinds>>mahjong.East).Len() >= 6
}

func (h *Hand) settle(t *table.Table, r *record, unscored []table.Win) *Error {
	if t.Phase == table.Over {
		for _, piece := range r.ura[:min(len(r.ura), len(t.Indicators))] {
			e := table.Event{Action: table.UraIndicator, Piece: piece}
			if rule := brokenRule(t, e, r.from); rule != 0 {
				return &Error{Cause: Illegal, Move: len(r.events), Event: e, Rule: rule}
			}
			_ = t.Apply(e) // it was just checked
			h.Events = append(h.Events, e)
		}
		var err error
		h.Settlement, err = t.Settle()
		if err != nil {
			return &Error{Cause: Illegal, Move: len(r.events), Event: r.events[len(r.events)-1], Rule: table.NotComplete}
		}
	}
	h.Settlement.Wins = append(h.Settlement.Wins, unscored...)
	h.Ending, h.Deltas = t.Ending, h.Settlement.Deltas
	if r.logged && r.deltas != h.Deltas {
		h.Deltas = r.deltas
		if len(unscored) == 0 {
			h.note(Payments)
		}
	}
	for _, seat := range t.Seats() {
		h.Scores[seat] = t.Players[seat].Score + h.Deltas[seat]
	}
	return nil
}
