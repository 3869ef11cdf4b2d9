package study

import (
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

// A Turn is one discard.
type Turn struct {
	Before *Position
	Piece  mahjong.Piece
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

// practise plays a discard and draws the next tile.
func (b *Board) practise(piece mahjong.Piece) table.Cause {
	p, before := b.Practice, b.Position
	if p.Over {
		return table.HandOver
	}
	broken := b.play(piece)
	if broken != 0 {
		return broken
	}
	p.Turns = append(p.Turns, Turn{before, piece})
	p.Over = b.Rank().Shanten == 0 || b.Wall == 0
	if p.Over {
		return 0
	}
	return b.play(p.wall[len(p.Turns)-1])
}

// Quizzing reports whether the board is a problem that waits for its answer.
func (b *Board) Quizzing() bool {
	return b.State.Switches.Has(Quiz) && b.Problem == nil && b.Scorable() && !b.Playing() && len(b.Choices()) > 1
}

// StudyTurn leaves practice for the position before a turn's discard, or for
// the present one if there is no such turn.
func (b *Board) StudyTurn(turn int) State {
	at := b.Position
	if b.Practice != nil && turn >= 0 && turn < len(b.Practice.Turns) {
		at = b.Practice.Turns[turn].Before
	}
	return b.withHand(b.startingAt(at), at.Tiles(Hand), at.Hand().Melds)
}

// NewDeal starts practice on the wall with the given seed.
func (b *Board) NewDeal(seed int) State {
	s := b.Clear()
	s.Deal = seed
	return s
}
