package tree

const (
	minZoom      = 0.01
	maxZoom      = 2.5
	readableZoom = 0.75
	legibleZoom  = 0.45 // with an effort
	margin       = 20
	// keptInSight is how much of the diagram a drag must leave in the frame.
	keptInSight = 60
)

// camera maps the diagram to the frame: screen = diagram × zoom + offset.
type camera struct {
	offset point
	zoom   float64
	frame  point // width and height
}

func (c *camera) pan(dx, dy float64) {
	c.offset = point{c.offset.x + dx, c.offset.y + dy}
}

// zoomAt zooms by a factor and keeps what is under the screen point there.
func (c *camera) zoomAt(at point, factor float64) {
	zoom := min(max(c.zoom*factor, minZoom), maxZoom)
	factor, c.zoom = zoom/c.zoom, zoom
	c.offset = point{at.x - (at.x-c.offset.x)*factor, at.y - (at.y-c.offset.y)*factor}
}

func (c *camera) middle() point { return point{c.frame.x / 2, c.frame.y / 2} }

// fitting is the zoom at which the box just fits, but no more than life size.
func (c *camera) fitting(b box) float64 {
	wide := (c.frame.x - 2*margin) / max(b.right-b.left, 1)
	high := (c.frame.y - 2*margin) / max(b.bottom-b.top, 1)
	return max(min(wide, high, 1), minZoom)
}

// fit shows the whole box, in the middle of the frame.
func (c *camera) fit(b box) {
	c.zoom = c.fitting(b)
	c.offset = point{
		(c.frame.x - (b.left+b.right)*c.zoom) / 2,
		(c.frame.y - (b.top+b.bottom)*c.zoom) / 2,
	}
}

// start shows the box at a readable size, with room to grow on its right. If it is too tall, its first rows show.
func (c *camera) start(b box) {
	c.zoom = max(c.fitting(b), readableZoom)
	c.offset = point{margin - b.left*c.zoom, max((c.frame.y-(b.top+b.bottom)*c.zoom)/2, margin/4-b.top*c.zoom)}
}

// reveal pans as little as it takes to bring the box into the frame.
func (c *camera) reveal(b box) {
	s := c.onScreen(b)
	c.pan(nudge(s.left, s.right, c.frame.x), nudge(s.top, s.bottom, c.frame.y))
}

// nudge moves low..high inside 0..size, or centres it if it is too long.
func nudge(low, high, size float64) float64 {
	if high-low > size-2*margin {
		return (size - low - high) / 2
	}
	return max(margin-low, 0) + min(size-margin-high, 0)
}

// hold stops the box from being dragged out of the frame altogether.
func (c *camera) hold(b box) {
	s := c.onScreen(b)
	c.pan(
		max(keptInSight-s.right, 0)+min(c.frame.x-keptInSight-s.left, 0),
		max(keptInSight-s.bottom, 0)+min(c.frame.y-keptInSight-s.top, 0),
	)
}

func (c *camera) onScreen(b box) box {
	return box{
		b.left*c.zoom + c.offset.x, b.top*c.zoom + c.offset.y,
		b.right*c.zoom + c.offset.x, b.bottom*c.zoom + c.offset.y,
	}
}
