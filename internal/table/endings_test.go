package table

import (
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
)

func settleAfter(t *testing.T, s State, last Event) Settlement {
	t.Helper()
	table, err := New(s)
	if err == nil {
		err = table.Apply(last)
	}
	if err != nil {
		t.Fatal(err)
	}
	settlement, err := table.Settle()
	if err != nil {
		t.Fatal(err)
	}
	return settlement
}

func TestNagashiManganNeedsAnUncalledRiver(t *testing.T) {
	s := State{Honba: 2, Sticks: 1}
	for seat := range s.Players {
		s.Players[seat] = Player{Hidden: FullHand - 1, River: []RiverTile{{Piece: mahjong.Piece{Tile: mahjong.East}, Called: seat != 2}}}
	}
	if got := settleAfter(t, s, Event{Action: NoWin, Ending: Exhausted}); got.Deltas != [4]int{-4000, -2000, 8000, -2000} {
		t.Errorf("%+v", got)
	}
}

func TestWhoFedTheThirdDragonPaysForATsumo(t *testing.T) {
	s := State{Honba: 1, Wall: 10, Turn: 1, Phase: ToDiscard}
	for seat := range s.Players {
		s.Players[seat].Hidden = FullHand - 1
	}
	winner := Player{Concealed: []mahjong.Piece{{Tile: 0}, {Tile: 1}, {Tile: 2}, {Tile: 8}, {Tile: 8}}}
	for i, from := range []Seat{0, 2, 3} {
		winner.Melds = append(winner.Melds, Meld{Meld: mahjong.Meld{Kind: mahjong.Pon, Tile: mahjong.White + mahjong.Tile(i)}, From: from})
	}
	s.Players[1] = winner
	if got := settleAfter(t, s, Event{Action: Tsumo, Seat: 1}); got.Deltas != [4]int{0, 32300, 0, -32300} {
		t.Errorf("%+v", got)
	}
}
