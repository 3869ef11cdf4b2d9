package mahjongpage

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// deals is how many walls Practice picks from: enough, and short to read out.
const deals = 999_999

// An action is the words of a control's data-do: a verb, and what it acts on.
type action []string

func (a action) word(i int) string {
	if i < len(a) {
		return a[i]
	}
	return ""
}

func (a action) number(i int) int {
	n, _ := strconv.Atoi(a.word(i))
	return n
}

func (a action) pieces(i int) []mahjong.Piece {
	pieces, _ := study.ParseLoose(a.word(i))
	return pieces
}

func (a action) piece(i int) mahjong.Piece {
	piece, _ := mahjong.ParseTile(a.word(i))
	return piece
}

// do carries out what a control says, and reports whether that led to another
// position whose answer the player now wants to see.
func (c *controller) do(text string) (moved bool) {
	a := action(strings.Fields(text))
	switch view.Verb(a.word(0)) {
	case view.Add:
		c.add(a.piece(1))
	case view.Remove:
		c.remove(study.Zone(a.number(1)), c.Remove(study.Zone(a.number(1)), a.piece(2)))
	case view.RemoveMeld:
		c.remove(study.Hand, c.RemoveMeld(a.number(1)))
	case view.Undo:
		c.undoStep()
	case view.Clear:
		c.step(c.Clear())
		c.Palette = view.Palette{Meld: c.Palette.Meld}
	case view.Set:
		c.step(c.Set(a.word(1), a.word(2)))
		return a.word(1) == "view"
	case view.Play:
		return c.move(c.Play(a.pieces(1)...))
	case view.Rewind:
		return c.move(c.Rewind(a.number(1)))
	case view.Deal:
		return c.move(c.NewDeal(1 + rand.IntN(deals)))
	case view.StudyTurn:
		return c.move(c.StudyTurn(a.number(1)))
	case view.Open:
		state, _ := study.Read(a.word(1))
		return c.move(state)
	default:
		c.adjust(a)
	}
	return false
}

// adjust changes what no link keeps.
func (c *controller) adjust(a action) {
	switch p := &c.Palette; view.Verb(a.word(0)) {
	case view.Aim:
		p.Zone, p.Melding, p.Folded = study.Zone(a.number(1)), false, false
	case view.AimMeld:
		if p.Zone, p.Melding, p.Folded = study.Hand, true, false; len(a) > 1 {
			p.Meld = mahjong.MeldKind(a.number(1))
		}
	case view.ToggleRed:
		p.Red = !p.Red
	case view.Fold:
		p.Folded = !p.Folded
	case view.Explain:
		c.Explained ^= 1 << a.piece(1).Tile
	case view.Plot:
		c.Outlook.Measure = view.Measure(a.number(1))
	case view.Compare:
		c.CompareWith(a.number(1), a.word(2))
		c.pursue()
	case view.Compute:
		c.compute()
	case view.Cancel:
		c.cancel()
	}
}

// move goes to a position that was chosen for its answer.
func (c *controller) move(state study.State) bool {
	c.Palette = view.Palette{Meld: c.Palette.Meld, Folded: true}
	return c.step(state)
}

func (c *controller) add(piece mahjong.Piece) {
	p := &c.Palette
	switch {
	case c.Unreadable(p.Zone):
		c.frame.Toast(c.Lang.T(msgMendText))
	case p.Melding:
		if c.step(c.AddMeld(p.Meld, p.First(piece))) {
			p.Melding, p.Red = false, false
		}
	case !c.HasRoom(p.Zone) && p.Zone == study.Hand && c.Playing():
		c.frame.Toast(c.Lang.T(msgDiscardFirst))
	case !c.HasRoom(p.Zone):
		c.frame.Toast(c.Lang.T(msgNoRoom))
	default:
		c.step(c.Add(p.Zone, piece))
	}
	p.Folded = p.Zone == study.Hand && !p.Melding && !c.HasRoom(study.Hand) && !c.Unreadable(study.Hand)
}

func (c *controller) remove(z study.Zone, state study.State) {
	if c.Unreadable(z) {
		c.frame.Toast(c.Lang.T(msgMendText))
	}
	if c.step(state) && z == study.Hand {
		c.Palette = view.Palette{Meld: c.Palette.Meld}
	}
}

// back takes back the line's last move. In practice the draw goes with its discard.
func (c *controller) back() string {
	moves := len(c.Line) - 1
	if c.Practice != nil {
		moves = 2 * (len(c.Practice.Turns) - 1)
	}
	return view.Rewind.With(strconv.Itoa(moves))
}

// forward plays the best discard, or the useful draw that is most likely.
func (c *controller) forward() string {
	a := c.Analysis
	if a == nil || a.Shanten < 0 || c.Practice != nil {
		return ""
	}
	if a.Standing == nil {
		return view.Play.With(c.Spare(a.Choices[0].Tile).String())
	}
	action, most := "", -1
	for t := range (a.Standing.Accepts & c.Available()).All() {
		if int(a.Left[t]) > most {
			action, most = view.Play.With(c.Drawn(t).String()), int(a.Left[t])
		}
	}
	return action
}
