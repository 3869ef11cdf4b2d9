package treefile

import "github.com/tilemind/tilemind/solver/mastermind"

// The tree grows from left to right, a column for each guess and a row for each
// leaf, so that even a large one reads like a list and scrolls one way only.
const (
	rowHeight = 28
	// A parent stands level with the middle of its children, but no further than
	// this below the first, or a tall subtree would start with its root off screen.
	maxDrop = 6 * rowHeight
)

// A placed node knows the height of its centre, measured from the first row's.
type placed struct {
	*mastermind.Node
	y        int
	children []placed // one for each branch, or none if the drawing stops here
}

type layout struct {
	drawing       Drawing
	rows, columns int
	nodes         int
}

func (l *layout) place(node *mastermind.Node, level int) placed {
	l.nodes++
	l.columns = max(l.columns, level+1)
	p := placed{Node: node}
	for _, branch := range l.drawing.branches(node, level) {
		p.children = append(p.children, l.place(branch.Next, level+1))
	}
	if len(p.children) == 0 {
		p.y = l.rows * rowHeight
		l.rows++
		return p
	}
	first, last := p.children[0].y, p.children[len(p.children)-1].y
	p.y = first + min((last-first)/2, maxDrop)
	return p
}
