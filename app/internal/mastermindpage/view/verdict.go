package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/control"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const (
	progressID = "mm-progress"
	resumeID   = "mm-resume"
)

// verdict says how good the search's tree is known to be. Nothing else on the
// page calls a strategy optimal.
func verdict(lang i18n.Lang, s *control.Search) (ui.Tone, string) {
	worstCase, bound := s.Goal == mastermindjob.WorstCase, s.Answer.Bound
	switch {
	case s.Proven() && worstCase:
		return ui.Success, briefly(lang, lang.T(msgProvenShortest), uncapped(s.Problem))
	case s.Proven():
		return ui.Success, briefly(lang, lang.T(msgProven), s.Problem)
	case s.Answer.Imported && bound == 0:
		return ui.Info, lang.T(msgVerified)
	case s.Goal.Heuristic():
		return ui.Info, lang.T(msgHeuristic, goalName(s.Goal))
	case worstCase:
		return ui.Warning, briefly(lang, lang.T(msgFoundDepth, bound), uncapped(s.Problem))
	case bound == 0:
		return ui.Warning, lang.T(msgFound)
	}
	return ui.Warning, briefly(lang, lang.T(msgFoundWithin, gap(s.Tree.Total, bound)), s.Problem)
}

// limits names the rules that keep some of the game's strategies out of a claim.
func limits(lang i18n.Lang, p mastermind.Problem) (limits []string) {
	switch {
	case p.First == 0:
	case len(p.After) == 0:
		limits = append(limits, lang.T(msgLimitFirst, p.Format(p.First)))
	case p.First != p.After[0].Guess:
		limits = append(limits, lang.T(msgLimitNext, p.Format(p.First)))
	}
	if p.Consistent {
		limits = append(limits, lang.T(msgLimitConsistent))
	}
	if p.MaxGuesses > 0 {
		limits = append(limits, lang.T(msgLimitCap, p.MaxGuesses))
	}
	return limits
}

// limited adds a sentence on the limits to a claim.
func limited(lang i18n.Lang, claim string, p mastermind.Problem) string {
	if all := limits(lang, p); len(all) > 0 {
		return lang.T(msgHoldsFor, claim, strings.Join(all, lang.T(msgLimitAnd)))
	}
	return claim
}

// briefly does the same for a badge, which has room for a guess. The other rules stand above it.
func briefly(lang i18n.Lang, claim string, p mastermind.Problem) string {
	switch all := limits(lang, p); {
	case len(all) == 0:
		return claim
	case p.Consistent || p.MaxGuesses > 0:
		return lang.T(msgUnderRules, claim)
	default:
		return lang.T(msgWithGuess, claim, all[0])
	}
}

// uncapped is for a claim about the cap or the worst case, which the cap itself does not narrow.
func uncapped(p mastermind.Problem) mastermind.Problem {
	p.MaxGuesses = 0
	return p
}

func (p Screen) verdictBadge() app.UI {
	tone, text := verdict(p.Env.Lang, p.Search)
	return ui.Badge(tone, text).ID("mm-verdict")
}

// summary is the tree's figures and verdict in a sentence.
func (p Screen) summary() string {
	root := p.Search.Tree
	_, verdict := verdict(p.Env.Lang, p.Search)
	return p.Env.T(msgSummary, verdict, root.Total, root.Secrets, average(root.Total, root.Secrets), len(p.Search.Lengths))
}

// figures gives the best result and the bound of an unfinished search.
func figures(lang i18n.Lang, s *control.Search) string {
	switch {
	case s.Tree == nil:
		return lang.T(msgNoTreeYet)
	case s.Goal == mastermindjob.WorstCase:
		return lang.T(msgDepthAndBound, len(s.Lengths), s.Answer.Bound)
	}
	return lang.T(msgTotalAndBound, s.Tree.Total, s.Answer.Bound)
}

// refusal says why the search ended without a tree for good, if it did.
func refusal(lang i18n.Lang, s *control.Search) string {
	unsaid := mastermind.Problem{Consistent: s.Problem.Consistent}
	switch {
	case s.Answer.Impossible && s.Problem.First != 0:
		return limited(lang, lang.T(msgImpossibleAfter, s.Problem.MaxGuesses, s.Problem.Format(s.Problem.First)), unsaid)
	case s.Answer.Impossible:
		return limited(lang, lang.T(msgImpossible, s.Problem.MaxGuesses), unsaid)
	case s.Answer.Needs > 0:
		return lang.T(msgHeuristicNeeds, goalName(s.Goal), s.Answer.Needs, s.Problem.MaxGuesses)
	}
	return ""
}

// searchStatus shows a search that runs, or what can be done after one that stopped short.
func (p Screen) searchStatus() app.UI {
	s, lang := p.Search, p.Env.Lang
	resume := func(label i18n.Message) app.UI {
		return &ui.Button{ID: resumeID, Label: lang.T(label), OnClick: func(ctx app.Context) {
			s.Resume(0)
			ui.Focus(ctx, progressID+"-cancel")
		}}
	}
	paused := func(text string, label i18n.Message) app.UI {
		return app.Div().ID("mm-paused").Class("mm-paused").Body(app.P().Text(text), resume(label))
	}
	switch {
	case s.Running():
		return ui.Progress(lang, progressID, lang.T(msgSearching, figures(lang, s)), -1, func(ctx app.Context) {
			p.CancelSearch()
			ui.Focus(ctx, resumeID)
		})
	case s.Failure() != nil:
		return app.Div().Class("stack").Body(ui.FailureNotice(lang, s.Failure()), app.Div().Body(resume(msgRetry)))
	case refusal(lang, s) != "":
		return ui.Notice(ui.Warning, refusal(lang, s), &ui.Button{ID: "mm-uncap", Label: lang.T(msgUncap), OnClick: func(app.Context) {
			p.Step(p.State.WithCap(0))
		}}).ID("mm-impossible")
	case s.Complete():
		return p.cheapestShallow()
	case s.Tree == nil && s.Advice() != 0 && len(p.Position.Secrets) > mastermindjob.MaxAdvisedSecrets:
		return nil
	case s.Tree == nil && s.Advice() != 0:
		return app.Div().ID("mm-paused").Class("mm-paused").Body(resume(msgResume))
	case s.Answer.Imported && s.Answer.Bound == 0 && s.Answer.ClaimsProven:
		return paused(lang.T(msgFileClaims), msgProveHere)
	case s.Answer.Imported && s.Answer.Bound == 0:
		return paused(lang.T(msgFileUnproven), msgProveHere)
	case s.Restored:
		return paused(lang.T(msgRestored, figures(lang, s)), msgResume)
	}
	return paused(lang.T(msgStopped, figures(lang, s)), msgResume)
}

// cheapestShallow offers the natural next question after the least worst case.
func (p Screen) cheapestShallow() app.UI {
	if p.Search.Goal != mastermindjob.WorstCase {
		return nil
	}
	s := p.State.WithGoal(mastermindjob.Optimal).WithCap(len(p.State.Start) + len(p.Search.Lengths))
	return app.Div().Class("mm-paused").Body(app.P().Text(p.Env.T(msgTotalNotLeast)), p.linkButton("mm-cheapest", msgLeastTotal, s))
}

// proofCheck offers to check a proof, and then says how that went.
func (p Screen) proofCheck() app.UI {
	const id = "mm-proof"
	lang := p.Env.Lang
	content := []app.UI{
		&ui.Button{ID: "mm-check-proof", Label: lang.T(msgCheckProof), Look: ui.Quiet, OnClick: func(ctx app.Context) {
			p.CheckProof()
			ui.Focus(ctx, id)
		}},
		ui.FailureNotice(lang, p.Proof.Failure),
	}
	switch p.Proof.Status {
	case work.Running:
		content = []app.UI{ui.Progress(lang, "mm-checking", lang.T(msgCheckingProof), -1, func(app.Context) { p.Proof.Cancel() })}
	case work.Done:
		content = []app.UI{ui.Notice(ui.Success, p.proofVerdict())}
	}
	return app.Div().ID(id).TabIndex(-1).Body(content...)
}

func (p Screen) proofVerdict() string {
	if p.Search.Answer.Impossible {
		return limited(p.Env.Lang, p.Env.T(msgCapChecked, p.Proof.Result.Bytes), uncapped(p.Search.Problem))
	}
	return limited(p.Env.Lang, p.Env.T(msgProofChecked, p.Proof.Result.Bytes, p.Search.Tree.Total), p.Search.Problem)
}
