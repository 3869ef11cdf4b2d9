package search

import "github.com/tilemind/tilemind/solver/mastermind/internal/scan"

// estimates guess what a cell will really cost, in thirds of a guess, less what
// every split of the set costs alike. They order moves and prove nothing.
//
// The second secret of a cell costs a whole guess more than the first. From there
// each doubling of the size adds about a third of a guess a secret.
type estimates struct {
	at      []int
	penalty *scan.Penalty
	miss    int // the price of a guess that cannot win
}

func newEstimates(replies, secrets int) estimates {
	const miss = 3
	at := []int{1, 1, 1}
	for threshold := 3 + replies/7; len(at) < mostThresholds+3; threshold *= 2 {
		at = append(at, threshold)
	}
	return estimates{at, scan.NewPenalty(at, miss, secrets), miss}
}

func (e *estimates) price(size int) int {
	price := 0
	for _, threshold := range e.at {
		if size <= threshold {
			break
		}
		price += size - threshold
	}
	return price
}
