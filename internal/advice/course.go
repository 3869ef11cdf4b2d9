package advice

import (
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// A schedule is how many discards the opponents make before each draw of the player, and after the last.
type schedule []float64

// newSchedule starts with so many of the opponents' turns.
func newSchedule(s *table.State, first int) (rounds schedule) {
	for wall, before := s.Wall, first; ; wall, before = wall-before-1, s.Rules.Players()-1 {
		rounds = append(rounds, float64(min(wall, before)))
		if wall <= before {
			return rounds
		}
	}
}

// A course is the rest of a hand, round by round. It is the [outlook.Opponents] of a search.
type course struct {
	*opponents
	rounds []round
}

// A round is the player's discard and the opponents' turns after it. [outlook.Opponents] explains its figures.
type round struct {
	discards, pot, dealInCost, shedCost float64
	dealIn, end                         [Stances]float64
	outcome                             [Stances][foldTiles + 1]float64
	fold                                [foldTiles + 1]float64
}

// course follows, for each stance, the chance that one or more opponents are in riichi by each round.
func (o *opponents) course(rounds schedule, kan bool) course {
	c := course{o, make([]round, len(rounds))}
	stakes := 1 + (kanFactor-1)*float64(Index(kan))
	folds, lateFolds := o.folding(rounds, o.threat), o.folding(rounds, max(o.threat, 1))
	var threats [Stances][Threats]float64
	for stance := range threats {
		threats[stance][o.threat] = 1
	}
	pot := o.pot()
	for k, discards := range rounds {
		r := &c.rounds[k]
		r.discards, r.pot, r.fold = discards, pot, [foldTiles + 1]float64(folds[k][:])
		for stance := range Stance(Stances) {
			step := o.advance(&threats[stance], stance, k, discards/measuredOpponents)
			r.dealIn[stance], r.end[stance] = step.dealIn, step.won+step.gaveUp
			for safe := 0; safe <= foldTiles && r.end[stance] > 0; safe++ {
				// The river of a new riichi makes one more of the hand's tiles safe.
				fold := lateFolds[k][min(safe+1, foldTiles)]
				r.outcome[stance][safe] = stakes * (step.gaveUp*fold - step.won*o.otherWinLoss()) / r.end[stance]
			}
			if stance == Dama {
				r.dealInCost, pot = stakes*step.loss, pot+table.RiichiStick*step.declared
			}
		}
		r.shedCost = r.dealIn[NotReady] * r.dealInCost
		if o.threat == 0 {
			r.shedCost = stakes * o.spareCost
		}
	}
	return c
}

func (c course) Tile(t mahjong.Tile) (held, danger float64, safe bool) {
	return c.wall.held[t], c.relative[t], c.safe.Has(t)
}

func (c course) RonEase(t mahjong.Tile, open, riichi bool) float64 {
	ease := c.Rates.RonEase[Index(c.threat > 0)][stanceOf(0, open, riichi)][Class(t)] * c.shed(t)
	if open || riichi || c.shanten <= 0 {
		return ease
	}
	// Honours and terminals come out early. A wait in dama that is a phase away for each shanten misses that.
	return min(ease, c.CallEase(t, phaseTurns*(c.shanten+1)))
}

func (c course) CallEase(t mahjong.Tile, round int) float64 {
	return c.Rates.CallEase[Phase(c.turn+round)][Class(t)] * c.shed(t)
}

func (c course) Round(k int) (discards, pot, dealInCost, shedCost float64, fold [4]float64) {
	r := &c.rounds[k]
	return r.discards, r.pot, r.dealInCost, r.shedCost, r.fold
}

func (c course) Hazards(round, shanten int, open, riichi bool) (dealIn, end float64, outcome [4]float64) {
	r, stance := &c.rounds[round], stanceOf(shanten, open, riichi)
	return r.dealIn[stance], r.end[stance], r.outcome[stance]
}

func (c course) DrawPoints(shanten int, open, riichi bool) float64 {
	return c.Rates.DrawPoints[stanceOf(shanten, open, riichi)]
}

func (c course) Growth(b outlook.Breadth) (closed, open float64) {
	draws := float64((len(c.rounds) - 1) * Index(c.threat == 0)) // against a riichi, the spare tiles are chosen for safety
	return draws * c.Rates.Growth[b][0], draws * c.Rates.Growth[b][1]
}

// pot is what a win collects now beside its value. Each opponent pays 100 a counter.
func (o *opponents) pot() float64 {
	return float64(table.RiichiStick*o.view.Sticks + 100*(o.view.Rules.Players()-1)*o.view.Honba)
}

// shed is how readily a kind comes out, as a multiple of its class. Against a riichi, safety decides that instead.
func (o *opponents) shed(kind mahjong.Tile) float64 {
	if o.threat > 0 {
		return 1
	}
	return o.wall.shed[kind]
}

func (o *opponents) otherWinLoss() float64 {
	return o.OtherWinLoss[Index(o.view.Seat == o.view.Dealer)]
}

// A step is the chances of one round.
type step struct{ dealIn, loss, won, declared, gaveUp float64 }

// advance plays a round, or a part of one, and leaves the chance of each threat among the hands that go on.
func (o *opponents) advance(threats *[Threats]float64, stance Stance, ahead int, part float64) (s step) {
	locked := Index(stance == Riichi)
	var next [Threats]float64
	for threat, share := range threats {
		chance, loss := o.risk(threat, locked, ahead)
		if o.threat == 0 { // against a riichi that is there, the search chooses its own tiles
			chance *= o.Care[stance]
		}
		s.dealIn, s.loss = s.dealIn+share*chance, s.loss+share*chance*loss
		won := share * part * o.otherWins(threat, locked, ahead)
		declared := (share - won) * part * o.Declares[threat][locked].at(o.turn+ahead)
		gaveUp := declared * o.GivesUp[stance]
		next[threat] += share - won - declared
		next[min(threat+1, Threats-1)] += declared - gaveUp
		s.won, s.declared, s.gaveUp = s.won+won, s.declared+declared, s.gaveUp+gaveUp
	}
	for threat := range next {
		threats[threat] = next[threat] / (1 - s.won - s.gaveUp)
	}
	if s.dealIn > 0 {
		s.loss /= s.dealIn
	}
	return s
}
