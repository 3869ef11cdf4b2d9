// Package mahjongpage is the page at /mahjong.
package mahjongpage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
)

var msgTitle = i18n.Message{En: "Mahjong", Zh: "麻将", Ja: "麻雀"}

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
