// Package terminal keeps users' text, such as a file's name, from steering a terminal.
package terminal

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"unicode"
)

// Escaping returns a writer that spells out every control character but the tab and the
// newline, as in \u001b. In a JSON string that still means the same character.
func Escaping(w io.Writer) io.Writer { return &escaper{out: w} }

// lead starts U+0080 to U+009F in UTF-8, which are control characters too.
const lead = 0xC2

type escaper struct {
	out  io.Writer
	held bool // the last write ended with a lead
}

// allPrintable reports whether eight bytes are all from 0x20 to 0x7E. Every byte of output comes this way.
func allPrintable(word uint64) bool {
	const ones = 0x0101010101010101
	return ((word-' '*ones)|(word+ones)|word)&(0x80*ones) == 0
}

func (e *escaper) Write(p []byte) (int, error) {
	text := p
	if e.held {
		text = append([]byte{lead}, p...)
	}
	text, e.held = bytes.CutSuffix(text, []byte{lead})
	var escaped []byte
	done := 0
	for i := 0; i < len(text); i++ {
		for i+8 < len(text) && allPrintable(binary.LittleEndian.Uint64(text[i:])) {
			i += 8
		}
		c := text[i]
		if c == '\n' || c == '\t' || !unicode.IsControl(rune(c)) {
			continue
		}
		switch {
		case c < 0x80:
			escaped, done = fmt.Appendf(append(escaped, text[done:i]...), `\u%04x`, c), i+1
		case i > 0 && text[i-1] == lead:
			escaped, done = fmt.Appendf(append(escaped, text[done:i-1]...), `\u%04x`, c), i+1
		}
	}
	if done > 0 {
		text = append(escaped, text[done:]...)
	}
	if _, err := e.out.Write(text); err != nil {
		return 0, err
	}
	return len(p), nil
}
