package mahjongpage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/app/internal/markup"
)

// canvas keeps the page's regions in step with a screen. It writes to the DOM
// inside the handler, so the answer to a tap does not wait for go-app's frame.
type canvas struct {
	// mounted is what go-app was given for each region. It is given the same
	// ever after, so it leaves the elements alone.
	mounted map[string]markup.HTML
	regions []view.Region
	// What the regions hold now, and the rows inside them, and the notes inside those.
	shown, rows, notes map[string]markup.HTML
	keys               []view.Key
}

func newCanvas() *canvas {
	type contents = map[string]markup.HTML
	return &canvas{mounted: contents{}, shown: contents{}, rows: contents{}, notes: contents{}}
}

// place returns the elements of regions, for Render.
func (c *canvas) place(s *view.Screen, regions ...view.Region) []app.UI {
	elements := make([]app.UI, len(regions))
	for i, r := range regions {
		if c.mounted[r.ID] == "" {
			c.shown[r.ID] = r.Draw(s)
			c.mounted[r.ID] = markup.Tag("div", "mj-region").Attr("id", r.ID).With(c.shown[r.ID])
			c.regions = append(c.regions, r)
		}
		elements[i] = app.Raw(string(c.mounted[r.ID]))
	}
	return elements
}

// paint replaces all that changed, except that it fills at most so many empty rows.
func (c *canvas) paint(s *view.Screen, emptyRows int) {
	defer notePlace().restore()
	c.paintRegions(s, func(string) bool { return true })
	c.paintKeys(s.Keys())
	for _, r := range s.Rows() {
		if c.rows[r.ID] == "" {
			if emptyRows--; emptyRows < 0 {
				continue
			}
		}
		c.paintRow(s, r)
	}
	c.paintNotes(s)
	for _, z := range study.Zones() {
		fillField(byID(view.FieldID(z)), s.Text(z), s.Invalid(z))
	}
}

// finish fills the rows that paint left empty.
func (c *canvas) finish(s *view.Screen) {
	for _, r := range s.Rows() {
		if c.rows[r.ID] == "" {
			c.paintRow(s, r)
		}
	}
	c.paintNotes(s)
}

// paintOutlook replaces only what the worker's news can change.
func (c *canvas) paintOutlook(s *view.Screen) {
	defer notePlace().restore()
	c.paintRegions(s, func(id string) bool { return id == view.StatusID || id == view.BodyID && s.Showing() == study.Outlook })
	c.paintNotes(s)
}

func (c *canvas) paintRegions(s *view.Screen, wanted func(id string) bool) {
	for _, r := range c.regions {
		if !wanted(r.ID) || !update(c.shown, r.ID, r.Draw(s)) {
			continue
		}
		switch r.ID {
		case view.BodyID:
			clear(c.rows)
		case view.KeysID:
			c.keys = nil
		}
	}
}

func (c *canvas) paintRow(s *view.Screen, r view.Region) {
	if update(c.rows, r.ID, r.Draw(s)) {
		clear(c.notes)
	}
}

func (c *canvas) paintNotes(s *view.Screen) {
	for id, html := range s.Notes() {
		update(c.notes, id, html)
	}
}

func (c *canvas) paintKeys(keys []view.Key) {
	buttons := byID(view.KeysID).Call("querySelectorAll", "button")
	for i, key := range keys {
		if c.keys != nil && c.keys[i] == key {
			continue
		}
		button := buttons.Index(i)
		button.Call("setAttribute", "aria-label", key.Label)
		setAttribute(button, "data-left", key.Left, key.Left != "")
		setAttribute(button, "aria-disabled", "true", !key.Usable)
		setAttribute(button, "data-wanted", "", key.Wanted)
	}
	c.keys = keys
}

func setAttribute(element app.Value, name, value string, present bool) {
	if present {
		element.Call("setAttribute", name, value)
	} else {
		element.Call("removeAttribute", name)
	}
}

// update writes an element's content unless it is shown already, and reports whether it did.
func update(shown map[string]markup.HTML, id string, html markup.HTML) bool {
	if was, known := shown[id]; known && was == html {
		return false
	}
	if element := byID(id); element.Truthy() {
		element.Set("innerHTML", string(html))
		shown[id] = html
	}
	return true
}

// rowsInSight is no fewer than the rows that the window can show under the headline.
func rowsInSight() int {
	const above, row = 240, 120 // pixels
	return max(3, (app.Window().Get("innerHeight").Int()-above)/row)
}

// fillField writes only a value that differs, since writing moves the caret.
func fillField(field app.Value, text string, invalid bool) {
	if !field.Truthy() {
		return
	}
	if field.Get("value").String() != text {
		field.Set("value", text)
	}
	field.Call("setAttribute", "aria-invalid", invalid)
}

// showAnswer scrolls to the headline if the pinned hand has covered it, or if it is low on the screen.
func showAnswer() {
	edge := func(id, side string) float64 { return byID(id).Call("getBoundingClientRect").Get(side).Float() }
	const gap = 8
	limit := 0.0
	if edge(view.HeadlineID, "left") < edge(view.TableID, "right") {
		limit = edge(view.TableID, "bottom")
	}
	if hidden := limit + gap - edge(view.HeadlineID, "top"); hidden > gap {
		app.Window().Call("scrollBy", 0, -hidden)
	} else if below := edge(view.HeadlineID, "top") - app.Window().Get("innerHeight").Float()/2; below > 0 {
		app.Window().Call("scrollBy", 0, below)
	}
}

func showProgress(done float64) {
	if bar := byID(view.ProgressID); bar.Truthy() {
		bar.Set("value", done)
	}
}

// preview lifts, in the hand, the tile that a row would discard.
func preview(within app.Value) {
	hand := byID(view.TableID)
	if lifted := hand.Call("querySelector", "[data-lifted]"); lifted.Truthy() {
		lifted.Call("removeAttribute", "data-lifted")
	}
	if row := within.Call("closest", "[data-discard]"); row.Truthy() {
		if tile := hand.Call("querySelector", `.mj-hand > [data-tile="`+attribute(row, "data-discard")+`"]`); tile.Truthy() {
			tile.Call("setAttribute", "data-lifted", "")
		}
	}
}

func headline() app.Value { return byID(view.HeadlineID).Call("querySelector", "h2") }

// attribute returns an element's attribute, or "" if it has none.
func attribute(element app.Value, name string) string {
	if value := element.Call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

func byID(id string) app.Value { return app.Window().GetElementByID(id) }
