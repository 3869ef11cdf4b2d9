package i18n

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// TestCatalog reads the source of every package of the app.
func TestCatalog(t *testing.T) {
	c := checker{files: token.NewFileSet()}
	packages := map[string][]*ast.File{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(c.files, path, nil, parser.SkipObjectResolution)
		packages[filepath.Dir(path)] = append(packages[filepath.Dir(path)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, files := range packages {
		c.checkPackage(files)
	}
	if c.messages < 100 {
		t.Errorf("found only %d messages", c.messages)
	}
	for _, problem := range c.problems {
		t.Error(problem)
	}
}

func TestCatalogCheckFindsFaults(t *testing.T) {
	for source, want := range map[string]string{
		`var _ = i18n.Message{En: "a", Zh: "甲"}`:                                         "no Ja",
		`var _ = []i18n.Message{{Zh: "甲", Ja: "あ"}}`:                                     "no En",
		`var _ = i18n.Message{En: "{0} {1}", Zh: "{0} {1}", Ja: "{0}"}`:                  "Ja has the arguments",
		`var _ = i18n.Message{En: "{n}", Zh: "{n}", Ja: "{n}"}`:                          "broken placeholder",
		`var _ = i18n.Message{En: "Try again", Zh: "Try again", Ja: "再試行"}`:              "Zh is not translated",
		`var msgA = i18n.Message{En: "a", Zh: "甲", Ja: "あ"}`:                             "never used",
		`var msgA = i18n.Message{En: "{1}", Zh: "{1}", Ja: "{1}"}; var _ = l.T(msgA, 1)`: "needs 2 arguments",
		`var _ = app.P().Text("Total: " + n)`:                                            "bare text",
		`var _ = app.P().Aria("label", "Close")`:                                         "bare text",
		`var _ = markup.Tag("a", "").Attr("aria-label", "Close")`:                        "bare text",
		`var _ = ui.Button{Label: "Close"}`:                                              "bare text",
	} {
		c := checker{files: token.NewFileSet()}
		file, err := parser.ParseFile(c.files, "x.go", "package x;"+source, 0)
		if err != nil {
			t.Fatal(err)
		}
		c.checkPackage([]*ast.File{file})
		if len(c.problems) != 1 || !strings.Contains(c.problems[0], want) {
			t.Errorf("%s: got %q, want %q", source, c.problems, want)
		}
	}
}

var (
	placeholder = regexp.MustCompile(`\{(\d+)(\|[^{}|]*\|[^{}|]*)?\}`)
	// Notation such as 123m or 1w2w is the same in every language; words are not.
	word   = regexp.MustCompile(`\b[A-Za-z]{3,}\b|\p{Han}`)
	phrase = regexp.MustCompile(`[A-Za-z]{3,} [a-z]{3,}`)
)

type checker struct {
	files    *token.FileSet
	messages int
	problems []string
}

func (c *checker) report(at ast.Node, format string, args ...any) {
	c.problems = append(c.problems, c.files.Position(at.Pos()).String()+": "+fmt.Sprintf(format, args...))
}

func (c *checker) checkPackage(files []*ast.File) {
	declared, mentions := map[string]*ast.CompositeLit{}, map[string]int{}
	var calls []*ast.CallExpr
	for _, file := range files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.Ident:
				mentions[node.Name]++
			case *ast.ValueSpec:
				for i, value := range node.Values {
					if literal, ok := value.(*ast.CompositeLit); ok && texts(literal) != nil && node.Names[i].Name != "_" {
						declared[node.Names[i].Name] = literal
					}
				}
			case *ast.CompositeLit:
				c.checkLiteral(node)
			case *ast.CallExpr:
				calls = append(calls, node)
			}
		}
	}
	for name, literal := range declared {
		if mentions[name] == 1 && !token.IsExported(name) {
			c.report(literal, "%s is never used", name)
		}
	}
	for _, call := range calls {
		c.checkCall(call, declared)
	}
}

// texts returns the fields of a message, or nil for any other literal. A field
// that is not a plain string is "?".
func texts(literal *ast.CompositeLit) map[string]string {
	var fields map[string]string
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok && slices.Contains([]string{"En", "Zh", "Ja"}, identifier(pair.Key)) {
			if fields == nil {
				fields = map[string]string{}
			}
			fields[identifier(pair.Key)] = "?"
			if text, ok := stringValue(pair.Value); ok {
				fields[identifier(pair.Key)] = text
			}
		}
	}
	return fields
}

func (c *checker) checkLiteral(literal *ast.CompositeLit) {
	if fields := texts(literal); fields != nil {
		c.messages++
		c.checkMessage(literal, fields)
	}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok && slices.Contains([]string{"Label", "Hint", "Placeholder"}, identifier(pair.Key)) {
			c.checkBare(pair.Value)
		}
	}
}

func (c *checker) checkMessage(at ast.Node, fields map[string]string) {
	for _, lang := range []string{"En", "Zh", "Ja"} {
		switch text := fields[lang]; {
		case text == "":
			c.report(at, "no %s text", lang)
		case strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}"):
			c.report(at, "broken placeholder in %q", text)
			return
		case !slices.Equal(arguments(text), arguments(fields["En"])):
			c.report(at, "%s has the arguments %v, and En has %v", lang, arguments(text), arguments(fields["En"]))
		case lang != "En" && text == fields["En"] && phrase.MatchString(text):
			c.report(at, "%s is not translated: %q", lang, text)
		}
	}
}

// arguments lists the arguments that a text shows. A plural shows none.
func arguments(text string) []int {
	var shown []int
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		if n, _ := strconv.Atoi(match[1]); match[2] == "" {
			shown = append(shown, n)
		}
	}
	slices.Sort(shown)
	return slices.Compact(shown)
}

func (c *checker) checkCall(call *ast.CallExpr, declared map[string]*ast.CompositeLit) {
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || len(call.Args) == 0 {
		return
	}
	switch first, _ := stringValue(call.Args[0]); method.Sel.Name {
	case "T":
		if literal := declared[identifier(call.Args[0])]; literal != nil && !call.Ellipsis.IsValid() {
			if used := arguments(texts(literal)["En"]); len(used) > 0 && slices.Max(used) >= len(call.Args)-1 {
				c.report(call, "the message needs %d arguments", slices.Max(used)+1)
			}
		}
	case "Text", "Title", "Alt", "Placeholder", "Announce", "Toast", "SetTitle", "PageHead", "Card", "Disclosure", "Stat", "Table":
		c.checkBare(call.Args[0])
	case "Notice", "Badge":
		c.checkBare(call.Args[min(1, len(call.Args)-1)])
	case "Aria", "Attr":
		if slices.Contains([]string{"label", "description", "roledescription", "title", "alt", "placeholder"}, strings.TrimPrefix(first, "aria-")) {
			c.checkBare(call.Args[1])
		}
	}
}

func (c *checker) checkBare(e ast.Expr) {
	if sum, ok := e.(*ast.BinaryExpr); ok {
		c.checkBare(sum.X)
		c.checkBare(sum.Y)
	} else if text, _ := stringValue(e); word.MatchString(text) {
		c.report(e, "bare text on screen: %q", text)
	}
}

func identifier(e ast.Expr) string {
	if name, ok := e.(*ast.Ident); ok {
		return name.Name
	}
	return ""
}

func stringValue(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := stringValue(e.X)
		right, rightOK := stringValue(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}
