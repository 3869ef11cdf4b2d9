// Package scan tries every guess on a set of secrets at once. It is the search's inner loop.
//
// A [Table] holds a row for each secret: its replies to all the guesses. Reading
// a set's rows side by side gives many guesses' histograms per instruction.
// There are two layouts with the same results: a byte a reply for AVX2
// (bytes_amd64.go), and a bit plane a reply for everything else (planes*.go).
package scan

import "math/bits"

// MaxSet is the largest set that a [Sheet] takes, so that its sums fit 16 bits.
const MaxSet = 4096

// MaxReplies bounds the reply numbers of a game with up to 8 pegs.
const MaxReplies = 45

// Code is a code as two bit sets, so that a reply is two population counts.
type Code struct {
	Places uint64 // bit peg*colors+color: the peg has that colour
	Counts uint64 // bit color*pegs+k: more than k pegs have that colour
}

// Reply returns the [ReplyNumber] of the reply that one code gives to another.
func Reply(a, b Code) uint8 {
	return ReplyNumber(bits.OnesCount64(a.Places&b.Places), bits.OnesCount64(a.Counts&b.Counts))
}

// ReplyNumber numbers the replies densely, by pegs in common and then by black pegs.
func ReplyNumber(black, common int) uint8 { return uint8(common*(common+1)>>1 + black) }

// Layout lays out the rows for one list of guesses. It is safe for concurrent use.
type Layout interface {
	// RowWords is the length of a row.
	RowWords() int
	// fill writes a secret's row.
	fill(row []uint64, secret Code)
	// parts counts the different replies to each guess into counts, and returns
	// the most. It may stop, leaving the rest unset, once a guess has enough.
	parts(rows []uint64, offsets []uint32, counts []uint64, enough int) int
	countWords() int
	partsOf(counts []uint64, guess int) int
	appendWithParts(dst []uint16, counts []uint64, least, most int) []uint16
	// excess sums, for each guess, how far each cell's size passes each threshold.
	excess(rows []uint64, offsets []uint32, penalty *Penalty, sums []uint16)
}

// NewLayout returns the fastest layout for this processor.
func NewLayout(pegs int, guesses []Code) Layout {
	if layout := vectorLayout(pegs, guesses); layout != nil {
		return layout
	}
	return NewPortableLayout(pegs, guesses)
}

// Penalty is a convex price of a cell's size: the sum, over the thresholds, of how far
// the size passes the threshold. Thresholds are at least 1.
type Penalty struct {
	at     []uint16
	prices []uint16
}

// NewPenalty takes up to 16 thresholds, and tabulates the prices up to a size.
func NewPenalty(at []int, largest int) *Penalty {
	k := &Penalty{prices: make([]uint16, min(max(largest, 255), MaxSet)+1)}
	for _, threshold := range at {
		if threshold >= len(k.prices) {
			continue
		}
		k.at = append(k.at, uint16(threshold))
		for size := threshold; size < len(k.prices); size++ {
			k.prices[size] += uint16(size - threshold)
		}
	}
	return k
}

// replyNumbers lists the replies that a game can have, the win last.
func replyNumbers(pegs int) []uint8 {
	var numbers []uint8
	for common := 0; common <= pegs; common++ {
		for black := 0; black <= common; black++ {
			if common < pegs || black != pegs-1 {
				numbers = append(numbers, ReplyNumber(black, common))
			}
		}
	}
	return numbers
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
