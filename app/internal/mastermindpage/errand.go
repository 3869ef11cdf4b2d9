package mastermindpage

import (
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/work"
)

// errand keeps a worker of its own on the side job that the page wants now.
// The result grows as the job reports progress.
type errand[Request, Result any] struct {
	job   work.Job[Request, Result, Result]
	cache store.Cache[Result]
	// sound checks a stored result before it is drawn.
	sound func(Request, Result) bool

	worker  *work.Client
	key     string
	request Request
	result  Result
	running bool
	done    bool
	failure *work.Failure
}

// want drops the work on any other key, and starts on this one.
func (e *errand[Request, Result]) want(p *page, key string, request Request) {
	if key == e.key {
		return
	}
	e.drop()
	e.key, e.request = key, request
	if stored, ok := load(p.shelf, e.cache, key); ok && e.sound(request, stored) {
		e.result, e.done = stored, true
	} else {
		e.run(p)
	}
}

func (e *errand[Request, Result]) run(p *page) {
	began := p.shelf.now()
	e.worker, e.running, e.done, e.failure = p.Env.Worker(e.job.Name), true, false, nil
	work.Run(e.worker, e.job, e.request, work.Events[Result, Result]{
		Progress: func(result Result) { e.result = result },
		Done: func(result Result) {
			e.result, e.running, e.done = result, false, true
			if p.shelf.tookLong(began) {
				keep(p.shelf, e.cache, e.key, result)
				e.worker.Close() // its memory never shrinks
			}
			p.heard()
		},
		Fail: func(failure *work.Failure) { e.running, e.failure = false, failure },
	})
}

// cancel keeps the result so far.
func (e *errand[Request, Result]) cancel() {
	if e.running {
		e.worker.Cancel()
		e.running = false
	}
}

func (e *errand[Request, Result]) drop() {
	e.cancel()
	var none Result
	e.key, e.result, e.done, e.failure = "", none, false, nil
}

// stopped reports that the job was cancelled or failed.
func (e *errand[Request, Result]) stopped() bool { return e.key != "" && !e.running && !e.done }
