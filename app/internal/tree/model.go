package tree

import (
	"cmp"
	"math"
	"slices"
)

const (
	// maxUnfolded limits how many nodes "open another level" shows below a node.
	maxUnfolded = 1600
	// smallTree is the most nodes that a preview shows in full.
	smallTree = 30
)

// item is a node that has been asked for.
type item struct {
	Node
	parent   *item
	children []*item
	depth    int
	index    int     // among its siblings
	share    float64 // of the weight of all its siblings
	flow     float64 // of the whole tree
	loaded   bool
	open     bool
	pinned   bool // it stays open when a sibling opens

	size size  // as measured on the page
	at   point // the middle of the card's left side, set by arrange
}

func (it *item) path() Path {
	if it.parent == nil {
		return Path{}
	}
	return it.parent.path().Child(it.ID)
}

// way returns the items from the root to this one.
func (it *item) way() []*item {
	if it.parent == nil {
		return []*item{it}
	}
	return append(it.parent.way(), it)
}

// shown returns the children that the diagram draws.
func (it *item) shown() []*item {
	if !it.open {
		return nil
	}
	return it.children
}

// walk visits the item and its shown descendants in reading order.
func (it *item) walk(visit func(*item)) {
	visit(it)
	for _, c := range it.shown() {
		c.walk(visit)
	}
}

// leadsTo reports whether the item is other or one of its ancestors.
func (it *item) leadsTo(other *item) bool {
	for other != nil && other.depth > it.depth {
		other = other.parent
	}
	return other == it
}

// model is the state of the widget, apart from the page.
type model struct {
	source   func(Path) []Node
	root     *item
	selected *item
	lit      *item // the end of the lit path, or nil
	inside   *item // the node whose children the list shows
	list     bool
}

func newModel(root Node, source func(Path) []Node) *model {
	m := &model{source: source, root: &item{Node: root, share: 1, flow: 1}}
	m.choose(m.root)
	return m
}

// reload returns a model of new content with the same branches open.
func (m *model) reload(root Node, source func(Path) []Node) *model {
	next := newModel(root, source)
	next.list = m.list
	next.copyOpen(m.root, next.root)
	next.selected = next.find(m.selected.path())
	next.inside = next.find(m.inside.path())
	return next
}

func (m *model) copyOpen(from, to *item) {
	to.open = false
	if !from.open {
		return
	}
	m.open(to)
	to.pinned = from.pinned
	for _, c := range from.children {
		if same := to.child(c.ID); same != nil && c.open {
			m.copyOpen(c, same)
		}
	}
}

func (it *item) child(id string) *item {
	if i := slices.IndexFunc(it.children, func(c *item) bool { return c.ID == id }); i >= 0 {
		return it.children[i]
	}
	return nil
}

func (m *model) load(it *item) {
	if it.loaded || it.Leaf {
		return
	}
	it.loaded = true
	nodes := m.source(it.path())
	total := 0.0
	for _, n := range nodes {
		total += math.Max(n.Weight, 0)
	}
	for i, n := range nodes {
		share := 1 / float64(len(nodes))
		if total > 0 {
			share = math.Max(n.Weight, 0) / total
		}
		it.children = append(it.children, &item{
			Node: n, parent: it, depth: it.depth + 1, index: i, share: share, flow: it.flow * share,
		})
	}
}

func (m *model) open(it *item) {
	m.load(it)
	it.open = !it.Leaf
}

// find follows as much of the path as exists, and opens the way there.
func (m *model) find(path Path) *item {
	it := m.root
	for _, id := range path {
		m.load(it)
		next := it.child(id)
		if next == nil {
			break
		}
		it.open = true
		it = next
	}
	return it
}

// choose selects a node and shows its children. The branches beside the way
// there close unless pinned, which keeps a node and its children close together.
func (m *model) choose(it *item) {
	m.open(it)
	for _, other := range m.diagram() {
		other.open = other.open && (other.pinned || other.leadsTo(it))
	}
	m.enter(it)
}

// enter selects a node, and has the list show its children, or a leaf's siblings.
func (m *model) enter(it *item) {
	m.selected, m.inside = it, it
	if it.Leaf && it.parent != nil {
		m.inside = it.parent
	}
}

// close hides a node's children and selects it.
func (m *model) close(it *item) {
	m.selected = it
	if m.list && it.parent == nil {
		m.inside = it
		return
	}
	it.open, it.pinned = false, false
	m.inside = it
	if it.parent != nil {
		m.inside = it.parent
	}
}

// expanded reports whether the current view shows anything below the node.
func (m *model) expanded(it *item) bool {
	if m.list {
		return !it.Leaf && it.leadsTo(m.inside)
	}
	return it.open
}

// activate is a click on a node: the first opens it, a second closes it.
func (m *model) activate(it *item) {
	if it == m.selected && m.expanded(it) && (!m.list || it == m.inside) {
		m.close(it)
		return
	}
	m.choose(it)
}

// pin keeps open all that is open now.
func (m *model) pin() {
	for _, it := range m.diagram() {
		it.pinned = it.open
	}
}

// unfold opens the highest level below a node that is not yet open in full,
// unless that would show more than so many nodes. It reports whether it did.
func (m *model) unfold(it *item, room int) bool {
	for level := []*item{it}; len(level) > 0; {
		var next []*item
		for _, parent := range level {
			m.load(parent)
			next = append(next, parent.children...)
			if len(next) > room {
				return false
			}
		}
		if slices.ContainsFunc(level, func(it *item) bool { return !it.open && !it.Leaf }) {
			for _, parent := range level {
				m.open(parent)
			}
			m.pin()
			return true
		}
		room -= len(next)
		level = next
	}
	return false
}

// fold closes everything but the way to a node.
func (m *model) fold(but *item) {
	for _, it := range m.diagram() {
		it.open, it.pinned = it.open && it.leadsTo(but), false
	}
}

// preview gives a first impression: all of a small tree, and of a large one its
// heaviest branch.
func (m *model) preview() {
	for m.unfold(m.root, smallTree) {
	}
	if !slices.ContainsFunc(m.diagram(), func(it *item) bool { return !it.open && !it.Leaf }) {
		return
	}
	m.fold(m.root)
	if len(m.root.children) > 0 {
		m.open(slices.MaxFunc(m.root.children, func(a, b *item) int { return cmp.Compare(a.share, b.share) }))
	}
}

// visible lists the nodes on the page in reading order.
func (m *model) visible() []*item {
	if !m.list {
		return m.diagram()
	}
	m.load(m.inside)
	return append(m.inside.way(), m.inside.children...)
}

func (m *model) diagram() []*item {
	var items []*item
	m.root.walk(func(it *item) { items = append(items, it) })
	return items
}

// setList switches between the views and keeps the selection in sight.
func (m *model) setList(list bool) {
	m.list = list
	m.open(m.find(m.selected.path()))
	m.enter(m.selected)
}
