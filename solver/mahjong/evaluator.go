package mahjong

import "github.com/tilemind/tilemind/solver/mahjong/internal/distance"

// An Evaluator answers questions about concealed tiles under fixed rules and
// melds. Its methods do not change the hand, and only those that return splits
// allocate. For speed they trust the hand to pass [Hand.Check]; for any other
// their answers mean nothing.
type Evaluator struct {
	rules  Rules
	melded Counts
	limits Counts // the most copies of each tile that a winning hand may conceal
}

// NewEvaluator returns the evaluator for a player with the given melds.
func NewEvaluator(rules Rules, melds ...Meld) *Evaluator {
	e := &Evaluator{rules: rules, melded: Hand{Melds: melds}.All()}
	for t := range rules.Tiles().All() {
		switch {
		case rules.Variant == Judge:
			e.limits[t] = distance.Unlimited
		case rules.CountMelds:
			e.limits[t] = copies - min(copies, e.melded[t])
		default:
			e.limits[t] = copies
		}
	}
	return e
}

// A Discard is what a hand of 3n+2 tiles becomes without one tile.
type Discard struct {
	Tile    Tile
	Shanten int
	Accepts TileSet // the draws that lower Shanten; at 0, the waits
	Ukeire  int     // how many copies of them the player cannot see
}

// Shanten returns the least shanten over the winning forms: -1 for a win.
func (e *Evaluator) Shanten(hand *Counts) int {
	best, _ := e.FormShanten(hand, Standard)
	for _, f := range [...]Form{SevenPairs, ThirteenOrphans} {
		if s, ok := e.FormShanten(hand, f); ok {
			best = min(best, s)
		}
	}
	return best
}

// FormShanten returns the shanten toward one form, and whether the rules and
// the size of the hand allow that form.
func (e *Evaluator) FormShanten(hand *Counts, form Form) (int, bool) {
	if form == Standard {
		v := distance.Nothing
		for i := 0; i < Kinds; i += ranks {
			v = distance.Merge(v, distance.OfSuit(hand[i:min(i+ranks, Kinds)], e.limits[i:]))
		}
		return v.At(distance.Lane(hand.Len()/3)) - 1, true
	}
	if !e.rules.hasSpecialForms() || hand.Len() < 13 {
		return 0, false
	}
	one, two := hand.atLeast(1), hand.atLeast(2)
	if form == SevenPairs {
		return 13 - two.Len() - min(7, one.Len()), true
	}
	return 13 - (one & orphans).Len() - min(1, (two&orphans).Len()), true
}

// Accepts returns the shanten of a hand of 3n+1 tiles and the draws that lower
// it. These are the waits if the shanten is 0.
func (e *Evaluator) Accepts(hand *Counts) (shanten int, accepts TileSet) {
	h := *hand
	shanten = e.Shanten(&h)
	for t := range e.rules.Tiles().All() {
		if h[t]++; e.Shanten(&h) < shanten {
			accepts |= 1 << t
		}
		h[t]--
	}
	return shanten, accepts
}

// Spares returns the shanten of a hand of 3n+2 tiles and the discards that
// keep it. A winning hand has none.
func (e *Evaluator) Spares(hand *Counts) (shanten int, spares TileSet) {
	h := *hand
	shanten = e.Shanten(&h)
	for t := range h.Set().All() {
		if h[t]--; e.Shanten(&h) == shanten {
			spares |= 1 << t
		}
		h[t]++
	}
	return shanten, spares
}

// Discards appends to dst every distinct discard of a hand of 3n+2 tiles, in
// tile order. Ukeire leaves out the hand, the melds, and seen unless it is nil.
func (e *Evaluator) Discards(dst []Discard, hand, seen *Counts) []Discard {
	return e.discards(dst, hand, seen, hand.Set())
}

// ReadyDiscards reports whether a hand of 3n+2 tiles has won. If not, it
// appends to dst each discard that leaves it ready, in tile order. This is the
// judge's question, and much quicker than [Evaluator.Discards].
func (e *Evaluator) ReadyDiscards(dst []Discard, hand *Counts) (ready []Discard, won bool) {
	if shanten := e.Shanten(hand); shanten != 0 {
		return dst, shanten < 0
	}
	_, spares := e.Spares(hand)
	return e.discards(dst, hand, nil, spares), false
}

func (e *Evaluator) discards(dst []Discard, hand, seen *Counts, tiles TileSet) []Discard {
	for t := range tiles.All() {
		h, d := *hand, Discard{Tile: t}
		h[t]--
		d.Shanten, d.Accepts = e.Accepts(&h)
		for a := range d.Accepts.All() {
			n := int(hand[a] + e.melded[a])
			if seen != nil {
				n += int(seen[a])
			}
			d.Ukeire += max(0, copies-n)
		}
		dst = append(dst, d)
	}
	return dst
}
