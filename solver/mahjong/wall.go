package mahjong

import "math/bits"

// Wall returns a shuffled set of tiles in the order of drawing: 136, or 108 in
// sanma. One five of each suit is red, except under the judge's rules.
//
// A seed gives the same wall in every release and on every platform, so a deal
// can be shared as its seed.
func Wall(rules Rules, seed uint64) []Piece {
	wall := make([]Piece, 0, maxLoose)
	for t := range rules.Tiles().All() {
		for i := range copies {
			wall = append(wall, Piece{t, i == 0 && t.isFive() && rules.Variant != Judge})
		}
	}
	for i := len(wall) - 1; i > 0; i-- {
		j, _ := bits.Mul64(splitMix(&seed), uint64(i+1))
		wall[i], wall[j] = wall[j], wall[i]
	}
	return wall
}

// splitMix is the SplitMix64 generator. The shuffles of math/rand may change between releases of Go.
func splitMix(state *uint64) uint64 {
	*state += 0x9e3779b97f4a7c15
	z := *state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
