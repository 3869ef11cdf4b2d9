package mastermindpage

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const fewGuesses = 5

// rivals returns the focused guess as the tree plays it, and then the others.
func (p *page) rivals() []mastermind.GuessValue {
	node := p.focus.spot.node
	own := mastermind.GuessValue{Guess: node.Guess, Wins: node.Wins, Total: node.Total, Exact: true}
	own.Parts, own.Largest = split(node)
	others := slices.DeleteFunc(slices.Clone(p.comparison.result.Values), func(v mastermind.GuessValue) bool {
		return v.Guess == own.Guess && (v.Total == own.Total || !v.Exact)
	})
	return append([]mastermind.GuessValue{own}, others...)
}

// comparisonTable sets the focused guess against the others. In Explore each
// leads to its own tree, and elsewhere it is entered as the next guess.
func (p *page) comparisonTable() app.UI {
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
		ui.Table(lang.T(msgCompare), head, rows...).Class("mm-rivals").OnClick(onCode(p.chooseRival)),
		app.P().ID("mm-compare-note").Class("muted").Text(p.comparisonNote()),
		p.comparisonActions(len(values) > fewGuesses),
		slot(ui.FailureNotice(lang, p.comparison.failure)),
	)
}

func (p *page) chooseRival(ctx app.Context, text string) {
	if p.state.view != explore {
		p.enter(ctx, text)
	} else if guess, err := p.state.ParseCode(text); err == nil {
		p.step(p.state.exploring(p.focus.problem.After, guess))
		ui.Focus(ctx, "mm-first-holes")
	}
}

func (p *page) rivalRow(v mastermind.GuessValue, own bool) app.UI {
	node, action := p.focus.spot.node, msgEnterCode
	if p.state.view == explore {
		action = msgExploreCode
	}
	mean, cost := average(v.Total, node.Secrets), surplus(v.Total-node.Total, node.Secrets)
	switch {
	case own:
		cost = "–"
	case !v.Exact:
		mean, cost = "≥"+average(v.Total*1000/node.Secrets, 1000), "?"
	}
	label := p.Env.T(action, spell(v.Guess))
	if !v.Wins {
		label = p.Env.T(msgEdgeLabel, label, msgCannotWin)
	}
	number := func(text string) app.UI { return app.Td().Class("number").Text(text) }
	return app.Tr().DataSet("own", own).Body(
		app.Td().Body(codeButton(v.Guess, label).DataSet("probe", !v.Wins)), number(mean), number(cost), number(i18n.Int(v.Largest)),
	)
}

func (p *page) comparisonNote() string {
	c := &p.comparison
	switch {
	case c.result.Distinct == 0 && !c.done && !c.cancelled && c.failure == nil:
		return p.Env.T(msgComparing)
	case c.running || c.result.Valued < c.result.Distinct:
		return p.Env.T(msgComparedSome, c.result.Valued, c.result.Distinct)
	case c.result.Distinct == 0:
		return ""
	}
	return p.Env.T(msgComparedAll, c.result.Distinct)
}

func (p *page) comparisonActions(expandable bool) app.UI {
	c := &p.comparison
	label := msgShowMore
	if p.moreGuesses {
		label = msgShowFewer
	}
	longer := &ui.Button{ID: "mm-compare-longer", Label: p.Env.T(msgCompareLonger), Look: ui.Quiet, OnClick: func(app.Context) {
		c.request.Budget = 0
		c.run(p, 0)
	}}
	unlimited := c.running && c.request.Budget == 0
	if unlimited {
		longer.Label, longer.OnClick = p.Env.T(msgStop), func(app.Context) { c.cancel() }
	}
	return app.Div().Class("mm-pager").Body(
		slot(when(expandable, func() app.UI {
			return &ui.Button{ID: "mm-compare-more", Label: p.Env.T(label), Look: ui.Quiet, OnClick: func(app.Context) { p.moreGuesses = !p.moreGuesses }}
		})),
		when(unlimited || c.idle() && (c.cancelled || c.failure != nil) || c.done && c.result.Valued < c.result.Distinct, func() app.UI { return longer }),
	)
}
