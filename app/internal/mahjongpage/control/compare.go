package control

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// leadingCurves is how many of the best discards the chart shows.
const leadingCurves = 3

// Valued lists the discards with their figures, best first: those of the advice, or of solo play.
func (c *Controller) Valued() (discards []outlook.Discard) {
	r := c.Outlook.Answer()
	if r == nil {
		return nil
	}
	if r.Advice == nil {
		return r.Discards
	}
	for i, o := range r.Advice.Options {
		if r.Advice.ForDiscard(o.Move.Piece) == &r.Advice.Options[i] {
			discards = append(discards, outlook.Discard{Piece: o.Move.Piece, Figures: o.Figures()})
		}
	}
	return discards
}

// Ranked lists the tiles of [Controller.Valued].
func (c *Controller) Ranked() (pieces []mahjong.Piece) {
	for _, d := range c.Valued() {
		pieces = append(pieces, d.Piece)
	}
	return pieces
}

// Compared returns the discards that stand side by side. Until the player
// chooses, the best faces the widest, or the runner-up if they are the same.
func (c *Controller) Compared() []mahjong.Piece {
	all := c.Ranked()
	if len(all) < 2 {
		return all
	}
	chosen, _ := study.ParseLoose(c.State.Compare)
	if len(chosen) == 2 && slices.Contains(all, chosen[0]) && slices.Contains(all, chosen[1]) {
		return chosen
	}
	return []mahjong.Piece{all[0], all[max(1, slices.Index(all, c.Spare(c.Analysis.Choices[0].Tile)))]}
}

// CompareWith puts a discard on one side of the comparison. If it stood on the other, the two change places.
func (c *Controller) CompareWith(side int, discard mahjong.Piece) {
	pair := c.Compared()
	if len(pair) < 2 {
		return
	}
	if pair[1-side] == discard {
		pair[1-side] = pair[side]
	}
	pair[side] = discard
	c.Change(func(s *study.State) { s.Compare = mahjong.MPSZ.Format(pair...) })
}

// Plotted returns the leading discards and the compared ones.
func (c *Controller) Plotted() (pieces []mahjong.Piece) {
	compared := c.Compared()
	for i, piece := range c.Ranked() {
		if i < leadingCurves || slices.Contains(compared, piece) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// forecasts lists the lines whose forecasts the screen shows.
func (c *Controller) forecasts() (lines []mahjongjob.Line) {
	switch {
	case c.Showing() != study.Outlook:
		return nil
	case c.MustDraw():
		return []mahjongjob.Line{""}
	}
	for _, p := range c.Plotted() {
		lines = append(lines, mahjongjob.LineOf(p))
	}
	return lines
}
