package e2e

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func waitProven(p *browser.Page, total string) {
	p.WaitText("#mm-total", total)
	p.WaitText("#mm-verdict", "Proven optimal")
}

// waitAdvice waits until the advice has its last wording, which the comparison
// supplies. Until then the card grows, and a click beside it can miss.
func waitAdvice(p *browser.Page) {
	p.WaitText("#mm-verdict", "Proven optimal")
	p.Wait(`document.querySelector("#mm-compare-longer") ||
		(document.querySelector("#mm-compare-note")?.textContent.includes("in all") ?? true)`)
}

func TestExploreFollowsTheRulesAndTheHistory(t *testing.T) {
	p := open(t, "/mastermind?pegs=3&colors=two")
	p.WaitText("#mm-damage", "colors=two")
	p.Fill("#mm-link", "pegs=3&colors=2")
	p.Press("Enter")
	waitProven(p, "18")
	p.WaitCount("#mm-tree .tree-item", 8)
	p.WaitText("#announcer", "Total 18 over 8 secrets")

	p.Type("#mm-first", "22")
	p.Click("#mm-first-holes")
	p.Click("#mm-first-peg-2")
	p.WaitValue("#mm-first", "222")
	waitProven(p, "21")
	p.Click("#mm-colors-more")
	p.WaitURL("pegs=3&colors=3&first=222")
	p.Click("#mm-variants")
	p.Select("#mm-max", "2")
	p.WaitText("#mm-impossible", "within 2 guesses")

	for range 3 {
		p.Back()
	}
	p.WaitValue("#mm-first", "")
	waitProven(p, "18")
	p.Click(`#mm-compare [data-code="111"]`)
	waitProven(p, "21")
	p.WaitText("#mm-chart", "Knuth")
}

func TestAssistPlaysAWholeGameByTouch(t *testing.T) {
	p := chromium.NewPage(t)
	p.Viewport(360, 740)
	p.Open("/mastermind?view=assist")
	game := mastermind.Game{Pegs: 4, Colors: 6}
	secret, _ := game.ParseCode("3624")

	// The first guess is the player's own, and the rest follow the advice.
	waitAdvice(p)
	for _, symbol := range "1122" {
		p.Click("#mm-guess-peg-" + string(symbol))
	}
	guess, _ := game.ParseCode("1122")
	for turn := 1; ; turn++ {
		p.WaitValue("#mm-guess", guess.String())
		reply := mastermind.Score(guess, secret)
		p.Click("#mm-black-" + strconv.Itoa(reply.Black))
		p.Click("#mm-white-" + strconv.Itoa(reply.White))
		p.Click("#mm-submit")
		p.WaitCount(".mm-row", turn)
		if guess == secret {
			p.WaitText("#mm-solved", fmt.Sprintf("Solved in %d guesses.", turn))
			return
		}
		if turn == 6 {
			t.Fatalf("the advice has not found the secret: %s", p.URL())
		}
		waitAdvice(p)
		guess, _ = game.ParseCode(p.Attr("#mm-advice-code", "data-code"))
		p.Click("#mm-use")
	}
}

func TestAssistRepairsAMistypedReply(t *testing.T) {
	p := open(t, "/mastermind?view=assist&pegs=5&colors=5")
	for i, row := range []string{"12345 0 5", "23451:1,0"} {
		p.Type("#mm-guess", row)
		p.Press("Enter")
		p.WaitCount(".mm-row", i+1)
		p.WaitValue("#mm-guess", "")
	}
	p.WaitText("#mm-fault", "no secret fits rows 1 to 2")
	p.Click(`[data-repair="2:1,4"]`)
	p.WaitURL("after=12345:0,5&after=23451:1,4")
	p.WaitText("#mm-codes", "15 codes still possible")
	waitAdvice(p)

	p.Click("#mm-edit-2")
	p.WaitValue("#mm-guess", "23451")
	p.Click("#mm-black-2")
	p.Click("#mm-white-3")
	p.Click("#mm-submit")
	p.WaitURL("after=23451:2,3")
	waitAdvice(p)
	p.Click("#mm-remove-1")
	p.WaitURL("colors=5&after=23451:2,3")
	p.Back()
	p.WaitCount(".mm-row", 2)
}

func TestPlayAWholeGameByKeyboardAndPassItOn(t *testing.T) {
	p := open(t, "/mastermind?view=play&pegs=3&colors=4&seed=abc")
	p.AllowClipboard()
	p.Press("/")
	p.Wait(`document.activeElement.id === "mm-guess"`)
	p.Press("1", "1", "Enter")
	p.WaitText("#mm-guess-note", "this one has 2")
	p.Press("1", "Enter")
	p.WaitText("#announcer", "Guess 1: 0 black, 0 white")
	for turn := 2; p.Count("#mm-outcome") == 0; turn++ {
		p.Press("Escape", "h")
		p.WaitText("#mm-verdict", "Proven optimal")
		p.Press("u")
		p.WaitValue("#mm-guess", p.Attr("#mm-advice-code", "data-code"))
		p.Wait(`document.activeElement.id === "mm-guess"`)
		p.Press("Enter")
		p.WaitCount(".mm-row", turn)
	}
	p.WaitText("#mm-outcome", "Solved in")
	p.WaitText("#mm-review-summary", "your choices cost")
	if marks := p.Texts("#mm-review .badge"); marks[0] != "Mistake" || strings.Trim(strings.Join(marks[1:], ""), "Best") != "" {
		t.Errorf("one poor guess and then the hints were marked %q", marks)
	}

	p.Click("#mm-invite")
	p.Wait(`navigator.clipboard.readText().then(link => link.endsWith("/mastermind?view=play&pegs=3&colors=4&seed=abc"))`)
	p.Click("#mm-again")
	p.WaitCount(".mm-row", 0)
	if strings.Contains(p.URL(), "seed=abc") {
		t.Error("the new game has the old seed")
	}
}

func TestCancelKeepsTheBestTreeOverAReload(t *testing.T) {
	p := open(t, "/mastermind?pegs=4&colors=9") // nobody has proven this one
	p.WaitText("#mm-progress", "lower bound")
	p.Click("#mm-progress-cancel")
	p.WaitText("#mm-paused", "Stopped: best total")
	p.WaitText("#mm-verdict", "% of the bound")
	p.Wait(`document.activeElement.id === "mm-resume"`)
	total := p.Text("#mm-total .stat-value")

	p.Reload()
	p.WaitText("#mm-paused", "From an earlier search: best total "+total)
	p.WaitFor("#mm-tree .tree-item")
	p.Click("#mm-resume")
	p.WaitFor("#mm-progress")
	p.Click("#mm-preset-sample")
	waitProven(p, "18")
}

func TestATreeGoesThroughExportAndImportWithStorageFull(t *testing.T) {
	p := chromium.NewPage(t)
	p.BeforeLoad(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	p.Open("/mastermind?pegs=3&colors=3&first=111")
	p.WaitText("#mm-verdict", "Proven optimal")
	total := p.Text("#mm-total .stat-value")
	for format, start := range map[string]string{"txt": total + "\n111:", "dot": "digraph", "svg": "<svg"} {
		if name, file := p.Download("#mm-export-" + format); name != "mastermind-3x3."+format || !bytes.Contains(file[:100], []byte(start)) {
			t.Errorf("%s starts %.100q", name, file)
		}
	}
	_, file := p.Download("#mm-export-json")

	p.Click("#mm-preset-sample")
	waitProven(p, "18")
	p.Upload("#mm-import", "<b>bad.json", bytes.Replace(file, []byte(total), []byte("70"), 1))
	p.WaitText("#mm-refusal", "<b>bad.json was not opened. The file gives “total” as 70, but its tree gives "+total)
	p.Drop("#mm-result", "tree.json", file)
	p.WaitText("#mm-verdict", "Verified file")
	p.WaitText("#mm-paused", "The file says that it is proven optimal")
	p.WaitURL("pegs=3&colors=3&first=111&file=")
	p.Click("#mm-resume")
	waitProven(p, total)
}

func TestAFailedWorkerLeavesMastermindWorking(t *testing.T) {
	p := chromium.NewPage(t)
	p.BeforeLoad(`{
		const post = Worker.prototype.postMessage;
		Worker.prototype.postMessage = function (message) {
			if (!message?.job) return post.call(this, message);
			Worker.prototype.postMessage = post;
			setTimeout(() => this.onmessage({data: {kind: "exit", body: "fatal error: out of memory"}}));
		};
	}`)
	p.Open("/mastermind?pegs=3&colors=2")
	p.WaitText("#mm-result", "ran out of memory")
	p.Click("#mm-resume")
	waitProven(p, "18")
}
