package site

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// ask sends a request whose headers are given as names and values in turn.
func ask(s *Site, method, target string, headers ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, target, nil)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func TestHeaders(t *testing.T) {
	s := testSite(t, "")
	for _, c := range []struct{ path, contentType, cache string }{
		{"/", "text/html", "no-cache"},
		{"/mahjong?q=123m", "text/html", "no-cache"},
		{"/mahjong/", "text/html", "no-cache"},
		{"/service-worker.js", "text/javascript", "no-cache"},
		{"/manifest.webmanifest", "application/manifest+json", "max-age=3600"},
		{"/icons/icon-192.png", "image/png", "max-age=3600"},
		{"/" + s.asset("app.wasm"), "application/wasm", "immutable"},
		{"/" + s.asset("app.css"), "text/css", "immutable"},
	} {
		w := ask(s, "GET", c.path)
		for name, want := range map[string]string{
			"Content-Type": c.contentType, "Cache-Control": c.cache, "Vary": "Accept-Encoding",
			"Content-Security-Policy": "default-src 'self'", "X-Content-Type-Options": "nosniff",
		} {
			if got := w.Header().Get(name); w.Code != http.StatusOK || !strings.Contains(got, want) {
				t.Errorf("%s: status %d, %s is %q; want %q", c.path, w.Code, name, got, want)
			}
		}
		if again := ask(s, "GET", c.path, "If-None-Match", w.Header().Get("ETag")); again.Code != http.StatusNotModified || again.Body.Len() > 0 {
			t.Errorf("%s with its own tag: status %d", c.path, again.Code)
		}
		if stale := ask(s, "GET", c.path, "If-None-Match", `W/"old"`); stale.Code != http.StatusOK {
			t.Errorf("%s with an old tag: status %d", c.path, stale.Code)
		}
	}
}

func TestCompressionFollowsTheClient(t *testing.T) {
	s := testSite(t, "")
	name := s.asset("app.wasm")
	for offer, compressed := range map[string]bool{
		"": false, "br": false, "gzip;q=0": false, "gzip; q=0.0, br": false, "gzip": true, "br, GZIP;q=0.5": true,
	} {
		want, encoding := content(t, s, name), ""
		if compressed {
			want, encoding = string(s.files[name]), "gzip"
		}
		for method, body := range map[string]string{"GET": want, "HEAD": ""} {
			w := ask(s, method, "/"+name, "Accept-Encoding", offer)
			if w.Body.String() != body || w.Header().Get("Content-Encoding") != encoding || w.Header().Get("Content-Length") != strconv.Itoa(len(want)) {
				t.Errorf("%s accepting %q: %d bytes with %v", method, offer, w.Body.Len(), w.Header())
			}
		}
	}
}

func TestServesNothingButItsOwnFiles(t *testing.T) {
	s := testSite(t, "/sub")
	for _, path := range []string{
		"/", "/submahjong", "/sub/nowhere", "/sub/go.mod", "/sub/site.go", "/sub/../go.mod", "/sub/%2e%2e/%2e%2e/go.mod",
		"/sub/..%5cgo.mod", "/sub/web/boot.js", "/sub/icons/", "/sub/" + s.version + "/", "/sub/000000000000/web/app.wasm",
		"/sub/" + s.asset("../../go.mod"), "/sub/index.html%00", "/sub//", "/sub/robots.txt", "/sub/%3Cb%3E",
	} {
		w := ask(s, "GET", path, "If-None-Match", "*")
		if w.Code != http.StatusNotFound || w.Body.String() != content(t, s, notFoundFile) || w.Header().Get("Cache-Control") != "no-cache" {
			t.Errorf("%s: status %d, %v", path, w.Code, w.Header())
		}
	}
	for _, method := range []string{"POST", "PUT", "DELETE"} {
		if w := ask(s, method, "/sub/"); w.Code != http.StatusMethodNotAllowed {
			t.Errorf("%s: status %d", method, w.Code)
		}
	}
	if ask(s, "GET", "/sub/mahjong?q=%3Cb%3E").Body.String() != ask(s, "GET", "/sub/mahjong").Body.String() {
		t.Error("a query changed the page")
	}
}

// Whatever the request, the answer is one of the site's files, whole.
func FuzzServe(f *testing.F) {
	s := testSite(f, "/sub")
	known := map[string]bool{}
	for name, packed := range s.files {
		known[string(packed)], known[content(f, s, name)] = true, true
	}
	f.Add("/sub/mahjong/", "gzip;q=0.5, br")
	f.Add("/sub/"+s.asset("../app.js"), "gzip;q=")
	f.Fuzz(func(t *testing.T, path, encodings string) {
		r, w := httptest.NewRequest("GET", "/", nil), httptest.NewRecorder()
		r.URL.Path = path
		r.Header.Set("Accept-Encoding", encodings)
		s.ServeHTTP(w, r)
		if !known[w.Body.String()] || w.Header().Get("Content-Length") != strconv.Itoa(w.Body.Len()) {
			t.Errorf("status %d, %d bytes, %v", w.Code, w.Body.Len(), w.Header())
		}
		if w.Code == http.StatusOK && (!strings.HasPrefix(path, "/sub") || strings.Contains(path, "..")) {
			t.Error("served from outside the site")
		}
	})
}

func TestHoldsLoad(t *testing.T) {
	const clients = 32
	requests := 150
	if testing.Short() {
		requests = 10
	}
	s := testSite(t, "")
	server := httptest.NewServer(s)
	defer server.Close()
	transport := &http.Transport{MaxIdleConnsPerHost: clients}
	defer transport.CloseIdleConnections()
	var names, want []string
	for name := range s.files {
		names, want = append(names, name), append(want, content(t, s, name))
	}
	var running sync.WaitGroup
	for client := range clients {
		running.Go(func() {
			for n := range requests {
				i := (client + n) % len(names)
				if got, err := fetch(transport, server.URL+"/"+names[i]); err != nil || got != want[i] {
					t.Errorf("%s: %d bytes of %d (%v)", names[i], len(got), len(want[i]), err)
					return
				}
			}
		})
	}
	running.Wait()
}

func fetch(transport http.RoundTripper, url string) (string, error) {
	response, err := (&http.Client{Transport: transport}).Get(url)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}
