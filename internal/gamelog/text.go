package gamelog

import (
	"encoding/hex"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tilemind/tilemind/internal/terminal"
)

// unescape undoes a link's percent signs. One that spells no character stays, as browsers leave those of a name bare.
func unescape(text []byte) (plain []byte) {
	for len(text) > 0 {
		var spelt [utf8.UTFMax]byte
		n := 0
		for rest := text; n < len(spelt) && len(rest) >= 3 && rest[0] == '%'; n, rest = n+1, rest[3:] {
			if _, err := hex.Decode(spelt[n:], rest[1:3]); err != nil {
				break
			}
		}
		if r, size := utf8.DecodeRune(spelt[:n]); r != utf8.RuneError || size > 1 {
			plain, text = append(plain, spelt[:size]...), text[3*size:]
		} else {
			plain, text = append(plain, text[0]), text[1:]
		}
	}
	return plain
}

// plain shortens a text from a log. It drops line breaks, tabs and what would turn the text around it,
// and spells out the other control characters, which could steer a terminal.
func plain(text string, longest int) string {
	kept := slices.DeleteFunc([]rune(text[:min(len(text), 8*longest)]), func(r rune) bool {
		return unicode.IsControl(r) && unicode.IsSpace(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	})
	var spelt strings.Builder
	_, _ = io.WriteString(terminal.Escaping(&spelt), string(kept)) // memory does not fail
	runes := []rune(spelt.String())
	return strings.TrimSpace(string(runes[:min(len(runes), longest)]))
}
