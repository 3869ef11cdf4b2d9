// Package mahjongpage is the study board at /mahjong.
//
// Package study holds the state and its edits, and package view draws it. Here
// a controller joins them to the address and the worker, and a component joins
// that to the browser.
package mahjongpage

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/ui"
)

const (
	// lateRows is how long rows that are out of sight wait: a few frames.
	lateRows = 100 * time.Millisecond
	// warmAfter keeps the warm-up out of the way of the page's start.
	warmAfter = 300 * time.Millisecond
)

type page struct {
	app.Compo
	Env ui.Env

	board     *controller
	canvas    *canvas
	navigated bool
	hasTree   bool
	stale     bool // Render is due
	paints    int
}

// New returns the page.
func New(env ui.Env) app.UI {
	return &page{Env: env, board: newController(env), canvas: newCanvas()}
}

func newController(env ui.Env) *controller {
	return &controller{frame: env.Frame, Screen: view.Screen{Lang: env.Lang, Board: study.Open(study.State{})}}
}

// OnInit spares the first Render an empty board that the link would replace at once.
func (p *page) OnInit() {
	if app.IsClient {
		p.board.open()
	}
}

func (p *page) OnMount(ctx app.Context) {
	p.board.redraw, p.board.progress = p.paintOutlook, showProgress
	p.board.later = func(delay time.Duration, f func()) {
		time.AfterFunc(delay, func() { ctx.Dispatch(func(app.Context) { f() }) })
	}
	p.board.later(warmAfter, p.board.warmUp)
	p.Env.BindKeys(p.keys()...)
}

func (p *page) OnNav(app.Context) {
	if p.navigated {
		p.board.navigate()
	} else {
		p.navigated = true
		p.board.start()
	}
	p.paint()
}

func (p *page) OnUpdate(app.Context) {
	if p.board.Lang != p.Env.Lang {
		p.board.Lang = p.Env.Lang
		p.renderAgain()
		p.paint()
	}
}

// paint draws what is in sight now. Rows farther down cost more than all the
// rest, and wait until the answer is on screen.
func (p *page) paint() {
	p.renderTree()
	s := &p.board.Screen
	p.canvas.paint(s, rowsInSight())
	p.paints++
	paints := p.paints
	p.board.later(lateRows, func() {
		if paints == p.paints {
			p.canvas.finish(s)
		}
	})
}

func (p *page) paintOutlook() {
	p.renderTree()
	p.canvas.paintOutlook(&p.board.Screen)
}

func (p *page) renderTree() {
	if p.hasTree || p.board.Showing() == study.Tree {
		p.renderAgain()
	}
}

// renderAgain asks go-app to redraw its own parts of the page: the heading and the tree.
func (p *page) renderAgain() {
	p.stale = true
	p.Update()
}

func (p *page) Render() app.UI {
	s := &p.board.Screen
	p.stale = false
	return app.Div().Class("mj").
		OnClick(p.handle(p.click)).OnInput(p.handle(p.input)).OnChange(p.handle(p.change)).OnKeyDown(p.handle(p.keyDown)).
		On("focusin", p.handle(p.focusIn)).On("pointerover", p.handle(p.pointerOver)).
		Body(
			app.H1().Class("sr-only").Text(p.Env.T(msgTitle)),
			app.Div().Class("mj-entry").Body(p.canvas.place(s, view.EntryRegions()...)...),
			app.Div().Class("mj-answer").Body(p.canvas.place(s, view.AnswerRegions()...)...),
			app.Div().Class("mj-wide").Body(p.tree()),
			app.Div().Class("mj-closing").Body(p.canvas.place(s, view.ClosingRegions()...)...),
		)
}

func (p *page) tree() app.UI {
	c := p.board
	// The tree asks the worker for figures, so it waits until the board has started.
	if p.hasTree = p.navigated && c.Showing() == study.Tree; !p.hasTree {
		return nil
	}
	var selected tree.Path
	for _, move := range c.Selected {
		selected = append(selected, move.String())
	}
	return &tree.View{
		ID: view.TreeID, Label: c.TreeLabel(), Lang: c.Lang, Key: c.State.Query(), Revision: c.treeRevision(),
		Root: c.Root(), Children: c.children, Selected: selected,
		OnSelect: func(_ app.Context, path tree.Path) {
			c.Selected = view.Moves(path)
			p.paint()
		},
	}
}
