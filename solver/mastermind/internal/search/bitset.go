package search

import "math/bits"

// bitset is a set of codes.
type bitset []uint64

func newBitset(size int) bitset    { return make(bitset, (size+63)/64) }
func (b bitset) has(i uint16) bool { return b[i/64]>>(i%64)&1 != 0 }
func (b bitset) add(i uint16)      { b[i/64] |= 1 << (i % 64) }

func (b bitset) appendTo(dst []uint16) []uint16 {
	for i, word := range b {
		for ; word != 0; word &= word - 1 {
			dst = append(dst, uint16(i*64+bits.TrailingZeros64(word)))
		}
	}
	return dst
}
