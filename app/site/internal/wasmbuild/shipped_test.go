//go:build shipped

package wasmbuild

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

// The pages' own tests normally run natively, against the whole of go-app. Here they run as
// WebAssembly under Node, against the copy that the app is compiled with.
func TestPagesPassAgainstTheGoAppThatShips(t *testing.T) {
	root, dir := os.DirFS("../../../.."), t.TempDir()
	files, err := readFiles(root, "go.mod", "go.sum")
	for _, folder := range []string{"app/internal", "internal", "solver", "web/tiles"} {
		err = errors.Join(err, os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join("../../../..", folder))))
	}
	goRoot, rootErr := goCommand(t.Context(), ".", "env", "GOROOT")
	if err := errors.Join(err, rootErr, layOut(t.Context(), dir, files, nil)); err != nil {
		t.Fatal(err)
	}
	// Node passes the environment on to a program that has little room for it.
	runner := "env -i PATH=" + os.Getenv("PATH") + " " + filepath.Join(goRoot, "lib", "wasm", "go_js_wasm_exec")
	if _, err := goCommand(t.Context(), dir, "test", "-short", "-vet=off", "-ldflags=-s -w", "-exec", runner, "./app/internal/..."); err != nil {
		t.Fatal(err)
	}
}
