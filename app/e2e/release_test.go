package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/e2e/internal/browser"
)

// Each folder of testdata holds the links of a release, and what that release wrote to the browser's storage.
func TestReleasedLinksAndStorageStillOpen(t *testing.T) {
	releases, _ := filepath.Glob("testdata/*")
	if len(releases) == 0 {
		t.Fatal("no releases in testdata")
	}
	for _, dir := range releases {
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
}

func checkLink(t *testing.T, p *browser.Page, link string, shows []string) {
	goTo(p, link)
	for _, text := range shows {
		if text != "stored" {
			p.WaitText("main", text)
		}
	}
	if searches := browser.Eval[[]string](p, "searches"); shows[0] == "stored" && len(searches) > 0 {
		t.Errorf("%s searched again: %q", link, searches)
	}
	if p.Count("#mj-problem .notice, #mm-damage, #mm-file-gone, #judge-link") > 0 {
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
