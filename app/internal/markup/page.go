package markup

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// This file is the only way for markup into the page. A test holds the app to that.

// UI returns the markup, which must be one element, for a component's Render.
// go-app replaces the element whenever the markup changes.
func (h HTML) UI() app.UI {
	if h == "" {
		return nil
	}
	return app.Raw(string(h))
}

// Insert adds the markup at a position of insertAdjacentHTML, such as
// "afterend". It is for elements whose content go-app does not draw.
func (h HTML) Insert(element app.Value, position string) {
	element.Call("insertAdjacentHTML", position, string(h))
}
