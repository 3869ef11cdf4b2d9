package study

import (
	"cmp"
	"errors"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Move is one step of a line.
type Move struct {
	Piece mahjong.Piece
	Draw  bool
}

// A Problem is why a state stands for no position.
type Problem struct {
	Zone Zone
	// InLine is set if the fault is in the line, and InCall if it is in the tile to call.
	InLine, InCall bool
	// Err is the parser's complaint. If it is nil, the move Step of the line,
	// counted from 1, or else the Zone, breaks the rule Broken.
	Err    *mahjong.Error
	Step   int
	Broken table.Cause
}

// A Board is a state with its texts read and its line played.
type Board struct {
	State State
	// Start is the position before the line, and Position the one after it.
	Start *Position
	*Position
	Line []Move
	// ByNotation is set if the judge's notation is what chose the rules.
	ByNotation bool
	// Problem is nil if all is well. Otherwise the board holds what could be read.
	Problem *Problem
	// Offered is the discard that the hand may call, or nil.
	Offered *mahjong.Piece
	// Practice is nil outside practice.
	Practice *Practice

	unread [zoneCount]bool
}

// Open reads a state.
func Open(s State) *Board {
	b := &Board{State: s}
	if s.Deal != 0 {
		b.deal()
		return b
	}
	b.readHand()
	for _, z := range Zones()[1:] {
		b.readZone(z)
	}
	b.readOpponents()
	b.readCall()
	if b.Problem == nil && s.Line != "" {
		b.playLine(b.play)
	}
	return b
}

// setUp seats the player alone at an empty table.
func (b *Board) setUp(rules table.Rules) {
	s := &b.State
	// Sanma has no North seat, which scoring points out.
	seat := table.Seat(min(int(s.Seat), rules.Players()-1))
	b.Start = &Position{table.View{Seat: seat, State: table.State{
		Rules: rules, Round: s.Round, Honba: s.Honba, Sticks: s.Sticks, Solo: true, Turn: seat, Wall: cmp.Or(s.Draws, UsualDraws),
	}}}
	b.Position = b.Start
}

func (b *Board) readHand() {
	text := b.State.Texts[Hand]
	in, err := mahjong.Parse(text)
	b.fail(Problem{Zone: Hand}, err)
	if err != nil {
		in, b.unread[Hand] = readablePart(text), true
	}
	rules := b.State.rules(in.Notation)
	rules.StandardOnly = rules.StandardOnly || in.StandardOnly
	b.setUp(rules)
	b.ByNotation = rules.Variant == mahjong.Judge && (b.State.Rules == "" || b.State.Switches.Has(RulesByNotation))
	b.lay(Hand, b.winLast(in.Pieces))
	own := b.Own()
	for _, meld := range in.Hand.Melds {
		own.Melds = append(own.Melds, table.Meld{Meld: meld, From: table.NoSeat})
	}
	b.fail(Problem{Zone: Hand}, in.Check(rules.Rules))
	if rules.Variant != mahjong.Sanma {
		return
	}
	own.Norths = b.State.Norths
	if b.Visible()[mahjong.North] > table.Copies {
		b.fail(Problem{Zone: Hand}, &mahjong.Error{Cause: mahjong.FifthCopy, Tile: mahjong.North})
	}
}

// readablePart reads a text up to its fault: half a word is no reason to blank the tiles before it.
func readablePart(text string) mahjong.Input {
	for {
		in, err := mahjong.Parse(text)
		fault, failed := errors.AsType[*mahjong.Error](err)
		if !failed || fault.Start >= len(text) {
			return in
		}
		text = text[:fault.Start]
	}
}

// winLast makes the tile named as the winning one the last that came.
func (b *Board) winLast(pieces []mahjong.Piece) []mahjong.Piece {
	if b.State.Win == "" || b.State.Line != "" {
		return pieces
	}
	win, err := mahjong.ParseTile(b.State.Win)
	if rest, held := without(pieces, win); err == nil && held {
		return append(rest, win)
	}
	return pieces
}

func (b *Board) readZone(z Zone) {
	text := b.State.Texts[z]
	if text == "" {
		return
	}
	_, err := mahjong.ParseTiles(text, b.Rules.Rules, b.Visible())
	b.fail(Problem{Zone: z}, err)
	// Tiles that the rules forbid are still shown, so that a tap can remove them.
	pieces, err := ParseLoose(text)
	if len(pieces) > z.Capacity() {
		pieces, err = nil, &mahjong.Error{Cause: mahjong.TooManyTiles, Count: z.Capacity()}
	}
	b.lay(z, pieces)
	b.unread[z] = err != nil
	b.fail(Problem{Zone: z}, err)
}

// ParseLoose reads tiles without holding them against any rules.
func ParseLoose(text string) ([]mahjong.Piece, error) {
	return mahjong.ParseTiles(text, mahjong.Rules{Variant: mahjong.Judge}, mahjong.Counts{})
}

// fail keeps the first problem.
func (b *Board) fail(p Problem, err error) {
	if fault, failed := errors.AsType[*mahjong.Error](err); failed && b.Problem == nil {
		b.Problem = &Problem{Zone: p.Zone, InLine: p.InLine, InCall: p.InCall, Err: fault}
	} else if broken := brokenBy(err); broken != 0 && b.Problem == nil {
		b.Problem = &Problem{Zone: p.Zone, Broken: broken}
	}
}

// playLine plays as much of the line as is possible.
func (b *Board) playLine(play func(mahjong.Piece) table.Cause) {
	pieces, err := ParseLoose(b.State.Line)
	b.fail(Problem{InLine: true}, err)
	for i, piece := range pieces {
		if broken := play(piece); broken != 0 {
			b.Problem = &Problem{InLine: true, Step: i + 1, Broken: broken}
			return
		}
	}
}

// play returns the rule that a move breaks, or 0.
func (b *Board) play(piece mahjong.Piece) table.Cause {
	after, err := b.After(piece)
	if broken := brokenBy(err); broken != 0 {
		return broken
	}
	if err != nil || len(after.Own().River) > Discards.Capacity() {
		return table.BadState
	}
	b.Line = append(b.Line, Move{piece, b.MustDraw()})
	b.Position = after
	return 0
}

// Answerable reports whether the board holds a legal hand of 3n+1 or 3n+2
// tiles. A line that breaks off still leaves one.
func (b *Board) Answerable() bool {
	return (b.Problem == nil || b.Problem.InLine || b.Problem.InCall) && b.Phase != table.Over
}

// Playing reports whether a tap on the hand discards the tile, as it does in a
// line and in practice. Otherwise it takes the tile off the board.
func (b *Board) Playing() bool { return len(b.Line) > 0 || b.Practice != nil }

// Invalid reports whether a zone's text is at fault.
func (b *Board) Invalid(z Zone) bool {
	return b.Problem != nil && !b.Problem.InLine && !b.Problem.InCall && b.Problem.Zone == z && !b.Unfinished()
}

// Unfinished reports whether the only fault is that a text ends in digits, as it does while it is typed.
func (b *Board) Unfinished() bool {
	p := b.Problem
	return p != nil && !p.InLine && !p.InCall && p.Err != nil && p.Err.Cause == mahjong.MissingSuit && p.Err.End == len(b.State.Texts[p.Zone])
}
