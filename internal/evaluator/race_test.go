package evaluator

import (
	"math"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// naiveRace is the best chance to win within so many draws, by trying every useful draw and every discard, and
// any draw while the hand may still improve. It has no memory.
func naiveRace(r *race, h hand, draws int) float64 {
	if draws == 0 {
		return 0
	}
	shanten, waits := h.Shanten(&h.tiles), naiveRace(r, h, draws-1)
	win := waits
	for t := range mahjong.Tile(mahjong.Kinds) {
		chance, _ := r.chances(&h, t)
		drawn, best := h, waits
		drawn.tiles[t]++
		nearer := h.Shanten(&drawn.tiles) < shanten
		if chance == 0 || !nearer && h.improves == noImprovement {
			continue
		}
		drawn.improves *= improvement(count(nearer))
		for discard := range drawn.tiles.Set().All() {
			next := drawn
			next.add(drawn.spare(discard), -1)
			if shanten == 0 && nearer {
				best = 1
			} else if h.Shanten(&next.tiles) <= shanten-count(nearer) && discard != t {
				best = max(best, naiveRace(r, next, draws-1))
			}
		}
		win += float64(chance) * (best - waits)
	}
	return win
}

func TestARaceWithoutOpponentsIsTheBestChanceToWin(t *testing.T) {
	for _, text := range []string{"33789m3568p2334s", "1199m2277p338s5p3z", "23678m567p66778s", "2234m4556p23377s", "2577m222468p445s"} {
		at := read(t, "q="+text+"&dora=1z&turn=6")
		r := at.newRace(0, &Pace{haste: 1})
		r.draws, r.stick = 4, 0
		for i := range r.gains {
			r.gains[i] = 1
		}
		for _, improves := range []improvement{noImprovement, anyImprovement} {
			h := at.hand()
			h.improves = improves * improvement(count(h.Shanten(&h.tiles) < 2)) // from two away the naive way takes too long
			want := naiveRace(r, h, r.draws)
			if got := r.prospects(&h)[r.draws]; want == 0 || math.Abs(float64(got.win)/want-1) > 1e-3 || math.Abs(float64(got.worth)/want-1) > 1e-3 {
				t.Errorf("%s, improving %d: %+v, want %v", text, h.improves, got, want)
			}
		}
	}
}

func TestARaceCountsCallsOnlyWithAYaku(t *testing.T) {
	for text, calls := range map[string]bool{"234m67p23s99s55z19m": true, "234m67p23s99s33z19m": false} {
		at, silent := read(t, "q="+text+"&dora=1z&turn=6"), FirstPace
		silent[callRate], silent[classStep] = 0, 0
		calling := silent
		calling[callRate] = 1
		without, with := at.newRace(0, &silent), at.newRace(0, &calling)
		if a, b := without.prospects(new(at.hand()))[8], with.prospects(new(at.hand()))[8]; (b.win > a.win) != calls {
			t.Errorf("%s: %v without calls, and %v with", text, a, b)
		}
	}
}

func TestARaceKeepsPaceWithTheNetwork(t *testing.T) {
	var found, said [3]float32
	for seed := range uint64(3) {
		selfPlay(t, table.Rules{}, seed, func(_ *table.Table, at *Position, choices []Choice) {
			if c := &choices[0]; c.Move.Action == table.Discard && c.shanten() <= 2 && at.riichi == 0 && at.wall > 30 && at.wall%3 == 0 && !c.hand.riichi {
				found[c.shanten()] += at.newRace(-1.5, at.e.pace).run(c).win
				said[c.shanten()] += c.Outcome.Win()
			}
		}, nil)
	}
	for shanten := range found {
		if ratio := found[shanten] / said[shanten]; !(ratio > 0.75 && ratio < 1.3) {
			t.Errorf("at shanten %d the race has %.2f of the network's wins", shanten, ratio)
		}
	}
}

// The best step back here, toward a flush, has paths that are longer than a race counts.
func TestARaceLeavesAStepBackAsTheNetworkHasIt(t *testing.T) {
	at := read(t, "q=2347m1123568899s&dora=4s&turn=6")
	looked, err := at.Choices(at.View.Choices())
	if err != nil {
		t.Fatal(err)
	}
	raced := slices.Clone(looked)
	at.Search(raced)
	leading := at.leading(looked, searched)
	if !slices.ContainsFunc(leading, func(c *Choice) bool { return c.shanten() == 2 }) {
		t.Fatal("no step back is searched")
	}
	lookAhead(leading)
	moved := 0
	for i := range raced {
		moved += count(raced[i].Rank != looked[i].Rank)
		if raced[i].shanten() > 1 && raced[i].Rank != looked[i].Rank {
			t.Errorf("%v went from %v to %v", raced[i].Move, looked[i].Rank, raced[i].Rank)
		}
	}
	if moved < 2 {
		t.Errorf("the race moved %d discards", moved)
	}
}
