package mahjong

import "github.com/tilemind/tilemind/solver/mahjong/internal/table"

// A probe is a hand taken apart once, for many questions about its discards.
type probe struct {
	*Evaluator
	hand Counts
	view table.View
	held held
	// special is the shanten toward seven pairs or thirteen orphans, or
	// noSpecial. A discard never brings a form closer, so they matter only where
	// the standard form is no nearer than this.
	special int
}

const noSpecial = fullHand

// load leaves it to the caller to load as much of the view as it needs.
func (p *probe) load(e *Evaluator, hand *Counts) {
	sets := hand.sets()
	p.Evaluator, p.hand, p.special = e, *hand, noSpecial
	p.view.Load(&e.tables, (*table.Counts)(hand), sets)
	p.held = held{once: hand.atLeast(1) & allTiles}
	if sets == fullSets && e.special {
		p.held.twice, p.held.thrice = hand.atLeast(2), hand.atLeast(3)
		p.special = p.held.shanten()
	}
}

// draw adds a tile to a hand of 3n+1 whose view has its gains.
func (p *probe) draw(t Tile) {
	p.hand[t]++
	p.view.Draw(int(t))
	p.held = p.held.with(t)
	if p.special != noSpecial {
		p.special = p.held.shanten()
	}
}

func (p *probe) spares() (shanten int, spares TileSet) {
	if p.scarce != 0 && p.runsShort(&p.hand) {
		return p.sweepSpares(&p.hand)
	}
	best := standard(p.view.Spares(uint64(p.held.once)))
	if h := p.held; p.special <= best.shanten {
		best = best.or(h.pairsShanten(), h.pairsSpares()).or(h.orphansShanten(), h.orphansSpares())
	}
	return best.shanten, best.tiles
}

// discards appends what the hand becomes without each of the tiles.
func (p *probe) discards(dst []Discard, tiles TileSet, left unseen) []Discard {
	for ; tiles != 0; tiles &= tiles - 1 {
		t := tiles.first()
		best := standard(p.view.AcceptsWithout(int(t)))
		if p.special <= best.shanten {
			best = p.withSpecial(best, p.held.without(t))
		} else if p.scarce != 0 {
			less := p.hand
			less[t]--
			best.shanten, best.tiles = p.Accepts(&less)
		}
		dst = append(dst, Discard{t, best.shanten, best.tiles, left.count(best.tiles)})
	}
	return dst
}
