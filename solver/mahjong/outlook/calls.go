package outlook

import (
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A call is a discard that a waiting hand may take. The ways to chi one tile stand together.
type call struct {
	target uint32 // the choosing hand that it makes
	face   face
	copies uint8
	chi    bool
}

// addCalls lists the calls that stay within the search's bound and leave a yaku in reach.
// A call takes the place of a draw.
func (g *graph) addCalls(h *hand, shanten int, accepted, wins faceSet) {
	tiles := accepted
	if h.gained+shanten < g.bound { // of the calls that bring it no nearer, those that make a yaku
		tiles |= facesOf(g.valueTiles)
	}
	for tiles &^= wins; tiles != 0; tiles &= tiles - 1 {
		f := tiles.first()
		t := f.tile()
		if h.left[f] == 0 {
			continue
		}
		reserve(&g.calls)
		if h.counts[t] == 2 || h.counts[t] > 2 && accepted>>f&1 != 0 {
			g.addCall(h, f, mahjong.Meld{Kind: mahjong.Pon, Tile: t}, t, t)
		}
		if t.IsHonor() || g.position.Rules.Variant == mahjong.Sanma {
			continue
		}
		for rank := max(1, t.Rank()-2); rank <= min(7, t.Rank()); rank++ {
			low := t.Suit().Tile(rank)
			a, b := low, low+2
			switch t {
			case a:
				a++
			case b:
				b--
			}
			if h.counts[a] > 0 && h.counts[b] > 0 && (accepted>>f&1 != 0 || !swaps(h, t, low)) {
				g.addCall(h, f, mahjong.Meld{Kind: mahjong.Chi, Tile: low}, a, b)
			}
		}
	}
}

// swaps reports whether a chi would only swap a tile of a finished run (kuikae).
func swaps(h *hand, called, low mahjong.Tile) bool {
	return h.counts[called] > 0 || called == low && called.Rank() <= 6 && h.counts[called+3] > 0 ||
		called == low+2 && called.Rank() >= 4 && h.counts[called-3] > 0
}

// addCall lists the call of f with the hand's tiles a and b.
func (g *graph) addCall(h *hand, f face, meld mahjong.Meld, a, b mahjong.Tile) {
	rest := h.counts
	rest[a]--
	rest[b]--
	gained := h.gained + 1 - int(h.shed>>f&1)
	shanten := h.evaluator.Shanten(&rest)
	if shanten < 0 || gained+shanten > g.bound || !g.yakuInReach(h.melds, meld, &rest, g.bound-gained+1) {
		return
	}
	concealed := h.key
	if f >= mahjong.Kinds {
		meld.Reds++
	}
	for _, t := range [...]mahjong.Tile{a, b} {
		// A red five is safest in a meld, where it cannot become a spare.
		red := faceOf(mahjong.Piece{Tile: t, Red: true})
		less, held := concealed.without(red)
		if !held {
			less, _ = concealed.without(face(t))
		} else if red >= mahjong.Kinds {
			meld.Reds++
		}
		concealed = less
	}
	l := g.afterCall(h.layout, meld)
	if l == nil {
		return
	}
	target := g.choosing.number(concealed | l.tag)
	if int(target) == len(g.firstDiscard) {
		var next hand
		g.unpack(&next, concealed|l.tag)
		g.addChoosing(&next, false)
	}
	g.calls = append(g.calls, call{target, f, h.left[f], meld.Kind == mahjong.Chi})
}

const (
	suitTiles mahjong.TileSet = 0x1ff
	allSuits  mahjong.TileSet = 1<<18 | 1<<9 | 1 // times a pattern, that pattern in each suit
	middles                   = 0b111000 * allSuits
)

// yakuInReach reports whether an open hand could win with a yaku if it gains so many tiles, and
// lets as many go. It only counts tiles, and is there to keep hopeless calls out of the graph.
func (m *model) yakuInReach(melds []mahjong.Meld, added mahjong.Meld, concealed *mahjong.Counts, budget int) bool {
	var melded, valued mahjong.TileSet
	allPons, allOutside := true, true
	for i := range len(melds) + 1 {
		meld := added
		if i < len(melds) {
			meld = melds[i]
		}
		tiles := mahjong.TileSet(1) << meld.Tile
		if meld.Kind == mahjong.Chi {
			tiles, allPons = 7*tiles, false
		}
		melded, allOutside = melded|tiles, allOutside && tiles&mahjong.Orphans != 0
	}
	held, pairs := concealed.Set(), 0
	for t := range held.All() {
		if concealed[t] >= 2 {
			pairs++
			valued |= 1 << t
		}
	}
	count := func(tiles mahjong.TileSet) (n int) {
		for t := range (tiles & held).All() {
			n += int(concealed[t])
		}
		return n
	}
	switch {
	case (melded|valued)&m.valueTiles != 0,
		!m.position.Scoring.NoOpenTanyao && melded&mahjong.Orphans == 0 && count(mahjong.Orphans) <= budget,
		allPons && len(melds)+1+pairs >= 4,
		allOutside && count(middles) <= min(budget, 2):
		return true
	}
	missing, nearly := ^(held | melded), min(budget, 2)
	for suit := range 3 {
		own := suitTiles << (9 * suit)
		if (own&missing).Len() <= nearly || melded&^(own|mahjong.Honors) == 0 && count(^(own|mahjong.Honors)) <= budget {
			return true
		}
	}
	for low := range 7 {
		if (7 * allSuits << low & missing).Len() <= nearly {
			return true
		}
	}
	return false
}
