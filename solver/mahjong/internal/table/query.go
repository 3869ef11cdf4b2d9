package table

import (
	"math/bits"

	"github.com/tilemind/tilemind/solver/mahjong/internal/distance"
)

// Distance returns how many tiles the hand lacks for that many sets and a pair.
func (t *Tables) Distance(hand *Counts, sets int) int {
	m, p, s, z, c := &t.suits[0], &t.suits[1], &t.suits[2], &t.suits[3], t.classes
	// classOf is written out: it is too long to inline, and four calls cost a third of the time.
	man := m.class(m.highRow(m.middleRow(chunkAt(hand, 0)), m.middleColumn(chunkAt(hand, 3))), m.highColumn(chunkAt(hand, 6)))
	pin := p.class(p.highRow(p.middleRow(chunkAt(hand, 9)), p.middleColumn(chunkAt(hand, 12))), p.highColumn(chunkAt(hand, 15)))
	sou := s.class(s.highRow(s.middleRow(chunkAt(hand, 18)), s.middleColumn(chunkAt(hand, 21))), s.highColumn(chunkAt(hand, 24)))
	honor := z.class(z.highRow(z.middleRow(chunkAt(hand, 27)), z.middleColumn(chunkAt(hand, 30))), z.highColumn(uint(hand[33])<<8))
	return c.vector(c.merge(c.merge(man, pin), c.merge(sou, honor))).At(distance.Lane(sets))
}

// Vector returns the distances of one suit of the hand.
func (t *Tables) Vector(hand *Counts, suit int) distance.Vector {
	s := honorShape(hand)
	if suit < 3 {
		s = numberShape(hand, 9*suit)
	}
	return t.classes.vector(t.suits[suit].classOf(s))
}

// A View is a hand taken apart into suits, for questions about its neighbours.
//
// The nearest winning hands share their sets and pair between a suit and the
// rest in certain ways only: call those the suit's tight lanes. A draw helps if
// and only if it shortens a tight lane of its suit.
//
// A draw shortens a lane by 0 or 1, so its gains are a bit mask, and all ten
// lanes are compared in one word. A discard changes one suit, so the gains of
// the other three serve every discard.
type View struct {
	tables  *Tables
	lane    int
	shapes  [4]shape
	classes [4]class
	gains   [4]gains
}

// Load fills the view with a hand that aims at that many sets and a pair.
func (v *View) Load(t *Tables, hand *Counts, sets int) {
	v.tables, v.lane = t, distance.Lane(sets)
	v.shapes[0], v.shapes[1] = numberShape(hand, 0), numberShape(hand, 9)
	v.shapes[2], v.shapes[3] = numberShape(hand, 18), honorShape(hand)
}

// LoadClasses prepares for [View.Spares].
func (v *View) LoadClasses() {
	for suit := range v.shapes {
		v.classes[suit] = v.tables.suits[suit].classOf(v.shapes[suit])
	}
}

// LoadGains prepares for every question. In a hand of 14 tiles of one suit, that
// suit's gains are nonsense, but no discard uses them.
func (v *View) LoadGains() {
	for suit := range v.shapes {
		v.classes[suit], v.gains[suit] = v.tables.suits[suit].gainsOf(v.shapes[suit], v.tables.classes)
	}
}

// Draw adds one tile to a view that has its gains.
func (v *View) Draw(tile int) {
	suit, one := locate(tile)
	v.shapes[suit] = v.shapes[suit].plus(one)
	v.classes[suit], v.gains[suit] = v.tables.suits[suit].gainsOf(v.shapes[suit], v.tables.classes)
}

// A goal is a distance to be met in one lane.
type goal struct {
	shift uint            // moves a mirrored vector so that opposite lanes add up to the goal's
	bias  distance.Vector // makes a lane's sum reach its top bit unless it equals the distance
}

const topBit = distance.LaneBits - 1

func newGoal(lane, missing int) goal {
	shift := uint(distance.Lanes-1-lane) * distance.LaneBits & 63
	ones := distance.Ones >> shift
	return goal{shift, ones*distance.Vector(1<<topBit-1-missing) + (distance.Ones-ones)<<topBit}
}

// tight returns the tight lanes of a suit beside the rest of the hand, filled with ones.
func (g goal) tight(suit, mirroredRest distance.Vector) distance.Vector {
	top := ^(suit + mirroredRest>>(g.shift&63) + g.bias) & (distance.Ones << topBit)
	return top<<1 - top>>topBit
}

// Accepts returns the distance of a hand of at most 13 tiles, and the draws that shorten it.
func (v *View) Accepts() (missing int, draws uint64) {
	return v.accepts(0, v.classes[0], v.gains[0])
}

// AcceptsWithout is Accepts for the hand less one tile that it holds.
func (v *View) AcceptsWithout(tile int) (missing int, draws uint64) {
	suit, one := locate(tile)
	now, g := v.tables.suits[suit].gainsOf(v.shapes[suit].minus(one), v.tables.classes)
	return v.accepts(suit, now, g)
}

// accepts answers for the hand with suit s replaced.
func (v *View) accepts(s uint, a class, g gains) (missing int, draws uint64) {
	s &= 3
	t := v.tables.classes
	b, c, d := v.classes[s^1], v.classes[s^2], v.classes[s^3]
	ab, cd := t.merge(a, b), t.merge(c, d)
	missing = t.vector(t.merge(ab, cd)).At(v.lane)
	goal := newGoal(v.lane, missing)
	draws = g.in(goal.tight(t.vector(a), t.mirror(t.merge(cd, b)))) << (9 * s)
	draws |= v.gains[s^1].in(goal.tight(t.vector(b), t.mirror(t.merge(cd, a)))) << (9 * (s ^ 1))
	draws |= v.gains[s^2].in(goal.tight(t.vector(c), t.mirror(t.merge(ab, d)))) << (9 * (s ^ 2))
	draws |= v.gains[s^3].in(goal.tight(t.vector(d), t.mirror(t.merge(ab, c)))) << (9 * (s ^ 3))
	return missing, draws
}

// Spares returns the hand's distance, and those of the held tiles whose loss leaves it the same.
func (v *View) Spares(held uint64) (missing int, spares uint64) {
	t := v.tables.classes
	a, b, c, d := v.classes[0], v.classes[1], v.classes[2], v.classes[3]
	ab, cd := t.merge(a, b), t.merge(c, d)
	missing = t.vector(t.merge(ab, cd)).At(v.lane)
	rests := [4]class{t.merge(cd, b), t.merge(cd, a), t.merge(ab, d), t.merge(ab, c)}
	goal := newGoal(v.lane, missing)
	for suit := range rests {
		// Most suits use every tile in every tight lane, and need no closer look.
		vector := t.vector(v.classes[suit])
		unused := (vector + v.shapes[suit].size()*distance.Ones - distance.Sizes) & goal.tight(vector, t.mirror(rests[suit]))
		held &^= 0x1ff << (9 * suit & 63) & uint64(int64(unused-1)>>63)
	}
	for ; held != 0; held &= held - 1 {
		suit, one := locate(bits.TrailingZeros64(held))
		m, s := &v.tables.suits[suit], v.shapes[suit].minus(one)
		less := m.class(m.highRow(m.middleRow(s.low), m.middleColumn(s.middle)), m.highColumn(s.high))
		loss := t.vector(t.merge(rests[suit], less)).At(v.lane) - missing
		spares |= held & -held & uint64(loss-1) // a loss is 0 or 1
	}
	return missing, spares
}
