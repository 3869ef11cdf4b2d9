package mahjongpage

import (
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/control"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/ui/uitest"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A rig is the page without a browser.
type rig struct {
	*control.Controller
	page  *page
	frame *uitest.Frame
}

func newRig(query string) rig { return reload(query, store.Memory{}) }

// reload opens a link in a browser that has stored something.
func reload(query string, stored store.Storage) rig {
	frame := uitest.NewFrame(query)
	mahjongjob.Register(&frame.Server)
	p := &page{Env: ui.Env{Frame: frame, Store: stored}}
	p.OnInit()
	p.OnNav(nil)
	return rig{p.board, p, frame}
}

func (r rig) goBack() {
	r.frame.Back()
	r.page.OnNav(nil)
}

func (r rig) html() string { return app.HTMLString(r.page.Render()) }

func (r rig) text() string { return uitest.Text(r.page.Render()) }

// said is the last thing that a screen reader heard.
func (r rig) said() string { return last(r.frame.Announced) }

func last(texts []string) string { return append([]string{""}, texts...)[len(texts)] }

func (r rig) shows(t *testing.T, texts ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(r.text()), " ")
	for _, want := range texts {
		if !strings.Contains(text, want) {
			t.Errorf("%s: no %q in:\n%.1500s", r.frame.Query(), want, text)
		}
	}
}

func piece(text string) mahjong.Piece {
	pieces, _ := study.ParseLoose(text)
	return pieces[0]
}
