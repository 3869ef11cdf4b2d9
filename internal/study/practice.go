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
	b.sitDown(b.State.rules(mahjong.MPSZ))
	tiles := table.Shuffle(b.Rules, uint64(b.State.Deal))
	b.lay(Hand, tiles[:table.FullHand])
	b.lay(Dora, tiles[len(tiles)-1:])
	b.readMoment(false)
	b.Practice = &Practice{wall: tiles[table.FullHand:], Over: b.Rank().Shanten < 0}
	b.playLine(b.practise)
}

// practise plays a discard and draws the next tile.
func (b *Board) practise(m Move) error {
	p, before := b.Practice, b.Position
	if p.Over {
		return &table.Error{Cause: table.HandOver}
	}
	if err := b.play(m); err != nil {
		return err
	}
	p.Turns = append(p.Turns, Turn{before, m.Piece})
	p.Over = b.Rank().Shanten == 0 || b.Draws() == 0 || len(p.Turns) > UsualDraws
	if p.Over {
		return nil
	}
	return b.play(Move{Piece: p.wall[len(p.Turns)-1]})
}

// Quizzing reports whether the board is a problem that waits for its answer.
func (b *Board) Quizzing() bool {
	return b.State.Switches.Has(Quiz) && b.Answerable() && b.Scorable() && !b.Playing() && len(b.Choices()) > 1
}

// StudyTurn leaves practice for the position before a turn's discard, or for
// the present one if there is no such turn.
func (b *Board) StudyTurn(turn int) State {
	if b.Practice != nil && turn >= 0 && turn < len(b.Practice.Turns) {
		return b.stateAt(b.Practice.Turns[turn].Before)
	}
	return b.settled()
}

// NewDeal starts practice on the wall with the given seed.
func (b *Board) NewDeal(seed int) State {
	s := b.Clear()
	s.Deal = seed
	return s
}
