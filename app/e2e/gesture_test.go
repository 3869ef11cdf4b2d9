package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

// These are races, so each is tried several times.
const tries = 3

func phone(t *testing.T, link string) *browser.Page {
	p := chromium.NewPage(t)
	p.Viewport(390, 720)
	return p.Open(link)
}

func TestEnterActsOnce(t *testing.T) {
	const nearlyWon = "/mastermind?view=assist&after=1123:0,2&after=2434:0,1&after=2516:2,1"
	for _, p := range []*browser.Page{open(t, "/judge"), phone(t, "/judge")} {
		for range tries {
			goTo(p, nearlyWon)
			p.Type("#mm-guess", "5316 4 0")
			p.Press("Enter")
			p.WaitText("#mm-solved", "Solved in 4")
			p.Press("Enter")
			p.WaitCount(".mm-row", 4)

			goTo(p, "/mastermind?view=play&seed=abc")
			p.Type("#mm-guess", "1122")
			p.Press("Enter")
			p.WaitCount(".mm-row", 1)
			if note := p.Text("#mm-guess-note"); note != "" {
				t.Fatalf("after Enter the page says %q", note)
			}
		}
	}
}

func TestTheEnterOfAnInputMethodIsNotOurs(t *testing.T) {
	p := open(t, "/mastermind?view=play&seed=abc")
	p.Type("#mm-guess", "1122")
	p.Run(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", keyCode: 229, bubbles: true}))`)
	if p.Count(".mm-row") > 0 {
		t.Error("it made a guess")
	}
}

func TestADoubleTapActsOnce(t *testing.T) {
	p := phone(t, "/judge")
	for range tries {
		goTo(p, "/mastermind?view=assist&after=1123:0,2&after=2434:0,1&after=2516:2,1")
		p.DoubleTap("#mm-use")
		p.DoubleTap("#mm-remove-1")
		if rows := p.Count(".mm-row"); rows != 2 {
			t.Fatalf("%d rows are left of 3", rows)
		}
		p.Tap("#undo")
		p.WaitCount(".mm-row", 3)

		goTo(p, "/mahjong?deal=7")
		p.DoubleTap(inHand("4m"))
		if turns := p.Count(".mj-turn"); turns != 1 {
			t.Fatalf("%d tiles were discarded", turns)
		}
	}
	goTo(p, "/mahjong")
	p.DoubleTap(key("1m"))
	p.WaitValue(handField, "11m")
}

func TestAnAssistTurnFitsAPhone(t *testing.T) {
	const inSight = `(box => box.top >= 0 && box.bottom <= innerHeight + 1)(document.querySelector("#mm-turn").getBoundingClientRect())`
	p := phone(t, "/mastermind?view=assist")
	p.WaitText("#mm-variants", "Rules: 4×6")
	for row, white := range []int{2, 1, 0} { // the last contradicts the others
		p.WaitFor("#mm-use")
		p.Wait(inSight)
		p.Tap("#mm-use")
		p.Tap(fmt.Sprint("#mm-white-", white))
		p.Tap("#mm-submit")
		p.WaitCount(".mm-row", row+1)
	}
	p.WaitFor("#mm-fault")
	p.Wait(inSight)
}

func TestTypingANumberKeepsTheRows(t *testing.T) {
	p := open(t, "/mastermind?view=assist&after=1123:0,2")
	p.Fill("#mm-colors", "1")
	p.Press("0", "Enter")
	p.WaitURL("colors=10&after=1123:0,2")
}

func TestTwoTabsKeepEachOthersSettings(t *testing.T) {
	first := open(t, "/judge")
	second := first.NewTab().Open("/judge")
	first.Select("#lang", "2")
	second.WaitFor(`html[lang="ja"]`)
	second.Click("#theme")
	first.Reload()
	first.WaitFor(`html[lang="ja"][data-theme="dark"]`)
}

func TestShareSheet(t *testing.T) {
	p := chromium.NewPage(t)
	p.Viewport(390, 720)
	p.BeforeLoad(`window.shared = []; navigator.share = async data => {
		shared.push(data);
		if (window.refusal) throw new DOMException("", refusal);
	}`)
	p.Open(readyHand).AllowClipboard()
	// The browser refuses the new address, as Safari does after many: the state is shared all the same.
	p.Run(`navigation.onnavigate = e => e.preventDefault(); 0`)
	p.Tap(discard("6z"))
	p.Tap("#share")
	p.Wait(`shared[0].url.endsWith("226z&line=6z") && shared[0].title.includes("Mahjong") && !location.href.includes("line")`)
	p.Run(`navigation.onnavigate = null`)
	p.WaitURL("line=6z")

	p.Run(`refusal = "AbortError"`)
	p.Tap("#share")
	p.Wait("shared.length === 2")
	if toast := p.Text("#toast"); toast != "" {
		t.Errorf("closing the sheet says %q", toast)
	}
	p.Run(`refusal = "NotAllowedError"`)
	p.Tap("#share")
	p.WaitText("#toast", "cop")

	goTo(p, "/judge")
	p.Fill("#judge-input", strings.Repeat("1 1 0\n", 1000))
	p.WaitURL("draft=")
	p.Tap("#share")
	p.WaitText("#toast", "Too long for a link")
}

func TestTheEndOfTheProgramIsTold(t *testing.T) {
	p := chromium.NewPage(t)
	p.BeforeLoad(`{
		const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = (module, imports) => {
			const run = Go.prototype.run;
			Go.prototype.run = function (instance) {
				return Promise.race([run.call(this, instance), new Promise(resolve => window.exit = resolve)]);
			};
			return instantiate(module, imports);
		};
	}`)
	p.Open("/judge")
	p.ExpectError("the program ended")
	p.Run("exit()")
	p.WaitText("#loader [role=alert]", "Tilemind has stopped")
}
