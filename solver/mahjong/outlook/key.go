package outlook

import (
	"math/bits"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// A face is what a tile shows: one of the 34 kinds, or 34-36 for a red five.
type face uint8

const faces = mahjong.Kinds + 3

func faceOf(p mahjong.Piece) face {
	if p.Red && !p.Tile.IsHonor() && p.Tile.Rank() == 5 {
		return mahjong.Kinds + face(p.Tile.Suit())
	}
	return face(p.Tile)
}

func (f face) tile() mahjong.Tile {
	if f >= mahjong.Kinds {
		return mahjong.Tile(f-mahjong.Kinds)*9 + 4
	}
	return mahjong.Tile(f)
}

func (f face) piece() mahjong.Piece { return mahjong.Piece{Tile: f.tile(), Red: f >= mahjong.Kinds} }

// A faceSet has bit f set for face f.
type faceSet uint64

const allFaces faceSet = 1<<faces - 1

// facesOf returns the faces of some kinds: each five brings its red one.
func facesOf(tiles mahjong.TileSet) faceSet {
	reds := tiles>>4&1 | tiles>>12&2 | tiles>>20&4
	return faceSet(tiles | reds<<mahjong.Kinds)
}

func (s faceSet) first() face { return face(bits.TrailingZeros64(uint64(s))) }

// A key is a concealed hand in one word. From the lowest bit up, each face has a
// 1 for every copy and then a 0, so 14 tiles take 51 bits at most:
//
//	1m 1m 3m  =  ...0 01 0 011
//
// Put otherwise, the i-th tile in order, of face f, sets bit f+i.
type key uint64

// start returns the bit at which the copies of f begin.
func (k key) start(f face) uint {
	below := uint(0)
	for rest := uint64(k); rest != 0 && uint(bits.TrailingZeros64(rest)) < uint(f)+below; rest &= rest - 1 {
		below++
	}
	return uint(f) + below
}

func (k key) insertAt(bit uint) key {
	low := key(1)<<(bit&63) - 1
	return k + k&^low + low + 1
}

func (k key) removeAt(bit uint) key {
	low := key(1)<<(bit&63) - 1
	return k&low | k>>1&^low
}

func (k key) with(f face) key { return k.insertAt(k.start(f)) }

// without returns the hand less one f, and whether it held one.
func (k key) without(f face) (key, bool) {
	bit := k.start(f)
	return k.removeAt(bit), k>>bit&1 != 0
}

// An index numbers keys in the order in which it first meets them.
type index struct {
	keys []key
	// An open-addressed table. A slot is 0, or holds a key's number plus one
	// above eight bits of its hash, which spare most looks at a wrong key.
	slots []uint32
	shift uint
}

// maxNumber is the highest number that fits in a slot.
const maxNumber = 1<<24 - 2

func (k key) hash() uint64 {
	h := uint64(k) * 0x9e3779b97f4a7c15
	return (h ^ h>>32) * 0xd6e8feb86659fd93
}

// reset empties the index and keeps its memory.
func (x *index) reset() {
	x.keys = x.keys[:0]
	x.resize(max(len(x.slots), 1<<11))
}

// probe returns the slot that holds k, or the empty one where it belongs.
func (x *index) probe(k key) (slot *uint32, tag uint32) {
	h := k.hash()
	tag = uint32(h>>24) & 0xff
	for i := int(h >> (x.shift & 63)); ; i = (i + 1) & (len(x.slots) - 1) {
		slot = &x.slots[i]
		if s := *slot; s == 0 || s&0xff == tag && x.keys[s>>8-1] == k {
			return slot, tag
		}
	}
}

func (x *index) find(k key) (uint32, bool) {
	slot, _ := x.probe(k)
	return *slot>>8 - 1, *slot != 0
}

// number returns the number of k, which it adds if it is new.
func (x *index) number(k key) uint32 {
	slot, tag := x.probe(k)
	if *slot != 0 {
		return *slot>>8 - 1
	}
	reserve(&x.keys)
	x.keys = append(x.keys, k)
	n := uint32(len(x.keys))
	*slot = n<<8 | tag
	if 2*len(x.keys) > len(x.slots) {
		x.resize(grown(len(x.slots)))
	}
	return n - 1
}

func (x *index) resize(size int) {
	if size == len(x.slots) {
		clear(x.slots)
	} else {
		x.slots = make([]uint32, size)
	}
	x.shift = uint(64 - bits.TrailingZeros(uint(size)))
	for n, k := range x.keys {
		slot, tag := x.probe(k)
		*slot = uint32(n+1)<<8 | tag
	}
}

// grown returns the next size of a list or a table. Small ones grow fast, since
// copying is then a large part of the work and the memory is no matter.
func grown(size int) int {
	if size < 1<<15 {
		return max(4*size, 1<<10)
	}
	return 2 * size
}

// reserve makes room for the moves of one hand. Left to its gentle growth, append
// copies a large list four times over.
func reserve[T any](list *[]T) {
	if cap(*list)-len(*list) < faces {
		*list = append(make([]T, 0, grown(cap(*list))), *list...)
	}
}
