package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"

	"github.com/spf13/cobra"
)

// outputWriter gives a failed write to standard output its message and exit code.
type outputWriter struct{ io.Writer }

func (w outputWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	switch {
	case err == nil:
		return n, nil
	case isClosedPipe(err):
		return n, exitClosedPipe
	}
	return n, fmt.Errorf("cannot write the output: %w", withoutPath(err))
}

// isClosedPipe matters on Windows, which has no SIGPIPE to end the program.
func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}

// flushingReader sends the answers so far before it waits for more input, so
// that a person or a program can hold a dialogue with a command.
type flushingReader struct {
	io.Reader
	out      *bufio.Writer
	terminal io.Writer // where to tell a person, once, that the command is waiting and does not hang; or nil
}

func (r *flushingReader) Read(p []byte) (int, error) {
	writing.Lock() // a reader that was given up may still be at work
	err := r.out.Flush()
	writing.Unlock()
	if err != nil {
		return 0, err
	}
	if r.terminal != nil {
		end := "Ctrl-D"
		if runtime.GOOS == "windows" {
			end = "Ctrl-Z and Enter"
		}
		fmt.Fprintf(r.terminal, "Type or paste the input, and end it with %s.\n", end)
		r.terminal = nil
	}
	return r.Reader.Read(p)
}

// flushingWriter keeps messages in order with the results before them.
type flushingWriter struct {
	io.Writer
	raw io.Writer // the same, for the progress line's own control characters
	out *bufio.Writer
}

func (w flushingWriter) Write(p []byte) (int, error) {
	w.out.Flush() // out keeps the error, and run reports it
	return w.Writer.Write(p)
}

// writing is held while a part of the output is unfinished.
var writing sync.Mutex

// WriteWhole runs write and sends its output on, with no interrupt in between: see [ExitBetweenWrites].
func WriteWhole(cmd *cobra.Command, write func() error) error {
	writing.Lock()
	defer writing.Unlock()
	err := write()
	if out, buffered := cmd.OutOrStdout().(*bufio.Writer); buffered && err == nil {
		return out.Flush()
	}
	return err
}

// ExitBetweenWrites makes Ctrl-C wait for a [WriteWhole] in progress, until stop is called. A second one does not wait.
func ExitBetweenWrites() (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		if caught, ok := (<-signals).(syscall.Signal); ok {
			signal.Stop(signals)
			writing.Lock()
			os.Exit(128 + int(caught))
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
