package mahjong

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
	s := splitter{Evaluator: e, hand: *hand, rest: *hand, room: hand.sets(), bestScore: -1}
	s.extend(Group{}, 0, tally{})
	return s.split()
}

// A splitter tries every split of a hand into sets, partial sets and floaters.
type splitter struct {
	*Evaluator
	hand, rest   Counts
	room         int // for sets in a winning hand
	groups, best [fullHand]Group
	bestLen      int
	bestScore    int
}

// A tally sums up the groups taken so far.
type tally struct{ sets, partials, pairs, quality int }

// extend takes each group that can begin on the lowest tile left, as eachWin does.
func (s *splitter) extend(last Group, depth int, sum tally) {
	t := last.Tile
	for t < Kinds && s.rest[t] == 0 {
		t++
	}
	if t == Kinds || depth == fullHand {
		if score := sum.score(s.room); score > s.bestScore {
			s.best, s.bestLen, s.bestScore = s.groups, depth, score
		}
		return
	}
	kind := Run
	if t == last.Tile {
		kind = last.Kind
	}
	for ; kind <= Floater; kind++ {
		if g := (Group{kind, t}); s.fits(g, last) {
			s.groups[depth] = g
			s.rest.change(g, minusOne)
			s.extend(g, depth+1, sum.with(g))
			s.rest.change(g, 1)
		}
	}
}

// fits reports whether the tiles left hold g, and a partial set could be completed.
func (s *splitter) fits(g, last Group) bool {
	t := g.Tile
	switch g.Kind {
	case Run:
		return startsRun(t) && s.rest[t+1] > 0 && s.rest[t+2] > 0
	case Triplet:
		return s.rest[t] >= 3
	case Pair: // two pairs of one tile would need a fifth copy
		return s.rest[t] >= 2 && (g != last || s.rules.Variant == Judge)
	case TwoSided, Edge:
		return !t.IsHonor() && t.Rank() < ranks && s.rest[t+1] > 0 && g.Kind == neighbours(t) &&
			(startsRun(t) && s.limit(t+2) > 0 || t.Rank() > 1 && s.limit(t-1) > 0)
	case Gapped:
		return startsRun(t) && s.rest[t+2] > 0 && s.limit(t+1) > 0
	}
	return g.Kind == Floater
}

func (t tally) with(g Group) tally {
	// A set outweighs the two partial sets that its tiles could help to make.
	t.quality += 4 * [...]int{Run: 12, Triplet: 12, TwoSided: 5, Pair: 4, Gapped: 3, Edge: 2, Floater: 0}[g.Kind]
	switch g.Kind {
	case Run, Triplet:
		t.sets++
	case Pair:
		t.pairs++
	case Floater: // one in the middle of a suit grows more easily
		if !g.Tile.IsHonor() {
			t.quality += min(g.Tile.Rank()-1, ranks-g.Tile.Rank(), 2)
		}
	default:
		t.partials++
	}
	return t
}

// score puts nearness first: two for a set, one for the pair, and one for each
// partial set that there is room for.
func (t tally) score(room int) int {
	pair := min(t.pairs, 1)
	return (2*t.sets+pair+min(t.partials+t.pairs-pair, room-t.sets))<<10 + t.quality
}

func (s *splitter) split() Split {
	groups, rest := make([]Group, 0, s.bestLen), s.hand
	for _, g := range s.best[:s.bestLen] {
		if g.Kind != Floater {
			groups = append(groups, g)
			rest.change(g, minusOne)
		}
	}
	return Split{Standard, appendFloaters(groups, &rest)}
}
