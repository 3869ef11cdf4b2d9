package judgepage

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// clip returns at most limit bytes of the text, ending with a whole line if there is one.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	if end := strings.LastIndexByte(text[:limit], '\n'); end > 0 {
		return text[:end+1]
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit]
}

// lineAt returns the bytes of a line, counted from 1. Past the end it is empty.
func lineAt(text string, number int) (from, to int) {
	for line := range strings.Lines(text) {
		number--
		if number <= 0 {
			return from, from + len(strings.TrimSuffix(line, "\n"))
		}
		from += len(line)
	}
	return from, from
}

func countLines(text string) int { return strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1 }

// utf16Len is the length of the text as the browser counts it.
func utf16Len(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

type format uint8

const (
	unknownFormat format = iota
	riichiFormat
	mastermindFormat
)

// guessFormat looks at the first lines: "n m k", or a count and then tiles.
func guessFormat(text string) format {
	first, rest, _ := strings.Cut(strings.TrimSpace(clip(text, 1000)), "\n")
	isNumber := func(field string) bool { return strings.Trim(field, "0123456789") == "" }
	switch fields := strings.Fields(first); {
	case len(fields) == 3 && isNumber(fields[0]) && isNumber(fields[1]):
		return mastermindFormat
	case len(fields) == 1 && isNumber(fields[0]) && strings.ContainsAny(rest, "wszWSZbB"):
		return riichiFormat
	case strings.ContainsAny(first, "0123456789") && strings.ContainsAny(first, "wszWSZbB"): // the count is missing
		return riichiFormat
	}
	return unknownFormat
}
