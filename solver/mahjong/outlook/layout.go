package outlook

import (
	"cmp"
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A layout is what a hand has laid on the table: its melds, and a riichi. Solo play has only the root's.
// A key's top bits hold its number.
type layout struct {
	tag        key
	melds      []mahjong.Meld
	called     tally // the tiles of the melds that came after the root
	evaluator  *mahjong.Evaluator
	tsumo, ron *payout
	ready      stance
	locks      bool    // a ready hand cannot change
	riichi     *layout // the same after a riichi, if that is allowed
	next       map[mahjong.Meld]*layout
}

const (
	layoutShift = 51
	maxLayouts  = 1 << (64 - layoutShift)
	tilesOfKey  = key(1)<<layoutShift - 1
)

// addLayout numbers a new layout.
func (m *model) addLayout(melds []mahjong.Meld, declared bool) *layout {
	l := &layout{tag: key(len(m.layouts)) << layoutShift, melds: melds, evaluator: mahjong.NewEvaluator(m.position.Rules, melds...), locks: declared}
	m.layouts = append(m.layouts, l)
	switch {
	case declared:
		l.ready = riichi
	case mahjong.Hand{Melds: melds}.IsClosed():
		l.ready = dama
	default:
		l.ready = open
	}
	p := &m.position
	situation := score.Situation{Round: p.Round, Seat: p.Seat, Dora: p.Dora, Norths: p.Norths, Tsumo: true, Riichi: declared}
	l.tsumo = m.newPayout(melds, situation)
	if m.table != nil {
		situation.Tsumo = false
		l.ron = m.newPayout(melds, situation)
	}
	return l
}

// afterCall returns the layout with one more meld, or nil if there are too many layouts.
func (m *model) afterCall(from *layout, meld mahjong.Meld) *layout {
	if l, known := from.next[meld]; known {
		return l
	}
	melds := append(slices.Clip(from.melds), meld)
	rootMelds := len(m.position.Hand.Melds)
	slices.SortFunc(melds[rootMelds:], func(a, b mahjong.Meld) int {
		return cmp.Or(cmp.Compare(a.Tile, b.Tile), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Reds, b.Reds))
	})
	var name [4]mahjong.Meld // the order of the calls does not matter
	copy(name[:], melds[rootMelds:])
	name[3].Reds += uint8(len(melds)) << 4 // the zero meld is a chi too
	l := m.layoutNamed[name]
	if l == nil && len(m.layouts) < maxLayouts {
		l = m.addLayout(melds, false)
		l.called = from.called
		for _, piece := range meld.Pieces() {
			l.called[faceOf(piece)]++
		}
		m.layoutNamed[name] = l
	}
	if from.next == nil {
		from.next = map[mahjong.Meld]*layout{}
	}
	from.next[meld] = l
	return l
}
