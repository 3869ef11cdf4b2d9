package control

import (
	"cmp"
	"math"
	"slices"

	"github.com/tilemind/tilemind/app/internal/reviewpage/place"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/review"
	"github.com/tilemind/tilemind/internal/table"
)

// Hand returns the hand on screen.
func (c *Controller) Hand() *gamelog.Hand { return &c.Game.Hands[c.State.Hand-1] }

// Ended reports whether the step on screen is its hand's last.
func (c *Controller) Ended() bool { return c.State.Step == place.LastStep(c.Hand()) }

// find returns the first moment that is not before the step on screen, and whether it is that step.
func (c *Controller) find() (i int, found bool) {
	return slices.BinarySearchFunc(c.Moments, c.State, func(m review.Moment, s place.State) int { return cmp.Or(m.Hand+1-s.Hand, m.Step-s.Step) })
}

// Decision returns the moment on screen, if it is one, and its grade, if it has one.
func (c *Controller) Decision() (*review.Moment, *review.Decision) {
	if i, found := c.find(); found {
		return &c.Moments[i], c.Grades[i]
	}
	return nil, nil
}

// A Stride is a way to go through a game.
type Stride uint8

// The strides.
const (
	ByMove Stride = iota
	ByDecision
	ByMistake
	ByHand
)

// Beside returns the state one stride on (1) or back (-1), if there is one.
func (c *Controller) Beside(stride Stride, by int) (to place.State, exists bool) {
	s := c.State
	if step := s.Step + by; stride == ByMove && step >= 0 && step <= place.LastStep(c.Hand()) {
		return s.At(s.Hand, step), true
	}
	if stride == ByMove || stride == ByHand {
		to = s.At(s.Hand+by, 0)
		if stride == ByMove && by < 0 {
			to.Step = math.MaxInt
		}
		return to.Within(c.Games), to.Hand >= 1 && to.Hand <= len(c.Game.Hands)
	}
	i, found := c.find()
	if found || by < 0 {
		i += by
	}
	for ; i >= 0 && i < len(c.Moments); i += by {
		if d := c.Grades[i]; stride == ByDecision || d != nil && d.Mistake() {
			return s.At(c.Moments[i].Hand+1, c.Moments[i].Step), true
		}
	}
	return s, false
}

// Walk takes a stride, if it leads anywhere.
func (c *Controller) Walk(stride Stride, by int) {
	if to, exists := c.Beside(stride, by); exists {
		c.Amend(to)
		c.tell(Walked)
	}
}

// Swipe walks by decisions, or by moves while no player is chosen.
func (c *Controller) Swipe(by int) {
	if c.State.Seat == table.NoSeat {
		c.Walk(ByMove, by)
	} else {
		c.Walk(ByDecision, by)
	}
}
