package control

import (
	"math/rand/v2"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// deals is how many walls Practice picks from: enough, and short to read out.
const deals = 999_999

// Deal starts practice on a new wall.
func (c *Controller) Deal() { c.Move(c.NewDeal(1 + rand.IntN(deals))) }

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
