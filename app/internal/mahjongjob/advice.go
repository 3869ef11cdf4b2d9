package mahjongjob

import (
	"context"
	"slices"

	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/problem"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// Advice is what a [Result] has more at a table.
type Advice struct {
	*advice.Advice
	// Why holds the best option against the next. It is nil if there is only one.
	Why *advice.Reason
}

// ForDiscard returns the better of the options that discard a tile: with riichi or without.
func (a *Advice) ForDiscard(piece mahjong.Piece) *advice.Option {
	i := slices.IndexFunc(a.Options, func(o advice.Option) bool { return o.Move.Action == table.Discard && o.Move.Piece == piece })
	if i < 0 {
		return nil
	}
	return &a.Options[i]
}

func newAdvice(a *advice.Advice) *Advice {
	told := &Advice{Advice: a}
	if len(a.Options) > 1 {
		told.Why = new(advice.Why(a.Options[0], a.Options[1]))
	}
	return told
}

func figuresOf(o *advice.Option) outlook.Figures {
	return outlook.Figures{Tenpai: o.Tenpai, Win: o.Win, Points: o.Value}
}

// advised answers about lines as a solo search does. A first discard has the figures of its option, with its own risk.
type advised struct{ *Advice }

func (a advised) Scope() outlook.Scope { return a.Advice.Scope }

func (a advised) Discards(...mahjong.Piece) (discards []outlook.Discard) {
	for i, o := range a.Options {
		if a.ForDiscard(o.Move.Piece) == &a.Options[i] {
			discards = append(discards, outlook.Discard{Piece: o.Move.Piece, Figures: figuresOf(&o), Riichi: o.Move.Riichi})
		}
	}
	return discards
}

func (a advised) first(line []mahjong.Piece) *advice.Option {
	switch len(line) {
	case 0:
		return &a.Options[0]
	case 1:
		return a.ForDiscard(line[0])
	}
	return nil
}

func (a advised) Figures(line ...mahjong.Piece) (outlook.Figures, bool) {
	if o := a.first(line); o != nil {
		return figuresOf(o), true
	}
	if a.Search == nil {
		return outlook.Figures{}, false
	}
	return a.Search.Figures(line...)
}

func (a advised) Forecast(line ...mahjong.Piece) (f outlook.Forecast, covered bool) {
	o := a.first(line)
	if o == nil {
		return f, false
	}
	f = o.Forecast()
	f.Figures = figuresOf(o)
	return f, true
}

// An Attempt is a move to grade.
type Attempt struct {
	View table.View
	Move table.Event
	// AnyRiichi is set if the player had no say in riichi.
	AnyRiichi bool
}

// A Lesson asks for the grade of an attempt or, if that is nil, for the problem of a seed.
type Lesson struct {
	Attempt *Attempt
	Seed    uint64
}

// A Reply answers a lesson.
type Reply struct {
	Grade   *advice.Grade
	Problem string // the query of its link
}

// Practice answers a [Lesson].
var Practice = work.Job[Lesson, float64, Reply]{Name: "practice"}

func teach(l Lesson, _ func(float64)) (Reply, error) {
	if l.Attempt == nil {
		state, err := problem.Find(l.Seed)
		return Reply{Problem: state.Query()}, err
	}
	a, err := advice.Advise(context.Background(), l.Attempt.View, advice.Options{})
	if err != nil {
		return Reply{}, err
	}
	grade, legal := a.Grade(l.Attempt.Move, l.Attempt.AnyRiichi)
	if !legal {
		return Reply{}, &table.Error{Cause: table.OutOfTurn}
	}
	return Reply{Grade: &grade}, nil
}
