package mahjong

import (
	"cmp"
	"slices"
)

// A WaitShape is the name of a wait.
type WaitShape uint8

// The shapes. The last three name a hand that waits in several ways at once, so
// a single [Reading] never has them.
const (
	NoWait            WaitShape = iota // the hand is not ready
	TwoSidedWait                       // ryanmen: 23m
	ClosedWait                         // kanchan: 24m
	EdgeWait                           // penchan: 12m
	DoublePairWait                     // shanpon: 22m 55p
	SingleWait                         // tanki: one tile for the pair, or the last orphan
	ThirteenSidedWait                  // thirteen different orphans
	ThreeSidedWait                     // sanmenchan: 23456m
	DoubleSingleWait                   // nobetan: 2345m
	ComplexWait                        // any other mix
)

// String returns the shape's name in lower case, such as "two-sided".
func (w WaitShape) String() string {
	return enumName(uint8(w), "none", "two-sided", "closed", "edge", "double-pair", "single",
		"thirteen-sided", "three-sided", "double-single", "complex")
}

// A Reading is one way to split a ready hand, and the tiles that complete it.
type Reading struct {
	Split
	Shape WaitShape
	Waits TileSet
}

// Readings returns every way in which a hand of 3n+1 tiles is ready, in order of
// their first wait. It returns none for a hand that is not ready.
func (e *Evaluator) Readings(hand *Counts) []Reading {
	shanten, waits := e.Accepts(hand)
	if shanten != 0 {
		return nil
	}
	var readings []Reading
	for wait := range waits.All() {
		won := *hand
		won[wait]++
		for _, split := range e.Splits(&won) {
			for i, g := range split.Groups {
				if slices.Contains(g.Tiles(), wait) {
					readings = addReading(readings, split.lacking(i, wait))
				}
			}
		}
	}
	return readings
}

func addReading(readings []Reading, r Reading) []Reading {
	for i, old := range readings {
		if old.Form == r.Form && slices.Equal(old.Groups, r.Groups) {
			readings[i].Waits |= r.Waits
			return readings
		}
	}
	return append(readings, r)
}

// lacking returns a winning split as it was before wait completed group i.
func (s Split) lacking(i int, wait Tile) Reading {
	r := Reading{Split{s.Form, slices.Clone(s.Groups)}, SingleWait, 1 << wait}
	switch g := &r.Groups[i]; {
	case g.Kind == Single:
		r.Groups = slices.Delete(r.Groups, i, i+1)
	case g.Kind == Pair && s.Form == ThirteenOrphans:
		g.Kind, r.Shape = Single, ThirteenSidedWait
	case g.Kind == Pair:
		g.Kind = Single
	case g.Kind == Triplet:
		g.Kind, r.Shape = Pair, DoublePairWait
	case wait == g.Tile+1:
		g.Kind, r.Shape = Gapped, ClosedWait
	default:
		if wait == g.Tile {
			g.Tile++
		}
		g.Kind, r.Shape = neighbours(g.Tile), TwoSidedWait
		if g.Kind == Edge {
			r.Shape = EdgeWait
		}
	}
	slices.SortFunc(r.Groups, compareGroups)
	return r
}

// neighbours returns the kind of the partial set made of t and the next tile.
func neighbours(t Tile) GroupKind {
	if Orphans.Has(t) || Orphans.Has(t+1) {
		return Edge
	}
	return TwoSided
}

func compareGroups(a, b Group) int {
	return cmp.Or(cmp.Compare(a.Tile, b.Tile), cmp.Compare(a.Kind, b.Kind))
}

// shapeOf names a wait by the widest reading that explains all of it.
func shapeOf(readings []Reading, waits TileSet) WaitShape {
	var byShape [ComplexWait]TileSet
	for _, r := range readings {
		if r.Waits == waits {
			return r.Shape
		}
		byShape[r.Shape] |= r.Waits
	}
	switch spacing := waits >> waits.first(); {
	case spacing == 0b1001001 && byShape[TwoSidedWait] == waits:
		return ThreeSidedWait
	case spacing == 0b1001 && byShape[SingleWait] == waits:
		return DoubleSingleWait
	}
	return ComplexWait
}
