package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// StandardInput is the file name that means standard input.
const StandardInput = "-"

// FileArg returns the optional file name among args.
func FileArg(args []string) string {
	if len(args) == 0 {
		return StandardInput
	}
	return args[0]
}

// An InputFile is a file that the user named, or standard input.
type InputFile struct {
	io.ReadCloser
	name string
}

// OpenInput opens the file of that name, or for "-" the standard input of cmd.
func OpenInput(cmd *cobra.Command, name string) (InputFile, error) {
	if name == StandardInput {
		return InputFile{io.NopCloser(cmd.InOrStdin()), name}, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return InputFile{}, fmt.Errorf("cannot open %s: %w", name, withoutPath(err))
	}
	return InputFile{file, name}, nil
}

// NameIn puts the file's name before an error in its text, unless the error
// came from reading and has the name already.
func (f InputFile) NameIn(err error) error {
	if _, named := errors.AsType[*fs.PathError](err); named || f.name == StandardInput {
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

// announced tells a person at a terminal that a command is waiting for them,
// since it would otherwise seem to hang.
func announced(stdin io.Reader, stderr io.Writer) io.Reader {
	if file, ok := stdin.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return stdin
	}
	end := "Ctrl-D"
	if runtime.GOOS == "windows" {
		end = "Ctrl-Z and Enter"
	}
	return announcingReader{stdin, sync.OnceFunc(func() {
		fmt.Fprintf(stderr, "Type or paste the input, and end it with %s.\n", end)
	})}
}

type announcingReader struct {
	io.Reader
	announce func()
}

func (r announcingReader) Read(p []byte) (int, error) {
	r.announce()
	return r.Reader.Read(p)
}
