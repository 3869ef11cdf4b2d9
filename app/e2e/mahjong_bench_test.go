package e2e

import (
	"slices"
	"strconv"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

// tapScript clicks a control and resolves with the milliseconds until the frame
// that shows the answer has been painted. It first pauses as a finger would.
const tapScript = `async (selector, pause) => {
	await new Promise(done => setTimeout(done, pause));
	const control = document.querySelector(selector), start = performance.now();
	control.click();
	await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
	return performance.now() - start;
}`

func reportTimes(b *testing.B, times []float64) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)-1], "worst-ms")
}

// BenchmarkMahjongTap times the taps that add the fourteenth tile and remove it, on a phone's screen.
func BenchmarkMahjongTap(b *testing.B) {
	for _, c := range []struct {
		name, hand, tile string
		pause            int // milliseconds between taps
	}{
		{"tenpai", "123m456p789s11p22z", "6z", 250},
		{"1-shanten", "33789m35689p233s", "4s", 250},
		{"2-shanten", "12577m222468p44s", "5s", 250},
		{"3-shanten", "5677m4456899p25s", "3z", 250},
		{"scattered", "147m258p369s1234z", "5z", 250},
		{"while-searching", "5677m4456899p25s", "3z", 900}, // long enough for the outlook to begin
	} {
		b.Run(c.name, func(b *testing.B) {
			p := chromium.NewPage(b)
			p.Viewport(360, 740)
			p.Open("/mahjong?q=" + c.hand)
			p.Run("new Promise(done => setTimeout(done, 1000))") // about the time to find a tile
			tap := func(control string) float64 {
				return browser.Eval[float64](p, "("+tapScript+")("+browser.Quote(control)+", "+strconv.Itoa(c.pause)+")")
			}
			var times []float64
			for b.Loop() {
				times = append(times, tap(key(c.tile)), tap(inHand(c.tile)))
			}
			reportTimes(b, times)
		})
	}
}

// BenchmarkMahjongOutlook times the way from entering a hand to its figures on
// screen. Each round is a new page, so the worker has searched nothing before.
func BenchmarkMahjongOutlook(b *testing.B) {
	for _, c := range []struct{ name, hand string }{
		{"1-shanten", "33789m35689p2334s"}, {"2-shanten", "12577m222468p445s"}, {"3-shanten", "5677m4456899p25s3z"},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := chromium.NewPage(b)
			var times []float64
			for b.Loop() {
				p.Open("/mahjong?dora=1z")
				times = append(times, browser.Eval[float64](p, `(async hand => {
					await new Promise(done => setTimeout(done, 1000)); // about the time to paste a hand
					const field = document.querySelector("#mj-q"), start = performance.now();
					field.value = hand;
					field.dispatchEvent(new Event("input", {bubbles: true}));
					await new Promise(done => new MutationObserver(() => document.querySelector("#mj-best") && done())
						.observe(document.querySelector("#mj-status"), {childList: true, subtree: true}));
					return performance.now() - start;
				})(`+browser.Quote(c.hand)+`)`))
			}
			reportTimes(b, times)
		})
	}
}
