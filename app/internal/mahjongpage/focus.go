package mahjongpage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A group marked data-rove takes one Tab stop, and arrow keys move inside it.
// Otherwise a discard table would be hundreds of stops long.
const (
	groupSelector   = "[data-rove]"
	foldedSelector  = "[data-folded] .mj-drawer, :has(> [data-folded]) + #mj-keys"
	controlSelector = "button, select, input, summary"
)

// lead makes a control the Tab stop of its group.
func lead(control app.Value) {
	group := control.Call("closest", groupSelector)
	if !group.Truthy() {
		return
	}
	if former := group.Call("querySelector", `[tabindex="0"]`); former.Truthy() {
		former.Set("tabIndex", -1)
	}
	control.Set("tabIndex", 0)
}

// rove moves the focus inside a group, and reports whether the key was for that.
func rove(from app.Value, key string) bool {
	group := from.Call("closest", groupSelector)
	if !group.Truthy() {
		return false
	}
	buttons := group.Call("querySelectorAll", "button")
	at, last := indexOf(buttons, from), buttons.Length()-1
	columns := app.Window().Call("Number", group.Call("getAttribute", "data-columns")).Int()
	to, known := map[string]int{
		"ArrowLeft": at - 1, "ArrowRight": at + 1, "ArrowUp": at - columns, "ArrowDown": at + columns, "Home": 0, "End": last,
	}[key]
	switch {
	case !known:
		return false
	case columns == 0 && (key == "ArrowUp" || key == "ArrowDown"):
		return roveRows(group, key == "ArrowDown")
	case to >= 0 && to <= last:
		focus(buttons.Index(to), false)
	}
	return true
}

// roveRows moves to the group above or below in the same region.
func roveRows(group app.Value, down bool) bool {
	groups := group.Call("closest", ".mj-region").Call("querySelectorAll", groupSelector)
	to := indexOf(groups, group) - 1
	if down {
		to += 2
	}
	if to < 0 || to >= groups.Length() {
		return false
	}
	focus(groups.Index(to).Call("querySelector", "button"), false)
	return true
}

func focus(control app.Value, keepScroll bool) {
	if control.Truthy() {
		lead(control)
		control.Call("focus", map[string]any{"preventScroll": keepScroll})
	}
}

func indexOf(list, item app.Value) int {
	return app.Window().Get("Array").Get("prototype").Get("indexOf").Call("call", list, item).Int()
}

// A place is where the keyboard was before a region was replaced.
type place struct {
	control, region app.Value
	index           int
}

func notePlace() place {
	control := app.Window().Get("document").Get("activeElement")
	if !control.Truthy() {
		return place{}
	}
	region := control.Call("closest", ".mj-region")
	if !region.Truthy() {
		return place{}
	}
	return place{control, region, indexOf(region.Call("querySelectorAll", controlSelector), control)}
}

// restore gives the focus to the control with the same action, or else to the
// one that took its place, or else to the headline.
func (p place) restore() {
	if p.control == nil || isShown(p.control) {
		return
	}
	controls := p.region.Call("querySelectorAll", controlSelector)
	heir := controls.Call("item", min(p.index, max(0, controls.Length()-1)))
	if action := attribute(p.control, "data-do"); action != "" {
		same := `[data-do="` + action + `"]`
		twin := p.region.Call("querySelector", same)
		switch {
		case heir.Truthy() && heir.Call("matches", same).Bool():
		case twin.Truthy():
			heir = twin
		case !p.control.Call("closest", ".mj-hand, .mj-tray, .mj-status, .row").Truthy():
			heir = app.Null()
		}
	}
	if !heir.Truthy() || !isShown(heir) {
		heir = headline()
	}
	focus(heir, true)
}

// isShown asks for a layout only in a folded palette, which a wide screen shows all the same.
func isShown(control app.Value) bool {
	if !control.Get("isConnected").Bool() {
		return false
	}
	return !control.Call("closest", foldedSelector).Truthy() || control.Get("offsetParent").Truthy()
}
