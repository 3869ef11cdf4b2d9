// Package textfile reads text files as people save them: UTF-8, or UTF-16 with its
// byte-order mark, with LF, CRLF or CR line ends and with or without a final newline.
package textfile

import (
	"bufio"
	"bytes"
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
	text     *bufio.Reader
	line     int
	skipping bool // the rest of a line that was refused as too long
}

// NewReader returns a Reader of the text in r.
func NewReader(r io.Reader) *Reader {
	// The decoder alone would ask for 4 KB at a time.
	text := transform.NewReader(bufio.NewReaderSize(r, MaxLine), decoder())
	return &Reader{text: bufio.NewReaderSize(&lineFeeds{Reader: text}, MaxLine+1)}
}

// Line returns the number, from 1, of the line that Next last returned or refused.
func (r *Reader) Line() int { return r.line }

// Next returns the next line as UTF-8, without its line end, or [io.EOF] after
// the last. The bytes are valid until the next call. After an [*Error] the
// caller may go on with the following line; any other error is final.
func (r *Reader) Next() ([]byte, error) {
	text, err := r.text.ReadSlice('\n')
	for r.skipping {
		r.skipping = err == bufio.ErrBufferFull
		text, err = r.text.ReadSlice('\n')
	}
	switch {
	case err == nil:
		text = text[:len(text)-1]
	case len(text) > MaxLine:
		r.line++
		r.skipping = true
		return nil, &Error{r.line, LineTooLong}
	case err != io.EOF || len(text) == 0:
		return nil, err
	}
	r.line++
	if !isText(text) {
		return nil, &Error{r.line, NotText}
	}
	return text, nil
}

// lineFeeds makes every line end an LF. It does not wait to see what follows a CR.
type lineFeeds struct {
	io.Reader
	afterCR bool
}

func (r *lineFeeds) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	kept := p[:0]
	for rest := p[:n]; len(rest) > 0; {
		if r.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		end := bytes.IndexByte(rest, '\r')
		r.afterCR = end >= 0
		if !r.afterCR {
			return len(append(kept, rest...)), err
		}
		rest[end] = '\n'
		kept, rest = append(kept, rest[:end+1]...), rest[end+1:]
	}
	return len(kept), err
}
