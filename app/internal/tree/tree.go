// Package tree draws a large tree whose branches open on demand. It knows no
// game: the caller supplies the content of each node and edge.
//
// A wide screen gets a tidy diagram that pans and zooms, a narrow one a
// drill-down list, and a button switches between them. Only open branches are
// ever asked for or drawn, so the cost does not depend on the size of the tree.
package tree

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/markup"
)

// Node is what the caller says about one node and the edge that leads to it.
type Node struct {
	// ID tells the node from its siblings.
	ID string
	// Edge and Body are the edge's label, which may be empty, and the node's content.
	Edge, Body markup.HTML
	// Label is the plain text that a screen reader says instead.
	Label string
	// Weight is how much passes through the node. Siblings share their
	// parent's branch in proportion to it.
	Weight float64
	// Leaf marks a node that has no children to ask for.
	Leaf bool
}

// Path names a node by the IDs that lead to it. The root's path is empty.
type Path []string

// Child returns a new path that is one step longer.
func (p Path) Child(id string) Path {
	return append(slices.Clip(p), id)
}
