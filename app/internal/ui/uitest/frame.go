// Package uitest runs a page's logic in a test, without a browser.
package uitest

import (
	"html"
	"regexp"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

// Frame is a [ui.Frame] whose timers fire, and whose workers answer, only when the test says so.
type Frame struct {
	ui.Frame // nil: a page that calls anything else panics

	Server work.Server // register the page's jobs here
	Clock  time.Time

	History    []string // queries, the current one last
	Title      string
	Announced  []string
	Toasts     []string
	Undos      []string // offered
	Limits     ui.LinkLimits
	Posted     int // jobs given to workers
	Terminated int // workers ended

	clients map[string]*work.Client
	events  []func() // timers and starting workers, oldest first
	jobs    []Job
}

// NewFrame returns a frame at an address.
func NewFrame(query string) *Frame {
	return &Frame{History: []string{query}, Clock: time.Unix(0, 0), clients: map[string]*work.Client{}}
}

// Query implements [ui.Frame].
func (f *Frame) Query() string { return f.History[len(f.History)-1] }

// Push implements [ui.Frame].
func (f *Frame) Push(query string) {
	if query != f.Query() {
		f.History = append(f.History, query)
	}
}

// Replace implements [ui.Frame].
func (f *Frame) Replace(query string) { f.History[len(f.History)-1] = query }

// Back drops the current entry. The test then tells the page, as OnNav would.
func (f *Frame) Back() { f.History = f.History[:len(f.History)-1] }

// SetTitle implements [ui.Frame].
func (f *Frame) SetTitle(detail string) { f.Title = detail }

// Announce implements [ui.Frame].
func (f *Frame) Announce(text string) { f.Announced = append(f.Announced, text) }

// Toast implements [ui.Frame].
func (f *Frame) Toast(text string) { f.Toasts = append(f.Toasts, text) }

// OfferUndo implements [ui.Frame].
func (f *Frame) OfferUndo(text string) { f.Undos = append(f.Undos, text) }

// SetLinkLimits implements [ui.Frame].
func (f *Frame) SetLinkLimits(limits ui.LinkLimits) { f.Limits = limits }

// After implements [work.Host].
func (f *Frame) After(_ time.Duration, do func()) { f.events = append(f.events, do) }

// BindKeys implements [ui.Frame].
func (f *Frame) BindKeys(...ui.Key) {}

// Now implements [work.Host].
func (f *Frame) Now() time.Time { return f.Clock }

// Worker implements [work.Host].
func (f *Frame) Worker(name string) *work.Client {
	if f.clients[name] == nil {
		f.clients[name] = work.NewClient(func(send func(work.Message)) work.Port {
			f.events = append(f.events, func() { send(work.Message{Kind: work.KindReady}) })
			return &port{f, send}
		})
	}
	return f.clients[name]
}

// Job is a request that a worker has been given.
type Job struct {
	Name, Request string
	worker        *port
}

// Answer runs the job and sends its progress and result, even if its worker has been ended.
func (j Job) Answer() { j.worker.frame.Server.Answer(j.Name, j.Request, j.Send) }

// Send has the job's worker send any message.
func (j Job) Send(m work.Message) { j.worker.send(m) }

// NextJob fires the timers, starts the workers, and takes the oldest job that waits for an answer.
func (f *Frame) NextJob() (job Job, found bool) {
	for len(f.events) > 0 {
		event := f.events[0]
		f.events = f.events[1:]
		event()
	}
	if len(f.jobs) == 0 {
		return Job{}, false
	}
	job, f.jobs = f.jobs[0], f.jobs[1:]
	return job, true
}

// Settle answers every job, also those that the answers lead to.
func (f *Frame) Settle() {
	for job, found := f.NextJob(); found; job, found = f.NextJob() {
		job.Answer()
	}
}

type port struct {
	frame *Frame
	send  func(work.Message)
}

func (p *port) Post(job, request string) {
	p.frame.Posted++
	p.frame.jobs = append(p.frame.jobs, Job{job, request, p})
}

func (p *port) Terminate() {
	p.frame.Terminated++
	p.frame.jobs = slices.DeleteFunc(p.frame.jobs, func(j Job) bool { return j.worker == p })
}

var tags = regexp.MustCompile(`(\s*<[^>]*>\s*)+`)

// Text is what a view says, with one space between its parts.
func Text(view app.UI) string {
	return html.UnescapeString(tags.ReplaceAllString(app.HTMLString(view), " "))
}
