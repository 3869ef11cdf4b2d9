// Package home is the page at /. It shows both solvers at work: only the
// questions are written here, and every answer is computed.
package home

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/homejob"
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

type page struct {
	app.Compo
	Env ui.Env

	hand, secret int // which of the samples are shown
	showcase     *work.Task[homejob.Request, struct{}, homejob.Showcase]
}

// New returns the page.
func New(env ui.Env) app.UI { return &page{Env: env, showcase: work.NewTask(env, homejob.Show)} }

func (p *page) OnMount(app.Context) {
	p.showcase.OnDone = func(homejob.Showcase) { p.showcase.Release() }
	p.showcase.Ask(sampleGames(), work.Options{})
}

func (p *page) Render() app.UI {
	return app.Div().Class("home").Body(
		app.Div().Class("home-hero").Body(
			app.H1().Text(p.Env.T(msgHeadline)),
			app.P().Class("lead").Text(p.Env.T(msgLead)),
		),
		app.Div().Class("home-solvers").Body(p.mahjongCard(), p.mastermindCard()),
		p.smallCard("review", msgReview, msgReviewAbout, msgReviewOpen, example{msgReviewSample, "game=sample&player=0"}),
		p.smallCard("judge", msgJudge, msgJudgeAbout, msgJudgeOpen,
			example{msgJudgeSolve, "problem=mastermind&in=3+2+0%0A2+3+12"},
			example{msgJudgeCheck, "mode=check&in=1%0A2w3w4w5w6w2b2b7b8b9b3s4s5s7z&out=1%0A7z+4w7w"},
		),
	)
}

// example is a link to a position.
type example struct {
	label i18n.Message
	query string
}

// solver is what the two large cards have in common.
type solver struct {
	name, path         string
	title, about, open i18n.Message
	query              string // of the position on the table
	another            *ui.Button
	table              []app.UI
	examples           []example
}

func (p *page) card(s solver) app.UI {
	s.another.ID, s.another.Icon, s.another.IconOnly = "home-another-"+s.name, ui.IconShuffle, true
	return app.Section().ID("home-"+s.name).Class("card home-solver").Body(
		app.Div().Class("card-head").Body(app.H2().Text(p.Env.T(s.title)), s.another),
		app.Div().Class("felt home-table").Body(s.table...),
		app.P().Text(p.Env.T(s.about)),
		p.links(s.path, example{s.open, s.query}, s.examples),
	)
}

func (p *page) links(path string, main example, examples []example) app.UI {
	var others []app.UI
	for _, e := range examples {
		others = append(others, app.A().Href(p.Env.Href(path, e.query)).Text(p.Env.T(e.label)))
	}
	return app.Div().Class("home-links").Body(
		app.A().Class("button", string(ui.Primary)).Href(p.Env.Href(path, main.query)).
			Body(app.Span().Text(p.Env.T(main.label)), ui.IconRight.UI()),
		app.Div().Class("home-examples").Body(others...),
	)
}

// smallCard leads to a page that has nothing to show at work.
func (p *page) smallCard(name string, title, about, open i18n.Message, examples ...example) app.UI {
	return app.Section().ID("home-"+name).Class("card home-judge").Body(
		app.Div().Body(app.H2().Text(p.Env.T(title)), app.P().Text(p.Env.T(about))),
		p.links("/"+name, example{open, ""}, examples),
	)
}
