package gamelog

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// An mjaiEvent has the keys of every type of event.
type mjaiEvent struct {
	Type          string
	Names         []string
	Actor, Target *int
	Pai           string
	Consumed      []string
	Tsumogiri     bool

	Bakaze         string
	Kyoku          int
	Oya            *int
	Honba, Kyotaku int
	Scores, Deltas []int
	Tehais         [][]string
	Indicator      string   `json:"dora_marker"`
	Ura            []string `json:"ura_markers"`
	OldUra         []string `json:"uradora_markers"`
}

// startsMjai reports whether a text has an event that opens a log, however it is spaced.
func startsMjai(text []byte) bool {
	tight := bytes.Join(bytes.Fields(text), nil)
	return slices.ContainsFunc([]string{"hello", "start_game", "start_kyoku"}, func(event string) bool {
		return bytes.Contains(tight, []byte(`"type":"`+event+`"`))
	})
}

func isMjai(text []byte) bool { return startsMjai(text[:min(len(text), 8<<10)]) }

type mjaiReader struct {
	*draft
	bad, hidden bool // of the event
	riichi      table.Seat
}

// readMjai reads events one after another, or as one array.
func (d *draft) readMjai(text []byte) *Error {
	d.format = Mjai
	r := mjaiReader{draft: d}
	decoder := json.NewDecoder(bytes.NewReader(text))
	if text[0] == '[' {
		_, _ = decoder.Token() // the bracket
	}
	for decoder.More() {
		var e mjaiEvent
		start := decoder.InputOffset()
		if err := decoder.Decode(&e); err != nil {
			return jsonFault(err, text, start)
		}
		switch fault := r.readEvent(&e); {
		case r.hidden:
			return &Error{Cause: HiddenTiles}
		case r.bad:
			return damaged(strings.TrimLeft(string(text[start:decoder.InputOffset()]), ", \t\r\n"))
		case fault != nil:
			return fault
		}
	}
	if rest := bytes.TrimSpace(text[decoder.InputOffset():]); len(rest) > 0 && (text[0] != '[' || string(rest) != "]") {
		return damaged(string(rest))
	}
	return nil
}

func (r *mjaiReader) readEvent(e *mjaiEvent) *Error {
	switch e.Type {
	case "start_game":
		if len(r.hands) > 0 {
			return &Error{Cause: SecondGame}
		}
		copy(r.names[:], e.Names)
	case "start_kyoku":
		return r.readDeal(e)
	case "hello", "none", "reach_accepted", "end_kyoku", "end_game":
	default:
		r.bad = r.hand() == nil
		if r.bad {
			return nil
		}
		// An event that turns out damaged must leave no trace in the hand.
		if hand := *r.hand(); r.readMove(&hand, e) {
			*r.hand() = hand
		} else if e.Type == "hora" {
			r.hand().ended = false
		}
	}
	return nil
}

func (r *mjaiReader) readDeal(e *mjaiEvent) *Error {
	wind := slices.Index(mjaiHonors[:4], e.Bakaze)
	r.bad = wind < 0 || e.Kyoku < 1 || e.Kyoku > 4 || len(e.Tehais) > 4 || e.Oya != nil && *e.Oya != e.Kyoku-1
	if r.bad {
		return nil
	}
	d := deal{round: 4*wind + e.Kyoku - 1, honba: e.Honba, sticks: e.Kyotaku, scores: e.Scores, indicator: r.piece(e.Indicator)}
	for seat, tiles := range e.Tehais {
		// Some sanma logs fill the empty seat with unknown tiles.
		if seat < 3 || slices.ContainsFunc(tiles, func(t string) bool { return t != "?" }) {
			d.hands[seat] = r.pieces(tiles)
		}
	}
	if r.bad {
		return nil
	}
	if e.Scores == nil { // as the first mjai server wrote it
		d.scores = slices.Repeat([]int{25_000}, 4)
	}
	fault := r.start(d)
	if fault == nil {
		r.riichi, r.hand().carries = table.NoSeat, e.Scores == nil
	}
	return fault
}

var mjaiMelds = map[string]table.Action{
	"chi": table.Chi, "pon": table.Pon, "daiminkan": table.OpenKan, "ankan": table.ClosedKan, "kakan": table.AddedKan,
}

// readMove reports whether the event is sound.
func (r *mjaiReader) readMove(hand *record, e *mjaiEvent) bool {
	switch e.Type {
	case "tsumo":
		hand.add(table.Event{Action: table.Draw, Seat: r.seat(e.Actor), Piece: r.piece(e.Pai)})
	case "dahai":
		seat := r.seat(e.Actor)
		hand.add(table.Event{Action: table.Discard, Seat: seat, Piece: r.piece(e.Pai), Tsumogiri: e.Tsumogiri, Riichi: r.riichi == seat})
		r.bad = r.bad || r.riichi != table.NoSeat && r.riichi != seat
		r.riichi = table.NoSeat
	case "reach":
		r.riichi = r.seat(e.Actor)
	case "nukidora", "kita":
		hand.add(table.Event{Action: table.North, Seat: r.seat(e.Actor)})
	case "dora":
		hand.add(table.Event{Action: table.Indicator, Piece: r.piece(e.Indicator)})
	case "hora":
		hand.win(r.seat(e.Actor), r.seat(e.Target))
		if ura := slices.Concat(e.Ura, e.OldUra); len(ura) > 0 {
			hand.ura = r.pieces(ura)
		}
		r.bad = r.bad || e.Deltas != nil && !hand.pay(e.Deltas)
	case "ryukyoku":
		hand.noWin(0)
		r.bad = e.Deltas != nil && !hand.pay(e.Deltas)
	default:
		action, pieces := mjaiMelds[e.Type], r.pieces(e.Consumed)
		var piece mahjong.Piece
		if action != table.ClosedKan {
			piece = r.piece(e.Pai)
			pieces = append(pieces, piece)
		}
		meld, fits := meldEvent(cmp.Or(action, table.Pon), r.seat(e.Actor), piece, pieces)
		hand.add(meld)
		r.bad = r.bad || action == 0 || !fits
	}
	return !r.bad
}

func (r *mjaiReader) seat(n *int) table.Seat {
	if n == nil || *n < 0 || *n > 3 {
		r.bad = true
		return 0
	}
	return table.Seat(*n)
}

var mjaiHonors = []string{"E", "S", "W", "N", "P", "F", "C"}

func (r *mjaiReader) piece(name string) mahjong.Piece {
	if i := slices.Index(mjaiHonors, name); i >= 0 {
		return mahjong.Piece{Tile: mahjong.East + mahjong.Tile(i)}
	}
	plain, red := strings.CutSuffix(name, "r")
	if len(plain) == 2 && plain[0] >= '1' && plain[0] <= '9' && (!red || plain[0] == '5') {
		if suit := strings.IndexByte("mps", plain[1]); suit >= 0 {
			return mahjong.Piece{Tile: mahjong.Suit(suit).Tile(int(plain[0] - '0')), Red: red}
		}
	}
	r.bad, r.hidden = true, r.hidden || name == "?"
	return mahjong.Piece{}
}

func (r *mjaiReader) pieces(names []string) (pieces []mahjong.Piece) {
	for _, name := range names {
		pieces = append(pieces, r.piece(name))
	}
	return pieces
}
