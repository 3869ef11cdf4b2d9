package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// The most guesses that a turn may lose on average and still earn each mark.
const (
	goodCost = 0.1
	fairCost = 0.4
)

func mark(g mastermindjob.Grade) (ui.Tone, i18n.Message) {
	switch cost := g.Cost(); {
	case cost == 0 && g.Exact:
		return ui.Success, msgMarkBest
	case cost <= goodCost:
		return ui.Info, msgMarkGood
	case cost <= fairCost:
		return ui.Warning, msgMarkDubious
	}
	return ui.Error, msgMarkMistake
}

func (p Screen) reviewCard() app.UI {
	r, turns := p.Review, p.Position.Problem.After
	var rows []app.UI
	graded := 0
	for i := range turns {
		var grade mastermindjob.Grade
		if grades := r.Latest(); i < len(grades) && grades[i].Secrets > 0 {
			grade = grades[i]
			graded++
		}
		rows = append(rows, p.gradeRow(turns[:i], turns[i].Guess, grade))
	}
	var status app.UI
	switch {
	case r.Status == work.Done:
		status = app.P().ID("mm-review-summary").Text(p.reviewSummary())
	case r.Running():
		status = ui.Progress(p.Env.Lang, "mm-grading", p.Env.T(msgGrading), float64(graded)/float64(len(turns)), func(ctx app.Context) {
			r.Cancel()
			ui.Focus(ctx, "mm-grade-again")
		})
	default:
		again := &ui.Button{ID: "mm-grade-again", Label: p.Env.T(msgGradeAgain), OnClick: func(app.Context) { r.Again(r.Request) }}
		status = app.Div().Class("stack").Body(ui.FailureNotice(p.Env.Lang, r.Failure), app.Div().Body(again))
	}
	return ui.Card(p.Env.T(msgReview),
		ui.Slot(status),
		app.Ol().Class("mm-grades").Body(rows...),
		app.P().Class("muted").Text(p.Env.T(msgReviewHelp)),
	).ID("mm-review")
}

func (p Screen) gradeRow(before []mastermind.Turn, guess mastermind.Code, g mastermindjob.Grade) app.UI {
	cells := []app.UI{app.Span().Class("mm-row-number").Text(strconv.Itoa(len(before) + 1)), p.code(guess)}
	if g.Secrets == 0 {
		return app.Li().Body(cells...)
	}
	if g.TooLarge {
		return app.Li().Body(append(cells, app.Div().Class("mm-grade-detail muted").Text(p.Env.T(msgTooLargeToGrade, g.Secrets)))...)
	}
	tone, name := mark(g)
	cost, better := surplus(g.PlayedTotal-g.BestTotal, g.Secrets), msgBestWas
	if !g.Exact {
		cost, better = "≈"+cost, msgBestFoundWas
	}
	uncapped := p.State.WithCap(0)
	detail := []app.UI{app.Span().Text(p.Env.T(msgCodesLeft, g.Secrets))}
	if g.Best != guess && g.Cost() > 0 {
		detail = append(detail, app.A().Href(p.href(uncapped.Exploring(before, 0))).Body(app.Span().Text(p.Env.T(better)), p.code(g.Best)))
	}
	return app.Li().Body(append(cells,
		ui.Badge(tone, p.Env.T(name)),
		app.Span().Class("mm-grade-cost number").Text(cost),
		app.Div().Class("mm-grade-detail muted").Body(detail...),
	)...)
}

func (p Screen) reviewSummary() string {
	lost, exact := 0.0, true
	for _, g := range p.Review.Latest() {
		lost, exact = lost+g.Cost(), exact && g.Exact
	}
	cost := strconv.FormatFloat(max(lost, 0.001), 'f', 3, 64)
	switch {
	case lost == 0 && exact:
		return p.Env.T(msgPerfect)
	case exact:
		return p.Env.T(msgLostGuesses, cost)
	}
	return p.Env.T(msgLostAbout, strconv.FormatFloat(lost, 'f', 2, 64))
}
