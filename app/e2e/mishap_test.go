package e2e

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

func TestAPanicLeavesAWorkingPage(t *testing.T) {
	p := open(t, "/judge?problem=mastermind&in=3+2+0")
	p.ExpectError("JavaScript error: broken")
	p.Run(`HTMLDialogElement.prototype.showModal = () => { throw new Error("broken") }; 0`)
	p.Click("#show-keys")
	p.WaitText("#crash", "restored from its link")
	p.WaitValue("#judge-input", "3 2 0")
	p.Click("#judge-sample")
	p.WaitText("#judge-result", "Solved 2 cases.")
	p.Back()
	p.WaitText("#judge-result", "Solved 1 case.")
}

// spoilNextJob makes the next job arrive as null, on which the worker's Go program panics.
const spoilNextJob = `{
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (message) {
		if (message?.job) { Worker.prototype.postMessage = post; message = null }
		post.call(this, message);
	};
}`

func TestEveryPageOutlivesItsWorkerThoughStorageIsBlocked(t *testing.T) {
	p := chromium.NewPage(t)
	p.BeforeLoad(`for (const name of ["localStorage", "sessionStorage"]) {
		Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }});
	}`)
	p.Open("/judge")
	for _, c := range []struct{ link, retry, answer string }{
		{"/mahjong?q=123m456p789s11p226z", "#mj-compute", "Estimate"},
		{"/mastermind?pegs=3&colors=4", "#mm-resume", "206"},
		{"/judge?problem=mastermind&in=3+2+0", "#judge-retry", "Solved 1 case."},
	} {
		p.Run(spoilNextJob + `goappNav(` + browser.Quote(c.link) + `)`)
		p.WaitText("main", "stopped unexpectedly")
		p.Click(c.retry)
		p.WaitText("main", c.answer)
	}
	p.Click("#theme")
	p.WaitText("#toast", "Theme: dark")
}

// holdTheStart keeps the pre-rendered page on screen until the script calls letStart.
const holdTheStart = `{
	const held = new Promise(resolve => window.letStart = resolve), instantiate = WebAssembly.instantiate;
	WebAssembly.instantiate = async (...args) => { await held; return instantiate(...args) };
}`

func TestWhatIsTypedWhileLoadingIsKeptThoughStorageIsFull(t *testing.T) {
	p := chromium.NewPage(t)
	p.BeforeLoad(holdTheStart + `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	p.Visit("/judge")
	p.Click("#judge-problem-1")
	p.Type("#judge-input", "3 0")
	p.Press("ArrowLeft")
	p.Run("letStart()")
	p.WaitReady()
	p.Press("2", " ")
	p.WaitValue("#judge-input", "3 2 0")
	p.WaitText("#judge-result", "Solved 1 case.")

	p.Upload("#judge-input-file", "long.in", []byte(strings.Repeat("1 1 0\n", 1000)))
	p.WaitText("#judge-result", "Solved 1,000 cases.")
	p.Click("#judge-sample")
	p.WaitText("#judge-result", "Solved 2 cases.")
	p.Back()
	p.WaitText("#judge-result", "Solved 1,000 cases.")
}

func TestTheSolversAnswerWhatWasTypedWhileLoading(t *testing.T) {
	p := chromium.NewPage(t)
	p.BeforeLoad(holdTheStart)
	p.Visit("/mahjong")
	p.Type("#mj-q", "123m456p789s111")
	p.Run("letStart()")
	p.WaitReady()
	p.Press("2", "2", "z")
	p.WaitText("main", "Tsumo!")

	p.Visit("/mastermind")
	p.Fill("#mm-pegs", "3")
	p.Fill("#mm-colors", "4")
	p.Type("#mm-first", "112")
	p.Run("letStart()")
	p.WaitURL("pegs=3&colors=4&first=112")
	p.WaitText("#mm-total", "206")
}
