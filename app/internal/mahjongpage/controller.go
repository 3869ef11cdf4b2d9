package mahjongpage

import (
	"time"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/view"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

const maxUndo = 200

// controller is the page less the browser: it keeps the screen, the address and
// the undo list in step.
type controller struct {
	view.Screen
	frame ui.Frame
	// later runs a function on the UI goroutine after a while.
	later func(time.Duration, func())
	// redraw and progress tell the page of news from the worker.
	redraw   func()
	progress func(done float64)

	undo []study.State
	// typing is set while keys go to one field: they share an entry in the history and in the undo list.
	typing   bool
	typingIn study.Zone
	asker    asker
}

// open puts the address on the screen before anything is drawn. start follows once the page is mounted.
func (c *controller) open() {
	state, faults := study.Read(c.frame.Query())
	c.Faults = faults
	c.setBoard(state)
	c.foldIfDone()
}

// start takes up the board that open drew. An empty one has nothing to say, and leaves the page's name to be heard.
func (c *controller) start() {
	if position(c.State) != (study.State{}) || c.Faults != nil {
		c.boardChanged()
	}
}

// boardChanged asks for the board's outlook, and tells the frame of the board.
func (c *controller) boardChanged() {
	c.changeQuestion()
	c.frame.SetTitle(c.Hand().String())
	c.frame.Announce(c.Spoken())
}

// navigate follows the address, which the browser has changed.
func (c *controller) navigate() {
	state, faults := study.Read(c.frame.Query())
	switch last := len(c.undo) - 1; {
	case position(state) == position(c.State):
	case last >= 0 && position(c.undo[last]) == position(state):
		c.undo = c.undo[:last]
	default:
		c.remember()
	}
	c.typing = false
	c.load(state, faults)
	c.foldIfDone()
}

// position is a state less what undo leaves alone.
func position(s study.State) study.State {
	s.View = study.Table
	return s
}

func (c *controller) remember() {
	c.undo = append(c.undo[max(0, len(c.undo)-maxUndo+1):], c.State)
}

// step makes a change that Back undoes, and reports whether it is one.
func (c *controller) step(state study.State) bool {
	if state == c.State {
		return false
	}
	if position(state) != position(c.State) {
		c.remember()
	}
	c.visit(state)
	return true
}

func (c *controller) visit(state study.State) {
	c.typing = false
	c.frame.Push(state.Query())
	c.load(state, nil)
}

func (c *controller) undoStep() {
	if last := len(c.undo) - 1; last >= 0 {
		state := c.undo[last]
		c.undo, state.View = c.undo[:last], c.State.View
		c.visit(state)
		c.foldIfDone()
	}
}

// typed follows a text field.
func (c *controller) typed(z study.Zone, text string) {
	state, faults := c.Type(z, text)
	if state == c.State && faults == nil {
		return
	}
	if c.typing && c.typingIn == z {
		c.frame.Replace(state.Query())
	} else {
		c.remember()
		c.frame.Push(state.Query())
	}
	c.typing, c.typingIn = true, z
	c.load(state, faults)
	if z == study.Hand {
		// On a phone the keyboard and the palette together would leave no room for the answer.
		c.Palette.Folded = text != ""
	}
}

// foldIfDone puts the palette away when there is an answer, or a complaint, to read instead.
func (c *controller) foldIfDone() {
	c.Palette.Folded = (c.Whole() || c.Problem != nil || c.Faults != nil) && c.Palette.Zone == study.Hand && !c.Palette.Melding
}

// load puts a state on the screen.
func (c *controller) load(state study.State, faults []study.Fault) {
	c.Faults, c.CanUndo = faults, len(c.undo) > 0
	if state.View != c.State.View {
		c.Selected = nil
	}
	if position(state) == position(c.State) && faults == nil {
		c.State = state
		c.pursue()
		return
	}
	c.setBoard(state)
	c.boardChanged()
}

func (c *controller) setBoard(state study.State) {
	before := c.Hand().String()
	c.Board, c.Analysis, c.Selected = study.Open(state), nil, nil
	if c.Answerable() {
		analysis := c.Analyze()
		c.Analysis = &analysis
	}
	if c.Hand().String() != before {
		c.Explained = 0
	}
	if c.Rules.Variant == mahjong.Sanma && c.Palette.Meld == mahjong.Chi {
		c.Palette.Meld = mahjong.Pon
	}
}
