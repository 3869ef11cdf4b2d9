// Package shell is the frame around every page: routes, header, language,
// theme, keys, history, and recovery from a panic.
package shell

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/home"
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/judgepage"
	"github.com/tilemind/tilemind/app/internal/mahjongpage"
	"github.com/tilemind/tilemind/app/internal/mastermindpage"
	"github.com/tilemind/tilemind/app/internal/reviewpage"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
)

const product = "Tilemind"

type route struct {
	path        string
	name, about i18n.Message
	page        func(ui.Env) app.UI
}

// routes lists the home page, then the pages of the navigation bar.
func routes() []route {
	return []route{
		{"/", msgHome, msgHomeAbout, home.New},
		{"/mahjong", msgMahjong, msgMahjongAbout, mahjongpage.New},
		{"/review", msgReview, msgReviewAbout, reviewpage.New},
		{"/mastermind", msgMastermind, msgMastermindAbout, mastermindpage.New},
		{"/judge", msgJudge, msgJudgeAbout, judgepage.New},
	}
}

func findRoute(path string) route {
	for _, r := range routes() {
		if r.path == path {
			return r
		}
	}
	return route{path, msgNotFound, msgNotFoundAbout, notFound}
}

func (r route) title(lang i18n.Lang, detail string) string {
	title := lang.T(r.name) + " · " + product
	if r.path == "/" {
		title = product + " · " + lang.T(r.name)
	}
	if detail != "" {
		title = detail + " · " + title
	}
	return title
}

func notFound(env ui.Env) app.UI {
	return app.Div().ID("not-found").Class("stack").Body(
		ui.PageHead(env.T(msgNotFound), env.T(msgNotFoundAbout)),
		app.P().Body(app.A().Class("button", string(ui.Primary)).Href(env.Href("/", "")).Text(env.T(msgGoHome))),
	)
}

// Paths lists the path of every page.
func Paths() []string {
	var paths []string
	for _, r := range routes() {
		paths = append(paths, r.path)
	}
	return paths
}

// Document is a page as it looks while the program loads.
type Document struct {
	Title       string
	Description string
	Body        string // the HTML of one element, which must come first in the body
}

// Prerender draws a page in English, with base in front of its links.
func Prerender(base, path string, folders bool) Document {
	r, s := findRoute(path), &session{base: base, storage: store.Memory{}}
	if folders {
		s.slash = "/"
	}
	body := app.HTMLString(&frame{Path: r.path, session: s})
	// go-app writes the value "true" as a bare name, which ARIA and the style sheets read as unset.
	for _, name := range []string{
		"aria-hidden", "aria-disabled", "aria-pressed", "aria-selected", "aria-expanded", "aria-checked", "aria-atomic",
		"data-compact", "data-folded", "data-best",
	} {
		body = strings.NewReplacer(" "+name+" ", " "+name+`="true" `, " "+name+">", " "+name+`="true">`).Replace(body)
	}
	// Nothing hears a press until the program runs.
	body = strings.NewReplacer("<button ", "<button disabled ", "<button>", "<button disabled>").Replace(body)
	return Document{r.title(i18n.En, ""), r.about.En, body}
}
