package study

import (
	"reflect"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func TestTurnAndDraws(t *testing.T) {
	const hand = "q=33789m35689p2334s"
	for query, want := range map[string][2]int{
		hand:                               {6, 12},
		hand + "&turn=1":                   {1, 17},
		hand + "&turn=1&seat=W":            {1, 16},
		hand + "&discards=19m1z":           {4, 14},
		hand + "&seat=S&left=19m1z":        {3, 15},
		hand + "&right=19m1z":              {4, 14},
		hand + "&turn=3&line=9p":           {4, 15},
		hand + "&turn=3&line=9p4p":         {4, 14},
		hand + "&turn=19":                  {18, 0},
		"q=19m2344567p456s11z&rules=sanma": {6, 13},
	} {
		b := open(query)
		v := b.Seated(b.Position)
		if got := [2]int{b.TurnAt(b.Position), v.DrawsLeft(v.Seat)}; got != want {
			t.Errorf("%s: turn and draws %v, want %v", query, got, want)
		}
	}
}

func TestOpponentTexts(t *testing.T) {
	for text, want := range map[string]string{
		"19m5z3p*7s":     "19m5z3p*7s",
		"1m 9m ＊ 7s":     "19m*7s",
		"*":              "*",
		"[555z]":         "[555z]",
		"1z[123m][555z]": "1z[123m][555z]",
		"1z*(5555z)~4m":  "1z*(5555z)~4m",
	} {
		p, err := parseOpponent(text)
		if got := formatOpponent(&p); err != nil || got != want {
			t.Errorf("%q is read as %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"1x", "1m*2m*3m", "333m", "1z*[555z]", "[12m]", "1m~~", "[111z][222z][333z][444z][555z]"} {
		if b := open("q=33789m35689p2334s&across=" + text); b.Problem == nil || b.Problem.Zone != AcrossRiver {
			t.Errorf("%q is not refused: %+v", text, b.Problem)
		}
	}
}

func TestWhatPassedARiichiIsSafeOnlyWhereTheOrderIsCertain(t *testing.T) {
	const rest = "q=33789m35689p2334s&seat=S&discards=1z2z&left=9s1m7z&across=3z4z"
	for query, want := range map[string]string{
		rest + "&right=5z*6z":        "1m234567z",
		rest + "&right=5z*":          "5z",
		rest + "&right=5z*6z(1111p)": "56z",
	} {
		pieces, _ := ParseLoose(want)
		if got := open(query).Opponent(Right).Safe(); got != mahjong.Count(pieces).Set() {
			t.Errorf("%s: safe %v, want %s", query, got, want)
		}
	}
}

// TestALinkHoldsWhatASeatSees plays hands with many calls, and sends each decision through its link.
func TestALinkHoldsWhatASeatSees(t *testing.T) {
	for seed := range uint64(12) {
		setup := table.State{Dealer: table.Seat(seed % 3), Rules: table.Rules{Rules: mahjong.Rules{Variant: mahjong.Variant(seed % 2)}}}
		for i := range setup.Players {
			setup.Players[i].Score = startingScore
		}
		game, wall, err := table.Deal(setup, seed)
		if err != nil {
			t.Fatal(err)
		}
		err = game.Play(wall, func(seat table.Seat, choices []table.Event) table.Event {
			v := game.View(seat)
			b := open(StateOf(v).Query())
			if b.Problem != nil {
				t.Fatalf("%s: %+v", b.State.Query(), b.Problem)
			}
			got := b.Seated(b.Position)
			if !reflect.DeepEqual(got.Hand(), v.Hand()) || got.Left() != v.Left() && v.Offer.Action <= table.Discard {
				t.Fatalf("%s has other tiles", b.State.Query())
			}
			if got.DrawsLeft(got.Seat) != v.DrawsLeft(seat) && v.Wall > 4 && v.Wall < v.Rules.LiveWall()-4 && v.Offer.Action <= table.Discard {
				t.Fatalf("%s has %d draws, not %d", b.State.Query(), got.DrawsLeft(got.Seat), v.DrawsLeft(seat))
			}
			for _, side := range b.Sides() {
				if theirs := (&Position{v}).Opponent(side); (&Position{got}).Opponent(side).Safe() != theirs.Safe() {
					t.Fatalf("%s: safe against side %d is %v, not %v", b.State.Query(), side, (&Position{got}).Opponent(side).Safe(), theirs.Safe())
				}
			}
			return choices[slices.IndexFunc(choices, func(e table.Event) bool { return e.Action != table.NoWin })]
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestMakeACall(t *testing.T) {
	b := open("q=24m067p22346s155z&call=5z&from=across&turn=4")
	for _, move := range b.Choices() {
		want := map[table.Action]string{table.Pon: "q=24m067p22346s1z%5B555z%5D&turn=4", table.Pass: "q=24m067p22346s155z&seen=5z&turn=4"}[move.Action]
		if got := b.Make(move); Open(got).Hand().String() != open(want).Hand().String() || got.Call != "" || got.Texts[Seen] != open(want).State.Texts[Seen] {
			t.Errorf("%v leads to %s", move, got.Query())
		}
	}
	if got := b.Callable(); got.Len() != 12 || !got.Has(mahjong.White) {
		t.Errorf("the hand can call %v", got)
	}
}
