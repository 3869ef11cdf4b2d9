package tree

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
)

const zoomStep = 1.3

const (
	iconList    ui.Icon = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1"
	iconDiagram ui.Icon = "M3 12h18M6 12c6 0 4-7 10-7h5M6 12c6 0 4 7 10 7h5"
	iconUnfold  ui.Icon = "m7 9 5-5 5 5M7 15l5 5 5-5"
	iconFold    ui.Icon = "m7 4 5 5 5-5M7 20l5-5 5 5"
)

// Render implements app.Composer. The frame stays empty: the canvas fills it.
func (v *View) Render() app.UI {
	return app.Div().Class("tree").Body(
		v.toolbar(),
		app.Div().Class("tree-frame").ID(v.ID).Role("tree").TabIndex(0).Aria("label", v.Label),
	)
}

func (v *View) toolbar() app.UI {
	other := v.tool("view", msgList, iconList, v.switchView)
	if v.model != nil && v.model.list {
		other = v.tool("view", msgDiagram, iconDiagram, v.switchView)
	}
	return app.Div().Class("tree-tools").Body(
		app.P().Class("tree-caption").Text(v.Caption),
		app.Div().Class("tree-diagram-tools").Body(
			v.tool("unfold", msgUnfold, iconUnfold, v.unfold),
			v.tool("fold", msgFold, iconFold, v.fold),
			v.tool("zoom-out", msgZoomOut, ui.IconMinus, func() { v.zoom(1 / zoomStep) }),
			v.tool("zoom-in", msgZoomIn, ui.IconPlus, func() { v.zoom(zoomStep) }),
			v.tool("fit", msgFit, ui.IconFit, v.fit),
		),
		other,
	)
}

func (v *View) tool(name string, label i18n.Message, icon ui.Icon, run func()) app.UI {
	return app.Button().Type("button").ID(v.ID+"-"+name).Class("button", "button-quiet", "button-icon").
		Title(v.Lang.T(label)).Aria("label", v.Lang.T(label)).
		OnClick(func(app.Context, app.Event) { run() }, name).
		Body(icon.UI())
}

// Keys returns the tree's lines for a page's list of keys.
func Keys() []ui.Key {
	return []ui.Key{
		{Keys: []string{"ArrowUp", "ArrowDown"}, Help: msgKeyStep},
		{Keys: []string{"ArrowRight", "ArrowLeft"}, Help: msgKeyOpen},
		{Keys: []string{"Home"}, Help: msgKeyRoot},
		{Keys: []string{"+", "-", "0"}, Help: msgKeyZoom},
		{Keys: []string{"*"}, Help: msgKeyUnfold},
		{Keys: []string{"Shift"}, Help: msgKeyPin},
	}
}
