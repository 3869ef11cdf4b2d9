package scan

import "math/bits"

// planes is the portable layout. For each block of 64 guesses, a row has one
// word a reply, with a bit set for each guess that gets that reply:
//
//	row:  | block 0: reply 0, reply 1, ... | block 1: reply 0, reply 1, ... |
//
// OR-ing a set's rows shows which replies occur, and adders working on whole
// words count them for 64 guesses at once.
type planes struct {
	pegs, blocks int
	replies      int      // words of a block in use
	stride       int      // words of a block: whole groups
	places       []uint64 // for each block and each bit of Code.Places, the guesses that have it
	counts       []uint64 // the same for Code.Counts
}

const (
	group     = 7 // planes handled together: their sum fits three bits
	countBits = 6
)

// NewPortableLayout returns the layout that needs no vector instructions.
func NewPortableLayout(pegs int, guesses []Code) Layout {
	p := &planes{pegs: pegs, blocks: ceilDiv(len(guesses), 64), replies: len(replyNumbers(pegs))}
	p.stride = ceilDiv(p.replies, group) * group
	p.places, p.counts = make([]uint64, p.blocks*64), make([]uint64, p.blocks*64)
	for i, guess := range guesses {
		for places, counts := guess.Places, guess.Counts; places != 0; places, counts = places&(places-1), counts&(counts-1) {
			p.places[i&^63+bits.TrailingZeros64(places)] |= 1 << (i & 63)
			p.counts[i&^63+bits.TrailingZeros64(counts)] |= 1 << (i & 63)
		}
	}
	return p
}

func (p *planes) RowWords() int   { return p.blocks * p.stride }
func (p *planes) countWords() int { return p.blocks * countBits }

func (p *planes) fill(row []uint64, secret Code) {
	var blacks, commons [9]uint64
	for block := range p.blocks {
		exactly(&blacks, p.places[block*64:], secret.Places)
		exactly(&commons, p.counts[block*64:], secret.Counts)
		words := row[block*p.stride:]
		at := 0
		for common := 0; common <= p.pegs; common++ {
			for black := 0; black <= common; black++ {
				if common < p.pegs || black != p.pegs-1 {
					words[at] = commons[common] & blacks[black]
					at++
				}
			}
		}
	}
}

// exactly sets have[k] to the guesses that have exactly k of the features.
func exactly(have *[9]uint64, holders []uint64, features uint64) {
	have[0] = ^uint64(0)
	for seen := 1; features != 0; seen, features = seen+1, features&(features-1) {
		with := holders[bits.TrailingZeros64(features)]
		have[seen] = have[seen-1] & with
		for k := seen - 1; k > 0; k-- {
			have[k] = have[k]&^with | have[k-1]&with
		}
		have[0] &^= with
	}
}

// add3 adds three bits in each of 64 lanes.
func add3(a, b, c uint64) (sum, carry uint64) {
	half := a ^ b
	return half ^ c, a&b | half&c
}

func (p *planes) parts(rows []uint64, offsets []uint32, counts []uint64, enough int) int {
	most := 0
	for block := range p.blocks {
		count := (*[countBits]uint64)(counts[block*countBits:])
		*count = [countBits]uint64{}
		for first := block * p.stride; first < (block+1)*p.stride; first += group {
			addOccurring(count, rows[first:], offsets)
		}
		if atLeast(count, most+1) != 0 {
			for most++; atLeast(count, most+1) != 0; most++ {
			}
			if most >= enough {
				break
			}
		}
	}
	return most
}

// addOccurring adds to each lane's count how many of a group of replies occur in it.
func addOccurring(count *[countBits]uint64, rows []uint64, offsets []uint32) {
	var r0, r1, r2, r3, r4, r5, r6 uint64
	for _, offset := range offsets {
		words := (*[group]uint64)(rows[offset:])
		r0 |= words[0]
		r1 |= words[1]
		r2 |= words[2]
		r3 |= words[3]
		r4 |= words[4]
		r5 |= words[5]
		r6 |= words[6]
	}
	ones, twoA := add3(r0, r1, r2)
	ones, twoB := add3(ones, r3, r4)
	ones, twoC := add3(ones, r5, r6)
	twos, fours := add3(twoA, twoB, twoC)
	var carry uint64
	count[0], carry = add3(count[0], ones, 0)
	count[1], carry = add3(count[1], twos, carry)
	count[2], carry = add3(count[2], fours, carry)
	count[3], carry = add3(count[3], 0, carry)
	count[4], carry = add3(count[4], 0, carry)
	count[5] ^= carry
}

// atLeast returns the lanes whose count is at least a threshold below 64.
func atLeast(count *[countBits]uint64, threshold int) uint64 {
	lanes := ^uint64(0)
	for bit, word := range count {
		if threshold>>bit&1 != 0 {
			lanes &= word
		} else {
			lanes |= word
		}
	}
	return lanes
}

func (p *planes) partsOf(counts []uint64, guess int) int {
	parts := 0
	for bit, word := range counts[guess/64*countBits:][:countBits] {
		parts |= int(word>>(guess&63)&1) << bit
	}
	return parts
}

func (p *planes) appendWithParts(dst []uint16, counts []uint64, least, most int) []uint16 {
	for block := range p.blocks {
		count := (*[countBits]uint64)(counts[block*countBits:])
		for lanes := atLeast(count, least) &^ atLeast(count, most+1); lanes != 0; lanes &= lanes - 1 {
			dst = append(dst, uint16(block*64+bits.TrailingZeros64(lanes)))
		}
	}
	return dst
}

func (p *planes) excess(rows []uint64, offsets []uint32, knots *Knots, sums []uint16) {
	prices := knots.prices
	for block := range p.blocks {
		sum := (*[64]uint16)(sums[block*64:])
		*sum = [64]uint16{}
		// The winning cell holds one secret at most, which no knot prices.
		for reply := range p.replies - 1 {
			plane := rows[block*p.stride+reply:]
			if len(offsets) <= 255 {
				for lane, eight := range tally(plane, offsets) {
					for at := lane; eight != 0; at, eight = at+8, eight>>8 {
						sum[at&63] += prices[uint8(eight)]
					}
				}
				continue
			}
			for lane, size := range tallyMany(plane, offsets) {
				sum[lane] += prices[size]
			}
		}
	}
}

// tally counts each lane's set bits over at most 255 rows. Byte j of word i
// holds the count of lane 8j+i.
func tally(plane []uint64, offsets []uint32) (count [8]uint64) {
	var ones, twos uint64
	for ; len(offsets) >= 4; offsets = offsets[4:] {
		var twoA, twoB, carry uint64
		ones, twoA = add3(ones, plane[offsets[0]], plane[offsets[1]])
		ones, twoB = add3(ones, plane[offsets[2]], plane[offsets[3]])
		twos, carry = add3(twos, twoA, twoB)
		count[2], carry = count[2]^carry, count[2]&carry
		count[3], carry = count[3]^carry, count[3]&carry
		count[4], carry = count[4]^carry, count[4]&carry
		count[5], carry = count[5]^carry, count[5]&carry
		count[6], count[7] = count[6]^carry, count[7]^count[6]&carry
	}
	count[0], count[1] = ones, twos
	for _, offset := range offsets {
		for bit, carry := 0, plane[offset]; carry != 0; bit++ {
			count[bit&7], carry = count[bit&7]^carry, count[bit&7]&carry
		}
	}
	transposeBits(&count)
	return count
}

func tallyMany(plane []uint64, offsets []uint32) (sizes [64]uint16) {
	for len(offsets) > 0 {
		chunk := min(len(offsets), 252)
		for lane, eight := range tally(plane, offsets[:chunk]) {
			for at := lane; eight != 0; at, eight = at+8, eight>>8 {
				sizes[at&63] += uint16(uint8(eight))
			}
		}
		offsets = offsets[chunk:]
	}
	return sizes
}

// transposeBits swaps, within each byte position, the word index with the bit index.
func transposeBits(w *[8]uint64) {
	const nibbles, pairs, singles = 0x0f0f0f0f0f0f0f0f, 0x3333333333333333, 0x5555555555555555
	w0, w4 := swapBits(w[0], w[4], 4, nibbles)
	w1, w5 := swapBits(w[1], w[5], 4, nibbles)
	w2, w6 := swapBits(w[2], w[6], 4, nibbles)
	w3, w7 := swapBits(w[3], w[7], 4, nibbles)
	w0, w2 = swapBits(w0, w2, 2, pairs)
	w1, w3 = swapBits(w1, w3, 2, pairs)
	w4, w6 = swapBits(w4, w6, 2, pairs)
	w5, w7 = swapBits(w5, w7, 2, pairs)
	w[0], w[1] = swapBits(w0, w1, 1, singles)
	w[2], w[3] = swapBits(w2, w3, 1, singles)
	w[4], w[5] = swapBits(w4, w5, 1, singles)
	w[6], w[7] = swapBits(w6, w7, 1, singles)
}

// swapBits exchanges the masked bits of b with the bits of a that lie shift above them.
func swapBits(a, b uint64, shift uint, mask uint64) (uint64, uint64) {
	differ := (a>>shift ^ b) & mask
	return a ^ differ<<shift, b ^ differ
}
