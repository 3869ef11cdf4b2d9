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
			addOccurring(count, &rows[first], offsets)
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
func addOccurring(count *[countBits]uint64, first *uint64, offsets []uint32) {
	var r0, r1, r2, r3, r4, r5, r6 uint64
	for ; len(offsets) >= 4; offsets = offsets[4:] {
		a, b, c, d := groupAt(first, offsets[0]), groupAt(first, offsets[1]), groupAt(first, offsets[2]), groupAt(first, offsets[3])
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
		a, b, c := groupAt(first, offsets[0]), groupAt(first, offsets[last>>1]), groupAt(first, offsets[last])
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

// groupAt returns a group of planes in the row at an offset from the table's first row.
func groupAt(first *uint64, offset uint32) *[group]uint64 {
	return (*[group]uint64)(unsafe.Add(unsafe.Pointer(first), uintptr(offset)*8))
}
