package scan

import (
	"math/bits"

	"golang.org/x/sys/cpu"
)

// byteRows is the AVX2 layout: a row has one byte a guess, in blocks of 128.
//
// VPSHUFB looks up 16 values at a time, and gives zero where a byte's top bit is
// set. So replies are stored in up to three runs of 16, at 0x00, 0x50 and 0xA0:
// far enough apart that adding a bias leaves the top bit clear in one run alone.
type byteRows struct {
	pegs, blocks, runs int
	replies            []uint8      // as stored, without the win, padded to whole groups
	places, counts     [64][]uint64 // for each bit of a Code, 0xFF in the guesses that have it
}

const (
	blockWords = 128 / 8
	noReply    = 0xFF
)

func vectorLayout(pegs int, guesses []Code) Layout {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	b := &byteRows{pegs: pegs, blocks: ceilDiv(len(guesses), 128), runs: int(ReplyNumber(pegs, pegs))/16 + 1}
	numbers := replyNumbers(pegs)
	for _, reply := range numbers[:len(numbers)-1] {
		b.replies = append(b.replies, reply+reply&0x30<<2)
	}
	for len(b.replies)%group != 0 {
		b.replies = append(b.replies, noReply)
	}
	for i, guess := range guesses {
		b.mark(&b.places, guess.Places, i)
		b.mark(&b.counts, guess.Counts, i)
	}
	return b
}

func (b *byteRows) mark(holders *[64][]uint64, features uint64, guess int) {
	for ; features != 0; features &= features - 1 {
		lanes := &holders[bits.TrailingZeros64(features)]
		if *lanes == nil {
			*lanes = make([]uint64, b.countWords())
		}
		(*lanes)[guess/8] |= 0xFF << (guess % 8 * 8)
	}
}

// RowWords is an odd number of cache lines, so that rows spread over the cache's sets.
func (b *byteRows) RowWords() int   { return b.blocks*blockWords + 8 }
func (b *byteRows) countWords() int { return b.blocks * blockWords }

func (b *byteRows) fill(row []uint64, secret Code) {
	var features [8][2]*uint64
	places, counts := secret.Places, secret.Counts
	for peg := range b.pegs {
		features[peg] = [2]*uint64{&b.places[bits.TrailingZeros64(places)][0], &b.counts[bits.TrailingZeros64(counts)][0]}
		places, counts = places&(places-1), counts&(counts-1)
	}
	fillAVX2(row[:b.countWords()], features[:b.pegs])
}

func (b *byteRows) parts(rows []uint64, offsets []uint32, counts []uint64, enough int) int {
	return partsAVX2(&rows[0], offsets, counts, b.runs, min(enough, MaxReplies+1))
}

func (b *byteRows) partsOf(counts []uint64, guess int) int {
	return int(uint8(counts[guess/8] >> (guess % 8 * 8)))
}

func (b *byteRows) appendWithParts(dst []uint16, counts []uint64, least, most int) []uint16 {
	var found [32]uint64
	for first := 0; first < len(counts); first += len(found) * 8 {
		chunk := counts[first:min(first+len(found)*8, len(counts))]
		betweenAVX2(chunk, least, most, &found[0])
		for i, lanes := range found[:len(chunk)/8] {
			for ; lanes != 0; lanes &= lanes - 1 {
				dst = append(dst, uint16(first*8+i*64+bits.TrailingZeros64(lanes)))
			}
		}
	}
	return dst
}

func (b *byteRows) excess(rows []uint64, offsets []uint32, penalty *Penalty, sums []uint16) {
	at := penalty.at
	for len(at) > 0 && int(at[len(at)-1]) >= len(offsets) {
		at = at[:len(at)-1]
	}
	if len(at) == 0 {
		clear(sums)
		return
	}
	excessAVX2(&rows[0], offsets, b.replies, at, sums)
}

//go:noescape
func fillAVX2(row []uint64, features [][2]*uint64)

//go:noescape
func partsAVX2(rows *uint64, offsets []uint32, counts []uint64, runs, enough int) int

//go:noescape
func betweenAVX2(counts []uint64, least, most int, found *uint64)

//go:noescape
func excessAVX2(rows *uint64, offsets []uint32, replies []uint8, thresholds, sums []uint16)
