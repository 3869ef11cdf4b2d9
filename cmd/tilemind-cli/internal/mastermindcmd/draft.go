package mastermindcmd

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// createUnique makes a file whose name no other process or machine will choose.
// Unlike a temporary file, it has the user's usual permissions.
func createUnique(prefix, suffix string) (*os.File, error) {
	return os.OpenFile(prefix+rand.Text()[:16]+suffix, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// draft is a file that takes its name only once it is whole, so that it never replaces a good one by half.
type draft struct {
	*os.File
	name string
}

func newDraft(name string) (d draft, err error) {
	d.name = name
	if info, statErr := os.Stat(name); statErr == nil && !info.Mode().IsRegular() {
		d.File, err = os.OpenFile(name, os.O_WRONLY, 0) // a pipe or a device
	} else {
		d.File, err = createUnique(name+".", ".part")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot write %s: %w", name, pathErr.Err)
	}
	return d, err
}

func (d draft) keep() error {
	if d.Name() == d.name {
		return d.Close()
	}
	if err := cmp.Or(d.Sync(), d.Close()); err != nil {
		return err
	}
	return os.Rename(d.Name(), d.name)
}

// discard does nothing after keep.
func (d draft) discard() {
	d.Close()
	if d.Name() != d.name {
		os.Remove(d.Name())
	}
}
