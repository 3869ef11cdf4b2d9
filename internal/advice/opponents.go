package advice

import (
	"math"
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

const (
	// A tile this much safer than the mean is one to fold with.
	nearlySafe = 0.15
	// kanFactor is what a new indicator does to others' hands: 14 tiles hold 0.41 copies of its dora, and a han doubles.
	kanFactor = 1.33
	// spareStay is about how many turns a dangerous spare tile stays: every other draw is a useful tile or a safer
	// one. The search lists only one such swap, and would otherwise charge for the whole wait.
	spareStay = 2
	// measuredOpponents is how many the rates are of.
	measuredOpponents = 3
)

// opponents turns a view and the rates into the [outlook.Table] of a search.
type opponents struct {
	*Rates
	view     *table.View
	dangers  [mahjong.Kinds]Danger
	wall     wall
	relative [mahjong.Kinds]float64 // see [outlook.Table.Danger]
	safe     mahjong.TileSet
	threat   int
	turn     int
	// Over the unseen tiles: the mean chance to deal in, its cost, and the share that is safe.
	mean, loss, safeShare float64
	spareCost             float64 // what relative is a multiple of
}

func newOpponents(v *table.View, rates *Rates) *opponents {
	o := &opponents{Rates: rates, view: v, wall: rates.readWall(v), dangers: rates.Dangers(v), threat: Threat(&v.State, v.Seat), turn: Turn(&v.State)}
	left := v.Left()
	unseen := float64(max(left.Len(), 1))
	for t, d := range o.dangers {
		o.mean += d.Chance * float64(left[t]) / unseen
		o.loss += d.Chance * d.Loss * float64(left[t]) / unseen
	}
	coming := o.dangers
	if o.threat == 0 {
		coming = rates.dangersAhead(v, spareStay)
	}
	for t, d := range coming {
		o.spareCost += d.Chance * d.Loss * float64(left[t]) / unseen
	}
	for t, d := range coming {
		o.relative[t] = 1
		if o.spareCost > 0 {
			o.relative[t] = d.Chance * d.Loss / o.spareCost
		}
		if o.relative[t] < nearlySafe {
			o.safe |= 1 << t
			o.safeShare += float64(left[t]) / unseen
		}
	}
	if o.mean > 0 {
		o.loss /= o.mean
	}
	return o
}

// risk returns the chance and the cost of dealing in with an average tile, under some threat so many turns from now.
func (o *opponents) risk(threat, locked, ahead int) (chance, loss float64) {
	chance, loss = o.DealIn[threat][locked].at(o.turn+ahead), o.DealInLoss[threat]
	usual := o.usualDealIn()
	switch {
	case o.threat > 0 && usual > 0: // the riichi that is there, rather than an average one
		return chance * o.mean / usual, o.loss
	case o.mean > usual: // open hands that threaten more than is usual
		more := o.mean - usual
		return chance + more, (chance*loss + more*o.loss) / (chance + more)
	}
	return chance, loss
}

func (o *opponents) usualDealIn() float64 {
	return o.DealIn[o.threat][Index(o.view.Own().Riichi)].at(o.turn)
}

// otherWins returns the chance that an opponent wins without the player's help, in the go-round so many turns from now.
// Hands that threaten more or less than is usual also win so: by tsumo, or on a discard of the other two.
func (o *opponents) otherWins(threat, locked, ahead int) float64 {
	chance := o.OtherWins[threat][locked].at(o.turn + ahead)
	if o.threat == 0 {
		chance += (o.mean - o.usualDealIn()) * (1 + (measuredOpponents-1)*o.Care[outlook.OneAway])
	}
	return max(chance, 0)
}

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

// table describes the rest of the hand. For each stance it follows the chance that one or more opponents are in riichi by then.
func (o *opponents) table(rounds schedule, kan bool) *outlook.Table {
	v := o.view
	own := v.Own()
	t := &outlook.Table{
		Rounds: make([]outlook.Round, len(rounds)), Held: o.wall.held, Danger: o.relative, Safe: o.safe, DrawPoints: o.DrawPoints,
		InRiichi: own.Riichi, NoRiichi: own.Score < table.RiichiStick, HiddenDora: v.OwedIndicators + Index(kan),
	}
	if len(v.Indicators) == 0 { // there is one, though the player has not named it
		t.HiddenDora++
	}
	if o.threat == 0 { // against a riichi, the spare tiles are chosen for safety
		draws := float64(len(rounds) - 1)
		for breadth, rates := range o.Growth {
			t.Growth[breadth] = outlook.Growth{Closed: draws * rates[0], Open: draws * rates[1]}
		}
	}
	t.Furiten = mahjong.Count(own.Discards()).Set()
	if own.Riichi {
		t.Furiten = own.Safe()
	}
	for stance := range t.RonEase {
		for kind := range mahjong.Tile(mahjong.Kinds) {
			t.RonEase[stance][kind] = o.RonEase[Index(o.threat > 0)][stance][Class(kind)] * o.shed(kind)
		}
	}
	stakes := 1 + (kanFactor-1)*float64(Index(kan))
	folds, lateFolds := o.folding(rounds, o.threat), o.folding(rounds, max(o.threat, 1))
	var threats [outlook.Stances][Threats]float64
	for stance := range threats {
		threats[stance][o.threat] = 1
	}
	pot := float64(table.RiichiStick*v.Sticks + 300*v.Honba)
	for k, discards := range rounds {
		r, phase := &t.Rounds[k], Phase(o.turn+k)
		r.Discards, r.Chi, r.Pot, r.Fold = discards, discards > 0, pot, folds[k]
		for kind := range mahjong.Tile(mahjong.Kinds) {
			r.CallEase[kind] = o.CallEase[phase][Class(kind)] * o.shed(kind)
		}
		for stance := range outlook.Stance(outlook.Stances) {
			step := o.advance(&threats[stance], stance, k, discards/measuredOpponents)
			r.DealIn[stance], r.End[stance] = step.dealIn, step.won+step.gaveUp
			for safe := 0; safe < len(r.Fold) && r.End[stance] > 0; safe++ {
				// The river of a new riichi makes one more of the hand's tiles safe.
				fold := lateFolds[k][min(safe+1, len(r.Fold)-1)]
				r.EndPoints[stance][safe] = stakes * (step.gaveUp*fold - step.won*o.otherWinLoss()) / r.End[stance]
			}
			if stance == outlook.Dama {
				r.DealInCost, pot = stakes*step.loss, pot+table.RiichiStick*step.declared
			}
		}
		r.ShedCost = r.DealIn[outlook.NotReady] * r.DealInCost
		if o.threat == 0 {
			r.ShedCost = stakes * o.spareCost
		}
	}
	return t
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
func (o *opponents) advance(threats *[Threats]float64, stance outlook.Stance, ahead int, part float64) (s step) {
	locked := Index(stance == outlook.Riichi)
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

// folding returns, for each round, the outcome of giving up with 0 to 3 safe tiles, and otherwise the least dangerous ones.
func (o *opponents) folding(rounds schedule, threat int) [][4]float64 {
	// The least of a dozen tiles lies about an eighth of the way up their range.
	unsafe := slices.DeleteFunc(slices.Sorted(slices.Values(o.relative[:])), func(x float64) bool { return x < nearlySafe })
	least := 1.0
	if len(unsafe) > 0 {
		least = unsafe[len(unsafe)/8]
	}
	return o.foldingWith(rounds, threat, least)
}

func (o *opponents) foldingWith(rounds schedule, threat int, least float64) [][4]float64 {
	// A safe tile comes by the draw, or when a tile passes that the hand has: about 11 of the kinds, if it is new.
	const handKinds = 11.0
	outcomes := make([][4]float64, len(rounds))
	threatened := outcomes
	if threat == 0 {
		threatened = o.foldingWith(rounds, 1, least)
	}
	for k, discards := range slices.Backward(rounds) {
		won := discards / measuredOpponents * o.otherWins(threat, 0, k)
		found := 1 - (1-o.safeShare)*math.Pow(1-(1-o.safeShare)*handKinds/mahjong.Kinds, discards/2)
		chance, loss := o.risk(threat, 0, k+1)
		for safe := range outcomes[k] {
			rest := o.DrawPoints[outlook.NotReady]
			if k+1 < len(rounds) {
				next := &outcomes[k+1]
				without := next[max(safe-1, 0)]
				if safe == 0 {
					without -= least * chance * (loss + without)
				}
				rest = found*next[safe] + (1-found)*without
			}
			if k+1 < len(rounds) && threat == 0 {
				rest += discards / measuredOpponents * o.Declares[0][0].at(o.turn+k) * (threatened[k][safe] - rest)
			}
			outcomes[k][safe] = (1-won)*rest - won*o.otherWinLoss()
		}
	}
	return outcomes
}

// fold returns the outcome of giving up with the given tiles, once a discard has passed.
func (o *opponents) fold(rounds schedule, hand *mahjong.Counts, passed mahjong.Tile) float64 {
	least := math.Inf(1)
	for t := range hand.Set().All() {
		if t != passed && !o.safe.Has(t) {
			least = min(least, o.relative[t]/float64(hand[t])) // a pair that passes buys two turns
		}
	}
	return o.foldingWith(rounds, o.threat, min(least, 2))[0][o.safeTiles(hand, passed)]
}

// safeTiles counts the tiles to fold with, up to three.
func (o *opponents) safeTiles(hand *mahjong.Counts, passed mahjong.Tile) (safe int) {
	for t := range hand.Set().All() {
		if t == passed || o.safe.Has(t) {
			safe += int(hand[t])
		}
	}
	return min(safe, 3)
}
