package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
)

// An ExitCode is an error that ends the program with that code and prints
// nothing: the command has said all there is to say. To print a message too,
// return code.Because(err). Every other error exits with ExitBadInput.
type ExitCode int

const (
	ExitNegative   ExitCode = 1   // wrong output, no strategy within the cap, no yaku
	ExitBadInput   ExitCode = 2   // bad input or usage, or output that could not be written
	ExitStopped    ExitCode = 3   // stopped before the proof was complete
	exitClosedPipe ExitCode = 141 // what a shell reports for a program ended by SIGPIPE
)

func (c ExitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

// Because returns an error that prints err and exits with c.
func (c ExitCode) Because(err error) error { return exitError{err, c} }

type exitError struct {
	error
	code ExitCode
}

// A usageError is a mistake in the command line itself, so it points to the help.
type usageError struct{ error }

// UsageErrorf reports a mistake in the command line.
func UsageErrorf(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// explainArgCount makes a wrong number of arguments to cmd a usage error in plain words.
func explainArgCount(cmd *cobra.Command) {
	check := cmd.Args
	if check == nil {
		return
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if check(cmd, args) == nil {
			return nil
		}
		mistake := "missing arguments"
		for n := range args {
			if check(cmd, args[:n]) == nil {
				mistake = fmt.Sprintf("unexpected argument %q", args[n])
			}
		}
		return UsageErrorf("%s\nUsage: %s", mistake, cmd.UseLine())
	}
}

// Report prints what ended cmd and returns the exit code.
func Report(stderr io.Writer, cmd *cobra.Command, err error) int {
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[ExitCode](err); ok {
		return int(code)
	}
	fmt.Fprintf(stderr, "tilemind-cli: %s\n", strings.TrimSpace(err.Error()))
	unknownCommand := cmd.CalledAs() == ""
	if _, ok := errors.AsType[usageError](err); ok || unknownCommand {
		fmt.Fprintf(stderr, "Run '%s --help' for more.\n", cmd.CommandPath())
	}
	if exit, ok := errors.AsType[exitError](err); ok {
		return int(exit.code)
	}
	return int(ExitBadInput)
}
