package textfile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode returns the text of r as UTF-8 without a leading byte-order mark.
// UTF-16 of either byte order is known by its mark, or else by its zero bytes.
// Broken UTF-16 becomes U+FFFD; anything that is not UTF-16 passes unchanged.
func Decode(r io.Reader) io.Reader {
	return &decoder{src: bufio.NewReader(r)}
}

type decoder struct {
	src     *bufio.Reader
	sniffed bool
	order   binary.ByteOrder // nil for UTF-8
	pending bytes.Buffer     // decoded from UTF-16, not yet read
	err     error
}

func (d *decoder) Read(p []byte) (int, error) {
	if !d.sniffed {
		d.sniff()
	}
	if d.order == nil && (d.err == nil || d.src.Buffered() > 0) {
		return d.src.Read(p)
	}
	// Wait for one character, then take only those that have already arrived.
	for d.err == nil && (d.pending.Len() == 0 || d.pending.Len() < len(p) && d.src.Buffered() >= 2) {
		d.decodeRune()
	}
	if d.pending.Len() == 0 {
		return 0, d.err
	}
	return d.pending.Read(p)
}

// sniff settles the encoding and drops the byte-order mark.
func (d *decoder) sniff() {
	d.sniffed = true
	if head := d.peek(2); len(head) == 2 && head[0] == byteOrderMark[0] {
		d.peek(3)
	}
	head := d.peek(d.src.Buffered())
	switch {
	case bytes.HasPrefix(head, []byte(byteOrderMark)):
		d.src.Discard(3)
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}):
		d.order = binary.LittleEndian
		d.src.Discard(2)
	case bytes.HasPrefix(head, []byte{0xFE, 0xFF}):
		d.order = binary.BigEndian
		d.src.Discard(2)
	default:
		d.order = guessOrder(head)
	}
}

// peek keeps the error that bufio would forget: a terminal says EOF only once.
func (d *decoder) peek(n int) []byte {
	if d.err != nil {
		n = min(n, d.src.Buffered())
	}
	b, err := d.src.Peek(n)
	if err != nil {
		d.err = err
	}
	return b
}

// guessOrder finds unmarked UTF-16 by the zero high bytes of its ASCII
// characters. One stray NUL in a UTF-8 file is too few to count.
func guessOrder(head []byte) binary.ByteOrder {
	// Kanji such as 一 have a zero low byte, so first see whether only one order gives text.
	little, big := isPlausible(head, binary.LittleEndian), isPlausible(head, binary.BigEndian)
	if little != big && bytes.IndexByte(head, 0) >= 0 {
		if little {
			return binary.LittleEndian
		}
		return binary.BigEndian
	}
	var zeros [2]int
	for i, c := range head {
		if c == 0 {
			zeros[i%2]++
		}
	}
	switch enough := len(head) / 16; {
	case zeros[1] > max(zeros[0], enough):
		return binary.LittleEndian
	case zeros[0] > max(zeros[1], enough):
		return binary.BigEndian
	}
	return nil
}

// isPlausible reports whether UTF-16 in that order gives only ASCII, CJK text, circled digits and mahjong tiles.
func isPlausible(head []byte, order binary.ByteOrder) bool {
	for ; len(head) >= 2; head = head[2:] {
		switch c := order.Uint16(head); {
		case c > 0 && c < 0x80, c >= '①' && c <= '⑨', c >= 0x3000 && c <= 0x30ff, c >= 0x4e00 && c <= 0x9fff:
		case c >= '！' && c <= '～', c == 0xd83c, c >= 0xdc00 && c <= 0xdc2b:
		default:
			return false
		}
	}
	return true
}

func (d *decoder) decodeRune() {
	unit := d.peek(2)
	if len(unit) < 2 {
		if len(unit) == 1 && d.err == io.EOF {
			d.pending.WriteRune(utf8.RuneError)
		}
		return
	}
	r := rune(d.order.Uint16(unit))
	d.src.Discard(2)
	if utf16.IsSurrogate(r) {
		if low := d.peek(2); len(low) == 2 {
			r = utf16.DecodeRune(r, rune(d.order.Uint16(low)))
			if r != utf8.RuneError {
				d.src.Discard(2)
			}
		}
	}
	d.pending.WriteRune(r) // a lone surrogate is written as U+FFFD
}
