package mahjong

import (
	"github.com/tilemind/tilemind/solver/mahjong/internal/distance"
	"github.com/tilemind/tilemind/solver/mahjong/internal/table"
)

// When melds count toward the four copies, a winning hand may conceal fewer than
// the tables allow. That seldom changes an answer, and the tables can tell when
// it might. Only then are the melded suits measured from the definition.

// limit returns the most copies of t that a winning hand may conceal.
func (e *Evaluator) limit(t Tile) uint8 {
	switch {
	case !e.inPlay.Has(t):
		return 0
	case e.rules.Variant == Judge:
		return distance.Unlimited
	case e.scarce.Has(t):
		return copies - min(copies, e.melded[t])
	}
	return copies
}

// runsShort reports whether one of the nearest winning hands in the tables may
// pass a limit. It does if every draw of that tile up to one too many helps.
func (e *Evaluator) runsShort(hand *Counts) bool {
	sets := hand.sets()
	shanten := e.tableShanten(hand, sets)
	for t := range e.scarce.All() {
		more := *hand
		more[t] = e.limit(t) + 1
		draws := int(more[t]) - int(hand[t])
		if draws <= shanten+1 && (more.Len() > fullHand || e.tableShanten(&more, sets) == shanten-draws) {
			return true
		}
	}
	return false
}

func (e *Evaluator) scarceShanten(hand *Counts) int {
	if e.runsShort(hand) {
		return e.sweep(hand).shanten
	}
	return e.tableShanten(hand, hand.sets())
}

// A swept is a hand measured suit by suit under the true limits.
type swept struct {
	*Evaluator
	hand          Counts
	lane, shanten int
	rests         [Honor + 1]distance.Vector // the other three suits together
}

func (e *Evaluator) sweep(hand *Counts) swept {
	s := swept{Evaluator: e, hand: *hand, lane: distance.Lane(min(hand.sets(), fullSets))}
	m, p, u, z := s.vector(Man), s.vector(Pin), s.vector(Sou), s.vector(Honor)
	mp, uz := distance.Merge(m, p), distance.Merge(u, z)
	s.rests = [...]distance.Vector{distance.Merge(p, uz), distance.Merge(m, uz), distance.Merge(mp, z), distance.Merge(mp, u)}
	s.shanten = distance.Merge(mp, uz).At(s.lane) - 1
	return s
}

func (s *swept) vector(suit Suit) distance.Vector {
	first := suit.Tile(1)
	if s.scarce>>first&(1<<ranks-1) == 0 {
		return s.tables.Vector((*table.Counts)(&s.hand), int(suit))
	}
	var limits [ranks]uint8
	for i := range limits {
		limits[i] = s.limit(first + Tile(i))
	}
	return distance.OfSuit(s.hand[first:min(first+ranks, Kinds)], limits[:])
}

// shantenWith returns the shanten if the hand held n copies of t.
func (s *swept) shantenWith(t Tile, n uint8) int {
	s.hand[t], n = n, s.hand[t]
	v := distance.Merge(s.vector(t.Suit()), s.rests[t.Suit()])
	s.hand[t] = n
	return v.At(s.lane) - 1
}

func (e *Evaluator) sweepAccepts(hand *Counts) (shanten int, accepts TileSet) {
	s := e.sweep(hand)
	for t := range e.inPlay.All() {
		if s.shantenWith(t, hand[t]+1) < s.shanten {
			accepts |= 1 << t
		}
	}
	return s.shanten, accepts
}

func (e *Evaluator) sweepSpares(hand *Counts) (shanten int, spares TileSet) {
	s := e.sweep(hand)
	for t := range hand.Set().All() {
		if s.shantenWith(t, hand[t]-1) == s.shanten {
			spares |= 1 << t
		}
	}
	return s.shanten, spares
}
