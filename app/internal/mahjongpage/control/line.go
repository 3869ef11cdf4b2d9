package control

import (
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// PlayOn lengthens the line.
func (c *Controller) PlayOn(pieces ...mahjong.Piece) { c.Move(c.Play(study.Moves(pieces...)...)) }

// Declares reports whether the advice would declare riichi with a discard.
func (c *Controller) Declares(discard mahjong.Piece) bool {
	a := c.Outlook.Advice()
	return a != nil && a.ForDiscard(discard) != nil && a.ForDiscard(discard).Move.Riichi
}

// Follow is [Controller.PlayOn] with the riichi that the advice shows for the first discard.
func (c *Controller) Follow(pieces ...mahjong.Piece) {
	moves := study.Moves(pieces...)
	moves[0].Riichi = c.Declares(pieces[0])
	c.Move(c.Play(moves...))
}

// Back takes back the line's last move. In practice the draw goes with its discard.
func (c *Controller) Back() {
	if c.Offer.Open() && c.Playing() {
		c.Move(c.WithoutOffer())
		return
	}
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
	if told := c.Outlook.Advice(); told != nil && (c.MustDiscard() || c.Offer.Open()) {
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
func (c *Controller) Choose(o advice.Option) { c.Move(c.Make(o.Move, o.Then)) }

// Callable is that of the board, which is asked once.
func (c *Controller) Callable() []mahjong.Piece { return c.callable() }

// ToggleOffer asks whether to call a tile, or takes that question back.
func (c *Controller) ToggleOffer(piece mahjong.Piece) {
	if c.Offer.Open() && c.Offer.Piece == piece {
		c.Step(c.WithoutOffer())
		return
	}
	c.Move(c.WithOffer(piece, max(c.State.From, c.LastOfferer())))
}
