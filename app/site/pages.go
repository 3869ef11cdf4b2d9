package site

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"path"
	"strings"

	"github.com/tilemind/tilemind/app/internal/shell"
)

const (
	notFoundRoute = "/404"
	notFoundFile  = "404.html"
)

//go:embed document.html
var documentTemplate string

// document fills document.html. go-app's own document forbids zoom and hides the page behind a loader.
type document struct {
	Base, Version, Web, Policy string
	WasmSize                   int
	Folders                    bool
	Title, Description         string
	Body                       template.HTML
}

// pageFile names a route's file. Every static host finds an index.html in a folder.
func pageFile(route string) string {
	if route == notFoundRoute {
		return notFoundFile
	}
	return path.Join(strings.Trim(route, "/"), "index.html")
}

func isPage(name string) bool { return path.Ext(name) == ".html" }

// addPages renders each route once, with no query: go-app does not escape what it pre-renders, so nothing
// from a request may reach it.
func (s *Site) addPages() error {
	layout, err := template.New("document").Parse(documentTemplate)
	if err != nil {
		return err
	}
	pages := map[string]string{}
	for _, route := range append(shell.Paths(), notFoundRoute) {
		var page strings.Builder
		if err := layout.Execute(&page, s.document(route)); err != nil {
			return fmt.Errorf("pre-rendering %s: %w", route, err)
		}
		pages[route] = page.String()
		s.files[pageFile(route)] = newFile([]byte(page.String()))
	}
	all, err := json.Marshal(pages)
	s.files[s.version+"/pages.json"] = newFile(all)
	return err
}

func (s *Site) document(route string) document {
	page := shell.Prerender(s.base, route, s.folders)
	return document{
		Base:        s.base,
		Version:     s.version,
		Web:         s.base + "/" + s.asset(""),
		Folders:     s.folders,
		Policy:      pagePolicy,
		WasmSize:    s.files[s.asset("app.wasm")].size(),
		Title:       page.Title,
		Description: page.Description,
		Body:        template.HTML(page.Body),
	}
}
