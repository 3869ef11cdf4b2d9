package score

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Scorer values the wins of one player, whose melds and situation are fixed.
// It serves searches that score millions of hands: its methods do not allocate,
// and they trust their input to pass [Situation.Check]. Others should call [Win].
type Scorer struct {
	rules     Rules
	situation Situation
	shares    []share

	melds                              []mahjong.Meld
	melded, meldedRuns, meldedTriplets mahjong.TileSet
	closed                             bool
	closedKans                         int

	given      YakuSet        // the yaku of the situation and the melds alone
	laidOut    mahjong.Counts // the melds and the norths set aside
	meldedReds int
	dora, ura  []mahjong.Tile
}

// NewScorer returns the scorer for a player with the given melds.
func NewScorer(melds []mahjong.Meld, situation Situation, rules Rules) *Scorer {
	s := &Scorer{
		rules:     rules,
		situation: situation,
		shares:    rules.shares(&situation),
		melds:     slices.Clone(melds),
		closed:    mahjong.Hand{Melds: melds}.IsClosed(),
		laidOut:   mahjong.Hand{Melds: melds}.All(),
		dora:      rules.indicatedBy(situation.Dora),
		ura:       rules.indicatedBy(situation.Ura),
	}
	s.melded = s.laidOut.Set()
	s.laidOut[mahjong.North] += uint8(situation.Norths)
	kans := 0
	for _, m := range melds {
		s.meldedReds += int(m.Reds)
		if m.Kind == mahjong.Chi {
			s.meldedRuns |= 1 << m.Tile
		} else {
			s.meldedTriplets |= 1 << m.Tile
		}
		if m.Kind == mahjong.ClosedKan {
			s.closedKans++
		}
		if isKan(m) {
			kans++
		}
	}
	s.given = situation.yaku(s.closed) | when(kans == 3, Sankantsu) | when(kans == 4, Suukantsu)
	return s
}

func (r Rules) indicatedBy(indicators []mahjong.Piece) []mahjong.Tile {
	tiles := make([]mahjong.Tile, len(indicators))
	for i, p := range indicators {
		tiles[i] = r.Indicated(p.Tile)
	}
	return tiles
}

// A Value is what a hand is worth, before it is turned into points.
type Value struct {
	Yaku    YakuSet // empty if the hand is not complete or has no yaku
	Han, Fu int     // both 0 for a yakuman
	Yakuman int     // how many yakuman
}

// Value returns the value of the best reading of the concealed tiles, which
// include the winning tile and so many red fives.
func (s *Scorer) Value(concealed *mahjong.Counts, reds int, win mahjong.Tile) Value {
	var best candidate
	s.findBest(&best, concealed, reds, win)
	return best.Value
}

// A candidate is a way to read a win, with its value.
type candidate struct {
	Value
	complete bool
	form     mahjong.Form
	reading  reading
	wait     mahjong.WaitShape
}

func (s *Scorer) findBest(best *candidate, hand *mahjong.Counts, reds int, win mahjong.Tile) {
	held := layersOf(hand)
	common := s.given | s.tileYaku(hand, &held, win)
	bonus := s.bonus(hand, reds)
	switch {
	case held.one == mahjong.Orphans && s.melded == 0:
		wide := hand[win] == 2
		v := s.value(s.given|when(wide, KokushiThirteenWait)|when(!wide, Kokushi), 0, &bonus)
		*best = candidate{Value: v, complete: true, form: mahjong.ThirteenOrphans, wait: mahjong.SingleWait}
		if wide {
			best.wait = mahjong.ThirteenSidedWait
		}
		return
	case held.one == held.two && held.two.Len() == 7:
		v := s.value(common|1<<Chiitoitsu, sevenPairsFu, &bonus)
		*best = candidate{Value: v, complete: true, form: mahjong.SevenPairs, wait: mahjong.SingleWait}
	}
	var room [maxReadings]reading
	all := readings(room[:0], hand, &held)
	for i := range all {
		r := &all[i]
		ofSets := common | s.setYaku(r)
		for waits := r.waits(win); waits != 0; waits &= waits - 1 {
			wait := mahjong.WaitShape(bits.TrailingZeros8(waits))
			yaku := ofSets | s.waitYaku(r, wait, win)
			var fu fuCount
			s.countFu(&fu, r, wait, win, yaku.has(Pinfu))
			if v := s.value(yaku, fu.total, &bonus); !best.complete || s.beats(v, best.Value) {
				*best = candidate{v, true, mahjong.Standard, *r, wait}
			}
		}
	}
}

// beats orders values by points; among equals a true yakuman comes first, then han, then fu.
func (s *Scorer) beats(a, b Value) bool {
	baseA, _ := s.rules.base(a)
	baseB, _ := s.rules.base(b)
	return cmp.Or(baseA-baseB, a.Yakuman-b.Yakuman, a.Han-b.Han, a.Fu-b.Fu) > 0
}

// A bonus holds the han of each kind of dora, from Dora on.
type bonus [yakuCount - Dora]int

func (s *Scorer) bonus(hand *mahjong.Counts, reds int) bonus {
	return bonus{s.copiesOf(hand, s.dora), reds + s.meldedReds, s.situation.Norths, s.copiesOf(hand, s.ura)}
}

func (s *Scorer) copiesOf(hand *mahjong.Counts, tiles []mahjong.Tile) int {
	n := 0
	for _, t := range tiles {
		n += int(hand[t] + s.laidOut[t])
	}
	return n
}

// value adds up the yaku. A yakuman silences all else, and dora need a yaku.
func (s *Scorer) value(yaku YakuSet, fu int, bonus *bonus) Value {
	if limits := yaku & yakumanSet; limits != 0 {
		v := Value{Yaku: limits}
		for y := range limits.All() {
			v.Yakuman += s.rules.multiple(y)
		}
		return v
	}
	if yaku == 0 {
		return Value{}
	}
	v := Value{Yaku: yaku, Fu: fu}
	for y := range yaku.All() {
		v.Han += y.han(s.closed)
	}
	for i, han := range bonus {
		v.Yaku |= when(han > 0, Dora+Yaku(i))
		v.Han += han
	}
	return v
}

// multiple returns how many yakuman y counts for.
func (r Rules) multiple(y Yaku) int {
	if r.DoubleYakuman && doubleSet.has(y) {
		return 2
	}
	return 1
}
