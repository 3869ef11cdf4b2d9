package view

import (
	"errors"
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
	fault := p.Draft.Fault
	guess, _ := game.SplitTurn(p.State.Game, p.Draft.Text)
	if _, err := p.State.ParseCode(game.Clip(guess, p.State.Pegs)); fault == nil && !unfinished(err) {
		fault = err
	}
	code, ok := errors.AsType[*mastermind.CodeError](fault)
	if !ok {
		return fault
	}
	// Rules that read the draft must read the rows too.
	beside := *code
	for i, turn := range p.Position.Problem.After {
		if i+1 != p.Draft.Row {
			beside.Others = append(beside.Others, p.State.Format(turn.Guess))
		}
	}
	return &beside
}

// draftOffer offers the rules that would read the draft, and keeps what was typed.
func (p Screen) draftOffer() app.UI {
	return p.rulesOffer("mm-use-rules", p.draftFault(), func(ctx app.Context, s game.State) {
		typed, rows := p.Draft, len(p.State.After)
		p.Step(s)
		p.Draft = game.Draft{}
		if len(s.After) == rows {
			p.Draft.Row = typed.Row
		}
		p.enter(ctx, typed.Text)
	})
}

func (p Screen) guessField(submit func(app.Context)) *peg.Field {
	field := p.codeField(guessID, msgYourGuess, p.Draft.Text, p.draftFault())
	field.OnInput = func(_ app.Context, text string) { p.Draft = p.Draft.Typed(p.State.Game, text) }
	field.OnEnter, field.WithReply = submit, p.State.View == game.Assist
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
