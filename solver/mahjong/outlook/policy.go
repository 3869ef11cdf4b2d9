package outlook

import (
	"math"
	"slices"
)

// A policy is the best play in a graph.
type policy struct {
	// choices tells, for each turn and each choosing hand that its draw can
	// make, which of the hand's discards to play. Turn 0 is the first draw.
	choices [][]uint8
	// opening has the figures of each waiting hand before the first few draws,
	// where playing forward would cost most.
	opening [][]Figures
}

const openingTurns = 3

// after returns the waiting hand that the policy makes of a draw.
func (p *policy) after(g *graph, turn int, d draw) uint32 {
	return g.discards[g.firstDiscard[d.target()]+uint32(p.choices[turn][d.target()])]
}

// A solver works back from the last draw. It holds two turns at a time.
type solver struct {
	*graph
	before, after []Figures // by waiting hand: before and after the turn in hand
	ranks         []uint64  // by waiting hand, after the turn
	best          []uint32  // by choosing hand: the waiting hand that it becomes
}

func solve(g *graph, w *watch) (*policy, error) {
	hands := len(g.waiting.keys)
	s := solver{g, make([]Figures, hands), make([]Figures, hands), make([]uint64, hands), make([]uint32, len(g.choosing.keys))}
	for i := range hands {
		if g.nodes[i].ready {
			s.before[i].Tenpai = 1
		}
		s.ranks[i] = g.goal.rank(s.before[i])
	}
	p := &policy{make([][]uint8, g.turns), make([][]Figures, min(openingTurns, g.turns+1))}
	for turn := g.turns; ; turn-- {
		if turn < len(p.opening) {
			p.opening[turn] = slices.Clone(s.before[:g.reach[turn].waiting])
		}
		if turn == 0 {
			return p, nil
		}
		if err := w.check(g.size(), 1-(1-buildShare)*float64(turn)/float64(g.turns)); err != nil {
			return nil, err
		}
		s.before, s.after = s.after, s.before
		p.choices[turn-1] = s.choose(g.reach[turn].choosing)
		s.await(turn - 1)
	}
}

// choiceMask covers the low bits of a rank, which are left free for the number of a discard.
const choiceMask = 15

// rank orders figures by the goal, with the others weighted just enough to break ties.
// Floats that are not negative order as their bits do, and integers have a max without a branch.
func (g Goal) rank(f Figures) uint64 {
	const (
		minor      = 1e-9
		least      = 1e-12
		pointScale = 1e-4 // brings points to about the size of a chance
	)
	utility := pointScale*f.Points + minor*f.Win
	if g == MostWins {
		utility = f.Win + minor*pointScale*f.Points
	}
	return math.Float64bits(utility+least*f.Tenpai) &^ (1<<63 | choiceMask)
}

// choose finds the best discard of the first so many choosing hands.
func (s *solver) choose(hands int) []uint8 {
	choices := make([]uint8, hands)
	ranks, all, ends, best := s.ranks, s.discards, s.firstDiscard[1:hands+1], s.best[:hands]
	start := uint32(0)
	for n, end := range ends {
		discards, top := all[start:end], uint64(0)
		for i, target := range discards {
			top = max(top, ranks[target]|uint64(i))
		}
		choices[n], best[n] = uint8(top&choiceMask), discards[top&choiceMask]
		start = end
	}
	return choices
}

// await averages each waiting hand's figures over the turn's draw. A draw that
// is not listed is let go, and leaves the hand as it was.
func (s *solver) await(turn int) {
	before, after, ranks := s.before[:s.reach[turn].waiting], s.after, s.ranks
	perUnseen := 1 / float64(s.unseen-turn)
	for i := range before {
		n := &s.nodes[i]
		draws := s.draws[n.firstDraw:s.nodes[i+1].firstDraw]
		perAccepted, perOther := n.odds(perUnseen)
		outs := float64(n.outs)
		f := s.sum(draws[:n.useful], Figures{outs, outs, n.payout}).times(perAccepted)
		if len(draws) > int(n.useful) {
			f = f.plus(s.sum(draws[n.useful:], Figures{}).times(perOther))
		}
		f = f.plus(after[i].times(max0(1 - perAccepted*float64(n.accepted) - perOther*float64(n.exchanges))))
		if n.ready {
			f.Tenpai = 1
		}
		before[i], ranks[i] = f, s.goal.rank(f)
	}
}

// sum adds to f the figures after each copy of the draws.
func (s *solver) sum(draws []draw, f Figures) Figures {
	for _, d := range draws {
		f = f.plus(s.after[s.best[d.target()]].times(d.copies()))
	}
	return f
}

func (f Figures) plus(g Figures) Figures {
	return Figures{f.Tenpai + g.Tenpai, f.Win + g.Win, f.Points + g.Points}
}

func (f Figures) times(k float64) Figures { return Figures{k * f.Tenpai, k * f.Win, k * f.Points} }

// max0 is max(x, 0) without the cost of max's care for NaN.
func max0(x float64) float64 {
	if x < 0 {
		return 0
	}
	return x
}
