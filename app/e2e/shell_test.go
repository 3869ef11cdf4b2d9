package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

const alerts = "main [role=alert]:not(:empty)"

// unhurried slows the workers' clock, so that a busy machine does not end a search before its proof.
func unhurried(app http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/worker.js") {
			app.ServeHTTP(w, r)
			return
		}
		script := httptest.NewRecorder()
		app.ServeHTTP(script, httptest.NewRequest(http.MethodGet, r.URL.Path, nil))
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprintln(w, script.Body, "{ const now = performance.now.bind(performance); performance.now = () => now() / 20 }")
	})
}

func TestHomeShowsAnswersAndEveryExampleOpens(t *testing.T) {
	h := newHost(t, unhurried(chromium.Site(t)))
	p := chromium.NewPage(t, browser.At(h.URL))
	p.BeforeLoad(`delete Navigator.prototype.serviceWorker`) // it would keep that script
	p.Open("/")
	p.WaitText(".home-discards li", "17 tiles")  // 3334567m waits on 2, 4, 5, 7 and 8
	p.WaitText(".home-summary", "4.340 guesses") // 5625 / 1296
	p.Click("#home-another-mastermind")
	p.WaitText("#announcer", "5 2 6 1 is found in")
	h.serve(chromium.Site(t))

	links := browser.Eval[map[string]string](p, `Object.fromEntries([...document.querySelectorAll("main a")].map(a => [a.innerText.trim(), a.href]))`)
	shows := map[string]string{
		"Study this hand": "17 tiles", "Nine waits": "23 tiles", "A winning hand": "Tsumo!", "Practice": "Deal 7",
		"Explore the tree": "Found with guess", "Help in a game": "16 codes", "Play": "Give up", "A small tree": "2.250",
		"A sample game": "The worst mistakes", "Review a game": "Open a finished game",
		"Open the judge": "as you type", "A solved input": "Solved 2 cases.", "A wrong answer": "Wrong answer",
	}
	if len(links) != len(shows) {
		t.Fatalf("the page has %d links: %q", len(links), links)
	}
	for label, text := range shows {
		goTo(p, links[label])
		p.WaitText("main", text)
		if label != "A sample game" { // its grades take long, and the review's scenes wait for them
			p.WaitGone("main .progress")
		}
		if p.Count(alerts) > 0 {
			t.Errorf("%s: %s", label, p.Text(alerts))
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

func TestBackAndForwardCrossPages(t *testing.T) {
	p := open(t, "/mahjong?q=123m456p789s11122z")
	p.Click(`nav a[href$="/judge"]`)
	p.Click("#judge-sample")
	p.WaitText("#judge-result", "Solved 3 cases.")
	p.Back()
	p.WaitValue("#judge-input", "")
	p.Back()
	p.WaitText("main", "Tsumo!")
	p.Wait(`document.title.endsWith("Mahjong · Tilemind")`)
	p.Forward()
	p.Forward()
	p.WaitText("#judge-result", "Solved 3 cases.")

	// The navigation bar returns to each page as it was left, and restarts the current one.
	p.ClickText("nav a", "Mahjong")
	p.WaitText("main", "Tsumo!")
	p.ClickText("nav a", "Judge")
	p.WaitText("#judge-result", "Solved 3 cases.")
	p.ClickText("nav a", "Judge")
	p.WaitValue("#judge-input", "")
}
