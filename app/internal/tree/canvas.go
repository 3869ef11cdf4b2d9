package tree

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/markup"
)

const (
	svgNamespace = "http://www.w3.org/2000/svg"
	// maxAnimated is the most nodes that still glide at full frame rate.
	maxAnimated = 250
)

// canvas keeps the page's elements in step with a model. It works on the DOM
// directly and touches only what changed, because go-app would rebuild every
// node on each click. Positions go through the CSSOM, which a strict CSP allows.
type canvas struct {
	id                           string
	frame, world, branches, rows app.Value
	drawn                        map[*item]*drawing
	byID                         map[string]*item
	serial                       int
	fading                       bool // new elements fade in
}

// drawing is one item's elements and what was last written to them.
type drawing struct {
	id          string
	row, branch app.Value
	look        look
	place       string
	ribbon      string
}

// look is the state of an item that the style sheet and screen readers see.
type look struct{ selected, expanded, onTrail, lit bool }

func newCanvas(id string, frame app.Value) *canvas {
	layer := markup.Tag("g", "").With()
	markup.Tag("div", "tree-world").Attr("role", "none").With(
		markup.Tag("svg", "tree-branches").Attr("aria-hidden", "true").With(layer, layer),
		markup.Tag("div", "tree-rows").Attr("role", "none").With(),
	).Insert(frame, "afterbegin")
	world := frame.Get("firstChild")
	return &canvas{
		id: id, frame: frame, world: world, branches: world.Get("firstChild"), rows: world.Get("lastChild"),
		drawn: map[*item]*drawing{}, byID: map[string]*item{},
	}
}

// draw makes the page show the model, and returns the items now on it.
func (c *canvas) draw(m *model) []*item {
	items := m.visible()
	// What is drawn from scratch neither fades in nor glides.
	still := len(c.drawn) == 0 || len(items) > maxAnimated
	c.dropAllBut(items)
	c.fading = !still
	c.insert(items)
	for _, it := range items {
		c.dress(it, look{
			selected: it == m.selected, expanded: m.expanded(it),
			onTrail: it.leadsTo(m.selected), lit: it.leadsTo(m.lit),
		})
	}
	if d := c.drawn[m.selected]; d != nil {
		c.frame.Call("setAttribute", "aria-activedescendant", d.id)
	}
	if !m.list {
		c.world.Call("toggleAttribute", "data-still", still)
		c.measure(items)
		arrange(m.root, m.selected)
		c.place(items)
	}
	return items
}

func (c *canvas) clear() {
	c.rows.Call("replaceChildren")
	c.branches.Get("firstChild").Call("replaceChildren")
	c.branches.Get("lastChild").Call("replaceChildren")
	clear(c.drawn)
	clear(c.byID)
}

func (c *canvas) dropAllBut(items []*item) {
	keep := make(map[*item]bool, len(items))
	for _, it := range items {
		keep[it] = true
	}
	for it, d := range c.drawn {
		if keep[it] {
			continue
		}
		d.row.Call("remove")
		if d.branch != nil {
			d.branch.Call("remove")
		}
		delete(c.drawn, it)
		delete(c.byID, d.id)
	}
}

// insert adds the missing rows, each run of them as one piece of HTML.
func (c *canvas) insert(items []*item) {
	for start := 0; start < len(items); start++ {
		end := start
		for end < len(items) && c.drawn[items[end]] == nil {
			end++
		}
		if end == start {
			continue
		}
		if start == 0 {
			c.insertRun(items[:end], c.rows, "afterbegin", "firstChild")
		} else {
			c.insertRun(items[start:end], c.drawn[items[start-1]].row, "afterend", "nextSibling")
		}
		start = end
	}
}

func (c *canvas) insertRun(run []*item, beside app.Value, position, first string) {
	rows := make([]markup.HTML, len(run))
	for i, it := range run {
		c.serial++
		id := c.id + "-" + strconv.Itoa(c.serial)
		c.drawn[it], c.byID[id] = &drawing{id: id}, it
		it.size = size{}
		rows[i] = c.row(id, it)
	}
	markup.Join(rows...).Insert(beside, position)
	row := beside.Get(first)
	for _, it := range run {
		c.drawn[it].row, row = row, row.Get("nextSibling")
	}
}

func (c *canvas) row(id string, it *item) markup.HTML {
	siblings := 1
	if it.parent != nil {
		siblings = len(it.parent.children)
	}
	row := markup.Tag("div", "tree-item").Attr("role", "treeitem").Attr("aria-selected", "false").Attr("id", id).
		Attr("aria-level", strconv.Itoa(it.depth+1)).Attr("aria-posinset", strconv.Itoa(it.index+1)).
		Attr("aria-setsize", strconv.Itoa(siblings)).Attr("data-id", it.ID).Flag("data-new", c.fading)
	if !it.Leaf {
		row = row.Attr("aria-expanded", "false")
	}
	return row.With(
		markup.Tag("span", "sr-only").Text(it.Label),
		markup.Tag("span", "tree-edge").Attr("aria-hidden", "true").With(it.Edge),
		markup.Tag("span", "tree-card").Attr("aria-hidden", "true").With(it.Body),
	)
}

func (c *canvas) dress(it *item, now look) {
	d := c.drawn[it]
	if now == d.look {
		return
	}
	remarked := now.onTrail != d.look.onTrail || now.lit != d.look.lit
	d.look = now
	d.row.Call("setAttribute", "aria-selected", now.selected)
	if !it.Leaf {
		d.row.Call("setAttribute", "aria-expanded", now.expanded)
	}
	now.tint(d.row)
	if d.branch != nil && remarked {
		now.tint(d.branch)
		d.branch.Call("removeAttribute", "data-new") // or the move would fade it in again
		c.layer(now).Call("appendChild", d.branch)
	}
}

// layer is where a branch goes: those that are marked lie over the others.
func (c *canvas) layer(l look) app.Value {
	if l.onTrail || l.lit {
		return c.branches.Get("lastChild")
	}
	return c.branches.Get("firstChild")
}

func (l look) tint(element app.Value) {
	element.Call("toggleAttribute", "data-trail", l.onTrail)
	element.Call("toggleAttribute", "data-lit", l.lit)
}

// measure reads sizes with no write between them, which costs one reflow.
func (c *canvas) measure(items []*item) {
	for _, it := range items {
		if it.size.height > 0 {
			continue
		}
		row := c.drawn[it].row
		label := row.Get("lastChild").Get("offsetLeft").Float()
		it.size = size{label, row.Get("offsetWidth").Float() - label, row.Get("offsetHeight").Float()}
	}
}

func (c *canvas) place(items []*item) {
	for _, it := range items {
		d, b := c.drawn[it], it.box()
		if place := translation(point{b.left, b.top}); place != d.place {
			if d.place != "" {
				d.row.Call("toggleAttribute", "data-moved", true)
			}
			d.place = place
			d.row.Get("style").Set("transform", place)
		}
		if it.parent != nil {
			c.placeBranch(it, d)
		}
	}
}

func (c *canvas) placeBranch(it *item, d *drawing) {
	if d.branch == nil {
		d.branch = app.Window().Get("document").Call("createElementNS", svgNamespace, "path")
		if c.fading {
			d.branch.Call("toggleAttribute", "data-new")
		}
		if d.look != (look{}) {
			d.look.tint(d.branch)
		}
		c.layer(d.look).Call("appendChild", d.branch)
	}
	if ribbon := it.ribbon(); ribbon != d.ribbon {
		d.ribbon = ribbon
		d.branch.Call("setAttribute", "d", ribbon)
	}
}

// weigh gives each row of the list a bar, measured against its heaviest sibling.
func (c *canvas) weigh(items []*item) {
	for _, it := range items[1:] {
		heaviest := 0.0
		for _, sibling := range it.parent.children {
			heaviest = max(heaviest, sibling.share)
		}
		c.drawn[it].row.Get("style").Call("setProperty", "--tree-weight", it.share/heaviest)
	}
}

// aim moves the diagram to where the camera says, at once or in a glide.
func (c *canvas) aim(view camera, glide bool) {
	c.world.Call("toggleAttribute", "data-glide", glide)
	c.world.Get("style").Set("transform", translation(view.offset)+" scale("+strconv.FormatFloat(view.zoom, 'f', 4, 64)+")")
}

// itemAt returns the item that an event's target belongs to, or nil.
func (c *canvas) itemAt(target app.Value) *item {
	if row := target.Call("closest", ".tree-item"); row.Truthy() {
		return c.byID[row.Get("id").String()]
	}
	return nil
}

// translation rounds to whole pixels, which keeps text sharp.
func translation(to point) string {
	return "translate(" + strconv.FormatFloat(to.x, 'f', 0, 64) + "px," + strconv.FormatFloat(to.y, 'f', 0, 64) + "px)"
}
