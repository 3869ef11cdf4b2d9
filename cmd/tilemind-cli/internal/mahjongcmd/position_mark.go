package mahjongcmd

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// pointAt adds to an error in some tiles the text itself, with the place marked.
func pointAt(text string, err error) error {
	fault, ok := errors.AsType[*mahjong.Error](err)
	if !ok || fault.Column == 0 {
		return err
	}
	const context = 30
	before, at, after := printable(text[:fault.Start]), printable(text[fault.Start:fault.End]), printable(text[fault.End:])
	if len(before) > context {
		before = append([]rune("..."), before[len(before)-context:]...)
	}
	if len(at) > context {
		at, after = at[:context], []rune("...")
	} else if len(after) > context {
		after = append(after[:context], []rune("...")...)
	}
	return fmt.Errorf("%w\n  %s\n  %s%s", err, strings.TrimRight(string(before)+string(at)+string(after), " "),
		strings.Repeat(" ", displayWidth(before)), strings.Repeat("^", max(1, displayWidth(at))))
}

// printable keeps a user's text from steering the terminal.
func printable(text string) []rune {
	return []rune(strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c):
			return ' '
		case unicode.In(c, unicode.Mn, unicode.Cf):
			return -1
		case !unicode.IsPrint(c):
			return unicode.ReplacementChar
		}
		return c
	}, text))
}

// displayWidth counts the CJK and full-width characters of the notations as two columns.
func displayWidth(text []rune) int {
	width := len(text)
	for _, c := range text {
		if c >= 0x2e80 && c <= 0xd7a3 || c >= '！' && c <= '｠' || c == '🀄' {
			width++
		}
	}
	return width
}
