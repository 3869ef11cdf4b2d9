// Package judgepage is the page at /judge: it answers the input of the two
// contest problems, and checks someone's output. Its state and link are in package form,
// its changes, drafts and worker requests in control, and its components and messages in view.
package judgepage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/judgepage/control"
	"github.com/tilemind/tilemind/app/internal/judgepage/view"
	"github.com/tilemind/tilemind/app/internal/ui"
)

type page struct {
	app.Compo
	Env ui.Env

	judge *control.Controller
}

// New returns the page.
func New(env ui.Env) app.UI {
	p := &page{Env: env}
	p.judge = control.New(&p.Env, func() { p.Env.Announce(p.screen().Spoken()) })
	return p
}

func (p *page) screen() view.Screen { return view.Screen{Controller: p.judge} }
func (p *page) OnNav(app.Context)   { p.judge.Navigate() }
func (p *page) Render() app.UI      { return p.screen().Page() }

func (p *page) OnMount(ctx app.Context) {
	p.Env.Worker(judgejob.Run.Name) // it starts while the user finds an input
	p.Env.BindKeys(p.screen().Keys(ctx)...)
}
