package judge

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/tilemind/tilemind/solver/textfile"
)

// lines reads the lines of a file that are not blank, without the space around them.
type lines struct {
	file *textfile.Reader
	text []byte // the line last read
	line int    // its number, or at the end of the file the number after the last
	held bool
}

func newLines(r io.Reader) *lines { return &lines{file: textfile.NewReader(r)} }

// next returns the next line, valid until the call after, or io.EOF.
func (l *lines) next() ([]byte, error) {
	if l.held {
		l.held = false
		return l.text, nil
	}
	for {
		text, err := l.file.Next()
		if err != nil {
			return nil, l.failed(err)
		}
		l.text = bytes.TrimSpace(text)
		if len(l.text) > 0 {
			l.line = l.file.Line()
			return l.text, nil
		}
	}
}

func (l *lines) failed(err error) error {
	if bad, ok := errors.AsType[*textfile.Error](err); ok {
		l.line = bad.Line
		if bad.Cause == textfile.LineTooLong {
			return l.fail(Error{Cause: LineTooLong, Want: textfile.MaxLine})
		}
		return l.fail(Error{Cause: NotText})
	}
	l.line = l.file.Line() + 1
	return err
}

// unread makes next return the same line again.
func (l *lines) unread() { l.held = true }

// fail returns e, placed at the current line.
func (l *lines) fail(e Error) error {
	e.Line = l.line
	return &e
}

// outputFault turns a failure to read someone's output into a verdict, unless
// the fault lies with the reader and not with the text.
func (l *lines) outputFault(err error) (Verdict, error) {
	if err == io.EOF {
		return Verdict{Fault: MissingOutput, Line: l.line}, nil
	}
	bad, ok := errors.AsType[*Error](err)
	switch {
	case !ok:
		return Verdict{}, err
	case bad.Cause == NotText:
		return Verdict{Fault: OutputNotText, Line: l.line}, nil
	}
	return Verdict{Fault: Unreadable, Line: l.line}, nil
}

// expectEnd checks that someone's output holds nothing more.
func (l *lines) expectEnd() (Verdict, error) {
	text, err := l.next()
	switch err {
	case io.EOF:
		return Verdict{}, nil
	case nil:
		return Verdict{Fault: ExtraOutput, Line: l.line, Got: excerpt(text)}, nil
	}
	return l.outputFault(err)
}

// excerpt returns as much of a user's text as a message should quote.
func excerpt(text []byte) string {
	const longest = 60
	if len(text) <= longest {
		return string(text)
	}
	end := longest
	for end > longest-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return string(text[:end]) + "…"
}

// number reads a plain decimal number from 0 to limit.
func number(text []byte, limit int) (int, bool) {
	var n int64
	for _, c := range text {
		n = n*10 + int64(c-'0')
		if c < '0' || c > '9' || n > int64(limit) {
			return 0, false
		}
	}
	return int(n), len(text) > 0
}
