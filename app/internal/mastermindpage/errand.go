package mastermindpage

import (
	"time"

	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/work"
)

// shortPause is enough for the page to be drawn.
const shortPause = 120 * time.Millisecond

// pauseFor makes a comparison that will take its whole budget wait until the user
// has stopped browsing. Chromium lets a cancelled worker run on for two seconds,
// so a restart at every step through the tree would take all the cores.
func pauseFor(secrets int) time.Duration {
	if secrets > 300 {
		return time.Second
	}
	return shortPause
}

// errand keeps a worker of its own on the side job that the page wants now.
// The result grows as the job reports progress.
type errand[Request, Result any] struct {
	job   work.Job[Request, Result, Result]
	cache store.Cache[Result]
	// sound checks a stored result before it is drawn.
	sound func(Request, Result) bool

	worker    *work.Client
	serial    int // of the run whose answers count
	key       string
	request   Request
	result    Result
	running   bool
	done      bool
	cancelled bool
	failure   *work.Failure
}

// want forgets any other key, and reports whether this one needs a run.
func (e *errand[Request, Result]) want(from shelf, key string, request Request) (unknown bool) {
	if key != e.key {
		e.forget()
		e.key, e.request = key, request
		if stored, ok := load(from, e.cache, key); ok && e.sound(request, stored) {
			e.result, e.done = stored, true
			e.cancel()
		}
	}
	return e.idle() && !e.cancelled && e.failure == nil
}

// run starts after a pause, unless the key has changed again by then.
func (e *errand[Request, Result]) run(p *page, pause time.Duration) {
	e.serial++
	e.running, e.done, e.cancelled, e.failure = true, false, false, nil
	serial := e.serial
	p.later(pause, func() {
		if serial == e.serial {
			e.post(p, serial)
		}
	})
}

func (e *errand[Request, Result]) post(p *page, serial int) {
	began := p.shelf.now()
	e.worker = p.Env.Worker(e.job.Name)
	work.Run(e.worker, e.job, e.request, work.Events[Result, Result]{
		Progress: func(result Result) {
			if serial == e.serial {
				e.result = result
			}
		},
		Done: func(result Result) {
			if serial != e.serial {
				return
			}
			e.result, e.running, e.done = result, false, true
			if p.shelf.tookLong(began) {
				keep(p.shelf, e.cache, e.key, result)
				e.worker.Close() // its memory never shrinks
			}
			p.heard()
		},
		Fail: func(failure *work.Failure) {
			if serial == e.serial {
				e.running, e.failure = false, failure
			}
		},
	})
}

// cancel keeps the result so far.
func (e *errand[Request, Result]) cancel() {
	e.serial++
	e.running, e.cancelled = false, true
	if e.worker != nil && e.worker.Busy() {
		e.worker.Close()
	}
}

func (e *errand[Request, Result]) forget() {
	*e = errand[Request, Result]{job: e.job, cache: e.cache, sound: e.sound, worker: e.worker, serial: e.serial + 1}
}

func (e *errand[Request, Result]) drop() {
	e.cancel()
	e.forget()
}

// idle reports that the result is wanted and incomplete, and that nothing works on it.
func (e *errand[Request, Result]) idle() bool { return e.key != "" && !e.running && !e.done }
