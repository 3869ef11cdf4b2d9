package main

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/internal/evaluator"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func TestAFitFindsAPlantedPace(t *testing.T) {
	random, planted := rand.New(rand.NewPCG(1, 1)), evaluator.FirstPace
	for i := range planted {
		planted[i] *= 0.7 + 0.6*random.Float32()
	}
	found := fit(func(pace evaluator.Pace) (misses []float64) {
		for i := range pace {
			next := (i + 1) % len(pace)
			misses = append(misses, 1000*float64(pace[i]/planted[i]-1), 1000*float64(pace[i]*pace[next]/planted[i]/planted[next]-1))
		}
		return misses
	})
	for i := range found {
		if math.Abs(float64(found[i]/planted[i])-1) > 0.03 {
			t.Errorf("rate %d is %v, want %v", i, found[i], planted[i])
		}
	}
}

func TestTrialsComeBackFromTheFolderAsTheyWerePlayed(t *testing.T) {
	at := training{folder: t.TempDir(), games: 2}
	played, err := at.batch(nil, 1, 0)
	if err != nil || len(played) == 0 {
		t.Fatal(len(played), err)
	}
	for _, tr := range played {
		if sum := dot(tr.Leads, slices.Repeat([]float64{1}, len(tr.Moves))); math.Abs(sum) > 1e-9 || tr.Noise <= 0 || tr.Noise > 1 {
			t.Errorf("%v: leads %v with noise %v", tr.View.Hand(), tr.Leads, tr.Noise)
		}
	}
	at.games = 0 // so that nothing is played again
	kept, err := at.batch(nil, 1, 0)
	if err != nil || !reflect.DeepEqual(missesOf(nil, kept)(evaluator.FirstPace), missesOf(nil, played)(evaluator.FirstPace)) {
		t.Errorf("%d trials were kept of %d, or they differ: %v", len(kept), len(played), err)
	}
	if later, _ := at.batch(nil, 2, 0); len(later) != 0 {
		t.Error("another generation's trials were taken")
	}
}

func TestASeatDrawsTheSameTilesWhoeverCalls(t *testing.T) {
	const compared = 8 // late in the wall, a seat that has drawn more than its share takes what is left
	draws := func(calling bool) (drawn [4][]mahjong.Piece, melds int) {
		game, wall, err := table.Deal(new(table.NewGame(table.Rules{})).Setup(), 1)
		if err != nil {
			t.Fatal(err)
		}
		wall = ownDraws(game, wall)
		deal := game.Watch
		game.Watch = func(e table.Event) {
			if deal(e); e.Action == table.Draw && len(drawn[e.Seat]) < compared {
				drawn[e.Seat] = append(drawn[e.Seat], e.Piece)
			}
		}
		err = game.Play(wall, func(_ table.Seat, moves []table.Event) table.Event {
			if i := slices.IndexFunc(moves, calls); i >= 0 && calling && melds < 3 {
				melds++
				return moves[i]
			}
			return moves[slices.IndexFunc(moves, func(e table.Event) bool { return e.Action == table.Pass || e.Action == table.Discard })]
		})
		if err != nil {
			t.Fatal(err)
		}
		return drawn, melds
	}
	quiet, _ := draws(false)
	if called, melds := draws(true); melds < 3 || !reflect.DeepEqual(called, quiet) {
		t.Errorf("after %d calls the draws are %v, and without %v", melds, called, quiet)
	}
}
