package mahjong

import "math/bits"

// BestSplit returns one split that shows why a hand has its shanten: sets,
// partial sets and floaters, or a special form if that is nearer. Of the splits
// that are equally near it takes the one with the best partial sets. It may
// have more partial sets than a winning hand has room for.
func (e *Evaluator) BestSplit(hand *Counts) Split {
	if wins := e.Splits(hand); len(wins) > 0 {
		return wins[0]
	}
	shanten := e.Shanten(hand)
	if standard, _ := e.FormShanten(hand, Standard); standard > shanten {
		if pairs, _ := e.FormShanten(hand, SevenPairs); pairs == shanten {
			return specialSplit(hand, SevenPairs)
		}
		return specialSplit(hand, ThirteenOrphans)
	}
	s := splitter{Evaluator: e, rest: *hand, room: hand.sets(), bestScore: -1}
	s.extend(Group{}, hand.Set(), tally{left: min(hand.Len(), fullHand), floater: noFloater})
	groups, rest := make([]Group, 0, s.bestLen), *hand
	for _, g := range s.best[:s.bestLen] {
		if g.Kind != Floater {
			groups = append(groups, g)
			rest.change(g, minusOne)
		}
	}
	return Split{Standard, appendFloaters(groups, &rest)}
}

// A splitter searches the splits of a hand into sets, partial sets and floaters.
type splitter struct {
	*Evaluator
	rest         Counts
	room         int // for sets in a winning hand
	groups, best [fullHand]Group
	bestLen      int
	bestScore    int
}

// A tally sums up the groups taken so far.
type tally struct {
	groups, left          int // left counts the tiles in no group yet
	sets, partials, pairs int
	quality               int
	floater               Tile // the last one
}

const noFloater = Kinds

// extend takes each group that can begin on the lowest tile left, as eachWin
// does. Every tile left is of one of the kinds.
func (s *splitter) extend(last Group, kinds TileSet, sum tally) {
	if sum.bound(s.room) <= s.bestScore {
		return
	}
	if sum.left <= 0 {
		s.best, s.bestLen, s.bestScore = s.groups, sum.groups, sum.bound(s.room)
		return
	}
	for s.rest[kinds.first()] == 0 {
		kinds &= kinds - 1
	}
	t := kinds.first()
	options := s.options(t, last, sum.floater)
	if t == last.Tile {
		options &^= 1<<last.Kind - 1
	}
	for ; options != 0; options &= options - 1 {
		g := Group{GroupKind(bits.TrailingZeros(options)), t}
		s.groups[sum.groups] = g
		s.rest.change(g, minusOne)
		s.extend(g, kinds, sum.with(g))
		s.rest.change(g, 1)
	}
}

// options returns, as bits, the kinds of group on t that are worth trying.
func (s *splitter) options(t Tile, last Group, floater Tile) (kinds uint) {
	if s.rest[t] >= 3 {
		kinds |= 1 << Triplet
	}
	// Two pairs of one tile would need a fifth copy.
	if s.rest[t] >= 2 && (last != Group{Pair, t} || s.rules.Variant == Judge) {
		kinds |= 1 << Pair
	}
	if t < East && s.rest[t+1] > 0 && s.grows(t, t+1) {
		kinds |= 1 << neighbours(t)
	}
	if t < East && s.rest[t+2] > 0 && s.grows(t, t+2) {
		kinds |= 1 << Gapped
	}
	if startsRun(t) && s.rest[t+1] > 0 && s.rest[t+2] > 0 {
		kinds |= 1 << Run
	}
	// Two floaters that could be a partial set are never best.
	if floater != t && !s.grows(floater, t) {
		kinds |= 1 << Floater
	}
	return kinds
}

// grows reports whether some tile that the rules allow makes a run of a and a higher tile b.
func (s *splitter) grows(a, b Tile) bool {
	switch {
	case b == a+2:
		return startsRun(a) && s.limit(a+1) > 0
	case b != a+1 || a.IsHonor() || a.Rank() == ranks:
		return false
	}
	return startsRun(a) && s.limit(a+2) > 0 || a.Rank() > 1 && s.limit(a-1) > 0
}

// A set outweighs the two partial sets that its tiles could help to make, and
// any partial set outweighs two floaters.
const setQuality = 48

var qualities = [...]int{Run: setQuality, Triplet: setQuality, TwoSided: 20, Pair: 16, Gapped: 12, Edge: 8, Floater: 0}

func (t tally) with(g Group) tally {
	size, _ := g.layout()
	t.groups, t.left, t.quality = t.groups+1, t.left-size, t.quality+qualities[g.Kind]
	switch g.Kind {
	case Run, Triplet:
		t.sets++
	case Pair:
		t.pairs++
	case Floater: // one in the middle of a suit grows more easily
		t.floater = g.Tile
		if !g.Tile.IsHonor() {
			t.quality += min(g.Tile.Rank()-1, ranks-g.Tile.Rank(), 2)
		}
	default:
		t.partials++
	}
	return t
}

// bound returns the score of a finished split, and before that the most it can
// reach. Nearness comes first: two for a set, one for the pair, and one for each
// partial set that there is room for. Three more tiles add two at most.
func (t tally) bound(room int) int {
	pair := min(t.pairs, 1)
	nearness := 2*t.sets + pair + min(t.partials+t.pairs-pair, room-t.sets)
	return (nearness+2*t.left/3)<<10 + t.quality + t.left*setQuality/3
}
