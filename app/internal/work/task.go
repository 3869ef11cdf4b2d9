package work

import "time"

// Host is what a [Task] needs of the app around its page.
type Host interface {
	// Worker returns the warm client of that name. Its events run on the UI
	// goroutine and redraw the page. It is closed when the page is left.
	Worker(name string) *Client
	// After runs f on the UI goroutine and redraws the page, unless the page has been left by then.
	After(delay time.Duration, f func())
	Now() time.Time
}

// Status says where the question of a [Task] stands.
type Status uint8

// The statuses. A question is Running from the moment it is asked, also during its delay.
const (
	Idle Status = iota
	Running
	Done
	Cancelled
	Failed
)

// Options says how a question is asked.
type Options struct {
	// Key, if set, names the question. Asking the current question again changes nothing.
	Key string
	// Delay is how long the question must stand before the worker starts on it.
	Delay time.Duration
	// Quick marks a job that ends sooner than a new worker would start. If its
	// question is replaced, it is left to finish unheard.
	Quick bool
}

// replaceAfter lets a change be drawn before a busy worker is replaced, which takes a few frames.
const replaceAfter = 100 * time.Millisecond

// Task keeps one worker on the latest question of a page. Whatever it shows or
// passes to a callback is about that question: answers to earlier ones are dropped.
type Task[Request, Progress, Result any] struct {
	// The callbacks are optional, and run after the fields below are updated.
	OnProgress func(Progress)
	OnDone     func(Result)
	OnFail     func(*Failure)

	// The current question. Pages only read these.
	Key      string
	Request  Request
	Status   Status
	Progress Progress // the latest
	Result   Result   // the latest
	Failure  *Failure // nil unless Status is Failed

	host   Host
	job    Job[Request, Progress, Result]
	quick  bool
	delay  Debouncer
	queued bool // Request has yet to reach the worker
	posted *postedJob
	began  time.Time
}

// postedJob is the job that the worker is busy with.
type postedJob struct{ quick, stale bool }

// NewTask returns an idle task. It starts no worker until it is asked something.
func NewTask[Request, Progress, Result any](host Host, job Job[Request, Progress, Result]) *Task[Request, Progress, Result] {
	return &Task[Request, Progress, Result]{host: host, job: job}
}

// Ask replaces the question.
func (t *Task[Request, Progress, Result]) Ask(request Request, options Options) {
	if options.Key != "" && options.Key == t.Key {
		return
	}
	t.forget()
	t.Key, t.Request, t.Status, t.quick, t.queued = options.Key, request, Running, options.Quick, true
	t.worker() // it starts during the delay
	t.advanceAfter(options.Delay)
}

// Know replaces the question with one whose result the page has already, so no job runs.
func (t *Task[Request, Progress, Result]) Know(request Request, options Options, result Result) {
	t.Clear()
	t.Key, t.Request, t.Status, t.Result, t.quick = options.Key, request, Done, result, options.Quick
}

// Again sends another request about the current question, with no delay: a
// retry, a longer search, or a follow-up. It waits for a job that is running on
// this question, so the worker keeps what it knows. Only the last one waits.
func (t *Task[Request, Progress, Result]) Again(request Request) {
	t.Request, t.Status, t.Failure, t.queued = request, Running, nil, true
	t.delay.Stop()
	t.advance()
}

// Cancel stops the work at once, and keeps the question and its progress.
func (t *Task[Request, Progress, Result]) Cancel() {
	if t.Status != Running {
		return
	}
	t.Status, t.queued = Cancelled, false
	t.delay.Stop()
	t.stopJob()
}

// Clear drops the question.
func (t *Task[Request, Progress, Result]) Clear() {
	if t.Status != Idle {
		t.forget()
		t.advanceAfter(0)
	}
}

// Release frees the memory of an idle worker, which otherwise never shrinks.
func (t *Task[Request, Progress, Result]) Release() {
	if t.posted == nil {
		t.worker().Close()
	}
}

// Running reports whether an answer is on its way.
func (t *Task[Request, Progress, Result]) Running() bool { return t.Status == Running }

// Elapsed is the time since the worker was given the last request, or 0 while that waits.
func (t *Task[Request, Progress, Result]) Elapsed() time.Duration {
	if t.queued || t.began.IsZero() {
		return 0
	}
	return t.host.Now().Sub(t.began)
}

func (t *Task[Request, Progress, Result]) worker() *Client { return t.host.Worker(t.job.Name) }

func (t *Task[Request, Progress, Result]) forget() {
	if t.posted != nil {
		t.posted.stale = true
	}
	t.delay.Stop()
	*t = Task[Request, Progress, Result]{
		OnProgress: t.OnProgress, OnDone: t.OnDone, OnFail: t.OnFail,
		host: t.host, job: t.job, delay: t.delay, posted: t.posted,
	}
}

func (t *Task[Request, Progress, Result]) advanceAfter(delay time.Duration) {
	if t.posted != nil && !t.posted.quick {
		delay = max(delay, replaceAfter)
	}
	if delay == 0 {
		t.advance()
		return
	}
	t.delay.Start(t.host, delay, t.advance)
}

// advance ends a slow job that nobody waits for, and gives a free worker the queued request.
func (t *Task[Request, Progress, Result]) advance() {
	if t.delay.Waiting() {
		return
	}
	if t.posted != nil && t.posted.stale && !t.posted.quick {
		t.stopJob()
	}
	if t.posted == nil && t.queued {
		t.post()
	}
}

func (t *Task[Request, Progress, Result]) stopJob() {
	if t.posted != nil {
		t.posted = nil
		t.worker().Cancel()
	}
}

func (t *Task[Request, Progress, Result]) post() {
	job := &postedJob{quick: t.quick}
	t.posted, t.queued, t.began = job, false, t.host.Now()
	Run(t.worker(), t.job, t.Request, Events[Progress, Result]{
		Progress: func(progress Progress) {
			if !job.stale {
				t.Progress = progress
				notify(t.OnProgress, progress)
			}
		},
		Done: func(result Result) {
			t.posted = nil
			if !job.stale {
				t.Result = result
				if !t.queued {
					t.Status = Done
				}
				notify(t.OnDone, result)
			}
			t.advance()
		},
		Fail: func(failure *Failure) {
			t.posted = nil
			if !job.stale {
				t.Status, t.Failure, t.queued = Failed, failure, false
				notify(t.OnFail, failure)
			}
			t.advance()
		},
	})
}

func notify[T any](callback func(T), value T) {
	if callback != nil {
		callback(value)
	}
}
