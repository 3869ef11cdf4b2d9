package scan

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomCodes returns random codes, also as lists of colours.
func randomCodes(random *rand.Rand, pegs, colors, count int) ([]Code, [][]int) {
	codes, lists := make([]Code, count), make([][]int, count)
	for i := range codes {
		seen := make([]int, colors)
		for peg := range pegs {
			color := random.IntN(colors)
			lists[i] = append(lists[i], color)
			codes[i].Places |= 1 << (peg*colors + color)
			codes[i].Counts |= 1 << (color*pegs + seen[color])
			seen[color]++
		}
	}
	return codes, lists
}

func naiveReply(guess, secret []int) uint8 {
	black, common := 0, 0
	unmatched := slices.Clone(secret)
	for peg, color := range guess {
		if secret[peg] == color {
			black++
		}
		if at := slices.Index(unmatched, color); at >= 0 {
			unmatched[at] = -1
			common++
		}
	}
	return ReplyNumber(black, common)
}

// distinctSet draws up to size different codes.
func distinctSet(random *rand.Rand, codes []Code, size int) (set []uint32) {
	seen := map[Code]bool{}
	for _, i := range random.Perm(len(codes)) {
		if len(set) < size && !seen[codes[i]] {
			seen[codes[i]] = true
			set = append(set, uint32(i))
		}
	}
	return set
}

func layouts(pegs int, codes []Code) map[string]*Game {
	return map[string]*Game{"native": NewGame(pegs, codes, false), "portable": NewGame(pegs, codes, true)}
}

func TestLayoutsMatchTheDefinition(t *testing.T) {
	const miss = 3
	thresholds := []int{1, 1, 3, 14, 100}
	for _, game := range [][3]int{{1, 9, 5}, {2, 15, 64}, {3, 10, 129}, {3, 5, 300}, {4, 6, 700}, {5, 8, 128}, {6, 3, 400}, {7, 4, 300}, {8, 8, 600}, {8, 3, 2100}} {
		pegs := game[0]
		random := rand.New(rand.NewPCG(1, uint64(pegs)))
		codes, lists := randomCodes(random, pegs, game[1], game[2])
		for name, layout := range layouts(pegs, codes) {
			// The table is too small for all the sets, so it must evict.
			table := NewTable(layout, 520)
			var counted, other Parts
			var priced Prices
			for _, size := range []int{1, 2, 7, 15, 16, 30, 76, 248, 249, 255, 256, 520, 43} {
				set := distinctSet(random, codes, size)
				most := counted.Most(table, set, 0)
				priced.Start(table, set, NewPenalty(thresholds, miss, size))
				least := priced.Least(math.MaxInt32)
				other.Most(table, distinctSet(random, codes, 500), 0)
				withParts := counted.AppendWith(nil, max(most-1, 2))
				under := priced.AppendUnder(nil, least+size/4+1)
				slices.Sort(withParts)
				slices.Sort(under)

				wantMost, wantLeast := 0, math.MaxInt32
				var wantWithParts, wantUnder []uint32
				for guess := range uint32(len(codes)) {
					var cells [MaxReplies]int
					for _, secret := range set {
						cells[Reply(codes[guess], codes[secret])]++
					}
					if got, want := Reply(codes[guess], codes[set[0]]), naiveReply(lists[guess], lists[set[0]]); got != want {
						t.Fatalf("%v to %v: reply %d, want %d", lists[guess], lists[set[0]], got, want)
					}
					parts, price := 0, miss
					if slices.Contains(set, guess) {
						price = 0
					}
					for _, cell := range cells {
						parts += min(cell, 1)
						for _, threshold := range thresholds {
							price += max(cell-threshold, 0)
						}
					}
					if !counted.Has(guess, parts) || counted.Has(guess, parts+1) || priced.Of(guess) != price {
						t.Fatalf("%s %v, %d secrets, guess %d: priced %d, want %d parts priced %d", name, game, size, guess, priced.Of(guess), parts, price)
					}
					wantMost, wantLeast = max(wantMost, parts), min(wantLeast, price)
					if parts == max(most-1, 2) {
						wantWithParts = append(wantWithParts, guess)
					}
					if price <= least+size/4 && (parts > 1 || slices.Contains(set, guess)) {
						wantUnder = append(wantUnder, guess)
					}
				}
				if most != wantMost || !slices.Equal(withParts, wantWithParts) {
					t.Fatalf("%s %v, %d secrets: most %d and %v, want %d and %v", name, game, size, most, withParts, wantMost, wantWithParts)
				}
				if least != wantLeast || !slices.Equal(under, wantUnder) {
					t.Fatalf("%s %v, %d secrets: least %d and %v, want %d and %v", name, game, size, least, under, wantLeast, wantUnder)
				}
			}
		}
	}
}

func BenchmarkScan(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	codes, _ := randomCodes(random, 4, 7, 2401)
	for name, layout := range layouts(4, codes) {
		table, parts, prices := NewTable(layout, 128), Parts{}, Prices{}
		small, large, penalty := distinctSet(random, codes, 20), distinctSet(random, codes, 90), NewPenalty([]int{1, 14}, 1, 90)
		b.Run(fmt.Sprintf("parts/%s", name), func(b *testing.B) {
			for b.Loop() {
				parts.Most(table, small, 0)
			}
		})
		b.Run(fmt.Sprintf("price/%s", name), func(b *testing.B) {
			for b.Loop() {
				prices.Start(table, large, penalty)
				prices.Least(math.MaxInt32)
			}
		})
	}
}
