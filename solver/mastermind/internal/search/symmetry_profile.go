package search

import (
	"math/bits"
	"slices"
)

// profile describes a set in numbers that move with its pegs and colours when
// those are permuted, and otherwise stay the same.
type profile struct {
	counts  [16][8]uint32 // the secrets with each colour on each peg
	weights [16][8]uint32 // the same, each secret weighted by a hash of its counts
	columns [8]uint32     // a hash of each peg's weights, in any order
}

func mix(x uint32) uint32 {
	x = (x ^ x>>15) * 0x2c1b3c6d
	return (x ^ x>>13) * 0x297a2d39
}

func (f *profile) read(b *board, set []uint32) {
	*f = profile{}
	pegs := b.pegs
	for _, secret := range set {
		for peg, packed := 0, b.packed[secret]; peg < pegs; peg, packed = peg+1, packed<<4 {
			f.counts[packed>>28][peg&7]++
		}
	}
	var mixed [16][8]uint32
	for color := 1; color <= b.colors; color++ {
		var total uint32
		for _, count := range f.counts[color] {
			total += count * count
		}
		for peg := range pegs {
			mixed[color][peg] = mix(total<<12 + f.counts[color][peg])
		}
	}
	for _, secret := range set {
		var weight uint32
		for peg, packed := 0, b.packed[secret]; peg < pegs; peg, packed = peg+1, packed<<4 {
			weight += mixed[packed>>28][peg&7]
		}
		weight = mix(weight)
		for peg, packed := 0, b.packed[secret]; peg < pegs; peg, packed = peg+1, packed<<4 {
			f.weights[packed>>28][peg&7] += weight
		}
	}
	for peg := range pegs {
		f.columns[peg] = uint32(b.pegKind[peg])
	}
	for color := 1; color <= b.colors; color++ {
		for peg := range pegs {
			f.columns[peg] += mix(f.weights[color][peg])
		}
	}
}

func (f *profile) uses(color uint8) bool { return f.counts[color] != [8]uint32{} }

// relabel appends the set with its pegs and colours put in the order of their
// profile. Any permutation within kinds keeps the cost, and this one makes most sets that are
// permutations of each other equal, so that they share an entry in the memo.
func (y *symmetry) relabel(dst, set []uint32) []uint32 {
	y.profile.read(y.board, set)
	y.relabelling = y.ordering()
	y.permutedValues(&y.values, &y.relabelling)
	clear(y.visited)
	for _, secret := range set {
		y.visited.add(y.numberBy(&y.values, y.packed[secret]))
	}
	return y.visited.appendTo(dst)
}

// ordering places the pegs one at a time, each time the one whose weights hash
// lowest with those placed before, and then sorts the colours by the same hash.
func (y *symmetry) ordering() permutation {
	var by permutation
	var hashes [16]uint32
	var placed uint
	for place := range y.pegs {
		best, least := -1, uint32(0)
		for peg := range y.pegs {
			if placed>>peg&1 != 0 || y.pegKind[peg] != y.pegKind[place] {
				continue
			}
			var sum uint32
			for color := 1; color <= y.colors; color++ {
				sum += mix(hashes[color] + y.weights[color][peg])
			}
			if best < 0 || sum < least {
				best, least = peg, sum
			}
		}
		for color := 1; color <= y.colors; color++ {
			hashes[color] = mix(hashes[color] + y.weights[color][best])
		}
		by.peg[best], placed = uint8(place), placed|1<<best
	}
	var buffer [15]uint64
	order := buffer[:y.colors]
	for i := range order {
		order[i] = uint64(hashes[i+1])<<4 | uint64(i+1)
	}
	slices.Sort(order)
	free := uint16(1)<<y.colors<<1 - 2
	for _, key := range order {
		images := free
		for y.colorKind[bits.TrailingZeros16(images)&15] != y.colorKind[key&15] {
			images &= images - 1
		}
		by.color[key&15] = uint8(bits.TrailingZeros16(images))
		free &^= images & -images
	}
	return by
}
