package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const (
	turnID   = "mm-turn"
	guessID  = "mm-guess"
	submitID = "mm-submit"
)

// boardRow draws a turn with a note, and with the tools that work on it.
func (p Screen) boardRow(index int, turn mastermind.Turn, note string, tools ...app.UI) app.HTMLLi {
	return app.Li().Class("mm-row").DataSet("won", turn.Reply == p.State.Win()).Body(append([]app.UI{
		app.Span().Class("mm-row-number").Text(strconv.Itoa(index + 1)),
		app.Span().Class("mm-row-turn").Body(
			p.code(turn.Guess), p.replyHTML(turn.Reply).UI(), app.Span().Class("mm-row-note").Text(note),
		),
	}, tools...)...)
}

// draftFault points out a wrong peg at once, and a wrong length on submitting.
func (p Screen) draftFault() error {
	_, err := p.State.ParseCode(game.Clip(peg.Tidy(p.Draft.Text), p.State.Pegs))
	if p.Draft.Fault == nil && !unfinished(err) {
		return err
	}
	return p.Draft.Fault
}

func (p Screen) guessField(submit func(app.Context)) *peg.Field {
	field := p.codeField(guessID, msgYourGuess, p.Draft.Text, p.draftFault())
	field.OnInput = func(_ app.Context, text string) { p.Draft = p.Draft.Typed(p.State.Game, text) }
	field.OnEnter = submit
	return field
}

// enter puts a code in the guess field.
func (p Screen) enter(ctx app.Context, code string) {
	p.Draft = p.Draft.Typed(p.State.Game, code)
	focusEntry(ctx)
}

// focusEntry shows the whole turn, so the reply's buttons stay where they were as rows come in above.
// It spares a touch screen the keyboard, which would cover the pegs.
func focusEntry(ctx app.Context) {
	ctx.Dispatcher().Context().Defer(func(app.Context) { scrollTo(turnID) })
	if app.Window().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		ui.Focus(ctx, submitID)
	} else {
		ui.Focus(ctx, guessID)
	}
}
