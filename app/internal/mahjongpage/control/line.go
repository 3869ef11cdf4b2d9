package control

import (
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// PlayOn lengthens the line.
func (c *Controller) PlayOn(moves ...mahjong.Piece) { c.Move(c.Play(moves...)) }

// Back takes back the line's last move. In practice the draw goes with its discard.
func (c *Controller) Back() {
	moves := len(c.Line) - 1
	if c.Practice != nil {
		moves = 2 * (len(c.Practice.Turns) - 1)
	}
	c.Move(c.Rewind(moves))
}

// Forward plays the best discard, or the useful draw that is most likely.
func (c *Controller) Forward() {
	a := c.Analysis
	if !c.Undecided() {
		return
	}
	if told := c.Outlook.Advice(); told != nil && len(told.Options) > 1 {
		c.Choose(told.Options[0])
		return
	}
	if a.Standing == nil {
		c.PlayOn(c.Spare(a.Choices[0].Tile))
		return
	}
	var likeliest []mahjong.Piece
	for t := range (a.Standing.Accepts & c.Available()).All() {
		if likeliest == nil || a.Left[t] > a.Left[likeliest[0].Tile] {
			likeliest = []mahjong.Piece{c.Drawn(t)}
		}
	}
	c.PlayOn(likeliest...)
}

// Choose plays one of the advice's options.
func (c *Controller) Choose(o advice.Option) {
	switch piece, discards := o.Discarded(); {
	case o.Move.Action == table.Discard:
		c.PlayOn(piece)
	case discards:
		c.Move(c.Make(o.Move, piece))
	default:
		c.Move(c.Make(o.Move))
	}
}

// ToggleOffer asks whether to call a tile, or takes that question back.
func (c *Controller) ToggleOffer(piece mahjong.Piece) {
	if c.Offered != nil && c.Offered.Tile == piece.Tile {
		c.Change(func(s *study.State) { s.Call, s.From = "", study.Left })
		return
	}
	c.Move(c.Offer(piece, c.State.From))
}
