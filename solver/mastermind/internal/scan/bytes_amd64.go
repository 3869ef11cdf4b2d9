package scan

import (
	"math/bits"

	"golang.org/x/sys/cpu"
)

// byteRows is the AVX2 layout: a row has one byte a guess, in blocks of 64.
//
// VPSHUFB looks up 16 values at a time, and gives zero where a byte's top bit is
// set. So replies are stored in up to three runs of 16, at 0x00, 0x50 and 0xA0:
// far enough apart that adding a bias leaves the top bit clear in one run alone.
type byteRows struct {
	pegs, blocks, runs int
	groupWords         int
	replies            []uint8      // as stored, without the win, padded to whole batches
	places, counts     [64][]uint64 // for each bit of a Code, 0xFF in the guesses that have it
}

const (
	blockWords = lanes / 8
	noReply    = 0xFF
)

func vectorLayout(pegs int, guesses []Code, groups []uint64) layout {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	b := &byteRows{pegs: pegs, groupWords: groupWords(groups), blocks: ceilDiv(len(guesses), lanes), runs: int(ReplyNumber(pegs, pegs))/16 + 1}
	numbers := replyNumbers(pegs)
	for _, reply := range numbers[:len(numbers)-1] {
		b.replies = append(b.replies, stored(reply))
	}
	for len(b.replies)%batch != 0 {
		b.replies = append(b.replies, noReply)
	}
	for i, guess := range guesses {
		b.mark(&b.places, guess.Places, i)
		b.mark(&b.counts, guess.Counts, i)
	}
	// A group is laid out as a guess with no black peg.
	for i, colors := range groups {
		b.mark(&b.counts, colors, b.blocks*lanes+i)
	}
	return b
}

func (b *byteRows) mark(holders *[64][]uint64, features uint64, guess int) {
	for ; features != 0; features &= features - 1 {
		holder := &holders[bits.TrailingZeros64(features)]
		if *holder == nil {
			*holder = make([]uint64, b.rowWords())
		}
		(*holder)[guess/8] |= 0xFF << (guess % 8 * 8)
	}
}

func (b *byteRows) rowWords() int { return b.blocks*blockWords + b.groupWords }

func (b *byteRows) fill(row []uint64, secret Code) {
	var features [8][2]*uint64
	places, counts := secret.Places, secret.Counts
	for peg := range b.pegs {
		features[peg] = [2]*uint64{&b.places[bits.TrailingZeros64(places)][0], &b.counts[bits.TrailingZeros64(counts)][0]}
		places, counts = places&(places-1), counts&(counts-1)
	}
	fillAVX2(row[:b.rowWords()], features[:b.pegs])
}

func stored(reply uint8) uint8 { return reply + reply&0x30<<2 }

func (b *byteRows) addCommon(rows []uint64, offsets []uint32, common, most int, sums []uint64) {
	commonAVX2(&rows[b.blocks*blockWords], offsets, int(stored(ReplyNumber(0, common))), most, sums)
}

func (b *byteRows) parts(rows []uint64, offsets []uint32, block int, counts *[8]uint64) int {
	return partsAVX2(&rows[block*blockWords], offsets, counts, b.runs)
}

func (b *byteRows) partsOf(counts *[8]uint64, lane int) int {
	return int(uint8(counts[lane/8] >> (lane % 8 * 8)))
}

func (b *byteRows) withParts(counts *[8]uint64, parts int) (found uint64) {
	const gather = 0x0102040810204080 // moves bit 8j to bit 56+j
	for i, word := range counts {
		equal := atLeastBytes(word, parts) &^ atLeastBytes(word, parts+1)
		found |= equal >> 7 * gather >> 56 << (8 * i)
	}
	return found
}

func (b *byteRows) excess(rows []uint64, offsets []uint32, block int, penalty *Penalty, sums *[lanes]uint16) {
	at := penalty.at
	for len(at) > 0 && int(at[len(at)-1]) >= len(offsets) {
		at = at[:len(at)-1]
	}
	if len(at) == 0 {
		clear(sums[:])
		return
	}
	excessAVX2(&rows[block*blockWords], offsets, b.replies, at, sums[:])
}

//go:noescape
func fillAVX2(row []uint64, features [][2]*uint64)

//go:noescape
func partsAVX2(rows *uint64, offsets []uint32, counts *[8]uint64, runs int) int

//go:noescape
func excessAVX2(rows *uint64, offsets []uint32, replies []uint8, thresholds, sums []uint16)

//go:noescape
func commonAVX2(rows *uint64, offsets []uint32, reply, most int, sums []uint64)
