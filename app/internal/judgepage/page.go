// Package judgepage is the page at /judge: it answers the input of the two
// contest problems, and checks someone's output.
package judgepage

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

// typingPause is how long the keys must rest before the solver runs.
const typingPause = 250 * time.Millisecond

type page struct {
	app.Compo
	Env ui.Env

	state   state
	history ui.History
	drafts  *drafts
	saving  work.Debouncer // of a draft that is being typed
	linkErr error
	refused ui.File // the last file, if it could not be read

	task *work.Task[judgejob.Request, judgejob.Progress, judgejob.Result]
	// last stays on screen while the task runs, so that the page does not flicker.
	last *answer
}

// New returns the page.
func New(env ui.Env) app.UI {
	p := &page{Env: env, history: ui.History{Frame: env}, drafts: &tabDrafts}
	p.task = work.NewTask(env, judgejob.Run)
	p.task.OnDone = p.receive
	return p
}

func (p *page) OnMount(ctx app.Context) {
	p.Env.Worker(judgejob.Run.Name) // it starts while the user finds an input
	p.Env.BindKeys(
		ui.Key{Keys: []string{"/"}, Help: msgKeyInput, Do: func() { ui.Focus(ctx, inputID) }},
		ui.Key{Keys: []string{"c"}, Help: msgKeyCopy, Do: p.copy},
		ui.Key{Keys: []string{"d"}, Help: msgKeyDownload, Do: p.download},
	)
}

func (p *page) OnNav(app.Context) {
	s, err := parseLink(p.history.Open(), p.drafts)
	p.set(s, 0)
	p.query() // for its limits
	p.linkErr = err
}

// set takes a new state, and asks for its answer after the delay.
func (p *page) set(s state, delay time.Duration) {
	p.state, p.linkErr, p.refused = s, nil, ui.File{}
	p.saving.Stop()
	p.request(delay)
}

func (p *page) step(s state) {
	p.set(s, 0)
	p.history.Step(p.query())
}

func (p *page) typed(field string, s state, replaces bool) {
	p.set(s, typingPause)
	record := func() { p.history.Type(field, p.query(), replaces) }
	if _, fits := s.link(); fits || replaces {
		record()
		return
	}
	// Storing a draft is too slow for each key.
	p.saving.Start(p.Env, typingPause, record)
}

// query returns the state's link, and tells the frame what that cannot do.
func (p *page) query() string {
	query, fits := p.state.link()
	var limits ui.LinkLimits
	if !fits {
		var stored bool
		query, stored = p.state.draftLink(p.drafts)
		limits = ui.LinkLimits{Unshareable: msgUnshareable, Unsaved: !stored}
	}
	p.Env.SetLinkLimits(limits)
	return query
}

// partial reports whether the output stops short of the last case.
func (p *page) partial() bool { return p.task.Result.BadInput != nil || p.task.Result.Overflow }

func (p *page) copy() {
	if output := p.task.Result.Output; output != "" {
		p.Env.Copy(output)
	}
}

func (p *page) download() {
	name := "riichi"
	if p.state.Mastermind {
		name = "mastermind"
	}
	if p.partial() {
		name += "-incomplete"
	}
	if output := p.task.Result.Output; output != "" {
		ui.Download(name+".out", "text/plain", []byte(output))
	}
}

// showLine selects a line of a text area and scrolls to it.
func showLine(id, text string, number int) {
	from, to := lineAt(text, number)
	area := app.Window().GetElementByID(id)
	area.Call("focus")
	area.Call("setSelectionRange", utf16Len(text[:from]), utf16Len(text[:to]))
	lineHeight := area.Get("scrollHeight").Float() / float64(strings.Count(text, "\n")+1)
	area.Set("scrollTop", lineHeight*float64(number)-area.Get("clientHeight").Float()/2)
}
