package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const fewGuesses = 5

// rivals returns the focused guess as the tree plays it, and then the others.
func (p Screen) rivals() []mastermind.GuessValue {
	node := p.Focus.Spot.Node
	own := mastermind.GuessValue{Guess: node.Guess, Wins: node.Wins, Total: node.Total, Exact: true}
	own.Parts, own.Largest = game.Split(node)
	others := slices.DeleteFunc(slices.Clone(p.Comparison.Latest().Values), func(v mastermind.GuessValue) bool {
		return v.Guess == own.Guess && (v.Total == own.Total || !v.Exact)
	})
	return append([]mastermind.GuessValue{own}, others...)
}

// comparisonTable sets the focused guess against the others. In Explore each
// leads to its own tree, and elsewhere it is entered as the next guess.
type comparisonTable struct {
	app.Compo
	Screen
	OnChoose func(ctx app.Context, code string)

	moreGuesses bool
}

func (p Screen) comparisonView() app.UI { return &comparisonTable{Screen: p, OnChoose: p.chooseRival} }

func (p *comparisonTable) Render() app.UI {
	lang, values := p.Env.Lang, p.rivals()
	shown := values
	if !p.moreGuesses {
		shown = values[:min(len(values), fewGuesses)]
	}
	column := func(class string, name, help i18n.Message) app.UI {
		return app.Th().Class(class).Scope("col").Title(lang.T(help)).Text(lang.T(name))
	}
	head := []app.UI{
		column("", msgGuess, msgGuessHelp), column("number", msgMean, msgMeanHelp),
		column("number", msgCost, msgCostHelp), column("number", msgWorst, msgWorstHelp),
	}
	var rows []app.UI
	for i, v := range shown {
		rows = append(rows, p.rivalRow(v, i == 0))
	}
	return app.Section().ID("mm-compare").Class("mm-part").Body(
		app.H3().Text(lang.T(msgCompare)),
		ui.Table(lang.T(msgCompare), head, rows...).Class("mm-rivals").OnClick(onCode(p.OnChoose)),
		app.P().ID("mm-compare-note").Class("muted").Text(p.comparisonNote()),
		p.comparisonActions(len(values) > fewGuesses),
		ui.Slot(ui.FailureNotice(lang, p.Comparison.Failure)),
	)
}

func (p Screen) chooseRival(ctx app.Context, text string) {
	if p.State.View != game.Explore {
		p.enter(ctx, text)
	} else if guess, err := p.State.ParseCode(text); err == nil {
		p.Step(p.State.Exploring(p.Focus.Problem.After, guess))
		ui.Focus(ctx, "mm-first-holes")
	}
}

func (p Screen) rivalRow(v mastermind.GuessValue, own bool) app.UI {
	node, action := p.Focus.Spot.Node, msgEnterCode
	if p.State.View == game.Explore {
		action = msgExploreCode
	}
	mean, cost := average(v.Total, node.Secrets), surplus(v.Total-node.Total, node.Secrets)
	switch {
	case own:
		cost = "–"
	case !v.Exact:
		mean, cost = "≥"+average(v.Total*1000/node.Secrets, 1000), "?"
	}
	label := p.Env.T(action, p.spell(v.Guess))
	if !v.Wins {
		label = p.Env.T(msgEdgeLabel, label, msgCannotWin)
	}
	number := func(text string) app.UI { return app.Td().Class("number").Text(text) }
	return app.Tr().DataSet("own", own).Body(
		app.Td().Body(codeButton(p.State.Game, v.Guess, label).DataSet("probe", !v.Wins)), number(mean), number(cost), number(i18n.Int(v.Largest)),
	)
}

func (p Screen) comparisonNote() string {
	switch c, r := p.Comparison, p.Comparison.Latest(); {
	case r.Distinct == 0 && c.Status != work.Done && !c.Stopped():
		return p.Env.T(msgComparing)
	case c.Running() || r.Valued < r.Distinct:
		return p.Env.T(msgComparedSome, r.Valued, r.Distinct)
	case r.Distinct == 0:
		return ""
	default:
		return p.Env.T(msgComparedAll, r.Distinct)
	}
}

func (p *comparisonTable) comparisonActions(expandable bool) app.UI {
	c := p.Comparison
	label := msgShowMore
	if p.moreGuesses {
		label = msgShowFewer
	}
	longer := &ui.Button{ID: "mm-compare-longer", Label: p.Env.T(msgCompareLonger), Look: ui.Quiet, OnClick: func(app.Context) {
		c.Again(mastermindjob.CompareRequest{Problem: c.Request.Problem})
	}}
	unlimited := c.Running() && c.Request.Budget == 0
	if unlimited {
		longer.Label, longer.OnClick = p.Env.T(msgStop), func(app.Context) { c.Cancel() }
	}
	return app.Div().Class("mm-pager").Body(
		ui.Slot(ui.When(expandable, func() app.UI {
			return &ui.Button{ID: "mm-compare-more", Label: p.Env.T(label), Look: ui.Quiet, OnClick: func(app.Context) { p.moreGuesses = !p.moreGuesses }}
		})),
		ui.When(unlimited || c.Stopped() || c.Status == work.Done && c.Result.Valued < c.Result.Distinct, func() app.UI { return longer }),
	)
}
