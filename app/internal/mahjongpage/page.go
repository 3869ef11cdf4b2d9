// Package mahjongpage is the study board at /mahjong.
//
// Package study holds the state and its edits, and package view draws it. Here
// a controller joins them to the address and the worker, and a component joins
// that to the browser.
package mahjongpage

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/ui"
)

type page struct {
	app.Compo
	Env ui.Env

	board     *controller
	canvas    *canvas
	navigated bool
}

// New returns the page.
func New(env ui.Env) app.UI {
	return &page{Env: env, board: newController(env), canvas: newCanvas()}
}

func newController(env ui.Env) *controller {
	return &controller{frame: env.Frame, Screen: view.Screen{Lang: env.Lang, Board: study.Open(study.State{})}}
}

func (p *page) OnMount(ctx app.Context) {
	p.board.redraw, p.board.progress = p.paint, showProgress
	p.board.later = func(delay time.Duration, f func()) {
		time.AfterFunc(delay, func() { ctx.Dispatch(func(app.Context) { f() }) })
	}
	p.Env.BindKeys(p.keys()...)
}

func (p *page) OnNav(app.Context) {
	p.board.navigate(!p.navigated)
	p.navigated = true
	p.paint()
}

func (p *page) OnUpdate(app.Context) {
	if p.board.Lang != p.Env.Lang {
		p.board.Lang = p.Env.Lang
		p.paint()
	}
}

func (p *page) paint() { p.canvas.paint(&p.board.Screen) }

func (p *page) Render() app.UI {
	s := &p.board.Screen
	return app.Div().Class("mj").
		OnClick(p.click).OnInput(p.input).OnChange(p.change).OnKeyDown(p.keyDown).
		On("focusin", p.focusIn).On("pointerover", p.pointerOver).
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
	if c.Showing() != study.Tree {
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

func (p *page) do(action string) {
	moved := p.board.do(action)
	if p.paint(); moved {
		showAnswer()
	}
}

func (p *page) click(_ app.Context, e app.Event) {
	if control := e.Get("target").Call("closest", "[data-do]:not([aria-disabled])"); control.Truthy() {
		p.do(attribute(control, "data-do"))
	}
}

func (p *page) input(_ app.Context, e app.Event) {
	field := e.Get("target")
	if zone, err := strconv.Atoi(attribute(field, "data-zone")); err == nil {
		p.board.typed(study.Zone(zone), field.Get("value").String())
		p.paint()
	}
}

func (p *page) change(_ app.Context, e app.Event) {
	field := e.Get("target")
	action := attribute(field, "data-change")
	switch {
	case action == "":
		p.board.typing = false
	case field.Get("type").String() != "checkbox":
		p.do(action + " " + field.Get("value").String())
	case field.Get("checked").Bool():
		p.do(action + " 1")
	default:
		p.do(action + " 0")
	}
}

func (p *page) keyDown(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	target, key := e.Get("target"), e.Get("key").String()
	if e.Get("altKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("isComposing").Truthy() {
		return
	}
	if rove(target, key) {
		e.PreventDefault()
	} else if key == "Enter" && attribute(target, "data-zone") != "" {
		// This puts a phone's keyboard away, and Tab goes on from the answer.
		focus(headline(), true)
	}
}

func (p *page) focusIn(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	lead(e.Get("target"))
	preview(e.Get("target"))
}

func (p *page) pointerOver(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if e.Get("pointerType").String() == "mouse" {
		preview(e.Get("target"))
	}
}

func (p *page) keys() []ui.Key {
	doing := func(action func() string) func() { return func() { p.do(action()) } }
	always := func(action string) func() { return func() { p.do(action) } }
	keys := []ui.Key{
		{Keys: []string{"/"}, Help: msgKeyType, Do: func() { byID(view.FieldID(study.Hand)).Call("select"); focus(byID(view.FieldID(study.Hand)), false) }},
		{Keys: []string{"ArrowRight"}, Help: msgKeyForward, Do: doing(p.board.forward)},
		{Keys: []string{"ArrowLeft"}, Help: msgKeyBack, Do: doing(p.board.back)},
		{Keys: []string{"u", "Ctrl+z"}, Help: msgKeyUndo, Do: always(view.Undo.With())},
		{Keys: []string{"x"}, Help: msgKeyClear, Do: always(view.Clear.With())},
		{Keys: []string{"n"}, Help: msgKeyDeal, Do: always(view.Deal.With())},
	}
	for v, key := range [...]string{study.Table: "d", study.Tree: "t", study.Outlook: "o", study.Settings: "s"} {
		keys = append(keys, ui.Key{Keys: []string{key}, Help: view.Name(study.View(v)), Do: always(view.Set.With("view", study.View(v).Param()))})
	}
	return append(keys, ui.Key{Keys: []string{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"}, Help: msgKeyRove})
}
