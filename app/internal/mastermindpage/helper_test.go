package mastermindpage

import (
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/control"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/ui/uitest"
)

// A rig is the page without a browser.
type rig struct {
	*control.Controller
	page  *page
	frame *uitest.Frame
}

func visit(query string, storage store.Storage) rig {
	frame := uitest.NewFrame(query)
	mastermindjob.Register(&frame.Server)
	p := &page{Env: ui.Env{Frame: frame, Store: storage}}
	p.OnNav(nil)
	return rig{p.game, p, frame}
}

func (b rig) open(query string) {
	b.frame.Push(query)
	b.page.OnNav(nil)
}

func (b rig) settle() rig {
	b.frame.Settle()
	return b
}

// taking answers every job as if it took so long.
func (b rig) taking(each time.Duration) rig {
	for job, found := b.frame.NextJob(); found; job, found = b.frame.NextJob() {
		b.frame.Clock = b.frame.Clock.Add(each)
		job.Answer()
	}
	return b
}

func (b rig) html() string { return app.HTMLString(b.page.Render()) }

func (b rig) text() string { return uitest.Text(b.page.Render()) }

func (b rig) shows(t *testing.T, parts ...string) {
	t.Helper()
	text := b.text()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in: %.1500s", part, text)
		}
	}
}

func (b rig) hides(t *testing.T, part string) {
	t.Helper()
	if strings.Contains(b.text(), part) {
		t.Errorf("%q is shown", part)
	}
}

// blocked is storage that is full or forbidden.
type blocked struct{ store.Memory }

func (blocked) Set(string, string) bool { return false }
