// Package gamelog reads finished games: Tenhou's mjlog XML, its JSON, also
// inside links, and mjai events.
//
// Each reader only turns its format into deals and events. One replay on
// package table then checks every move and scores every win.
package gamelog

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"slices"
	"strconv"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong/score"
	"github.com/tilemind/tilemind/solver/textfile"
)

// The limits on a log. A long game has 20 hands in 200 KB, nested 5 deep.
const (
	MaxSize     = 4 << 20
	MaxUnpacked = 8 << 20
	MaxDepth    = 16
	MaxHands    = 100
	maxName     = 40 // characters
)

// A Format is a way to write a log.
type Format string

// The formats.
const (
	Mjlog   Format = "mjlog"
	Tenhou6 Format = "tenhou6"
	Mjai    Format = "mjai"
)

// A Game is a log that has been replayed.
type Game struct {
	Format Format
	Names  []string // one for each seat; a name may be empty
	Hands  []Hand
	// Fault tells why the log could not be followed past Hands. It is nil for a whole log.
	Fault *Error
}

// A Hand is one deal, played to its end.
type Hand struct {
	Setup  table.State // for [table.Start]
	Events []table.Event
	// Settlement is our own. Deltas is the log's result where it has one, and Scores follow from that.
	Settlement     table.Settlement
	Deltas, Scores [4]int
	Ending         table.Ending // 0 after a win
	Differences    []Difference
}

// A Title names a hand as players do.
type Title struct {
	Round         score.Wind
	Number, Honba int
}

// String returns a text such as "East 2, 1 honba".
func (t Title) String() string {
	text := [...]string{"East", "South", "West", "North"}[t.Round] + " " + strconv.Itoa(t.Number)
	if t.Honba > 0 {
		text += ", " + strconv.Itoa(t.Honba) + " honba"
	}
	return text
}

// Title returns the hand's name.
func (h *Hand) Title() Title { return Title{h.Setup.Round, int(h.Setup.Dealer) + 1, h.Setup.Honba} }

// At returns the table after the hand's first n events.
func (h *Hand) At(n int) *table.Table {
	t, _ := table.Start(h.Setup) // the replay has checked the deal and every event
	for _, e := range h.Events[:n] {
		_ = t.Apply(e)
	}
	return t
}

// Read detects the format of a log, which may be packed by gzip, and replays it.
// A log that goes wrong after its first deal is returned with a [Game.Fault].
// Any other error is an [*Error], or that of r.
func Read(r io.Reader) (*Game, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxSize {
		return nil, &Error{Cause: TooLarge}
	}
	var packing *Error
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		data, packing = unpack(data)
		if packing != nil && (packing.Cause != Cut || len(data) == 0) {
			return nil, packing
		}
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, &Error{Cause: NotText, Text: err.Error()}
	}
	var d draft
	fault := d.read(bytes.TrimSpace(text))
	switch {
	case fault == nil && len(d.hands) == 0:
		return nil, &Error{Cause: NoHands}
	case fault == nil:
		fault = packing
	case len(d.hands) == 0 || fault.Cause == TooDeep:
		return nil, fault
	}
	return d.replay(fault), nil
}

// unpack also returns what there is of a file that was cut.
func unpack(packed []byte) (data []byte, fault *Error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, MaxUnpacked+1))
	}
	switch {
	case len(data) > MaxUnpacked:
		return nil, &Error{Cause: UnpacksTooLarge}
	case errors.Is(err, io.ErrUnexpectedEOF):
		return data, &Error{Cause: Cut}
	case err != nil:
		return nil, &Error{Cause: BadPacking}
	}
	return data, nil
}

func hasGameNumber(text []byte) bool {
	return slices.ContainsFunc([]string{"?log=", "&log=", "?paipu=", "&paipu=", "gm-0"}, func(mark string) bool {
		return bytes.Contains(text, []byte(mark))
	})
}

// IsLink reports whether a text is a link to a game, or a game's number, and so no file's name.
func IsLink(text string) bool {
	return bytes.Contains([]byte(text), linkMark) || hasGameNumber([]byte(text))
}

func (d *draft) read(text []byte) *Error {
	switch {
	case len(text) == 0:
		return &Error{Cause: NoHands}
	case text[0] == '<':
		return d.readMjlog(text)
	case text[0] == '{' || text[0] == '[':
		if tooDeep(text) {
			return &Error{Cause: TooDeep}
		}
		if isMjai(text) {
			return d.readMjai(text)
		}
		return d.readTenhou6(text)
	case bytes.Contains(text, linkMark):
		return d.readLinks(text)
	case hasGameNumber(text[:min(len(text), 1000)]):
		return &Error{Cause: OnlyNumber}
	}
	return &Error{Cause: UnknownFormat}
}

// tooDeep reports whether JSON is nested past the limit.
func tooDeep(text []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(text) && depth <= MaxDepth; i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		}
	}
	return depth > MaxDepth
}
