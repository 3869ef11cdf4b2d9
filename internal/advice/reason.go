package advice

import (
	"cmp"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A Cause is the main difference between two options.
type Cause uint8

// The causes, by what they are a matter of.
const (
	Alike Cause = iota // nothing to tell them apart
	Wins               // the hand is won now

	Nearer      // it keeps the hand nearer to ready
	Wider       // it accepts more tiles
	BetterWait  // it waits on more
	MoreCalls   // more of its wins come by calls
	MoreRons    // more come by ron
	Faster      // it wins more often in other ways, as by better final waits
	StaysReady  // it is more often ready when the wall runs out
	KeepsYaku   // it has Yaku more often, which may be dora
	Richer      // its wins are larger in other ways
	Safer       // it deals in less now
	KeepsSafety // it leaves safer tiles for later
	WorthRisk   // it deals in more now, and its wins make up for that
)

// String returns the stable name, such as "better-wait".
func (c Cause) String() string {
	return [...]string{
		"alike", "wins", "nearer", "wider", "better-wait", "more-calls", "more-rons", "faster", "stays-ready",
		"keeps-yaku", "richer", "safer", "keeps-safety", "worth-the-risk",
	}[c]
}

// A Side is an option's figures in a reason.
type Side struct {
	Option
	AverageWin  float64
	Called, Ron float64 // the chances of such wins
	WithYaku    float64 // the share of its wins that have the reason's Yaku
}

// A Reason is why one option beats another.
type Reason struct {
	Cause       Cause
	Yaku        score.Yaku
	Best, Other Side
}

// Close reports whether the two options are too near to tell apart.
func (r *Reason) Close() bool { return Close(r.Best.Value, r.Other.Value) }

// Why compares two options by the real differences between them: it splits the
// gap in value into safety, speed and size, and names what lies behind the largest part.
func Why(best, other Option) Reason {
	a, b := best.Forecast(), other.Forecast()
	r := Reason{Best: sideOf(best, &a), Other: sideOf(other, &b)}
	x, y := &r.Best, &r.Other
	safety := y.DealIn*y.Loss - x.DealIn*x.Loss
	speed := (x.Win - y.Win) * max(x.AverageWin, y.AverageWin)
	size := (x.AverageWin - y.AverageWin) * min(x.Win, y.Win)
	switch gap := x.Value - y.Value; {
	case x.Shanten < 0:
		r.Cause = Wins
	case gap < 1:
	case safety >= max(speed, size, gap/3):
		r.Cause = Safer
	case y.Folds && !x.Folds && -safety > gap/3:
		r.Cause = WorthRisk
	case max(speed, size) < gap/4 && x.Tenpai > y.Tenpai+0.05:
		r.Cause = StaysReady
	case max(speed, size) < gap/4:
		r.Cause = KeepsSafety
	case speed >= size:
		r.Cause = speedCause(x, y)
	default:
		r.sizeCause(&a, &b)
	}
	return r
}

func sideOf(o Option, f *outlook.Forecast) Side {
	return Side{Option: o, AverageWin: cmp.Or(f.AverageWin(), o.roughWin), Called: f.Called.Win, Ron: f.Ron.Win}
}

func speedCause(x, y *Side) Cause {
	switch more := x.Win - y.Win; {
	case x.Shanten < y.Shanten:
		return Nearer
	case x.Shanten == y.Shanten && x.Ukeire > y.Ukeire && x.Shanten == 0:
		return BetterWait
	case x.Shanten == y.Shanten && x.Ukeire > y.Ukeire:
		return Wider
	case x.Called-y.Called > more/2:
		return MoreCalls
	case x.Shanten == 0 && x.Ron-y.Ron > more/2:
		return MoreRons
	}
	return Faster
}

// sizeCause finds the yaku that the better option has most often beyond the other.
func (r *Reason) sizeCause(a, b *outlook.Forecast) {
	const telling = 0.1
	var shares [64]float64
	for _, y := range b.Yaku {
		shares[y.Yaku] = y.Win / b.Win
	}
	r.Cause = Richer
	if b.Yaku == nil { // the other was not searched
		return
	}
	most := telling
	for _, y := range a.Yaku {
		if more := y.Win/a.Win - shares[y.Yaku]; more > most && y.Yaku != score.Tsumo {
			most, r.Cause, r.Yaku, r.Best.WithYaku, r.Other.WithYaku = more, KeepsYaku, y.Yaku, y.Win/a.Win, shares[y.Yaku]
		}
	}
}

// A Topic is a kind of mistake.
type Topic uint8

// The topics.
const (
	Speed Topic = iota
	Value
	Defence
	Calling

	Topics = 4
)

// String returns "speed", "value", "defence" or "calls".
func (t Topic) String() string { return [...]string{"speed", "value", "defence", "calls"}[t] }

// Topic returns what choosing the other option gets wrong.
func (r *Reason) Topic() Topic {
	switch action := r.Other.Move.Action; {
	case action == table.Pass || action == table.Chi || action == table.Pon || action == table.OpenKan:
		return Calling
	case r.Cause >= Safer:
		return Defence
	case r.Cause >= KeepsYaku || r.Cause == Wins:
		return Value
	}
	return Speed
}

// Find returns the place of a move among the options, or -1.
func (a *Advice) Find(move table.Event) int {
	for i, o := range a.Options {
		o.Move.Tsumogiri = move.Tsumogiri
		if o.Move == move {
			return i
		}
	}
	return -1
}
