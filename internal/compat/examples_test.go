package compat

import (
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// The current release's examples run as a user's module would, outside ours.
func TestReleasedExamplesStillRun(t *testing.T) {
	dependOn(t, "solver")
	archive, err := txtar.ParseFile("testdata/c87cd8f/examples.txtar")
	must(t, err)
	dir := t.TempDir()
	must(t, txtar.Write(archive, dir))
	root, err := filepath.Abs(moduleRoot)
	must(t, err)
	t.Setenv("GOWORK", filepath.Join(dir, "go.work"))
	goCommand(t, dir, "mod", "init", "user")
	goCommand(t, dir, "work", "init", ".", root)
	goCommand(t, dir, "test", "-vet=off", "./...")
}
