package main

import (
	"strings"
	"testing"
	"time"
)

func TestProgressLine(t *testing.T) {
	var screen strings.Builder
	line := progressLine{out: &screen, width: 30}
	at := line.start.Add
	line.show(at(10*time.Millisecond), "too early")
	line.clear()
	line.show(at(time.Second), "a text that does not fit in the line")
	line.show(at(time.Second+time.Millisecond), "too soon")
	line.show(at(2*time.Second), "short")
	line.clear()
	want := "\r1s: a text that does not fit \r2s: short (Ctrl-C stops)     \r" + strings.Repeat(" ", 26) + "\r"
	if screen.String() != want {
		t.Errorf("got  %q\nwant %q", screen.String(), want)
	}
}

func TestByteSize(t *testing.T) {
	for text, want := range map[string]byteSize{
		"64": 64 << 20, "512MB": 512 << 20, "100m": 100 << 20, "1.5 GiB": 3 << 29, "2G": 2 << 30,
		"": 0, "63MB": 0, "-1GB": 0, "NaN": 0, "Inf": 0, "100B": 0, "100KB": 0, "1GM": 0, "1000000000": 0,
	} {
		var got byteSize
		if err := got.Set(text); got != want || (err == nil) != (want != 0) {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestTimeLimit(t *testing.T) {
	for text, want := range map[string]time.Duration{"30": 30 * time.Second, "0.5": time.Second / 2, "1m30s": 90 * time.Second, "0": 0} {
		var got timeLimit
		if err := got.Set(text); err != nil || time.Duration(got) != want {
			t.Errorf("%q: got %v, %v; want %v", text, time.Duration(got), err, want)
		}
	}
}
