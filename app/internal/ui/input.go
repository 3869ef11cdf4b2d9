package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
)

// Input is a labelled text field. It is not bound to Value, which would move
// the caret: the field is rewritten only when Value changes to something other
// than what was typed.
type Input struct {
	app.Compo
	ID          string
	Label       string
	HideLabel   bool
	Hint        string
	Placeholder string
	Value       string
	Rows        int // above 0, a text area
	MaxLength   int
	Numeric     bool // ask for a keypad of digits
	ReadOnly    bool
	ErrorID     string // if set, the text is invalid and this element says why
	OnInput     func(ctx app.Context, text string)
	OnCommit    func(ctx app.Context, text string) // on Enter, or on leaving a changed field
	OnEnter     func(ctx app.Context)

	applied string // the last Value seen
}

// OnMount fills the field.
func (in *Input) OnMount(app.Context) { in.apply() }

// OnUpdate follows a change made by code.
func (in *Input) OnUpdate(app.Context) {
	if in.Value != in.applied {
		in.apply()
	}
}

func (in *Input) apply() {
	in.applied = in.Value
	if field := app.Window().GetElementByID(in.ID); field.Truthy() && field.Get("value").String() != in.Value {
		field.Set("value", in.Value)
	}
}

// Render draws the label, the field and the hint.
func (in *Input) Render() app.UI {
	var hint app.UI
	if in.Hint != "" {
		hint = app.P().ID(in.ID + "-hint").Class("field-hint").Text(in.Hint)
	}
	return app.Div().Class("field").Body(fieldLabel(in.ID, in.Label, in.HideLabel), in.control(), hint)
}

func (in *Input) control() app.UI {
	field := app.Elem("textarea").Attr("rows", in.Rows).Attr("wrap", "off")
	if in.Rows == 0 {
		field = app.Elem("input").Attr("type", "text")
	}
	field.ID(in.ID).Class("input").Attr("spellcheck", "false").
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		On("input", in.input).On("change", in.change)
	if in.OnEnter != nil {
		field.On("keydown", in.keyDown)
	}
	optional := func(set bool, name, value string) {
		if set {
			field.Attr(name, value)
		}
	}
	optional(in.Placeholder != "", "placeholder", in.Placeholder)
	optional(in.MaxLength > 0, "maxlength", strconv.Itoa(in.MaxLength))
	optional(in.Numeric, "inputmode", "numeric")
	optional(in.ReadOnly, "readonly", "true")
	optional(in.Hint != "", "aria-describedby", in.ID+"-hint")
	optional(in.ErrorID != "", "aria-describedby", in.ErrorID)
	optional(in.ErrorID != "", "aria-invalid", "true")
	return field
}

func (in *Input) input(ctx app.Context, _ app.Event) {
	if in.OnInput != nil {
		in.OnInput(ctx, ctx.JSSrc().Get("value").String())
	}
}

func (in *Input) change(ctx app.Context, _ app.Event) {
	if in.OnCommit != nil {
		in.OnCommit(ctx, ctx.JSSrc().Get("value").String())
	}
}

func (in *Input) keyDown(ctx app.Context, e app.Event) {
	// The Enter that ends an input method's composition is not ours.
	if e.Get("key").String() == "Enter" && !e.Get("isComposing").Truthy() {
		in.OnEnter(ctx)
	}
}

func fieldLabel(id, text string, hidden bool) app.UI {
	return app.Label().For(id).Class(labelClass(hidden)).Text(text)
}

func labelClass(hidden bool) string {
	if hidden {
		return "sr-only"
	}
	return "field-label"
}

// Stepper is a small whole number that is typed or stepped.
type Stepper struct {
	app.Compo
	Lang            i18n.Lang
	ID              string
	Label           string
	Value, Min, Max int
	OnChange        func(ctx app.Context, value int)
}

// Render draws the number between its two buttons.
func (s *Stepper) Render() app.UI {
	step := func(suffix string, icon Icon, label i18n.Message, by int, atEnd bool) app.UI {
		return &Button{
			ID: s.ID + suffix, Label: s.Lang.T(label, s.Label), Icon: icon, IconOnly: true, Look: Quiet, Disabled: atEnd,
			OnClick: func(ctx app.Context) { s.OnChange(ctx, s.clamp(s.Value+by)) },
		}
	}
	return app.Div().Class("field").Body(
		app.Span().Class("field-label").Aria("hidden", "true").Text(s.Label),
		app.Div().Class("stepper").Body(
			step("-less", IconMinus, msgLess, -1, s.Value <= s.Min),
			&Input{ID: s.ID, Label: s.Label, HideLabel: true, Numeric: true, Value: strconv.Itoa(s.Value), OnInput: s.input, OnCommit: s.commit},
			step("-more", IconPlus, msgMore, +1, s.Value >= s.Max),
		),
	)
}

func (s *Stepper) clamp(n int) int { return min(max(n, s.Min), s.Max) }

func (s *Stepper) input(ctx app.Context, text string) {
	if n, err := strconv.Atoi(text); err == nil && n == s.clamp(n) && n != s.Value {
		s.OnChange(ctx, n)
	}
}

// commit makes the field show the number that counts.
func (s *Stepper) commit(ctx app.Context, text string) {
	n := s.Value
	if typed, err := strconv.Atoi(text); err == nil {
		n = s.clamp(typed)
	}
	ctx.JSSrc().Set("value", strconv.Itoa(n))
	if n != s.Value {
		s.OnChange(ctx, n)
	}
}
