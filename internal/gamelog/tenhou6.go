package gamelog

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A hand of tenhou.net/6 is an array:
//
//	[round, honba, sticks], scores, indicators, ura-dora indicators,
//	for each player: the deal, the tiles taken, the tiles given up,
//	[how it ended, deltas, [winner, from, …], deltas, [second winner, …]]
//
// Tiles are 11-19, 21-29, 31-39 and 41-47, and the red fives 51-53. A meld is a
// string of tiles with a letter before the one that was called or added.

var linkMark = []byte("#json=")

// readLinks reads one link a line, as exporters write a game hand by hand.
func (d *draft) readLinks(text []byte) *Error {
	for _, part := range bytes.Split(text, linkMark)[1:] {
		line, _, _ := bytes.Cut(part, []byte("\n"))
		log := []byte(unescape(strings.TrimSpace(string(line))))
		if tooDeep(log) {
			return &Error{Cause: TooDeep}
		}
		// What follows the object is the viewer's, as in &ts=0.
		if fault := d.readObject(json.NewDecoder(bytes.NewReader(log)), log); fault != nil {
			return fault
		}
	}
	return nil
}

func (d *draft) readTenhou6(text []byte) *Error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	for int(decoder.InputOffset()) < len(text) {
		if fault := d.readObject(decoder, text); fault != nil {
			return fault
		}
	}
	return nil
}

// readObject goes key by key and hand by hand, so that a cut file keeps its first hands.
func (d *draft) readObject(decoder *json.Decoder, text []byte) *Error {
	start := decoder.InputOffset()
	fault := func(err error) *Error {
		if d.format == "" && (err == nil || !bytes.Contains(text, []byte(`"log"`))) {
			return &Error{Cause: UnknownFormat}
		}
		return jsonFault(err, text, start)
	}
	if open, err := decoder.Token(); open != json.Delim('{') {
		return fault(err)
	}
	for decoder.More() {
		start = decoder.InputOffset()
		key, err := decoder.Token()
		switch {
		case err != nil:
		case key == "log":
			if fault := d.readHands(decoder, text); fault != nil {
				return fault
			}
		case key == "name":
			err = decoder.Decode(&d.names)
		case key == "rule":
			var rule tenhou6Rule
			err = decoder.Decode(&rule)
			d.rules = rule.rules()
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
		if err != nil {
			return fault(err)
		}
	}
	if _, err := decoder.Token(); err != nil || d.format == "" {
		return fault(err)
	}
	return nil
}

type tenhou6Rule struct {
	Disp                     string
	Aka, Aka51, Aka52, Aka53 *int
}

func (r tenhou6Rule) rules() (rules table.Rules) {
	stated, reds := false, false
	for _, n := range []*int{r.Aka, r.Aka51, r.Aka52, r.Aka53} {
		stated, reds = stated || n != nil, reds || n != nil && *n != 0
	}
	rules.NoRedFives = stated && !reds
	// Tenhou's own names, such as 般南喰赤, have 喰 for open tanyao. Exporters write other names.
	isTenhous := strings.Trim(r.Disp, "三四般上特鳳東南赤速") == "" && strings.ContainsAny(r.Disp, "般上特鳳")
	rules.NoOpenTanyao = isTenhous
	return rules
}

func (d *draft) readHands(decoder *json.Decoder, text []byte) *Error {
	if open, _ := decoder.Token(); open != json.Delim('[') {
		return &Error{Cause: UnknownFormat}
	}
	d.format = Tenhou6
	for decoder.More() {
		var parts [][]json.RawMessage
		start := decoder.InputOffset()
		if err := decoder.Decode(&parts); err != nil {
			return jsonFault(err, text, start)
		}
		if len(parts) != 17 && len(parts) != 14 {
			return jsonFault(nil, text, start)
		}
		if fault := d.readHand(parts); fault != nil {
			return fault
		}
	}
	if _, err := decoder.Token(); err != nil {
		return jsonFault(err, text, decoder.InputOffset())
	}
	return nil
}

// A tenhou6Reader reads the values of one hand, and keeps the first that is damaged.
type tenhou6Reader struct{ fault *Error }

func (r *tenhou6Reader) refuse(value json.RawMessage) {
	if r.fault == nil {
		r.fault = damaged(strings.Trim(string(value), `"`))
	}
}

func (d *draft) readHand(parts [][]json.RawMessage) *Error {
	var r tenhou6Reader
	counters, indicators, ura := r.numbers(parts[0]), r.pieces(parts[2]), r.pieces(parts[3])
	start := deal{scores: r.numbers(parts[1])}
	var lists [4]moveLists
	for seat := range (len(parts) - 5) / 3 {
		start.hands[seat] = r.pieces(parts[4+3*seat])
		lists[seat] = moveLists{parts[5+3*seat], parts[6+3*seat]}
	}
	if r.fault != nil {
		return r.fault
	}
	if len(counters) != 3 || len(indicators) == 0 {
		return &Error{Cause: BadDeal}
	}
	start.round, start.honba, start.sticks, start.indicator = counters[0], counters[1], counters[2], indicators[0]
	if fault := d.start(start); fault != nil {
		return fault
	}
	hand := d.hand()
	events, fault := interleave(&hand.setup, lists)
	hand.events = withIndicators(events, indicators[1:], fault == nil)
	if fault != nil {
		return fault
	}
	ended := *hand
	r.readResult(&ended, parts[len(parts)-1], ura)
	if r.fault == nil {
		*hand = ended
	}
	return r.fault
}

var tenhou6Endings = map[string]table.Ending{
	"流局": table.Exhausted, "全員聴牌": table.Exhausted, "全員不聴": table.Exhausted, "流し満貫": table.Exhausted,
	"九種九牌": table.NineTerminals, "四風連打": table.FourWinds, "四家立直": table.FourRiichi,
	"四槓散了": table.FourKans, "四開槓": table.FourKans, "三家和了": table.TripleRon, "三家和": table.TripleRon,
}

func (r *tenhou6Reader) readResult(hand *record, result []json.RawMessage, ura []mahjong.Piece) {
	var name string
	if len(result) == 0 || json.Unmarshal(result[0], &name) != nil || name == "不明" { // the editor's "unknown"
		r.fault = &Error{Cause: Cut}
		return
	}
	pay := func(value json.RawMessage) {
		var deltas []int
		if json.Unmarshal(value, &deltas) != nil || !hand.pay(deltas) {
			r.refuse(value)
		}
	}
	if name != "和了" {
		hand.noWin(tenhou6Endings[name])
		if len(result) > 1 {
			pay(result[1])
		}
		return
	}
	if len(result) < 3 || len(result)%2 == 0 {
		r.refuse(result[len(result)-1])
	}
	for rest := result[1:]; len(rest) >= 2; rest = rest[2:] {
		var seats []json.RawMessage
		if json.Unmarshal(rest[1], &seats) != nil || len(seats) < 2 {
			r.refuse(rest[1])
			return
		}
		who := r.numbers(seats[:2])
		if min(who[0], who[1]) < 0 || max(who[0], who[1]) > 3 {
			r.refuse(rest[1])
		}
		hand.win(table.Seat(who[0]), table.Seat(who[1]))
		pay(rest[0])
	}
	hand.ura = ura
}

func (r *tenhou6Reader) numbers(values []json.RawMessage) []int {
	numbers := make([]int, len(values))
	for i, value := range values {
		var err error
		numbers[i], err = strconv.Atoi(string(value))
		if err != nil {
			r.refuse(value)
		}
	}
	return numbers
}

func (r *tenhou6Reader) pieces(values []json.RawMessage) []mahjong.Piece {
	pieces := make([]mahjong.Piece, len(values))
	for i, value := range values {
		var exists bool
		pieces[i], exists = tenhou6Piece(string(value))
		if !exists {
			r.refuse(value)
		}
	}
	return pieces
}

func tenhou6Piece(digits string) (piece mahjong.Piece, exists bool) {
	if len(digits) != 2 {
		return piece, false
	}
	switch suit, rank := int(digits[0])-'1', int(digits[1])-'0'; {
	case suit == 4 && rank >= 1 && rank <= 3:
		return mahjong.Piece{Tile: mahjong.Suit(rank - 1).Tile(5), Red: true}, true
	case suit < 0 || suit > 3 || rank < 1 || rank > 9 || suit == 3 && rank > 7:
		return piece, false
	default:
		return mahjong.Piece{Tile: mahjong.Suit(suit).Tile(rank)}, true
	}
}
