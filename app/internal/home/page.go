// Package home is the page at /.
package home

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
)

var msgTitle = i18n.Message{En: "Tilemind", Zh: "Tilemind", Ja: "Tilemind"}

// Page is the component.
type Page struct {
	app.Compo
	Env ui.Env
}

// New returns the page.
func New(env ui.Env) app.UI { return &Page{Env: env} }

// Render draws the page.
func (p *Page) Render() app.UI {
	return app.Div().Class("stack").Body(ui.PageHead(p.Env.T(msgTitle), ""))
}
