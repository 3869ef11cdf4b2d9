package table

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

func deal(t testing.TB, seed uint64) (*Table, Wall) {
	setup := State{Dealer: Seat(seed % 3), Round: score.Wind(seed % 2), Honba: int(seed % 4), Sticks: int(seed % 2)}
	setup.Rules.NoRedFives = seed%5 == 0
	if seed%4 == 3 {
		setup.Rules.Variant = mahjong.Sanma
	}
	for _, seat := range setup.Seats() {
		setup.Players[seat].Score = 25000
	}
	table, wall, err := Deal(setup, seed)
	if err != nil {
		t.Fatal(err)
	}
	return table, wall
}

// eager plays toward tenpai, and takes most wins, riichi and kans and some calls, so that all of them occur.
func eager(table *Table, random *rand.Rand) Chooser {
	return func(seat Seat, choices []Event) Event {
		hand := table.Players[seat].Hand()
		var spares mahjong.TileSet
		if table.Phase == ToDiscard {
			_, spares = mahjong.NewEvaluator(table.Rules.Rules, hand.Melds...).Spares(&hand.Concealed)
		}
		best, most := choices[0], -1
		for _, c := range choices {
			liking := random.IntN(10)
			switch {
			case c.Action == Pass:
				liking += 4
			case c.Action == Discard && !c.Riichi && spares.Has(c.Piece.Tile):
				liking += 10
			case c.Action != Discard && c.Action != Chi && c.Action != Pon, c.Riichi:
				liking = random.IntN(60)
			}
			if liking > most {
				best, most = c, liking
			}
		}
		return best
	}
}

func TestRandomPlayKeepsInvariants(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	happened := map[string]int{}
	for seed := range uint64(300) {
		table, wall := deal(t, seed)
		points, choose := pointsOf(table), eager(table, random)
		err := table.Play(wall, func(seat Seat, choices []Event) Event {
			checkState(t, table)
			checkView(t, table, seat, choices)
			if seed < 30 {
				checkChoicesAreAllLegalEvents(t, table, seat, choices)
			}
			if got := pointsOf(table); got != points {
				t.Fatalf("deal %d: %d points became %d", seed, points, got)
			}
			choice := choose(seat, choices)
			happened[choice.Action.String()]++
			return choice
		})
		if err != nil {
			t.Fatalf("deal %d: %v", seed, err)
		}
		s, err := table.Settle()
		if err != nil {
			t.Fatalf("deal %d: %v", seed, err)
		}
		if sum := s.Deltas[0] + s.Deltas[1] + s.Deltas[2] + s.Deltas[3]; sum != min(1, len(s.Wins))*table.Sticks*RiichiStick {
			t.Fatalf("deal %d: the deltas %v with %d sticks", seed, s.Deltas, table.Sticks)
		}
		happened[table.Ending.String()]++
	}
	for action := Discard; action <= Pass; action++ {
		if happened[action.String()] == 0 || happened[Exhausted.String()] == 0 {
			t.Fatalf("the deals do not cover every action: %v", happened)
		}
	}
}

func pointsOf(t *Table) int {
	points := t.Sticks * RiichiStick
	for _, p := range t.Players {
		points += p.Score
	}
	return points
}

// checkState compares what Apply keeps up to date with what follows from the state alone.
func checkState(t *testing.T, table *Table) {
	t.Helper()
	fresh, err := New(table.State)
	if err != nil {
		t.Fatalf("%v in %+v", err, table.State)
	}
	if !reflect.DeepEqual(fresh.State, table.State) || fresh.placed != table.placed || fresh.discards != table.discards {
		t.Fatalf("the table\n%+v\nis rebuilt as\n%+v", table, fresh)
	}
	if unseen := Copies*table.Rules.Tiles().Len() - table.placed.Len(); unseen != table.Wall+deadWall-len(table.Indicators) {
		t.Fatalf("%d tiles are unseen, with %d in the wall", unseen, table.Wall)
	}
	for _, seat := range table.Seats() {
		hand := table.Players[seat].Hand()
		if hand.Len() == FullHand {
			continue
		}
		var waits mahjong.TileSet
		evaluator := mahjong.NewEvaluator(table.Rules.Rules, hand.Melds...)
		for kind := range table.Rules.Tiles().All() {
			if won := hand.Draw(mahjong.Piece{Tile: kind}); won.Concealed[kind] <= Copies && evaluator.Shanten(&won.Concealed) < 0 {
				waits |= 1 << kind
			}
		}
		if table.Waits(seat) != waits {
			t.Fatalf("%v waits on %v, not %v", hand, waits, table.Waits(seat))
		}
	}
}

// checkView deals the other hands anew, and expects the same view and the same choices in it.
func checkView(t *testing.T, table *Table, seat Seat, choices []Event) {
	t.Helper()
	other := table.State.Clone()
	for _, s := range other.Seats() {
		for i := range other.Players[s].Concealed {
			if s != seat {
				other.Players[s].Concealed[i] = north
			}
		}
	}
	view := table.View(seat)
	if !reflect.DeepEqual(view, other.View(seat)) {
		t.Fatalf("the view depends on hidden tiles: %+v", view)
	}
	seen, err := New(view.State)
	if err != nil || !slices.Equal(seen.Choices(nil, seat), choices) {
		t.Fatalf("the view has other choices than %v (%v)", choices, err)
	}
	position, forecast := view.Position(), view.Outlook()
	inOutlook := forecast.Hand.All().Len() + len(forecast.Dora) + len(forecast.Seen) + forecast.Norths
	if position.Check() != nil || position.Left() != view.Left() || inOutlook != view.Visible().Len() {
		t.Fatalf("the solvers see other tiles than %v: %+v, %+v", view.Visible(), position, forecast)
	}
}

// checkChoicesAreAllLegalEvents tries every move that can be written.
func checkChoicesAreAllLegalEvents(t *testing.T, table *Table, seat Seat, choices []Event) {
	t.Helper()
	events := []Event{{Action: Ron}, {Action: Tsumo}, {Action: North}, {Action: Pass}, {Action: NoWin, Ending: NineTerminals}}
	for kind := range mahjong.Tile(mahjong.Kinds) {
		for _, piece := range []mahjong.Piece{{Tile: kind}, {Tile: kind, Red: true}} {
			drawn := table.hasDrawn(seat) && table.Players[seat].Last() == piece
			events = append(events, Event{Action: AddedKan, Piece: piece},
				Event{Action: Discard, Piece: piece, Tsumogiri: drawn}, Event{Action: Discard, Piece: piece, Tsumogiri: drawn, Riichi: true})
		}
		for reds := range uint8(3) {
			events = append(events, Event{Action: ClosedKan, Meld: mahjong.Meld{Kind: mahjong.ClosedKan, Tile: kind, Reds: reds}})
			for action, meld := range map[Action]mahjong.MeldKind{Chi: mahjong.Chi, Pon: mahjong.Pon, OpenKan: mahjong.Kan} {
				events = append(events, Event{Action: action, Piece: table.Offer.Piece, Meld: mahjong.Meld{Kind: meld, Tile: kind, Reds: reds}})
			}
		}
	}
	legal := 0
	for _, e := range events {
		e.Seat = seat
		if table.forbids(e) != 0 {
			continue
		}
		legal++
		if !slices.Contains(choices, e) {
			t.Fatalf("%v is legal, and not among %v", e, choices)
		}
	}
	if legal != len(choices) {
		t.Fatalf("%d moves are legal, and the choices are %v", legal, choices)
	}
}

func BenchmarkHand(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := uint64(0); b.Loop(); seed++ {
		table, wall := deal(b, seed)
		if err := table.Play(wall, eager(table, random)); err != nil {
			b.Fatal(err)
		}
	}
}
