package browser

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience bounds every step. It is long because only a failing test waits it out.
const patience = 90 * time.Second

// Page is a tab. Its methods wait for what they need, and fail the test when they cannot do their job.
// The test also fails on an error in the console, a breach of the content security policy, or a request to
// another host.
type Page struct {
	t   testing.TB
	ctx context.Context
	setup
	faults  faults
	pressed press
}

// An Option sets up a page before it loads anything.
type Option func(*setup)

type setup struct {
	origin        string
	serviceWorker bool
}

// At points the page at the test's own server, given as a URL with any sub-path, and lets the app install its
// service worker. On the shared server it does not, which saves each test the time to store the app.
func At(url string) Option {
	return func(s *setup) { s.origin, s.serviceWorker = strings.TrimSuffix(url, "/"), true }
}

// NewPage returns an empty tab: 1280 by 900, light, in English, with empty storage.
func (b *Browser) NewPage(t testing.TB, options ...Option) *Page {
	t.Helper()
	b.need(t)
	s := setup{origin: b.server.URL}
	for _, option := range options {
		option(&s)
	}
	return openTab(t, b.ctx, s, chromedp.WithNewBrowserContext())
}

// NewTab returns another empty tab, which shares this one's storage and nothing of its memory.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return openTab(p.t, p.ctx, p.setup, chromedp.WithExistingBrowserContext(chromedp.FromContext(p.ctx).BrowserContextID))
}

func openTab(t testing.TB, parent context.Context, s setup, storage chromedp.ContextOption) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, storage, chromedp.WithNewWindow(true))
	t.Cleanup(closeTab)
	p := &Page{t: t, ctx: ctx, setup: s}
	p.check("opening a tab", chromedp.Do(ctx))
	p.watch()
	Call(p, network.Enable, network.EnableParams{})
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	if !s.serviceWorker {
		p.BeforeLoad(`delete Navigator.prototype.serviceWorker`)
	}
	p.Viewport(1280, 900)
	p.Theme("light")
	p.Language("en-US")
	return p
}

// Call sends the page a DevTools command for which there is no method here.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	p.check(command.Method, err)
	return result
}

func run[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (p *Page) do(what string, action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	_, err := run(p, action)
	p.check(what, err)
}

func (p *Page) check(what string, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
}

// Open loads a path of the app, such as "/mahjong?q=123m", and waits until the app runs.
func (p *Page) Open(path string) *Page {
	p.t.Helper()
	p.Visit(path)
	p.WaitReady()
	return p
}

// Visit loads a path without waiting for the app: the pre-rendered page may still be showing.
func (p *Page) Visit(path string) {
	p.t.Helper()
	p.do("opening "+path, chromedp.Navigate(p.origin+path))
}

// Leave empties the tab, which ends the app in it.
func (p *Page) Leave() {
	p.t.Helper()
	p.do("leaving", chromedp.Navigate("about:blank"))
}

// WaitReady waits until the app runs.
func (p *Page) WaitReady() {
	p.t.Helper()
	p.WaitFor("html[data-ready]")
}

// Reload loads the page again and waits until the app runs.
func (p *Page) Reload() {
	p.t.Helper()
	p.do("reloading", chromedp.Reload())
	p.WaitReady()
}

// Back presses the browser's Back button.
func (p *Page) Back() { p.t.Helper(); p.travel(-1) }

// Forward presses the browser's Forward button.
func (p *Page) Forward() { p.t.Helper(); p.travel(1) }

// travel asks the browser and not the page, whose answer would be lost if the step replaced the document.
func (p *Page) travel(steps int) {
	p.t.Helper()
	const entry = "navigation.currentEntry.key"
	from := Eval[string](p, entry)
	history := Call(p, page.GetNavigationHistory, cdp.Empty{})
	to := int(history.CurrentIndex) + steps
	if to < 0 || to >= len(history.Entries) {
		p.t.Fatalf("the history has no entry %+d from here", steps)
	}
	Call(p, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[to].ID})
	p.Wait(entry + " !== " + Quote(from))
}

// URL returns the page's path, query and fragment, in the form that Open takes.
func (p *Page) URL() string {
	p.t.Helper()
	return strings.TrimPrefix(Eval[string](p, "location.href"), p.origin)
}

// BeforeLoad runs a script at the start of every later page load.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()
	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Viewport sets the window's size in CSS pixels.
func (p *Page) Viewport(width, height int) {
	p.t.Helper()
	var options []chromedp.EmulateViewportOption
	if width < 600 {
		options = append(options, chromedp.EmulateTouch)
	}
	p.do("resizing", chromedp.EmulateViewport(int64(width), int64(height), options...))
}

// Theme sets the device's colour scheme, "light" or "dark". It also asks for reduced motion, so that nothing
// is clicked or measured in the middle of an animation.
func (p *Page) Theme(scheme string) {
	p.t.Helper()
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// Language sets the browser's languages, such as "ja" or "zh-CN,en". Call it before Open.
func (p *Page) Language(tags string) {
	p.t.Helper()
	agent := Eval[string](p, "navigator.userAgent")
	Call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent, AcceptLanguage: tags})
}

// Screenshot writes the whole page to a PNG file.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	image, err := run(p, chromedp.FullScreenshot(100))
	p.check("taking a screenshot", err)
	p.check("saving the screenshot", os.MkdirAll(filepath.Dir(name), 0o755))
	p.check("saving the screenshot", os.WriteFile(name, image, 0o644))
}
