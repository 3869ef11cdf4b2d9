package mastermindpage

import (
	"html"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
)

// bench is a page without a browser. Its workers answer only when told to.
type bench struct {
	*page
	ui.Frame // what a test does not need is nil

	server    work.Server
	clients   map[string]*work.Client
	posted    []letter
	history   []string
	announced []string
	clock     time.Time
}

// letter is a job that a worker has been given.
type letter struct {
	job, request string
	reply        func(work.Message)
}

type port struct {
	bench *bench
	reply func(work.Message)
}

func (p port) Post(job, request string) {
	p.bench.posted = append(p.bench.posted, letter{job, request, p.reply})
}
func (port) Terminate() {}

func visit(query string, storage store.Storage) *bench {
	b := &bench{clients: map[string]*work.Client{}, history: []string{query}}
	mastermindjob.Register(&b.server)
	b.page = New(ui.Env{Frame: b, Store: storage}).(*page)
	b.shelf.now = func() time.Time { return b.clock }
	b.later = func(_ time.Duration, f func()) { f() }
	b.open(query)
	return b
}

func (b *bench) Query() string        { return b.history[len(b.history)-1] }
func (b *bench) Push(query string)    { b.history = append(b.history, query) }
func (b *bench) Replace(query string) { b.history[len(b.history)-1] = query }
func (b *bench) SetTitle(string)      {}
func (b *bench) Announce(text string) { b.announced = append(b.announced, text) }

func (b *bench) Worker(name string) *work.Client {
	if b.clients[name] == nil {
		b.clients[name] = work.NewClient(func(reply func(work.Message)) work.Port {
			b.posted = append(b.posted, letter{reply: reply})
			return port{b, reply}
		})
	}
	return b.clients[name]
}

// next starts the workers that wait for it, and takes the oldest job.
func (b *bench) next() (letter, bool) {
	for len(b.posted) > 0 {
		l := b.posted[0]
		if b.posted = b.posted[1:]; l.job != "" {
			return l, true
		}
		l.reply(work.Message{Kind: work.KindReady})
	}
	return letter{}, false
}

func (b *bench) answer(l letter) { b.server.Answer(l.job, l.request, l.reply) }

// settle answers every job, also those that the answers lead to.
func (b *bench) settle() *bench {
	for l, ok := b.next(); ok; l, ok = b.next() {
		b.answer(l)
	}
	return b
}

var tags = regexp.MustCompile(`(\s*<[^>]*>\s*)+`)

func (b *bench) html() string { return app.HTMLString(b.Render()) }

func (b *bench) text() string { return html.UnescapeString(tags.ReplaceAllString(b.html(), " ")) }

func (b *bench) shows(t *testing.T, parts ...string) {
	t.Helper()
	text := b.text()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in: %s", part, text)
		}
	}
}

func (b *bench) hides(t *testing.T, part string) {
	t.Helper()
	if strings.Contains(b.text(), part) {
		t.Errorf("%q is shown", part)
	}
}

// blocked is storage that is full or forbidden.
type blocked struct{ store.Memory }

func (blocked) Set(string, string) bool { return false }
