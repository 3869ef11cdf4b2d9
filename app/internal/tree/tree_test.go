package tree

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// uniform is a tree in which every node above the given depth has fan children.
func uniform(fan, depth int) func(Path) []Node {
	return func(p Path) []Node {
		nodes := make([]Node, fan)
		for i := range nodes {
			nodes[i] = Node{ID: strconv.Itoa(i), Weight: float64(i + 1), Leaf: len(p)+1 == depth}
		}
		return nodes
	}
}

func name(it *item) string { return strings.Join(it.path(), "") }

func TestOnlyOpenBranchesAreAskedFor(t *testing.T) {
	var asked []string
	m := newModel(Node{}, func(p Path) []Node {
		asked = append(asked, strings.Join(p, ""))
		return uniform(20, 9)(p)
	})
	m.choose(m.find(Path{"3", "7", "no such child"}))
	if want := []string{"", "3", "37"}; !slices.Equal(asked, want) {
		t.Errorf("asked for %q, want %q", asked, want)
	}
	if got := len(m.visible()); got != 61 {
		t.Errorf("%d nodes are visible, want 61", got)
	}
}

func TestKeys(t *testing.T) {
	for _, test := range []struct {
		list       bool
		keys, want string
		visible    int
	}{
		{false, "ArrowRight ArrowDown", "1", 4},
		{false, "ArrowDown ArrowRight ArrowDown", "1", 7},
		{false, "ArrowRight ArrowRight ArrowRight ArrowDown", "01", 7},
		{false, "ArrowRight ArrowRight ArrowRight ArrowLeft ArrowLeft", "0", 4},
		{false, "End Enter End Home", "", 7},
		{false, "Enter", "", 1},
		{true, "ArrowDown ArrowDown ArrowRight ArrowDown", "10", 5},
		{true, "ArrowDown ArrowDown ArrowRight ArrowLeft ArrowDown", "2", 4},
		{true, "ArrowLeft Enter", "", 4},
	} {
		m := newModel(Node{}, uniform(3, 3))
		m.setList(test.list)
		for key := range strings.FieldsSeq(test.keys) {
			m.key(key)
		}
		if got := name(m.selected); got != test.want || len(m.visible()) != test.visible {
			t.Errorf("%+v: at %q with %d visible", test, got, len(m.visible()))
		}
	}
}

func TestOpeningABranchClosesItsNeighboursUnlessPinned(t *testing.T) {
	m := newModel(Node{}, uniform(3, 4))
	m.activate(m.root.children[0])
	m.activate(m.root.children[1])
	if m.root.children[0].open {
		t.Error("the first branch stayed open")
	}
	m.pin()
	m.activate(m.root.children[2])
	if len(m.visible()) != 10 {
		t.Errorf("%d nodes are visible, want the 10 of two open branches", len(m.visible()))
	}
}

func TestPreviewShowsASmallTreeWholeAndElseTheHeaviestBranch(t *testing.T) {
	small, large := newModel(Node{}, uniform(2, 3)), newModel(Node{}, uniform(3, 4))
	small.preview()
	large.preview()
	if len(small.visible()) != 15 || len(large.visible()) != 7 || !large.root.children[2].open {
		t.Errorf("%d and %d nodes are visible, want 15 and 7", len(small.visible()), len(large.visible()))
	}
}

func TestUnfoldOpensOneLevelAndStopsAtTheLimit(t *testing.T) {
	m := newModel(Node{}, uniform(10, 9))
	m.unfold(m.root, maxUnfolded)
	if len(m.visible()) != 111 {
		t.Errorf("%d nodes are visible, want the 111 of two levels", len(m.visible()))
	}
	for m.unfold(m.root, maxUnfolded) {
	}
	if got := len(m.visible()); got != 1111 {
		t.Errorf("%d nodes are visible, want the 1111 of three whole levels", got)
	}
	m.choose(m.find(Path{"4"}))
	m.fold(m.selected)
	if len(m.visible()) != 21 {
		t.Errorf("%d nodes are visible after folding, want 21", len(m.visible()))
	}
}

func TestReloadKeepsOpenBranches(t *testing.T) {
	m := newModel(Node{}, uniform(3, 4))
	m.choose(m.find(Path{"0"}))
	m.pin()
	m.choose(m.find(Path{"1", "2"}))
	m = m.reload(Node{}, uniform(2, 4))
	if got := name(m.selected); got != "1" || len(m.visible()) != 7 {
		t.Errorf("at %q with %d visible, want 1 with 7", got, len(m.visible()))
	}
}

// wander uses the widget at random.
func wander(t *rapid.T) *model {
	m := newModel(Node{}, uniform(rapid.IntRange(1, 5).Draw(t, "fan"), 4))
	keys := rapid.SampledFrom([]string{"ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft", "Home", "End", "Enter"})
	for range rapid.IntRange(0, 40).Draw(t, "steps") {
		switch rapid.IntRange(0, 9).Draw(t, "action") {
		case 0:
			m.setList(!m.list)
		case 1:
			m.pin()
		case 2, 3, 4:
			m.key(keys.Draw(t, "key"))
		default:
			items := m.visible()
			m.activate(items[rapid.IntRange(0, len(items)-1).Draw(t, "item")])
		}
		if !slices.Contains(m.visible(), m.selected) {
			t.Fatalf("the selected node %q is hidden", name(m.selected))
		}
	}
	return m
}

func TestLayoutIsTidy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := wander(t)
		items := m.diagram()
		for _, it := range items {
			it.size = size{20, float64(50 + it.index*9), float64(30 + it.index*it.depth*5)}
		}
		m.root.at.y = 77
		arrange(m.root, m.root)
		if m.root.at.y != 77 {
			t.Fatalf("the anchor moved to %v", m.root.at.y)
		}
		for i, a := range items {
			if c := a.shown(); len(c) > 0 && math.Abs(c[0].at.y+c[len(c)-1].at.y-2*a.at.y) > 1e-6 {
				t.Fatalf("%q is not centred on its children", name(a))
			}
			for _, b := range items[i+1:] {
				if a.depth == b.depth && a.box().bottom >= b.box().top || a.depth < b.depth && a.box().right >= b.box().left {
					t.Fatalf("%q is not clear of %q", name(a), name(b))
				}
			}
		}
	})
}

func TestCamera(t *testing.T) {
	c := camera{zoom: 1, frame: point{440, 240}}
	tall := box{0, -1000, 400, 1000}
	c.fit(tall)
	if got, want := c.onScreen(tall), (box{200, 20, 240, 220}); got != want {
		t.Errorf("fitted to %v, want %v", got, want)
	}
	c = camera{zoom: 1, frame: point{440, 240}}
	c.reveal(box{500, 50, 600, 80})
	if want := (point{-180, 0}); c.offset != want {
		t.Errorf("revealed with offset %v, want %v", c.offset, want)
	}
	c.pan(-5000, 0)
	c.hold(tall)
	if c.onScreen(tall).right != keptInSight {
		t.Errorf("held at %v", c.onScreen(tall))
	}
}

func TestGestures(t *testing.T) {
	c, g := camera{zoom: 1}, gesture{}
	g.down(1, point{100, 100})
	if g.move(1, point{102, 101}, &c) || g.dragged() {
		t.Error("a slip of two pixels counts as a drag")
	}
	g.down(2, point{202, 101})
	g.move(2, point{302, 101}, &c)
	if still := c.onScreen(box{left: 102}).left; c.zoom != 2 || still != 102 {
		t.Errorf("a pinch gave zoom %v and moved the still finger's point to %v", c.zoom, still)
	}
}
