package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// playView hides a secret, answers the guesses, and grades them at the end.
type playView struct {
	app.Compo
	Screen
	Drawing int
}

func (p *playView) Render() app.UI {
	over := p.State.Round.Over(p.State.Rules)
	var rows []app.UI
	for i, turn := range p.Position.Problem.After {
		note := ""
		if p.State.Round.Hinted(i + 1) {
			note = p.Env.T(msgHinted)
		}
		rows = append(rows, p.boardRow(i, turn, note))
	}
	return app.Div().Class("mm-game").Body(
		app.Section().Class("felt mm-board").Aria("label", p.Env.T(msgBoard)).Body(
			app.Div().Class("mm-shield").Body(p.shield(over)),
			app.Ol().ID("mm-rows").Class("mm-rows").Body(rows...),
			app.Div().ID(turnID).Body(ui.Slot(ui.When(over, p.outcomeNotice), ui.When(p.Search != nil, p.adviceCard)), ui.Slot(ui.When(!over, p.playEntry))),
		),
		app.Div().Class("stack").Body(
			ui.Slot(ui.When(p.Review.Key != "", p.reviewCard), ui.When(p.Search != nil, p.evidence), ui.When(!over && p.Search == nil, p.howToPlay)),
			p.roundCard(),
		),
	)
}

// shield puts the secret in the page only when the game is over.
func (p Screen) shield(over bool) app.UI {
	if over {
		return app.Div().ID("mm-secret-shown").Body(app.Span().Text(p.Env.T(msgSecretWas)), p.code(p.State.Round.Secret(p.State.Game)))
	}
	label := p.Env.T(msgSecretHidden)
	if most := p.State.MaxGuesses; most > 0 {
		label = p.Env.T(msgGuessesLeft, most-len(p.State.Round.Guesses))
	}
	return app.Div().Body(app.Span().Text(label), app.Span().Aria("hidden", "true").Body(peg.Code(strings.Repeat("?", p.State.Pegs))))
}

func (p Screen) playEntry() app.UI {
	return app.Div().Class("mm-entry").Body(
		p.guessField(p.submitGuess),
		ui.Slot(p.draftOffer()),
		app.Div().Class("mm-actions").Body(
			&ui.Button{ID: submitID, Label: p.Env.T(msgSubmitGuess), Look: ui.Primary, OnClick: p.submitGuess},
			&ui.Button{ID: "mm-hint", Label: p.Env.T(msgHint), Icon: ui.IconHint, Disabled: p.Search != nil, OnClick: func(app.Context) { p.AskHint() }},
			&ui.Button{ID: "mm-give-up", Label: p.Env.T(msgGiveUp), Look: ui.Quiet, OnClick: func(ctx app.Context) {
				r := p.State.Round
				r.GaveUp = true
				p.stepRound(ctx, r)
			}},
		),
	)
}

func (p Screen) stepRound(ctx app.Context, r game.Round) {
	s := p.State
	s.Round, p.Draft = r, game.Draft{}
	p.Step(s)
	if r.Over(s.Rules) {
		ui.Focus(ctx, "mm-outcome")
	} else {
		focusEntry(ctx)
	}
}

func (p Screen) newSecret(ctx app.Context) { p.stepRound(ctx, game.NewRound()) }

func (p Screen) submitGuess(ctx app.Context) {
	r, err := p.State.Round.WithGuess(p.State.Rules, peg.Tidy(p.Draft.Text))
	p.Draft.Fault = err
	if err == nil {
		p.stepRound(ctx, r)
	}
}

func (p Screen) outcome() (ui.Tone, string) {
	if p.Position.Won {
		return ui.Success, p.Env.T(msgSolved, len(p.State.Round.Guesses))
	}
	return ui.Info, p.Env.T(msgLost, p.State.Format(p.State.Round.Secret(p.State.Game)))
}

func (p Screen) outcomeNotice() app.UI {
	tone, text := p.outcome()
	again := &ui.Button{ID: "mm-again", Label: p.Env.T(msgPlayAgain), OnClick: p.newSecret}
	return ui.Notice(tone, text, again).ID("mm-outcome").TabIndex(-1)
}

func (p Screen) howToPlay() app.UI {
	line := func(black, white int, text i18n.Message) app.UI {
		return app.P().Class("mm-legend").Body(p.replyHTML(mastermind.Reply{Black: black, White: white}).UI(), app.Span().Text(p.Env.T(text)))
	}
	return ui.Card(p.Env.T(msgHowToPlay),
		line(1, 0, p.inItsWords(msgBlackMeans, msgBullMeans)),
		ui.When(!p.State.BlackOnly, func() app.UI { return line(0, 1, p.inItsWords(msgWhiteMeans, msgCowMeans)) }),
	)
}

func (p Screen) roundCard() app.UI {
	return ui.Card(p.Env.T(msgChallenge),
		app.P().Class("muted").Text(p.Env.T(msgChallengeHelp)),
		app.Div().Class("row").Body(
			&ui.Button{ID: "mm-invite", Label: p.Env.T(msgCopyInvitation), Icon: ui.IconCopy, OnClick: func(app.Context) {
				p.Env.Copy(p.Env.URL(game.Route, p.State.Invitation()))
			}},
			&ui.Button{ID: "mm-new", Label: p.Env.T(msgNewSecret), Icon: ui.IconShuffle, OnClick: p.newSecret},
		),
	)
}

func (p Screen) playNews() string {
	turns := p.Position.Problem.After
	switch {
	case p.State.Round.Over(p.State.Rules):
		_, text := p.outcome()
		if p.Review.Status == work.Done {
			text = p.Env.T(msgTwoSentences, text, p.reviewSummary())
		}
		return text
	case p.Search != nil:
		return p.adviceNews()
	case len(turns) == 0:
		return ""
	}
	last := turns[len(turns)-1]
	return p.Env.T(msgEdgeLabel, p.Env.T(msgGuessNumber, len(turns)), p.replyName(last.Reply))
}
