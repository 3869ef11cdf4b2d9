package e2e

import (
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
	"github.com/tilemind/tilemind/app/site"
)

// host is a server of a test's own. It counts what it sends, and can change what it serves.
type host struct {
	*httptest.Server
	mu       sync.Mutex
	handler  http.Handler
	requests map[string]int
	bytes    int
}

func newHost(t testing.TB, handler http.Handler) *host {
	h := &host{handler: handler, requests: map[string]int{}}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.stop)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.requests[r.URL.Path]++
	handler := h.handler
	h.mu.Unlock()
	handler.ServeHTTP(tappedWriter{w, func(n int) {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.bytes += n
	}}, r)
}

func (h *host) serve(handler http.Handler) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.handler = handler
}

func (h *host) stop() {
	h.CloseClientConnections()
	h.Close()
}

// tappedWriter calls before ahead of each small piece of the body.
type tappedWriter struct {
	http.ResponseWriter
	before func(bytes int)
}

func (w tappedWriter) Write(data []byte) (written int, err error) {
	for written < len(data) && err == nil {
		piece := data[written:min(written+16<<10, len(data))]
		w.before(len(piece))
		_, err = w.ResponseWriter.Write(piece)
		written += len(piece)
	}
	return written, err
}

// without fails to serve the file of the given name.
func without(name string, app http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/"+name) {
			http.Error(w, "busy", http.StatusServiceUnavailable)
			return
		}
		app.ServeHTTP(w, r)
	})
}

func buildSite(t testing.TB, src fs.FS, options site.Options) *site.Site {
	t.Helper()
	s, err := site.Build(t.Context(), src, options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func waitUntilStored(p *browser.Page) {
	p.Wait("navigator.serviceWorker.controller")
	p.WaitText("#offline", "works offline")
}

// goOffline also empties the browser's own cache, so that only the service worker can answer.
func goOffline(p *browser.Page, h *host) {
	h.stop()
	browser.Call(p, network.ClearBrowserCache, cdp.Empty{})
	p.ExpectError("service-worker.js") // the check for a new version
	p.ExpectError("when fetching the script")
}

// solveMahjong and solveMastermind open links that no test has opened before. The second needs the worker.
func solveMahjong(p *browser.Page) {
	p.Open("/mahjong?q=123m456p789s11122z")
	p.WaitText("main", "Tsumo!")
}

func solveMastermind(p *browser.Page) {
	p.Open("/mastermind?pegs=3&colors=4")
	p.WaitText("main", "206")
}

func TestFirstVisitIsSmallAndEnoughForOffline(t *testing.T) {
	h := newHost(t, chromium.Site(t))
	p := chromium.NewPage(t, browser.At(h.URL)).Open("/judge")
	waitUntilStored(p)
	if manifest := browser.Call(p, page.GetAppManifest, page.GetAppManifestParams{}); len(manifest.Errors) > 0 {
		t.Errorf("the manifest: %s", manifest.Errors[0].Message)
	}
	for _, e := range browser.Call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		if e.ErrorID != "in-incognito" { // which is what gives each test its own storage
			t.Errorf("the app cannot be installed: %s", e.ErrorID)
		}
	}
	goOffline(p, h)

	h.mu.Lock()
	defer h.mu.Unlock()
	t.Logf("%d files, %d bytes", len(h.requests), h.bytes)
	if h.bytes > 4_000_000 {
		t.Errorf("a first visit downloads %d bytes, over 4 MB", h.bytes)
	}
	for path, times := range h.requests {
		if times > 1 {
			t.Errorf("%s was fetched %d times", path, times)
		}
	}

	solveMahjong(p)
	solveMastermind(p)
	p.ExpectError("/nowhere")
	p.Open("/nowhere").WaitText("h1", "No such page")
}

// http.FileServer stands for the plainest host: no compression, no cache headers, /mahjong sent to /mahjong/.
func TestStaticSiteUnderSubPathWorksOffline(t *testing.T) {
	chromium.Site(t)
	dir := t.TempDir()
	if err := buildSite(t, os.DirFS(browser.Root(t)), site.Options{Base: "/games/tilemind", Folders: true}).Export(dir + "/games/tilemind"); err != nil {
		t.Fatal(err)
	}
	h := newHost(t, http.FileServer(http.Dir(dir)))
	p := chromium.NewPage(t, browser.At(h.URL+"/games/tilemind"))
	solveMahjong(p)
	if url := p.URL(); !strings.HasPrefix(url, "/mahjong/?q=") {
		t.Errorf("the link became %s", url)
	}
	waitUntilStored(p)
	goOffline(p, h)

	solveMastermind(p)
	p.Click(`header a[href="/games/tilemind/"]`)
	p.Wait(`location.pathname === "/games/tilemind/"`)
	p.Reload()
	if strays := p.Count(`a[href^="/"]:not([href^="/games/tilemind/"])`); strays > 0 {
		t.Errorf("%d links leave the sub-path", strays)
	}
	for path := range h.requests {
		if !strings.HasPrefix(path, "/games/tilemind/") {
			t.Errorf("%s is outside the sub-path", path)
		}
	}
}

// restyled is the source tree with one more rule in a style sheet: the smallest new version.
type restyled struct {
	fs.FS
	rule string
}

func (r restyled) Open(name string) (fs.File, error) {
	if name != "web/css/loader.css" {
		return r.FS.Open(name)
	}
	sheet, err := fs.ReadFile(r.FS, name)
	if err != nil {
		return nil, err
	}
	return fstest.MapFS{name: {Data: append(sheet, r.rule...)}}.Open(name)
}

func TestUpgradeOffersReloadAndKeepsState(t *testing.T) {
	const edition = `getComputedStyle(document.body).getPropertyValue("--edition")`
	h := newHost(t, chromium.Site(t))
	p := chromium.NewPage(t, browser.At(h.URL)).Open("/judge")
	p.Click("#theme")
	draft := strings.Repeat("1 1 0\n", 1000) // too long for a link
	p.Fill("#judge-input", draft)
	p.WaitURL("draft=")
	waitUntilStored(p)
	if p.Count("#update-reload") > 0 {
		t.Error("the first visit offers an update")
	}

	// A version that arrives in part is not offered.
	second := buildSite(t, restyled{os.DirFS(browser.Root(t)), ":root { --edition: second; }"}, site.Options{})
	h.serve(without("worker.js", second))
	p.Run(`(async () => {
		const { installing } = await (await navigator.serviceWorker.ready).update();
		await new Promise(settled => installing.onstatechange = settled);
		if (installing.state !== "redundant") throw new Error("half a version is " + installing.state);
	})()`)

	h.serve(second)
	p.Run(returnToTab)
	p.Run("scrollTo(0, 1e6)")
	p.Wait(`(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector("#update").getBoundingClientRect())`)

	// The old page goes on working, worker and all, although its files are gone from the server.
	browser.Call(p, network.ClearBrowserCache, cdp.Empty{})
	p.Run(`goappNav(location.origin + "/mastermind?pegs=3&colors=4")`)
	p.WaitText("main", "206")
	link := p.URL()

	p.Click("#update-reload")
	p.Wait(edition + ` === "second"`)
	p.WaitText("main", "206")
	if theme := p.Attr("html", "data-theme"); p.URL() != link || theme != "dark" || p.Count("#update-reload") > 0 {
		t.Errorf("after the reload: %s, was %s; theme %q; %d prompts", p.URL(), link, theme, p.Count("#update-reload"))
	}
	p.Back()
	p.WaitValue("#judge-input", draft)

	// Another program takes the address, as happens on localhost: the app lets go of it.
	p.ExpectError("MIME type")
	h.serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, "<html>Another program") }))
	p.Wait("(" + returnToTab + ", !await navigator.serviceWorker.getRegistration() && !(await caches.keys()).length)")
}

func TestFailedDownloadSaysSo(t *testing.T) {
	h := newHost(t, without("app.wasm", chromium.Site(t)))
	p := chromium.NewPage(t, browser.At(h.URL))
	p.ExpectError("app.wasm")
	p.Language("fr,ja")
	p.Visit("/mahjong")
	p.WaitText("#loader [role=alert]", "起動できませんでした")
}
