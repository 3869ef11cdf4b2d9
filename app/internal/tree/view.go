package tree

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
)

// narrowFrame is the width below which the list is the better view.
const narrowFrame = 520

// View is the tree widget.
type View struct {
	app.Compo

	// ID is the element ID of the tree, and Label its name for screen readers.
	ID, Label string
	Lang      i18n.Lang
	// Caption says how to read the tree.
	Caption string

	// Key names the tree: when it changes, the view starts afresh. When only
	// Revision or Lang changes, the content is asked for again and the same
	// branches stay open.
	Key, Revision string
	Root          Node
	// Children is asked once for each branch that opens. Children that take
	// time to compute can be supplied later, with a new Revision.
	Children func(Path) []Node

	// Selected is the selected node. OnSelect, if set, hears of the user's choices.
	Selected Path
	OnSelect func(app.Context, Path)
	// Lit, unless nil, is a path to open and light up.
	Lit Path
	// Preview opens more than the root at first, where children are cheap to get.
	Preview bool

	ctx       app.Context
	model     *model
	canvas    *canvas
	camera    camera
	gesture   gesture
	items     []*item
	applied   settings
	reported  Path // to OnSelect, until it comes back as Selected
	chosen    bool // the user has picked list or diagram
	touched   bool // the user has opened, selected or moved something
	listeners []func()
}

// settings are the fields of a View whose changes matter.
type settings struct {
	key, revision string
	lang          i18n.Lang
	selected, lit Path
}

// OnMount implements app.Mounter.
func (v *View) OnMount(ctx app.Context) {
	v.ctx = ctx
	v.canvas = newCanvas(v.ID, v.JSValue().Get("lastChild"))
	v.listen()
	v.restart()
}

// OnDismount implements app.Dismounter.
func (v *View) OnDismount() {
	for _, release := range v.listeners {
		release()
	}
	v.listeners, v.model = nil, nil
}

// OnUpdate implements app.Updater.
func (v *View) OnUpdate(app.Context) {
	if v.model == nil {
		return
	}
	was := v.applied
	revised := v.Revision != was.revision || v.Lang != was.lang
	if v.Key != was.key || revised && !v.touched {
		v.restart()
		return
	}
	v.remember()
	if revised {
		v.reload()
	}
	relit := !slices.Equal(v.Lit, was.lit) || (v.Lit == nil) != (was.lit == nil)
	// By the time a choice comes back from the page, the user may have moved on.
	moved := false
	if !slices.Equal(v.Selected, was.selected) {
		echo := v.reported != nil && slices.Equal(v.Selected, v.reported)
		moved, v.reported = !echo && !slices.Equal(v.Selected, v.model.selected.path()), nil
	}
	if moved {
		v.model.choose(v.model.find(v.Selected))
	}
	if relit {
		v.light()
	}
	if relit && v.model.lit == v.model.selected {
		v.model.fold(v.model.lit)
	}
	if moved || relit {
		v.show(v.model.selected)
	}
}

func (v *View) remember() {
	v.applied = settings{v.Key, v.Revision, v.Lang, v.Selected, v.Lit}
}

// children goes through the field, so that the newest function is the one called.
func (v *View) children(p Path) []Node { return v.Children(p) }

func (v *View) restart() {
	list := v.model != nil && v.model.list
	v.remember()
	v.model, v.touched, v.reported = newModel(v.Root, v.children), false, nil
	v.model.choose(v.model.find(v.Selected))
	v.light()
	if v.Preview && v.model.selected == v.model.root && v.Lit == nil {
		v.model.preview()
	}
	if !v.chosen {
		list = v.JSValue().Get("clientWidth").Float() < narrowFrame
	}
	v.setList(list)
}

func (v *View) reload() {
	anchor := v.model.selected.at
	v.model = v.model.reload(v.Root, v.children)
	v.model.selected.at = anchor
	v.light()
	v.canvas.clear()
	v.draw()
}

func (v *View) light() {
	v.model.lit = nil
	if v.Lit != nil {
		v.model.lit = v.model.find(v.Lit)
	}
}

// setList draws the tree from scratch, as a list or as a diagram.
func (v *View) setList(list bool) {
	v.model.setList(list)
	v.JSValue().Call("toggleAttribute", "data-list", list)
	v.canvas.clear()
	v.draw()
	if !list {
		v.measureFrame()
		v.camera.start(bounds(v.items))
		v.reveal(v.model.selected)
		v.canvas.aim(v.camera, false)
	}
	v.Update()
}

func (v *View) measureFrame() {
	v.camera.frame = point{v.canvas.frame.Get("clientWidth").Float(), v.canvas.frame.Get("clientHeight").Float()}
}

func (v *View) draw() {
	v.items = v.canvas.draw(v.model)
	if v.model.list {
		v.canvas.weigh(v.items)
	}
}

// show redraws the tree and brings a node into sight.
func (v *View) show(it *item) {
	v.draw()
	if !v.model.list {
		v.reveal(it)
		v.canvas.aim(v.camera, true)
	}
}

// reveal aims at a node, its children and as much as fits of the way to it. The
// end of the lit path brings the whole path into sight, if that can be read.
func (v *View) reveal(it *item) {
	if way := bounds(it.way()); it == v.model.lit && v.camera.fitting(way) >= legibleZoom {
		v.camera.fit(way)
		v.camera.reveal(bounds(v.items))
		v.camera.reveal(way)
		return
	}
	family := bounds(append([]*item{it}, it.shown()...))
	if v.camera.zoom < legibleZoom || v.camera.fitting(family) < v.camera.zoom {
		zoom := max(v.camera.fitting(family), min(v.camera.zoom, readableZoom), legibleZoom)
		own := v.camera.onScreen(it.box())
		v.camera.zoomAt(point{own.left, own.top}, zoom/v.camera.zoom)
	}
	if it.parent != nil {
		v.camera.reveal(it.parent.box())
	}
	v.camera.reveal(family)
	v.camera.reveal(it.box())
}

// act runs a change by the user, shows its result and reports a new selection.
func (v *View) act(change func()) {
	before := v.model.selected
	v.touched = true
	change()
	v.show(v.model.selected)
	if v.model.selected != before && v.OnSelect != nil {
		afterPaint(func() { v.ctx.Dispatcher().Emit(v, v.report) })
	}
}

// report tells the page of the newest selection. The page takes longer to draw
// than the tree, which is why the tree is painted first.
func (v *View) report() {
	if v.model != nil {
		v.reported = v.model.selected.path()
		v.OnSelect(v.ctx, v.reported)
	}
}

func afterPaint(f func()) {
	var frame app.Func
	frame = app.FuncOf(func(app.Value, []app.Value) any {
		frame.Release()
		time.AfterFunc(time.Millisecond, f)
		return nil
	})
	app.Window().Call("requestAnimationFrame", frame)
}

func (v *View) zoom(factor float64) {
	v.camera.zoomAt(v.camera.middle(), factor)
	v.steer(true)
}

// steer follows a move of the camera that the user made.
func (v *View) steer(glide bool) {
	v.touched = true
	v.camera.hold(bounds(v.items))
	v.canvas.aim(v.camera, glide)
}

func (v *View) fit() {
	v.camera.fit(bounds(v.items))
	v.steer(true)
}

func (v *View) unfold() {
	from := v.model.selected
	v.model.unfold(from, maxUnfolded)
	v.draw()
	var below []*item
	from.walk(func(it *item) { below = append(below, it) })
	v.camera.fit(bounds(below))
	if v.camera.zoom < legibleZoom { // better a part that can be read than a hairline
		v.camera.zoomAt(v.camera.middle(), legibleZoom/v.camera.zoom)
		v.camera.reveal(from.box())
	}
	v.steer(true)
}

func (v *View) fold() {
	v.model.fold(v.model.selected)
	v.draw()
	v.fit()
}

func (v *View) switchView() {
	v.chosen = true
	v.setList(!v.model.list)
}
