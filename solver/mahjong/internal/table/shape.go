package table

import (
	"encoding/binary"

	"github.com/tilemind/tilemind/solver/mahjong/internal/distance"
)

// Counts is the number of copies of each kind, nine to a suit.
type Counts = [34]uint8

// A shape is a suit as three chunks.
type shape struct{ low, middle, high uint }

// chunkAt packs three counts. The product lays them side by side in bits 16-27.
func chunkAt(hand *Counts, at int) uint {
	return uint(binary.LittleEndian.Uint32(hand[at:]) & 0x0f0f0f * 0x1001001 >> 16)
}

func numberShape(hand *Counts, at int) shape {
	return shape{chunkAt(hand, at), chunkAt(hand, at+3), chunkAt(hand, at+6)}
}

func honorShape(hand *Counts) shape {
	return shape{chunkAt(hand, 27), chunkAt(hand, 30), uint(hand[33]) << 8}
}

// locate returns a tile's suit, and the shape of that tile alone.
func locate(tile int) (suit uint, one shape) {
	suit = uint(tile) / 9 & 3
	packed := uint64(1) << ((32 - 4*(uint(tile)-9*suit)) & 63)
	return suit, shape{uint(packed >> 24), uint(packed >> 12 & chunkMask), uint(packed & chunkMask)}
}

// size returns the number of tiles, which must be less than 16.
func (s shape) size() distance.Vector {
	return distance.Vector((s.low + s.middle + s.high) * 0x111 >> 8 & 15)
}

func (s shape) plus(t shape) shape {
	return shape{s.low + t.low, s.middle + t.middle, s.high + t.high}
}

func (s shape) minus(t shape) shape {
	return shape{s.low - t.low, s.middle - t.middle, s.high - t.high}
}

func (a *automaton) classOf(s shape) class {
	return a.class(a.highRow(a.middleRow(s.low), a.middleColumn(s.middle)), a.highColumn(s.high))
}

// gains tell which draws shorten each distance of a suit: bit r of a lane is set
// if rank r does. A lane has room for six ranks, so the last three go in high.
type gains struct{ low, high distance.Vector }

// gainsOf returns the class and the gains of a shape. One draw lowers a lane by
// 0 or 1, so the difference of two vectors is already a mask of lanes.
func (a *automaton) gainsOf(s shape, c *classes) (class, gains) {
	row, column, last := a.middleRow(s.low), a.middleColumn(s.middle), a.highColumn(s.high)
	highRow := a.highRow(row, column)
	now := a.class(highRow, last)

	after := c.vector(a.class(a.highRow(a.middleRow(s.low+0x100), column), last))
	after += c.vector(a.class(a.highRow(a.middleRow(s.low+0x010), column), last)) << 1
	after += c.vector(a.class(a.highRow(a.middleRow(s.low+0x001), column), last)) << 2
	after += c.vector(a.class(a.highRow(row, a.middleColumn(s.middle+0x100)), last)) << 3
	after += c.vector(a.class(a.highRow(row, a.middleColumn(s.middle+0x010)), last)) << 4
	after += c.vector(a.class(a.highRow(row, a.middleColumn(s.middle+0x001)), last)) << 5

	afterHigh := c.vector(a.class(highRow, a.highColumn(s.high+0x100)))
	afterHigh += c.vector(a.class(highRow, a.highColumn(s.high+0x010))) << 1
	afterHigh += c.vector(a.class(highRow, a.highColumn(s.high+0x001))) << 2

	v := c.vector(now)
	return now, gains{v*0b111111 - after, v*0b111 - afterHigh}
}

// in returns the ranks that gain in any of the lanes, which are all ones or all zeros.
func (g gains) in(lanes distance.Vector) uint64 {
	low, high := g.low&lanes, g.high&lanes
	low, high = low|low>>6, high|high>>6
	const evenLanes = 0x03f_03f_03f_03f_03f
	both := low&evenLanes | high&evenLanes<<6 // five fields of twelve bits
	both |= both>>24 | both>>48
	return uint64(both|both>>12) & 0x1ff
}
