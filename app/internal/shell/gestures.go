package shell

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A second click within this time and distance of the first belongs to the same gesture.
const (
	doubleTapMillis = 400
	doubleTapPixels = 24
)

// A tap is a click by a pointer on a button.
type tap struct{ x, y, time float64 }

// listen hears every gesture on its way to the page and back, for the rest of the tab's life.
func (s *session) listen() {
	on := func(event string, capture bool, handle func(app.Value)) {
		app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
			handle(args[0])
			return nil
		}), capture)
	}
	on("click", true, s.dropSecondTap)
	on("keydown", true, dropRepeatedPress)
	on("keydown", false, s.keyDown)
	on("storage", false, func(app.Value) { s.dispatch(s.followSettings) })
	on("beforeunload", false, func(e app.Value) {
		if s.limits.Unsaved {
			e.Call("preventDefault") // the browser asks first
		}
	})
	for _, event := range []string{"click", "input", "change", "keydown"} {
		on(event, false, func(app.Value) { s.drawNow() })
	}
}

// dropSecondTap keeps a double tap from acting twice: by its second half, something else may lie under the finger.
func (s *session) dropSecondTap(e app.Value) {
	if !e.Get("isTrusted").Bool() || e.Get("detail").Int() == 0 { // a key, or a label's own click
		return
	}
	now := tap{e.Get("clientX").Float(), e.Get("clientY").Float(), e.Get("timeStamp").Float()}
	if last := s.lastTap; last != nil && now.time-last.time < doubleTapMillis && math.Hypot(now.x-last.x, now.y-last.y) < doubleTapPixels {
		swallow(e)
		return
	}
	s.lastTap = nil
	if e.Get("target").Call("closest", "button:not([data-repeats]), a").Truthy() {
		s.lastTap = &now
	}
}

// dropRepeatedPress keeps a held Enter from pressing whatever gets the focus next.
func dropRepeatedPress(e app.Value) {
	if e.Get("repeat").Truthy() && e.Get("key").String() == "Enter" && !e.Get("target").Call("closest", "textarea, [data-repeats]").Truthy() {
		swallow(e)
	}
}

func swallow(e app.Value) {
	e.Call("preventDefault")
	e.Call("stopImmediatePropagation")
}

// drawNow draws a gesture's changes before the next gesture can come. Left to itself, go-app waits for its next frame.
func (s *session) drawNow() {
	if s.frame != nil {
		engine := s.frame.Dispatcher().(app.ClientDispatcher)
		engine.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { engine.Consume() }})
	}
}
