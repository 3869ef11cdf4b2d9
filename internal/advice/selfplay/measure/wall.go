package main

import (
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// byReading has a ratio for each rate of an [advice.ByReading].
type byReading [phases][advice.Roles][advice.Clues]ratio

func (b *byReading) add(phase int, r advice.Reading, sum, of float64) {
	b[phase][r.Role][r.Clue].add(sum, of)
	if r.Clue != advice.AnyClue {
		b[phase][r.Role][advice.AnyClue].add(sum, of)
	}
}

func (b *byReading) rates(weight float64) (rates advice.ByReading) {
	for phase := range b {
		for role := range b[phase] {
			smoothed(rates[phase][role][:], b[phase][role][:], weight, 1)
		}
	}
	return rates
}

// A glance is a viewer's reading of an opponent. It is held against all the discards that the opponent goes on to make.
type glance struct {
	phase    int
	readings [mahjong.Kinds]advice.Reading
	left     mahjong.Counts
}

// measureWall records what the viewer's opponents hold.
func (w *watcher) measureWall(t *table.Table, viewer table.Seat, left *mahjong.Counts, phase int) {
	for _, other := range t.Seats() {
		if other == viewer {
			continue
		}
		concealed, g := t.Players[other].Concealed, glance{phase, advice.ReadRiver(&t.State, other), *left}
		held, share := mahjong.Count(concealed), float64(len(concealed))/float64(left.Len())
		for kind, reading := range g.readings {
			w.holds.add(phase, reading, float64(held[kind]), float64(left[kind])*share)
		}
		if advice.Threat(&t.State, viewer) == 0 {
			w.glances[other] = append(w.glances[other], g)
		}
	}
}

// measureShed records a discard.
func (w *watcher) measureShed(discard table.Event) {
	for _, g := range w.glances[discard.Seat] {
		unseen := float64(g.left.Len())
		for kind, reading := range g.readings {
			w.sheds.add(g.phase, reading, float64(advice.Index(discard.Piece.Tile == mahjong.Tile(kind))), float64(g.left[kind])/unseen)
		}
	}
}
