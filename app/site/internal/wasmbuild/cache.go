package wasmbuild

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// keptBuilds bounds the cache, to which every edit in a checkout adds a few megabytes.
const keptBuilds = 12

// cache keeps the most recently used programs, each set in a folder named by its key.
type cache struct {
	dir string
	err error // why the user has no cache folder
}

func userCache() cache {
	dir, err := os.UserCacheDir()
	return cache{filepath.Join(dir, "tilemind"), err}
}

// lock makes a second process wait for the first one's programs instead of compiling them too.
// Where locking fails, both compile.
func (c cache) lock(key string) (unlock func()) {
	if dir := filepath.Join(c.dir, key); c.err == nil && os.MkdirAll(dir, 0o755) == nil {
		if unlock, err := lockedfile.MutexAt(filepath.Join(dir, "lock")).Lock(); err == nil {
			return unlock
		}
	}
	return func() {}
}

func (c cache) get(key string) (Programs, error) {
	if c.err != nil {
		return Programs{}, c.err
	}
	now := time.Now()
	os.Chtimes(filepath.Join(c.dir, key), now, now) // only steers prune
	p, err := read(os.DirFS(c.dir), ".", key)
	for _, packed := range p.Files() {
		err = cmp.Or(err, Unpack(io.Discard, packed)) // checks the sum
	}
	return p, err
}

func (c cache) put(p Programs) error {
	if c.err != nil {
		return c.err
	}
	dir := filepath.Join(c.dir, p.Key)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	defer c.prune()
	for name, data := range p.Files() {
		if err := writeWhole(filepath.Join(dir, name+".gz"), data); err != nil {
			return err
		}
	}
	return nil
}

// writeWhole never leaves part of a file under name, whether the disk fills or two servers start at once.
func writeWhole(name string, data []byte) error {
	f, err := os.CreateTemp(filepath.Dir(name), "part-")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, writeErr := f.Write(data)
	if err := f.Close(); err != nil {
		return err
	}
	if writeErr != nil {
		return writeErr
	}
	return os.Rename(f.Name(), name)
}

func (c cache) prune() {
	entries, _ := os.ReadDir(c.dir)
	var builds []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			builds = append(builds, info)
		}
	}
	slices.SortFunc(builds, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range builds[min(keptBuilds, len(builds)):] {
		os.RemoveAll(filepath.Join(c.dir, old.Name()))
	}
}
