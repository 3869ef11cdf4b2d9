package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

// stopwatch gives a page until(condition), which resolves once the condition has been painted, and
// records the page's longest task and the largest memory of any worker.
const stopwatch = `
	delete Navigator.prototype.serviceWorker;
	window.text = id => document.getElementById(id)?.textContent ?? "";
	window.painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
	window.until = holds => new Promise(done => {
		const watch = new MutationObserver(() => holds() && (watch.disconnect(), done(painted())));
		if (holds()) done(painted()); else watch.observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
	});
	window.time = async (act, holds) => { window.stall = 0; const start = performance.now(); act(); return await until(holds) - start };
	new PerformanceObserver(tasks => tasks.getEntries().forEach(t => window.stall = Math.max(window.stall, t.duration))).observe({type: "longtask"});
	window.workerBytes = 0;
	window.Worker = class extends Worker {
		constructor(url) { super(url); this.addEventListener("message", e => workerBytes = Math.max(workerBytes, e.data.bytes ?? 0)) }
	};
`

// gauge goes before the worker's script, and adds the size of its memory to each message.
const gauge = `{
	const instantiate = WebAssembly.instantiate, post = postMessage;
	let memory;
	WebAssembly.instantiate = async (...given) => { const made = await instantiate(...given); memory = made.exports.mem; return made };
	self.postMessage = message => post({...message, bytes: memory?.buffer.byteLength});
}`

// timedPage opens a link in a tab with empty storage, a stopwatch and gauged workers.
func timedPage(b *testing.B, link string) *browser.Page {
	site := chromium.Site(b)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/worker.js") {
			site.ServeHTTP(w, r)
			return
		}
		script := httptest.NewRecorder()
		site.ServeHTTP(script, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
		w.Header().Set("Content-Type", "text/javascript")
		io.WriteString(w, gauge+script.Body.String())
	}))
	b.Cleanup(server.Close)
	p := chromium.NewPage(b, browser.At(server.URL))
	p.BeforeLoad(stopwatch)
	return p.Open(link)
}

// medians reports the median of each figure, in place of the time that the whole loop took.
type medians map[string][]float64

func (m medians) add(unit string, value float64) { m[unit] = append(m[unit], value) }

func (m medians) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit, values := range m {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
}

const sixByTenLate = "view=assist&pegs=6&colors=10&after=112345:0,2&after=267789:1,1&after=300678:1,2&after=450988:0,2"

// BenchmarkMastermindSearch times a request until its answer is painted. The app is running, and its
// worker has started but has never searched.
func BenchmarkMastermindSearch(b *testing.B) {
	for _, c := range []struct{ name, link, shown string }{
		{"4x6-proven", "pegs=4&colors=6", `text("mm-total").endsWith("5,625") && text("mm-verdict") === "Proven optimal" && document.querySelector(".tree-item")`},
		{"4x7-proven", "pegs=4&colors=7", `text("mm-total").endsWith("11,228") && text("mm-verdict") === "Proven optimal"`},
		{"5x8-first-advice", "view=assist&pegs=5&colors=8", `text("mm-advice-code")`},
		{"5x8-second-advice", "view=assist&pegs=5&colors=8&after=11234:0,2", `text("mm-advice-code")`},
		{"6x10-first-advice", "view=assist&pegs=6&colors=10", `text("mm-advice-code")`},
		{"6x10-second-advice", "view=assist&pegs=6&colors=10&after=112345:0,2", `text("mm-advice-code")`},
		{"6x10-late-advice", sixByTenLate, `text("mm-advice-code")`},
	} {
		b.Run(c.name, func(b *testing.B) {
			figures := medians{}
			for b.Loop() {
				p := timedPage(b, "/mastermind?pegs=1&colors=1")
				p.WaitText("#mm-chart", "Expected size")
				figures.add("ms", browser.Eval[float64](p, `time(() => goappNav("/mastermind?`+c.link+`"), () => `+c.shown+`)`))
				figures.add("stall-ms", browser.Eval[float64](p, "stall"))
				figures.add("worker-MB", browser.Eval[float64](p, "workerBytes / 2**20"))
				p.Visit("/judge") // ends the workers
			}
			figures.report(b)
		})
	}
}

// BenchmarkMastermindBranch times a click on a closed node until its children are painted, and then
// its details, for each branch of the root. In 5x8 the search goes on meanwhile.
func BenchmarkMastermindBranch(b *testing.B) {
	for name, link := range map[string]string{"4x6": "pegs=4&colors=6", "5x8": "pegs=5&colors=8"} {
		b.Run(name, func(b *testing.B) {
			p, figures := timedPage(b, "/mastermind?"+link), medians{}
			p.WaitFor(".tree-item")
			for b.Loop() {
				for _, ms := range browser.Eval[[][2]float64](p, `(async () => {
					const times = [], branches = () => document.querySelectorAll('.tree-item[aria-level="2"][aria-expanded]');
					for (let i = 0; i < branches().length; i++) {
						await new Promise(rest => setTimeout(rest, i % 3 ? 200 : 1500)); // a long rest lets a comparison start
						const node = branches()[i], before = document.querySelector(".mm-node-head").innerHTML;
						const details = time(() => {}, () => document.querySelector(".mm-node-head").innerHTML !== before);
						times.push([await time(() => node.click(), () => node.ariaExpanded === "true"), await details]);
					}
					return times;
				})()`) {
					figures.add("ms", ms[0])
					figures.add("details-ms", ms[1])
				}
			}
			figures.add("slowest-ms", slices.Max(figures["ms"]))
			figures.report(b)
		})
	}
}

// BenchmarkMastermindMemory lets a search that cannot finish run for 20 s an iteration, so
// -benchtime 30x shows ten minutes of it.
func BenchmarkMastermindMemory(b *testing.B) {
	for name, link := range map[string]string{"5x8": "pegs=5&colors=8", "8x4": "pegs=8&colors=4", "bulls": "pegs=4&colors=10&norepeats=1", "6x10-assist": sixByTenLate, "6x10-explore": "pegs=6&colors=10", "6x10-tree": "pegs=6&colors=10&after=112345:1,1"} {
		b.Run(name, func(b *testing.B) {
			p := timedPage(b, "/mastermind?"+link)
			p.Run("window.stall = 0")
			for b.Loop() {
				p.Run(`new Promise(done => setTimeout(done, 20000))`)
			}
			medians{"worker-MB": {browser.Eval[float64](p, "workerBytes / 2**20")}, "stall-ms": {browser.Eval[float64](p, "stall")}}.report(b)
		})
	}
}
