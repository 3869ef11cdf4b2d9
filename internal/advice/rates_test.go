package advice

import (
	"math"
	"testing"
)

func TestARateLiesOnTheLineBetweenItsPhases(t *testing.T) {
	rates := ByPhase{2, 5, 11, 11, 8, 20}
	for turn, want := range map[int]float64{0: 1, 1: 2, 2: 3, 3: 4, 4: 5, 5: 7, 7: 11, 9: 11, 12: 9, 15: 16, 16: 20, 17: 20, 30: 20} {
		if got := rates.at(turn); math.Abs(got-want) > 1e-9 {
			t.Errorf("turn %d has %v, want %v", turn, got, want)
		}
	}
}

func TestOpenHandsEndTheHandSooner(t *testing.T) {
	const hand = "q=234m456p2378s99m34z&dora=1z&turn=6"
	closed := newOpponents(ViewOf(t, hand), &Measured)
	open := newOpponents(ViewOf(t, hand+"&across=1m[555z][789p][111s]"), &Measured)
	if quiet, threatened := closed.otherWins(0, 0, 0), open.otherWins(0, 0, 0); threatened <= quiet {
		t.Errorf("an opponent wins in %v of the go-rounds with three calls, and in %v with none", threatened, quiet)
	}
}

func TestFewerHandsAreReadyBesideARiichi(t *testing.T) {
	const hand = "q=234m456p2378s99m34z&dora=1z&turn=10&across=1m[555z][789p]&right=5s"
	genbutsu := kindOf(t, "5s")
	quiet, beside := Measured.Dangers(ViewOf(t, hand))[genbutsu], Measured.Dangers(ViewOf(t, hand+"*"))[genbutsu]
	if beside.Chance <= 0 || beside.Chance >= quiet.Chance {
		t.Errorf("the riichi's own tile deals in %v, and %v without the riichi", beside.Chance, quiet.Chance)
	}
}
