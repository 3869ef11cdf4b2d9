package study

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func TestTurnAndDraws(t *testing.T) {
	const hand = "q=33789m35689p2334s"
	for query, want := range map[string][2]int{
		hand:                        {6, 12},
		hand + "&turn=1":            {1, 17},
		hand + "&turn=1&seat=W":     {1, 16},
		hand + "&discards=19m1z":    {4, 14},
		hand + "&seat=S&left=19m1z": {3, 15},
		hand + "&right=19m1z":       {4, 14},
		hand + "&turn=3&line=9p":    {4, 15},
		hand + "&turn=3&line=9p4p":  {4, 14},
		"q=33789m35689p233s&seat=W&turn=17&discards=11122233344455566z": {18, 0},
		hand + "&wall=30":                  {11, 7},
		hand + "&wall=30&discards=19m":     {3, 7},
		hand + "&draws=27":                 {6, 27},
		hand + "&turn=19":                  {18, 0},
		"q=19m2344567p456s11z&rules=sanma": {6, 13},
	} {
		b := open(query)
		if got := [2]int{b.TurnAt(b.Position), b.Draws()}; got != want {
			t.Errorf("%s: turn and draws %v, want %v", query, got, want)
		}
	}
}

func TestOpponentTexts(t *testing.T) {
	for text, want := range map[string]string{
		"19m5z3p*7s":       "19m5z3p*7s",
		"1m 9m ＊ 7s":       "19m*7s",
		"1z＿2z!3z_*4z(4z)": "1z_2z!3z*_4z(4z)",
		`["1m","E"]`:       "1m1z",
		"[555z]":           "[555z]",
		"1z[123m][555z]":   "1z[123m][555z]",
		"1z*(5555z)~4m":    "1z*(5555z)~4m",
	} {
		p, err := parseOpponent(text)
		if got := formatRiver(LeftRiver, &p); err != nil || got != want {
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
		if got := open(query).Opponent(table.Right).Safe(); got != mahjong.Count(pieces).Set() {
			t.Errorf("%s: safe %v, want %s", query, got, want)
		}
	}
}

func TestConflicts(t *testing.T) {
	const hand = "q=33789m35689p2334s"
	for query, want := range map[string]Conflict{
		"q=11m(1111z)(2222z)(3333z)(4444z)&left=[5555z]": FiveKans,
		hand + "&left=*":                             RiichiWithoutTile,
		hand + "&left=*1z2z":                         RiichiWithoutTile,
		hand + "&discards=1z*":                       RiichiNotReady,
		hand + "&turn=2&discards=12z":                TurnTooEarly,
		hand + "&turn=2&across=12345z":               TurnTooEarly,
		hand + "&wall=69&turn=18":                    WallMismatch,
		hand + "&turn=1&left=[111z]":                 TurnTooEarly,
		"q=19m2344567p456s11z&rules=sanma&across=2z": EmptySeat,
		hand + "&wall=69&across=12345z":              WallMismatch,
		hand + "&across=12z&order=al":                OrderMismatch,
		hand + "&scores=35000,35000,35000":           ScoresMismatch,
		"q=33789m35689p2s[345s]&called=6s":           NotCalled,
	} {
		if b := open(query); b.Problem == nil || b.Problem.Conflict != want || b.Answerable() != (want > OpenRiichi) {
			t.Errorf("%s: %+v, want %v", query, b.Problem, want)
		}
	}
}

// choices names the moves on a board, without their tiles.
func choices(b *Board) string {
	var names []string
	for _, move := range b.Choices() {
		names = append(names, move.Action.String())
	}
	return strings.Join(slices.Compact(names), " ")
}

// after makes the first choice that has an action.
func after(t *testing.T, b *Board, action table.Action, then string) *Board {
	t.Helper()
	moves := b.Choices()
	i := slices.IndexFunc(moves, func(e table.Event) bool { return e.Action == action })
	if i < 0 {
		t.Fatalf("%s has no %v", b.State.Query(), action)
	}
	return open(b.Make(moves[i], piece(then)).Query())
}

func TestOnlyLegalMovesAreOffered(t *testing.T) {
	for query, want := range map[string]string{
		"q=23m567p345s888s67s&seat=S&call=8s":                 "open kan pon chi pass",
		"q=23m567p345s88s678s&seat=S&call=8s&riichi=1":        "",
		"q=23m567p345s88s678s&seat=S&call=1m&riichi=1":        "ron pass",
		"q=23m567p345s88s678s&discards=1z*~4m&call=1m":        "",
		"q=23m567p345s88s678s&left=[1111m]&call=1m&chankan=1": "ron pass",
		"q=23m567p345s88s67s12z&line=1z8s2z&riichi=1&call=4p": "",
		"q=23m567p345s88s678s9m&riichi=1":                     "discard",
		"q=234m567p345s88s[678s]&called=8s":                   "discard",
		"q=23m567p345s88s678s&call=4m&wall=0":                 "ron pass",
	} {
		if b := open(query); b.Problem != nil || choices(b) != want {
			t.Errorf("%s offers %q, want %q (%+v)", query, choices(b), want, b.Problem)
		}
	}
	if rows := open("q=23m567p345s88s678s9m&riichi=1").Analyze().Choices; len(rows) != 1 {
		t.Errorf("a hand in riichi has %d discards", len(rows))
	}
}

func TestARiichiInTheLineIsDeclared(t *testing.T) {
	b := Open(open("q=234567m234p4588s7z").Play(Move{Piece: piece("7z"), Riichi: true}))
	if own := b.Own(); b.State.Line != "7z*" || !own.Riichi || own.Score != 24_000 || b.Sticks != 1 {
		t.Fatalf("%s has %+v", b.State.Query(), own)
	}
	if b.Play(Moves(piece("1z"), piece("2m"))...) != b.State {
		t.Error("the hand changes in riichi")
	}
	if won := Open(b.Play(Move{Piece: piece("3s")})).Value(); won.Han != 5 || won.Total != 13_000 { // riichi, ippatsu, tsumo, pinfu, tanyao
		t.Errorf("the win is %+v", won)
	}
}

func TestAPassedTileJoinsItsRiver(t *testing.T) {
	b := after(t, open("q=23m567p345s88s678s&seat=S&right=1z*&call=4m&from=across"), table.Pass, "1m")
	if m := piece("4m").Tile; b.State.Texts[AcrossRiver] != "4m" || !b.Opponent(table.Right).Safe().Has(m) || !b.Rank().Standing.Furiten {
		t.Errorf("passing leads to %s", b.State.Query())
	}
	if got := choices(Open(b.WithOffer(piece("1m"), table.Left))); got != "chi pass" {
		t.Errorf("in temporary furiten the moves are %q", got)
	}
	b = Open(b.Play(Moves(piece("9p"), piece("9p"))...))
	if got := choices(Open(b.WithOffer(piece("1m"), table.Right))); got != "ron pass" {
		t.Errorf("after a discard the moves are %q", got)
	}
}

func TestATileEnteredAfterARiichiPassesIt(t *testing.T) {
	if b := Open(open("q=234567m234p4588s7z&line=7z*").Add(LeftRiver, piece("3s"))); !b.Rank().Standing.Furiten || b.State.Texts[LeftRiver] != "3s" {
		t.Errorf("%s is not furiten", b.State.Query())
	}
}

func TestAChiIsNoTsumo(t *testing.T) {
	b := after(t, open("q=23m567p345s88s678s&seat=S&call=4m"), table.Chi, "8s")
	start := Open(b.Rewind(0))
	if river := b.Opponent(table.Left).River; len(river) != 1 || !river[0].Called || choices(start) != "discard" || start.Analyze().Shanten != 0 {
		t.Errorf("%s offers %q", start.State.Query(), choices(start))
	}
}

func TestACalledDiscardCountsOnce(t *testing.T) {
	for query, want := range map[string]uint8{
		"q=23m567p345s88s678s&discards=5z&across=[555z]":          1,
		"q=23m567p345s88s67s5z&discards=5z&across=[555z]":         0,
		"q=23m567p345s88s678s&discards=5z&across=[555z]&taken=5z": 1,
		"q=23m567p345s88s678s&discards=5z&left=5z!&across=[555z]": 0,
		"q=23m567p345s88s678s&discards=5z!":                       3,
		"q=23m567p345s88s678s&across=5z[555z]":                    0,
	} {
		if b := open(query); b.Problem != nil || b.Left()[mahjong.White] != want {
			t.Errorf("%s leaves %d, want %d (%+v)", query, b.Left()[mahjong.White], want, b.Problem)
		}
	}
}

func TestARonScoresAsItWasOffered(t *testing.T) {
	for query, want := range map[string]int{
		"q=23m567p345s88s678s&seat=S&across=1z*&call=4m":                             3000,
		"q=23m567p345s88s678s&seat=S&call=4m*":                                       2000,
		"q=23m567p345s88s678s&seat=S&left=*1z&call=4m":                               2000,
		"q=23m567p345s88s678s&seat=S&call=4m&wall=0":                                 3900,
		"q=23m567p345s88s678s&seat=S&left=[4444m]&call=4m&chankan=1":                 3900,
		"q=23m567p345s88s678s&seat=S&call=4m&left=1z&discards=2z&across=3z&right=4z": 2000,
		"q=234567p345678s4z&riichi=1&seat=S&rules=sanma&left=(4z)&call=4z&chankan=1": 1300,
		"q=23m067p345s88s678s&seat=S&call=4m&no-red-fives=1":                         2000,
	} {
		b := after(t, open(query), table.Ron, "1m")
		if v := b.Value(); v.Total != want || b.Problem != nil || b.RonInFuriten(piece("4m")) {
			t.Errorf("%s: %s scores %d, want %d (%v, %+v)", query, b.State.Query(), v.Total, want, v.Err, b.Problem)
		}
	}
}

func TestCallable(t *testing.T) {
	for query, want := range map[string]string{
		"q=24m067p22346s155z": "3m45678p123450s5z",
		"q=1199m2288p55s334z": "19m28p50s34z",
		"q=234567m234p4588s1z&left=1z&across=1z&right=1z&seat=N&line=1z": "",
		"q=234567m234p4588s7z&wall=1&line=7z":                            "36s",
		"q=234567m234p4588s7z&wall=0&line=7z":                            "",
		"q=23m567p345s88s678s&riichi=1":                                  "14m",
	} {
		if got := mahjong.MPSZ.Format(open(query).Callable()...); got != want {
			t.Errorf("%s can take %s, want %s", query, got, want)
		}
	}
}

// TestALinkOpensAsTheViewItWasMadeOf plays hands with many calls, kans and riichi, and sends each decision through its link.
func TestALinkOpensAsTheViewItWasMadeOf(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for seed := range uint64(24) {
		setup := table.State{Number: int(seed % 3), Dealer: table.Seat(seed % 3), Honba: int(seed % 4), Rules: table.Rules{Rules: mahjong.Rules{Variant: mahjong.Variant(seed % 2)}, SwapCalls: seed%7 == 0}}
		for _, seat := range setup.Seats() {
			setup.Players[seat].Score = 100 * random.IntN(400)
		}
		game, wall, err := table.Deal(setup, seed)
		if err != nil {
			t.Fatal(err)
		}
		err = game.Play(wall, func(seat table.Seat, moves []table.Event) table.Event {
			v := game.View(seat)
			b := open(StateOf(v).Query())
			if b.Problem != nil || !slices.Equal(b.Choices(), moves) || !reflect.DeepEqual(known(b.View), known(v)) {
				t.Fatalf("%s: %+v\n%+v, want\n%+v", b.State.Query(), b.Problem, known(b.View), known(v))
			}
			move := eager(&v, moves, random)
			checkMove(t, b, move)
			return move
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// eager plays toward a ready hand, and seldom ends it.
func eager(v *table.View, moves []table.Event, random *rand.Rand) table.Event {
	var spares mahjong.TileSet
	if hand := v.Hand(); v.Phase == table.ToDiscard {
		_, spares = mahjong.NewEvaluator(v.Rules.Rules, hand.Melds...).Spares(&hand.Concealed)
	}
	liking := map[table.Event]int{}
	for _, e := range moves {
		liking[e] = random.IntN(10)
		switch {
		case e.Riichi || e.Action >= table.OpenKan && e.Action <= table.North:
			liking[e] += 20
		case e.Action == table.Discard && spares.Has(e.Piece.Tile):
			liking[e] += 10
		case e.Action == table.Pass:
			liking[e] += 4
		}
	}
	return slices.MaxFunc(moves, func(a, b table.Event) int { return liking[a] - liking[b] })
}

// checkMove expects the board after a move to be the table after that event.
func checkMove(t *testing.T, b *Board, move table.Event) {
	t.Helper()
	want, _ := b.View.After(move)
	if want.Phase != table.ToDraw {
		return
	}
	want, _ = want.After(table.Event{Action: table.NoClaim})
	if move.Action == table.Pass && b.Offer.Action != table.Discard {
		want.Replacement = false // a link knows only of the player's own
	}
	if got := open(b.Make(move, mahjong.Piece{}).Query()); got.Problem != nil || !reflect.DeepEqual(known(got.View), known(want)) {
		t.Fatalf("%v on %s leads to %s: %+v\n%+v, want\n%+v", move, b.State.Query(), got.State.Query(), got.Problem, known(got.View), known(want))
	}
}

// known leaves out what a link does not hold: how the hand is ordered, where melds came from, and the opponents' ippatsu.
func known(v table.View) table.View {
	v.State = v.Clone()
	v.FirstRound = v.FirstRound && len(v.Own().River) == 0 && !v.Replacement
	for _, seat := range v.Seats() {
		p := &v.Players[seat]
		p.Concealed, p.Passed = append([]mahjong.Piece{}, sorted(p.Concealed)...), p.Safe()
		if seat != v.Seat {
			p.Ippatsu, p.DoubleRiichi = false, false
		}
		for i, m := range p.Melds {
			p.Melds[i] = table.Meld{Meld: m.Meld}
		}
	}
	return v
}
