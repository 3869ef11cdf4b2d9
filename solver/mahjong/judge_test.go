package mahjong

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// naiveWins takes sets and the pair off the lowest tile, as a contestant would.
func naiveWins(hand *Counts, from Tile, paired bool) bool {
	for from < Kinds && hand[from] == 0 {
		from++
	}
	if from == Kinds {
		return paired
	}
	won := false
	if hand[from] >= 3 {
		hand[from] -= 3
		won = naiveWins(hand, from, paired)
		hand[from] += 3
	}
	if !won && !paired && hand[from] >= 2 {
		hand[from] -= 2
		won = naiveWins(hand, from, true)
		hand[from] += 2
	}
	if !won && startsRun(from) && hand[from+1] > 0 && hand[from+2] > 0 {
		hand[from], hand[from+1], hand[from+2] = hand[from]-1, hand[from+1]-1, hand[from+2]-1
		won = naiveWins(hand, from, paired)
		hand[from], hand[from+1], hand[from+2] = hand[from]+1, hand[from+1]+1, hand[from+2]+1
	}
	return won
}

// naiveJudge tries every discard with every draw.
func naiveJudge(dst []Discard, dealt *Counts) (ready []Discard, won bool) {
	hand := *dealt
	if naiveWins(&hand, 0, false) {
		return dst, true
	}
	for discard := range hand.Set().All() {
		d := Discard{Tile: discard}
		hand[discard]--
		for draw := range Tile(Kinds) {
			hand[draw]++
			if naiveWins(&hand, 0, false) {
				d.Accepts |= 1 << draw
			}
			hand[draw]--
		}
		hand[discard]++
		if d.Accepts != 0 {
			dst = append(dst, d)
		}
	}
	return dst, false
}

// nearWins returns winning hands with up to two tiles changed. Half are of one suit.
func nearWins(n int) []Counts {
	r, hands := rand.New(rand.NewPCG(13, 14)), make([]Counts, n)
	for i := range hands {
		hand, kinds := &hands[i], []int{Kinds, ranks}[i%2]
		hand[r.IntN(kinds)] = 2
		for range fullSets {
			g := Group{Triplet, Tile(r.IntN(kinds))}
			if startsRun(g.Tile) && r.IntN(3) > 0 {
				g.Kind = Run
			}
			hand.change(g, 1)
		}
		for range r.IntN(3) {
			hand[Hand{Concealed: *hand}.Pieces()[r.IntN(fullHand)].Tile]--
			hand[r.IntN(kinds)]++
		}
	}
	return hands
}

func TestJudgeAgreesWithNaiveSolver(t *testing.T) {
	e := NewEvaluator(Rules{Variant: Judge})
	for _, hand := range append(nearWins(rounds(20000)), Counts{14}, Counts{13, 1}, Counts{8: 13, 33: 1}) {
		got, won := e.ReadyDiscards(nil, &hand)
		want, wantWon := naiveJudge(nil, &hand)
		if won != wantWon || !slices.EqualFunc(got, want, func(a, b Discard) bool { return a.Tile == b.Tile && a.Accepts == b.Accepts }) {
			t.Fatalf("%v: got %v %v, want %v %v", hand, got, won, want, wantWon)
		}
	}
}

// One op is 10,000 hands, the most that the judge asks about.
func BenchmarkJudge(b *testing.B) {
	hands, dst := nearWins(10000), make([]Discard, 0, fullHand)
	run := func(solve func([]Discard, *Counts) ([]Discard, bool)) func(*testing.B) {
		return func(b *testing.B) {
			for b.Loop() {
				for i := range hands {
					solve(dst, &hands[i])
				}
			}
		}
	}
	b.Run("tables", run(NewEvaluator(Rules{Variant: Judge}).ReadyDiscards))
	b.Run("naive", run(naiveJudge))
}
