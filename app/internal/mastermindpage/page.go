// Package mastermindpage is the page at /mastermind: three views of one game.
// Explore draws a whole strategy, Assist advises in a live game, and Play hides
// a secret and grades the guesses. Its state and link are in package game, its
// changes and worker requests in control, and its components and messages in view.
package mastermindpage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mastermindpage/control"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/view"
	"github.com/tilemind/tilemind/app/internal/ui"
)

type page struct {
	app.Compo
	Env ui.Env

	game             *control.Controller
	renders          int
	title, announced string
}

// New returns the page.
func New(env ui.Env) app.UI { return &page{Env: env} }

func (p *page) screen() view.Screen {
	if p.game == nil {
		p.game = control.NewController(&p.Env, p.follow)
	}
	return view.Screen{Controller: p.game}
}

func (p *page) OnMount(ctx app.Context) { p.Env.BindKeys(p.screen().Keys(ctx)...) }

func (p *page) OnNav(app.Context) { p.screen().Navigate() }

// OnUpdate follows a change of language.
func (p *page) OnUpdate(app.Context) { p.retitle() }

func (p *page) retitle() {
	if title := p.screen().Title(); title != p.title {
		p.title = title
		p.Env.SetTitle(title)
	}
}

// follow tells of a change of the state or an answer of a worker.
func (p *page) follow() {
	p.retitle()
	news := p.screen().News()
	if news != p.announced && news != "" {
		p.Env.Announce(news)
	}
	p.announced = news
}

func (p *page) Render() app.UI {
	p.renders++
	return p.screen().Page(p.renders)
}
