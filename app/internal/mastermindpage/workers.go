package mastermindpage

import (
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
)

// How long the jobs search before they settle for what they have. Explore
// searches until it has a proof.
const (
	adviceBudget  = 10 * time.Second
	compareBudget = 3 * time.Second
	surveyBudget  = 5 * time.Second
	gradeBudget   = 3 * time.Second
)

// order returns the strategy that the view needs, if it needs one.
func (p *page) order() (o order, needed bool) {
	s := p.state
	o = order{problem: p.position.problem, goal: mastermindjob.Optimal}
	switch s.view {
	case explore:
		o.goal, o.file = s.goal, s.file
	case play:
		return o, p.position.open() && !s.round.over(s.rules) && s.round.hinted(len(s.round.guesses)+1)
	}
	return o, p.position.open()
}

// direct cancels a search that the state has left behind, and starts the one that it needs.
func (p *page) direct() {
	o, needed := p.order()
	if p.search != nil {
		if needed && o.key() == p.search.key() {
			return
		}
		p.search.worker.Cancel()
	}
	p.search = nil
	if needed {
		p.search = &search{order: o, worker: p.Env.Worker(mastermindjob.Solve.Name), shelf: p.shelf, heard: p.heard}
		p.search.start(p.budget())
	}
}

func (p *page) budget() time.Duration {
	if p.state.view == explore {
		return 0
	}
	return adviceBudget
}

func (p *page) cancelSearch() {
	if p.search != nil && p.search.running {
		p.search.cancel()
		p.heard()
	}
}

// runErrands leaves the processor to the search where it can: a quick proof
// ends before anything else starts, and the survey waits even for a slow one.
func (p *page) runErrands() {
	s, hasTree := p.state, p.focus.spot.node != nil
	switch request := (mastermindjob.CompareRequest{Problem: p.focus.problem, Budget: compareBudget}); {
	case len(p.focus.secrets) < 2:
		p.comparison.drop()
	case p.comparison.want(p.shelf, p.focus.key, request) && p.search.ripe():
		p.comparison.run(p, pauseFor(len(p.focus.secrets)))
	}
	switch request := (mastermindjob.SurveyRequest{Problem: p.position.problem, Shown: s.goal, Budget: surveyBudget}); {
	case s.view != explore || !hasTree:
		p.survey.drop()
	case p.survey.want(p.shelf, p.search.key(), request) && !p.search.running:
		p.survey.run(p, shortPause)
	}
	switch request := (mastermindjob.ReviewRequest{Game: p.position.problem, Budget: gradeBudget}); {
	case s.view != play || !s.round.over(s.rules) || len(s.round.guesses) == 0:
		p.review.drop()
	case p.review.want(p.shelf, problemKey(request.Game), request):
		p.review.run(p, shortPause)
	}
}
