package e2e

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

// slowLink makes all responses share 10 Mbit/s with a round trip of 40 ms. It slows the server, because the
// browser's own throttling would miss what the service worker and the Web Worker fetch.
func slowLink(next http.Handler) http.Handler {
	const (
		perByte   = 8 * time.Second / 10_000_000
		roundTrip = 40 * time.Millisecond
		oversleep = 2 * time.Millisecond // does not count as an idle link
	)
	var mu sync.Mutex
	var free time.Time // when the link will have carried all that it was given
	carry := func(bytes int) {
		mu.Lock()
		if idle := time.Now().Add(-oversleep); free.Before(idle) {
			free = idle
		}
		free = free.Add(time.Duration(bytes) * perByte)
		done := free
		mu.Unlock()
		time.Sleep(time.Until(done))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(roundTrip)
		next.ServeHTTP(tappedWriter{w, carry}, r)
	})
}

// BenchmarkVisit loads each page on a phone-sized screen at 10 Mbit/s with the CPU slowed four times: first with
// empty storage, then in a new tab. It reports the time to the first content, and until the app has
// painted the link's state and is free for input.
func BenchmarkVisit(b *testing.B) {
	for _, c := range []struct{ name, path string }{
		{"home", "/"},
		{"mahjong", "/mahjong?q=123m456p789s11p226z"},
		{"mastermind", "/mastermind?pegs=4&colors=4"},
		{"judge", "/judge"},
	} {
		b.Run(c.name, func(b *testing.B) {
			app := chromium.Site(b)
			sums := map[string]float64{}
			for b.Loop() {
				h := newHost(b, slowLink(app))
				p := slowPhone(chromium.NewPage(b, browser.At(h.URL)))
				content, responds := timeVisit(p, c.path)
				sums["content-ms"] += content
				sums["responds-ms"] += responds
				waitUntilStored(p)
				h.mu.Lock()
				sums["download-MB"] += float64(h.bytes) / 1e6
				h.mu.Unlock()
				leave(p)
				again := slowPhone(p.NewTab())
				_, responds = timeVisit(again, c.path)
				leave(again)
				sums["repeat-ms"] += responds
			}
			b.ReportMetric(0, "ns/op")
			for unit, sum := range sums {
				b.ReportMetric(sum/float64(b.N), unit)
			}
		})
	}
}

func slowPhone(p *browser.Page) *browser.Page {
	p.Viewport(375, 740)
	p.BeforeLoad(`globalThis.responds = (async () => {
		await new Promise(ready => new MutationObserver(ready).observe(document, {subtree: true, attributeFilter: ["data-ready"]}));
		await new Promise(requestAnimationFrame);
		await scheduler.postTask(() => {}, {priority: "user-blocking"}); // as an input event would be
		return performance.now();
	})()`)
	browser.Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	return p
}

// leave also ends the throttling, which keeps a core busy.
func leave(p *browser.Page) {
	browser.Call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 1})
	p.Leave()
}

// timeVisit returns milliseconds from the start of the navigation, by the page's own clock.
func timeVisit(p *browser.Page, path string) (content, responds float64) {
	p.Visit(path)
	responds = browser.Eval[float64](p, "responds")
	const paint = `performance.getEntriesByName("first-contentful-paint")[0]`
	p.Wait(paint)
	return browser.Eval[float64](p, paint+".startTime"), responds
}
