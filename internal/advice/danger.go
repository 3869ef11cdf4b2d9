package advice

import (
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Danger is what may come of discarding one kind.
type Danger struct {
	Chance float64 // that someone wins on it
	Loss   float64 // the mean cost if so
	// Against is the opponent who is the main threat. Safety and Shapes are about that player.
	Against table.Side
	Safety  Safety
	Shapes  uint8 // a bit for each shape of wait that is still possible: see [Feature]
}

// A Safety is why a tile is safer than it might be, in players' words.
type Safety uint8

// The kinds of safety.
const (
	NoSafety  Safety = iota
	Genbutsu         // furiten forbids a ron on it
	Suji             // furiten rules out every two-sided wait on it
	Kabe             // so do the tiles in sight
	OneChance        // each two-sided wait on it needs a last copy
	HalfSuji         // one of its two two-sided waits is ruled out
	Honor            // no run can wait on it
)

// String returns the stable name, such as "one-chance".
func (s Safety) String() string {
	return [...]string{"none", "genbutsu", "suji", "kabe", "one-chance", "half-suji", "honor"}[s]
}

// String returns the stable name of a shape, such as "two-sided".
func (f Feature) String() string {
	return [...]string{"two-sided", "closed", "edge", "pair", "single", "thirteen-orphans", ""}[min(f, Orphans+1)]
}

// Possible lists the shapes of wait that the tile may still complete.
func (d Danger) Possible() (shapes []Feature) {
	for shape := TwoSided; shape <= Orphans; shape++ {
		if d.Shapes>>shape&1 != 0 {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

const dealerFactor = 1.5

// Dangers returns the danger of every kind, as the viewer sees it.
func (r *Rates) Dangers(v *table.View) [mahjong.Kinds]Danger { return r.dangersAhead(v, 0) }

// dangersAhead returns the dangers after so many turns, by which a closed hand may have declared riichi.
// That counts only as far as the player, who will see it, would still push the tile.
func (r *Rates) dangersAhead(v *table.View, turns int) (dangers [mahjong.Kinds]Danger) {
	left, dora, now := v.Left(), v.DoraKinds(), Turn(&v.State)
	declared, pushed := 0.0, (1-r.GivesUp[OneAway])*r.Care[OneAway]
	for turn := now; turn < now+turns; turn++ {
		declared += pushed * r.Declares[0][0].at(turn) / measuredOpponents
	}
	canRon := &r.CanRon[Index(AnyRiichi(&v.State))]
	var greatest [mahjong.Kinds]float64
	for _, seat := range v.Opponents() {
		p := &v.Players[seat]
		stance, ready := Riichi, 1.0
		if !p.Riichi {
			stance, ready = StanceOf(p), canRon[CallsOf(p)].at(now+turns)
		}
		if stance == Dama && declared > 0 {
			stance, ready = Riichi, ready+declared
		}
		chances, shapes := r.waitChances(Waits(v, seat, &left))
		bonus, safe := Bonus(&v.State, seat), p.Safe()
		for t := range v.Rules.Tiles().All() {
			d, chance := &dangers[t], ready*chances[t]
			loss := r.Loss[stance][min(bonus+Index(dora.Has(t)), Bonuses-1)]
			if seat == v.Dealer {
				loss *= dealerFactor
			}
			d.Loss += chance * (loss + float64(300*v.Honba))
			d.Chance += chance * (1 - d.Chance)
			// Of several riichi the one that the tile is worst against, and else the likeliest to be ready.
			if threat := ready + chance; threat >= greatest[t] {
				greatest[t], d.Against, d.Shapes, d.Safety = threat, v.SideOf(seat), shapes[t], safetyOf(t, safe, &left)
			}
		}
	}
	for t := range dangers {
		if d := &dangers[t]; d.Chance > 0 {
			d.Loss /= d.Chance
		}
	}
	return dangers
}

// waitChances returns each kind's chance to complete a ready hand, and the shapes by which it would.
func (r *Rates) waitChances(waits []Wait) (chances [mahjong.Kinds]float64, shapes [mahjong.Kinds]uint8) {
	total := 0.0
	for _, w := range waits {
		weight := w.Weight(&r.WaitWeights)
		total += weight
		for t := range w.Tiles.All() {
			chances[t] += weight
			shapes[t] |= 1 << w.Shape
		}
	}
	for t := range chances {
		if chances[t] > 0 {
			chances[t] = min(1, r.Readings*chances[t]/total)
		}
	}
	return chances, shapes
}

func safetyOf(t mahjong.Tile, safe mahjong.TileSet, left *mahjong.Counts) Safety {
	switch {
	case safe.Has(t):
		return Genbutsu
	case t.IsHonor():
		return Honor
	case suji(safe).Has(t):
		return Suji
	}
	most, furiten := uint8(0), false // of the scarcer tile of a two-sided shape
	for _, step := range [...]int{-1, 1} {
		far := t.Rank() + 3*step
		switch {
		case far < 1 || far > 9:
		case safe.Has(t.Suit().Tile(far)):
			furiten = true
		default:
			most = max(most, min(left[int(t)+step], left[int(t)+2*step]))
		}
	}
	switch {
	case most == 0:
		return Kabe
	case most == 1:
		return OneChance
	case furiten:
		return HalfSuji
	}
	return NoSafety
}

// CallsOf counts a player's called melds, as [Rates.CanRon] does.
func CallsOf(p *table.Player) (calls int) {
	for _, m := range p.Melds {
		calls += Index(m.Kind != mahjong.ClosedKan)
	}
	return min(calls, Calls-1)
}

// StanceOf returns a player's stance, if the hand is ready.
func StanceOf(p *table.Player) Stance {
	return stanceOf(0, CallsOf(p) > 0, p.Riichi)
}

// Bonus counts the dora that a seat has laid out.
func Bonus(s *table.State, seat table.Seat) int {
	p, dora := &s.Players[seat], s.DoraKinds()
	bonus := p.Norths
	for _, m := range p.Melds {
		for _, piece := range m.Pieces() {
			bonus += Index(piece.Red) + Index(dora.Has(piece.Tile))
		}
	}
	return bonus
}
