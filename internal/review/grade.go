package review

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// A Decision is a graded moment.
type Decision struct {
	Hand, Step int
	Turn       int             // the number of the player's coming discard
	Options    []advice.Option // best first
	Played     int             // its place in Options
	Loss       float64         // in whole points
	// Reason compares the best option with the played one, or else with the second best. It is nil if there is only one.
	Reason *advice.Reason
}

// Mistake reports whether the played move lost more than the model's own error.
func (d *Decision) Mistake() bool { return d.Played > 0 && !d.Reason.Close() }

// TooFar reports whether an error of [Grade] only says that the hand is too far from ready to search.
func TooFar(err error) bool {
	refusal, refused := errors.AsType[*outlook.Error](err)
	return refused && refusal.Cause == outlook.TooLarge
}

// Grade values the choices of a moment.
func Grade(ctx context.Context, m Moment) (Decision, error) {
	a, err := advice.Advise(ctx, m.View, advice.Options{})
	if err != nil {
		return Decision{}, err
	}
	played := a.Find(m.Played)
	if played < 0 {
		return Decision{}, errors.New("the advice lacks the move " + m.Played.String())
	}
	if o := &a.Options[played]; o.Rough && o.Move.Action == table.Discard {
		if err := searchAfter(ctx, m.View, o); err != nil && !TooFar(err) {
			return Decision{}, err
		}
		slices.SortStableFunc(a.Options, func(x, y advice.Option) int { return cmp.Compare(math.Round(1000*y.Value), math.Round(1000*x.Value)) })
		played = a.Find(m.Played)
	}
	d := Decision{Hand: m.Hand, Step: m.Step, Turn: len(m.View.Own().River) + 1, Played: played}
	d.Loss = max(0, math.Round(a.Options[0].Value-a.Options[played].Value))
	if len(a.Options) > 1 {
		why := advice.Why(a.Options[0], a.Options[max(played, 1)])
		why.Best.Option, why.Other.Option = detached(why.Best.Option), detached(why.Other.Option)
		d.Reason = &why
	}
	for _, o := range a.Options {
		d.Options = append(d.Options, detached(o))
	}
	return d, nil
}

// searchAfter values a discard that the search left out by the hand that it leaves.
// Valued only as giving up, it would be blamed for too much.
func searchAfter(ctx context.Context, v table.View, o *advice.Option) error {
	after, err := v.After(o.Move)
	if err != nil {
		return err
	}
	a, err := advice.Advise(ctx, after, advice.Options{})
	if err != nil {
		return err
	}
	on := a.Options[0]
	on.Move, on.DealIn, on.Loss = o.Move, o.DealIn, o.Loss
	on.Value, on.Win = (1-o.DealIn)*on.Value-o.DealIn*o.Loss, (1-o.DealIn)*on.Win
	if o.Rough = false; on.Value > o.Value {
		*o = on
	}
	return nil
}

// GradeAll grades the moments on every core, and leaves out those that are [TooFar].
// It calls progress, one call at a time, with the number done.
func GradeAll(ctx context.Context, moments []Moment, progress func(done int)) ([]Decision, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	decisions, queue := make([]Decision, len(moments)), make(chan int, len(moments))
	for i := range moments {
		queue <- i
	}
	close(queue)
	var workers sync.WaitGroup
	var counting sync.Mutex
	done := 0
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := range queue {
				var err error
				if decisions[i], err = Grade(ctx, moments[i]); err != nil && !TooFar(err) {
					stop(err)
					return
				}
				counting.Lock()
				done++
				progress(done)
				counting.Unlock()
			}
		})
	}
	workers.Wait()
	return slices.DeleteFunc(decisions, func(d Decision) bool { return d.Options == nil }), context.Cause(ctx)
}

// detached copies an option's figures. The option itself keeps its whole search in memory.
func detached(o advice.Option) advice.Option {
	return advice.Option{
		Move: o.Move, Then: o.Then, Value: o.Value, Win: o.Win, Tenpai: o.Tenpai, DealIn: o.DealIn, Loss: o.Loss,
		Shanten: o.Shanten, Ukeire: o.Ukeire, Accepts: o.Accepts, Folds: o.Folds, Rough: o.Rough,
	}
}
