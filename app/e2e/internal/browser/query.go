package browser

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"
)

// Quote returns text as a JavaScript string.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // every string has a JSON form
	return string(quoted)
}

func first(selector string) string { return "document.querySelector(" + Quote(selector) + ")" }
func all(selector string) string   { return "[...document.querySelectorAll(" + Quote(selector) + ")]" }

// textOf is a JavaScript function. SVG elements have no innerText.
const textOf = `(e => (e.innerText ?? e.textContent).trim())`

// Eval returns the value of a JavaScript expression, after waiting for it if it is a promise.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	value, err := run(p, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	p.check(fmt.Sprintf("evaluating %.200s", expression), err)
	return value
}

// Run runs JavaScript, and waits for its result if that is a promise.
func (p *Page) Run(script string) {
	p.t.Helper()
	Eval[chromedp.Void](p, script)
}

// Wait waits until a JavaScript expression is truthy. One that throws counts as false.
func (p *Page) Wait(condition string) {
	p.t.Helper()
	test := chromedp.Evaluate[bool]("(async () => Boolean(await ("+condition+")))()", chromedp.EvalAwaitPromise)
	var err error
	p.until(func() (met bool) {
		met, err = run(p, test)
		return met
	}, func() string { return fmt.Sprintf("%s (last error: %v)", condition, err) })
}

// until polls with growing pauses, and on giving up shows what the page held instead.
func (p *Page) until(done func() bool, what func() string) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	for pause := 5 * time.Millisecond; !done(); pause = min(pause*3/2, 100*time.Millisecond) {
		if time.Now().After(deadline) || p.faults.crashed() {
			shown, _ := run(p, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText`))
			p.t.Errorf("gave up waiting for %s\nthe page shows: %.1500s", what(), shown)
			p.Screenshot(filepath.Join(p.t.ArtifactDir(), "failure.png")) // kept by "go test -artifacts"
			p.t.FailNow()
		}
		time.Sleep(pause)
	}
}

// WaitFor waits until an element matches a CSS selector.
func (p *Page) WaitFor(selector string) { p.t.Helper(); p.Wait(first(selector)) }

// WaitGone waits until no element matches.
func (p *Page) WaitGone(selector string) { p.t.Helper(); p.Wait("!" + first(selector)) }

// WaitText waits until some matching element shows text, among any other.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.Wait(all(selector) + ".map(" + textOf + ").some(t => t.includes(" + Quote(text) + "))")
}

// WaitValue waits until a field holds exactly value.
func (p *Page) WaitValue(selector, value string) {
	p.t.Helper()
	p.Wait(first(selector) + ".value === " + Quote(value))
}

// WaitCount waits until exactly n elements match.
func (p *Page) WaitCount(selector string, n int) {
	p.t.Helper()
	p.Wait(fmt.Sprintf("%s.length === %d", all(selector), n))
}

// WaitURL waits until the page's address contains part.
func (p *Page) WaitURL(part string) {
	p.t.Helper()
	p.Wait("location.href.includes(" + Quote(part) + ")")
}

// Text returns what the first matching element shows, once there is one.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return Eval[string](p, textOf+"("+first(selector)+")")
}

// Texts returns what each matching element shows now.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	return Eval[[]string](p, all(selector)+".map("+textOf+")")
}

// Value returns what the first matching field holds, once there is one.
func (p *Page) Value(selector string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return Eval[string](p, first(selector)+".value")
}

// Attr returns an attribute of the first matching element, once there is one, or "" if it has none.
func (p *Page) Attr(selector, name string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return Eval[string](p, first(selector)+".getAttribute("+Quote(name)+`) ?? ""`)
}

// Count returns how many elements match now.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, all(selector)+".length")
}
