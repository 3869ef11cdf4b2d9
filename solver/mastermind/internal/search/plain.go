package search

import (
	"context"
	"math"
	"slices"
)

type plain struct {
	Task
	ctx  context.Context
	memo map[string]*Plan
}

func (t *plain) cells(guess uint16, set []uint16) (cells [45][]uint16) {
	for _, s := range set {
		var a, b [16]int
		black, common := 0, 0
		for p := range t.Pegs {
			x, y := t.Codes[guess]>>(28-4*p)&15, t.Codes[s]>>(28-4*p)&15
			a[x]++
			b[y]++
			if x == y {
				black++
			}
		}
		for c := range a {
			common += min(a[c], b[c])
		}
		if black < t.Pegs {
			r := common*(common+1)/2 + black
			cells[r] = append(cells[r], s)
		}
	}
	return cells
}

func (t *plain) play(guess uint16, set []uint16, exact bool) *Plan {
	plan := &Plan{Guess: guess, total: int32(len(set))}
	for r, cell := range t.cells(guess, set) {
		if len(cell) > 0 {
			next := *t.best(cell, exact)
			next.reply = uint8(r)
			plan.next = append(plan.next, &next)
			plan.total += next.total
		}
	}
	return plan
}

func (t *plain) best(set []uint16, exact bool) *Plan {
	if len(set) < 3 {
		return t.play(set[0], set, exact)
	}
	var key []byte
	for _, s := range set {
		key = append(key, byte(s), byte(s>>8))
	}
	if plan := t.memo[string(key)]; plan != nil {
		return plan
	}
	var best *Plan
	pick, least := set[0], math.MaxInt
	for g := 0; g < len(t.Codes); g += 1 + len(t.Codes)/1300 {
		bound, squares := len(set), 0
		for _, cell := range t.cells(uint16(g), set) {
			bound += max(0, 2*len(cell)-1)
			squares += len(cell) * len(cell)
		}
		if squares == len(set)*len(set) || t.Consistent && !slices.Contains(set, uint16(g)) {
			continue
		}
		if squares < least {
			pick, least = uint16(g), squares
		}
		if exact && (best == nil || bound < int(best.total)) {
			if plan := t.play(uint16(g), set, true); best == nil || plan.total < best.total {
				best = plan
			}
		}
	}
	if best == nil {
		best = t.play(pick, set, false)
	}
	t.memo[string(key)] = best
	return best
}

// Optimize searches small games exhaustively, and larger ones greedily.
func Optimize(ctx context.Context, task Task) State {
	t := plain{task, ctx, map[string]*Plan{}}
	exact := len(t.Codes) <= 100
	state := State{LowerBound: 2*len(t.Secrets) - 1}
	if t.First == AnyGuess {
		state.Plan = t.best(t.Secrets, exact)
	} else {
		state.Plan = t.play(uint16(t.First), t.Secrets, exact)
	}
	if exact {
		state.LowerBound = int(state.Plan.total)
	}
	if t.Report != nil {
		t.Report(state)
	}
	return state
}

// Follow builds a greedy plan.
func Follow(ctx context.Context, task Task, _ Rule) State { return Optimize(ctx, task) }

// Shallowest builds a greedy plan.
func Shallowest(ctx context.Context, task Task) State {
	state := Optimize(ctx, task)
	state.DepthBound = 1
	return state
}

// Rank bounds the first guess of a plan.
func Rank(ctx context.Context, task Task) []Value {
	state := Optimize(ctx, task)
	return []Value{{Guess: state.Plan.Guess, Alike: 1, Total: state.LowerBound}}
}
