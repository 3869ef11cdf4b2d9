// Package score values a winning hand of riichi mahjong: its yaku, its fu item
// by item, its limit, and who pays what.
//
// [Win] checks the situation and explains the value. A search that needs only
// the value, very many times, uses a [Scorer]. The defaults are Tenhou's rules.
//
// Everything in the package is safe for concurrent use.
package score

import (
	"cmp"
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Result is the value of a win, with the reasons for it.
type Result struct {
	Han, Fu int // both 0 for a yakuman
	Yakuman int // how many yakuman
	Limit   Limit

	Yaku    []YakuItem
	FuItems []FuItem          // they add up to Fu
	Split   mahjong.Split     // the reading of the concealed tiles that scores best
	Wait    mahjong.WaitShape // the shape that the winning tile completed in that reading

	Points   int // the hand's value
	Total    int // with honba and sticks
	Payments []Payment
}

// A YakuItem is a yaku with its han. A yakuman counts 13, and a double one 26.
type YakuItem struct {
	Yaku Yaku
	Han  int
}

// Win scores a hand of 14 tiles, of which win came last. Of several readings
// the one worth most wins. The error is a [*mahjong.Error] for tiles that cannot
// exist and otherwise an [*Error], also for a hand with [NoYaku].
func Win(hand mahjong.Hand, win mahjong.Piece, situation Situation, rules Rules) (Result, error) {
	if err := situation.Check(hand, rules); err != nil {
		return Result{}, err
	}
	if err := situation.checkWin(hand, win); err != nil {
		return Result{}, err
	}
	s := NewScorer(hand.Melds, situation, rules)
	reds := int(hand.Reds[0] + hand.Reds[1] + hand.Reds[2])
	var best candidate
	s.findBest(&best, &hand.Concealed, reds, win.Tile)
	switch {
	case !best.complete:
		return Result{}, &Error{Cause: NotComplete}
	case best.Yaku == 0:
		return Result{}, &Error{Cause: NoYaku}
	}
	base, limit := rules.base(best.Value)
	points := s.Points(best.Value)
	payments := s.payments(base)
	if situation.Liable {
		payments = s.liablePayments(points)
	}
	return Result{
		Han: best.Han, Fu: best.Fu, Yakuman: best.Yakuman, Limit: limit,
		Yaku:     s.yakuItems(best.Yaku, s.bonus(&hand.Concealed, reds)),
		FuItems:  s.fuItems(&best, win.Tile),
		Split:    best.split(&hand.Concealed),
		Wait:     best.wait,
		Points:   points,
		Total:    points + situation.Honba*honbaShare*rules.opponents() + situation.Sticks*stickPoints,
		Payments: payments,
	}, nil
}

func (s *Scorer) yakuItems(yaku YakuSet, bonus bonus) []YakuItem {
	var items []YakuItem
	for y := range yaku.All() {
		han := y.han(s.closed)
		switch {
		case y.IsYakuman():
			han = yakumanHan * s.rules.multiple(y)
		case y.IsBonus():
			han = bonus[y-Dora]
		}
		items = append(items, YakuItem{y, han})
	}
	return items
}

func (s *Scorer) fuItems(c *candidate, win mahjong.Tile) []FuItem {
	switch {
	case c.Yakuman > 0:
		return nil
	case c.form == mahjong.SevenPairs:
		return []FuItem{{Reason: SevenPairsFu, Fu: sevenPairsFu}}
	}
	fu := fuCount{itemise: true}
	s.countFu(&fu, &c.reading, c.wait, win, c.Yaku.has(Pinfu))
	slices.SortStableFunc(fu.items, func(a, b FuItem) int { return cmp.Compare(a.Reason, b.Reason) })
	return fu.items
}

func (c *candidate) split(hand *mahjong.Counts) mahjong.Split {
	split := mahjong.Split{Form: c.form}
	add := func(kind mahjong.GroupKind, tiles mahjong.TileSet) {
		for t := range tiles.All() {
			split.Groups = append(split.Groups, mahjong.Group{Kind: kind, Tile: t})
		}
	}
	if c.form == mahjong.Standard {
		add(mahjong.Pair, 1<<c.reading.pair)
		add(mahjong.Triplet, c.reading.triplets)
		for _, starts := range c.reading.runs {
			add(mahjong.Run, starts)
		}
	} else {
		held := layersOf(hand)
		add(mahjong.Pair, held.two)
		add(mahjong.Single, held.one&^held.two)
	}
	slices.SortStableFunc(split.Groups, func(a, b mahjong.Group) int { return cmp.Compare(a.Tile, b.Tile) })
	return split
}
