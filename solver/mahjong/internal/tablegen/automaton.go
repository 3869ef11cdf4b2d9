package main

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong/internal/distance"
)

const (
	ranks    = 9
	fullHand = 14
	// unused marks an entry that no hand of at most 14 tiles reaches. It may
	// take any value, which lets more rows merge.
	unused = -1
)

// A suit describes one automaton to build.
type suit struct {
	name   string
	limits [ranks]int // the most copies of each rank, in a hand and in a target
	runs   bool
}

// A pool numbers distinct values, and remembers the fewest tiles that lead to each.
type pool[V comparable] struct {
	ids    map[V]int
	values []V
	tiles  []int
}

func newPool[V comparable]() *pool[V] { return &pool[V]{ids: map[V]int{}} }

func (p *pool[V]) add(v V, tiles int) int {
	id, ok := p.ids[v]
	if !ok {
		id = len(p.values)
		p.ids[v], p.values, p.tiles = id, append(p.values, v), append(p.tiles, tiles)
	}
	p.tiles[id] = min(p.tiles[id], tiles)
	return id
}

// A layer is one step of an automaton: layer[state][symbol] is the next state.
type layer [][]int

// explore returns the automaton whose states are the distinct sweeps after each
// rank. Its last layer leads to classes, which it adds to the pool.
func (s suit) explore(classes *pool[distance.Vector]) (layers [ranks]layer) {
	states := newPool[distance.Sweep]()
	states.add(distance.Start(), 0)
	for rank, limit := range s.limits {
		next := newPool[distance.Sweep]()
		for id, sweep := range states.values {
			row := slices.Repeat([]int{unused}, fullHand+1)
			for held := range min(limit, fullHand-states.tiles[id]) + 1 {
				after, tiles := sweep.Step(held, limit, s.runs && rank < ranks-2), states.tiles[id]+held
				if rank == ranks-1 {
					row[held] = classes.add(after.End(), tiles)
				} else {
					row[held] = next.add(after, tiles)
				}
			}
			layers[rank] = append(layers[rank], row)
		}
		states = next
	}
	return layers
}

// minimize merges the states that nothing to come can tell apart, last rank first.
func minimize(layers *[ranks]layer) {
	for rank := ranks - 1; rank > 0; rank-- {
		var ids []int
		layers[rank], ids = mergeRows(layers[rank])
		for _, row := range layers[rank-1] {
			for held, state := range row {
				if state != unused {
					row[held] = ids[state]
				}
			}
		}
	}
}

// mergeRows folds each row into the first one that agrees with it wherever both
// are used, fullest rows first. ids tells where each row went.
func mergeRows(rows layer) (merged layer, ids []int) {
	ids = make([]int, len(rows))
	for _, i := range byGaps(rows) {
		ids[i] = slices.IndexFunc(merged, func(m []int) bool { return agree(m, rows[i]) })
		if ids[i] < 0 {
			ids[i], merged = len(merged), append(merged, slices.Clone(rows[i]))
		}
		for j, entry := range rows[i] {
			merged[ids[i]][j] = max(merged[ids[i]][j], entry)
		}
	}
	return merged, ids
}

func agree(a, b []int) bool {
	for i := range a {
		if a[i] != b[i] && a[i] != unused && b[i] != unused {
			return false
		}
	}
	return true
}
