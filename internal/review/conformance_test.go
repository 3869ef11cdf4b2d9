//go:build conformance

package review

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A realDiscard is a free choice of discard in a real four-player game.
type realDiscard struct {
	Moment
	riichi, calls int             // opponents in riichi, and the most calls of one
	waits, safe   mahjong.TileSet // of an opponent in riichi; a furiten hand has no waits
}

func realGames(tb testing.TB, pattern string) (games []*gamelog.Game) {
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("TILEMIND_DATA"), "logs", pattern))
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			tb.Fatal(err)
		}
		g, err := gamelog.Read(file)
		file.Close()
		if err != nil {
			tb.Fatal(err)
		}
		games = append(games, g)
	}
	if len(games) == 0 {
		tb.Fatal("no logs")
	}
	return games
}

func realDiscards(t *testing.T) (discards []realDiscard) {
	for _, g := range realGames(t, "game-*.xml") {
		for seat := range table.Seat(len(g.Names)) {
			for _, m := range Moments(g, seat) {
				if m.Played.Action != table.Discard || m.View.Own().Riichi {
					continue
				}
				d, truth := realDiscard{Moment: m}, g.Hands[m.Hand].At(m.Step)
				for _, other := range truth.Seats() {
					p := &truth.Players[other]
					if other != seat {
						d.calls = max(d.calls, advice.CallsOf(p))
					}
					if p.Riichi {
						d.riichi, d.safe = d.riichi+1, p.Safe()
						if !truth.Furiten(other) {
							d.waits = truth.Waits(other)
						}
					}
				}
				discards = append(discards, d)
			}
		}
	}
	return discards
}

func TestConformanceEveryDecisionOpensOnTheBoard(t *testing.T) {
	for _, g := range realGames(t, "*") {
		for seat := range table.Seat(len(g.Names)) {
			for _, m := range Moments(g, seat) {
				if b := study.Open(study.StateOf(m.View)); b.Problem != nil {
					t.Errorf("the board refuses %s: %+v", b.State.Query(), b.Problem)
				}
			}
		}
	}
}

func TestConformanceDanger(t *testing.T) {
	type sample struct {
		chance float64
		hit    bool
	}
	var samples []sample
	for _, d := range realDiscards(t) {
		if d.riichi != 1 {
			continue
		}
		dangers := advice.Measured.Dangers(&d.View)
		for kind := range (mahjong.Count(d.View.Own().Concealed).Set() &^ d.safe).All() {
			samples = append(samples, sample{dangers[kind].Chance, d.waits.Has(kind)})
		}
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.chance, b.chance) })
	// The area is the share of pairs of a hit and a miss that are in the right order. A tie counts half.
	var chances, hits, misses, ordered float64
	for i := 0; i < len(samples); {
		var tiedHits, tiedMisses float64
		for tie := samples[i].chance; i < len(samples) && samples[i].chance == tie; i++ {
			chances += tie
			tiedHits += float64(advice.Index(samples[i].hit))
			tiedMisses += float64(advice.Index(!samples[i].hit))
		}
		ordered += tiedHits * (misses + tiedMisses/2)
		hits, misses = hits+tiedHits, misses+tiedMisses
	}
	area, mean, truth := ordered/hits/misses, 100*chances/(hits+misses), 100*hits/(hits+misses)
	t.Logf("%d tiles against one riichi: area under the ROC curve %.3f, mean chance %.2f%%, truth %.2f%%", len(samples), area, mean, truth)
	if area < 0.68 || mean < truth-1.5 || mean > truth+1.5 {
		t.Error("want an area of 0.68 or more, and a mean within 1.5 points of the truth")
	}
}

// firstDiscards returns the best discard of each position.
func firstDiscards(t *testing.T, discards []realDiscard) []mahjong.Tile {
	kinds := make([]mahjong.Tile, len(discards))
	for i, d := range discards {
		a, err := advice.Advise(t.Context(), d.View, advice.Options{})
		if err != nil {
			t.Fatalf("no advice for %v: %v", d.View.Hand(), err)
		}
		first := slices.IndexFunc(a.Options, func(o advice.Option) bool { return o.Move.Action == table.Discard })
		kinds[i] = a.Options[first].Move.Piece.Tile
	}
	return kinds
}

func (d *realDiscard) isNear() bool {
	hand := d.View.Hand()
	return mahjong.NewEvaluator(d.View.Rules.Rules, hand.Melds...).Shanten(&hand.Concealed) <= 2
}

func share(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

func TestConformanceAgainstRiichi(t *testing.T) {
	t.Parallel()
	discards := slices.DeleteFunc(realDiscards(t), func(d realDiscard) bool { return d.riichi != 1 })
	var ours, theirs, near, agreed int
	for i, first := range firstDiscards(t, discards) {
		d := &discards[i]
		ours += advice.Index(d.waits.Has(first))
		theirs += advice.Index(d.waits.Has(d.Played.Piece.Tile))
		if d.isNear() {
			near++
			agreed += advice.Index(first == d.Played.Piece.Tile)
		}
	}
	t.Logf("%d discards against one riichi: our first choice hits the wait in %.2f%%, the player's in %.2f%%", len(discards), share(ours, len(discards)), share(theirs, len(discards)))
	t.Logf("%d of them up to 2-shanten: our first choice is the player's in %.1f%%", near, share(agreed, near))
	if share(ours, len(discards)) > 2.5 || share(agreed, near) < 60 {
		t.Error("want at most 2.5% of hits, and at least 60% of agreement")
	}
}

func TestConformanceWithNoThreat(t *testing.T) {
	t.Parallel()
	// All positions take minutes. Every sixth is a noisier sample, which is given a lower floor.
	every, floor := 6, 70.0
	if os.Getenv("TILEMIND_SLOW") != "" {
		every, floor = 1, 71
	}
	var discards []realDiscard
	for i, d := range slices.DeleteFunc(realDiscards(t), func(d realDiscard) bool { return d.riichi > 0 || d.calls > 1 || !d.isNear() }) {
		if i%every == 0 {
			discards = append(discards, d)
		}
	}
	agreed := 0
	for i, first := range firstDiscards(t, discards) {
		agreed += advice.Index(first == discards[i].Played.Piece.Tile)
	}
	t.Logf("%d discards up to 2-shanten with no threat: our first choice is the player's in %d, %.2f%%", len(discards), agreed, share(agreed, len(discards)))
	if share(agreed, len(discards)) < floor {
		t.Errorf("agreement has fallen below %v%%", floor)
	}
}
