package terminal

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func TestControlsAreSpeltOutWhereverTheWritesAreCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("a\t\n\r\a\x00\x1b\x7f\u0080\u009b\u00a0×東█🀄"))).Draw(t, "text")
		var got, want strings.Builder
		for _, r := range text {
			if unicode.IsControl(r) && r != '\t' && r != '\n' {
				fmt.Fprintf(&want, `\u%04x`, r)
			} else {
				want.WriteRune(r)
			}
		}
		for w, rest := Escaping(&got), []byte(text); len(rest) > 0; {
			n, _ := w.Write(rest[:rapid.IntRange(1, len(rest)).Draw(t, "cut")])
			rest = rest[n:]
		}
		if got.String() != want.String() {
			t.Fatalf("got %q, want %q", &got, &want)
		}
	})
}

func TestEveryByteIsSeenAtEveryPlaceInAWord(t *testing.T) {
	for c := range 256 {
		for place := range 8 {
			word := []byte("~ ~ ~ ~ ")
			word[place] = byte(c)
			if got, want := allPrintable(binary.LittleEndian.Uint64(word)), c >= 0x20 && c <= 0x7E; got != want {
				t.Errorf("%q is printable: %v", word, got)
			}
		}
	}
}
