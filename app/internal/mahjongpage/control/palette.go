package control

import (
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// Palette is what a tap on the palette does.
type Palette struct {
	Zone study.Zone
	// Side is the opponent whose river was last aimed at.
	Side table.Side
	// Melding makes a tap lay down a meld of the given kind, with a red five if Red.
	Melding bool
	Meld    mahjong.MeldKind
	Red     bool
	// Folded hides the tiles on a narrow screen, to make room for the answer.
	Folded bool
}

// Aim sends the palette's tiles to a zone.
func (p *Palette) Aim(z study.Zone) {
	p.Zone, p.Melding, p.Folded = z, false, false
	if side, isRiver := z.Side(); isRiver {
		p.Side = side
	}
}

// AimMeld makes the palette's tiles begin a meld.
func (p *Palette) AimMeld(kind mahjong.MeldKind) {
	p.Zone, p.Melding, p.Meld, p.Folded = study.Hand, true, kind, false
}

// FillsHand reports whether the palette adds loose tiles to the hand.
func (p *Palette) FillsHand() bool { return p.Zone == study.Hand && !p.Melding }

func (p *Palette) first(key mahjong.Piece) mahjong.Piece {
	key.Red = key.Red || p.Red
	return key
}

// Usable returns a test of the palette's keys. A key stays usable when the hand
// is full, so that its copies left can be read; a tap then says why it is refused.
func (c *Controller) Usable() func(key mahjong.Piece) bool {
	available := c.Available()
	return func(key mahjong.Piece) bool {
		switch {
		case key.Red && c.Rules.NoRedFives:
			return false
		case c.Palette.Melding && c.Palette.Zone == study.Hand:
			return c.CanMeld(c.Palette.Meld, c.Palette.first(key))
		case c.Palette.Melding: // one of its tiles may lie in a river
			return c.AddOpponentMeld(c.Palette.Zone, c.Palette.Meld, key) != c.State
		}
		return available.Has(key.Tile)
	}
}

// Pick puts a tile where the palette points.
func (c *Controller) Pick(key mahjong.Piece) {
	p := &c.Palette
	switch _, isRiver := p.Zone.Side(); {
	case c.Unreadable(p.Zone):
		c.env.Toast(c.env.T(msgMendText))
	case isRiver && p.Melding:
		c.EditOpponent(c.AddOpponentMeld(p.Zone, p.Meld, key))
		p.Melding = false
	case isRiver:
		c.EditOpponent(c.Add(p.Zone, key))
	case p.Melding && c.CanMeld(p.Meld, p.first(key)):
		c.Step(c.AddMeld(p.Meld, p.first(key)))
		p.Melding, p.Red = false, false
	case p.Melding:
	case c.HasRoom(p.Zone):
		c.Step(c.Add(p.Zone, key))
	case p.Zone != study.Hand || !c.Playing():
		c.env.Toast(c.env.T(msgNoRoom))
	case c.MustDraw():
		c.env.Toast(c.env.T(msgNoDraws))
	default:
		c.env.Toast(c.env.T(msgDiscardFirst))
	}
	p.Folded = p.FillsHand() && !c.HasRoom(study.Hand) && !c.Unreadable(study.Hand)
}

// EditOpponent steps to a state in which an opponent has changed, or says that the table cannot be so.
func (c *Controller) EditOpponent(state study.State) {
	if state == c.State {
		c.env.Toast(c.env.T(msgImpossible))
	}
	c.Step(state)
}

// TakeOut steps to a state in which something has left a zone.
func (c *Controller) TakeOut(z study.Zone, state study.State) {
	if c.Unreadable(z) {
		c.env.Toast(c.env.T(msgMendText))
	}
	if state != c.State && z == study.Hand {
		c.Palette = Palette{Side: c.Palette.Side, Meld: c.Palette.Meld}
	}
	c.Step(state)
}

// Empty clears the board.
func (c *Controller) Empty() { c.TakeOut(study.Hand, c.Clear()) }

// foldIfDone puts the palette away when there is an answer, or a complaint, to read instead.
func (c *Controller) foldIfDone() {
	c.Palette.Folded = (c.Whole() || c.Problem != nil || c.Faults != nil) && c.Palette.FillsHand()
}
