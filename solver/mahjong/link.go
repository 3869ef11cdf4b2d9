package mahjong

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A link is where the parts of a pasted address are.
type link struct {
	query, hand  span
	standardOnly bool
}

func isLink(text string) bool {
	return strings.Contains(text, "=") || strings.Contains(text, "://") ||
		strings.Contains(text, "/mahjong") || strings.Contains(text, "tenhou.net")
}

// findHand looks for the hand in a link: the parameter q, or else Tenhou's p,
// which asks for the standard form only.
func findHand(text string) (l link, found bool) {
	l.query.start = strings.IndexByte(text, '?') + 1
	query, _, _ := strings.Cut(text[l.query.start:], "#")
	query = strings.TrimRight(query, " \t\r\n\"'`>」。")
	l.query.end = l.query.start + len(query)
	at := l.query.start
	for param := range strings.SplitSeq(query, "&") {
		key, value, hasValue := strings.Cut(param, "=")
		// Tenhou adds a d when it is to draw at random.
		key = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(key), "amp;"), "d")
		end := at + len(param)
		if hasValue && (key == "q" || key == "p" && !found) {
			l.hand, l.standardOnly, found = span{end - len(value), end}, key == "p", true
			if key == "q" {
				break
			}
		}
		at = end + 1
	}
	return l, found
}

// unescapeRune decodes the character that the %XX escapes at the start of s
// spell, and returns it with their length. A broken escape stays a "%".
func unescapeRune(s string) (rune, int) {
	var bytes []byte
	for len(s) >= 3 && s[0] == '%' && !utf8.FullRune(bytes) {
		b, err := strconv.ParseUint(s[1:3], 16, 8)
		if err != nil {
			break
		}
		bytes, s = append(bytes, byte(b)), s[3:]
	}
	if len(bytes) == 0 {
		return '%', 1
	}
	char, size := utf8.DecodeRune(bytes)
	return char, 3 * size
}
