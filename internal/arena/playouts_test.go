//go:build unix

package arena

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/redeal"
	"github.com/tilemind/tilemind/internal/review"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func quickGame(t *testing.T, rules table.Rules) *gamelog.Game {
	quick, _ := ParsePlayer("quick", 0)
	log, err := selfPlay(t.Context(), quick, rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func TestARedealKeepsWhatTheSeatSeesAndEachShanten(t *testing.T) {
	skipIfShort(t)
	for _, rules := range []table.Rules{{}, sanma} {
		log, ready, otherWaits := quickGame(t, rules), 0, 0
		for _, m := range review.Moments(log, 0) {
			truth := log.Hands[m.Hand].At(m.Step)
			state, wall := redeal.New(truth, 0, rand.New(rand.NewPCG(1, uint64(m.Step)))).Deal()
			dealt, err := table.New(state)
			if err != nil {
				t.Fatal(err)
			}
			tiles := slices.Concat(wall, m.View.InSight())
			for _, seat := range m.View.Opponents() {
				shanten := func(t *table.Table) int {
					hand := t.Players[seat].Hand()
					return mahjong.NewEvaluator(rules.Rules, hand.Melds...).Shanten(&hand.Concealed)
				}
				if shanten(dealt) != shanten(truth) || dealt.Furiten(seat) && !truth.Furiten(seat) {
					t.Errorf("%v became %v", truth.Players[seat].Hand(), dealt.Players[seat].Hand())
				}
				ready, otherWaits = ready+advice.Index(shanten(truth) == 0), otherWaits+advice.Index(dealt.Waits(seat) != truth.Waits(seat))
				tiles = append(tiles, dealt.Players[seat].Concealed...)
			}
			if review.Link(dealt.View(0), "") != review.Link(m.View, "") || mahjong.Count(tiles) != mahjong.Count(table.Shuffle(rules, 0)) {
				t.Fatalf("the view or the set of tiles changed at %s", review.Link(m.View, ""))
			}
		}
		if otherWaits <= ready/2 {
			t.Errorf("only %d of %d ready hands got other waits", otherWaits, ready)
		}
	}
}

// A win is valued exactly, so its playout must give the advice's own figure. Letting it go must measure as a loss.
func TestPlayoutsOfAWin(t *testing.T) {
	skipIfShort(t)
	log := quickGame(t, table.Rules{})
	moments := slices.Concat(review.Moments(log, 0), review.Moments(log, 1), review.Moments(log, 2), review.Moments(log, 3))
	m := moments[slices.IndexFunc(moments, func(m review.Moment) bool { return m.Played.Action == table.Ron })]
	a, err := advice.Advise(t.Context(), m.View, advice.Options{Quick: true})
	if err != nil {
		t.Fatal(err)
	}
	win, pass := &a.Options[0], &a.Options[a.Find(table.Event{Action: table.Pass, Seat: m.View.Seat})]
	p := newPosition(log.Hands[m.Hand].At(m.Step), m.View.Seat, rand.New(rand.NewPCG(1, 1)))
	state, wall := p.Deal()
	if rank, _, err := p.playOut(state, wall, win); err != nil || math.Abs(rank-win.RankValue) > 2*win.Margin {
		t.Errorf("the win is worth %v, and the advice says %v: %v", rank, win.RankValue, err)
	}
	var c check
	if err := c.measure(t.Context(), p, win, pass, 2*LeastPlayouts); err != nil || c.Measured <= 0 {
		t.Errorf("passing: %+v, %v", c, err)
	}
	if err := c.measure(t.Context(), p, pass, pass, 2*LeastPlayouts); err != nil || c.Measured != 0 || c.Playouts != LeastPlayouts {
		t.Errorf("a move against itself: %+v, %v", c, err)
	}
}

func TestBandsCountAsOftenAsTheirErrorsOccur(t *testing.T) {
	last := len(bands) - 1
	var met [len(bands)]int
	met[last-1], met[last] = 3, 1
	var checks []check
	for _, measured := range []float64{1, -1} {
		checks = append(checks, check{Met: met, Playouts: 1, Predicted: bands[last-1], Measured: measured}, check{Playouts: 1, Predicted: bands[last], Measured: 1})
	}
	var report strings.Builder
	if err := writeChecks(&report, "", checks); err != nil || !strings.Contains(report.String(), "62.5 ± 37.5") {
		t.Error(report.String(), err)
	}
}

func TestAWeakenedPlayerIsLessAccurate(t *testing.T) {
	skipIfShort(t)
	r := Reviews{Rules: table.Rules{EastOnly: true}}
	for _, spec := range []string{"quick", "quick second=0.5"} {
		p, _ := ParsePlayer(spec, 0)
		r.Players = append(r.Players, p)
	}
	result, err := r.playSeed(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if sound, weak := review.Total(result.Seats[0]).Accuracy(), review.Total(result.Seats[1]).Accuracy(); sound < weak+10 {
		t.Errorf("the accuracies are %v and %v", sound, weak)
	}
}
