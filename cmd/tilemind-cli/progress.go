package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// A progressLine redraws one line of a terminal.
type progressLine struct {
	out         io.Writer
	width       int
	start, last time.Time
	shown       int // characters on the line
}

func newProgressLine(cmd *cobra.Command) progressLine {
	return progressLine{out: cmd.ErrOrStderr(), width: terminalWidth(cmd), start: time.Now()}
}

func (l *progressLine) show(now time.Time, text string) {
	// A quick search shows nothing, rather than a flicker.
	const patience, interval = 300 * time.Millisecond, 100 * time.Millisecond
	if now.Sub(l.start) < patience || now.Sub(l.last) < interval {
		return
	}
	text = fmt.Sprintf("%v: %s (Ctrl-C stops)", now.Sub(l.start).Round(time.Second), text)
	text = text[:min(len(text), l.width-1)]
	fmt.Fprintf(l.out, "\r%-*s", l.shown, text)
	l.last, l.shown = now, len(text)
}

func (l *progressLine) clear() {
	if l.shown > 0 {
		// Two more for the ^C that a terminal echoes.
		fmt.Fprintf(l.out, "\r%*s\r", min(l.shown+2, l.width-1), "")
		l.shown = 0
	}
}

// terminalWidth returns the width of the terminal behind cmd's standard error,
// or 0 if there is none.
func terminalWidth(cmd *cobra.Command) int {
	w, _ := cmd.ErrOrStderr().(flushingWriter)
	file, ok := w.Writer.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}
