package gamelog

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// maxPoints bounds scores and their changes, so that sums cannot overflow.
const maxPoints = 10_000_000

// A draft is what a reader makes of a log, before any of it is checked.
type draft struct {
	format Format
	rules  table.Rules // but for the variant, which each deal shows
	names  [4]string
	hands  []*record
}

// A record is one hand of a draft.
type record struct {
	setup  table.State
	events []table.Event
	ura    []mahjong.Piece
	// from is who the log says dealt in, or the winner for a tsumo.
	from          table.Seat
	deltas        [4]int
	ended, logged bool // it has an ending, and its deltas
	carries       bool // the log leaves the scores and the sticks to follow from the hand before
}

// A deal is the start of a hand as every format has it.
type deal struct {
	round         int // 0 is East 1, and 4 is South 1
	honba, sticks int
	scores        []int
	hands         [4][]mahjong.Piece
	indicator     mahjong.Piece
}

func (d *draft) start(deal deal) *Error {
	const maxCounter = 99
	setup := table.State{
		Round: score.Wind(deal.round / 4), Dealer: table.Seat(deal.round % 4), Honba: deal.honba, Sticks: deal.sticks,
		Indicators: []mahjong.Piece{deal.indicator},
	}
	if len(deal.hands[3]) == 0 {
		setup.Rules.Variant = mahjong.Sanma
	}
	switch {
	case len(d.hands) == MaxHands:
		return &Error{Cause: TooManyHands}
	case deal.round < 0 || deal.round >= 16, min(deal.honba, deal.sticks) < 0 || max(deal.honba, deal.sticks) > maxCounter,
		!arePoints(deal.scores, setup.Rules.Players()), len(d.hands) > 0 && d.hands[0].setup.Rules != setup.Rules:
		return &Error{Cause: BadDeal}
	}
	for _, seat := range setup.Seats() {
		setup.Players[seat] = table.Player{Score: deal.scores[seat], Concealed: deal.hands[seat]}
	}
	d.hands = append(d.hands, &record{setup: setup})
	return nil
}

func arePoints(points []int, players int) bool {
	return len(points) >= players && len(points) <= 4 && slices.Min(points) >= -maxPoints && slices.Max(points) <= maxPoints
}

// hand returns the hand that is being read, or nil before the first.
func (d *draft) hand() *record {
	if len(d.hands) == 0 {
		return nil
	}
	return d.hands[len(d.hands)-1]
}

func (r *record) add(e table.Event) { r.events = append(r.events, e) }

// win ends the hand, or adds a second winner.
func (r *record) win(seat, from table.Seat) {
	e := table.Event{Action: table.Ron, Seat: seat}
	if seat == from {
		e.Action = table.Tsumo
	}
	r.add(e)
	r.from, r.ended = from, true
}

// noWin ends the hand. Given no ending, the replay finds it.
func (r *record) noWin(ending table.Ending) {
	r.add(table.Event{Action: table.NoWin, Ending: ending})
	r.ended = true
}

// pay adds to the log's own result, and reports whether the numbers can be one.
func (r *record) pay(deltas []int) bool {
	players := r.setup.Rules.Players()
	if !arePoints(deltas, players) {
		return false
	}
	for seat, delta := range deltas[:players] {
		r.deltas[seat] += delta
	}
	r.logged = true
	return true
}

// meldEvent returns the call or the kan that lays out the pieces, and whether they make it.
// Piece is the one that was called or added.
func meldEvent(action table.Action, seat table.Seat, piece mahjong.Piece, pieces []mahjong.Piece) (table.Event, bool) {
	if len(pieces) == 0 {
		return table.Event{}, false
	}
	kind := mahjong.Kan
	if action != table.AddedKan {
		kind = mahjong.MeldKind(action - table.Chi)
	}
	meld := mahjong.Meld{Kind: kind, Tile: pieces[0].Tile}
	for _, p := range pieces {
		meld.Tile = min(meld.Tile, p.Tile)
		if p.Red {
			meld.Reds++
		}
	}
	e := table.Event{Action: action, Seat: seat, Piece: piece, Meld: meld}
	switch action {
	case table.AddedKan:
		e.Meld = mahjong.Meld{}
	case table.ClosedKan:
		e.Piece = mahjong.Piece{}
	}
	fits := len(pieces) <= table.Copies && (kind != mahjong.Chi || !meld.Tile.IsHonor() && meld.Tile.Rank() <= 7)
	return e, fits && mahjong.Count(meld.Pieces()) == mahjong.Count(pieces)
}

// unescape undoes a link's percent signs, also in a text that was cut in the middle of one.
func unescape(text string) string {
	whole := text
	if i := strings.LastIndexByte(text, '%'); i >= 0 && i > len(text)-len("%00") && strings.Count(text, "%") > 1 {
		whole = text[:i]
	}
	if plain, err := url.PathUnescape(whole); err == nil {
		return plain
	}
	return text
}

// plain shortens a text from a log, and drops what could steer a terminal or turn the text around it.
func plain(text string, longest int) string {
	runes := slices.DeleteFunc([]rune(text[:min(len(text), 8*longest)]), func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	})
	return strings.TrimSpace(string(runes[:min(len(runes), longest)]))
}
