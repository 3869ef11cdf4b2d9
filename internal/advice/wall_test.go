package advice

import (
	"math"
	"testing"

	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// ViewOf serves the tests outside the package too.
func ViewOf(t testing.TB, query string) *table.View {
	t.Helper()
	state, faults := study.Read(query)
	b := study.Open(state)
	if faults != nil || b.Problem != nil {
		t.Fatalf("%s: %v %+v", query, faults, b.Problem)
	}
	return &b.View
}

func kindOf(t *testing.T, name string) mahjong.Tile {
	t.Helper()
	piece, err := mahjong.ParseTile(name)
	if err != nil {
		t.Fatal(err)
	}
	return piece.Tile
}

func TestReadRiver(t *testing.T) {
	v := ViewOf(t, "q=234m456p2378s99m34z&seat=E&dora=4s&turn=4&right=8m1p4z&across=5z")
	right := ReadRiver(&v.State, v.Next(v.Seat))
	for name, want := range map[string]Reading{
		"8m": {2, sameClue}, "9m": {1, neighborClue}, "6m": {4, distantClue}, "5m": {4, noClue},
		"2p": {2, neighborClue}, "1s": {1, noClue}, "9p": {1, noClue}, "5s": {doraRole, noClue},
		"1z": {valueHonorRole, noClue}, "2z": {valueHonorRole, noClue}, "3z": {0, noClue},
		"4z": {0, sameClue}, "5z": {valueHonorRole, distantClue},
	} {
		if got := right[kindOf(t, name)]; got != want {
			t.Errorf("%s reads %v, want %v", name, got, want)
		}
	}
	for kind, reading := range ReadRiver(&v.State, 3) {
		if reading.Clue != AnyClue {
			t.Errorf("a river that is not given has the clue %d about %v", reading.Clue, mahjong.Tile(kind))
		}
	}
}

func TestTheHeldCopiesAddUpToTheOpponentsHands(t *testing.T) {
	for query, want := range map[string]float64{
		"q=234m456p2378s99m34z&dora=4s":                             39,
		"q=234m456p2378s99m34z&turn=7&right=8m1p4z&across=1m[555z]": 36,
		"q=19m2344567p456s14z&rules=sanma":                          26,
	} {
		v, got := ViewOf(t, query), 0.0
		left := v.Left()
		for kind, share := range Measured.readWall(v).held {
			got += share * float64(left[kind])
		}
		if math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: the opponents hold %v tiles, want %v", query, got, want)
		}
	}
}

func TestTilesNearEarlyDiscardsAreMoreOftenInTheWall(t *testing.T) {
	w := Measured.readWall(ViewOf(t, "q=234m456p2378s99m34z&dora=1z&turn=5&right=8p&across=8p&left=8p"))
	near, far := kindOf(t, "9p"), kindOf(t, "9s")
	if w.held[near] >= w.held[far] || w.held[far] >= w.held[kindOf(t, "5s")] {
		t.Errorf("the shares held are %.2f", w.held)
	}
}
