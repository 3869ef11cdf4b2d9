package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
	"github.com/tilemind/tilemind/app/site"
)

const returnToTab = `document.dispatchEvent(new Event("visibilitychange"))`

func TestTheAppIsStoredInTheEndAndStaysSo(t *testing.T) {
	app := chromium.Site(t)
	h := newHost(t, without("service-worker.js", app))
	p := chromium.NewPage(t, browser.At(h.URL))
	p.ExpectError("")
	p.Open("/judge").WaitText("#offline", "still trying")
	h.serve(without("pages.json", app))
	p.Wait("await navigator.serviceWorker.getRegistration() || new Promise(done => setTimeout(done, 1500, true))")
	p.WaitText("#offline", "still trying")
	h.serve(app)
	waitUntilStored(p)

	// Another app on the origin deletes every cache.
	p.Run("caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))")
	p.Reload()
	waitUntilStored(p)

	// In the middle of a deploy nothing is there.
	h.serve(http.NotFoundHandler())
	p.Run(returnToTab)
	p.Wait(`localStorage.getItem("tilemind.missing")`)
	goOffline(p, h)
	solveMahjong(p)
}

func TestWithoutAServiceWorkerNoOfflineUseIsPromised(t *testing.T) {
	open(t, "/judge").WaitText("#offline", "cannot be stored")
}

func TestASubPathWithoutItsSlashOpensOffline(t *testing.T) {
	chromium.Site(t)
	h := newHost(t, buildSite(t, os.DirFS(browser.Root(t)), site.Options{Base: "/sub"}))
	p := chromium.NewPage(t, browser.At(h.URL+"/sub")).Open("/judge")
	waitUntilStored(p)
	p.Wait("(await navigator.serviceWorker.getRegistrations()).filter(one => one.active).length === 2")
	goOffline(p, h)
	p.Open("?x=1").WaitText("h1", "The best move")
}

// redirecting sends a folder's name to the name with a slash. GitHub Pages keeps the query, and S3 drops it.
func redirecting(keepQuery bool, files http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/") || path.Ext(r.URL.Path) != "" {
			files.ServeHTTP(w, r)
		} else if keepQuery {
			http.Redirect(w, r, r.URL.Path+"/?"+r.URL.RawQuery, http.StatusMovedPermanently)
		} else {
			http.Redirect(w, r, r.URL.Path+"/", http.StatusFound)
		}
	})
}

func TestLinksOutliveAHostsRedirects(t *testing.T) {
	chromium.Site(t)
	dir := t.TempDir()
	if err := buildSite(t, os.DirFS(browser.Root(t)), site.Options{Folders: true}).Export(dir); err != nil {
		t.Fatal(err)
	}
	for _, keepQuery := range []bool{true, false} {
		server := httptest.NewServer(redirecting(keepQuery, http.FileServer(http.Dir(dir))))
		t.Cleanup(server.Close)
		p := chromium.NewPage(t, browser.At(server.URL)).Open("/")
		p.ClickText("nav a", "Mahjong")
		p.Fill(handField, "123m456p789s11122z")
		p.WaitURL("q=123m")
		friend := chromium.NewPage(t, browser.At(server.URL)).Open(p.URL())
		friend.WaitText(headline, "Tsumo!")
		if keepQuery {
			solveMahjong(chromium.NewPage(t, browser.At(server.URL)))
		}
	}
}
