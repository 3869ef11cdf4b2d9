package scan

import (
	"math"
	"math/bits"
	"slices"
)

// sheet is a set, with the blocks of guesses that have been scanned for it. A block
// is scanned when it is first needed, so the set must not change meanwhile.
type sheet struct {
	table   *Table
	set     []uint32
	offsets []uint32
	loads   int // of the table, when the offsets were right
	scanned []bool
}

func (s *sheet) start(t *Table, set []uint32) {
	s.table, s.set, s.loads = t, set, -1
	s.scanned = resized(s.scanned, t.blocks)
	clear(s.scanned)
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// rows returns the offsets of the set's rows, which other sets may have evicted.
func (s *sheet) rows() []uint32 {
	if s.loads != s.table.emptied {
		s.offsets = s.table.locate(s.set, s.offsets)
		s.loads = s.table.emptied
	}
	return s.offsets
}

// Parts counts the different replies that a set gives to each guess.
type Parts struct {
	sheet
	bounds []uint64    // from mostParts
	counts [][8]uint64 // for each block, in the layout's own form
}

// Most starts on a set, and returns the most parts that any guess has. If that is
// few enough, it may return an upper bound that is few enough.
func (p *Parts) Most(t *Table, set []uint32, fewEnough int) int {
	p.start(t, set)
	p.bounds, p.counts = resized(p.bounds, t.groups.words), resized(p.counts, t.blocks)
	t.mostParts(t.rows, p.rows(), p.bounds)
	level := 0
	for _, word := range p.bounds {
		for atLeastBytes(word, level+1) != 0 {
			level++
		}
	}
	// The groups that might have the most parts go first, and mostly rule out the rest.
	most := 0
	for ; level > most; level-- {
		if level <= fewEnough {
			return level
		}
		p.eachBlock(level, func(block int) bool {
			if !p.scanned[block] {
				most = max(most, p.scan(block))
			}
			return most < level
		})
	}
	return most
}

// atLeastBytes sets the top bit of each byte that reaches a value. Both are under 128.
func atLeastBytes(word uint64, value int) uint64 {
	return (word | topBits - uint64(value)*eachByte) & topBits
}

// eachBlock visits the blocks of the groups that may have so many parts, some more than once.
func (p *Parts) eachBlock(parts int, visit func(block int) bool) {
	for i, word := range p.bounds {
		for found := atLeastBytes(word, parts); found != 0; found &= found - 1 {
			first, last := p.table.groups.blocks(8*i + bits.TrailingZeros64(found)/8)
			for block := first; block <= last; block++ {
				if !visit(block) {
					return
				}
			}
		}
	}
}

func (p *Parts) scan(block int) int {
	p.scanned[block] = true
	return p.table.layout.parts(p.table.rows, p.rows(), block, &p.counts[block])
}

// Has reports whether a guess has exactly so many parts.
func (p *Parts) Has(guess uint32, parts int) bool {
	g := p.table.groups
	if int(byteAt(p.bounds, int(g.groupOf[guess]))) < parts {
		return false
	}
	lane := int(g.laneOf[guess])
	if !p.scanned[lane/lanes] {
		p.scan(lane / lanes)
	}
	return p.table.layout.partsOf(&p.counts[lane/lanes], lane%lanes) == parts
}

// AppendWith appends, in no order, the guesses that have exactly so many parts, which must be 2 or more.
func (p *Parts) AppendWith(dst []uint32, parts int) []uint32 {
	listed := make([]bool, len(p.scanned))
	p.eachBlock(parts, func(block int) bool {
		if listed[block] {
			return true
		}
		listed[block] = true
		if !p.scanned[block] {
			p.scan(block)
		}
		for found := p.table.layout.withParts(&p.counts[block], parts); found != 0; found &= found - 1 {
			dst = append(dst, p.table.groups.guessAt[block*lanes+bits.TrailingZeros64(found)])
		}
		return true
	})
	return dst
}

// Prices holds the price of each guess for a set, under a [Penalty].
type Prices struct {
	sheet
	penalty *Penalty
	members []uint64        // the set's lanes in each block
	sums    [][lanes]uint16 // for each block
	bounds  priceBounds
	order   []uint64 // the blocks, each under its lower bound, cheapest first; or empty
}

// Start sets the set and the penalty.
func (p *Prices) Start(t *Table, set []uint32, penalty *Penalty) {
	p.start(t, set)
	p.penalty, p.order = penalty, p.order[:0]
	p.sums, p.members = resized(p.sums, t.blocks), resized(p.members, t.blocks)
	clear(p.members)
	for _, secret := range set {
		lane := t.groups.laneOf[secret]
		p.members[lane/lanes] |= 1 << (lane % lanes)
	}
}

// block returns the prices of a block's guesses.
func (p *Prices) block(block int) []uint16 {
	sums := &p.sums[block]
	if !p.scanned[block] {
		p.scanned[block] = true
		p.table.layout.excess(p.table.rows, p.rows(), block, p.penalty, sums)
		for lane := range sums {
			sums[lane] += p.penalty.miss * uint16(^p.members[block]>>lane&1)
		}
	}
	return sums[:min(lanes, len(p.table.codes)-block*lanes)]
}

// Of returns the price of one guess.
func (p *Prices) Of(guess uint32) int {
	lane := int(p.table.groups.laneOf[guess])
	return int(p.block(lane / lanes)[lane%lanes])
}

func (p *Prices) cheapestFirst() []uint64 {
	if len(p.order) > 0 {
		return p.order
	}
	g := p.table.groups
	p.order = resized(p.order, p.table.blocks)
	p.table.leastPrice(p.table.rows, p.rows(), p.penalty, &p.bounds)
	for block := range p.order {
		p.order[block] = math.MaxUint64
	}
	for group, bound := range p.bounds.least {
		first, last := g.blocks(group)
		for block := first; block <= last; block++ {
			p.order[block] = min(p.order[block], uint64(bound)<<32|uint64(block))
		}
	}
	slices.Sort(p.order)
	return p.order
}

// Least returns the least price of any guess. If that is enough or more, it may
// return a lower bound that is enough.
func (p *Prices) Least(enough int) int {
	least := math.MaxInt32
	for _, entry := range p.cheapestFirst() {
		if bound := int(entry >> 32); bound >= min(least, enough) {
			return min(least, bound)
		}
		least = min(least, int(slices.Min(p.block(int(uint32(entry))))))
	}
	return least
}

// AppendUnder appends, in no order, the guesses that split the set and cost less than a limit.
func (p *Prices) AppendUnder(dst []uint32, limit int) []uint32 {
	limit = min(limit, p.penalty.Of(len(p.set))+int(p.penalty.miss))
	for _, entry := range p.cheapestFirst() {
		if int(entry>>32) >= limit {
			break
		}
		block := int(uint32(entry))
		for lane, price := range p.block(block) {
			if int(price) < limit {
				dst = append(dst, p.table.groups.guessAt[block*lanes+lane])
			}
		}
	}
	return dst
}
