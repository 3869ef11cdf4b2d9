package gamelog

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

// A jsonReader finds logs in a run of JSON values: in arrays, which may nest, and in a report of mjai-reviewer.
// It goes key by key and hand by hand, so that a cut file keeps its first hands.
type jsonReader struct {
	*file
	*json.Decoder
	text []byte
}

// readJSON reads every value of a text, or only the first.
func (f *file) readJSON(text []byte, all bool) {
	if tooDeep(text) {
		f.stop(&Error{Cause: TooDeep})
		return
	}
	r := jsonReader{f, json.NewDecoder(bytes.NewReader(text)), text}
	fault := r.value()
	for all && fault == nil && len(r.rest()) > 0 && !f.full() {
		fault = r.value()
	}
	f.stop(fault)
}

// rest is the text from the next token on.
func (r *jsonReader) rest() []byte { return bytes.TrimLeft(r.text[r.InputOffset():], ",: \t\r\n") }

// value returns only a fault past which the text cannot be followed.
func (r *jsonReader) value() *Error {
	start := r.rest()
	switch open, err := r.Token(); open {
	case json.Delim('{'):
		return r.object(start)
	case json.Delim('['):
		return r.each(r.value)
	default:
		return jsonFault(err, start)
	}
}

// each reads the members of an array or an object that has been opened, and closes it.
func (r *jsonReader) each(member func() *Error) *Error {
	for r.More() {
		if fault := member(); fault != nil || r.full() {
			return fault
		}
	}
	at := r.rest()
	if _, err := r.Token(); err != nil {
		return jsonFault(err, at)
	}
	return nil
}

// raw returns the next value as text.
func (r *jsonReader) raw() (json.RawMessage, *Error) {
	var value json.RawMessage
	at := r.rest()
	if err := r.Decode(&value); err != nil {
		return nil, jsonFault(err, at)
	}
	return value, nil
}

// object learns from its keys whether it is an event, a game of tenhou.net/6 or a report.
func (r *jsonReader) object(start []byte) *Error {
	var game draft
	var isEvent, isReport bool
	var badHeader *Error // a fault only if this is a game, and one that leaves its hands standing
	fault := r.each(func() *Error {
		at := r.rest()
		key, err := r.Token()
		switch isList := bytes.HasPrefix(r.rest(), []byte("[")); {
		case err != nil:
			return jsonFault(err, at)
		case key == "mjai_log" && isList:
			isReport = true
			return r.value()
		case key == "log" && isList && !isEvent:
			game.format = Tenhou6
			_, _ = r.Token() // the bracket
			return r.each(func() *Error {
				hand, fault := r.raw()
				if fault == nil && game.fault == nil {
					game.fail(game.readHand(hand))
				}
				return fault
			})
		}
		value, fault := r.raw()
		isEvent = isEvent || key == "type"
		if name, _ := key.(string); fault == nil && !game.readHeader(name, value) {
			badHeader = damaged(at)
		}
		return fault
	})
	switch {
	case game.format == Tenhou6:
		game.fail(badHeader)
		r.add(&game)
	case fault != nil && isEvent && fault.Cause == Damaged:
		return damaged(start)
	case fault != nil, isReport:
	case isEvent:
		r.readEvent(start[:len(start)-len(r.text)+int(r.InputOffset())])
	default:
		return damaged(start)
	}
	return fault
}

// unmarshal reports whether a text is such a value, and small enough to be one.
func unmarshal[T any](text []byte, value *T) bool {
	return len(text) <= maxPart && json.Unmarshal(text, value) == nil
}

// jsonFault explains a decoder's error in the value that the text starts with.
func jsonFault(err error, text []byte) *Error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return &Error{Cause: Cut}
	}
	return damaged(text)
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
