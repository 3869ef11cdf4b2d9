package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

const (
	treeLink     = "/mastermind?pegs=4&colors=4"
	selectedNode = `#mm-tree [aria-selected="true"]`
	treeCamera   = `new DOMMatrix(document.querySelector(".tree-world").style.transform)`
	// outOfFrame counts the nodes that are not wholly in sight.
	outOfFrame = `[...document.querySelectorAll(%q)].filter(node => {
		const n = node.getBoundingClientRect(), f = document.getElementById("mm-tree").getBoundingClientRect();
		return n.left < f.left || n.right > f.right || n.top < f.top || n.bottom > f.bottom;
	}).length`
)

func nodeAfter(level, black, white int) string {
	return fmt.Sprintf(`#mm-tree [aria-level="%d"][data-id="%d,%d"]`, level, black, white)
}

// treeCorner returns a point just inside the frame, with the frame scrolled into view.
func treeCorner(p *browser.Page) (x, y float64) {
	at := browser.Eval[[2]float64](p, `{
		const frame = document.getElementById("mm-tree");
		frame.scrollIntoView({block: "center"});
		const box = frame.getBoundingClientRect();
		[box.left + 30, box.top + 30];
	}`)
	return at[0], at[1]
}

func TestTreeByMouseAndKeyboard(t *testing.T) {
	p := open(t, treeLink)
	waitProven(p, "905")
	p.Click(nodeAfter(2, 2, 0))
	p.WaitURL("at=2,0")
	p.WaitText("#mm-node", "Guess 2")
	p.Wait(fmt.Sprintf(outOfFrame, `#mm-tree [aria-level="3"]`) + " === 0")
	p.Press("ArrowRight", "ArrowDown", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowDown")
	p.WaitFor(nodeAfter(2, 2, 1) + `[aria-selected="true"]`)
	p.WaitURL("at=2,1")
	if active := p.Attr("#mm-tree", "aria-activedescendant"); active != p.Attr(selectedNode, "id") {
		t.Errorf("screen readers are at %q", active)
	}

	x, y := treeCorner(p)
	left, zoom := browser.Eval[float64](p, treeCamera+".e"), browser.Eval[float64](p, treeCamera+".a")
	for i, step := range []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseReleased"} {
		browser.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: step, X: x + float64(min(i, 1))*100, Y: y, Button: "left", Buttons: 1})
	}
	p.Wait(fmt.Sprintf("%s.e === %v", treeCamera, left+100))
	browser.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: -100, Modifiers: int64(chromedp.ModifierCtrl)})
	p.Wait(fmt.Sprintf("%s.a > %v", treeCamera, zoom))
	p.Press("Home", "*")
	p.Wait(treeCamera + ".a > 0.44")
	browser.Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: 100})
	p.Wait("scrollY > 0") // the plain wheel is the page's
	p.Press("+", "+", "+", "+", "+", "+")
	p.Wait(fmt.Sprintf(outOfFrame, "#mm-tree .tree-item") + " > 0")
	p.Click("#mm-tree-fit")
	p.Wait(fmt.Sprintf(outOfFrame, "#mm-tree .tree-item") + " === 0")

	p.Type("#mm-secret", "4321")
	p.WaitText(selectedNode+"[data-lit]", "4 3 2 1")
	p.WaitText("#mm-secret-note", fmt.Sprintf("Found with guess %d.", p.Count("#mm-tree .tree-item[data-lit]")))
	p.Wait(fmt.Sprintf(outOfFrame, "#mm-tree .tree-item[data-lit]") + " === 0")
}

func TestTreeOnAPhone(t *testing.T) {
	p := chromium.NewPage(t)
	p.Viewport(360, 740)
	p.Open(treeLink)
	waitProven(p, "905")
	p.WaitFor(".tree[data-list]")
	p.Click(nodeAfter(2, 2, 0))
	p.WaitCount(`#mm-tree [aria-level="2"]`, 1)
	p.WaitFor(`#mm-tree [aria-level="3"]`)
	p.Click(`#mm-tree [aria-level="1"]`)
	p.WaitGone(`#mm-tree [aria-level="3"]`)

	p.Click("#mm-tree-view")
	p.WaitGone(".tree[data-list]")
	x, y := treeCorner(p)
	zoom := browser.Eval[float64](p, treeCamera+".a")
	touch := func(step input.DispatchTouchEventType, points ...*input.TouchPoint) {
		browser.Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: step, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	still := &input.TouchPoint{ID: new(1.0), X: x, Y: y}
	touch("touchStart", still, &input.TouchPoint{ID: new(2.0), X: x + 100, Y: y})
	touch("touchMove", still, &input.TouchPoint{ID: new(2.0), X: x + 200, Y: y})
	touch("touchEnd")
	p.Wait(fmt.Sprintf("Math.abs(%s.a - %v) < 0.01", treeCamera, 2*zoom))
}
