package e2e

import (
	"strconv"
	"testing"

	"github.com/tilemind/tilemind/app/internal/browser"
	"github.com/tilemind/tilemind/app/internal/i18n"
)

// A scene is a page in one of its main states.
type scene struct {
	link  string
	shows string // a selector that matches once the state is drawn
}

func scenes() []scene {
	return []scene{
		{"/", ".home-guesses"},
		{"/nowhere", "h1"},
		{"/judge?problem=mastermind&in=3+2+0", "#judge-result [data-tone=success]"},
		{"/judge?mode=check&problem=x&in=1%0A1w2w8z&out=0", "#judge-result .pointer"},
	}
}

// show follows a link inside the running app, which is far quicker than a load.
func (s scene) show(p *browser.Page) {
	p.Run(`goappNav("/blank")`)
	p.Wait(`document.querySelector("main h1") && !document.querySelector("nav [aria-current]") && !document.querySelector(".home")`)
	p.Run(`goappNav(` + browser.Quote(s.link) + `)`)
	p.WaitFor(s.shows)
	p.Run(`for (const d of document.querySelectorAll("main details")) d.open = true`)
}

// audit fails on whatever axe-core finds, however minor.
func audit(t *testing.T, p *browser.Page, where, options string) {
	t.Helper()
	for _, violation := range browser.Eval[[]string](p, `axe.run(document, {resultTypes: ["violations"], preload: false, `+options+`}).then(r =>
		r.violations.map(v => v.impact + " " + v.id + ": " + v.nodes.length + " × " + v.nodes[0].html.slice(0, 160) + "\n" + v.nodes[0].failureSummary))`) {
		t.Errorf("%s: %s", where, violation)
	}
}

func TestAxeFindsNothing(t *testing.T) {
	p := open(t, "/judge")
	p.Run(axeScript(t) + ";0")
	// Only colours differ between the themes, so dark gets the rules that read them.
	both := func(where string) {
		p.Theme("light")
		audit(t, p, where+" (light)", "")
		p.Theme("dark")
		audit(t, p, where+" (dark)", `runOnly: ["color-contrast", "link-in-text-block"]`)
	}
	for _, s := range scenes() {
		s.show(p)
		both(s.link)
	}
	p.Click("#show-keys")
	p.WaitFor("#keys[open]")
	both("the list of keys")
}

func TestNothingScrollsSidewaysOnAPhone(t *testing.T) {
	p := chromium.NewPage(t)
	p.Viewport(360, 740)
	p.Open("/judge")
	for _, s := range scenes() {
		s.show(p)
		for i, lang := range i18n.Langs() {
			p.Select("#lang", strconv.Itoa(i))
			p.WaitText("#share", []string{"Share", "分享", "共有"}[i])
			if extra := browser.Eval[int](p, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); extra > 0 {
				t.Errorf("%s in %s is %d px too wide", s.link, lang.Tag(), extra)
			}
		}
	}
}
