package mahjong

import "math/bits"

// Seven pairs and thirteen orphans depend only on which kinds a hand holds once
// and which twice. Both need a whole concealed hand.

// held is the kinds of which a hand has at least one copy, two and three.
type held struct{ once, twice, thrice TileSet }

// heldIn leaves out thrice, which only a discard needs.
func heldIn(hand *Counts) held { return held{once: hand.atLeast(1), twice: hand.atLeast(2)} }

func (h held) with(t Tile) held {
	bit := TileSet(1) << (t & 63)
	return held{h.once | bit, h.twice | bit&h.once, h.thrice | bit&h.twice}
}

// without, like heldIn, leaves out thrice.
func (h held) without(t Tile) held {
	bit := TileSet(1) << (t & 63)
	return held{once: h.once &^ (bit &^ h.twice), twice: h.twice &^ (bit &^ h.thrice)}
}

func (h held) shanten() int { return min(h.pairsShanten(), h.orphansShanten()) }

func (h held) pairsShanten() int { return 13 - h.twice.Len() - min(7, h.once.Len()) }

func (h held) orphansShanten() int {
	return 13 - (h.once & Orphans).Len() - min(1, (h.twice&Orphans).Len())
}

// pairsAccepts returns the kinds held once and, short of seven kinds, the new ones too.
func (h held) pairsAccepts() TileSet {
	if h.once.Len() < 7 {
		return ^h.twice
	}
	return h.once &^ h.twice
}

func (h held) orphansAccepts() TileSet {
	if h.twice&Orphans == 0 {
		return Orphans
	}
	return Orphans &^ h.once
}

// pairsSpares returns third copies and, past seven kinds, the kinds held once.
func (h held) pairsSpares() TileSet {
	if h.once.Len() > 7 {
		return h.thrice | h.once&^h.twice
	}
	return h.thrice
}

func (h held) orphansSpares() TileSet {
	if (h.twice & Orphans).Len() > 1 {
		return h.once&^Orphans | h.twice
	}
	return h.once&^Orphans | h.thrice
}

// A nearest is the least shanten among the forms so far, and the tiles that matter to those forms.
type nearest struct {
	shanten int
	tiles   TileSet
}

func (n nearest) or(shanten int, tiles TileSet) nearest {
	if shanten > n.shanten {
		tiles = 0
	}
	if shanten < n.shanten {
		n.tiles = 0
	}
	return nearest{min(n.shanten, shanten), n.tiles | tiles}
}

// specialShanten returns the lesser shanten of the two forms. It only counts
// kinds, so it can skip putting them in order: the counts are packed two to a
// byte, and a bias carries each into its top bit.
func specialShanten(hand *Counts) int {
	const (
		eachNibble = 0x1111111111111111
		top        = 8 * eachNibble
		// Tile 8w+i lands in bit 8i + 4(w%2) + 3 - w/2.
		orphanBits = 1<<3 | 1<<7 | 1<<15 | 1<<10 | 1<<18 | 0x404040404040<<16 | 1<<1 | 1<<9
	)
	a, b, c := hand.word(0)|hand.word(1)<<4, hand.word(2)|hand.word(3)<<4, hand.tail()
	once := (a+7*eachNibble)&top | (b+7*eachNibble)&top>>1 | (c+7*eachNibble)&top>>2
	twice := (a+6*eachNibble)&top | (b+6*eachNibble)&top>>1 | (c+6*eachNibble)&top>>2
	pairs := bits.OnesCount64(twice) + min(7, bits.OnesCount64(once))
	terminals := bits.OnesCount64(once&orphanBits) + int(-(twice&orphanBits)>>63)
	return 13 - max(pairs, terminals)
}
