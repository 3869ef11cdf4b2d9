package mastermindcmd

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// createUnique makes a file whose name no other process or machine will choose.
// Unlike a temporary file, it has the user's usual permissions.
func createUnique(prefix, suffix string) (*os.File, error) {
	return os.OpenFile(prefix+rand.Text()[:16]+suffix, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
}

// draft is a file that takes its name only once it is whole, so that it never replaces a good one by half.
type draft struct {
	*os.File
	name     string
	nameless bool // so that a kill leaves nothing behind; Windows does not allow it
}

func newDraft(name string) (*draft, error) {
	d := &draft{name: name}
	info, err := os.Stat(name)
	switch {
	case err == nil && !info.Mode().IsRegular():
		d.File, err = os.OpenFile(name, os.O_WRONLY, 0) // a pipe or a device
	case err == nil || errors.Is(err, fs.ErrNotExist):
		d.name = followLinks(name)
		d.File, err = createUnique(d.name+".", ".part")
		d.nameless = err == nil && os.Remove(d.Name()) == nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot write %s: %w", name, pathErr.Err)
	}
	return d, err
}

// followLinks returns the name that a symbolic link leads to, whether or not a file has it yet.
func followLinks(name string) string {
	target, err := os.Readlink(name)
	if err != nil {
		return name
	}
	if !filepath.IsAbs(target) {
		dir, _ := filepath.Split(name)
		target = dir + target // Join would drop a .. that follows a linked folder
	}
	return followLinks(target)
}

// newCertificate returns a draft that will replace nothing but an earlier certificate.
func newCertificate(cmd *cobra.Command, name string) (*draft, error) {
	info, err := os.Stat(name)
	if err != nil {
		return newDraft(name)
	}
	if out, err := os.Stdout.Stat(); err == nil && os.SameFile(info, out) && info.Mode()&fs.ModeDevice == 0 {
		return nil, fmt.Errorf("%s is the standard output, which takes the tree: give the certificate a file of its own", name)
	}
	if info.Mode().IsRegular() && info.Size() > 0 {
		old, err := os.OpenFile(name, os.O_RDWR, 0) // a rename would pass over its permissions
		if err != nil {
			return nil, err
		}
		defer old.Close()
		_, err = mastermind.CheckCertificate(cmd.Context(), old, &mastermind.Problem{}) // no game, so it stops at the rules
		if fault, ok := errors.AsType[*mastermind.CertificateError](err); ok && fault.Cause == mastermind.NotCertificate {
			return nil, fmt.Errorf("%s exists and is not a certificate: choose another name, or remove it", name)
		}
	}
	return newDraft(name)
}

func (d *draft) keep() error {
	if d.Name() == d.name {
		return d.Close()
	}
	if d.nameless {
		whole, err := createUnique(d.name+".", ".part")
		if err != nil {
			return err
		}
		scratch := d.File
		defer scratch.Close()
		d.File, d.nameless = whole, false
		if _, err := io.Copy(whole, io.NewSectionReader(scratch, 0, math.MaxInt64)); err != nil {
			return err
		}
	}
	if old, err := os.Stat(d.name); err == nil {
		_ = d.Chmod(old.Mode().Perm()) // some file systems have none
	}
	if err := cmp.Or(d.Sync(), d.Close()); err != nil {
		return err
	}
	return os.Rename(d.Name(), d.name)
}

// discard does nothing after keep.
func (d *draft) discard() {
	d.Close()
	if d.Name() != d.name {
		os.Remove(d.Name())
	}
}
