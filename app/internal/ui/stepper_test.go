package ui

import "testing"

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int{"4": 4, " 010 ": 10, "１２\u3000": 12, "": 0, "4x": 0} {
		if got, err := parseNumber(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q = %d, %v; want %d", text, got, err, want)
		}
	}
}
