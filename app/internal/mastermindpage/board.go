package mastermindpage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const guessID = "mm-guess"

// draft is the row that is being entered in Assist or Play.
type draft struct {
	text  string
	reply mastermind.Reply
	row   int   // the row that it replaces, from 1; 0 adds one
	fault error // why it was last refused
}

// typed takes new text, and the reply in it if there is one.
func (d draft) typed(g mastermind.Game, text string) draft {
	d.text, d.fault = text, nil
	if turn, err := parseTurn(g, text); err == nil {
		d.reply = turn.Reply
	}
	return d
}

// turn returns the row, with the reply that was typed or else the one picked.
func (d draft) turn(g mastermind.Game) (mastermind.Turn, error) {
	text, reply := splitTurn(g, d.text)
	if reply != "" {
		return parseTurn(g, d.text)
	}
	guess, err := g.ParseCode(text)
	return mastermind.Turn{Guess: guess, Reply: d.reply}, err
}

// boardRow draws a turn with a note, and with the tools that work on it.
func (p *page) boardRow(index int, turn mastermind.Turn, note string, tools ...app.UI) app.HTMLLi {
	return app.Li().Class("mm-row").DataSet("won", turn.Reply == p.state.Win()).Body(append([]app.UI{
		app.Span().Class("mm-row-number").Text(strconv.Itoa(index + 1)),
		app.Span().Class("mm-row-turn").Body(
			raw(codeHTML(turn.Guess)), raw(p.replyHTML(turn.Reply)), app.Span().Class("mm-row-note").Text(note),
		),
	}, tools...)...)
}

// guessField points out a wrong peg at once, and a wrong length on submitting.
func (p *page) guessField(submit func(app.Context)) *peg.Field {
	fault := p.draft.fault
	if _, err := p.state.ParseCode(clip(peg.Tidy(p.draft.text), p.state.Pegs)); fault == nil && !unfinished(err) {
		fault = err
	}
	field := p.codeField(guessID, msgYourGuess, p.draft.text, fault)
	field.OnInput = func(_ app.Context, text string) { p.draft = p.draft.typed(p.state.Game, text) }
	field.OnEnter = submit
	return field
}

// enter puts a code in the guess field.
func (p *page) enter(ctx app.Context, code string) {
	p.draft = p.draft.typed(p.state.Game, code)
	focusEntry(ctx)
}

// focusEntry spares a touch screen the keyboard, which would cover the pegs.
func focusEntry(ctx app.Context) {
	if app.Window().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		ui.Focus(ctx, submitID)
	} else {
		ui.Focus(ctx, guessID)
	}
}

const submitID = "mm-submit"
