package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/ui"
)

// maxHistory has room for the longest game, however wordy its lines.
const maxHistory = 100 * game.MaxTurns

// historyBox takes a whole game, a turn a line, in place of the rows.
func (p Screen) historyBox() app.UI {
	h := &p.Pasted
	toggle := app.Button().Type("button").ID("mm-paste").Class("button "+string(ui.Quiet)).Aria("expanded", h.Open).Text(p.Env.T(msgPasteGame)).
		OnClick(func(ctx app.Context, _ app.Event) {
			h.Open = !h.Open
			ui.Focus(ctx, "mm-history")
		})
	return app.Div().Class("mm-paste").Body(toggle, ui.Slot(ui.When(h.Open, func() app.UI {
		input := &ui.Input{
			ID: "mm-history", Label: p.Env.T(msgHistory), Placeholder: "1122 1A0B\n1344 0,1", Rows: 5, Value: h.Text, MaxLength: maxHistory,
			OnInput: func(_ app.Context, text string) { h.Text, h.Fault = text, nil },
		}
		note := ""
		if h.Fault != nil {
			input.ErrorID, note = "mm-history-note", explain(p.Env.Lang, h.Fault)
		}
		return app.Div().Class("mm-entry").Body(
			input,
			app.P().ID("mm-history-note").Class("peg-field-note").DataSet("invalid", true).Aria("live", "polite").Text(note),
			app.Div().Class("mm-actions").Body(
				&ui.Button{ID: "mm-history-use", Label: p.Env.T(msgUseHistory), OnClick: func(ctx app.Context) { p.useHistory(ctx, p.State) }},
				ui.Slot(p.rulesOffer("mm-history-rules", h.Fault, p.useHistory)),
			),
		)
	})))
}

// useHistory steps to a state with the pasted rows.
func (p Screen) useHistory(ctx app.Context, s game.State) {
	turns, err := game.ParseHistory(s.Game, p.Pasted.Text)
	if err == nil {
		p.Pasted = game.Pasted{}
		p.changeRows(ctx, s.WithTurns(turns))
		return
	}
	if s.Rules != p.State.Rules {
		p.Step(s)
	}
	p.Pasted.Open, p.Pasted.Fault = true, err
	ui.Focus(ctx, "mm-history")
}

// pasteHistory takes several lines, which the guess field would run together.
func (p Screen) pasteHistory(ctx app.Context, e app.Event) {
	text := strings.TrimSpace(e.Get("clipboardData").Call("getData", "text").String())
	if strings.ContainsAny(text, "\r\n") {
		e.PreventDefault()
		p.Pasted.Text = game.Clip(text, maxHistory)
		p.useHistory(ctx, p.State)
	}
}
