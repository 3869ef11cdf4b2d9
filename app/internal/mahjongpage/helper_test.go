package mahjongpage

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

// A rig is a controller with a browser and a worker of make-believe. The worker
// answers, and timers fire, only when the test says so.
type rig struct {
	*controller
	ui.Frame // nil: the page calls only the methods below

	history []string
	said    string
	toast   string

	client     *work.Client
	server     work.Server
	queue      []func()
	requests   int
	terminated int
}

func newRig(query string) *rig {
	r := &rig{history: []string{query}}
	mahjongjob.Register(&r.server)
	r.client = work.NewClient(func(receive func(work.Message)) work.Port {
		r.queue = append(r.queue, func() { receive(work.Message{Kind: work.KindReady}) })
		return &port{r, receive, false}
	})
	r.controller = newController(ui.Env{Frame: r})
	r.later = func(_ time.Duration, f func()) { r.queue = append(r.queue, f) }
	r.redraw, r.progress = func() {}, func(float64) {}
	r.open()
	r.start()
	return r
}

func (r *rig) Query() string              { return r.history[len(r.history)-1] }
func (r *rig) Push(query string)          { r.history = append(r.history, query) }
func (r *rig) Replace(query string)       { r.history[len(r.history)-1] = query }
func (r *rig) SetTitle(string)            {}
func (r *rig) Announce(text string)       { r.said = text }
func (r *rig) Toast(text string)          { r.toast = text }
func (r *rig) Worker(string) *work.Client { return r.client }

func (r *rig) goBack() {
	r.history = r.history[:len(r.history)-1]
	r.navigate()
}

// tick lets the next thing happen.
func (r *rig) tick() {
	next := r.queue[0]
	r.queue = r.queue[1:]
	next()
}

func (r *rig) settle() {
	for len(r.queue) > 0 {
		r.tick()
	}
}

type port struct {
	*rig
	receive func(work.Message)
	ended   bool
}

func (p *port) Post(job, request string) {
	p.requests++
	p.queue = append(p.queue, func() {
		if !p.ended {
			p.server.Answer(job, request, p.receive)
		}
	})
}

func (p *port) Terminate() { p.ended, p.terminated = true, p.terminated+1 }

// html draws the whole page.
func (r *rig) html() string {
	var page strings.Builder
	for _, region := range slices.Concat(view.EntryRegions(), view.AnswerRegions(), view.ClosingRegions(), r.Rows()) {
		page.WriteString(string(region.Draw(&r.Screen)))
	}
	for _, note := range r.Notes() {
		page.WriteString(string(note))
	}
	return page.String()
}

var (
	tags    = regexp.MustCompile(`(<[^>]*>| )+`)
	buttons = regexp.MustCompile(`data-do="([^"]*)"[^>]*`)
)

// text is what the page says, with one space between its parts.
func (r *rig) text() string { return html.UnescapeString(tags.ReplaceAllString(r.html(), " ")) }

// actions lists what the page's enabled buttons do.
func (r *rig) actions() []string {
	var actions []string
	for _, match := range buttons.FindAllStringSubmatch(r.html(), -1) {
		if !strings.Contains(match[0], "aria-disabled") {
			actions = append(actions, html.UnescapeString(match[1]))
		}
	}
	return actions
}
