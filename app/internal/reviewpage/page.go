// Package reviewpage is the page at /review: it replays a finished game, and
// grades one player's decisions.
package reviewpage

import (
	"bytes"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/drill"
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/reviewjob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
)

const (
	headingID = "rv-heading"
	resumeID  = "rv-resume"
	// anyTopic filters no mistake out.
	anyTopic advice.Topic = advice.Topics
)

type page struct {
	app.Compo
	Env ui.Env

	state   state
	history ui.History
	log     []byte
	game    *gamelog.Game // nil unless the state names one that opens
	entries []entry
	deleted map[string]func() // by key, the way to put each back
	grading grading
	tasks   []*task

	topic  advice.Topic // of the mistakes in the summary
	pasted string
	// problem says why the last file, text or link did not open, in any language.
	problem func(i18n.Lang) app.UI
	// focus moves the keyboard once the page is mounted.
	focus func(id string)
}

// New returns the page.
func New(env ui.Env) app.UI {
	p := &page{Env: env, state: start, history: ui.History{Frame: env}, topic: anyTopic, focus: func(string) {}}
	for _, lane := range reviewjob.Lanes {
		t := work.NewTask(env, lane)
		t.OnProgress = p.grading.take
		t.OnDone = func(grades []reviewjob.Grade) { p.laneDone(t, grades) }
		p.tasks = append(p.tasks, t)
	}
	return p
}

func (p *page) saved() savedGames { return savedGames{p.Env.Store} }

func (p *page) OnMount(ctx app.Context) { p.focus = func(id string) { ui.Focus(ctx, id) } }

// OnDismount keeps the grades so far, as the workers end with the page.
func (p *page) OnDismount() {
	if p.running() {
		p.keepGrades()
	}
}

func (p *page) OnNav(app.Context) {
	s, err := parseLink(p.history.Open())
	p.set(s)
	if err != nil {
		p.problem = func(lang i18n.Lang) app.UI { return ui.Notice(ui.Error, ui.LinkMessage(lang, err)) }
	}
}

// set takes a new state, and loads and grades what it names.
func (p *page) set(s state) {
	p.problem, p.pasted = nil, ""
	another := s.Game != p.state.Game || p.game == nil
	if (another || s.Seat != p.state.Seat) && p.running() {
		p.keepGrades()
	}
	if another {
		p.load(s.Game)
	}
	if p.game == nil {
		s, p.entries, p.deleted = start, p.saved().list(), map[string]func(){}
	} else {
		s = s.within(p.game)
	}
	another = another || s.Seat != p.state.Seat
	p.state = s
	if another {
		p.topic = anyTopic
		p.startGrading()
	}
	var limits ui.LinkLimits
	if s.Game != "" && s.Game != sampleKey {
		limits = ui.LinkLimits{Unshareable: msgUnshareable, Unsaved: unstored[s.Game] != nil}
	}
	p.Env.SetLinkLimits(limits)
	p.Env.BindKeys(p.keys()...)
}

func (p *page) load(key string) {
	p.game, p.log = nil, nil
	if key == "" {
		return
	}
	p.log, _ = p.saved().log(key)
	var err error
	p.game, err = gamelog.Read(bytes.NewReader(p.log))
	if err != nil {
		p.problem = func(lang i18n.Lang) app.UI { return ui.Notice(ui.Warning, lang.T(msgNotHere)) }
	}
}

// show goes to another screen, which Back undoes.
func (p *page) show(s state) {
	p.set(s)
	p.history.Step(p.state.query())
	p.focus(headingID)
}

// amend changes the screen too slightly for a step in the history.
func (p *page) amend(s state) {
	p.set(s)
	p.history.Amend(p.state.query())
}

func (p *page) choose(seat table.Seat) {
	s := p.state
	s.Seat = seat
	p.set(s)
	p.history.Step(p.state.query())
}

// open takes a log from the user. One without a whole hand is refused.
func (p *page) open(log []byte) {
	game, err := gamelog.Read(bytes.NewReader(log))
	if err == nil && len(game.Hands) == 0 {
		err = game.Fault
	}
	if err != nil {
		p.problem = func(lang i18n.Lang) app.UI { return faultNotice(lang, ui.Error, err) }
		return
	}
	s := start
	s.Game = p.saved().add(log, game, p.Env.Now().Format(time.DateOnly))
	p.show(s)
}

func (p *page) openFile(_ app.Context, file ui.File) {
	if file.Problem(i18n.En) != "" {
		p.problem = func(lang i18n.Lang) app.UI { return ui.Notice(ui.Error, file.Problem(lang)) }
		return
	}
	p.open(file.Data)
}

func (p *page) paste(_ app.Context, text string) {
	p.pasted, p.problem = text, nil
	if text != "" {
		p.open([]byte(text))
	}
}

// toggleDeleted deletes a game or brings it back. Its row stays until the list is next shown.
func (p *page) toggleDeleted(e entry) {
	if putBack := p.deleted[e.Key]; putBack != nil {
		putBack()
		delete(p.deleted, e.Key)
		return
	}
	p.deleted[e.Key] = p.saved().takeOut(e)
	p.Env.Announce(p.Env.T(msgDeleted))
}

func (p *page) cancel(app.Context) {
	for _, t := range p.tasks {
		t.Cancel()
	}
	p.keepGrades()
	p.focus(resumeID)
}

func (p *page) resume(app.Context) {
	p.request()
	p.focus(headingID)
}

func (p *page) practise(v table.View) {
	said := msgNotAdded
	if drill.Add(p.Env.Store, study.StateOf(v)) {
		said = msgAdded
	}
	p.Env.Toast(p.Env.T(said))
}

// A way leads from the step on screen to another, if there is one.
type way func(by int) (to state, exists bool)

func (p *page) byMove(by int) (state, bool)     { return p.state.moved(p.game, by) }
func (p *page) byDecision(by int) (state, bool) { return p.grading.neighbour(p.state, by, false) }
func (p *page) byMistake(by int) (state, bool)  { return p.grading.neighbour(p.state, by, true) }

func (p *page) byHand(by int) (state, bool) {
	hand := p.state.Hand + by
	return p.state.at(hand, 0), hand >= 1 && hand <= len(p.game.Hands)
}

func (p *page) walk(w way, by int) {
	if to, exists := w(by); exists {
		p.amend(to)
		p.Env.Announce(p.spoken())
	}
}

func (p *page) swipe(by int) {
	if p.state.Seat == table.NoSeat {
		p.walk(p.byMove, by)
	} else {
		p.walk(p.byDecision, by)
	}
}

func (p *page) toggleReveal() {
	s := p.state
	s.Reveal = !s.Reveal
	p.amend(s)
}

// keys are those of the replay. Elsewhere the arrows are left to scroll.
func (p *page) keys() []ui.Key {
	if p.state.Hand == 0 {
		return nil
	}
	key := func(name string, help i18n.Message, w way, by int) ui.Key {
		return ui.Key{Keys: []string{name}, Help: help, Do: func() { p.walk(w, by) }}
	}
	return []ui.Key{
		key("ArrowLeft", msgPreviousMove, p.byMove, -1), key("ArrowRight", msgNextMove, p.byMove, 1),
		key("ArrowUp", msgPreviousDecision, p.byDecision, -1), key("ArrowDown", msgNextDecision, p.byDecision, 1),
		key("p", msgPreviousMistake, p.byMistake, -1), key("n", msgNextMistake, p.byMistake, 1),
		key("[", msgPreviousHand, p.byHand, -1), key("]", msgNextHand, p.byHand, 1),
		{Keys: []string{"h"}, Help: msgReveal, Do: p.toggleReveal},
		{Keys: []string{"s"}, Help: msgSummary, Do: func() { p.show(p.state.at(0, 0)) }},
	}
}
