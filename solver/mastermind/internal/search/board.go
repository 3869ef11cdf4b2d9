package search

import (
	"math/bits"

	"github.com/tilemind/tilemind/solver/mastermind/internal/scan"
)

// board is what never changes in a game.
type board struct {
	pegs, colors int
	noRepeats    bool
	packed       []uint32    // as in Task.Codes
	codes        []scan.Code // the same, for scoring
	win          uint8
	replies      int      // at most so many different ones, the win included
	numbers      []uint16 // a hash table from a packed code to its index
	shift        int
}

func newBoard(task Task) *board {
	b := &board{
		pegs: task.Pegs, colors: task.Colors, noRepeats: task.NoRepeats,
		packed: task.Codes, codes: make([]scan.Code, len(task.Codes)),
		win:   scan.ReplyNumber(task.Pegs, task.Pegs),
		shift: 31 - bits.Len(uint(len(task.Codes))),
	}
	b.replies = int(b.win) // of win+1 numbers, one is the impossible lone white peg
	b.numbers = make([]uint16, 1<<(32-b.shift))
	taken := make([]bool, len(b.numbers))
	for i, packed := range task.Codes {
		var seen [16]int
		for peg := range b.pegs {
			color := colorAt(packed, peg) - 1
			b.codes[i].Places |= 1 << (peg*b.colors + color)
			b.codes[i].Counts |= 1 << (color*b.pegs + seen[color])
			seen[color]++
		}
		slot := b.home(packed)
		for taken[slot] {
			slot = (slot + 1) & (len(taken) - 1)
		}
		b.numbers[slot], taken[slot] = uint16(i), true
	}
	return b
}

func colorAt(packed uint32, peg int) int { return int(packed>>((28-4*peg)&31)) & 15 }

func withColor(packed uint32, peg int, color uint8) uint32 {
	return packed | uint32(color)<<((28-4*peg)&31)
}

func (b *board) home(packed uint32) int {
	return int(uint32(uint64(packed)*0x9e3779b97f4a7c15>>32) >> (b.shift & 31))
}

// number returns the index of a packed code, which must be in the game.
func (b *board) number(packed uint32) uint16 {
	slot := b.home(packed)
	for b.packed[b.numbers[slot]] != packed {
		slot = (slot + 1) & (len(b.numbers) - 1)
	}
	return b.numbers[slot]
}

// histogram holds the size of the cell of each reply.
type histogram [64]int32

func (b *board) histogram(sizes *histogram, set []uint16, guess uint16) []int32 {
	clear(sizes[:b.win+1])
	code := b.codes[guess]
	for _, secret := range set {
		sizes[scan.Reply(code, b.codes[secret])&63]++
	}
	return sizes[:b.win+1]
}
