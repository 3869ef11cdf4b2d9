package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func (p Screen) adviceCard() app.UI {
	title, guess, why, verdict := msgAdviceSoFar, app.UI(nil), "", app.UI(nil)
	if advice := p.Search.Advice(); advice != 0 {
		guess = app.Div().Class("mm-advice-guess").Body(
			app.Span().ID("mm-advice-code").DataSet("code", p.State.Format(advice)).Body(p.code(advice)),
			&ui.Button{ID: "mm-use", Label: p.Env.T(msgUse), OnClick: p.useAdvice},
		)
		why, verdict = p.Env.T(msgWhySampled, len(p.Position.Secrets)), ui.Badge(ui.Warning, p.Env.T(msgFound)).ID("mm-verdict")
	}
	if node := p.Focus.Spot.Node; node != nil {
		why, verdict = reason(p.Env.Lang, node, p.Focus.Depth, p.Comparison.Latest().Candidates), p.verdictBadge()
	}
	if p.Search.Proven() {
		title = msgAdvice
	}
	return app.Section().ID("mm-advice").Class("mm-advice").Body(
		app.Div().Class("card-head").Body(app.H2().Text(p.Env.T(title)), verdict),
		ui.Slot(guess),
		app.P().ID("mm-why").Text(why),
		ui.Slot(ui.When(p.CapLost(), func() app.UI { return ui.Muted(p.Env.T(msgCapLost, p.State.MaxGuesses)).ID("mm-cap-lost") })),
		ui.Slot(p.searchStatus()),
	)
}

func (p Screen) useAdvice(ctx app.Context) {
	if p.Search != nil && p.Search.Advice() != 0 && p.State.View != game.Explore {
		p.Draft = game.Draft{}
		p.enter(ctx, p.State.Format(p.Search.Advice()))
	}
}

// reason says why a guess is advised. For one that cannot win, it compares with
// the best of those that can, as far as that is known yet.
func reason(lang i18n.Lang, n *mastermind.Node, depth int, rival mastermindjob.Candidates) string {
	parts, largest := game.Split(n)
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

func (p Screen) adviceNews() string {
	switch s := p.Search; {
	case s != nil && s.Tree == nil && s.Advice() != 0:
		return p.Env.T(msgAdviceNews, len(p.Position.Secrets), msgAdviceSoFar, p.spell(s.Advice()))
	case s == nil || s.Running() && !s.HasSettled():
		return ""
	case s.Tree == nil:
		return refusal(p.Env.Lang, s)
	case s.Proven():
		return p.Env.T(msgAdviceNews, s.Tree.Secrets, msgAdvice, p.spell(s.Tree.Guess))
	default:
		return p.Env.T(msgAdviceNews, s.Tree.Secrets, msgAdviceSoFar, p.spell(s.Tree.Guess))
	}
}

// evidence is what stands beside the advice: the codes left and the other guesses.
func (p Screen) evidence() app.UI {
	return ui.Card(p.Env.T(msgPosition),
		p.codes(p.Position.Secrets, msgEnterCode, p.enter),
		ui.Slot(ui.When(len(p.Focus.Secrets) > 1 && !mastermindjob.Large(p.State.Game), p.comparisonView)),
		app.Div().Body(p.linkButton("mm-to-tree", msgToTree, p.State.Exploring(p.Position.Problem.After, 0))),
	)
}
