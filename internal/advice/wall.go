package advice

import (
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// The roles that a tile has for an opponent: its [Class], or one of these.
const (
	valueHonorRole = Classes + iota
	doraRole

	Roles
)

// The clues that the rivers give about an opponent and a tile.
const (
	noClue       = iota
	distantClue  // it has discarded a tile two away; of an honour, someone else has discarded it
	neighborClue // it has discarded the next tile
	sameClue     // it has discarded this one
	AnyClue      // its river is not known

	Clues
)

// ByReading is a rate of an opponent and a tile: by phase, role and clue.
type ByReading [Phases][Roles][Clues]float64

// A Reading is what the table shows of an opponent and a tile.
type Reading struct{ Role, Clue int }

// ReadRiver returns the reading of each kind for a seat.
func ReadRiver(s *table.State, seat table.Seat) (readings [mahjong.Kinds]Reading) {
	own, passed := mahjong.Count(s.Players[seat].Discards()).Set(), mahjong.TileSet(0)
	for _, other := range s.Seats() {
		passed |= mahjong.Count(s.Players[other].Discards()).Set() & mahjong.Honors
	}
	for t := range mahjong.Tile(mahjong.Kinds) {
		readings[t] = Reading{Class(t), AnyClue * Index(own == 0)}
	}
	for role, kinds := range [...]mahjong.TileSet{valueHonorRole: s.ValueHonors(seat), doraRole: s.DoraKinds()} {
		for t := range kinds.All() {
			readings[t].Role = role
		}
	}
	if own == 0 {
		return readings
	}
	for clue, kinds := range [...]mahjong.TileSet{distantClue: around(own, 2) | passed, neighborClue: around(own, 1), sameClue: own} {
		for t := range kinds.All() {
			readings[t].Clue = clue
		}
	}
	return readings
}

// A wall is where the unseen tiles are likely to be, and to come from.
type wall struct {
	held [mahjong.Kinds]float64 // the share of each kind's unseen copies
	shed [mahjong.Kinds]float64 // how readily the opponents discard each kind, as a multiple of its [Class]
}

// readWall uses that players keep middle tiles and dora, and few tiles near those that they have discarded.
func (r *Rates) readWall(v *table.View) (w wall) {
	left, phase := v.Left(), Phase(Turn(&v.State))
	holds, sheds := &r.Holds[phase], &r.Sheds[phase]
	for _, seat := range v.Opponents() {
		readings := ReadRiver(&v.State, seat)
		concealed, total := float64(table.FullHand-1-3*len(v.Players[seat].Melds)), 0.0
		var likely [mahjong.Kinds]float64
		for t, reading := range readings {
			likely[t] = holds[reading.Role][reading.Clue]
			if reading.Clue == AnyClue && Turn(&v.State) == 0 { // the hand is as it was dealt
				likely[t] = 1
			}
			total += likely[t] * float64(left[t])
		}
		for t, reading := range readings {
			w.held[t] += likely[t] * concealed / max(total, concealed)
			w.shed[t] += sheds[reading.Role][reading.Clue] / sheds[Class(mahjong.Tile(t))][AnyClue] / float64(v.Rules.Players()-1)
		}
	}
	return w
}
