// Package scan tries every guess on a set of secrets at once. It is the search's inner loop.
//
// A [Table] holds a row for each secret: its replies to all the guesses. Reading
// a set's rows side by side gives many guesses' histograms per instruction.
// There are two layouts with the same results: a byte a reply for AVX2
// (bytes_amd64.go), and a bit plane a reply for everything else (planes*.go).
// Most guesses are ruled out in whole groups, and never read (groups.go).
package scan

import "math/bits"

// MaxSet is the largest set that a [Table] takes, so that its sums fit 16 bits.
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

// lanes is the number of guesses in a block.
const lanes = 64

// layout stores a secret's replies to a list of guesses, and scans them a block at a
// time. After them, a row has the pegs that the secret has in common with each group.
type layout interface {
	rowWords() int
	fill(row []uint64, secret Code)
	// addCommon counts, for each group, the rows that have so many pegs in common with
	// it, and adds that or most, if less, to the group's byte. It takes commonCount rows at most.
	addCommon(rows []uint64, offsets []uint32, common, most int, sums []uint64)
	// parts counts the different replies to each guess, and returns the most.
	parts(rows []uint64, offsets []uint32, block int, counts *[8]uint64) int
	partsOf(counts *[8]uint64, lane int) int
	withParts(counts *[8]uint64, parts int) (lanes uint64)
	// excess sums, for each guess, how far each cell's size passes each threshold.
	excess(rows []uint64, offsets []uint32, block int, penalty *Penalty, sums *[lanes]uint16)
}

// Game is a list of guesses, laid out for scanning. It is safe for concurrent use.
type Game struct {
	codes  []Code
	groups *groups
	layout layout
	blocks int
}

// NewGame takes the fastest layout for this processor, or the one that needs no vector instructions.
func NewGame(pegs int, guesses []Code, portable bool) *Game {
	g := &Game{codes: guesses, groups: newGroups(pegs, guesses), blocks: ceilDiv(len(guesses), lanes)}
	inLanes := make([]Code, len(guesses))
	for lane, guess := range g.groups.guessAt {
		inLanes[lane] = guesses[guess]
	}
	if !portable {
		g.layout = vectorLayout(pegs, inLanes, g.groups.colors)
	}
	if g.layout == nil {
		g.layout = newPlanes(pegs, inLanes, g.groups.colors)
	}
	return g
}

// RowWords is the length of a row: an odd number of cache lines, so that rows spread over the cache's sets.
func (g *Game) RowWords() int { return (ceilDiv(g.layout.rowWords(), 8) | 1) * 8 }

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
