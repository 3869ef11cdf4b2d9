package outlook

import (
	"math"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// A weight counts unseen copies by how likely they are to be drawn. It is a whole number, so that it fits in a [draw].
type weight uint16

const (
	oneCopy   = 16 // a copy as likely as the mean, which in solo play is every copy
	maxWeight = 1<<7 - 1
	// fullWall is the most that the unseen tiles can weigh, with room for rounding.
	fullWall = (copies*oneCopy + 2) * mahjong.Kinds
)

// weigh spreads the weight of the unseen tiles over the copies that no opponent holds.
func (m *model) weigh() {
	var free [faces]float64
	total := 0.0
	for f := range face(faces) {
		free[f] = 1
		if m.table != nil && m.table.held[f.tile()] > 0 {
			free[f] = max(1-m.table.held[f.tile()], 1.0/oneCopy) // no tile is ruled out
		}
		total += free[f] * float64(m.wall[f])
	}
	for f, unseen := range m.wall {
		for n := range unseen {
			m.weights[f][n+1] = weight(min(math.Round(float64(n+1)*oneCopy*free[f]*float64(m.unseen)/total), maxWeight))
		}
	}
}

// A drawPool gives the chances of the draws on a turn.
//
// The draws that were let go on the way were tiles that the hand did not accept.
// So every accepted copy is still among the tiles that are unseen on this turn,
// and the other copies share what chance remains. This is exact along the
// shortest paths, where a hand accepts no tile that an earlier one did not.
type drawPool struct {
	inverse [fullWall + 1]float64 // of each weight; 0 for none
	unseen  weight                // before the first draw
	growth  [stances]float64      // by [node.grows]
}

func newDrawPool(unseen int) *drawPool {
	w := &drawPool{unseen: weight(unseen) * oneCopy}
	for n := 1; n <= fullWall; n++ {
		w.inverse[n] = 1 / float64(n)
	}
	return w
}

// odds are the chances of a draw for each unit of its weight: one that the hand accepts, and one that it does not.
type odds [2]float64

// setOdds sets the odds of a hand, and returns the chance of a draw that is neither listed nor a win.
func (w *drawPool) setOdds(o *odds, n *node, turn int) (miss float64) {
	pool := max(w.unseen-weight(turn)*oneCopy, n.accepted) // in a tiny wall, all that is left may be accepted
	o[0] = w.inverse[pool]
	rest := float64(pool-n.accepted) * o[0]
	if n.grows != 0 && turn > 0 {
		o[0] = min(o[0]*(1+w.growth[n.grows]*rest), w.inverse[n.accepted])
		rest = 1 - float64(n.accepted)*o[0]
	}
	o[1] = rest * w.inverse[n.others]
	return o[1] * float64(n.others-n.exchanges)
}

// of returns the chance of a draw.
func (o *odds) of(d draw) float64 { return o[d>>7&1] * float64(d&maxWeight) }
