package e2e

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/browser"
)

func TestHomeShowsAnswersAndEveryExampleOpens(t *testing.T) {
	p := open(t, "/")
	p.WaitText(".home-discards li", "17 tiles")  // 3334567m waits on 2, 4, 5, 7 and 8
	p.WaitText(".home-summary", "4.340 guesses") // 5625 / 1296
	p.Click("#home-another-mastermind")
	p.WaitText("#announcer", "5 2 6 1 is found in")

	for _, link := range browser.Eval[[]string](p, `[...document.querySelectorAll("main a")].map(a => a.getAttribute("href"))`) {
		p.Run(`goappNav(` + browser.Quote(link) + `)`)
		p.WaitGone(".home")
		path, _, _ := strings.Cut(link, "?")
		p.WaitFor(`nav [aria-current][href="` + path + `"]`)
		if p.Count("main [role=alert]") > 0 {
			t.Errorf("%s: %s", link, p.Text("main [role=alert]"))
		}
	}
}

func TestLanguageAndThemeFollowTheBrowserUntilChosen(t *testing.T) {
	p := chromium.NewPage(t)
	p.Language("de,ja-JP,en")
	p.Open("/judge?in=1%0A8z")
	p.WaitText("#judge-result", "「8z」は牌ではありません")
	p.Wait(`document.documentElement.lang === "ja" && document.title === "ジャッジ · Tilemind"`)

	p.Select("#lang", "1")
	p.WaitText("#judge-result", "“8z”不是一张牌")
	p.Click("#theme")
	const chosen = `document.documentElement.lang === "zh-Hans" && getComputedStyle(document.body).colorScheme === "dark"`
	p.Wait(chosen)
	p.Reload()
	p.Wait(chosen)
}

func TestKeyboardAlone(t *testing.T) {
	p := open(t, "/judge#%")
	p.AllowClipboard()
	focused := func(id string) { p.Wait(`document.activeElement.id === ` + browser.Quote(id)) }
	p.Press("Tab")
	focused("skip")
	p.Press("Enter")
	focused("main")
	p.Press("Tab", "ArrowRight")
	p.WaitURL("problem=mastermind")

	p.Press("?")
	p.WaitText("#keys[open]", "Copy the output")
	p.Press("Escape")
	p.WaitGone("#keys[open]")
	p.Press("/")
	focused("judge-input")
	p.Press("1", " ", "1", " ", "0", "?", "Backspace", "Escape")
	p.WaitText("#announcer", "Solved 1 case.")
	p.Press("c")
	p.WaitText("#toast", "Copied")
	if got := browser.Eval[string](p, `navigator.clipboard.readText()`); got != "1\n1:1,0\n\n" {
		t.Errorf("copied %q", got)
	}

	p.Focus("#share")
	p.Press("Enter")
	p.WaitText("#toast", "Link copied")
	if got := browser.Eval[string](p, `navigator.clipboard.readText()`); !strings.HasSuffix(got, "/judge?problem=mastermind&in=1+1+0") {
		t.Errorf("shared %q", got)
	}

	p.Focus(`nav a[href$="/mahjong"]`)
	p.Press("Enter")
	focused("main")
	p.Press("?")
	if keys := p.Text("#keys[open]"); strings.Contains(keys, "Copy the output") {
		t.Errorf("the last page's keys are still listed: %s", keys)
	}
}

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

func TestACrashedWorkerIsReplacedAndBlockedStorageIsNoMatter(t *testing.T) {
	p := chromium.NewPage(t)
	// The first job arrives as null, on which the worker's Go program panics.
	p.BeforeLoad(`
		for (const name of ["localStorage", "sessionStorage"]) {
			Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }});
		}
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			if (message?.job) { Worker.prototype.postMessage = post; message = null }
			post.call(this, message);
		};`)
	p.Open("/judge?problem=mastermind&in=3+2+0")
	p.WaitText("#judge-result", "stopped unexpectedly")
	p.Wait(`document.querySelector("#judge-result pre").textContent.includes("panic")`)
	p.Click("#judge-retry")
	p.WaitText("#judge-result", "Solved 1 case.")
	p.Click("#theme")
	p.WaitText("#toast", "Theme: dark")
	p.Fill("#judge-input", strings.Repeat("1 1 0\n", 1000))
	p.WaitText("#judge-result", "Solved 1,000 cases.")
}

// holdTheStart keeps the pre-rendered page on screen until the script calls letStart.
const holdTheStart = `{
	const held = new Promise(resolve => window.letStart = resolve), instantiate = WebAssembly.instantiateStreaming;
	WebAssembly.instantiateStreaming = async (...args) => { await held; return instantiate(...args) };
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
