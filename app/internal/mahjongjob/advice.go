package mahjongjob

import (
	"slices"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// Advice is the answer at a table.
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

// first returns the option that a line of at most one discard stands for, or nil.
func (a *Advice) first(line []mahjong.Piece) *advice.Option {
	switch len(line) {
	case 0:
		return &a.Options[0]
	case 1:
		return a.ForDiscard(line[0])
	}
	return nil
}

// about answers a request. A first discard has the figures of its option, with its own risk, and longer lines those of the search.
func (a *Advice) about(r Request) Result {
	return Result{
		Advice: a, Scope: a.Scope, Best: a.Options[0].Figures(),
		Figures: each(r.Figures, func(line ...mahjong.Piece) (f outlook.Figures, covered bool) {
			if o := a.first(line); o != nil {
				return o.Figures(), true
			}
			if a.Search != nil {
				f, covered = a.Search.Figures(line...)
			}
			return f, covered
		}),
		Forecasts: each(r.Forecasts, func(line ...mahjong.Piece) (f outlook.Forecast, covered bool) {
			o := a.first(line)
			if o != nil {
				f = o.Forecast()
				f.Figures = o.Figures()
			}
			return f, o != nil
		}),
	}
}
