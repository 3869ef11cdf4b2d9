package search

import "math/bits"

// bitset is a set of codes.
type bitset []uint64

func newBitset(size int) bitset    { return make(bitset, (size+63)/64) }
func (b bitset) has(i uint32) bool { return b[i/64]>>(i%64)&1 != 0 }
func (b bitset) add(i uint32)      { b[i/64] |= 1 << (i % 64) }

func (b bitset) appendTo(dst []uint32) []uint32 {
	for i, word := range b {
		for ; word != 0; word &= word - 1 {
			dst = append(dst, uint32(i*64+bits.TrailingZeros64(word)))
		}
	}
	return dst
}
