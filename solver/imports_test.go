package solver_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// TestImports parses the sources, so that it sees the files of every platform.
func TestImports(t *testing.T) {
	files := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			if name := strings.Trim(spec.Path.Value, `"`); !allowed(name) {
				t.Errorf("%s imports %s; solver/ may import only itself, the standard library and golang.org/x", path, name)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func allowed(name string) bool {
	host, _, _ := strings.Cut(name, "/")
	return !strings.Contains(host, ".") ||
		strings.HasPrefix(name, "github.com/tilemind/tilemind/solver/") ||
		strings.HasPrefix(name, "golang.org/x/")
}
