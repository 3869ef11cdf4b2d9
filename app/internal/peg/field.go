package peg

import (
	"slices"
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const iconErase ui.Icon = "M9 5h11v14H9l-6-7zM11.5 9.5l5 5m0-5-5 5"

// Field takes a code by typing or by tapping pegs, each in step with the other.
type Field struct {
	app.Compo
	Lang      i18n.Lang
	ID, Label string
	Game      mastermind.Game
	Value     string
	MaxLength int
	// Note stands under the field. If Invalid is set, it says what is wrong.
	Note    string
	Invalid bool
	// Folded hides the pegs to tap until the holes are pressed.
	Folded bool
	// WithReply lets a reply such as 1A2B follow the code.
	WithReply bool
	OnInput   func(ctx app.Context, text string)
	OnEnter   func(ctx app.Context)

	unfolded bool
}

// Tidy returns typed text as the solver reads it: in upper case, without
// spaces, and with an input method's full-width characters made plain.
func Tidy(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return -1
		case r == '、':
			return ','
		case r >= '！' && r <= '～':
			r += '!' - '！'
		}
		return unicode.ToUpper(r)
	}, text)
}

// Symbols returns the symbol of each colour of a game, and then that of a blank if it has those.
func Symbols(g mastermind.Game) string {
	if g.Blanks {
		return g.Alphabet() + string(mastermind.Blank)
	}
	return g.Alphabet()
}

// placed returns the pegs that the text starts with.
func (f *Field) placed() (pegs []rune) {
	symbols, code := []rune(Symbols(f.Game)), f.Value
	if f.WithReply {
		code, _ = f.Game.CutTurn(code)
	}
	for _, typed := range Tidy(code) {
		at := slices.IndexFunc(symbols, func(symbol rune) bool { return unicode.ToUpper(symbol) == typed })
		if at < 0 || len(pegs) == f.Game.Pegs {
			break
		}
		pegs = append(pegs, symbols[at])
	}
	return pegs
}

// Render implements app.Composer.
func (f *Field) Render() app.UI {
	input := &ui.Input{
		ID: f.ID, Label: f.Label, HideLabel: true, Value: f.Value, MaxLength: f.MaxLength,
		Numeric: !f.WithReply && strings.Trim(Symbols(f.Game), "0123456789") == "", Placeholder: f.Lang.T(msgType), OnInput: f.OnInput, OnEnter: f.OnEnter,
	}
	if f.Invalid {
		input.ErrorID = f.ID + "-note"
	}
	return app.Div().Class("peg-field").DataSet("folded", f.Folded).Body(
		app.Span().Class("field-label").Aria("hidden", "true").Text(f.Label),
		app.Div().Class("peg-field-entry").Body(f.holes(), input),
		f.palette(),
		app.P().ID(f.ID+"-note").Class("peg-field-note").DataSet("invalid", f.Invalid).Aria("live", "polite").Text(f.Note),
	)
}

func (f *Field) holes() app.UI {
	placed := f.placed()
	pegs := GameCodeHTML(f.Game, string(placed)+strings.Repeat(" ", f.Game.Pegs-len(placed))).UI()
	if !f.Folded {
		return app.Span().Class("peg-field-holes").Aria("hidden", "true").Body(pegs)
	}
	name := f.Lang.T(msgTap, f.Label)
	return app.Button().Type("button").ID(f.ID+"-holes").Class("peg-field-holes").Title(name).
		Aria("expanded", f.unfolded).OnClick(func(app.Context, app.Event) { f.unfolded = !f.unfolded }).
		Body(app.Span().Class("sr-only").Text(name), app.Span().Aria("hidden", "true").Body(pegs))
}

func (f *Field) palette() app.UI {
	var keys []app.UI
	if !f.Folded || f.unfolded {
		for _, symbol := range Symbols(f.Game) {
			id, name := string(symbol), f.Lang.T(msgAdd, string(symbol))
			if symbol == mastermind.Blank {
				id, name = "blank", f.Lang.T(msgBlank)
			}
			keys = append(keys, ui.Repeating(app.Button()).Type("button").ID(f.ID+"-peg-"+id).Class("peg-key").
				Aria("label", name).
				OnClick(func(ctx app.Context, _ app.Event) { f.add(ctx, symbol) }, symbol).Body(HTML(f.Game, symbol).UI()))
		}
		keys = append(keys, &ui.Button{ID: f.ID + "-erase", Label: f.Lang.T(msgErase), Icon: iconErase, IconOnly: true, Look: ui.Quiet, Repeats: true, OnClick: f.erase})
	}
	return app.Div().Class("peg-field-palette").Body(keys...)
}

// add starts a new code if the last one is complete.
func (f *Field) add(ctx app.Context, symbol rune) {
	placed := f.placed()
	if len(placed) == f.Game.Pegs {
		placed = nil
	}
	f.change(ctx, string(append(placed, symbol)))
}

func (f *Field) erase(ctx app.Context) {
	typed := []rune(strings.TrimSpace(f.Value))
	f.change(ctx, strings.TrimSpace(string(typed[:max(len(typed)-1, 0)])))
}

// change takes the text at once, because a second tap can come before the next frame.
func (f *Field) change(ctx app.Context, text string) {
	f.Value = text
	f.OnInput(ctx, text)
}
