package site

import (
	"errors"
	"os"
	"path/filepath"
)

// Export writes the site into dir as plain files for any static host. It deletes nothing.
func (s *Site) Export(dir string) error {
	for name, f := range s.files {
		if err := exportFile(filepath.Join(dir, filepath.FromSlash(name)), f); err != nil {
			return err
		}
	}
	// Without this, GitHub Pages runs the folder through Jekyll.
	return os.WriteFile(filepath.Join(dir, ".nojekyll"), nil, 0o644)
}

func exportFile(name string, f file) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	out, err := os.Create(name)
	if err != nil {
		return err
	}
	return errors.Join(f.unpack(out), out.Close())
}
