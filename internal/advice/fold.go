package advice

import (
	"math"
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// foldTiles is the most safe tiles that a search counts in a hand.
const foldTiles = 3

// bySafeTiles is an outcome for each number of safe tiles in the hand.
type bySafeTiles [table.FullHand]float64

// folding returns, for each round, the outcome of giving up with a hand that is not known yet.
func (o *opponents) folding(rounds schedule, threat int) []bySafeTiles {
	// The least of a dozen tiles lies about an eighth of the way up their range.
	unsafe := slices.DeleteFunc(slices.Sorted(slices.Values(o.relative[:])), func(x float64) bool { return x < nearlySafe })
	least := 1.0
	if len(unsafe) > 0 {
		least = unsafe[len(unsafe)/8]
	}
	return o.foldingWith(rounds, threat, foldingHand{table.FullHand - 1 - 3*len(o.view.Own().Melds), foldTiles, least})
}

// A foldingHand has so many concealed tiles, up to so many of them safe. The least dangerous of the others is that multiple of the mean.
type foldingHand struct {
	tiles, safe int
	least       float64
}

func (o *opponents) foldingWith(rounds schedule, threat int, h foldingHand) []bySafeTiles {
	// A safe tile comes by the draw, or when a new tile passes that the hand has. Thirteen tiles are of about 11 kinds.
	handKinds := float64(h.tiles) * 11 / 13
	outcomes := make([]bySafeTiles, len(rounds))
	threatened := outcomes
	if threat == 0 {
		threatened = o.foldingWith(rounds, 1, h)
	}
	for k, discards := range slices.Backward(rounds) {
		won := discards / measuredOpponents * o.otherWins(threat, 0, k)
		found := 1 - (1-o.safeShare)*math.Pow(1-(1-o.safeShare)*handKinds/mahjong.Kinds, discards/2)
		chance, loss := o.risk(threat, 0, k+1)
		for safe := range h.safe + 1 {
			rest := o.DrawPoints[NotReady]
			if k+1 < len(rounds) {
				next := &outcomes[k+1]
				without := next[max(safe-1, 0)]
				if safe == 0 {
					without -= h.least * chance * (loss + without)
				}
				rest = found*next[safe] + (1-found)*without
			}
			if k+1 < len(rounds) && threat == 0 {
				rest += discards / measuredOpponents * o.Declares[0][0].at(o.turn+k) * (threatened[k][safe] - rest)
			}
			outcomes[k][safe] = (1-won)*rest - won*o.otherWinLoss()
		}
	}
	return outcomes
}

// fold returns the outcome of giving up with the given tiles, once a discard has passed.
func (o *opponents) fold(rounds schedule, hand *mahjong.Counts, passed mahjong.Tile) float64 {
	least := math.Inf(1)
	for t := range hand.Set().All() {
		if t != passed && !o.safe.Has(t) {
			least = min(least, o.relative[t]/float64(hand[t])) // a pair that passes buys two turns
		}
	}
	h := foldingHand{hand.Len(), o.safeTiles(hand, passed), min(least, 2)}
	return o.foldingWith(rounds, o.threat, h)[0][h.safe]
}

// safeTiles counts the tiles to fold with.
func (o *opponents) safeTiles(hand *mahjong.Counts, passed mahjong.Tile) (safe int) {
	for t := range hand.Set().All() {
		if t == passed || o.safe.Has(t) {
			safe += int(hand[t])
		}
	}
	return safe
}
