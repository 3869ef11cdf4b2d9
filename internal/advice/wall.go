package advice

import (
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// CluesOf returns what a player's river tells of each kind: 0 for nothing, and 1 to 3 if the nearest discard is two away, next to it, or the same.
func CluesOf(p *table.Player) (clues [mahjong.Kinds]uint8) {
	shed := mahjong.Count(p.Discards()).Set()
	for clue, kinds := range [...]mahjong.TileSet{around(shed, 2), around(shed, 1), shed} {
		for t := range kinds.All() {
			clues[t] = uint8(clue + 1)
		}
	}
	return clues
}

// HoldClass is [Class], with one more for dora.
func HoldClass(t mahjong.Tile, dora mahjong.TileSet) int {
	if dora.Has(t) {
		return Classes
	}
	return Class(t)
}

// held reads the wall: it returns the share of each kind's unseen copies that the opponents hold.
// Players keep middle tiles and dora, and few tiles near those that they have discarded.
func (r *Rates) held(v *table.View) (held [mahjong.Kinds]float64) {
	left, dora := v.Left(), v.DoraKinds()
	for _, seat := range v.Seats() {
		p := &v.Players[seat]
		if seat == v.Seat || len(p.River) == 0 {
			continue
		}
		holds, clues := &r.Holds[Phase(len(p.River)-1)], CluesOf(p)
		var weights [mahjong.Kinds]float64
		total := 0.0
		for t := range mahjong.Tile(mahjong.Kinds) {
			weights[t] = holds[HoldClass(t, dora)][clues[t]]
			total += weights[t] * float64(left[t])
		}
		concealed := float64(13 - 3*len(p.Melds))
		for t, weight := range weights {
			held[t] += weight * concealed / max(total, concealed)
		}
	}
	return held
}
