package scan

import "unsafe"

// byteCount is the most rows that tally takes at once: a multiple of 8 that a byte holds.
const byteCount = 248

// tallies holds the sizes of a batch of cells for 64 guesses. Byte j of word i is for guess 8j+i.
type tallies [batch][8]uint64

func (p *planes) excess(rows []uint64, offsets []uint32, block int, penalty *Penalty, sums *[lanes]uint16) {
	clear(sums[:])
	var sizes tallies
	for first := 0; first < p.replies; first += batch {
		// The winning cell holds one secret at most, which no threshold prices.
		planes := rows[block*p.stride+first:][:min(batch, p.replies-1-first)]
		if len(offsets) > byteCount {
			for i := range planes {
				addLargePrices(sums, &planes[i], offsets, penalty.prices)
			}
			continue
		}
		for i := range planes {
			tally(&sizes[i], &planes[i], offsets)
		}
		clear(sizes[len(planes):])
		addPrices(sums, &sizes, (*[256]uint16)(penalty.prices))
	}
}

func addPrices(sum *[64]uint16, sizes *tallies, prices *[256]uint16) {
	for i := range 8 {
		a, b, c, d, e, f, g := sizes[0][i], sizes[1][i], sizes[2][i], sizes[3][i], sizes[4][i], sizes[5][i], sizes[6][i]
		for guess := i; guess < 64; guess += 16 {
			sum[guess&63] += prices[uint8(a)] + prices[uint8(b)] + prices[uint8(c)] + prices[uint8(d)] +
				prices[uint8(e)] + prices[uint8(f)] + prices[uint8(g)]
			sum[(guess+8)&63] += prices[uint8(a>>8)] + prices[uint8(b>>8)] + prices[uint8(c>>8)] + prices[uint8(d>>8)] +
				prices[uint8(e>>8)] + prices[uint8(f>>8)] + prices[uint8(g>>8)]
			a, b, c, d, e, f, g = a>>16, b>>16, c>>16, d>>16, e>>16, f>>16, g>>16
		}
	}
}

// addLargePrices prices one cell whose size may not fit a byte.
func addLargePrices(sum *[64]uint16, plane *uint64, offsets []uint32, prices []uint16) {
	const evenBytes = 0x00ff00ff00ff00ff
	var chunk, even, odd [8]uint64
	for len(offsets) > 0 {
		rows := min(len(offsets), byteCount)
		tally(&chunk, plane, offsets[:rows])
		for i, sizes := range chunk {
			even[i], odd[i] = even[i]+sizes&evenBytes, odd[i]+sizes>>8&evenBytes
		}
		offsets = offsets[rows:]
	}
	for i := range 8 {
		for j := range 4 {
			sum[(16*j+i)&63] += prices[uint16(even[i]>>(16*j))]
			sum[(16*j+8+i)&63] += prices[uint16(odd[i]>>(16*j))]
		}
	}
}

// wordAt returns a plane in the row at an offset from the table's first row.
func wordAt(plane *uint64, offset uint32) uint64 {
	return *(*uint64)(unsafe.Add(unsafe.Pointer(plane), uintptr(offset)*8))
}

// tally counts each guess's set bits in one plane of some rows.
func tally(count *[8]uint64, plane *uint64, offsets []uint32) {
	var bit0, bit1, bit2, bit3, bit4, bit5, bit6, bit7 uint64
	odd := len(offsets) % 8
	for _, offset := range offsets[:odd] {
		carry := wordAt(plane, offset)
		bit0, carry = bit0^carry, bit0&carry
		bit1, bit2 = bit1^carry, bit2^bit1&carry
	}
	for at := odd; at < len(offsets); at += 8 {
		eight := (*[8]uint32)(offsets[at : at+8])
		var twoA, twoB, fourA, fourB, carry uint64
		bit0, twoA = add3(bit0, wordAt(plane, eight[0]), wordAt(plane, eight[1]))
		bit0, twoB = add3(bit0, wordAt(plane, eight[2]), wordAt(plane, eight[3]))
		bit1, fourA = add3(bit1, twoA, twoB)
		bit0, twoA = add3(bit0, wordAt(plane, eight[4]), wordAt(plane, eight[5]))
		bit0, twoB = add3(bit0, wordAt(plane, eight[6]), wordAt(plane, eight[7]))
		bit1, fourB = add3(bit1, twoA, twoB)
		bit2, carry = add3(bit2, fourA, fourB)
		bit3, carry = bit3^carry, bit3&carry
		bit4, carry = bit4^carry, bit4&carry
		bit5, carry = bit5^carry, bit5&carry
		bit6, bit7 = bit6^carry, bit7^bit6&carry
	}

	// Within each byte position, swap the index of the word with that of the bit.
	const nibbles, pairs, singles = 0x0f0f0f0f0f0f0f0f, 0x3333333333333333, 0x5555555555555555
	bit0, bit4 = swapBits(bit0, bit4, 4, nibbles)
	bit1, bit5 = swapBits(bit1, bit5, 4, nibbles)
	bit2, bit6 = swapBits(bit2, bit6, 4, nibbles)
	bit3, bit7 = swapBits(bit3, bit7, 4, nibbles)
	bit0, bit2 = swapBits(bit0, bit2, 2, pairs)
	bit1, bit3 = swapBits(bit1, bit3, 2, pairs)
	bit4, bit6 = swapBits(bit4, bit6, 2, pairs)
	bit5, bit7 = swapBits(bit5, bit7, 2, pairs)
	count[0], count[1] = swapBits(bit0, bit1, 1, singles)
	count[2], count[3] = swapBits(bit2, bit3, 1, singles)
	count[4], count[5] = swapBits(bit4, bit5, 1, singles)
	count[6], count[7] = swapBits(bit6, bit7, 1, singles)
}

// swapBits exchanges the masked bits of b with the bits of a that lie shift above them.
func swapBits(a, b uint64, shift uint, mask uint64) (uint64, uint64) {
	differ := (a>>shift ^ b) & mask
	return a ^ differ<<shift, b ^ differ
}
