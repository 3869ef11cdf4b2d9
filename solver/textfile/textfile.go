// Package textfile reads text files as people save them: UTF-8, or UTF-16 with its
// byte-order mark, with LF, CRLF or CR line ends and with or without a final newline.
package textfile

import (
	"bufio"
	"fmt"
	"io"

	"golang.org/x/text/transform"
)

// MaxLine is the length of the longest line, in bytes of UTF-8.
const MaxLine = 64 << 10

// A Cause says why a line cannot be read.
type Cause int

// The causes of an [Error].
const (
	LineTooLong Cause = iota + 1 // more than MaxLine bytes
	NotText                      // another encoding, or a binary file
)

// An Error reports a line that cannot be read.
type Error struct {
	Line  int // from 1
	Cause Cause
}

func (e *Error) Error() string {
	if e.Cause == LineTooLong {
		return fmt.Sprintf("line %d: longer than the limit of %d bytes", e.Line, MaxLine)
	}
	return fmt.Sprintf("line %d: not UTF-8 text; save the file as UTF-8", e.Line)
}

// A Reader reads a text file line by line, in constant memory. Once it has the three bytes
// that may be a mark, it waits for no input beyond a line, so it also serves a terminal or a pipe.
type Reader struct {
	src      io.Reader
	err      error  // from src; reported once the buffer is drained
	buf      []byte // buf[pos:] is unread
	pos      int
	searched int // this much of the unread part holds no line end
	line     int
	afterCR  bool // an LF that comes next belongs to the previous line end
	skipping bool // the current line was refused as too long
}

// NewReader returns a Reader of the text in r.
func NewReader(r io.Reader) *Reader {
	// The decoder alone would ask for 4 KB at a time.
	text := transform.NewReader(bufio.NewReaderSize(r, MaxLine), decoder())
	return &Reader{src: text, buf: make([]byte, 0, 2*MaxLine)}
}

// Line returns the number, from 1, of the line that Next last returned or refused.
func (r *Reader) Line() int { return r.line }

// Next returns the next line as UTF-8, without its line end, or [io.EOF] after
// the last. The bytes are valid until the next call. After an [*Error] the
// caller may go on with the following line; any other error is final.
func (r *Reader) Next() ([]byte, error) {
	for {
		if text, ok := r.cut(); ok {
			if !r.skipping {
				return r.deliver(text)
			}
			r.skipping = false
			continue
		}
		rest := r.buf[r.pos:]
		switch {
		case r.skipping:
			r.pos, r.searched = len(r.buf), 0
		case len(rest) > MaxLine, len(rest) > 0 && r.err == io.EOF:
			r.pos, r.searched, r.skipping = len(r.buf), 0, true
			return r.deliver(rest)
		}
		if r.err != nil {
			return nil, r.err
		}
		r.fill()
	}
}

// cut takes a complete line off the buffer, if it holds one.
func (r *Reader) cut() (text []byte, ok bool) {
	if r.afterCR && r.pos < len(r.buf) {
		r.afterCR = false
		if r.buf[r.pos] == '\n' {
			r.pos++
		}
	}
	rest := r.buf[r.pos:]
	for i := r.searched; i < len(rest); i++ {
		if c := rest[i]; c <= '\r' && (c == '\n' || c == '\r') {
			r.pos, r.searched, r.afterCR = r.pos+i+1, 0, c == '\r'
			return rest[:i], true
		}
	}
	r.searched = len(rest)
	return nil, false
}

func (r *Reader) deliver(text []byte) ([]byte, error) {
	r.line++
	switch {
	case len(text) > MaxLine:
		return nil, &Error{r.line, LineTooLong}
	case !isText(text):
		return nil, &Error{r.line, NotText}
	}
	return text, nil
}

func (r *Reader) fill() {
	kept := len(r.buf) - r.pos
	if r.pos > 0 {
		copy(r.buf, r.buf[r.pos:])
	}
	n, err := r.src.Read(r.buf[kept:cap(r.buf)])
	r.buf, r.pos, r.err = r.buf[:kept+n], 0, err
}
