package advice

import (
	"cmp"

	"github.com/tilemind/tilemind/internal/percent"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A Cause is the main difference between two options.
type Cause uint8

// The causes, by what they are a matter of.
const (
	Alike   Cause = iota // no figure tells them apart
	Wins                 // the hand is won now
	Redeals              // the hand is worth less than a new deal

	Nearer      // it keeps the hand nearer to ready, and wins more often
	Wider       // it accepts more tiles
	BetterWait  // it waits on more
	MoreCalls   // it wins more often after a call
	MoreRons    // or by ron
	Faster      // or in other ways
	StaysReady  // it is more often ready
	KeepsYaku   // it has Yaku more often, which may be dora
	Richer      // its wins are larger in other ways
	Safer       // it deals in less often now
	Cheaper     // it pays less if it does
	KeepsSafety // it loses less in the hands that it does not win
	WorthRisk   // it deals in more often than a fold, and its wins make up for that
)

// String returns the stable name, such as "better-wait".
func (c Cause) String() string {
	return [...]string{
		"alike", "wins", "redeals", "nearer", "wider", "better-wait", "more-calls", "more-rons", "faster", "stays-ready",
		"keeps-yaku", "richer", "safer", "cheaper", "keeps-safety", "worth-the-risk",
	}[c]
}

// A Side is an option's figures in a reason.
type Side struct {
	Option
	AverageWin  float64
	Called, Ron float64 // the chances of such wins
	WithYaku    float64 // the share of its wins that have the reason's Yaku
	Otherwise   float64 // its mean outcome when it neither wins nor deals in now

	gain float64 // the mean win, with counters and sticks
}

// A Reason is why one option beats another.
type Reason struct {
	Cause       Cause
	Yaku        score.Yaku
	Best, Other Side
}

// Close reports whether the two options are too near to tell apart.
func (r *Reason) Close() bool { return Close(r.Best.Value, r.Other.Value) }

// Why compares two options by the real differences between them. It splits the gap in value into speed,
// size, this discard's risk and the later losses, and names the largest part that shows in the figures.
func Why(best, other Option) Reason {
	a, b := best.Forecast(), other.Forecast()
	r := Reason{Best: sideOf(best, &a), Other: sideOf(other, &b)}
	x, y := &r.Best, &r.Other
	switch {
	case x.IsWin():
		r.Cause = Wins
		return r
	case x.Aborts && !y.Aborts && x.Win == 0:
		r.Cause = Redeals
		return r
	case x.Value-y.Value < 1:
		return r
	}
	gain := cmp.Or(x.gain, y.gain)
	speed, size := (x.Win-y.Win)*(gain-y.Otherwise), y.Win*(gain-y.gain)
	risk := y.DealIn*(y.Loss+y.Otherwise) - x.DealIn*(x.Loss+y.Otherwise)
	later := (1 - x.Win - x.DealIn) * (x.Otherwise - y.Otherwise)
	if x.Rough != y.Rough && x.Win > y.Win && y.Win > 0 { // a rough value is too coarse to split further
		speed, size, later = speed+size+later, min(size, 1), min(later, 1)
	}
	largest := 0.0
	for _, part := range [...]struct {
		points float64
		cause  Cause
	}{{speed, speedCause(x, y)}, {size, r.sizeCause(&a, &b)}, {risk, riskCause(x, y)}, {later, laterCause(x, y)}} {
		if part.cause != Alike && part.points > largest {
			largest, r.Cause = part.points, part.cause
		}
	}
	return r
}

func sideOf(o Option, f *outlook.Forecast) Side {
	s := Side{Option: o, Called: f.Called.Win, Ron: f.Ron.Win}
	if o.Win > 0 {
		s.AverageWin = cmp.Or(f.AverageWin(), o.roughWin)
		s.gain = s.AverageWin + o.pot
	}
	for _, y := range f.Yaku {
		if y.Yaku == score.Riichi && f.Win > 0 {
			s.gain += table.RiichiStick * y.Win / f.Win
		}
	}
	if rest := 1 - o.Win - o.DealIn; rest > 0 {
		s.Otherwise = (o.Value - o.Win*s.gain + o.DealIn*o.Loss) / rest
	}
	return s
}

// likelier reports whether one chance is higher than another, as they are written.
func likelier(p, q float64) bool { return p > q && percent.Chance(p) != percent.Chance(q) }

func speedCause(x, y *Side) Cause {
	switch more := x.Win - y.Win; {
	case !likelier(x.Win, y.Win):
		return Alike
	case y.Folds && likelier(x.DealIn, y.DealIn):
		return WorthRisk
	case y.Win == 0:
		return Faster
	case x.Shanten < y.Shanten:
		return Nearer
	case x.Shanten == y.Shanten && x.Ukeire > y.Ukeire && x.Shanten == 0:
		return BetterWait
	case x.Shanten == y.Shanten && x.Ukeire > y.Ukeire:
		return Wider
	case x.Rough || y.Rough:
		return Faster
	case x.Called-y.Called > more/2 && likelier(x.Called, y.Called) && x.Move.Action == y.Move.Action:
		return MoreCalls
	case x.Shanten == 0 && x.Ron-y.Ron > more/2 && likelier(x.Ron, y.Ron):
		return MoreRons
	}
	return Faster
}

func riskCause(x, y *Side) Cause {
	switch {
	case likelier(y.DealIn, x.DealIn):
		return Safer
	case x.DealIn > 0 && y.Loss-x.Loss >= 1:
		return Cheaper
	}
	return Alike
}

func laterCause(x, y *Side) Cause {
	if x.Tenpai > y.Tenpai+0.05 && !y.Rough {
		return StaysReady
	}
	return KeepsSafety
}

// sizeCause finds the yaku that the better option has most often beyond the other.
func (r *Reason) sizeCause(a, b *outlook.Forecast) Cause {
	if r.Other.Win == 0 || r.Best.AverageWin-r.Other.AverageWin < 1 {
		return Alike
	}
	var shares [64]float64
	for _, y := range b.Yaku {
		shares[y.Yaku] = y.Win / b.Win
	}
	const telling = 0.1
	cause, most := Richer, telling
	for _, y := range a.Yaku {
		if more := y.Win/a.Win - shares[y.Yaku]; b.Yaku != nil && more > most && y.Yaku != score.Tsumo {
			most, cause, r.Yaku, r.Best.WithYaku, r.Other.WithYaku = more, KeepsYaku, y.Yaku, y.Win/a.Win, shares[y.Yaku]
		}
	}
	return cause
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
	case r.Cause >= KeepsYaku || r.Cause == Wins || r.Cause == Redeals:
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
