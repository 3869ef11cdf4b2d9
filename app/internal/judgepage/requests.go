package judgepage

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

// answer is a result with the state that it is about.
type answer struct {
	judgejob.Result
	to state
}

// request sets the worker to the state on screen.
func (p *page) request(delay time.Duration) {
	if shown := p.shown(); shown == nil || shown.to.Check != p.state.Check {
		p.last = nil
	}
	if !p.state.complete() || p.state.tooLarge() {
		p.task.Clear()
		return
	}
	p.task.Ask(judgejob.Request(p.state), work.Options{Delay: delay})
}

func (p *page) receive(result judgejob.Result) {
	p.last = &answer{result, p.state}
	p.Env.Announce(summarize(p.Env.Lang, result).text)
}

// shown returns the answer on screen, which is an earlier state's while the task runs.
func (p *page) shown() *answer {
	if p.task.Status == work.Done || p.task.Running() {
		return p.last
	}
	return nil
}

func (p *page) cancel(ctx app.Context) {
	p.task.Cancel()
	p.Env.Announce(p.Env.T(msgCancelled))
	ui.Focus(ctx, retryID)
}

func (p *page) retry(ctx app.Context) {
	p.request(0)
	ui.Focus(ctx, resultID)
}
