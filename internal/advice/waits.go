package advice

import (
	"math/bits"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Feature is something about a wait that makes it more or less likely. The first few are its shape.
type Feature uint8

// The features.
const (
	TwoSided Feature = iota
	Closed
	Edge
	Pair
	Single
	Orphans

	OnTerminal     // a pair or a single of a terminal
	OnHonor        // or of an honour
	OnValueHonor   // that is a yaku for the opponent
	HoldsDora      // the shape has a dora
	HoldsEarly     // it has a kind that the opponent let go early
	HoldsLate      // or in the last two discards (matagi)
	BesideEarly    // it lies next to an early discard
	NearEarly      // or two from one
	BesideLate     // it lies next to a late one
	OutsideEarly   // it lies between one of the first six discards and the end of the suit (sotogawa)
	OnDora         // a dora completes it
	OnOuter        // a run that a 1 or a 9 completes, or a closed wait on a 2 or an 8
	OnSuji         // a one-tile wait that the river makes look safe
	OutsideFlush   // its suit is not that of two or more melds
	OutsideSimples // it has a terminal or an honour, and the melds have none
	InShedSuit     // the opponent has let go three or more middle tiles of its suit

	Features = iota
)

// A Wait is a shape that an opponent may hold.
type Wait struct {
	Shape    Feature
	Tiles    mahjong.TileSet // that complete it
	Ways     float64         // to make it of unseen tiles
	Features uint32          // a bit for each, the shape included
}

// Weight is how likely the wait is beside the others.
func (w Wait) Weight(weights *[Features]float64) float64 {
	weight := w.Ways
	for rest := w.Features; rest != 0; rest &= rest - 1 {
		weight *= weights[bits.TrailingZeros32(rest)]
	}
	return weight
}

const allSuits mahjong.TileSet = 1<<18 | 1<<9 | 1 // times a pattern, that pattern in each suit

// shifted moves number tiles up or down their suits.
func shifted(tiles mahjong.TileSet, by int) mahjong.TileSet {
	staying := mahjong.TileSet(0x1ff>>max(by, -by)) * allSuits
	if by > 0 {
		return tiles & staying << by
	}
	return tiles >> -by & staying
}

func around(tiles mahjong.TileSet, by int) mahjong.TileSet {
	return shifted(tiles, by) | shifted(tiles, -by)
}

// tells is what an opponent's river and melds give away: the tiles of a shape that have each feature.
type tells [Features]mahjong.TileSet

func tellsOf(v *table.View, seat table.Seat) (t tells) {
	p := &v.Players[seat]
	river := p.River
	for i, d := range p.River {
		if d.Riichi { // later discards were not chosen
			river = p.River[:i+1]
		}
	}
	var middles [mahjong.Honor + 1]int
	for i, d := range river {
		when, kind := HoldsEarly, d.Piece.Tile
		if i >= len(river)-2 {
			when = HoldsLate
		}
		t[when] |= 1 << kind
		if rank := kind.Rank(); i < 6 && when == HoldsEarly && !kind.IsHonor() && rank != 5 {
			outward := 1 - 2*Index(rank < 5)
			t[OutsideEarly] |= shifted(1<<kind, outward) | shifted(1<<kind, 2*outward)
		}
		middles[kind.Suit()] += Index(Class(kind) >= 3)
	}
	t[BesideEarly], t[NearEarly], t[BesideLate] = around(t[HoldsEarly], 1), around(t[HoldsEarly], 2), around(t[HoldsLate], 1)
	t[HoldsDora] = v.DoraKinds()
	melded := mahjong.Hand{Melds: p.Hand().Melds}.All().Set()
	for suit := range 3 {
		own := mahjong.TileSet(0x1ff) << (9 * suit)
		if len(p.Melds) >= 2 && melded&own != 0 && melded&^(own|mahjong.Honors) == 0 {
			t[OutsideFlush] = ^(own | mahjong.Honors)
		}
		if middles[suit] >= 3 {
			t[InShedSuit] |= own
		}
	}
	if melded != 0 && melded&mahjong.Orphans == 0 && !p.Riichi {
		t[OutsideSimples] = mahjong.Orphans
	}
	return t
}

// suji returns the number tiles that no two-sided wait can take, given the tiles that are safe.
func suji(safe mahjong.TileSet) mahjong.TileSet {
	const low, high = 0b111 * allSuits, 0b111000000 * allSuits
	return (shifted(safe, 3) | low) & (shifted(safe, -3) | high)
}

// Waits lists the shapes that an opponent could hold and win on by ron.
func Waits(v *table.View, seat table.Seat, left *mahjong.Counts) []Wait {
	p, clues := &v.Players[seat], tellsOf(v, seat)
	safe := p.Safe()
	waits := make([]Wait, 0, 128)
	add := func(shape Feature, held, on mahjong.TileSet, ways int, features uint32) {
		if ways == 0 || on&safe != 0 {
			return
		}
		for f := HoldsDora; f < Features; f++ {
			tiles := held
			if f == OutsideSimples {
				tiles = held | on&mahjong.Orphans&-mahjong.TileSet(Index(on.Len() == 1))
			}
			features |= uint32(Index(tiles&clues[f] != 0)) << f
		}
		features |= uint32(Index(shape != TwoSided && on&suji(safe) != 0)) << OnSuji
		features |= uint32(Index(on&clues[HoldsDora] != 0)) << OnDora
		features |= uint32(Index(shape == TwoSided && on&mahjong.Terminals != 0 || shape == Closed && on&around(mahjong.Terminals, 1) != 0)) << OnOuter
		waits = append(waits, Wait{shape, on, float64(ways), features | 1<<shape})
	}
	valued := v.ValueHonors(seat)
	for t := range v.Rules.Tiles().All() {
		one, n := mahjong.TileSet(1)<<t, int(left[t])
		kind := uint32(Index(mahjong.Terminals.Has(t)))<<OnTerminal | uint32(Index(t.IsHonor()))<<OnHonor | uint32(Index(valued.Has(t)))<<OnValueHonor
		add(Single, one, one, n, kind)
		if len(p.Melds) == 4 {
			continue
		}
		add(Pair, one, one, n*(n-1)/2, kind)
		if t.IsHonor() || t.Rank() == 9 {
			continue
		}
		shape := TwoSided
		if t.Rank() == 1 || t.Rank() == 8 {
			shape = Edge
		}
		add(shape, 3*one, shifted(one, -1)|shifted(one, 2), n*int(left[t+1]), 0)
		if t.Rank() < 8 {
			add(Closed, 5*one, 2*one, n*int(left[t+2]), 0)
		}
	}
	if gone := mahjong.Orphans &^ left.Set(); len(p.Melds) == 0 && gone.Len() <= 1 && !v.Rules.StandardOnly {
		for t := range (mahjong.Orphans &^ safe).All() {
			if gone == 0 || gone.Has(t) {
				waits = append(waits, Wait{Orphans, 1 << t, 1, 1 << Orphans})
			}
		}
	}
	return waits
}
