package e2e

import (
	"strconv"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/shell"
)

func TestALitPathIsOnALaptopsFirstScreen(t *testing.T) {
	p := chromium.NewPage(t)
	p.Viewport(1280, 800)
	p.Open("/mastermind?secret=3624")
	waitProven(p, "5,625")
	p.WaitCount("#mm-tree .tree-item[data-lit]", 5)
	p.Wait(`scrollY === 0 && [...document.querySelectorAll("#mm-tree, #mm-tree .tree-item[data-lit]")].every(e => e.getBoundingClientRect().bottom <= innerHeight)`)
}

func TestNothingLooksLiveThatWouldLoseAPress(t *testing.T) {
	const shown = `[...document.querySelectorAll("main :is(button, input, select, textarea)")].filter(e => e.checkVisibility({visibilityProperty: true}))`
	p := chromium.NewPage(t)
	p.BeforeLoad(holdTheStart)
	for _, path := range shell.Paths() {
		p.Visit(path)
		p.Wait(shown + `.every(e => !e.matches("button") || e.disabled && getComputedStyle(e).opacity < 1)`)
	}
	p.Visit("/mastermind?view=assist&after=1122:0,3")
	p.Wait(shown + ".length === 0")
	p.Run("letStart()")
	p.WaitReady()
	p.Click("#mm-remove-1")
	p.WaitCount(".mm-row", 0)
}

func TestLargeTextKeepsThePagesClearOfShare(t *testing.T) {
	p := open(t, "/mastermind?pegs=1&colors=1")
	for _, lang := range i18n.Langs() {
		speak(p, lang)
		for _, size := range [][2]int{{360, 16}, {390, 16}, {440, 16}, {360, 20}, {360, 32}, {412, 24}, {900, 24}, {1280, 32}} {
			p.Viewport(size[0], 800)
			p.Run(`document.documentElement.style.fontSize = "` + strconv.Itoa(size[1]) + `px"`)
			if covered := browser.Eval[string](p, `[...document.querySelectorAll(".nav a")].filter(link => {
				const a = link.getBoundingClientRect(), b = document.querySelector(".tools").getBoundingClientRect();
				return a.right > b.left + 1 && a.top < b.bottom - 1 && a.bottom > b.top + 1 || link.scrollWidth > link.clientWidth + 1;
			}).map(link => link.textContent).join()`); covered != "" {
				t.Errorf("%d px wide with text of %d px: %s is covered", size[0], size[1], covered)
			}
			if size[1] == 16 && browser.Eval[int](p, `document.querySelector(".nav").offsetHeight`) > 50 {
				t.Errorf("%d px wide in %s: the pages take two rows", size[0], lang.Tag())
			}
		}
		p.Run(`document.documentElement.style.fontSize = ""`)
	}
}
