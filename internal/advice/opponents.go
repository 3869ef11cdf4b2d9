package advice

import (
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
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

// opponents is what a view and the rates tell of the other players.
type opponents struct {
	*Rates
	view     *table.View
	dangers  [mahjong.Kinds]Danger
	wall     wall
	relative [mahjong.Kinds]float64 // each kind's danger, as a multiple of the mean
	safe     mahjong.TileSet
	threat   int
	turn     int
	shanten  int // of the hand as it stands
	// Over the unseen tiles: the mean chance to deal in, its cost, and the share that is safe.
	mean, loss, safeShare float64
	spareCost             float64 // what relative is a multiple of
}

func newOpponents(v *table.View, rates *Rates) *opponents {
	o := &opponents{Rates: rates, view: v, wall: rates.readWall(v), dangers: rates.Dangers(v), threat: Threat(&v.State, v.Seat), turn: Turn(&v.State)}
	hand, left := v.Hand(), v.Left()
	o.shanten = mahjong.NewEvaluator(v.Rules.Rules, hand.Melds...).Shanten(&hand.Concealed)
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
		chance += (o.mean - o.usualDealIn()) * (1 + (measuredOpponents-1)*o.Care[OneAway])
	}
	return max(chance, 0)
}
