package tree

import "math"

// dragThreshold is how far a pointer may slip and still make a click.
const dragThreshold = 6

// gesture turns one pointer into a pan and two into a pinch.
type gesture struct {
	pointers  map[int]point
	travelled float64
}

func (g *gesture) down(id int, at point) {
	if len(g.pointers) == 0 {
		g.pointers, g.travelled = map[int]point{}, 0
	}
	g.pointers[id] = at
}

func (g *gesture) up(id int) { delete(g.pointers, id) }

// dragged reports whether the latest gesture was more than a click.
func (g *gesture) dragged() bool { return g.travelled > dragThreshold }

// move follows a pointer and reports whether the camera moved.
func (g *gesture) move(id int, to point, c *camera) bool {
	from, held := g.pointers[id]
	if !held {
		return false
	}
	centre, spread := g.shape()
	g.pointers[id] = to
	g.travelled += math.Hypot(to.x-from.x, to.y-from.y)
	if !g.dragged() {
		return false
	}
	newCentre, newSpread := g.shape()
	c.pan(newCentre.x-centre.x, newCentre.y-centre.y)
	if spread > 0 && newSpread > 0 {
		c.zoomAt(newCentre, newSpread/spread)
	}
	return true
}

// shape returns the middle of the pointers and their distance from it.
func (g *gesture) shape() (centre point, spread float64) {
	n := float64(len(g.pointers))
	for _, p := range g.pointers {
		centre = point{centre.x + p.x/n, centre.y + p.y/n}
	}
	for _, p := range g.pointers {
		spread += math.Hypot(p.x-centre.x, p.y-centre.y)
	}
	return centre, spread
}
