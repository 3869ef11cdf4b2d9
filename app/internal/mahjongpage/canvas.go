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

// paint replaces the regions that changed, and keeps the keyboard's place. It
// fills at most so many empty rows, and reports whether any are left.
func (c *canvas) paint(s *view.Screen, emptyRows int) (unfinished bool) {
	place := notePlace()
	for _, r := range c.regions {
		if update(c.shown, r.ID, r.Draw(s)) && r.ID == view.BodyID {
			clear(c.rows)
		}
	}
	for _, r := range s.Rows() {
		if c.rows[r.ID] == "" {
			if emptyRows--; emptyRows < 0 {
				continue
			}
		}
		if update(c.rows, r.ID, r.Draw(s)) {
			clear(c.notes)
		}
	}
	for id, html := range s.Notes() {
		update(c.notes, id, html)
	}
	for _, z := range study.Zones() {
		fillField(byID(view.FieldID(z)), s.Text(z), s.Invalid(z))
	}
	place.restore()
	return emptyRows < 0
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
