// Package problem finds practice problems in self-play: positions of the middle game with one clearly best move.
package problem

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/advice/selfplay"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
)

// A Kind is what a problem asks.
type Kind uint8

// The kinds.
const (
	Discard Kind = iota // at 1- or 2-shanten, with no riichi to face
	Riichi              // a closed hand gets ready
	Call
	Defence // against a riichi
	none
)

const (
	firstTurn, lastTurn = 4, 13
	// A move is clearly best by this many points, and this share of its value.
	clearPoints, clearShare = 120, 0.08
	maxHands                = 200
)

// ErrNone tells that the hands of a seed had no problem. None is known to do so.
var ErrNone = errors.New("no problem was found")

// KindOf returns the kind of a seed's problem. Half of them are plain discards.
func KindOf(seed uint64) Kind {
	return [...]Kind{Discard, Call, Discard, Defence, Discard, Riichi, Discard, Call, Discard, Defence}[seed%10]
}

// OfDay returns the seed of a date, such as "2027-01-31".
func OfDay(day string) (seed uint64, valid bool) {
	date, err := time.Parse(time.DateOnly, day)
	return uint64(1<<32 + date.Unix()/(24*60*60)), err == nil
}

// Find returns a seed's problem. It is checked as its link will open it.
func Find(seed uint64) (study.State, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range maxHands {
		var candidates []study.State
		_, err := selfplay.Play(random.Uint64(), &advice.Measured, func(d selfplay.Decision) {
			if kindOf(&d) == KindOf(seed) && isClear(d.Value, d.Value-d.Margin) {
				candidates = append(candidates, study.StateOf(d.Table.View(d.Seat)))
			}
		})
		if err != nil {
			return study.State{}, err
		}
		random.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
		for _, s := range candidates {
			s.Switches |= study.Quiz
			if b := study.Open(s); b.Quizzing() && hasOneAnswer(b) {
				return s, nil
			}
		}
	}
	return study.State{}, ErrNone
}

func kindOf(d *selfplay.Decision) Kind {
	t, turn := d.Table, advice.Turn(&d.Table.State)+1
	own := &t.Players[d.Seat]
	threatened := advice.Threat(&t.State, d.Seat) > 0
	switch {
	case d.Forced || d.Shanten > 2 && !threatened || own.Riichi || t.Forbidden != 0 || turn < firstTurn || turn > lastTurn:
		return none
	case t.Phase == table.ToDraw && !threatened && t.Offer.Action == table.Discard:
		return Call
	case d.Move.Action != table.Discard:
		return none
	case threatened:
		return Defence
	case d.Shanten == 0 && own.Hand().IsClosed():
		return Riichi
	case d.Shanten > 0 && !d.Move.Piece.Tile.IsHonor(): // a spare honour is no problem
		return Discard
	}
	return none
}

func isClear(best, next float64) bool {
	return best-next >= max(clearPoints, clearShare*math.Abs(best))
}

func hasOneAnswer(b *study.Board) bool {
	a, err := advice.Advise(context.Background(), b.View, advice.Options{})
	return err == nil && isClear(a.Options[0].Value, a.Options[1].Value)
}
