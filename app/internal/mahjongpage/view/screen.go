// Package view draws the mahjong page as HTML, one region at a time, so that
// the page replaces only what changed. A control names its action in data-do.
package view

import (
	"strings"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Screen is a board, and what the player has opened or chosen that no link keeps.
type Screen struct {
	Lang i18n.Lang
	study.Board
	// Analysis is nil unless the board is answerable.
	Analysis *mahjong.Analysis
	Faults   []study.Fault
	CanUndo  bool
	Palette  Palette
	// Explained holds the discards whose "Why" is open.
	Explained mahjong.TileSet
	Outlook   Outlook
	// Selected is the line that leads to the tree's selected node.
	Selected []mahjong.Piece
}

// Showing returns the view on screen: the link's, if the hand has such a view.
func (s *Screen) Showing() study.View {
	if s.offers(s.State.View) {
		return s.State.View
	}
	return study.Table
}

func (s *Screen) offers(v study.View) bool {
	switch v {
	case study.Tree:
		return s.unfinished()
	case study.Outlook:
		return s.HasOutlook()
	}
	return true
}

// unfinished reports whether there is a hand to study that has not won.
func (s *Screen) unfinished() bool {
	return s.Analysis != nil && s.Analysis.Shanten >= 0 && s.Practice == nil
}

// HasOutlook reports whether the hand has chances and points to work out.
func (s *Screen) HasOutlook() bool { return s.unfinished() && s.Scorable() }

// Palette is what a tap on the palette does.
type Palette struct {
	Zone study.Zone
	// Melding makes a tap lay down a meld of the given kind, with a red five if Red.
	Melding bool
	Meld    mahjong.MeldKind
	Red     bool
	// Folded hides the tiles on a narrow screen, to make room for the answer.
	Folded bool
}

// A Region is a part of the page that is redrawn as a whole.
type Region struct {
	ID   string
	Draw func(*Screen) h.HTML
}

// The ids of elements that the page looks for.
const (
	TableID    = "mj-table"
	KeysID     = "mj-keys"
	StatusID   = "mj-status"
	ProblemID  = "mj-problem"
	HeadlineID = "mj-headline"
	BodyID     = "mj-body"
	ProgressID = "mj-progress"
	TreeID     = "mj-tree"
)

// EntryRegions lists, in reading order, the regions in which tiles are entered.
func EntryRegions() []Region {
	return []Region{
		{"mj-text", (*Screen).handField},
		{"mj-tools", (*Screen).tools},
		{TableID, (*Screen).table},
		{"mj-palette", (*Screen).palette},
		{KeysID, (*Screen).keys},
	}
}

// AnswerRegions lists the regions that hold the answer.
func AnswerRegions() []Region {
	return []Region{
		{ProblemID, (*Screen).problems},
		{HeadlineID, (*Screen).headline},
		{StatusID, (*Screen).outlookStatus},
		{"mj-tabs", (*Screen).tabs},
		{"mj-controls", (*Screen).controls},
		{"mj-fields", (*Screen).zoneFields},
		{BodyID, (*Screen).body},
	}
}

// ClosingRegions lists what follows the tree.
func ClosingRegions() []Region {
	return []Region{{"mj-node", (*Screen).selectedNode}, {"mj-glossary", (*Screen).glossary}}
}

func (s *Screen) t(m i18n.Message, args ...any) string { return s.Lang.T(m, args...) }

func (s *Screen) text(m i18n.Message, args ...any) h.HTML { return h.Text(s.t(m, args...)) }

// A Verb is what a control does. The words after it in data-do say with what.
type Verb string

// The verbs.
const (
	Add        Verb = "add"         // piece: put it where the palette points
	Remove     Verb = "remove"      // zone, piece
	RemoveMeld Verb = "remove-meld" // index
	Play       Verb = "play"        // pieces: lengthen the line
	Rewind     Verb = "rewind"      // number of moves to keep
	Set        Verb = "set"         // parameter, value; a field supplies its own value
	Open       Verb = "open"        // query
	Undo       Verb = "undo"
	Clear      Verb = "clear"
	Deal       Verb = "deal"
	StudyTurn  Verb = "study" // turn of practice
	Aim        Verb = "aim"   // zone for the palette
	AimMeld    Verb = "meld"  // kind of meld for the palette, or none to keep it
	ToggleRed  Verb = "red"
	Fold       Verb = "fold"
	Explain    Verb = "why"     // tile
	Compare    Verb = "compare" // side, and the field's value
	Plot       Verb = "plot"    // measure
	Compute    Verb = "compute"
	Cancel     Verb = "cancel"
)

// With returns the value of data-do.
func (v Verb) With(args ...string) string {
	return strings.Join(append([]string{string(v)}, args...), " ")
}
