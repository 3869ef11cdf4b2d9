// Package wasmbuild turns the source tree into the app's WebAssembly program.
//
// It is a build product, so a server made by "go run" or "go install" has none. A release carries it in
// its embedded tree; any other server compiles it once and keeps it in the user's cache folder. Either way
// it is filed under a hash of the sources, so a stale program is never served.
package wasmbuild

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strings"
)

// BundleDir is where a release keeps the compiled programs in its source tree, in a folder named by their Key.
const BundleDir = "app/built"

// Programs holds the WebAssembly program and the script that runs it, each compressed with gzip.
type Programs struct {
	Key          string // hash of the sources
	App, Runtime []byte
}

// Files returns the two by their names on the web. Stored copies add ".gz".
func (p Programs) Files() map[string][]byte {
	return map[string][]byte{"app.wasm": p.App, "wasm_exec.js": p.Runtime}
}

// Load returns the programs for the tree src, and tells log if it has to compile them.
func Load(ctx context.Context, src fs.FS, log io.Writer) (Programs, error) {
	files, err := readSources(src)
	if err != nil {
		return Programs{}, fmt.Errorf("reading the sources: %w", err)
	}
	key := hash(files)
	if p, err := read(src, BundleDir, key); err == nil {
		return p, nil
	}
	store := userCache()
	defer store.lock(key)()
	if p, err := store.get(key); err == nil {
		return p, nil
	}
	fmt.Fprintln(log, "Compiling the app to WebAssembly (once for each version)...")
	p, err := compile(ctx, files, vendored(src))
	if err != nil {
		return Programs{}, err
	}
	p.Key = key
	if err := store.put(p); err != nil {
		fmt.Fprintf(log, "The next start will compile again: %v\n", err)
	}
	return p, nil
}

func read(tree fs.FS, dir, key string) (Programs, error) {
	program, programErr := fs.ReadFile(tree, path.Join(dir, key, "app.wasm.gz"))
	script, scriptErr := fs.ReadFile(tree, path.Join(dir, key, "wasm_exec.js.gz"))
	return Programs{key, program, script}, errors.Join(programErr, scriptErr)
}

type sourceFile struct {
	name string
	data []byte
}

// sourceRoots hold all that decides what the programs are. The last is this package, their recipe.
var sourceRoots = []string{
	"go.mod", "go.sum", "app/wasm", "app/internal", "internal", "solver", "app/site/internal/wasmbuild",
}

// readSources returns those files in a fixed order.
func readSources(src fs.FS) ([]sourceFile, error) {
	return readFiles(src, sourceRoots...)
}

// readFiles returns what lies under the roots, apart from tests.
func readFiles(src fs.FS, roots ...string) ([]sourceFile, error) {
	var files []sourceFile
	visit := func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		switch {
		case entry.IsDir() && (ignored(name) || entry.Name() == "testdata"):
			return fs.SkipDir
		case entry.IsDir() || ignored(name):
			return nil
		}
		data, err := fs.ReadFile(src, name)
		files = append(files, sourceFile{name, data})
		return err
	}
	for _, root := range roots {
		if err := fs.WalkDir(src, root, visit); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// ignored covers the names that go:embed leaves out, so that a checkout and its embedded copy hash alike.
func ignored(name string) bool {
	base := path.Base(name)
	return base[0] == '.' || base[0] == '_' || strings.HasSuffix(base, "_test.go")
}

func hash(files []sourceFile) string {
	h := sha256.New()
	fmt.Fprintln(h, runtime.Version()) // the programs hold the runtime of the Go that built them
	for _, f := range files {
		fmt.Fprintf(h, "%s %d\n", f.name, len(f.data))
		h.Write(f.data)
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:10])
}

// vendored returns the tree's vendor folder or, for an embedded tree, that of the checkout that it runs in. It may be nil.
func vendored(src fs.FS) fs.FS {
	ours, _ := fs.ReadFile(src, "go.mod")
	for _, tree := range []fs.FS{src, os.DirFS(".")} {
		module, _ := fs.ReadFile(tree, "go.mod")
		if _, err := fs.Stat(tree, "vendor/modules.txt"); err == nil && bytes.Equal(module, ours) {
			vendor, _ := fs.Sub(tree, "vendor")
			return vendor
		}
	}
	return nil
}

// Inlining only makes the pages larger; the solvers keep it.
const noInlining = "-gcflags=./app/...=-l"

func compile(ctx context.Context, files []sourceFile, vendor fs.FS) (Programs, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return Programs{}, errors.New("this copy compiles the app on its first start, and the go command is not on PATH: " +
			"install Go from https://go.dev/dl, or use a copy made by \"make build\" or \"make dist\", which needs no Go")
	}
	dir, err := os.MkdirTemp("", "tilemind-build-")
	if err != nil {
		return Programs{}, err
	}
	defer os.RemoveAll(dir)
	if err := layOut(ctx, dir, files, vendor); err != nil {
		return Programs{}, err
	}
	// With -trimpath the folder's name is no part of the build, so Go's own cache still serves.
	if _, err := goCommand(ctx, dir, "build", "-buildvcs=false", "-ldflags=-s -w", noInlining, "-o", "app.wasm", "./app/wasm"); err != nil {
		return Programs{}, err
	}
	goRoot, err := goCommand(ctx, dir, "env", "GOROOT")
	if err != nil {
		return Programs{}, err
	}
	program, programErr := os.ReadFile(filepath.Join(dir, "app.wasm"))
	script, scriptErr := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return Programs{App: Pack(joinSegments(program)), Runtime: Pack(script)}, errors.Join(programErr, scriptErr)
}

// layOut makes dir the module that the programs are compiled in.
func layOut(ctx context.Context, dir string, files []sourceFile, vendor fs.FS) error {
	if err := writeFiles(dir, files); err != nil {
		return err
	}
	if vendor != nil {
		if err := os.CopyFS(filepath.Join(dir, "vendor"), vendor); err != nil {
			return err
		}
	}
	return slimGoApp(ctx, dir, vendor != nil)
}

// goCommand runs go for js/wasm, apart from the user's workspace and flags, and returns what it prints.
func goCommand(ctx context.Context, dir string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	// An empty GOFLAGS would let "go env -w" speak. JSON v2, which Go 1.27 turns on, adds 0.6 MB.
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-trimpath", "GOEXPERIMENT=nojsonv2")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("compiling the app: %w\n%s%s", err, &complaints, out)
	}
	return strings.TrimSpace(string(out)), nil
}

func writeFiles(dir string, files []sourceFile) error {
	for _, f := range files {
		name := filepath.Join(dir, filepath.FromSlash(f.name))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, f.data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
