package site

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/shell"
	"github.com/tilemind/tilemind/app/site/internal/wasmbuild"
)

// standIns spare these tests the compiler. The browser tests run the real programs.
func standIns() wasmbuild.Programs {
	return wasmbuild.Programs{
		Key:     "key",
		App:     newFile(bytes.Repeat([]byte("page "), 100_000)),
		Runtime: newFile([]byte("runtime")),
	}
}

func realWeb(t testing.TB) map[string][]byte {
	t.Helper()
	web, err := readWeb(os.DirFS("../.."))
	if err != nil {
		t.Fatal(err)
	}
	return web
}

func testSite(t testing.TB, base string) *Site {
	t.Helper()
	s, err := assemble(base, false, standIns(), realWeb(t))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func content(t testing.TB, s *Site, name string) string {
	t.Helper()
	var b strings.Builder
	if err := s.files[name].unpack(&b); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return b.String()
}

func TestBase(t *testing.T) {
	for in, want := range map[string]string{"": "", "/": "", "a": "/a", "/a/b-1.x/": "/a/b-1.x"} {
		if got, err := cleanBase(in); got != want || err != nil {
			t.Errorf("cleanBase(%q) = %q, %v; want %q", in, got, err, want)
		}
	}
	for _, in := range []string{"https://example.org/a", "a b", `a"b`, "a?b", "a/../b", ".", "a//b", "a<b"} {
		if _, err := Build(context.Background(), nil, Options{Base: in}); err == nil {
			t.Errorf("the base %q was accepted", in)
		}
	}
}

func TestVersionFollowsContent(t *testing.T) {
	version := contentHash("", standIns(), realWeb(t))
	if again := contentHash("", standIns(), realWeb(t)); again != version {
		t.Errorf("the same content has versions %s and %s", version, again)
	}
	restyled, recompiled, rewritten := realWeb(t), standIns(), standIns()
	restyled[styleFile] = append(restyled[styleFile], ' ')
	recompiled.App = newFile([]byte("another"))
	rewritten.Key = "another"
	for change, other := range map[string]string{
		"style":   contentHash("", standIns(), restyled),
		"program": contentHash("", recompiled, realWeb(t)),
		"source":  contentHash("", rewritten, realWeb(t)),
		"base":    contentHash("/a", standIns(), realWeb(t)),
	} {
		if other == version {
			t.Errorf("a change of %s keeps the version", change)
		}
	}
}

func TestStylesAreBundledTokensFirst(t *testing.T) {
	web := map[string][]byte{
		"css/z.css": []byte("z"), "css/a.css": []byte("a"), "css/base.css": []byte("base"),
		"css/tokens.css": []byte("tokens"), "boot.js": []byte("js"),
	}
	bundleStyles(web)
	if got := strings.Fields(string(web[styleFile])); !slices.Equal(got, []string{"tokens", "base", "a", "z"}) || len(web) != 2 {
		t.Errorf("bundled %q, leaving %d files", got, len(web))
	}
}

func TestTilesAreBundledIntoTheirRules(t *testing.T) {
	web := map[string][]byte{"tiles/1m.svg": []byte("<svg\r\nfill='#fff' x=\"5%\"/>"), "tiles/LICENSE.txt": []byte("terms")}
	bundleTiles(web)
	const want = `.tile[data-tile="1m"] { background-image: url('data:image/svg+xml,<svg fill=%27%23fff%27 x="5%25"/>'); }` + "\n"
	if got := string(web[tilesFile]); got != want || len(web) != 2 || web["tiles/LICENSE.txt"] == nil {
		t.Errorf("bundled %q, leaving %d files", got, len(web))
	}
}

// One missing file would silently stop the service worker from installing.
func TestOfflineListIsEveryFile(t *testing.T) {
	s := testSite(t, "/sub")
	var build struct{ Files []string }
	if err := json.Unmarshal([]byte(submatch(`^const BUILD = (.*);`, content(t, s, serviceWorkerFile))), &build); err != nil {
		t.Fatal(err)
	}
	for _, name := range build.Files {
		if _, found := s.find("/sub/" + name); !found {
			t.Errorf("%s is listed but not served", name)
		}
	}
	pages := content(t, s, s.version+"/pages.json")
	for _, route := range shell.Paths() {
		if !strings.Contains(pages, `"`+route+`":`) {
			t.Errorf("%s is not stored", route)
		}
	}
	for name := range s.files {
		if !isPage(name) && name != serviceWorkerFile && !slices.Contains(build.Files, name) {
			t.Errorf("%s is served but not listed", name)
		}
		if contentType(name) == "application/octet-stream" {
			t.Errorf("%s has no content type", name)
		}
	}
}

func TestEveryReferenceIsServed(t *testing.T) {
	s := testSite(t, "/sub")
	check := func(name, pattern, relativeTo string) {
		matches := regexp.MustCompile(pattern).FindAllStringSubmatch(content(t, s, name), -1)
		if len(matches) == 0 {
			t.Errorf("%s refers to nothing", name)
		}
		for _, m := range matches {
			if _, found := s.find(relativeTo + strings.TrimPrefix(m[1], "./")); !found {
				t.Errorf("%s refers to %s, which is not served", name, m[1])
			}
		}
	}
	for name := range s.files {
		if isPage(name) {
			check(name, `(?:href|src)="(/[^"?#]*)`, "")
		}
	}
	check(manifestFile, `"(?:src|url|start_url)": "(.*?)"`, "/sub/")
}

func TestPagesArePrerenderedAndZoomable(t *testing.T) {
	s := testSite(t, "")
	for _, route := range append(shell.Paths(), notFoundRoute) {
		page := content(t, s, pageFile(route))
		for _, want := range []string{"<h1", "Content-Security-Policy", "Tilemind</title>|<title>Tilemind"} {
			if !regexp.MustCompile(want).MatchString(page) {
				t.Errorf("%s lacks %s", route, want)
			}
		}
		if banned := submatch(`(user-scalable|maximum-scale| style=|<style|<script>)`, page); banned != "" {
			t.Errorf("%s holds %s", route, banned)
		}
	}
}

func TestExportWritesEveryFile(t *testing.T) {
	s, dir := testSite(t, ""), t.TempDir()
	if err := s.Export(dir); err != nil {
		t.Fatal(err)
	}
	for name := range s.files {
		if got, err := fs.ReadFile(os.DirFS(dir), name); err != nil || string(got) != content(t, s, name) {
			t.Errorf("%s differs (%v)", name, err)
		}
	}
	if err := s.Export(filepath.Join(dir, "index.html")); err == nil {
		t.Error("exporting into a file succeeded")
	}
}

func submatch(pattern, text string) string {
	if m := regexp.MustCompile(pattern).FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}
