// Package judgepage is the page at /judge: it answers the input of the two
// contest problems, and checks someone's output.
package judgepage

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

// typingPause is how long the keys must rest before the solver runs.
const typingPause = 250 * time.Millisecond

type page struct {
	app.Compo
	Env ui.Env

	state   state
	drafts  drafts
	linkErr error
	refused ui.File // the last file, if it could not be read
	typing  bool    // the history entry is one that typing made
	edits   int

	// pending is set from a change until its outcome. The old result stays on
	// screen meanwhile, so that the page does not flicker.
	pending   bool
	progress  judgejob.Progress
	result    *judgejob.Result
	answered  state // what result is about
	failure   *work.Failure
	cancelled bool
}

// New returns the page.
func New(env ui.Env) app.UI { return &page{Env: env, drafts: drafts{storage: store.Session()}} }

func (p *page) OnMount(ctx app.Context) {
	p.Env.BindKeys(
		ui.Key{Keys: []string{"/"}, Help: msgKeyInput, Do: func() { ui.Focus(ctx, inputID) }},
		ui.Key{Keys: []string{"c"}, Help: msgKeyCopy, Do: p.copy},
		ui.Key{Keys: []string{"d"}, Help: msgKeyDownload, Do: p.download},
	)
}

func (p *page) OnNav(app.Context) {
	s, err := parseLink(p.Env.Query(), &p.drafts)
	p.set(s)
	p.linkErr, p.typing = err, false
	p.run()
}

func (p *page) worker() *work.Client { return p.Env.Worker("judge") }

// set takes a new state and drops the work on the old one.
func (p *page) set(s state) {
	p.worker().Cancel()
	p.edits++
	p.state, p.linkErr, p.refused, p.failure, p.cancelled = s, nil, ui.File{}, nil, false
	p.pending, p.progress = s.complete() && !s.tooLarge(), judgejob.Progress{}
	if !p.pending || s.Check != p.answered.Check {
		p.result = nil
	}
}

// step makes a change that Back undoes.
func (p *page) step(s state) {
	p.set(s)
	p.typing = false
	p.Env.Push(p.query())
	p.run()
}

// typed makes a change that shares its history entry with the keys around it.
func (p *page) typed(ctx app.Context, s state) {
	p.set(s)
	_, fits := s.link()
	if fits {
		p.recordTyping()
	}
	edit := p.edits
	time.AfterFunc(typingPause, func() {
		ctx.Dispatch(func(app.Context) {
			if edit != p.edits {
				return
			}
			if !fits {
				p.recordTyping() // storing a draft is too slow for each key
			}
			p.run()
		})
	})
}

func (p *page) recordTyping() {
	if p.typing {
		p.Env.Replace(p.query())
	} else {
		p.Env.Push(p.query())
	}
	p.typing = true
}

func (p *page) query() string {
	if query, fits := p.state.link(); fits {
		return query
	}
	return p.state.draftLink(&p.drafts)
}

func (p *page) run() {
	if !p.pending {
		return
	}
	work.Run(p.worker(), judgejob.Run, judgejob.Request(p.state), work.Events[judgejob.Progress, judgejob.Result]{
		Progress: func(progress judgejob.Progress) { p.progress = progress },
		Done: func(result judgejob.Result) {
			p.pending, p.result, p.answered = false, &result, p.state
			p.Env.Announce(summarize(p.Env.Lang, result).text)
		},
		Fail: func(failure *work.Failure) { p.pending, p.result, p.failure = false, nil, failure },
	})
}

func (p *page) cancel(ctx app.Context) {
	p.worker().Cancel()
	p.pending, p.result, p.cancelled = false, nil, true
	p.Env.Announce(p.Env.T(msgCancelled))
	ui.Focus(ctx, retryID)
}

func (p *page) retry(ctx app.Context) {
	p.set(p.state)
	p.run()
	ui.Focus(ctx, resultID)
}

// output returns the answer to the input on screen, if there is one.
func (p *page) output() string {
	if p.pending || p.result == nil {
		return ""
	}
	return p.result.Output
}

func (p *page) copy() {
	if output := p.output(); output != "" {
		p.Env.Copy(output)
	}
}

func (p *page) download() {
	name := "riichi.out"
	if p.state.Mastermind {
		name = "mastermind.out"
	}
	if output := p.output(); output != "" {
		ui.Download(name, "text/plain", []byte(output))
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
