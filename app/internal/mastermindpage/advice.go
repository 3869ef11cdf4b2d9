package mastermindpage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func (p *page) adviceCard() app.UI {
	title, guess, why, verdict := msgAdviceSoFar, app.UI(nil), "", app.UI(nil)
	if node := p.focus.spot.node; node != nil {
		if p.search.proven() {
			title = msgAdvice
		}
		guess = app.Div().Class("mm-advice-guess").Body(
			app.Span().ID("mm-advice-code").DataSet("code", node.Guess.String()).Body(raw(codeHTML(node.Guess))),
			&ui.Button{ID: "mm-use", Label: p.Env.T(msgUse), OnClick: p.useAdvice},
		)
		why, verdict = reason(p.Env.Lang, node, p.focus.depth, p.comparison.result.Candidates), p.verdictBadge()
	}
	return app.Section().ID("mm-advice").Class("mm-advice").Body(
		app.Div().Class("card-head").Body(app.H2().Text(p.Env.T(title)), verdict),
		slot(guess),
		app.P().ID("mm-why").Text(why),
		slot(p.searchStatus()),
	)
}

func (p *page) useAdvice(ctx app.Context) {
	if node := p.focus.spot.node; node != nil && p.state.view != explore {
		p.draft = draft{}
		p.enter(ctx, node.Guess.String())
	}
}

// reason says why a guess is advised. For one that cannot win, it compares with
// the best of those that can, as far as that is known yet.
func reason(lang i18n.Lang, n *mastermind.Node, depth int, rival mastermindjob.Candidates) string {
	parts, largest := split(n)
	mean := average(n.Total, n.Secrets)
	var why string
	switch {
	case n.Secrets == 1:
		return lang.T(msgWhyOnly)
	case n.Wins && largest == 1:
		why = lang.T(msgWhyDecides, n.Secrets)
	case n.Wins:
		why = lang.T(msgWhyCandidate, n.Secrets, parts, largest)
	case rival.Largest > largest:
		why = lang.T(msgWhySharper, n.Secrets, largest, rival.Largest)
	default:
		why = lang.T(msgWhyProbe, n.Secrets, parts, largest)
	}
	outlook := lang.T(msgWhyOutlook, mean, depth)
	if !n.Wins && rival.Exact && rival.Total > n.Total {
		outlook = lang.T(msgWhyBeats, mean, depth, average(rival.Total, n.Secrets))
	}
	return lang.T(msgTwoSentences, why, outlook)
}

func (p *page) adviceNews() string {
	switch s := p.search; {
	case s == nil || s.running && !s.ripe():
		return ""
	case s.tree == nil:
		return s.refusal(p.Env.Lang)
	case s.proven():
		return p.Env.T(msgAdviceNews, s.tree.Secrets, msgAdvice, spell(s.tree.Guess))
	default:
		return p.Env.T(msgAdviceNews, s.tree.Secrets, msgAdviceSoFar, spell(s.tree.Guess))
	}
}

// evidence is what stands beside the advice: the codes left and the other guesses.
func (p *page) evidence() app.UI {
	return ui.Card(p.Env.T(msgPosition),
		p.codeList(p.position.secrets, msgEnterCode, p.enter),
		slot(when(len(p.focus.secrets) > 1, p.comparisonTable)),
		app.Div().Body(p.linkButton("mm-to-tree", msgToTree, p.state.exploring(p.position.problem.After, 0))),
	)
}
