package score

import "github.com/tilemind/tilemind/solver/mahjong"

// A FuReason is what earned some fu.
type FuReason uint8

// The reasons, in the order in which a result lists them.
const (
	BaseFu          FuReason = iota // 20 for any win of four sets and a pair
	SevenPairsFu                    // 25, and nothing else
	ClosedRonFu                     // 10 for a closed hand that wins on a discard
	TsumoFu                         // 2 for a self-draw, except with pinfu
	OpenTripletFu                   // 2, or 4 for orphans
	ClosedTripletFu                 // 4, or 8
	OpenKanFu                       // 8, or 16
	ClosedKanFu                     // 16, or 32
	ValuePairFu                     // 2 for dragons, the seat wind or the round wind; 4 for both winds
	WaitFu                          // 2 for a closed, edge or single wait
	OpenPinfuFu                     // 10 that lift an open hand with no other fu to 30
	RoundingFu                      // up to the next ten
)

// String returns the reason's stable name, such as "closed-triplet".
func (r FuReason) String() string {
	return nameOf(uint8(r), "base", "seven-pairs", "closed-ron", "tsumo", "open-triplet", "closed-triplet",
		"open-kan", "closed-kan", "value-pair", "wait", "open-pinfu", "rounding")
}

func nameOf(i uint8, names ...string) string {
	if int(i) >= len(names) {
		return "unknown"
	}
	return names[i]
}

// HasTile reports whether items with this reason name a tile.
func (r FuReason) HasTile() bool { return r >= OpenTripletFu && r <= WaitFu }

// A FuItem is one line in the count of fu.
type FuItem struct {
	Reason FuReason
	Tile   mahjong.Tile // of the set or the pair, or the winning tile; see [FuReason.HasTile]
	Fu     int
}

const (
	baseFu       = 20
	sevenPairsFu = 25
)

// A fuCount adds up fu, and lists the items only if asked to.
type fuCount struct {
	total   int
	itemise bool
	items   []FuItem
}

func (c *fuCount) add(reason FuReason, tile mahjong.Tile, fu int) {
	c.total += fu
	if c.itemise && fu > 0 {
		c.items = append(c.items, FuItem{reason, tile, fu})
	}
}

// addSet relies on the four reasons for sets standing in order of doubling value.
func (c *fuCount) addSet(reason FuReason, tile mahjong.Tile) {
	c.add(reason, tile, 2<<(reason-OpenTripletFu)<<(mahjong.Orphans>>tile&1))
}

func (s *Scorer) countFu(c *fuCount, r *reading, wait mahjong.WaitShape, win mahjong.Tile, pinfu bool) {
	c.add(BaseFu, 0, baseFu)
	switch tsumo := s.situation.Tsumo; {
	case tsumo && !pinfu:
		c.add(TsumoFu, 0, 2)
	case !tsumo && s.closed:
		c.add(ClosedRonFu, 0, 10)
	}
	s.countSets(c, r, s.hiddenTriplets(r, wait, win))
	c.add(ValuePairFu, r.pair, s.pairFu(r.pair))
	if wait != mahjong.TwoSidedWait && wait != mahjong.DoublePairWait {
		c.add(WaitFu, win, 2)
	}
	if c.total == baseFu && !s.closed {
		c.add(OpenPinfuFu, 0, 10)
	}
	c.add(RoundingFu, 0, (c.total+9)/10*10-c.total)
}

func (s *Scorer) countSets(c *fuCount, r *reading, hidden mahjong.TileSet) {
	for rest := r.triplets; rest != 0; rest &= rest - 1 {
		if t := lowest(rest); hidden.Has(t) {
			c.addSet(ClosedTripletFu, t)
		} else {
			c.addSet(OpenTripletFu, t)
		}
	}
	for _, m := range s.melds {
		switch m.Kind {
		case mahjong.Pon:
			c.addSet(OpenTripletFu, m.Tile)
		case mahjong.Kan:
			c.addSet(OpenKanFu, m.Tile)
		case mahjong.ClosedKan:
			c.addSet(ClosedKanFu, m.Tile)
		}
	}
}

func (s *Scorer) pairFu(pair mahjong.Tile) int {
	fu := 0
	if mahjong.Dragons.Has(pair) || pair == s.situation.Seat.Tile() {
		fu += 2
	}
	if pair == s.situation.Round.Tile() {
		fu += 2
	}
	return fu
}
