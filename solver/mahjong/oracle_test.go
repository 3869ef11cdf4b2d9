package mahjong

import (
	"math/rand/v2"
	"testing"
)

// An oracle measures the distance to the nearest legal winning hand by trying
// winning hands. It shares nothing with the evaluator.
type oracle struct {
	rules Rules
	melds []Meld
}

func (o oracle) limits() (limits [Kinds]int) {
	melded := Hand{Melds: o.melds}.All()
	for t := range limits {
		switch {
		case o.rules.Variant == Judge:
			limits[t] = 99
		case o.rules.Variant == Sanma && t >= 1 && t <= 7:
		case o.rules.CountMelds:
			limits[t] = 4 - int(melded[t])
		default:
			limits[t] = 4
		}
	}
	return limits
}

// A verdict is what the nearest winning hands have in common.
type verdict struct {
	shanten         int
	accepts, spares TileSet // tiles that one of them has more of, or fewer of
}

type targetSearch struct {
	hand, target Counts
	limits       [Kinds]int
	verdict
}

func (o oracle) judge(hand Counts) verdict {
	s := targetSearch{hand: hand, limits: o.limits(), verdict: verdict{shanten: 99}}
	if o.rules.Variant != Judge && !o.rules.StandardOnly && hand.Len() >= 13 {
		s.addPairs(0, 7, 0)
		for pair := range Orphans.All() {
			tiles := []Tile{pair, 0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33}
			s.with(0, tiles, s.record)
		}
	}
	for t := range Tile(Kinds) {
		s.with(0, []Tile{t, t}, func(missing int) { s.addSets(0, hand.Len()/3, missing) })
	}
	return s.verdict
}

// with adds tiles to the target and goes on, unless it is illegal or already too far.
func (s *targetSearch) with(missing int, tiles []Tile, then func(missing int)) {
	legal := true
	for _, t := range tiles {
		s.target[t]++
		if s.target[t] > s.hand[t] {
			missing++
		}
		legal = legal && int(s.target[t]) <= s.limits[t]
	}
	if legal && missing-1 <= s.shanten {
		then(missing)
	}
	for _, t := range tiles {
		s.target[t]--
	}
}

// addSets numbers the sets 2t for the triplet of t and 2t+1 for the run from t.
func (s *targetSearch) addSets(from, sets, missing int) {
	if sets == 0 {
		s.record(missing)
		return
	}
	for i := from; i < 2*Kinds; i++ {
		t, step := Tile(i/2), Tile(i%2)
		if step == 0 || t < 27 && t%9 < 7 {
			s.with(missing, []Tile{t, t + step, t + 2*step}, func(missing int) { s.addSets(i, sets-1, missing) })
		}
	}
}

func (s *targetSearch) addPairs(from Tile, pairs, missing int) {
	if pairs == 0 {
		s.record(missing)
		return
	}
	// No pair still to come can use more than two tiles of a later kind.
	usable := 0
	for _, n := range s.hand[from:] {
		usable += min(2, int(n))
	}
	for t := from; t < Kinds && missing+2*pairs-usable-1 <= min(s.shanten, 6); t++ {
		s.with(missing, []Tile{t, t}, func(missing int) { s.addPairs(t+1, pairs-1, missing) })
	}
}

func (s *targetSearch) record(missing int) {
	if missing-1 < s.shanten {
		s.verdict = verdict{shanten: missing - 1}
	}
	for t := range Kinds {
		if s.target[t] > s.hand[t] {
			s.accepts |= 1 << t
		} else if s.target[t] < s.hand[t] {
			s.spares |= 1 << t
		}
	}
}

// awkwardHand deals a hand of 3n+extra concealed tiles from few kinds, with
// melds on the same tiles, so that four of a kind is common.
func awkwardHand(r *rand.Rand, rules Rules, extra int) Hand {
	var pool []Tile
	for len(pool) < 5+r.IntN(8) {
		t := Tile(r.IntN(Kinds))
		if len(pool) > 0 && r.IntN(2) == 0 {
			t = (pool[len(pool)-1] + 1) % Kinds
		}
		if rules.Tiles().Has(t) {
			pool = append(pool, t)
		}
	}
	for try := 0; ; try++ {
		var h Hand
		for range max(0, r.IntN(7)-2) {
			h.Melds = append(h.Melds, Meld{Kind: MeldKind(r.IntN(4)), Tile: min(pool[r.IntN(len(pool))], Red-2)})
		}
		for size := 12 + extra; h.Len() < size; {
			t := pool[r.IntN(len(pool))]
			if try > 20 {
				t = Tile(r.IntN(Kinds))
			}
			h.Concealed[t] += uint8(min(size-h.Len(), []int{1, 1, 1, 2, 3, 4}[r.IntN(6)]))
		}
		if h.Check(rules) == nil {
			return h
		}
	}
}

func everyRules() []Rules {
	return []Rules{
		{},
		{StandardOnly: true},
		{CountMelds: true},
		{Variant: Sanma},
		{Variant: Sanma, CountMelds: true},
		{Variant: Judge},
	}
}

// rounds scales a test down under -short.
func rounds(n int) int {
	if testing.Short() {
		return n/10 + 1
	}
	return n
}

func mustHand(t testing.TB, text string, rules Rules) Hand {
	t.Helper()
	h, err := ParseHand(text, rules)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return h
}
