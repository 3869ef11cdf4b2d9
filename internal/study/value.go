package study

import (
	"cmp"
	"errors"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// Situation returns the circumstances of a win by tsumo or by ron: those of the table, and those that the player has set.
func (b *Board) Situation(tsumo bool) score.Situation {
	s, on := b.Position.Situation(b.Seat, tsumo), b.State.Switches.Has
	s.Seat, s.Ura = b.State.Seat, b.Ura
	s.Riichi, s.DoubleRiichi, s.Ippatsu = s.Riichi || on(Riichi), s.DoubleRiichi || on(DoubleRiichi), s.Ippatsu || on(Ippatsu)
	s.LastTile, s.Rinshan, s.Chankan = s.LastTile || on(LastTile), s.Rinshan || on(Rinshan), s.Chankan || on(Chankan)
	s.FirstDraw = s.FirstDraw || on(FirstTurn)
	return s
}

// WaitSituation is [Board.Situation] without the switches that belong to the other way of winning, or that a discard ends.
func (b *Board) WaitSituation(tsumo bool) score.Situation {
	s := b.Situation(tsumo)
	if b.MustDiscard() {
		s.Ippatsu, s.LastTile, s.Rinshan, s.Chankan, s.FirstDraw = false, false, false, false, false
	}
	s.Chankan, s.Rinshan, s.FirstDraw = s.Chankan && !tsumo, s.Rinshan && tsumo, s.FirstDraw && tsumo
	return s
}

// A Value is what a win is worth, or why it has no worth.
type Value struct {
	score.Result
	Err error
}

// Fails reports whether the win is refused for the given cause.
func (v Value) Fails(cause score.Cause) bool {
	refusal, refused := errors.AsType[*score.Error](v.Err)
	return refused && refusal.Cause == cause
}

// WinningTile returns the tile that a complete hand won on. A name that is no tile is an error.
func (b *Board) WinningTile() (mahjong.Piece, error) {
	if b.State.Win == "" || b.Playing() {
		return b.Own().Last(), nil
	}
	return mahjong.ParseTile(b.State.Win)
}

// Value scores the board's complete hand.
func (b *Board) Value() Value {
	win, err := b.WinningTile()
	if err != nil {
		return Value{Err: err}
	}
	return b.ValueOn(win)
}

// ValueOn scores the board's complete hand as a win on the given tile.
func (b *Board) ValueOn(win mahjong.Piece) Value {
	result, err := score.Win(b.Hand(), b.plain(win), b.Situation(!b.State.Switches.Has(Ron)), b.Rules.Scoring())
	return Value{result, err}
}

// WaitValue scores a ready hand's win on a tile.
func (b *Board) WaitValue(ready mahjong.Hand, win mahjong.Piece, s score.Situation) Value {
	result, err := score.Win(ready.Draw(win), win, s, b.Rules.Scoring())
	return Value{result, err}
}

// A YakuGap is what a ready hand lacks to win on its waits.
type YakuGap int

// The gaps.
const (
	NoGap       YakuGap = iota // some wait has a yaku by ron
	NeedsRiichi                // a closed hand that wins only by riichi or self-draw
	NeedsTsumo                 // an open hand that has a yaku only by self-draw
	NoYaku                     // no wait wins at all
)

// YakuGap tells whether a ready hand can win on any of its waits.
func (b *Board) YakuGap(ready mahjong.Hand, waits mahjong.TileSet) YakuGap {
	lacksYaku := func(tsumo bool) bool {
		situation := b.WaitSituation(tsumo)
		lacks := false
		for t := range waits.All() {
			v := b.WaitValue(ready, mahjong.Piece{Tile: t}, situation)
			if v.Err == nil {
				return false
			}
			lacks = lacks || v.Fails(score.NoYaku)
		}
		return lacks
	}
	switch {
	case !b.Scorable() || !lacksYaku(false):
		return NoGap
	case ready.IsClosed():
		return NeedsRiichi
	case lacksYaku(true):
		return NoYaku
	}
	return NeedsTsumo
}

// RonInFuriten reports whether a complete hand claims a discard that furiten forbids.
func (b *Board) RonInFuriten(win mahjong.Piece) bool {
	ready, _ := b.Hand().Discard(b.plain(win))
	_, waits := mahjong.NewEvaluator(b.Rules.Rules, ready.Melds...).Accepts(&ready.Concealed)
	return b.State.Switches.Has(Ron) && waits&b.Own().Safe() != 0
}

// Outlook returns the input for the solo outlook of the board's hand. It has the draws that the state
// names or else the usual number, less those of the line.
func (b *Board) Outlook() outlook.Position {
	p := b.Position.Outlook()
	p.Seat, p.Draws = b.State.Seat, max(0, cmp.Or(b.State.Draws, UsualDraws)-b.Start.Draws()+b.Draws())
	return p
}
