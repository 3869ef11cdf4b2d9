package study

import (
	"math/rand/v2"
	"testing"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// TestAnyEditsLeaveAPossibleTable walks at random. Whatever the board answers must be a table
// that exists, and a move that the table offers must lead to a board with no problem.
func TestAnyEditsLeaveAPossibleTable(t *testing.T) {
	starts := []string{
		"q=23m567p345s88s678s&seat=S&across=1z*", "q=111m234567p4588s1m&turn=1", "q=24m067p22346s155z&left=19m[555s]&discards=5s",
		"q=119m2344567p456s4z&rules=sanma&right=1z(4z)", "q=234567m234p4588s7z&riichi=1&ippatsu=1&turn=17", "deal=3",
	}
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		b := open(starts[int(seed)%len(starts)])
		for range 25 {
			next, isMove := randomStep(b, random)
			after := open(next.Query())
			if isMove && b.Problem == nil && after.Problem != nil {
				t.Fatalf("a move leads from %s to %s: %+v", b.State.Query(), next.Query(), after.Problem)
			}
			b = after
			if !b.Answerable() {
				continue
			}
			if _, err := table.New(b.Position.State); err != nil {
				t.Fatalf("%s: %v", next.Query(), err)
			}
			if a := b.Analyze(); b.MustDiscard() && len(a.Choices) == 0 {
				t.Fatalf("%s has no discard", next.Query())
			}
		}
	}
}

func randomStep(b *Board, random *rand.Rand) (next State, isMove bool) {
	piece, zone := b.Drawn(mahjong.Tile(random.IntN(mahjong.Kinds))), Zone(random.IntN(int(zoneCount)))
	river := River(b.Sides()[random.IntN(len(b.Sides()))])
	switch random.IntN(16) {
	case 0:
		return b.Add(zone, piece), false
	case 1:
		if tiles := b.Tiles(zone); len(tiles) > 0 && zone < LeftRiver {
			return b.Remove(zone, tiles[random.IntN(len(tiles))]), false
		} else if len(tiles) > 0 {
			return b.RemoveFromRiver(zone, random.IntN(len(tiles))), false
		}
	case 2:
		return b.AddOpponentMeld(river, mahjong.MeldKind(random.IntN(4)), piece), false
	case 3:
		return b.ToggleRiichi(river), false
	case 4:
		one := Switch(1) << random.IntN(17)
		return b.WithSwitch(one, !b.State.Switches.Has(one)), false
	case 5:
		return b.Rewind(random.IntN(3)), true
	case 6:
		return b.AddMeld(mahjong.MeldKind(random.IntN(4)), piece), false
	}
	if !b.Answerable() || !b.Scorable() {
		return b.Add(Hand, piece), false
	}
	if choices := b.Choices(); choices != nil {
		move := choices[random.IntN(len(choices))]
		if after, _ := b.View.After(move); move.Action == table.Chi || move.Action == table.Pon {
			piece = after.Choices()[0].Piece
		}
		return b.Make(move, piece), true
	}
	if callable := b.Callable(); callable != nil && b.Practice == nil && random.IntN(2) == 0 {
		side, _ := river.Side()
		return b.WithOffer(callable[random.IntN(len(callable))], side), false
	}
	return b.Add(Hand, piece), true
}
