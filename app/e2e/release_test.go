package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

// Each folder of testdata holds the links of a release, and what that release wrote to the browser's storage.
// A line of links.txt is a link and its steps, with " | " between them:
//
//	TEXT               the page shows it
//	at SELECTOR: TEXT  that element does
//	has SELECTOR       there is such an element
//	click SELECTOR
//	stored [JOB]       the page needs no new search, or none by that job
//
// They state only facts that better advice would not change.
func TestReleasedLinksAndStorageStillOpen(t *testing.T) {
	t.Parallel()
	releases, _ := filepath.Glob("testdata/*")
	if len(releases) == 0 {
		t.Fatal("no releases in testdata")
	}
	for _, dir := range releases {
		t.Run(filepath.Base(dir), func(t *testing.T) { checkRelease(t, dir) })
	}
}

func checkRelease(t *testing.T, dir string) {
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	p := chromium.NewPage(t)
	p.Language("ja") // the stored settings say English
	p.BeforeLoad(`for (const [area, values] of Object.entries(` + read("storage.json") + `)) Object.assign(window[area], values);
		const post = Worker.prototype.postMessage;
		window.searches = [];
		Worker.prototype.postMessage = function (message) {
			if (message?.job && !message.body.includes('"Saved":{')) searches.push(message.job);
			post.call(this, message);
		};`)
	p.Open("/judge").WaitFor(`html[data-theme="dark"]`)
	for line := range strings.Lines(read("links.txt")) {
		if line[0] != '#' {
			parts := strings.Split(strings.TrimSpace(line), " | ")
			checkLink(t, p, parts[0], parts[1:])
		}
	}
}

func checkLink(t *testing.T, p *browser.Page, link string, steps []string) {
	goTo(p, link)
	for _, step := range steps {
		switch verb, rest, _ := strings.Cut(step, " "); verb {
		case "at":
			selector, text, _ := strings.Cut(rest, ": ")
			p.WaitText(selector, text)
		case "has":
			p.WaitFor(rest)
		case "click":
			p.Click(rest)
		case "stored":
			defer func() { // once the page has shown all else
				searches := browser.Eval[[]string](p, "searches")
				if slices.ContainsFunc(searches, func(job string) bool { return rest == "" || job == rest }) {
					t.Errorf("%s searched again: %q", link, searches)
				}
			}()
		default:
			p.WaitText("main", step)
		}
	}
	if p.Count("#mj-problem .notice, #mm-damage, #mm-file-gone, #judge-link, #rv-problem .notice, #rv-fault") > 0 {
		t.Errorf("%s is called damaged", link)
	}
}

// goTo opens a link in a new page, without the time that a new program takes to start.
func goTo(p *browser.Page, link string) {
	p.Run(`goappNav("/nowhere")`)
	p.WaitFor("#not-found")
	p.Run(`window.searches = []; goappNav(` + browser.Quote(link) + `)`)
	p.WaitGone("#not-found")
}
