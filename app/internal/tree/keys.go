package tree

import "slices"

// movesSelection reports whether key handles a key, named as in KeyboardEvent.key.
func movesSelection(name string) bool {
	return slices.Contains([]string{"ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft", "Home", "End", "Enter", " "}, name)
}

func (m *model) key(name string) {
	switch name {
	case "ArrowDown":
		m.step(+1)
	case "ArrowUp":
		m.step(-1)
	case "ArrowRight":
		m.deeper()
	case "ArrowLeft":
		m.shallower()
	case "Home":
		m.selected = m.root
	case "End":
		items := m.visible()
		m.selected = items[len(items)-1]
	case "Enter", " ":
		m.activate(m.selected)
	}
}

// step moves to the node drawn below or above: the next row of the list, or
// the neighbour in the same column of the diagram.
func (m *model) step(by int) {
	items := m.visible()
	if depth := m.selected.depth; !m.list && depth > 0 {
		items = slices.DeleteFunc(items, func(it *item) bool { return it.depth != depth })
	}
	if i := slices.Index(items, m.selected) + by; i >= 0 && i < len(items) {
		m.selected = items[i]
	}
}

func (m *model) deeper() {
	switch it := m.selected; {
	case !m.expanded(it):
		m.choose(it)
	case m.list:
		m.step(+1)
	case len(it.children) > 0:
		m.selected = it.children[0]
	}
}

func (m *model) shallower() {
	switch it := m.selected; {
	case m.expanded(it):
		m.close(it)
	case it.parent != nil:
		m.selected = it.parent
	}
}
