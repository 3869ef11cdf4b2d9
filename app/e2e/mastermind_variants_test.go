package e2e

import "testing"

func TestOwnColoursAndVariantsByTouch(t *testing.T) {
	p := chromium.NewPage(t)
	p.Viewport(390, 720)
	p.Open("/mastermind?view=assist&pegs=3&colors=4")
	p.Tap("#mm-variants")
	p.Tap("#mm-symbols-board")
	p.WaitURL("symbols=RGBY")
	p.Tap("#mm-color-G")
	p.WaitURL("colors=3&symbols=RBY")
	p.Tap("#mm-color-K")
	p.Tap("#mm-blanks")
	p.Tap("#mm-blackonly")
	p.WaitURL("colors=4&symbols=RBYK&blanks=1&blackonly=1")
	p.Tap("#mm-variants")
	waitAdvice(p)
	for _, peg := range []string{"R", "blank", "K"} {
		p.Tap("#mm-guess-peg-" + peg)
	}
	p.WaitValue("#mm-guess", "R.K")
	p.WaitCount("#mm-white-0", 0)
	p.Tap("#mm-black-1")
	p.Tap("#mm-submit")
	p.WaitURL("after=R.K:1")
	p.WaitText("#mm-codes", "24 codes still possible")
}

func TestAssistReadsOtherNotations(t *testing.T) {
	p := open(t, "/mastermind?view=assist")
	p.Type("#mm-guess", "0011 1A1B")
	p.WaitText("#mm-guess-note", "Symbols: 012345")
	p.Click("#mm-use-rules")
	p.WaitURL("symbols=012345")
	p.Wait(`document.activeElement.id === "mm-guess"`)
	p.Press("Enter")
	p.WaitText("#mm-codes", "208 codes still possible")

	// A real paste can be read, and stopped, only while its event lasts.
	p.Run(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "1. 0011 1b 1c\r\n2. 0123 0A2B\r\n");
		window.notStopped = document.querySelector("#mm-guess").dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`)
	p.Wait("notStopped === false")
	p.WaitURL("after=0011:1,1&after=0123:0,2")

	waitAdvice(p)
	p.Click("#mm-paste")
	p.Fill("#mm-history", "RRGG 1,0\nRGBY 0,2\nBBOO one")
	p.Click("#mm-history-use")
	p.WaitText("#mm-history-note", "Line 1")
	p.Click("#mm-history-rules")
	p.WaitText("#mm-history-note", "Line 3")
	p.Fill("#mm-history", "RRGG 1,0\nRGBY 0,2\nBBOO 0 1")
	p.Click("#mm-history-use")
	p.WaitURL("symbols=RGBYOP&after=RRGG:1,0&after=RGBY:0,2&after=BBOO:0,1")
}

func TestAGameInProgressStaysThatGame(t *testing.T) {
	p := open(t, "/mastermind?view=assist&colors=10&norepeats=1&after=5678:1,1&after=1234:0,2&after=2190:1,0")
	p.Click("#mm-variants")
	p.Click("#mm-preset-number")
	p.WaitURL("noleadingzero=1&after=5678:1,1&after=1234:0,2&after=2190:1,0")
	p.Click("#mm-blackonly")
	p.WaitText("#undo-offer", "The white counts were removed.")
	p.Click("#undo")
	p.WaitURL("after=5678:1,1")
	p.Click("#mm-view-0")
	p.Click("#mm-after-clear")
	p.WaitGone("#mm-after")
	p.Click("#mm-view-1")
	p.WaitCount(".mm-row", 3)
	p.Wait(`document.querySelector("#mm-guess").inputMode === ""`) // a keypad of digits has no A or B

	p.Open("/mastermind?view=assist&after=1122:0,3")
	p.Click("#mm-paste")
	p.Fill("#mm-history", "RRGG 1,0\nBBYW 0,1\nKGRY 1,1\nWGKK 0,1")
	p.Click("#mm-history-use")
	p.Click("#mm-history-rules")
	p.WaitURL("symbols=RGBYWK&after=RRGG:1,0&after=BBYW:0,1&after=KGRY:1,1&after=WGKK:0,1")
	p.Click("#undo")
	p.WaitURL("view=assist&after=1122:0,3")
}

func TestOneButtonChecksTheProof(t *testing.T) {
	p := open(t, "/mastermind")
	waitProven(p, "5,625")
	p.Click("#mm-check-proof")
	p.WaitText("#mm-proof", "no strategy has a total under 5,625")
}

func TestAssistAdvisesInTheLargestGame(t *testing.T) {
	p := open(t, "/mastermind?view=assist&pegs=6&colors=10&symbols=0123456789")
	p.WaitText("#mm-verdict", "not proven")
	p.Click("#mm-use")
	p.WaitValue("#mm-guess", p.Attr("#mm-advice-code", "data-code"))
}
