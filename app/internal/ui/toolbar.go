package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/markup"
)

// A Tool is a button with a look of its own, and what it does. One that is not [Enabled] does nothing.
type Tool struct {
	Draw func() app.HTMLButton
	Do   func()
}

// Control is a [Tool] that stands alone.
type Control struct {
	app.Compo
	Tool
}

// Render draws the button.
func (c *Control) Render() app.UI { return c.Draw().OnClick(c.click) }

func (c *Control) click(_ app.Context, e app.Event) {
	if pressedButton(e).Truthy() {
		c.Do()
	}
}

func pressedButton(e app.Event) app.Value {
	return e.Get("target").Call("closest", "button:not([aria-disabled])")
}

// Toolbar is a group of tools that takes one Tab stop. The arrow keys, Home and End move inside it.
type Toolbar struct {
	app.Compo
	Class   string
	Label   string
	Columns int // above 0, the buttons lie in a grid
	Tools   []Tool
	// Filler is one read-only element after the buttons.
	Filler markup.HTML

	stop int // the index of the button that Tab reaches
}

// Render draws the buttons, which share their listeners.
func (t *Toolbar) Render() app.UI {
	t.stop = max(0, min(t.stop, len(t.Tools)-1))
	children := make([]app.UI, len(t.Tools), len(t.Tools)+1)
	for i, tool := range t.Tools {
		tabIndex := "-1"
		if i == t.stop {
			tabIndex = "0"
		}
		children[i] = tool.Draw().Attr("tabindex", tabIndex)
	}
	return app.Div().Class(t.Class).Role("toolbar").Aria("label", t.Label).
		OnClick(t.click).OnKeyDown(t.keyDown).Body(append(children, t.Filler.UI())...)
}

func (t *Toolbar) click(ctx app.Context, e app.Event) {
	i := t.indexOf(pressedButton(e))
	if i < 0 || i >= len(t.Tools) {
		return
	}
	t.stop = i
	t.Tools[i].Do()
	ctx.Defer(func(app.Context) {
		// The last tool may have removed itself.
		if i >= len(t.Tools) && len(t.Tools) > 0 {
			t.moveTo(len(t.Tools) - 1)
		}
	})
}

func (t *Toolbar) keyDown(_ app.Context, e app.Event) {
	if e.Get("altKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() {
		return
	}
	at := t.indexOf(e.Get("target"))
	moves := map[string]int{"ArrowLeft": at - 1, "ArrowRight": at + 1, "Home": 0, "End": len(t.Tools) - 1}
	if t.Columns > 0 {
		moves["ArrowUp"], moves["ArrowDown"] = at-t.Columns, at+t.Columns
	}
	to, known := moves[e.Get("key").String()]
	if !known {
		return
	}
	e.PreventDefault()
	if to >= 0 && to < len(t.Tools) {
		t.moveTo(to)
	}
}

func (t *Toolbar) moveTo(i int) {
	t.stop = i
	t.JSValue().Get("children").Index(i).Call("focus")
}

func (t *Toolbar) indexOf(button app.Value) int {
	return app.Window().Get("Array").Get("prototype").Get("indexOf").Call("call", t.JSValue().Get("children"), button).Int()
}

// Enabled marks a button that would do nothing. Unlike the disabled attribute, this keeps the focus.
func Enabled(button app.HTMLButton, enabled bool) app.HTMLButton {
	if !enabled {
		button.Aria("disabled", "true")
	}
	return button
}

// Repeating marks a button that is meant to be tapped several times in a row, as a key is.
// After any other, the frame drops the second tap of a double tap.
func Repeating(button app.HTMLButton) app.HTMLButton { return button.Attr("data-repeats", "") }

// Chip is a small round tool that is on or off.
func Chip(label string, on bool, do func()) Tool {
	return Tool{Do: do, Draw: func() app.HTMLButton { return app.Button().Class("chip").Aria("pressed", on).Text(label) }}
}
