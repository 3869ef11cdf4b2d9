package home

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/homejob"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const classic = "pegs=4&colors=6"

func sampleGames() homejob.Request {
	return homejob.Request{Game: mastermind.Game{Pegs: 4, Colors: 6}, Secrets: []string{"3624", "5261", "4415", "2536", "6132"}}
}

func (p *page) mastermindCard() app.UI {
	return p.card(solver{
		name: "mastermind", path: "/mastermind", query: classic + "&secret=" + sampleGames().Secrets[p.secret],
		title: msgMastermind, about: msgMastermindAbout, open: msgMastermindOpen,
		another: &ui.Button{Label: p.Env.T(msgAnotherSecret), Disabled: p.showcase.Status != work.Done, OnClick: p.nextSecret},
		table:   p.mastermindTable(),
		examples: []example{
			{msgAssist, "view=assist&" + classic + "&after=1122:0,3"},
			{msgPlay, "view=play&" + classic},
			{msgSmallTree, "pegs=3&colors=2"},
		},
	})
}

func (p *page) nextSecret(app.Context) {
	secrets := sampleGames().Secrets
	p.secret = (p.secret + 1) % len(secrets)
	p.Env.Announce(p.Env.T(msgFoundIn, peg.Spell(secrets[p.secret]), len(p.showcase.Result.Games[p.secret])))
}

func (p *page) mastermindTable() []app.UI {
	lang, request := p.Env.Lang, sampleGames()
	secret := app.Div().Class("stat").Body(
		app.Span().Class("stat-label").Text(lang.T(msgSecret)),
		peg.Code(request.Secrets[p.secret]),
	)
	if p.showcase.Failure != nil {
		return []app.UI{ui.FailureNotice(lang, p.showcase.Failure)}
	}
	if p.showcase.Status != work.Done {
		waiting := app.P().Class("home-waiting muted").Text(lang.T(msgSearching, request.Game.Size()))
		return []app.UI{app.Div().Class("home-summary").Body(secret), waiting}
	}
	var rows []app.UI
	for _, step := range p.showcase.Result.Games[p.secret] {
		outcome := lang.T(msgCodesLeft, step.Left)
		if step.Left == 0 {
			outcome = lang.T(msgFound)
		}
		rows = append(rows, app.Li().DataSet("best", step.Left == 0).Body(
			peg.Code(step.Guess.String()),
			peg.Reply(lang, step.Reply.Black, step.Reply.White, request.Game.Pegs),
			app.Span().Class("home-count").Text(outcome),
		))
	}
	label := msgAverageFound
	if p.showcase.Result.Proven {
		label = msgAverageProven
	}
	average := strconv.FormatFloat(float64(p.showcase.Result.Total)/float64(p.showcase.Result.Secrets), 'f', 3, 64)
	return []app.UI{
		app.Div().Class("home-summary").Body(secret, ui.Stat(lang.T(label), lang.T(msgGuesses, average))),
		app.Ol().Class("home-rows home-guesses").Body(rows...),
	}
}
