package mahjong

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSplits(t *testing.T) {
	for _, c := range []struct {
		hand    string
		variant Variant
		want    string
	}{
		{"123m456p789s11223z", Riichi, "[]"},
		{"11z", Riichi, "[11z]"},
		{"223344m556677p11z", Riichi, "[234m 234m 567p 567p 11z 22m 33m 44m 55p 66p 77p 11z]"},
		{"223344m556677p11z", Judge, "[234m 234m 567p 567p 11z]"},
		{"11223344m", Riichi, "[123m 123m 44m 11m 234m 234m]"},
		{"119m19p19s1234567z", Riichi, "[11m 9m 1p 9p 1s 9s 1z 2z 3z 4z 5z 6z 7z]"},
		{"11111111111111m", Judge, "[111m 111m 111m 111m 11m]"},
	} {
		rules := Rules{Variant: c.variant}
		hand := mustHand(t, c.hand, rules).Concealed
		if got := fmt.Sprint(NewEvaluator(rules).Splits(&hand)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.hand, got, c.want)
		}
	}
}

// Every choice of a pair and four sets in one suit is a split of its own tiles, and there are no others.
func TestSplitsAreCompleteInOneSuit(t *testing.T) {
	var sets []Group
	for tile := range Tile(ranks) {
		sets = append(sets, Group{Triplet, tile})
		if startsRun(tile) {
			sets = append(sets, Group{Run, tile})
		}
	}
	ways := map[Counts]int{}
	var choose func(hand Counts, from, n int)
	choose = func(hand Counts, from, n int) {
		for i := from; i < len(sets) && n > 0; i++ {
			more := hand
			more.change(sets[i], 1)
			choose(more, i, n-1)
		}
		if n == 0 {
			ways[hand]++
		}
	}
	for pair := range ranks {
		var hand Counts
		hand[pair] = 2
		choose(hand, 0, fullSets)
	}
	e := NewEvaluator(Rules{Variant: Judge})
	for hand, want := range ways {
		if got := e.Splits(&hand); len(got) != want {
			t.Fatalf("%v: splits %v, want %d", hand, got, want)
		}
	}
}

func TestWaitShapes(t *testing.T) {
	for text, want := range map[string]WaitShape{
		"23m11z": TwoSidedWait, "78s11z": TwoSidedWait, "24m11z": ClosedWait, "12m11z": EdgeWait, "89p11z": EdgeWait,
		"22m11z": DoublePairWait, "1z": SingleWait, "1199m1199p1199s1z": SingleWait, "119m19p19s123456z": SingleWait,
		"19m19p19s1234567z": ThirteenSidedWait, "23456m11z": ThreeSidedWait, "2345m": DoubleSingleWait,
		"3444s": ComplexWait, "1112345678999m": ComplexWait, "34556m11z": TwoSidedWait, "12233m11z": TwoSidedWait,
		"147m1z": NoWait,
	} {
		a, _ := Rank(Position{Hand: mustHand(t, text, Rules{})})
		if a.Standing.Shape != want {
			t.Errorf("%s: %v, want %v", text, a.Standing.Shape, want)
		}
	}
}

func TestBestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"245568m245568p77s":  "24m 55m 68m 456p 77s 2p 5p 8p",
		"3455m1247p":         "345m 24p 5m 1p 7p",
		"12346m11z9s":        "123m 46m 11z 9s",
		"1111z123m":          "123m 111z 1z",
		"1199m115p1199s123z": "11m 99m 11p 11s 99s 2z 3z 5p 1z",
		"159m19p19s1123456z": "1m 9m 1p 9p 1s 9s 11z 2z 3z 4z 5z 6z 5m",
	} {
		in, _ := Parse(text)
		got := NewEvaluator(Rules{}).BestSplit(&in.Hand.Concealed)
		if got.String() != want {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
}

func TestSplitsAndReadingsHoldTheHand(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for i := range rounds(6000) {
		rules := everyRules()[i%6]
		h := awkwardHand(r, rules, 1+i/6%2)
		e := NewEvaluator(rules, h.Melds...)
		checkBestSplit(t, e, h.Concealed)
		if shanten, waits := e.Accepts(&h.Concealed); h.Len()%3 == 1 && shanten == 0 {
			var explained TileSet
			for _, reading := range e.Readings(&h.Concealed) {
				checkTiles(t, reading.Split, h.Concealed)
				explained |= reading.Waits
			}
			if explained != waits {
				t.Fatalf("%v: readings wait on %v, want %v", h, explained, waits)
			}
		}
	}
}

func checkTiles(t *testing.T, s Split, hand Counts) {
	var got Counts
	for _, g := range s.Groups {
		for _, tile := range g.Tiles() {
			got[tile]++
		}
	}
	if got != hand {
		t.Fatalf("%v is no split of %v", s, hand)
	}
}

// checkBestSplit counts blocks as players do. That gives the shanten, unless a fifth copy is in the way.
func checkBestSplit(t *testing.T, e *Evaluator, hand Counts) {
	s := e.BestSplit(&hand)
	checkTiles(t, s, hand)
	if shanten, _ := e.FormShanten(&hand, s.Form); shanten != e.Shanten(&hand) {
		t.Fatalf("%v: the split %v is not of the nearest form", hand, s)
	}
	var n [Floater + 1]int
	for _, g := range s.Groups {
		n[g.Kind]++
	}
	sets, pair, room := n[Run]+n[Triplet], min(1, n[Pair]), hand.Len()/3
	counted := 2*(room-sets) - pair - min(room-sets, n[Pair]-pair+n[TwoSided]+n[Gapped]+n[Edge])
	all := e.melded
	all.add(&hand)
	exact := slices.Max(all[:]) < copies || e.rules.Variant == Judge
	if shanten := e.Shanten(&hand); s.Form == Standard && (counted > shanten || exact && counted != shanten) {
		t.Fatalf("%v under %+v: the split %v counts as %d-shanten, want %d", hand, e.rules, s, counted, shanten)
	}
}

// naiveBestScore tries every split, with no bound.
func naiveBestScore(s *splitter, rest Counts, sum tally) (best int) {
	if sum.left == 0 {
		return sum.bound(s.room)
	}
	t := rest.Set().first()
	groups := []Group{{Floater, t}, {Triplet, t}, {Pair, t}}
	if startsRun(t) {
		groups = append(groups, Group{Run, t})
	}
	if s.grows(t, t+1) {
		groups = append(groups, Group{neighbours(t), t})
	}
	if s.grows(t, t+2) {
		groups = append(groups, Group{Gapped, t})
	}
	for _, g := range groups {
		secondPair := g.Kind == Pair && slices.Contains(s.groups[:sum.groups], g) && s.rules.Variant != Judge
		if after, ok := without(&rest, g); ok && !secondPair {
			s.groups[sum.groups] = g
			best = max(best, naiveBestScore(s, after, sum.with(g)))
		}
	}
	return best
}

func TestBestSplitIsTheBestOfAll(t *testing.T) {
	r := rand.New(rand.NewPCG(15, 16))
	for i := range rounds(600) {
		rules := everyRules()[i%6]
		rules.StandardOnly = true
		h := awkwardHand(r, rules, 1)
		e, start := NewEvaluator(rules, h.Melds...), tally{left: h.Concealed.Len()}
		split, got := e.BestSplit(&h.Concealed), start
		for _, g := range split.Groups {
			got = got.with(g)
		}
		s := &splitter{Evaluator: e, room: h.Concealed.sets()}
		if want := naiveBestScore(s, h.Concealed, start); got.bound(s.room) != want {
			t.Fatalf("%v under %+v: %v scores %d, want %d", h, rules, split, got.bound(s.room), want)
		}
	}
}
