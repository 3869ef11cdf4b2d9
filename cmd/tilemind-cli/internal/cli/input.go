package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"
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
