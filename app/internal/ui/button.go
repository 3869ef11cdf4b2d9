package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// ButtonLook is how much a button stands out.
type ButtonLook string

// A view has at most one Primary button.
const (
	Plain   ButtonLook = ""
	Primary ButtonLook = "button-primary"
	Quiet   ButtonLook = "button-quiet"
)

// Button is a push button.
type Button struct {
	app.Compo
	ID       string
	Label    string
	Icon     Icon
	IconOnly bool // the label is left to screen readers and the tooltip
	Look     ButtonLook
	Disabled bool
	Repeats  bool // see [Repeating]
	OnClick  func(app.Context)
}

// Render draws the button.
func (b *Button) Render() app.UI {
	button := app.Button().Type("button").Class("button", string(b.Look)).OnClick(b.click)
	if b.ID != "" {
		button.ID(b.ID)
	}
	Enabled(button, !b.Disabled)
	if b.Repeats {
		Repeating(button)
	}
	if b.IconOnly {
		return button.Class("button-icon").Title(b.Label).Aria("label", b.Label).Body(b.Icon.UI())
	}
	return button.Body(b.Icon.UI(), app.Span().Text(b.Label))
}

func (b *Button) click(ctx app.Context, _ app.Event) {
	if !b.Disabled && b.OnClick != nil {
		b.OnClick(ctx)
	}
}

// Focus moves the keyboard to an element, once the page has been redrawn.
func Focus(ctx app.Context, id string) {
	// The caller's element may be gone by then, and the body never is.
	ctx.Dispatcher().Context().Defer(func(app.Context) {
		if element := app.Window().GetElementByID(id); element.Truthy() {
			element.Call("focus")
		}
	})
}

// FocusIsIn reports whether the keyboard is inside an element.
func FocusIsIn(element app.Value) bool {
	return element.Call("contains", app.Window().Get("document").Get("activeElement")).Bool()
}
