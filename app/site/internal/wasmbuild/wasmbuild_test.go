package wasmbuild

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func tree() fstest.MapFS {
	program := &fstest.MapFile{Data: []byte("package main\n\nfunc main() {}\n")}
	folder := &fstest.MapFile{Mode: fs.ModeDir}
	return fstest.MapFS{
		"app/internal":                folder,
		"internal":                    folder,
		"app/site/internal/wasmbuild": folder,
		"go.mod":                      {Data: []byte("module example\n\ngo 1.26\n")},
		"go.sum":                      {},
		"app/wasm/main.go":            program,
		"solver/doc.go":               {Data: []byte("package solver\n")},
	}
}

func keyOf(t *testing.T, src fstest.MapFS) string {
	t.Helper()
	files, err := readSources(src)
	if err != nil {
		t.Fatal(err)
	}
	return hash(files)
}

// withoutGo leaves the test an empty cache and no compiler.
func withoutGo(t *testing.T) {
	for _, name := range []string{"PATH", "HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
}

func TestKeyCoversSourcesOnly(t *testing.T) {
	for name, counts := range map[string]bool{
		"solver/new.go": true, "solver/table.bin": true, "go.sum": true, "app/wasm/main.go": true,
		"internal/table/table.go": true, "app/site/internal/wasmbuild/goapp.go": true,
		"app/site/release/main.go": false, "app/e2e/internal/browser/page.go": false,
		"app/wasm/main_test.go": false, "solver/testdata/a.go": false, "app/.main.go.swp": false,
		"app/_draft/a.go": false, BundleDir + "/key/app.wasm.gz": false, "web/css/base.css": false,
	} {
		changed := tree()
		changed[name] = &fstest.MapFile{Data: []byte("changed")}
		if got := keyOf(t, changed) != keyOf(t, tree()); got != counts {
			t.Errorf("%s changes the key: %v", name, got)
		}
	}
}

func TestReleaseNeedsNoGo(t *testing.T) {
	withoutGo(t)
	src := tree()
	dir := BundleDir + "/" + keyOf(t, src) + "/"
	for name, data := range (Programs{App: []byte("app")}).Files() {
		src[dir+name+".gz"] = &fstest.MapFile{Data: data}
	}
	if p, err := Load(t.Context(), src, io.Discard); err != nil || string(p.App) != "app" {
		t.Errorf("got %q, %v", p, err)
	}
	src["solver/new.go"] = &fstest.MapFile{}
	if _, err := Load(t.Context(), src, io.Discard); err == nil || !strings.Contains(err.Error(), "install Go") {
		t.Errorf("with stale programs and no Go: %v", err)
	}
}

func TestCacheServesAndStaysSmall(t *testing.T) {
	withoutGo(t)
	store, key, packed := userCache(), keyOf(t, tree()), Pack([]byte("program"))
	put := func(key string, age int) {
		if err := store.put(Programs{key, packed, packed}); err != nil {
			t.Fatal(err)
		}
		then := time.Now().Add(-time.Duration(age) * time.Hour)
		os.Chtimes(filepath.Join(store.dir, key), then, then)
	}
	put(key, 1000)
	for i := range 2 * keptBuilds {
		if p, err := Load(t.Context(), tree(), io.Discard); err != nil || !slices.Equal(p.App, packed) {
			t.Fatalf("after %d more builds: %q, %v", i, p, err)
		}
		put(fmt.Sprint(i), 100-i)
	}
	if entries, _ := os.ReadDir(store.dir); len(entries) != keptBuilds {
		t.Errorf("the cache holds %d builds", len(entries))
	}

	for _, length := range []int{0, len(packed) - 1} {
		if err := store.put(Programs{key, packed[:length], packed}); err != nil {
			t.Fatal(err)
		}
		if _, err := store.get(key); err == nil {
			t.Errorf("a program cut to %d bytes was taken from the cache", length)
		}
	}
}

func TestCompileErrorNamesTheFile(t *testing.T) {
	src := tree()
	src["app/wasm/main.go"] = &fstest.MapFile{Data: []byte("no Go at all")}
	if _, err := Load(t.Context(), src, io.Discard); err == nil || !strings.Contains(err.Error(), "main.go:1") {
		t.Errorf("got %v", err)
	}
}

func TestProgramsLinkNothingHeavy(t *testing.T) {
	files, err := readSources(os.DirFS("../../../.."))
	dir := t.TempDir()
	if err := errors.Join(err, layOut(t.Context(), dir, files, nil)); err != nil {
		t.Fatal(err)
	}
	packages, err := goCommand(t.Context(), dir, "list", "-deps", "./app/wasm")
	if err != nil || !strings.Contains(packages, goApp) {
		t.Fatalf("%s\n%v", packages, err)
	}
	for _, heavy := range []string{"net/http", "crypto/tls", "text/template", "regexp"} {
		if slices.Contains(strings.Fields(packages), heavy) {
			t.Errorf("the programs import %s, which adds much to a first visit", heavy)
		}
	}
}
