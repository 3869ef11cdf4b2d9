// Package redeal deals again what one mahjong player cannot see, so that a move can be played out many times.
//
// A move is right or wrong by what its player could see, so a playout must not keep the one hidden truth: there a good
// wait may be dead and a wild tile safe. Hands dealt at random would be far too poor for their turn. So each opponent's
// hand takes a random walk from the true one, by swaps with the wall, which Metropolis's rule keeps about as good.
package redeal

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Dealer serves one seat at one moment.
type Dealer struct {
	state  table.State
	wall   table.Wall
	random *rand.Rand
	walks  []walk
}

// A walk is that of one opponent's hand.
type walk struct {
	seat    table.Seat
	shapes  *mahjong.Evaluator
	open    bool
	shanten int
	barred  mahjong.TileSet // waits that would make it furiten, unless it truly is
	truth   traits
}

// traits are what a redealt hand should share with the true one.
type traits struct{ dora, outside, waits int }

const (
	swapsTried = 600 // for each hand and deal
	unlikeOdds = 0.3 // of a hand that differs by one more in its traits
)

// New returns a dealer that starts from the truth.
func New(truth *table.Table, viewer table.Seat, random *rand.Rand) *Dealer {
	r := &Dealer{state: truth.State.Clone(), wall: table.Shuffle(truth.Rules, 0), random: random}
	view := truth.View(viewer)
	placed := view.InSight()
	for _, seat := range view.Opponents() {
		p := &truth.Players[seat]
		hand := p.Hand()
		w := walk{seat: seat, shapes: mahjong.NewEvaluator(truth.Rules.Rules, hand.Melds...), open: !hand.IsClosed()}
		w.shanten = w.shapes.Shanten(&hand.Concealed)
		if !truth.Furiten(seat) {
			w.barred = p.Safe()
		}
		w.truth, _ = r.traits(&w, &hand.Concealed)
		placed, r.walks = append(placed, p.Concealed...), append(r.walks, w)
	}
	for _, piece := range placed {
		i := slices.Index(r.wall, piece)
		r.wall = slices.Delete(r.wall, i, i+1)
	}
	return r
}

// Deal returns the next state and wall, which the caller may keep.
func (r *Dealer) Deal() (table.State, table.Wall) {
	for i := range r.walks {
		r.stroll(&r.walks[i])
	}
	r.random.Shuffle(len(r.wall), func(i, j int) { r.wall[i], r.wall[j] = r.wall[j], r.wall[i] })
	return r.state.Clone(), slices.Clone(r.wall)
}

func (r *Dealer) stroll(w *walk) {
	pieces := r.state.Players[w.seat].Concealed
	counts := mahjong.Count(pieces)
	now, _ := r.traits(w, &counts)
	for range swapsTried {
		held, other := &pieces[r.random.IntN(len(pieces))], &r.wall[r.random.IntN(len(r.wall))]
		if w.open && !keepsYaku(held.Tile, other.Tile) {
			continue
		}
		swap := func() {
			counts[held.Tile]--
			counts[other.Tile]++
			*held, *other = *other, *held
		}
		swap()
		if next, fits := r.traits(w, &counts); fits && r.random.Float64() < math.Pow(unlikeOdds, next.from(w.truth)-now.from(w.truth)) {
			now = next
		} else {
			swap()
		}
	}
}

// keepsYaku reports whether an open hand's flush, tanyao or value honours are sure to outlast a swap.
func keepsYaku(a, b mahjong.Tile) bool {
	return !a.IsHonor() && !b.IsHonor() && a.Suit() == b.Suit() && mahjong.Orphans.Has(a) == mahjong.Orphans.Has(b)
}

// traits returns those of the walk's hand as it stands, if it has the true shanten and no new furiten.
func (r *Dealer) traits(w *walk, counts *mahjong.Counts) (t traits, fits bool) {
	if w.shapes.Shanten(counts) != w.shanten {
		return t, false
	}
	var waits mahjong.TileSet
	if w.shanten == 0 {
		_, waits = w.shapes.Accepts(counts)
	}
	dora := r.state.DoraKinds()
	for _, piece := range r.state.Players[w.seat].Concealed {
		t.dora += advice.Index(piece.Red) + advice.Index(dora.Has(piece.Tile))
		t.outside += advice.Index(mahjong.Orphans.Has(piece.Tile))
	}
	t.waits = waits.Len()
	return t, waits&w.barred == 0
}

func (t traits) from(other traits) float64 {
	return math.Abs(float64(t.dora-other.dora)) + math.Abs(float64(t.outside-other.outside))/2 + math.Abs(float64(t.waits-other.waits))
}
