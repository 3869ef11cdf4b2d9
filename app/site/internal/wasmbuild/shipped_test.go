//go:build shipped

package wasmbuild

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var staticcheck = flag.String("staticcheck", "", "the `package@version` of staticcheck")

// shippedModule returns a copy of the sources, tests included, with the go-app that the app is compiled with.
// What the app's build has compiled serves there too, and net/http need be neither compiled nor analysed.
func shippedModule(t *testing.T) string {
	root, dir := "../../../..", t.TempDir()
	files, err := readFiles(os.DirFS(root), "go.mod", "go.sum")
	for _, folder := range []string{"app/wasm", "app/internal", "internal", "solver", "web/tiles"} {
		err = errors.Join(err, os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join(root, folder))))
	}
	if err := errors.Join(err, layOut(t.Context(), dir, files, nil)); err != nil {
		t.Fatal(err)
	}
	return dir
}

// The pages' own tests normally run natively, against the whole of go-app. Here they run as WebAssembly under Node.
func TestPagesPassAgainstTheGoAppThatShips(t *testing.T) {
	goRoot, err := goCommand(t.Context(), ".", "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	// Node passes the environment on to a program that has little room for it.
	runner := "env -i PATH=" + os.Getenv("PATH") + " " + filepath.Join(goRoot, "lib", "wasm", "go_js_wasm_exec")
	_, err = goCommand(t.Context(), shippedModule(t), "test", "-short", "-vet=off", "-ldflags=-s -w", noInlining, "-exec", runner, "./app/internal/...")
	if err != nil {
		t.Fatal(err)
	}
}

// TestLint covers our packages that reach the browser. The others, such as the browser tests, do not compile for it.
func TestLint(t *testing.T) {
	if *staticcheck == "" {
		t.Skip(`"make lint" runs this`)
	}
	dir := shippedModule(t)
	listed, err := goCommand(t.Context(), dir, "list", "-deps", "-f", "{{with .Module}}{{if .Main}}{{$.ImportPath}}{{end}}{{end}}", "./app/wasm")
	if err != nil || listed == "" {
		t.Fatalf("no packages: %v", err)
	}
	packages := strings.Fields(listed)
	if _, err := goCommand(t.Context(), dir, slices.Concat([]string{"vet", noInlining}, packages)...); err != nil {
		t.Error(err)
	}
	// -exec keeps the tool itself native.
	forWasm := "env GOOS=js GOARCH=wasm GOEXPERIMENT=nojsonv2 'GOFLAGS=-trimpath " + noInlining + "'"
	cmd := exec.CommandContext(t.Context(), "go", slices.Concat([]string{"run", "-exec", forWasm, *staticcheck}, packages)...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("staticcheck: %v\n%s", err, out)
	}
}
