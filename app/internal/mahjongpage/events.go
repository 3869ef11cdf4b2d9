package mahjongpage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/app/internal/ui"
)

// handle spares go-app its redraw after each event. PreventUpdate would also
// drop a redraw that is due, so it is left alone while one is.
func (p *page) handle(handler func(app.Event)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		if handler(e); !p.stale {
			ctx.PreventUpdate()
		}
	}
}

func (p *page) do(action string) {
	moved := p.board.do(action)
	if p.paint(); moved {
		showAnswer()
	}
}

func (p *page) click(e app.Event) {
	if control := e.Get("target").Call("closest", "[data-do]:not([aria-disabled])"); control.Truthy() {
		p.do(attribute(control, "data-do"))
	}
}

func (p *page) input(e app.Event) {
	field := e.Get("target")
	if zone, err := strconv.Atoi(attribute(field, "data-zone")); err == nil {
		p.board.typed(study.Zone(zone), field.Get("value").String())
		p.paint()
	}
}

func (p *page) change(e app.Event) {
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

func (p *page) keyDown(e app.Event) {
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

func (p *page) focusIn(e app.Event) {
	lead(e.Get("target"))
	preview(e.Get("target"))
}

func (p *page) pointerOver(e app.Event) {
	if e.Get("pointerType").String() == "mouse" {
		preview(e.Get("target"))
	}
}

func (p *page) keys() []ui.Key {
	doing := func(action func() string) func() { return func() { p.do(action()) } }
	always := func(action string) func() { return func() { p.do(action) } }
	keys := []ui.Key{
		{Keys: []string{"/"}, Help: msgKeyType, Do: selectHandField},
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

func selectHandField() {
	field := byID(view.FieldID(study.Hand))
	field.Call("focus")
	field.Call("select")
}
