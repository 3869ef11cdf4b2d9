// Bounds for whole groups of guesses, which spare most of a scan.
//
// Guesses that are rearrangements of each other form a group. A secret has the
// same number c of pegs in common with all of them, and only its black pegs differ:
// there are at most c+1 such replies. So if n(c) secrets of a set have c pegs in
// common with a group, no guess of the group has more than the sum of
// min(n(c), c+1) parts, and none does better than to spread each n(c) evenly.
// Few groups come near the best guess by this measure, and the rest are never read.
//
//	mostParts   an upper bound on the parts, for each group
//	leastPrice  a lower bound on the price, for each group

package scan

import (
	"slices"
	"sort"
)

// groups puts the guesses in lanes, group by group.
type groups struct {
	colors  []uint64 // the Code.Counts of each group
	first   []uint32 // the first lane of each group, and the end of the last
	replies []int    // for each c, how many replies there are
	words   int      // that hold a byte for each group
	guessAt []uint32 // for each lane
	laneOf  []uint32 // for each guess
	groupOf []uint32 // for each guess
}

const (
	commonCount = 120 // rows that addCommon takes, so that a count stays under 128
	eachByte    = 0x0101010101010101
	topBits     = 0x80 * eachByte
)

func newGroups(pegs int, guesses []Code) *groups {
	g := &groups{replies: make([]int, pegs+1)}
	for common := range g.replies {
		g.replies[common] = min(common+1, pegs) // there is no lone white peg
	}
	key := func(guess Code) uint64 { return guess.Counts }
	sizes := countGroups(guesses, len(guesses)/3)
	if sizes == nil {
		// Groups of one or two save nothing. Make one that has every peg in common, and bounds nothing.
		key = func(Code) uint64 { return ^uint64(0) }
		sizes, g.replies[pegs] = map[uint64]uint32{^uint64(0): uint32(len(guesses))}, MaxReplies
	}
	for colors := range sizes {
		g.colors = append(g.colors, colors)
	}
	// The large groups hold the best guesses, so they share their blocks with each other.
	slices.Sort(g.colors)
	sort.SliceStable(g.colors, func(i, j int) bool { return sizes[g.colors[i]] > sizes[g.colors[j]] })
	g.first, g.words = []uint32{0}, groupWords(g.colors)
	number := map[uint64]uint32{}
	for i, colors := range g.colors {
		g.first, number[colors] = append(g.first, g.first[i]+sizes[colors]), uint32(i)
	}
	next := slices.Clone(g.first)
	g.guessAt, g.laneOf, g.groupOf = make([]uint32, len(guesses)), make([]uint32, len(guesses)), make([]uint32, len(guesses))
	for i, guess := range guesses {
		group := number[key(guess)]
		g.guessAt[next[group]], g.laneOf[i], g.groupOf[i] = uint32(i), next[group], group
		next[group]++
	}
	return g
}

// countGroups returns the size of each group, or nil if there are more than most groups.
func countGroups(guesses []Code, most int) map[uint64]uint32 {
	sizes := map[uint64]uint32{}
	for _, guess := range guesses {
		sizes[guess.Counts]++
		if len(sizes) > most {
			return nil
		}
	}
	return sizes
}

// groupWords pads the groups to a multiple of 128.
func groupWords(groups []uint64) int { return ceilDiv(len(groups), 128) * 16 }

// blocks returns the range of the blocks that hold a group's lanes.
func (g *groups) blocks(group int) (first, last int) {
	return int(g.first[group] / lanes), int((g.first[group+1] - 1) / lanes)
}

// byteAt reads a group's byte.
func byteAt(words []uint64, group int) uint8 { return uint8(words[group>>3] >> (group & 7 * 8)) }

// mostParts writes a byte for each group.
func (g *Game) mostParts(rows []uint64, offsets []uint32, bounds []uint64) {
	clear(bounds)
	if len(offsets) <= commonCount {
		for common, replies := range g.groups.replies {
			g.layout.addCommon(rows, offsets, common, replies, bounds)
		}
		return
	}
	// So large a set gives nearly every reply to the best guess, which is among the first.
	most := 0
	for _, replies := range g.groups.replies {
		most += replies
	}
	for group := range g.groups.colors {
		bounds[group/8] |= uint64(most) << (group % 8 * 8)
	}
}

// priceBounds holds a lower bound on the price for each group, and the room to work it out.
type priceBounds struct {
	least, sizes []uint16
	counts       []uint64
}

func (g *Game) leastPrice(rows []uint64, offsets []uint32, penalty *Penalty, b *priceBounds) {
	groups := len(g.groups.colors)
	b.least, b.sizes, b.counts = resized(b.least, groups), resized(b.sizes, 8*g.groups.words), resized(b.counts, g.groups.words)
	clear(b.least)
	for common, replies := range g.groups.replies {
		clear(b.sizes)
		for done := 0; done < len(offsets); done += commonCount {
			clear(b.counts)
			g.layout.addCommon(rows, offsets[done:min(done+commonCount, len(offsets))], common, commonCount, b.counts)
			for i, word := range b.counts[:ceilDiv(groups, 8)] {
				addBytes((*[8]uint16)(b.sizes[8*i:]), word)
			}
		}
		prices, least := penalty.spread(replies), b.least
		for group, size := range b.sizes[:len(least)] {
			least[group] += prices[size]
		}
	}
	// Only a secret that has every peg in common with a group can be one of its guesses.
	for group, size := range b.sizes[:groups] {
		b.least[group] += penalty.miss * (1 - min(size, 1))
	}
}

func addBytes(sums *[8]uint16, word uint64) {
	sums[0] += uint16(uint8(word))
	sums[1] += uint16(uint8(word >> 8))
	sums[2] += uint16(uint8(word >> 16))
	sums[3] += uint16(uint8(word >> 24))
	sums[4] += uint16(uint8(word >> 32))
	sums[5] += uint16(uint8(word >> 40))
	sums[6] += uint16(uint8(word >> 48))
	sums[7] += uint16(word >> 56)
}
