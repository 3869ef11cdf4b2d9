// Package cli holds what the commands share: exit codes, kinds of flags, input
// and output, and the progress line.
package cli

import (
	"bufio"
	"cmp"
	"io"
	"os"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/internal/terminal"
	"golang.org/x/term"
)

// AddGroup adds commands to root, under one heading in its help.
func AddGroup(root *cobra.Command, heading string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: heading, Title: heading + ":"})
	for _, cmd := range commands {
		cmd.GroupID = heading
	}
	root.AddCommand(commands...)
}

// Run executes one command line and returns its exit code. Commands write to
// cmd.OutOrStdout, which is buffered and remembers its first error, so they
// need to check a write only to stop a long job early.
func Run(root *cobra.Command, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out, messages := bufio.NewWriterSize(outputWriter{terminal.Escaping(stdout)}, 64<<10), terminal.Escaping(stderr)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra reads os.Args
	in := &flushingReader{Reader: stdin, out: out}
	if file, ok := stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		in.terminal = stderr
	}
	root.SetIn(in)
	root.SetOut(out) // before Prepare: the completion command keeps the writer
	root.SetErr(flushingWriter{messages, stderr, out})
	Prepare(root)
	for _, cmd := range root.Commands() {
		refuseSplitLists(cmd, args)
	}
	cmd, err := root.ExecuteC()
	return Report(messages, cmd, cmp.Or(out.Flush(), err))
}

// Prepare adds the completion and help commands, and makes every mistake in a
// command line an error for [Report].
func Prepare(root *cobra.Command) {
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if !cmd.Runnable() { // or cobra answers an unknown shell with help and exit 0
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
		explainArgCount(cmd)
		decimalFlags(cmd)
	}
	// "help stratgy" is the mistake that "stratgy" is. Cobra would print the usage and exit 0.
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		_, _, err := root.Find(args)
		return err
	}
}
