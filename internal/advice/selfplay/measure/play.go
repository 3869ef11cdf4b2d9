package main

import (
	"context"
	"iter"
	"math/rand/v2"
	"runtime"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/advice/selfplay"
	"github.com/tilemind/tilemind/internal/table"
)

// A decision is one of self-play, which uses the quick search. Some discards are asked of the full one too.
type decision struct {
	selfplay.Decision
	full *advice.Option
}

type playedHand struct {
	seed      uint64
	decisions []decision
	end       *table.Table
	err       error
}

// playHands plays on every core, and yields the hands in the order of their seeds.
func playHands(firstSeed uint64, hands int, rates *advice.Rates, fullShare func(win float64) float64) iter.Seq[playedHand] {
	pending := make(chan chan playedHand, 4*runtime.GOMAXPROCS(0))
	go func() {
		defer close(pending)
		for i := range uint64(hands) {
			result := make(chan playedHand, 1)
			pending <- result
			go func() { result <- play(firstSeed+i, rates, fullShare) }()
		}
	}()
	return func(yield func(playedHand) bool) {
		for result := range pending {
			if !yield(<-result) {
				return
			}
		}
	}
}

func play(seed uint64, rates *advice.Rates, fullShare func(win float64) float64) playedHand {
	h, sample := playedHand{seed: seed}, rand.New(rand.NewPCG(seed, 0))
	h.end, h.err = selfplay.Play(seed, rates, func(d selfplay.Decision) {
		if d.Move.Action != table.Discard {
			return
		}
		d.Table = d.Table.Clone()
		kept := decision{Decision: d}
		if !d.Forced && sample.Float64() < fullShare(d.Win) {
			if a, err := advice.Advise(context.Background(), d.Table.View(d.Seat), advice.Options{Rates: rates}); err == nil {
				kept.full = &a.Options[a.Find(d.Move)]
			}
		}
		h.decisions = append(h.decisions, kept)
	})
	return h
}
