package compat

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/exp/apidiff"
)

// A release's API is recorded as Go declarations without bodies, a file for each package in api.txtar.
// Unlike a compiler's export data, they can be read in a review and by every later version of Go.
func TestTheLibraryKeepsItsReleasedAPI(t *testing.T) {
	dependOn(t, "solver")
	current, public := compileLibrary(t)
	eachRelease(t, func(t *testing.T, dir string) {
		name := filepath.Join(dir, "api.txtar")
		if *record != "" {
			recordAPI(t, name, current, public)
		}
		archive, err := txtar.ParseFile(name)
		must(t, err)
		released := recordedAPI{archive, current, map[string]*types.Package{}}
		for _, file := range archive.Files {
			before, err := released.Import(file.Name)
			must(t, err)
			now, err := current.Import(file.Name)
			must(t, err)
			for _, change := range apidiff.Changes(before, now).Changes {
				if !change.Compatible || *record != "" { // a new record must lack nothing either
					t.Errorf("%s: %s", file.Name, change.Message)
				}
			}
		}
	})
}

// compileLibrary returns an importer for solver/ and all that it uses, and the packages that users can import.
func compileLibrary(t *testing.T) (current types.Importer, public []string) {
	compiled := map[string]string{}
	for line := range strings.Lines(goCommand(t, "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./solver/...")) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		compiled[path] = file
		if strings.Contains(path, "/solver/") && !strings.Contains(path, "/internal/") {
			public = append(public, path)
		}
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		if compiled[path] == "" {
			return nil, fmt.Errorf("there is no package %s", path)
		}
		return os.Open(compiled[path])
	}), public
}

// recordedAPI imports packages from their recorded declarations.
type recordedAPI struct {
	archive  *txtar.Archive
	standard types.Importer
	checked  map[string]*types.Package
}

func (r recordedAPI) Import(path string) (*types.Package, error) {
	i := slices.IndexFunc(r.archive.Files, func(f txtar.File) bool { return f.Name == path })
	if i < 0 {
		return r.standard.Import(path)
	}
	if r.checked[path] != nil {
		return r.checked[path], nil
	}
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, path, r.archive.Files[i].Data, 0)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: r, IgnoreFuncBodies: true}
	r.checked[path], err = config.Check(path, positions, []*ast.File{file}, nil)
	return r.checked[path], err
}

func recordAPI(t *testing.T, name string, current types.Importer, public []string) {
	var archive txtar.Archive
	for _, path := range public {
		pkg, err := current.Import(path)
		must(t, err)
		source, err := declarations(pkg)
		must(t, err)
		archive.Files = append(archive.Files, txtar.File{Name: path, Data: source})
	}
	must(t, os.WriteFile(name, txtar.Format(&archive), 0o644))
}

// declarations writes what a package exports as a Go file.
func declarations(pkg *types.Package) ([]byte, error) {
	imports := map[string]bool{}
	qualify := func(other *types.Package) string {
		if other == pkg {
			return ""
		}
		imports[other.Path()] = true
		return other.Name()
	}
	text := func(t types.Type) string { return types.TypeString(t, qualify) }
	var body strings.Builder
	for _, name := range slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			typed := text(object.Type())
			if strings.HasPrefix(typed, "untyped") {
				typed = ""
			}
			fmt.Fprintln(&body, "const", name, typed, "=", object.Val().ExactString())
		case *types.TypeName:
			named, ok := object.Type().(*types.Named)
			if !ok {
				fmt.Fprintln(&body, types.ObjectString(object, qualify))
				continue
			}
			fmt.Fprintln(&body, "type", name, text(withoutHiddenFields(named.Underlying())))
			for method := range named.Methods() {
				if signature := method.Signature(); method.Exported() {
					fmt.Fprintf(&body, "func (%s) %s%s\n", text(signature.Recv().Type()), method.Name(), strings.TrimPrefix(text(signature), "func"))
				}
			}
		default:
			fmt.Fprintln(&body, types.ObjectString(object, qualify))
		}
	}
	source := fmt.Appendln(nil, "package", pkg.Name())
	for _, path := range slices.Sorted(maps.Keys(imports)) {
		source = fmt.Appendf(source, "import %q\n", path)
	}
	return format.Source(append(source, body.String()...))
}

// withoutHiddenFields keeps of a struct's unexported fields only what users can tell: that == is not allowed.
func withoutHiddenFields(t types.Type) types.Type {
	s, ok := t.(*types.Struct)
	if !ok {
		return t
	}
	fields := slices.DeleteFunc(slices.Collect(s.Fields()), func(f *types.Var) bool { return !f.Exported() })
	if !types.Comparable(s) && types.Comparable(types.NewStruct(fields, nil)) {
		fields = append(fields, types.NewField(token.NoPos, nil, "_", types.NewSlice(types.Typ[types.Int]), false))
	}
	return types.NewStruct(fields, nil)
}
