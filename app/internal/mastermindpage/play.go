package mastermindpage

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
)

func (p *page) playView() app.UI {
	over := p.state.round.over(p.state.rules)
	var rows []app.UI
	for i, turn := range p.position.problem.After {
		note := ""
		if p.state.round.hinted(i + 1) {
			note = p.Env.T(msgHinted)
		}
		rows = append(rows, p.boardRow(i, turn, note))
	}
	return app.Div().Class("mm-game").Body(
		app.Section().Class("felt mm-board").Aria("label", p.Env.T(msgBoard)).Body(
			app.Div().Class("mm-shield").Body(p.shield(over)),
			app.Ol().ID("mm-rows").Class("mm-rows").Body(rows...),
			slot(when(over, p.outcomeNotice), when(p.search != nil, p.adviceCard)).Class("mm-outcome"),
			slot(when(!over, p.playEntry)),
		),
		app.Div().Class("stack").Body(
			slot(when(p.review.key != "", p.reviewCard), when(p.search != nil, p.evidence), when(!over && p.search == nil, p.howToPlay)),
			p.roundCard(),
		),
	)
}

// shield puts the secret in the page only when the game is over.
func (p *page) shield(over bool) app.UI {
	if over {
		return app.Div().ID("mm-secret-shown").Body(app.Span().Text(p.Env.T(msgSecretWas)), raw(codeHTML(p.state.round.secret(p.state.Game))))
	}
	label := p.Env.T(msgSecretHidden)
	if most := p.state.maxGuesses; most > 0 {
		label = p.Env.T(msgGuessesLeft, most-len(p.state.round.guesses))
	}
	return app.Div().Body(app.Span().Text(label), app.Span().Aria("hidden", "true").Body(peg.Code(strings.Repeat("?", p.state.Pegs))))
}

func (p *page) playEntry() app.UI {
	return app.Div().Class("mm-entry").Body(
		p.guessField(p.submitGuess),
		app.Div().Class("mm-actions").Body(
			&ui.Button{ID: submitID, Label: p.Env.T(msgSubmitGuess), Look: ui.Primary, OnClick: p.submitGuess},
			&ui.Button{ID: "mm-hint", Label: p.Env.T(msgHint), Icon: ui.IconHint, Disabled: p.search != nil, OnClick: func(app.Context) { p.askHint() }},
			&ui.Button{ID: "mm-give-up", Label: p.Env.T(msgGiveUp), Look: ui.Quiet, OnClick: func(ctx app.Context) {
				r := p.state.round
				r.gaveUp = true
				p.stepRound(ctx, r)
			}},
		),
	)
}

func (p *page) stepRound(ctx app.Context, r round) {
	s := p.state
	s.round, p.draft = r, draft{}
	p.step(s)
	if r.over(s.rules) {
		ui.Focus(ctx, "mm-outcome")
	} else {
		focusEntry(ctx)
	}
}

func (p *page) newSecret(ctx app.Context) { p.stepRound(ctx, newRound()) }

func (p *page) submitGuess(ctx app.Context) {
	r, err := p.state.round.withGuess(p.state.rules, peg.Tidy(p.draft.text))
	if p.draft.fault = err; err == nil {
		p.stepRound(ctx, r)
	}
}

func (p *page) askHint() {
	if s := p.state; s.view == play && p.position.open() && !s.round.over(s.rules) {
		s.round = s.round.withHint()
		p.amend(s)
	}
}

func (p *page) outcome() (ui.Tone, string) {
	if p.position.won {
		return ui.Success, p.Env.T(msgSolved, len(p.state.round.guesses))
	}
	return ui.Info, p.Env.T(msgLost, p.state.round.secret(p.state.Game).String())
}

func (p *page) outcomeNotice() app.UI {
	tone, text := p.outcome()
	again := &ui.Button{ID: "mm-again", Label: p.Env.T(msgPlayAgain), OnClick: p.newSecret}
	return ui.Notice(tone, text, again).ID("mm-outcome").TabIndex(-1)
}

// invitation is the link that sets a friend the same secret, with nothing played.
func (s state) invitation() string {
	fresh := newState().withView(play)
	fresh.rules, fresh.round.seed = s.rules, s.round.seed
	return fresh.query()
}

func (p *page) howToPlay() app.UI {
	line := func(black, white int, text i18n.Message) app.UI {
		return app.P().Class("mm-legend").Body(peg.Reply(p.Env.Lang, black, white, p.state.Pegs), app.Span().Text(p.Env.T(text)))
	}
	return ui.Card(p.Env.T(msgHowToPlay), line(1, 0, msgBlackMeans), line(0, 1, msgWhiteMeans))
}

func (p *page) roundCard() app.UI {
	return ui.Card(p.Env.T(msgChallenge),
		app.P().Class("muted").Text(p.Env.T(msgChallengeHelp)),
		app.Div().Class("row").Body(
			&ui.Button{ID: "mm-invite", Label: p.Env.T(msgCopyInvitation), Icon: ui.IconCopy, OnClick: func(app.Context) {
				p.Env.Copy(p.Env.URL(route, p.state.invitation()))
			}},
			&ui.Button{ID: "mm-new", Label: p.Env.T(msgNewSecret), Icon: ui.IconShuffle, OnClick: p.newSecret},
		),
	)
}

func (p *page) playNews() string {
	turns := p.position.problem.After
	switch {
	case p.state.round.over(p.state.rules):
		_, text := p.outcome()
		if p.review.done {
			text = p.Env.T(msgTwoSentences, text, p.reviewSummary())
		}
		return text
	case p.search != nil:
		return p.adviceNews()
	case len(turns) == 0:
		return ""
	}
	last := turns[len(turns)-1]
	return p.Env.T(msgEdgeLabel, p.Env.T(msgGuessNumber, len(turns)), p.replyName(last.Reply))
}
