package mastermindjob

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats of [Export].
const (
	JudgeText Format = "txt"
	JSON      Format = "json"
	Knuth     Format = "knuth.txt"
	Graphviz  Format = "dot"
	SVG       Format = "svg"
)

// ExportRequest asks for an answer's tree as a file.
type ExportRequest struct {
	Problem mastermind.Problem
	Goal    Goal
	Answer  Answer
	Format  Format
	Drawing treefile.Drawing
}

const pieceSize = 128 << 10

func export(r ExportRequest, send func([]byte)) (None, error) {
	file, err := write(r)
	if err != nil {
		return None{}, err
	}
	for piece := range slices.Chunk(file, pieceSize) {
		send(piece)
	}
	return None{}, nil
}

func write(r ExportRequest) ([]byte, error) {
	s, err := r.Answer.verify(r.Problem)
	if err != nil {
		return nil, err
	}
	// The bound of a worst-case search says nothing about the total.
	if r.Goal != WorstCase {
		s.Method, err = mastermind.ParseMethod(string(r.Goal))
		if err != nil {
			return nil, err
		}
		s, err = s.WithLowerBound(r.Answer.Bound)
		if err != nil {
			return nil, err
		}
	}
	var file bytes.Buffer
	switch r.Format {
	case JudgeText:
		err = treefile.WriteRows(&file, s)
	case JSON:
		err = treefile.WriteJSON(&file, s)
	case Knuth:
		err = treefile.WriteKnuth(&file, s)
	case Graphviz:
		err = treefile.WriteDOT(&file, s, r.Drawing)
	case SVG:
		err = treefile.WriteSVG(&file, s, r.Drawing)
	default:
		err = fmt.Errorf("unknown format %q", r.Format)
	}
	return file.Bytes(), err
}

// MaxTurns is the longest game that the page keeps. The deepest optimal tree,
// for one peg of 15 colours, has 15 turns.
const MaxTurns = 40

// ErrTooManyTurns refuses a game of more than [MaxTurns] turns.
var ErrTooManyTurns = errors.New("too many turns")

// Imported is a verified file, or the reason why it was refused.
type Imported struct {
	Problem mastermind.Problem
	Goal    Goal
	Answer  Answer
	Refusal *Refusal
}

// Refusal carries a typed error to the page, which translates it. One error is set.
type Refusal struct {
	File    *treefile.Error
	Tree    *mastermind.TreeError
	Game    *mastermind.GameError
	Code    *mastermind.CodeError
	History *mastermind.HistoryError
	Turn    *mastermind.TurnError
	// Line, unless 0, is where the error is.
	Line int
	// TooManyTurns reports a position after more than [MaxTurns] turns.
	TooManyTurns bool
}

// ImportRequest is a file, and the page's problem, which fills in what the file does not state.
type ImportRequest struct {
	Data    []byte
	Problem mastermind.Problem
}

func (r ImportRequest) read() (*treefile.File, error) {
	file, err := treefile.ReadFor(bytes.NewReader(r.Data), r.Problem)
	if err == nil || bytes.HasPrefix(r.Data, []byte("{")) {
		return file, err
	}
	file, bySize := treefile.Read(bytes.NewReader(r.Data))
	if fault, ok := errors.AsType[*treefile.Error](bySize); ok && fault.Cause == treefile.UnknownGame {
		return nil, err
	}
	return file, bySize
}

func read(request ImportRequest, _ func(None)) (Imported, error) {
	file, err := request.read()
	if err != nil {
		var r Refusal
		if placed, ok := errors.AsType[*mastermind.LineError](err); ok {
			r.Line = placed.Line
		}
		if errors.As(err, &r.File) || errors.As(err, &r.Tree) || errors.As(err, &r.Game) || errors.As(err, &r.Code) || errors.As(err, &r.History) || errors.As(err, &r.Turn) {
			return Imported{Refusal: &r}, nil
		}
		return Imported{}, err
	}
	s := file.Strategy
	if len(s.Problem.After) > MaxTurns {
		return Imported{Refusal: &Refusal{TooManyTurns: true}}, nil
	}
	if s.Problem.MaxGuesses > mastermind.MaxDepth {
		s.Problem.MaxGuesses = 0 // no tree is that deep, and no link can say so
	}
	s = adopt(s, request.Problem)
	answer := Answer{Tree: Pack(s.Problem.Game, s.Tree), Imported: true, ClaimsProven: file.ClaimsProven}
	return Imported{Problem: s.Problem, Goal: Goal(file.Strategy.Method.String()), Answer: answer}, nil
}

// adopt gives a strategy the page's symbols and limits, each where it has none of its own and its tree allows.
func adopt(s *mastermind.Strategy, page mastermind.Problem) *mastermind.Strategy {
	try := func(p mastermind.Problem, tree *mastermind.Node) {
		if adopted, err := mastermind.Verify(p, tree); err == nil {
			s = adopted
		}
	}
	if p, old := s.Problem, s.Problem.Game; p.Symbols == "" && page.Symbols != "" && p.Colors == page.Colors {
		p.Symbols = page.Symbols
		p.After, p.First = CarryTurns(p.After, old, p.Game), Carry(p.First, old, p.Game)
		try(p, carryTree(s.Tree, old, p.Game))
	}
	if p := s.Problem; p.MaxGuesses == 0 && page.MaxGuesses > 0 {
		p.MaxGuesses = page.MaxGuesses
		try(p, s.Tree)
	}
	if p := s.Problem; !p.Consistent && page.Consistent {
		p.Consistent = true
		try(p, s.Tree)
	}
	return s
}

// Err returns the error that is set.
func (r *Refusal) Err() error {
	switch {
	case r.Line > 0:
		within := *r
		within.Line = 0
		return &mastermind.LineError{Line: r.Line, Err: within.Err()}
	case r.Turn != nil:
		return r.Turn
	case r.TooManyTurns:
		return ErrTooManyTurns
	case r.File != nil:
		return r.File
	case r.Tree != nil:
		return r.Tree
	case r.Game != nil:
		return r.Game
	case r.Code != nil:
		return r.Code
	}
	return r.History
}
