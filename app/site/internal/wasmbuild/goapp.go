package wasmbuild

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// go-app keeps its HTTP server in the package that pages import. No page calls it, but the linker must keep
// all that net/http, crypto/tls and text/template set up at start, which is a quarter of the page's program.
// So the page is compiled against a copy of go-app that leaves the server out. Code that did call the server
// would fail to compile.
const goApp = "github.com/maxence-charriere/go-app/v9"

// serverFiles lists the files to leave out, each with the functions in it that the browser's side calls.
var serverFiles = map[string][]string{
	"http.go":     {"isRemoteLocation", "isStaticResourcePath"},
	"resource.go": nil,
	"static.go":   nil,
}

// remainsHeader starts the file that holds those functions. A stub in go-app's wasm.go names Handler.
//
// anyPath takes the place of package regexp in go-app's router. The app's one pattern matches every path,
// which is not worth a parser, two matchers and the tables of Unicode.
const remainsHeader = `package app

import "strings"

type Handler struct{}

type anyPath struct{}

func compileAnyPath(pattern string) anyPath {
	if pattern != ".*" {
		panic("only the route pattern .* is built in: see app/site/internal/wasmbuild")
	}
	return anyPath{}
}

func (anyPath) MatchString(string) bool { return true }
`

var withoutRegexp = strings.NewReplacer(`"regexp"`, "", "*regexp.Regexp", "anyPath", "regexp.MustCompile", "compileAnyPath")

// slimGoApp makes the module in dir use go-app without its server.
func slimGoApp(ctx context.Context, dir string, vendored bool) error {
	folder, err := goCommand(ctx, dir, "list", "-e", "-f", "{{.Dir}}", goApp+"/pkg/app")
	if err != nil || folder == "" { // if go-app could not be fetched, the build says why
		return err
	}
	original := filepath.Dir(filepath.Dir(folder))
	files, err := browserSide(original)
	if err != nil {
		return fmt.Errorf("copying go-app: %w", err)
	}
	if vendored {
		return errors.Join(os.RemoveAll(folder), writeFiles(original, files))
	}
	module, err := readFiles(os.DirFS(original), "go.mod")
	if err := errors.Join(err, writeFiles(filepath.Join(dir, "go-app"), append(files, module...))); err != nil {
		return err
	}
	_, err = goCommand(ctx, dir, "mod", "edit", "-replace", goApp+"=./go-app")
	return err
}

// browserSide returns what a page needs of the go-app module in dir.
func browserSide(dir string) (files []sourceFile, err error) {
	all, err := readFiles(os.DirFS(dir), "pkg/app", "pkg/errors")
	if err != nil {
		return nil, err
	}
	remains := []byte(remainsHeader)
	for _, f := range all {
		if f.name == "pkg/app/route.go" {
			f.data = []byte(withoutRegexp.Replace(string(f.data)))
		}
		needed, isServer := serverFiles[strings.TrimPrefix(f.name, "pkg/app/")]
		if !isServer {
			files = append(files, f)
			continue
		}
		remains, err = appendFunctions(remains, f, needed)
		if err != nil {
			return nil, err
		}
	}
	return append(files, sourceFile{"pkg/app/remains.go", remains}), nil
}

func appendFunctions(out []byte, f sourceFile, names []string) ([]byte, error) {
	syntax, err := parser.ParseFile(token.NewFileSet(), f.name, f.data, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, declaration := range syntax.Decls {
		if fn, ok := declaration.(*ast.FuncDecl); ok && slices.Contains(names, fn.Name.Name) {
			out = fmt.Appendf(out, "\n%s\n", f.data[fn.Pos()-syntax.FileStart:fn.End()-syntax.FileStart])
		}
	}
	return out, nil
}
