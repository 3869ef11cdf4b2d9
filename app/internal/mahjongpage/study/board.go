package study

import (
	"errors"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A Move is one step of a line.
type Move struct {
	Piece mahjong.Piece
	Draw  bool
}

// A Problem is why a state stands for no position.
type Problem struct {
	Zone Zone
	// InLine is set if the fault is in the line, and Step then counts from 1 to
	// the move that cannot be played.
	InLine bool
	Step   int
	// Err is the parser's complaint, or nil for a move that cannot be played.
	Err *mahjong.Error
}

// A Board is a state with its texts read and its line played.
type Board struct {
	State State
	// Start is the position before the line, and Position the one after it.
	Start Position
	Position
	Line []Move
	// ByNotation is set if the judge's notation is what chose the rules.
	ByNotation bool
	// Problem is nil if all is well. Otherwise the board holds what could be read.
	Problem *Problem
	// Practice is nil outside practice.
	Practice *Practice

	unread [zoneCount]bool
}

// Open reads a state.
func Open(s State) Board {
	b := Board{State: s}
	if s.Deal != 0 {
		b.deal()
		return b
	}
	b.readHand()
	for _, z := range Zones()[1:] {
		b.readZone(z)
	}
	b.setWinAside()
	b.Start = b.Position
	if b.Problem == nil {
		b.playLine(b.play)
	}
	return b
}

func (b *Board) readHand() {
	text := b.State.Tiles[Hand]
	in, err := mahjong.Parse(text)
	if b.fail(Problem{Zone: Hand}, err); err != nil {
		in, b.unread[Hand] = readablePart(text), true
	}
	b.Rules, b.Draws = b.State.rules(in.Notation), b.State.StartingDraws()
	b.Rules.StandardOnly = b.Rules.StandardOnly || in.StandardOnly
	b.ByNotation = b.State.Rules == "" && b.Rules.Variant == mahjong.Judge
	b.Tiles[Hand], b.Melds = in.Pieces, in.Hand.Melds
	b.fail(Problem{Zone: Hand}, in.Check(b.Rules))
	if b.Rules.Variant != mahjong.Sanma {
		return
	}
	if b.Norths = b.State.Norths; b.Visible()[mahjong.North] > copies {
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

func (b *Board) readZone(z Zone) {
	text := b.State.Tiles[z]
	if text == "" {
		return
	}
	_, err := mahjong.ParseTiles(text, b.Rules, b.Visible())
	b.fail(Problem{Zone: z}, err)
	// Tiles that the rules forbid are still shown, so that a tap can remove them.
	pieces, err := ParseLoose(text)
	if len(pieces) > z.Capacity() {
		pieces, err = nil, &mahjong.Error{Cause: mahjong.TooManyTiles, Count: z.Capacity()}
	}
	b.Tiles[z], b.unread[z] = pieces, err != nil
	b.fail(Problem{Zone: z}, err)
}

// setWinAside makes the tile named as the winning one the last that came.
func (b *Board) setWinAside() {
	if win, err := mahjong.ParseTile(b.State.Win); err == nil && b.State.Line == "" {
		if rest, held := b.without(Hand, win); held {
			b.Position = rest.With(Hand, win)
		}
	}
}

// ParseLoose reads tiles without holding them against any rules.
func ParseLoose(text string) ([]mahjong.Piece, error) {
	return mahjong.ParseTiles(text, mahjong.Rules{Variant: mahjong.Judge}, mahjong.Counts{})
}

// Capacity returns the most tiles that a zone takes. Together they fit a byte,
// even under rules with unlimited copies.
func (z Zone) Capacity() int {
	return [...]int{FullHand, score.MaxIndicators, 30, 122, score.MaxIndicators}[z]
}

// fail keeps the first problem.
func (b *Board) fail(p Problem, err error) {
	if b.Problem == nil && errors.As(err, &p.Err) {
		b.Problem = &p
	}
}

// playLine plays as much of the line as is possible.
func (b *Board) playLine(play func(mahjong.Piece) bool) {
	pieces, err := ParseLoose(b.State.Line)
	b.fail(Problem{InLine: true}, err)
	for i, piece := range pieces {
		if !play(piece) {
			b.Problem = &Problem{InLine: true, Step: i + 1}
			return
		}
	}
}

func (b *Board) play(piece mahjong.Piece) bool {
	after, ok := b.Position.Play(piece)
	if ok = ok && len(after.Tiles[Discards]) <= Discards.Capacity(); ok {
		b.Line = append(b.Line, Move{piece, b.MustDraw()})
		b.Position = after
	}
	return ok
}

// Answerable reports whether the board holds a legal hand of 3n+1 or 3n+2
// tiles. A line that breaks off still leaves one.
func (b Board) Answerable() bool {
	return (b.Problem == nil || b.Problem.InLine) && len(b.Tiles[Hand])%3 != 0
}

// Playing reports whether a tap on the hand discards the tile, as it does in a
// line and in practice. Otherwise it takes the tile off the board.
func (b Board) Playing() bool { return len(b.Line) > 0 || b.Practice != nil }

// Invalid reports whether a zone's text is at fault.
func (b Board) Invalid(z Zone) bool {
	return b.Problem != nil && !b.Problem.InLine && b.Problem.Zone == z && !b.Unfinished()
}

// Unfinished reports whether the only fault is that a text ends in digits, as it does while it is typed.
func (b Board) Unfinished() bool {
	p := b.Problem
	return p != nil && !p.InLine && p.Err.Cause == mahjong.MissingSuit && p.Err.End == len(b.State.Tiles[p.Zone])
}
