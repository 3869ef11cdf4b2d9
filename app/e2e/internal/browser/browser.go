// Package browser drives the app in real Chromium for tests. A test package builds the site and starts the
// browser once, and each test gets a Page with storage of its own. So every test that uses them runs in parallel.
package browser

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tilemind/tilemind/app/site"
)

// Browser is one Chromium and one server. Both start when the first test needs them.
type Browser struct {
	once   sync.Once
	err    error
	ctx    context.Context
	stop   func()
	site   *site.Site
	server *httptest.Server
	joined sync.Map // the tests that have been made parallel
}

// ErrMissing says that there is no Chromium to run.
var ErrMissing = errors.New("no Chromium on PATH: install it (apt install chromium), or set TILEMIND_BROWSER to a Chromium or Chrome")

// Find returns the path of the browser that tests run.
func Find() (string, error) {
	if name := os.Getenv("TILEMIND_BROWSER"); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("TILEMIND_BROWSER: %w", err)
		}
		return path, nil
	}
	for _, name := range []string{
		"chromium-headless-shell", // the same engine without a window around it, which is cheaper
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrMissing
}

// Root returns the folder of the module that holds the working directory.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		dir = filepath.Dir(dir)
	}
	t.Fatalf("no go.mod above the working directory (%v)", err)
	return ""
}

// Site returns the site that the shared server serves, for tests that want a server of their own.
func (b *Browser) Site(t testing.TB) *site.Site {
	t.Helper()
	b.need(t)
	return b.site
}

// need makes a test parallel and starts the browser, or ends a test that cannot have one.
func (b *Browser) need(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests do not run with -short")
	}
	_, joined := b.joined.LoadOrStore(t, true)
	if test, isTest := t.(*testing.T); isTest && !joined {
		test.Parallel()
	}
	src := os.DirFS(Root(t))
	b.once.Do(func() { b.err = b.start(src) })
	if errors.Is(b.err, ErrMissing) && os.Getenv("CI") == "" {
		t.Skip(b.err)
	}
	if b.err != nil {
		t.Fatal(b.err)
	}
}

func (b *Browser) start(src fs.FS) error {
	path, err := Find()
	if err != nil {
		return err
	}
	b.site, err = site.Build(context.Background(), src, site.Options{})
	if err != nil {
		return err
	}
	b.server = httptest.NewServer(b.site)
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), launchOptions(path)...)
	ctx, stopTab := chromedp.NewContext(allocator)
	b.ctx = ctx
	b.stop = func() {
		stopTab()
		stopProcess()
		b.server.Close()
	}
	if err := chromedp.Do(ctx); err != nil {
		return fmt.Errorf("starting %s: %w", path, err)
	}
	return nil
}

func launchOptions(path string) []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to sandbox root
		// Even unseen, each window would draw its toolbar and address bar in a renderer of their own.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
}

// Close stops the browser and the server, and says loudly if tests were skipped for want of a browser.
func (b *Browser) Close() {
	if b.stop != nil {
		b.stop()
	}
	if errors.Is(b.err, ErrMissing) {
		WarnSkipped(b.err)
	}
}

// WarnSkipped prints why the browser tests did not run.
func WarnSkipped(cause error) {
	fmt.Fprintf(os.Stderr, "\n*** THE BROWSER TESTS DID NOT RUN ***\n*** %v\n\n", cause)
}
