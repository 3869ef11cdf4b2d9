package mahjong

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A span is a stretch of the text being read, in bytes.
type span struct{ start, end int }

// A symbol is one character of the text, with full-width forms made plain.
type symbol struct {
	char rune
	span
}

// refuse returns an error that points at a stretch of text.
func refuse(cause Cause, text string, at span) *Error {
	const longest = 40
	quoted := text[at.start:at.end]
	if utf8.RuneCountInString(quoted) > longest {
		quoted = string([]rune(quoted)[:longest]) + "…"
	}
	column := utf8.RuneCountInString(text[:at.start]) + 1
	return &Error{Cause: cause, Start: at.start, End: at.end, Column: column, Text: quoted}
}

// A scanner yields the symbols of a stretch of text.
type scanner struct {
	text string
	rest span
}

const endOfText = -1

// next consumes a symbol, passing over characters that do not show.
func (s *scanner) next() symbol {
	for s.rest.start < s.rest.end {
		start := s.rest.start
		char, size := utf8.DecodeRuneInString(s.text[start:s.rest.end])
		s.rest.start += size
		if !isInvisible(char) {
			return symbol{plainForm(char), span{start, s.rest.start}}
		}
	}
	return symbol{endOfText, s.rest}
}

func (s scanner) peek() rune { return s.next().char }

// isInvisible knows variation selectors, zero-width and direction marks, and the byte-order mark.
func isInvisible(c rune) bool {
	return c >= 0x200b && (c <= 0x200f || c == 0x2060 || c == 0xfe0e || c == 0xfe0f || c == 0xfeff)
}

func plainForm(c rune) rune {
	switch {
	case c >= '！' && c <= '～':
		return c - '！' + '!'
	case c == '【':
		return '['
	case c == '】':
		return ']'
	}
	return c
}

// isSeparator counts quotes too, which spreadsheets and cmd.exe leave around a hand.
func isSeparator(c rune) bool {
	return unicode.IsSpace(c) || strings.ContainsRune(",、;+|・\"'`“”‘’「」『』。", c)
}

// partsSuits knows the marks that may stand only between suits: in 1-3m or 4/7m they would mean something else.
func partsSuits(c rune) bool { return c == '-' || c == '/' }

func isRedMark(c rune) bool { return c == 'r' || c == 'R' || c == '赤' || c == '红' || c == '紅' }

// A script is a way to write digits. In Japanese it tells the suit.
type script uint8

const (
	noDigit script = iota
	arabic
	kanji
	circled
)

// digitOf reads a numeral.
func digitOf(c rune) (int, script) {
	switch {
	case c >= '0' && c <= '9':
		return int(c - '0'), arabic
	case c < utf8.RuneSelf:
		return 0, noDigit
	case c >= '①' && c <= '⑨':
		return int(c-'①') + 1, circled
	case c == '伍':
		return 5, kanji
	case c == '幺', c == '么':
		return 1, kanji
	}
	if i := strings.IndexRune("一二三四五六七八九", c); i >= 0 {
		return i/len("一") + 1, kanji
	}
	return 0, noDigit
}

// isBird reports whether two characters are 幺鸡, the one of bamboo.
func isBird(first, second rune) bool {
	return (first == '幺' || first == '么') && (second == '鸡' || second == '雞')
}

func suitOf(c rune) (Suit, bool) {
	switch c {
	case 'm', 'M', 'w', 'W', '万', '萬':
		return Man, true
	case 'p', 'P', 'b', 'B', '筒', '饼', '餅':
		return Pin, true
	case 's', 'S', '索', '条', '條':
		return Sou, true
	case 'z', 'Z', 'h', 'H', '字':
		return Honor, true
	}
	return 0, false
}

// tileOf reads a character that is a whole tile. Small s, w and p are not:
// they may as well be suits whose digits were forgotten.
func tileOf(c rune) (Tile, bool) {
	switch c {
	case 'E', 'e', '东', '東', '🀀':
		return East, true
	case 'S', '南', '🀁':
		return South, true
	case 'W', '西', '🀂':
		return West, true
	case 'N', 'n', '北', '🀃':
		return North, true
	case 'P', '白', '🀆':
		return White, true
	case 'F', 'f', '发', '發', '発', '🀅':
		return Green, true
	case 'C', 'c', '中', '🀄':
		return Red, true
	}
	for suit, one := range [...]rune{Man: '🀇', Pin: '🀙', Sou: '🀐'} {
		if c >= one && c < one+ranks {
			return Suit(suit).Tile(int(c-one) + 1), true
		}
	}
	return 0, false
}

// completesName reports whether c is the optional second character of a tile's
// name, as in 东风, 白板, 发财 and 一萬子.
func completesName(first, c rune) bool {
	switch c {
	case '风', '風':
		return strings.ContainsRune("东東南西北", first)
	case '板':
		return first == '白'
	case '财', '財':
		return strings.ContainsRune("发發発", first)
	case '子':
		return strings.ContainsRune("万萬筒饼餅索条條", first)
	}
	return false
}
