package form

import (
	"strings"
	"unicode/utf8"
)

// UnixLines returns the text as a text area would hold it.
func UnixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Clip returns at most limit bytes of the text, ending with a whole line if there is one.
func Clip(text string, limit int) string {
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

// guessProblem names the problem that the first lines are in the format of, if any.
func guessProblem(text string) string {
	const suits, digits = "wszWSZbB", "0123456789"
	first, rest, _ := strings.Cut(strings.TrimSpace(Clip(text, 1000)), "\n")
	switch fields := strings.Fields(first); {
	case len(fields) == 3 && strings.Trim(fields[0]+fields[1], digits) == "":
		return "mastermind"
	case len(fields) == 1 && strings.Trim(fields[0], digits) == "" && strings.ContainsAny(rest, suits),
		strings.ContainsAny(first, digits) && strings.ContainsAny(first, suits): // the count is missing
		return "riichi"
	}
	return ""
}
