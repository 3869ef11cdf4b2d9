package tree

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// listen uses plain DOM listeners: after each event of its own, go-app would
// render the whole page again, which is too slow for a drag.
func (v *View) listen() {
	v.on("click", v.onClick)
	v.on("keydown", v.onKey)
	v.on("wheel", v.onWheel)
	v.on("pointerdown", v.onPointerDown)
	v.on("pointermove", v.onPointerMove)
	v.on("pointerup", v.onPointerUp)
	v.on("pointercancel", v.onPointerUp)

	resized := v.callback(func(app.Value) { v.onResize() })
	observer := app.Window().Get("ResizeObserver").New(resized)
	observer.Call("observe", v.canvas.frame)
	v.listeners = append(v.listeners, func() {
		observer.Call("disconnect")
		resized.Release()
	})
}

func (v *View) on(event string, handle func(app.Value)) {
	frame, f := v.canvas.frame, v.callback(handle)
	frame.Call("addEventListener", event, f)
	v.listeners = append(v.listeners, func() {
		frame.Call("removeEventListener", event, f)
		f.Release()
	})
}

func (v *View) callback(handle func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		if v.model != nil {
			handle(args[0])
		}
		return nil
	})
}

func (v *View) onResize() {
	width := v.camera.frame.x
	v.measureFrame()
	list := v.model.list
	if !v.chosen {
		list = v.JSValue().Get("clientWidth").Float() < narrowFrame
	}
	// A tree first drawn while hidden could not be measured.
	if list != v.model.list || width == 0 && v.camera.frame.x > 0 {
		v.setList(list)
	} else if !list && width != v.camera.frame.x {
		v.camera.reveal(v.model.selected.box())
		v.canvas.aim(v.camera, false)
	}
}

func (v *View) onClick(e app.Value) {
	if !v.model.list && v.gesture.dragged() && e.Get("detail").Int() > 0 {
		return
	}
	if it := v.canvas.itemAt(e.Get("target")); it != nil {
		v.pinIfShift(e)
		v.act(func() { v.model.activate(it) })
		v.scrollToSelected()
	}
}

func (v *View) pinIfShift(e app.Value) {
	if e.Get("shiftKey").Bool() {
		v.model.pin()
	}
}

func (v *View) scrollToSelected() {
	if v.model.list {
		v.canvas.drawn[v.model.selected].row.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

func (v *View) onKey(e app.Value) {
	if e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || e.Get("altKey").Bool() {
		return
	}
	name := e.Get("key").String()
	if movesSelection(name) {
		v.pinIfShift(e)
		v.act(func() { v.model.key(name) })
		v.scrollToSelected()
	} else if v.model.list || !v.cameraKey(name) {
		return
	}
	e.Call("preventDefault")
	e.Call("stopPropagation")
}

func (v *View) cameraKey(name string) bool {
	switch name {
	case "+", "=":
		v.zoom(zoomStep)
	case "-":
		v.zoom(1 / zoomStep)
	case "0":
		v.fit()
	case "*":
		v.unfold()
	default:
		return false
	}
	return true
}

// onWheel leaves the plain wheel to the page. It zooms while Ctrl is down, which is also how a touchpad reports a pinch.
func (v *View) onWheel(e app.Value) {
	dx, dy := e.Get("deltaX").Float(), e.Get("deltaY").Float()
	switch pinch := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool(); {
	case v.model.list:
		return
	case pinch:
		v.camera.zoomAt(v.position(e), math.Exp(-min(max(dy, -25), 25)/100))
	case math.Abs(dx) > math.Abs(dy):
		v.camera.pan(-dx, 0)
	default:
		return
	}
	e.Call("preventDefault")
	v.steer(false)
}

func (v *View) position(e app.Value) point {
	frame := v.canvas.frame.Call("getBoundingClientRect")
	return point{
		e.Get("clientX").Float() - frame.Get("left").Float(),
		e.Get("clientY").Float() - frame.Get("top").Float(),
	}
}

func (v *View) onPointerDown(e app.Value) {
	if v.model.list || e.Get("button").Int() != 0 {
		return
	}
	if e.Get("isPrimary").Bool() {
		v.gesture = gesture{} // forget a pointer that was lifted outside the frame
	}
	v.gesture.down(e.Get("pointerId").Int(), v.position(e))
}

func (v *View) onPointerMove(e app.Value) {
	if len(v.gesture.pointers) == 0 || e.Get("buttons").Int() == 0 {
		return
	}
	id := e.Get("pointerId").Int()
	if v.gesture.move(id, v.position(e), &v.camera) {
		// Capturing any sooner would take the click away from the node.
		v.canvas.frame.Call("setPointerCapture", id)
		v.steer(false)
	}
}

func (v *View) onPointerUp(e app.Value) { v.gesture.up(e.Get("pointerId").Int()) }
