package mahjong

import (
	"slices"
	"strings"
)

// A Form is a pattern that wins.
type Form uint8

// The winning forms.
const (
	Standard        Form = iota // sets and a pair
	SevenPairs                  // seven different pairs
	ThirteenOrphans             // every one, nine and honour, one of them twice
)

// String returns "standard", "seven-pairs" or "thirteen-orphans".
func (f Form) String() string {
	return enumName(uint8(f), "standard", "seven-pairs", "thirteen-orphans")
}

// A GroupKind tells how the tiles of a [Group] belong together.
type GroupKind uint8

// The kinds of group: sets, then partial sets, then lone tiles.
const (
	Run      GroupKind = iota // 234m
	Triplet                   // 222m
	Pair                      // 22m
	TwoSided                  // 23m
	Gapped                    // 24m
	Edge                      // 12m or 89m
	Single                    // a lone tile that the form uses, such as an orphan
	Floater                   // a tile that the split has no use for
)

// String returns the kind's name in lower case, such as "two-sided".
func (k GroupKind) String() string {
	return enumName(uint8(k), "run", "triplet", "pair", "two-sided", "gapped", "edge", "single", "floater")
}

// A Group is one to three concealed tiles that belong together.
type Group struct {
	Kind GroupKind
	Tile Tile // its lowest tile
}

// Tiles returns the group's tiles in order.
func (g Group) Tiles() []Tile {
	size, step := g.layout()
	return []Tile{g.Tile, g.Tile + step, g.Tile + 2*step}[:size]
}

// layout returns the number of tiles in the group and the step between them.
func (g Group) layout() (size int, step Tile) {
	l := layouts[min(g.Kind, Single)]
	return int(l.size), l.step
}

var layouts = [...]struct {
	size uint8
	step Tile
}{Run: {3, 1}, Triplet: {3, 0}, Pair: {2, 0}, TwoSided: {2, 1}, Gapped: {2, 2}, Edge: {2, 1}, Single: {1, 0}}

const minusOne = 255

// change adds one or minusOne for each tile of g.
func (c *Counts) change(g Group, by uint8) {
	size, step := g.layout()
	for i := range Tile(size) {
		c[g.Tile+i*step] += by
	}
}

// String returns the group in mpsz notation.
func (g Group) String() string {
	var pieces []Piece
	for _, t := range g.Tiles() {
		pieces = append(pieces, Piece{Tile: t})
	}
	return MPSZ.Format(pieces...)
}

// A Split is one way to read the concealed tiles of a hand. Each tile is in
// exactly one group. The groups are in tile order, floaters last.
type Split struct {
	Form   Form
	Groups []Group
}

// String returns the groups with spaces between them.
func (s Split) String() string {
	texts := make([]string, len(s.Groups))
	for i, g := range s.Groups {
		texts[i] = g.String()
	}
	return strings.Join(texts, " ")
}

// Splits returns every way in which a hand of 3n+2 tiles wins, standard forms
// first. It returns none for a hand that has not won.
func (e *Evaluator) Splits(hand *Counts) []Split {
	if e.Shanten(hand) >= 0 {
		return nil
	}
	var splits []Split
	rest := *hand
	eachWin(&rest, Group{}, false, make([]Group, 0, 5), func(groups []Group) {
		splits = append(splits, Split{Standard, slices.Clone(groups)})
	})
	for _, form := range [...]Form{SevenPairs, ThirteenOrphans} {
		if shanten, ok := e.FormShanten(hand, form); ok && shanten < 0 {
			splits = append(splits, specialSplit(hand, form))
		}
	}
	return splits
}

// eachWin finds every way to finish groups with the tiles in rest. The lowest
// tile left must begin a group. Groups that begin on the same tile are taken in
// order of kind, so no split is found twice.
func eachWin(rest *Counts, last Group, paired bool, groups []Group, found func([]Group)) {
	t := last.Tile
	for t < Kinds && rest[t] == 0 {
		t++
	}
	if t == Kinds {
		if paired {
			found(groups)
		}
		return
	}
	for kind := Run; kind <= Pair; kind++ {
		g := Group{kind, t}
		if t == last.Tile && kind < last.Kind || kind == Pair && paired || kind == Run && !startsRun(t) {
			continue
		}
		if after, ok := without(rest, g); ok {
			eachWin(&after, g, paired || kind == Pair, append(groups, g), found)
		}
	}
}

// without returns the tiles less a group, and whether they hold it.
func without(tiles *Counts, g Group) (Counts, bool) {
	rest := *tiles
	for _, t := range g.Tiles() {
		if rest[t] == 0 {
			return rest, false
		}
		rest[t]--
	}
	return rest, true
}

// specialSplit reads the hand as seven pairs or thirteen orphans, whole or not.
func specialSplit(hand *Counts, form Form) Split {
	kinds, pairs := hand.atLeast(1), hand.atLeast(2)
	if form == ThirteenOrphans {
		kinds, pairs = kinds&Orphans, pairs&Orphans
		pairs &= -pairs
	} else {
		for kinds.Len() > 7 {
			kinds &^= 1 << (kinds &^ pairs).first()
		}
	}
	split, rest := Split{Form: form}, *hand
	for t := range kinds.All() {
		g := Group{Single, t}
		if pairs.Has(t) {
			g.Kind = Pair
		}
		rest.change(g, minusOne)
		split.Groups = append(split.Groups, g)
	}
	split.Groups = appendFloaters(split.Groups, &rest)
	return split
}

func appendFloaters(groups []Group, rest *Counts) []Group {
	for t, n := range rest {
		for range n {
			groups = append(groups, Group{Floater, Tile(t)})
		}
	}
	return groups
}
