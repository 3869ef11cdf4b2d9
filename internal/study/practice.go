package study

import (
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// Practice is a dealt hand that the player takes to tenpai, discard by discard.
type Practice struct {
	Turns []Turn
	// Over is set once the hand is ready or has won, or the draws are used up.
	Over bool
	wall []mahjong.Piece
}

// A Turn is one graded discard.
type Turn struct {
	Before *Position
	Piece  mahjong.Piece
	Chosen mahjong.Choice
	// Best holds every discard that nothing beats.
	Best []mahjong.Choice
}

// A Grade says how a discard compares with the best.
type Grade int

// The grades, best first.
const (
	Best     Grade = iota
	Close          // at least four fifths of the best ukeire
	Narrow         // the same shanten, with less than that
	Backward       // a higher shanten
)

// Grade judges the discard by shanten, then by ukeire.
func (t Turn) Grade() Grade {
	switch best := t.Best[0]; {
	case t.Chosen.Shanten > best.Shanten:
		return Backward
	case t.Chosen.Ukeire == best.Ukeire:
		return Best
	case 5*t.Chosen.Ukeire >= 4*best.Ukeire:
		return Close
	}
	return Narrow
}

// Score returns how many discards were best, and the ukeire kept as a share of
// the most possible. A step back keeps none.
func (p *Practice) Score() (best int, efficiency float64) {
	kept, possible := 0, 0
	for _, t := range p.Turns {
		possible += t.Best[0].Ukeire
		if t.Grade() != Backward {
			kept += t.Chosen.Ukeire
		}
		if t.Grade() == Best {
			best++
		}
	}
	if possible == 0 {
		return best, 1
	}
	return best, float64(kept) / float64(possible)
}

func (b *Board) deal() {
	b.setUp(b.State.rules(mahjong.MPSZ))
	b.Wall = UsualDraws
	tiles := table.Shuffle(b.Rules, uint64(b.State.Deal))
	b.lay(Hand, tiles[:table.FullHand])
	b.lay(Dora, tiles[len(tiles)-1:])
	b.Practice = &Practice{wall: tiles[table.FullHand:], Over: b.Rank().Shanten < 0}
	b.playLine(b.practise)
}

// practise grades a discard and draws the next tile.
func (b *Board) practise(piece mahjong.Piece) table.Cause {
	p, before := b.Practice, b.Position
	if p.Over {
		return table.HandOver
	}
	broken := b.play(piece)
	if broken != 0 {
		return broken
	}
	turn := grade(before, piece)
	p.Turns = append(p.Turns, turn)
	p.Over = turn.Chosen.Shanten == 0 || b.Wall == 0
	if p.Over {
		return 0
	}
	return b.play(p.wall[len(p.Turns)-1])
}

func grade(before *Position, piece mahjong.Piece) Turn {
	choices := before.Rank().Choices
	chosen := slices.IndexFunc(choices, func(c mahjong.Choice) bool { return c.Tile == piece.Tile })
	return Turn{before, piece, choices[chosen], Leaders(choices)}
}

// StudyTurn leaves practice for the position before a turn's discard, or for
// the present one if there is no such turn.
func (b *Board) StudyTurn(turn int) State {
	at := b.Position
	if b.Practice != nil && turn >= 0 && turn < len(b.Practice.Turns) {
		at = b.Practice.Turns[turn].Before
	}
	return b.withHand(b.startingAt(at), at.Tiles(Hand), nil)
}

// NewDeal starts practice on the wall with the given seed.
func (b *Board) NewDeal(seed int) State {
	s := b.Clear()
	s.Deal = seed
	return s
}
