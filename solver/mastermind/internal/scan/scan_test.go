package scan

import (
	"fmt"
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
func distinctSet(random *rand.Rand, codes []Code, size int) (set []uint16) {
	seen := map[Code]bool{}
	for _, i := range random.Perm(len(codes)) {
		if len(set) < size && !seen[codes[i]] {
			seen[codes[i]] = true
			set = append(set, uint16(i))
		}
	}
	return set
}

func layouts(pegs int, codes []Code) map[string]Layout {
	return map[string]Layout{"native": NewLayout(pegs, codes), "portable": NewPortableLayout(pegs, codes)}
}

func TestLayoutsMatchTheDefinition(t *testing.T) {
	thresholds := []int{1, 1, 3, 14, 100}
	for _, game := range [][3]int{{1, 9, 5}, {2, 15, 64}, {3, 10, 129}, {4, 6, 700}, {5, 8, 128}, {6, 3, 400}, {7, 4, 300}, {8, 8, 600}, {8, 3, 2100}} {
		pegs := game[0]
		random := rand.New(rand.NewPCG(1, uint64(pegs)))
		codes, lists := randomCodes(random, pegs, game[1], game[2])
		for name, layout := range layouts(pegs, codes) {
			// The table is too small for all the sets, so it must evict.
			table, sheet := NewTable(layout, codes, 520), Sheet{}
			for _, size := range []int{1, 2, 7, 30, 248, 249, 255, 256, 520, 43} {
				set := distinctSet(random, codes, size)
				most := sheet.CountParts(table, set, MaxReplies+1)
				prices := sheet.Price(table, set, NewPenalty(thresholds, size))
				wantMost, wantListed := 0, []uint16(nil)
				for guess := range codes {
					var cells [MaxReplies]int
					for _, secret := range set {
						cells[Reply(codes[guess], codes[secret])]++
					}
					if got, want := Reply(codes[guess], codes[set[0]]), naiveReply(lists[guess], lists[set[0]]); got != want {
						t.Fatalf("%v to %v: reply %d, want %d", lists[guess], lists[set[0]], got, want)
					}
					parts, price := 0, 0
					for _, cell := range cells {
						parts += min(cell, 1)
						for _, threshold := range thresholds {
							price += max(cell-threshold, 0)
						}
					}
					if got := sheet.Parts(uint16(guess)); got != parts || int(prices[guess]) != price {
						t.Fatalf("%s %v, %d secrets, guess %d: %d parts priced %d, want %d priced %d", name, game, size, guess, got, prices[guess], parts, price)
					}
					wantMost = max(wantMost, parts)
					if parts >= max(most-3, 2) && parts < most {
						wantListed = append(wantListed, uint16(guess))
					}
				}
				if listed := sheet.AppendWithParts(nil, max(most-3, 2), most-1); most != wantMost || !slices.Equal(listed, wantListed) {
					t.Fatalf("%s %v, %d secrets: most %d and %v, want %d and %v", name, game, size, most, listed, wantMost, wantListed)
				}
				if early := sheet.CountParts(table, set, most); early != most {
					t.Fatalf("%s %v, %d secrets: stopped at %d parts, want %d", name, game, size, early, most)
				}
			}
		}
	}
}

func BenchmarkScan(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	codes, _ := randomCodes(random, 4, 7, 2401)
	for name, layout := range layouts(4, codes) {
		table, sheet := NewTable(layout, codes, 128), Sheet{}
		small, large, penalty := distinctSet(random, codes, 20), distinctSet(random, codes, 90), NewPenalty([]int{1, 14}, 90)
		b.Run(fmt.Sprintf("parts/%s", name), func(b *testing.B) {
			for b.Loop() {
				sheet.CountParts(table, small, MaxReplies)
			}
		})
		b.Run(fmt.Sprintf("price/%s", name), func(b *testing.B) {
			for b.Loop() {
				sheet.Price(table, large, penalty)
			}
		})
	}
}
