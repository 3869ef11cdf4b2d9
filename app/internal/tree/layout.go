package tree

import (
	"math"
	"strconv"
)

// The diagram grows from left to right, one column a depth:
//
//	[ card ]==== bend ====( label )[ card ]
//
// Subtrees are laid out on their own and then pushed together until their
// outlines touch in some column (Reingold and Tilford's method), so a closed
// node takes one row however wide its open neighbour spreads further right.
const (
	siblingGap = 6
	cousinGap  = 18
	minBend    = 40
	maxBend    = 400
	trunkWidth = 34
	twigWidth  = 2
)

type point struct{ x, y float64 }

// size is an item's label and card, side by side.
type size struct{ label, card, height float64 }

type box struct{ left, top, right, bottom float64 }

func (b box) union(o box) box {
	return box{min(b.left, o.left), min(b.top, o.top), max(b.right, o.right), max(b.bottom, o.bottom)}
}

func (it *item) box() box {
	s := it.size
	return box{it.at.x - s.label, it.at.y - s.height/2, it.at.x + s.card, it.at.y + s.height/2}
}

// bounds is the box around some items, of which there is at least one.
func bounds(items []*item) box {
	b := items[0].box()
	for _, it := range items[1:] {
		b = b.union(it.box())
	}
	return b
}

// span is the part of one column that a subtree takes.
type span struct{ top, bottom float64 }

// arrange places every shown node. The anchor keeps its height on the page,
// so that the node under the pointer does not run away when it opens.
func arrange(root, anchor *item) {
	before := anchor.at.y
	stack(root)
	root.at.y = 0
	root.walk(func(it *item) {
		if it.parent != nil {
			it.at.y += it.parent.at.y
		}
	})
	shift, lefts := before-anchor.at.y, columns(root)
	root.walk(func(it *item) { it.at = point{lefts[it.depth], it.at.y + shift} })
}

// stack sets each child's y relative to its parent, and returns the outline
// of the subtree, a span for each column.
func stack(it *item) []span {
	own := span{-it.size.height / 2, it.size.height / 2}
	children := it.shown()
	if len(children) == 0 {
		return []span{own}
	}
	var outline []span
	for _, c := range children {
		next := stack(c)
		c.at.y = clearance(outline, next)
		outline = join(outline, next, c.at.y)
	}
	middle := (children[0].at.y + children[len(children)-1].at.y) / 2
	for _, c := range children {
		c.at.y -= middle
	}
	return append([]span{own}, join(nil, outline, -middle)...)
}

// clearance is how far down next must go to clear above in every column.
func clearance(above, next []span) float64 {
	y, gap := 0.0, float64(siblingGap)
	for d := range min(len(above), len(next)) {
		y = max(y, above[d].bottom+gap-next[d].top)
		gap = cousinGap
	}
	return y
}

// join adds next, moved down by y, to the bottom of an outline.
func join(outline, next []span, y float64) []span {
	for d, s := range next {
		if d < len(outline) {
			outline[d].bottom = s.bottom + y
		} else {
			outline = append(outline, span{s.top + y, s.bottom + y})
		}
	}
	return outline
}

// columns returns the left side of the cards at each depth. Branches that
// must climb further get more room to bend in.
func columns(root *item) []float64 {
	type column struct{ label, card, climb float64 }
	var cols []column
	root.walk(func(it *item) {
		if it.depth == len(cols) {
			cols = append(cols, column{})
		}
		c := &cols[it.depth]
		c.label, c.card = max(c.label, it.size.label), max(c.card, it.size.card)
		if it.parent != nil {
			c.climb = max(c.climb, math.Abs(it.at.y-it.parent.at.y))
		}
	})
	lefts := make([]float64, len(cols))
	for d := 1; d < len(cols); d++ {
		bend := min(minBend+math.Round(cols[d].climb/7), maxBend)
		lefts[d] = lefts[d-1] + cols[d-1].card + bend + cols[d].label
	}
	return lefts
}

// thickness grows with the square root of the flow, so that both a third and
// a thousandth of the tree can be told from nothing.
func (it *item) thickness() float64 {
	return twigWidth + (trunkWidth-twigWidth)*math.Sqrt(it.flow)
}

// ribbon is the SVG outline of the branch to a node. It leaves the parent as
// that node's slice of the parent's branch, so siblings never cross.
func (it *item) ribbon() string {
	p := it.parent
	whole := p.thickness()
	top := p.at.y - whole/2
	for _, elder := range p.children[:it.index] {
		top += whole * elder.share
	}
	bottom, half := top+whole*it.share, it.thickness()/2
	x0, x1 := p.at.x+p.size.card-1, it.at.x-it.size.label
	xm, y := (x0+x1)/2, it.at.y
	// Where the branch is steep, its sides must part sideways to keep its width.
	lean := half * min(max((y-top)/(x1-x0), -1.2), 1.2)

	var d pathData
	d.add('M', x0, top)
	d.add('C', xm+lean, top, xm+lean, y-half, x1, y-half)
	d.add('L', it.at.x+1, y-half, it.at.x+1, y+half, x1, y+half)
	d.add('C', xm-lean, y+half, xm-lean, bottom, x0, bottom)
	d.add('Z')
	return string(d)
}

// pathData is the d attribute of an SVG path.
type pathData []byte

func (d *pathData) add(command byte, numbers ...float64) {
	*d = append(*d, command)
	for _, n := range numbers {
		*d = append(strconv.AppendFloat(*d, math.Round(n*4)/4, 'f', -1, 32), ' ')
	}
}
