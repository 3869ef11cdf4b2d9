package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// PageHead is the page's heading, with a line under it unless lead is empty.
func PageHead(title, lead string) app.UI {
	var line app.UI
	if lead != "" {
		line = app.P().Class("lead").Text(lead)
	}
	return app.Div().Class("page-head").Body(app.H1().Text(title), line)
}

// Card is a raised panel, with a second-level heading unless title is empty.
func Card(title string, body ...app.UI) app.HTMLSection {
	if title != "" {
		body = append([]app.UI{app.H2().Text(title)}, body...)
	}
	return app.Section().Class("card").Body(body...)
}

// Disclosure hides its body until it is opened. The browser keeps that state.
func Disclosure(summary string, body ...app.UI) app.HTMLDetails {
	return app.Details().Class("disclosure").Body(
		app.Summary().Text(summary),
		app.Div().Class("stack").Body(body...),
	)
}

// Stat is a headline figure with its name. Several go in an element of class "stats".
func Stat(label, value string) app.HTMLDiv {
	return app.Div().Class("stat").Body(
		app.Span().Class("stat-label").Text(label),
		app.Strong().Class("stat-value").Text(value),
	)
}

// Table scrolls sideways by itself when it must. Cells of class "number" align right.
func Table(label string, head []app.UI, rows ...app.UI) app.HTMLDiv {
	return app.Div().Class("table").Role("group").Aria("label", label).TabIndex(0).Body(
		app.Table().Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(rows...)),
	)
}

// Folded is a [Disclosure] whose body is drawn only while it is open.
type Folded struct {
	app.Compo
	Summary string
	Body    func() app.UI

	open bool
}

// Render draws the summary.
func (f *Folded) Render() app.UI {
	return Disclosure(f.Summary, When(f.open, f.Body)).OnToggle(func(ctx app.Context, _ app.Event) { f.open = ctx.JSSrc().Get("open").Bool() })
}
