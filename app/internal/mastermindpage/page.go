// Package mastermindpage is the page at /mastermind: three views of one game.
// Explore draws a whole strategy, Assist advises in a live game, and Play hides
// a secret and grades the guesses.
//
// Every change goes through [page.set], which takes the new state and brings
// the workers in line with it. The views only read.
package mastermindpage

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/ui"
)

type page struct {
	app.Compo
	Env ui.Env

	state    state
	damage   *damage // of the link that was opened
	history  ui.History
	position position
	focus    focus // its node is nil until there is a tree

	later      func(pause time.Duration, f func())
	shelf      shelf
	search     *search // nil if the view needs none
	comparison errand[mastermindjob.CompareRequest, mastermindjob.Comparison]
	survey     errand[mastermindjob.SurveyRequest, []mastermindjob.Outcome]
	review     errand[mastermindjob.ReviewRequest, []mastermindjob.Grade]
	transfer   transfer

	draft        draft
	variantsOpen bool
	codesPage    int // of the list of codes, from 1; 0 while it is short
	moreGuesses  bool
	announced    string
	title        string
}

// New returns the page.
func New(env ui.Env) app.UI {
	p := &page{Env: env, state: newState(), history: ui.History{Frame: env}, shelf: newShelf(env.Store)}
	p.comparison.job, p.comparison.cache, p.comparison.sound = mastermindjob.Compare, savedComparisons, mastermindjob.CompareRequest.Admits
	p.survey.job, p.survey.cache, p.survey.sound = mastermindjob.Survey, savedSurveys, mastermindjob.SurveyRequest.Admits
	p.review.job, p.review.cache, p.review.sound = mastermindjob.Review, savedReviews, mastermindjob.ReviewRequest.Admits
	return p
}

func (p *page) OnMount(ctx app.Context) {
	p.later = func(pause time.Duration, f func()) { ctx.After(pause, func(app.Context) { f() }) }
	p.Env.BindKeys(append([]ui.Key{
		{Keys: []string{"/"}, Help: msgKeyType, Do: func() { ui.Focus(ctx, p.mainField()) }},
		{Keys: []string{"t"}, Help: msgKeyTree, Do: func() { ui.Focus(ctx, treeID) }},
		{Keys: []string{"u"}, Help: msgKeyUse, Do: func() { p.useAdvice(ctx) }},
		{Keys: []string{"h"}, Help: msgKeyHint, Do: p.askHint},
		{Keys: []string{"x"}, Help: msgKeyCancel, Do: p.cancelSearch},
	}, tree.Keys()...)...)
}

func (p *page) mainField() string {
	if p.state.view == explore {
		return secretID
	}
	return guessID
}

func (p *page) OnNav(app.Context) { p.open(p.history.Open()) }

// open shows a link.
func (p *page) open(query string) {
	s, err := parseLink(query)
	p.draft = draft{}
	gone := s.file != "" && !p.hasFile(s)
	if gone {
		s.file = ""
	}
	p.set(s)
	p.transfer.gone = gone
	if err != nil {
		p.damage = &damage{err, query}
	} else if p.state.round.seed != s.round.seed {
		p.history.Amend(p.state.query())
	}
}

// step makes a change that Back undoes.
func (p *page) step(s state) {
	p.set(s)
	p.history.Step(p.state.query())
}

// typed makes a change that shares its history entry with the keys around it.
func (p *page) typed(field string, s state) {
	p.set(s)
	p.history.Type(field, p.state.query(), false)
}

// amend makes a change too slight for a history entry.
func (p *page) amend(s state) {
	p.set(s)
	p.history.Amend(p.state.query())
}

func (p *page) set(s state) {
	if s.view == play && s.round.seed == "" {
		s.round = newRound()
	}
	switched := s.view != p.state.view
	if switched || s.Game != p.state.Game {
		p.draft = draft{}
	}
	last := p.position
	p.state, p.damage, p.position = s, nil, s.position(last)
	if switched || p.position.key != last.key {
		p.codesPage = 0
	}
	p.retitle()
	p.transfer.reset()
	p.direct()
	p.heard()
}

// OnUpdate follows a change of language.
func (p *page) OnUpdate(app.Context) { p.retitle() }

func (p *page) retitle() {
	if title := p.Env.T(viewName(p.state.view)) + " " + size(p.state.Game); title != p.title {
		p.title = title
		p.Env.SetTitle(title)
	}
}

// heard follows up a change of the state or an answer of a worker.
func (p *page) heard() {
	p.refocus()
	p.runErrands()
	if news := p.news(); news != p.announced {
		if p.announced = news; news != "" {
			p.Env.Announce(news)
		}
	}
}

func (p *page) refocus() {
	last := p.focus
	switch {
	case p.search == nil || p.search.tree == nil:
		p.focus = focus{}
	case p.state.view == explore:
		p.focus = focusOn(p.state.selection(p.search.tree), p.position, last)
	default:
		p.focus = focusOn(spot{node: p.search.tree}, p.position, last)
	}
	if p.state.view == explore && p.focus.key != last.key {
		p.codesPage = 0
	}
}

// news is what a screen reader should hear about the page as it stands.
func (p *page) news() string {
	switch {
	case p.position.err != nil:
		return explain(p.Env.Lang, p.position.err)
	case p.state.view == explore:
		return p.exploreNews()
	case p.state.view == assist:
		return p.assistNews()
	}
	return p.playNews()
}
