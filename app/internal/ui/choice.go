package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Option is one choice of a [Segmented] or a [Select].
type Option[T comparable] struct {
	Value T
	Label string
}

// Segmented is a row of a few choices: radio buttons, with the ids ID-0, ID-1…
type Segmented[T comparable] struct {
	app.Compo
	ID        string
	Label     string
	HideLabel bool
	Options   []Option[T]
	Value     T
	OnChange  func(ctx app.Context, value T)
}

// Render draws the choices.
func (s *Segmented[T]) Render() app.UI {
	segments := make([]app.UI, len(s.Options))
	for i, option := range s.Options {
		radio := app.Input().Type("radio").Name(s.ID).ID(s.radioID(i)).
			OnChange(func(ctx app.Context, _ app.Event) { s.change(ctx, i) }, i)
		segments[i] = app.Label().Body(checked(radio, option.Value == s.Value), app.Span().Text(option.Label))
	}
	return app.Div().Class("field").Body(
		app.Span().ID(s.ID+"-label").Class(labelClass(s.HideLabel)).Text(s.Label),
		app.Div().ID(s.ID).Class("segmented").Role("radiogroup").Aria("labelledby", s.ID+"-label").Body(segments...),
	)
}

func (s *Segmented[T]) radioID(i int) string { return s.ID + "-" + strconv.Itoa(i) }

func (s *Segmented[T]) change(ctx app.Context, chosen int) {
	s.OnChange(ctx, s.Options[chosen].Value)
	afterRedraw(ctx, func() {
		for i, option := range s.Options {
			app.Window().GetElementByID(s.radioID(i)).Set("checked", option.Value == s.Value)
		}
	})
}

// afterRedraw lets a control take back a choice that its page refused. go-app
// would not: for it nothing has changed.
func afterRedraw(ctx app.Context, show func()) { ctx.Defer(func(app.Context) { show() }) }

// checked avoids checked="false" in pre-rendered HTML, where it means true.
func checked(input app.HTMLInput, on bool) app.HTMLInput {
	if on || app.IsClient {
		input.Checked(on)
	}
	return input
}

// Select is a drop-down list, with the fields of a [Segmented]. Each option's value in the DOM is its index.
type Select[T comparable] Segmented[T]

// Render draws the list.
func (s *Select[T]) Render() app.UI {
	options := make([]app.UI, len(s.Options))
	for i, option := range s.Options {
		element := app.Option().Value(i).Text(option.Label)
		if on := option.Value == s.Value; on || app.IsClient {
			element.Selected(on)
		}
		options[i] = element
	}
	return app.Div().Class("field").Body(
		fieldLabel(s.ID, s.Label, s.HideLabel),
		app.Select().ID(s.ID).Class("input").OnChange(s.change).Body(options...),
	)
}

func (s *Select[T]) change(ctx app.Context, _ app.Event) {
	if i := ctx.JSSrc().Get("selectedIndex").Int(); i >= 0 && i < len(s.Options) {
		s.OnChange(ctx, s.Options[i].Value)
	}
	afterRedraw(ctx, func() {
		ctx.JSSrc().Set("selectedIndex", slices.IndexFunc(s.Options, func(o Option[T]) bool { return o.Value == s.Value }))
	})
}

// Checkbox is a labelled switch.
type Checkbox struct {
	app.Compo
	ID       string
	Label    string
	Checked  bool
	Disabled bool
	OnChange func(ctx app.Context, checked bool)
}

// Render draws the box and its label.
func (c *Checkbox) Render() app.UI {
	box := checked(app.Input().Type("checkbox").ID(c.ID).OnChange(c.change), c.Checked)
	if c.Disabled {
		box.Disabled(true)
	}
	return app.Label().Class("checkbox").Body(box, app.Span().Text(c.Label))
}

func (c *Checkbox) change(ctx app.Context, _ app.Event) {
	c.OnChange(ctx, ctx.JSSrc().Get("checked").Bool())
	afterRedraw(ctx, func() { ctx.JSSrc().Set("checked", c.Checked) })
}
