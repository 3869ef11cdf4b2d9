package mastermindpage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/ui"
)

const (
	progressID = "mm-progress"
	resumeID   = "mm-resume"
)

// verdict says how good the search's tree is known to be. Nothing else on the
// page calls a strategy optimal.
func (s *search) verdict(lang i18n.Lang) (ui.Tone, string) {
	worstCase, bound := s.goal == mastermindjob.WorstCase, s.answer.Bound
	switch {
	case s.proven() && worstCase:
		return ui.Success, lang.T(msgProvenShortest)
	case s.proven():
		return ui.Success, lang.T(msgProven)
	case s.answer.Imported && bound == 0:
		return ui.Info, lang.T(msgVerified)
	case s.goal.Heuristic():
		return ui.Info, lang.T(msgHeuristic, goalName(s.goal))
	case worstCase:
		return ui.Warning, lang.T(msgFoundDepth, bound)
	case bound == 0:
		return ui.Warning, lang.T(msgFound)
	}
	return ui.Warning, lang.T(msgFoundWithin, gap(s.tree.Total, bound))
}

func (p *page) verdictBadge() app.UI {
	tone, text := p.search.verdict(p.Env.Lang)
	return ui.Badge(tone, text).ID("mm-verdict")
}

// summary is the tree's figures and verdict in a sentence.
func (p *page) summary() string {
	root := p.search.tree
	_, verdict := p.search.verdict(p.Env.Lang)
	return p.Env.T(msgSummary, verdict, root.Total, root.Secrets, average(root.Total, root.Secrets), len(p.search.lengths))
}

// figures gives the best result and the bound of an unfinished search.
func (s *search) figures(lang i18n.Lang) string {
	switch {
	case s.tree == nil:
		return lang.T(msgNoTreeYet)
	case s.goal == mastermindjob.WorstCase:
		return lang.T(msgDepthAndBound, len(s.lengths), s.answer.Bound)
	}
	return lang.T(msgTotalAndBound, s.tree.Total, s.answer.Bound)
}

// refusal says why the search ended without a tree for good, if it did.
func (s *search) refusal(lang i18n.Lang) string {
	switch {
	case s.answer.Impossible:
		return lang.T(msgImpossible, s.problem.MaxGuesses)
	case s.answer.Needs > 0:
		return lang.T(msgHeuristicNeeds, goalName(s.goal), s.answer.Needs, s.problem.MaxGuesses)
	}
	return ""
}

// searchStatus shows a search that runs, or what can be done after one that stopped short.
func (p *page) searchStatus() app.UI {
	s, lang := p.search, p.Env.Lang
	resume := func(label i18n.Message) app.UI {
		return &ui.Button{ID: resumeID, Label: lang.T(label), OnClick: func(ctx app.Context) {
			s.resume(0)
			ui.Focus(ctx, progressID+"-cancel")
		}}
	}
	paused := func(text string, label i18n.Message) app.UI {
		return app.Div().ID("mm-paused").Class("mm-paused").Body(app.P().Text(text), resume(label))
	}
	switch {
	case s.running:
		return ui.Progress(lang, progressID, lang.T(msgSearching, s.figures(lang)), -1, func(ctx app.Context) {
			p.cancelSearch()
			ui.Focus(ctx, resumeID)
		})
	case s.failure != nil:
		return app.Div().Class("stack").Body(ui.FailureNotice(lang, s.failure), app.Div().Body(resume(msgRetry)))
	case s.refusal(lang) != "":
		return ui.Notice(ui.Warning, s.refusal(lang), &ui.Button{ID: "mm-uncap", Label: lang.T(msgUncap), OnClick: func(ctx app.Context) {
			changeRules(p, func(r *rules, n int) { r.maxGuesses = n })(ctx, 0)
		}}).ID("mm-impossible")
	case s.complete():
		return p.cheapestShallow()
	case s.answer.Imported && s.answer.Bound == 0 && s.answer.ClaimsProven:
		return paused(lang.T(msgFileClaims), msgProveHere)
	case s.answer.Imported && s.answer.Bound == 0:
		return paused(lang.T(msgFileUnproven), msgProveHere)
	case s.restored:
		return paused(lang.T(msgRestored, s.figures(lang)), msgResume)
	}
	return paused(lang.T(msgStopped, s.figures(lang)), msgResume)
}

// cheapestShallow offers the natural next question after the least worst case.
func (p *page) cheapestShallow() app.UI {
	if p.search.goal != mastermindjob.WorstCase {
		return nil
	}
	s := p.state.withGoal(mastermindjob.Optimal)
	s.maxGuesses, s.round = len(s.after)+len(p.search.lengths), round{}
	return app.Div().Class("mm-paused").Body(app.P().Text(p.Env.T(msgTotalNotLeast)), p.linkButton("mm-cheapest", msgLeastTotal, s))
}
