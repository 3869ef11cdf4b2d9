package score_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A set is three or four tiles of a hand, as the naive scorer sees them.
type set struct {
	first          mahjong.Tile
	run, kan, open bool
}

func (s set) tiles() []mahjong.Tile {
	if s.run {
		return []mahjong.Tile{s.first, s.first + 1, s.first + 2}
	}
	return []mahjong.Tile{s.first}
}

func count[T any](items []T, is func(T) bool) (n int) {
	for _, item := range items {
		n += one(is(item))
	}
	return n
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func isOrphan(t mahjong.Tile) bool { return t.IsHonor() || t.Rank()%8 == 1 }

// naiveValue returns the han and fu of four sets and a pair, by the rule book, for the
// South seat in the East round. The winning tile went into sets[won], or for -1 the pair.
func naiveValue(sets []set, pair, win mahjong.Tile, won int, tsumo bool) (han, fu int) {
	closed := count(sets, func(s set) bool { return s.open }) == 0
	add := func(has bool, ifClosed, ifOpen int) {
		if has && closed {
			han += ifClosed
		} else if has {
			han += ifOpen
		}
	}
	has := func(run bool, tiles ...mahjong.Tile) bool {
		return count(tiles, func(t mahjong.Tile) bool {
			return slices.ContainsFunc(sets, func(s set) bool { return s.run == run && s.first == t })
		}) == len(tiles)
	}
	worth := func(t mahjong.Tile) int {
		return one(t == mahjong.East || t == mahjong.South || t >= mahjong.White)
	}

	tiles, hidden, twins, outside := []mahjong.Tile{pair}, 0, 0, isOrphan(pair)
	fu = 2 * worth(pair)
	for i, s := range sets {
		tiles = append(tiles, s.tiles()...)
		outside = outside && slices.ContainsFunc(s.tiles(), isOrphan)
		if s.run {
			twins += count(sets[:i], func(other set) bool { return other == s }) % 2
			continue
		}
		han += worth(s.first)
		concealed := !s.open && (tsumo || i != won)
		hidden += one(concealed)
		fu += 2 << (one(concealed) + one(isOrphan(s.first)) + 2*one(s.kan))
	}
	if won < 0 {
		fu += 2
	} else if s := sets[won]; s.run && (win == s.first+1 || s.first.Rank() == 1 && win.Rank() == 3 || s.first.Rank() == 7 && win.Rank() == 7) {
		fu += 2
	}
	pinfu, runs := closed && fu == 0, count(sets, func(s set) bool { return s.run })
	honors, orphans := count(tiles, mahjong.Tile.IsHonor), count(tiles, isOrphan)
	add(tsumo, 1, 0)
	add(pinfu, 1, 0)
	add(orphans == 0, 1, 1)
	add(twins == 1, 1, 0)
	add(twins == 2, 3, 0)
	add(runs == 0, 2, 2)
	add(hidden == 3, 2, 2)
	add(count(sets, func(s set) bool { return s.kan }) == 3, 2, 2)
	add(orphans == len(tiles), 2, 2)
	add(outside && runs > 0 && honors > 0, 2, 1)
	add(outside && runs > 0 && honors == 0, 3, 2)
	add(count(tiles, func(t mahjong.Tile) bool { return t >= mahjong.White }) == 3, 2, 2)
	for t := range mahjong.Tile(9) {
		add(has(true, t, t+9, t+18), 2, 1)
		add(has(false, t, t+9, t+18), 2, 2)
	}
	for suit := range mahjong.Honor {
		flush := count(tiles, func(t mahjong.Tile) bool { return t.Suit() == suit })+honors == len(tiles)
		add(has(true, suit.Tile(1), suit.Tile(4), suit.Tile(7)), 2, 1)
		add(flush && honors > 0, 3, 2)
		add(flush && honors == 0, 6, 5)
	}
	switch {
	case tsumo && !pinfu:
		fu += 2
	case !tsumo && closed:
		fu += 10
	case !tsumo && fu == 0:
		fu = 10
	}
	return han, (20 + fu + 9) / 10 * 10
}

// naiveBest tries every split of the hand, and every place for the winning tile.
func naiveBest(hand mahjong.Hand, win mahjong.Tile, tsumo bool) (han, fu int) {
	rank := func(han, fu int) []int { return []int{min(fu<<min(han+2, 10), 2000) * min(han, 1), han, fu} }
	for _, split := range mahjong.NewEvaluator(mahjong.Rules{StandardOnly: true}).Splits(&hand.Concealed) {
		var sets []set
		var pair mahjong.Tile
		for _, g := range split.Groups {
			if g.Kind == mahjong.Pair {
				pair = g.Tile
			} else {
				sets = append(sets, set{first: g.Tile, run: g.Kind == mahjong.Run})
			}
		}
		concealed := len(sets)
		for _, m := range hand.Melds {
			sets = append(sets, set{m.Tile, m.Kind == mahjong.Chi, m.Kind >= mahjong.Kan, m.Kind != mahjong.ClosedKan})
		}
		for won := -1; won < concealed; won++ {
			if won < 0 && pair == win || won >= 0 && slices.Contains(sets[won].tiles(), win) {
				if h, f := naiveValue(sets, pair, win, won, tsumo); h > 0 && slices.Compare(rank(h, f), rank(han, fu)) > 0 {
					han, fu = h, f
				}
			}
		}
	}
	return han, fu
}

// randomWin draws its sets from a few tiles, so that rare yaku and several readings are common.
func randomWin(random *rand.Rand) (hand mahjong.Hand) {
	pools := [][]mahjong.Tile{
		{0, 1, 2, 3, 4, 5, 6, 7, 8},
		{0, 1, 2, 3, 27, 28, 31},
		{0, 6, 8, 9, 15, 17, 18, 24, 26, 29},
		{1, 10, 19, 2, 11, 20},
		{9, 12, 15, 31, 32, 33, 20},
	}
	pool := pools[random.IntN(len(pools))]
	hand.Concealed[pool[random.IntN(len(pool))]] = 2
	for range 4 {
		m := mahjong.Meld{Tile: pool[random.IntN(len(pool))], Kind: mahjong.MeldKind(random.IntN(2))}
		if m.Tile.IsHonor() || m.Tile.Rank() > 7 {
			m.Kind = mahjong.Pon
		}
		if random.IntN(4) > 0 {
			for _, piece := range m.Pieces() {
				hand = hand.Draw(piece)
			}
			continue
		}
		if m.Kind == mahjong.Pon {
			m.Kind += mahjong.MeldKind(random.IntN(3))
		}
		hand.Melds = append(hand.Melds, m)
	}
	return hand
}

func TestAgreesWithTheRuleBook(t *testing.T) {
	random, met, hands := rand.New(rand.NewPCG(1, 1)), map[score.Yaku]bool{}, 100_000
	if testing.Short() {
		hands /= 10
	}
	for range hands {
		hand := randomWin(random)
		if hand.Check(mahjong.Rules{}) != nil {
			continue
		}
		pieces := hand.Pieces()
		win, s := pieces[random.IntN(len(pieces))], score.Situation{Seat: score.South, Tsumo: random.IntN(2) == 0}
		got, _ := score.Win(hand, win, s, score.Rules{})
		if got.Yakuman > 0 || got.Split.Form != mahjong.Standard {
			continue
		}
		if han, fu := naiveBest(hand, win.Tile, s.Tsumo); got.Han != han || got.Fu != fu {
			t.Fatalf("%v on %v, tsumo %v: got %d han %d fu %v, want %d han %d fu", hand, win, s.Tsumo, got.Han, got.Fu, got.Yaku, han, fu)
		}
		for _, item := range got.Yaku {
			met[item.Yaku] = true
		}
	}
	for y := score.Pinfu; y <= score.Chinitsu; y++ {
		if !met[y] && y != score.Chiitoitsu && !testing.Short() {
			t.Errorf("no hand had %v", y)
		}
	}
}

// Every hand of one suit: the scorer reads as a win just what the evaluator does.
func TestReadsEveryFlush(t *testing.T) {
	evaluator := mahjong.NewEvaluator(mahjong.Rules{})
	scorer := score.NewScorer(nil, score.Situation{}, score.Rules{})
	var hand mahjong.Counts
	var fill func(tile mahjong.Tile, left uint8)
	fill = func(tile mahjong.Tile, left uint8) {
		for n := uint8(1); n <= min(left, 4); n++ {
			hand[tile] = n
			if n == left && (scorer.Value(&hand, 0, tile).Yaku != 0) != (evaluator.Shanten(&hand) < 0) {
				t.Fatalf("%v has shanten %d and the value %v", hand, evaluator.Shanten(&hand), scorer.Value(&hand, 0, tile))
			}
			for next := tile + 1; next < 9; next++ {
				fill(next, left-n)
			}
		}
		hand[tile] = 0
	}
	for first := range mahjong.Tile(9) {
		fill(first, 14)
	}
}
