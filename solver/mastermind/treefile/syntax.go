package treefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"sort"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// checkShape bounds the memory that decoding will take, before it starts.
func checkShape(data []byte) error {
	// Each guess nests a node and its "next"; each node has a few values.
	const maxNesting, maxValues = 2*mastermind.MaxDepth + 1, 3 * maxNodes
	nesting, values := 0, 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			end := stringEnd(data, i)
			if end-i-1 > maxString {
				return &Error{Cause: LongString, Line: lineAt(data, i), Want: maxString}
			}
			i = end
		case '{', '[':
			values++
			nesting++
			if nesting > maxNesting {
				return &Error{Cause: TooDeep, Line: lineAt(data, i), Want: mastermind.MaxDepth}
			}
		case '}', ']':
			nesting--
		case ',':
			values++
		}
	}
	if values > maxValues {
		return &Error{Cause: TooManyNodes, Want: maxNodes}
	}
	return nil
}

// stringEnd returns the place of the quote that closes the one at start, or the end of the data.
func stringEnd(data []byte, start int) int {
	for i := start + 1; i < len(data); i++ {
		switch data[i] {
		case '"':
			return i
		case '\\':
			i++
		}
	}
	return len(data)
}

// checkRepeats refuses valid JSON in which an object has a key twice. Decoding
// keeps one of the values, and would vouch for a branch that it never replayed.
func checkRepeats(data []byte) error {
	type key struct{ start, end int }
	var (
		last   key   // the string last passed
		keys   []key // of the objects that are open
		starts []int // where each of those begins in keys
	)
	compare := func(a, b key) int { return bytes.Compare(data[a.start:a.end], data[b.start:b.end]) }
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			last = key{i + 1, stringEnd(data, i)}
			i = last.end
		case ':':
			keys = append(keys, last)
		case '{':
			starts = append(starts, len(keys))
		case '}':
			start := starts[len(starts)-1]
			own := keys[start:]
			keys, starts = keys[:start], starts[:len(starts)-1]
			sort.Slice(own, func(i, j int) bool { return compare(own[i], own[j]) < 0 })
			for n := 1; n < len(own); n++ {
				if a, b := own[n-1], own[n]; compare(a, b) == 0 {
					return &Error{Cause: RepeatedKey, Line: lineAt(data, max(a.start, b.start)), Key: excerpt(data[a.start:a.end])}
				}
			}
		}
	}
	return nil
}

func syntaxError(data []byte, syntax *json.SyntaxError) *Error {
	if len(bytes.TrimSpace(data)) == 0 {
		return &Error{Cause: NotJSON}
	}
	at := int(syntax.Offset) - 1
	e := &Error{Cause: NotJSON, Line: lineAt(data, at)}
	// Unmarshal reports an early end as a fault in the last byte; a Decoder tells them apart.
	if json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage)) != io.ErrUnexpectedEOF {
		rest := data[at:min(len(data), at+64)]
		if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
			rest = rest[:max(end, 1)]
		}
		e.Text = excerpt(rest)
	}
	return e
}

// excerpt returns as much of a file's text as a message should quote.
func excerpt(text []byte) string { return fmt.Sprintf("%.16s", text) }

func lineAt(data []byte, offset int) int {
	before := data[:max(0, min(offset, len(data)))]
	return 1 + max(bytes.Count(before, []byte("\n")), bytes.Count(before, []byte("\r")))
}
