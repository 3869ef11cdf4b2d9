package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"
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
	out *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

// flushingWriter keeps messages in order with the results before them.
type flushingWriter struct {
	io.Writer
	out *bufio.Writer
}

func (w flushingWriter) Write(p []byte) (int, error) {
	w.out.Flush() // out keeps the error, and run reports it
	return w.Writer.Write(p)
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

// standardInput is the file name that stands for it.
const standardInput = "-"

// fileArg returns the optional file name among args.
func fileArg(args []string) string {
	if len(args) == 0 {
		return standardInput
	}
	return args[0]
}

// An inputFile is a file that the user named, or standard input.
type inputFile struct {
	io.ReadCloser
	name string
}

func openInput(cmd *cobra.Command, name string) (inputFile, error) {
	if name == standardInput {
		return inputFile{io.NopCloser(cmd.InOrStdin()), name}, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return inputFile{}, fmt.Errorf("cannot open %s: %w", name, withoutPath(err))
	}
	return inputFile{file, name}, nil
}

// blame puts the file's name before an error in its text, unless the error
// came from reading and has the name already.
func (f inputFile) blame(err error) error {
	if _, named := errors.AsType[*fs.PathError](err); named || f.name == standardInput {
		return err
	}
	return fmt.Errorf("%s: %w", f.name, err)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
