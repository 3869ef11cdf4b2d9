package scan

import (
	"math/bits"
	"unsafe"
)

// planes is the portable layout. For each block of 64 guesses, a row has one
// word a reply, with a bit set for each guess that gets that reply:
//
//	row:  | block 0: reply 0, reply 1, ... | block 1: reply 0, reply 1, ... |
//
// OR-ing a set's rows shows which replies occur, and adders working on whole
// words count them for 64 guesses at once. The loops are unrolled and unchecked
// because in WebAssembly a turn of a loop costs as much as a dozen operations.
type planes struct {
	pegs, blocks int
	replies      int      // words of a block in use
	stride       int      // words of a block: whole batches
	places       []uint64 // for each block and each bit of Code.Places, the guesses that have it
	counts       []uint64 // the same for Code.Counts
	groups       []uint64 // the Code.Counts of each group
}

const (
	batch     = 7 // planes handled together: their sum fits three bits
	countBits = 6
)

func newPlanes(pegs int, guesses []Code, groups []uint64) *planes {
	p := &planes{pegs: pegs, groups: groups, blocks: ceilDiv(len(guesses), 64), replies: len(replyNumbers(pegs))}
	p.stride = ceilDiv(p.replies, batch) * batch
	p.places, p.counts = make([]uint64, p.blocks*64), make([]uint64, p.blocks*64)
	for i, guess := range guesses {
		for places, counts := guess.Places, guess.Counts; places != 0; places, counts = places&(places-1), counts&(counts-1) {
			p.places[i&^63+bits.TrailingZeros64(places)] |= 1 << (i & 63)
			p.counts[i&^63+bits.TrailingZeros64(counts)] |= 1 << (i & 63)
		}
	}
	return p
}

func (p *planes) rowWords() int { return p.commonPlane(p.pegs + 1) }

func (p *planes) fill(row []uint64, secret Code) {
	p.fillCommon(row, secret)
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

func (p *planes) parts(rows []uint64, offsets []uint32, block int, counts *[8]uint64) (most int) {
	*counts = [8]uint64{}
	for first := block * p.stride; first < (block+1)*p.stride; first += batch {
		addOccurring(counts, &rows[first], offsets)
	}
	leaders := ^uint64(0)
	for bit := countBits - 1; bit >= 0; bit-- {
		if leaders&counts[bit] != 0 {
			leaders, most = leaders&counts[bit], most|1<<bit
		}
	}
	return most
}

// addOccurring adds to each lane's count how many of a batch of replies occur in it.
func addOccurring(count *[8]uint64, first *uint64, offsets []uint32) {
	var r0, r1, r2, r3, r4, r5, r6 uint64
	for ; len(offsets) >= 4; offsets = offsets[4:] {
		a, b, c, d := batchAt(first, offsets[0]), batchAt(first, offsets[1]), batchAt(first, offsets[2]), batchAt(first, offsets[3])
		r0 |= a[0] | b[0] | c[0] | d[0]
		r1 |= a[1] | b[1] | c[1] | d[1]
		r2 |= a[2] | b[2] | c[2] | d[2]
		r3 |= a[3] | b[3] | c[3] | d[3]
		r4 |= a[4] | b[4] | c[4] | d[4]
		r5 |= a[5] | b[5] | c[5] | d[5]
		r6 |= a[6] | b[6] | c[6] | d[6]
	}
	if last := len(offsets) - 1; last >= 0 {
		// One to three rows are left, and OR-ing a row twice does no harm.
		a, b, c := batchAt(first, offsets[0]), batchAt(first, offsets[last>>1]), batchAt(first, offsets[last])
		r0 |= a[0] | b[0] | c[0]
		r1 |= a[1] | b[1] | c[1]
		r2 |= a[2] | b[2] | c[2]
		r3 |= a[3] | b[3] | c[3]
		r4 |= a[4] | b[4] | c[4]
		r5 |= a[5] | b[5] | c[5]
		r6 |= a[6] | b[6] | c[6]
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

func (p *planes) partsOf(counts *[8]uint64, lane int) (parts int) {
	for bit, word := range counts[:countBits] {
		parts |= int(word>>lane&1) << bit
	}
	return parts
}

func (p *planes) withParts(counts *[8]uint64, parts int) uint64 {
	found := ^uint64(0)
	for bit, word := range counts[:countBits] {
		found &= word ^ (uint64(parts>>bit&1) - 1)
	}
	return found
}

// batchAt returns a batch of planes in the row at an offset from the table's first row.
func batchAt(first *uint64, offset uint32) *[batch]uint64 {
	return (*[batch]uint64)(unsafe.Add(unsafe.Pointer(first), uintptr(offset)*8))
}
