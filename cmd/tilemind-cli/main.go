// Tilemind-cli solves mahjong hands and Mastermind games exactly, and answers
// and checks the two contest problems. Run "tilemind-cli help" for its commands.
package main

import (
	"bufio"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the linker in release builds.
var version string

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// addCommands lists the subcommands under their headings in the help.
func addCommands(root *cobra.Command) {
	add := func(heading string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: heading, Title: heading + ":"})
		for _, cmd := range commands {
			cmd.GroupID = heading
		}
		root.AddCommand(commands...)
	}
	add("Mahjong", newHandCommand(), newScoreCommand())
	add("Mastermind", newStrategyCommand(), newVerifyCommand())
	add("Contest problems", newCheckCommand(), newJudgeCommand())
}

// run executes one command line and returns its exit code. Commands write to
// cmd.OutOrStdout, which is buffered and remembers its first error, so they
// need to check a write only to stop a long job early.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := bufio.NewWriterSize(outputWriter{stdout}, 64<<10)
	root := newRootCommand(out)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra reads os.Args
	root.SetIn(flushingReader{announced(stdin, stderr), out})
	root.SetErr(flushingWriter{stderr, out})
	cmd, err := root.ExecuteC()
	if lost := out.Flush(); lost != nil {
		err = lost
	}
	return report(stderr, cmd, err)
}

func newRootCommand(out io.Writer) *cobra.Command {
	root := &cobra.Command{
		Use:   "tilemind-cli",
		Short: "Exact answers for mahjong and Mastermind",
		Long: `Tilemind finds the best move in mahjong and Mastermind, exactly.

Results go to standard output, progress and errors to standard error.
Exit codes: 0 done, 1 a negative answer, 2 bad input or usage, 3 stopped before
the proof was complete.`,
		Example: `  tilemind-cli hand 123m456p789s11p226z
  tilemind-cli score 234567m234p23499s --win 2s --riichi --tsumo
  tilemind-cli strategy --pegs 4 --colors 6
  tilemind-cli judge riichi hands.txt
  tilemind-cli check mastermind input.txt my-output.txt`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	addCommands(root)
	root.SetOut(out) // before the completion command, which keeps the writer
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		if !cmd.Runnable() { // or cobra answers an unknown shell with help and exit 0
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
		explainArgCount(cmd)
		decimalFlags(cmd)
	}
	refuseUnknownHelp(root)
	return root
}

// refuseUnknownHelp makes "help stratgy" the mistake that "stratgy" is. Cobra
// would print the usage and exit 0.
func refuseUnknownHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		_, _, err := root.Find(args)
		return err
	}
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
