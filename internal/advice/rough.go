package advice

import (
	"math"
	"slices"
	"sync"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// roughDiscards returns a valuer of the hands that a discard leaves. A ladder has no upgrades, so it
// would favour the width of a step back: that leads only to the best of the nearer hands. Beside
// a search, the values are shifted to agree with it on the best discard, and stay below that.
func (o *opponents) roughDiscards(v *table.View, searched []outlook.Discard, c course) func(mahjong.Hand) outlook.Figures {
	var best outlook.Figures
	var bestRungs []float64
	full := v.Hand()
	own := map[mahjong.Counts][]float64{}
	shanten, spares := ladderEvaluator(v.Rules.Rules, full).Spares(&full.Concealed)
	findBest := sync.OnceFunc(func() {
		for _, piece := range slices.Compact(full.Pieces()) {
			if searched != nil && piece != searched[0].Piece || searched == nil && shanten >= 0 && !spares.Has(piece.Tile) {
				continue
			}
			rest, _ := full.Discard(piece)
			own[rest.Concealed] = o.rungs(v, rest)
			if f := o.roughly(v, rest, own[rest.Concealed], c); bestRungs == nil || f.Points > best.Points {
				best, bestRungs = f, own[rest.Concealed]
			}
		}
	})
	return func(hand mahjong.Hand) outlook.Figures {
		findBest()
		rungs, near := own[hand.Concealed]
		if !near {
			// Only some of its useful tiles mend what the discard broke: say half.
			left := v.Left()
			rungs = append(slices.Clip(bestRungs), float64(standing(table.Event{}, v.Rules.Rules, hand, &left).Ukeire)/2)
		}
		f := o.roughly(v, hand, rungs, c)
		if searched == nil {
			return f
		}
		share, top := min(1, f.Win/max(best.Win, 1e-9)), searched[0]
		return outlook.Figures{Tenpai: top.Tenpai * share, Win: top.Win * share, Points: top.Points - max(1, best.Points-f.Points)}
	}
}

// prospects returns what a hand's win is worth by its dora and value honours, and whether it has a pair of those to call.
func (o *opponents) prospects(v *table.View, hand mahjong.Hand) (worth float64, hasYaku bool) {
	valued := v.ValueHonors(v.Seat)
	all, left, han := hand.All(), v.Left(), 0.0
	for kind := range all.Set().All() {
		han += float64(int(all[kind]) * Index(v.DoraKinds().Has(kind)))
		if valued.Has(kind) { // a han, times its chance to become a set: each missing copy is about a third as sure
			hasYaku = hasYaku || all[kind] >= 2 && all[kind]+left[kind] >= 3
			han += [...]float64{0, float64(left[kind]) / 27, float64(left[kind]) / 6, 1, 1}[all[kind]]
		}
	}
	for _, piece := range slices.Concat(hand.Pieces(), meldPieces(hand)) {
		han += float64(Index(piece.Red))
	}
	usual := o.Loss[Riichi]
	if !hand.IsClosed() {
		usual = o.Loss[Open]
	}
	// A usual win has about one dora that it did not show, so Loss starts at that.
	worth = usual[0] + (han-1)*(usual[Bonuses-1]-usual[0])/(Bonuses-1)
	if v.Seat == v.Dealer {
		worth *= dealerFactor
	}
	return worth, hasYaku
}

// roughly values a waiting hand that no search covers, as a ladder of shanten.
func (o *opponents) roughly(v *table.View, hand mahjong.Hand, rungs []float64, c course) outlook.Figures {
	unseen := float64(max(v.Left().Len(), 1))
	worth, hasYaku := o.prospects(v, hand)
	stance, speed := Riichi, 1.0
	growth, _ := c.Growth(outlook.ShortestPaths)
	switch { // calls are a second source of tiles for a hand with a yaku; without one, half its shapes are lost
	case !hand.IsClosed() && hasYaku:
		stance, speed, growth = Open, 2, 0
	case !hand.IsClosed():
		stance, speed, growth = Open, 0.5, 0
	}
	safe := min(o.safeTiles(&hand.Concealed, mahjong.Kinds), foldTiles)
	ladder := make([]outlook.Figures, len(rungs)) // by shanten, before the round
	stanceAt := func(shanten int) Stance {
		return [...]Stance{stance, OneAway, NotReady}[min(shanten, 2)]
	}
	for k, r := range slices.Backward(c.rounds) {
		above := outlook.Figures{Tenpai: 1, Win: 1, Points: worth + r.pot}
		for shanten, f := range ladder {
			s, next := stanceAt(shanten), f
			step := min(1, speed*rungs[shanten]/unseen)
			if k > 0 {
				step = min(1, step*(1+growth*(1-step)))
			}
			if shanten == 0 {
				step = rungs[0] / unseen * (1 + r.discards*o.RonEase[Index(o.threat > 0)][s][middleClass])
			}
			if k == len(c.rounds)-1 {
				f = outlook.Figures{Points: o.DrawPoints[s], Tenpai: float64(Index(shanten == 0))}
			} else {
				f = mix(f, above, step)
			}
			f = mix(f, outlook.Figures{Points: r.outcome[s][safe], Tenpai: float64(Index(shanten == 0))}, r.end[s])
			if k > 0 {
				f = mix(f, outlook.Figures{Points: -r.dealInCost, Tenpai: f.Tenpai}, r.dealIn[s])
			}
			ladder[shanten], above = f, next
		}
	}
	return ladder[len(ladder)-1]
}

// middleClass is that of a 3, whose ease is about that of a usual wait.
const middleClass = 3

func mix(a, b outlook.Figures, share float64) outlook.Figures {
	return outlook.Figures{Tenpai: a.Tenpai + share*(b.Tenpai-a.Tenpai), Win: a.Win + share*(b.Win-a.Win), Points: a.Points + share*(b.Points-a.Points)}
}

func meldPieces(hand mahjong.Hand) (pieces []mahjong.Piece) {
	for _, m := range hand.Melds {
		pieces = append(pieces, m.Pieces()...)
	}
	return pieces
}

// ladderEvaluator leaves the special forms to a hand that is near one: from afar, seven pairs would make any tile seem useful.
func ladderEvaluator(rules mahjong.Rules, hand mahjong.Hand) *mahjong.Evaluator {
	rules.StandardOnly = rules.StandardOnly || mahjong.NewEvaluator(rules, hand.Melds...).Shanten(&hand.Concealed) >= pathsShanten
	return mahjong.NewEvaluator(rules, hand.Melds...)
}

// rungs returns the ukeire at each shanten down from the hand's: its own, then the mean
// over its useful draws of the widest discard, then those of a usual hand.
func (o *opponents) rungs(v *table.View, hand mahjong.Hand) []float64 {
	rules, left := v.Rules.Rules, v.Left()
	e, counts := ladderEvaluator(rules, hand), hand.Concealed
	ukeire := func() (shanten int, accepts mahjong.TileSet, copies float64) {
		shanten, accepts = e.Accepts(&counts)
		for t := range accepts.All() {
			copies += float64(left[t])
		}
		return shanten, accepts, copies
	}
	shanten, accepts, first := ukeire()
	rungs := make([]float64, shanten+1)
	rungs[shanten] = first
	if shanten == 0 || first == 0 {
		return rungs
	}
	for draw := range accepts.All() {
		counts[draw]++
		widest := 0.0
		_, spares := e.Spares(&counts)
		for spare := range spares.All() {
			counts[spare]--
			_, _, copies := ukeire()
			widest = max(widest, copies)
			counts[spare]++
		}
		counts[draw]--
		rungs[shanten-1] += widest * float64(left[draw]) / first
	}
	// A hand that is wide for its shanten stays somewhat so: each rung keeps the root of the ratio above it.
	usual := func(s int) float64 { return o.Ukeire[min(s, len(o.Ukeire)-1)] }
	for s := shanten - 2; s >= 0; s-- {
		rungs[s] = usual(s) * math.Sqrt(rungs[s+1]/usual(s+1))
	}
	return rungs
}
