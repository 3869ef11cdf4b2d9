package e2e

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/webdriver"
)

// The main jobs in the other two engines, online and then offline.
func TestFirefoxAndWebKit(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) *webdriver.Session{
		"Firefox": func(t *testing.T) *webdriver.Session { return webdriver.Firefox(t) }, "WebKit": webdriver.WebKit,
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t, chromium.Site(t))
			s := start(t)
			doMainJobs(s, h.URL)
			holdAKey(s, h.URL)
			s.WaitText("#offline", "works offline")
			h.stop()
			doMainJobs(s, h.URL)
		})
	}
}

func doMainJobs(s *webdriver.Session, origin string) {
	s.Open(origin + "/mahjong")
	s.Type(handField, "123m456p789s11p22z")
	s.Click("#mj-aim-hand")
	s.Click(key("6z"))
	s.WaitText(headline, "Tenpai")
	s.WaitText(rowOf("6z")+" .mj-note", "%")
	s.Wait(`getComputedStyle(document.querySelector(".term")).textDecorationStyle === "dotted"`)

	s.Open(origin + "/mastermind?view=assist&pegs=3&colors=4")
	s.WaitText("#mm-advice", "Proven optimal")
	s.Type("#mm-guess", "112 0 1"+webdriver.Enter)
	s.WaitText("#mm-rows", "14 left")
	s.Click("#mm-view-0")
	s.WaitText("#mm-tree", "0,")

	s.Open(origin + "/review?game=sample&player=0&hand=1")
	s.WaitText("#rv-table", "70 left")
	s.Wait(`!document.querySelector("#rv-progress") || document.querySelector("#rv-progress progress").value > 0`)

	s.Click(`nav a[href="/judge"]`)
	s.Type("#judge-input", "3 2 0")
	s.WaitText("#judge-result", "Solved 1 case")
}

// holdAKey writes more history than WebKit allows.
func holdAKey(s *webdriver.Session, origin string) {
	s.Open(origin + "/mahjong?q=1m")
	s.Type(handField, strings.Repeat(" ", 120)+"2m")
	s.Click(`nav a[href="/judge"]`)
	s.WaitText("h1", "Contest judge")
	s.Click(`nav a[href^="/mahjong"]`)
	s.Wait(`location.href.endsWith("+2m") && document.querySelectorAll(".hand .tile").length === 2`)
}

func TestFirefoxStartsWithCookiesBlocked(t *testing.T) {
	h := newHost(t, chromium.Site(t))
	s := webdriver.Firefox(t, `"network.cookie.cookieBehavior", 2`)
	s.Open(h.URL + "/mastermind?pegs=3&colors=4")
	s.WaitText("#mm-total", "206")
	s.WaitText("#offline", "cannot be stored")
}
