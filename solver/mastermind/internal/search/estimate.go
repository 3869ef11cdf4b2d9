package search

import "github.com/tilemind/tilemind/solver/mastermind/internal/scan"

// estimates guess what a cell will really cost, in thirds of a guess, less what
// every split of the set costs alike. They order moves and prove nothing.
//
// The second secret of a cell costs a whole guess more than the first. From there
// each doubling of the size adds about a third of a guess a secret.
type estimates struct {
	at    []int
	knots *scan.Knots
	miss  int // the price of a guess that cannot win
}

func newEstimates(replies, secrets int) estimates {
	at := []int{1, 1, 1}
	for knot := 3 + replies/7; len(at) < mostKnots+3; knot *= 2 {
		at = append(at, knot)
	}
	return estimates{at, scan.NewKnots(at, secrets), 3}
}

func (e *estimates) price(size int) int {
	price := 0
	for _, knot := range e.at {
		if size <= knot {
			break
		}
		price += size - knot
	}
	return price
}
