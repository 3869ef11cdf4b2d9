package cli

import (
	"strings"
	"testing"
	"time"
)

func TestProgressLine(t *testing.T) {
	var screen strings.Builder
	line := ProgressLine{out: &screen, width: 30}
	at := line.start.Add
	line.Show(at(10*time.Millisecond), "too early")
	line.Clear()
	line.Show(at(time.Second), "a text that does not fit in the line")
	line.Show(at(time.Second+time.Millisecond), "too soon")
	line.Show(at(2*time.Second), "short")
	line.Clear()
	want := "\r1s: a text that does not fit \r2s: short (Ctrl-C stops)     \r" + strings.Repeat(" ", 26) + "\r"
	if screen.String() != want {
		t.Errorf("got  %q\nwant %q", screen.String(), want)
	}
}
