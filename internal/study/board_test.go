package study

import (
	"net/url"
	"testing"

	"github.com/tilemind/tilemind/internal/typing"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func open(query string) *Board {
	s, _ := Read(query)
	return Open(s)
}

func piece(text string) mahjong.Piece {
	p, err := mahjong.ParseTile(text)
	if err != nil {
		panic(err)
	}
	return p
}

func TestProblemsNameTheirPlace(t *testing.T) {
	for _, c := range []struct {
		query  string
		zone   Zone
		cause  mahjong.Cause
		column int
		shown  string
	}{
		{"q=123m8z", Hand, mahjong.NoSuchTile, 5, "123m"},
		{"q=2344556678p23455s", Hand, mahjong.TooManyTiles, 16, "2344556678p"},
		{"q=123m45", Hand, mahjong.MissingSuit, 5, "123m"},
		{"q=44555555m123p678s", Hand, mahjong.FifthCopy, 7, "44555555m123p678s"},
		{"q=15m&rules=sanma", Hand, mahjong.NotInSanma, 2, "15m"},
		{"q=44z&rules=sanma&norths=3", Hand, mahjong.FifthCopy, 0, "44z"},
		{"q=1111m&seen=9p1m", Seen, mahjong.FifthCopy, 3, "1111m"},
		{"q=11m&dora=123456p", Dora, mahjong.TooManyTiles, 0, "11m"},
		{"q=11m&discards=[123p]", Discards, mahjong.MeldNotAllowed, 1, "11m"},
	} {
		b := open(c.query)
		if p := b.Problem; p == nil || p.Zone != c.zone || p.Err.Cause != c.cause || p.Err.Column != c.column {
			t.Errorf("%s: the problem is %+v", c.query, p)
		}
		if b.Answerable() || b.Hand().String() != c.shown {
			t.Errorf("%s: shows %v (answerable: %v)", c.query, b.Hand(), b.Answerable())
		}
	}
}

func TestNotationChoosesRules(t *testing.T) {
	for query, want := range map[string]mahjong.Variant{
		"q=1w1w1w1w1w": mahjong.Judge, "q=1w1w&rules=riichi": mahjong.Riichi, "q=11m": mahjong.Riichi, "q=11m&rules=judge": mahjong.Judge,
	} {
		if b := open(query); b.Rules.Variant != want || b.Problem != nil || b.ByNotation != (query == "q=1w1w1w1w1w") {
			t.Errorf("%s: %v rules (by notation: %v), problem %+v", query, b.Rules.Variant, b.ByNotation, b.Problem)
		}
	}
}

func TestLine(t *testing.T) {
	b := open("q=123m456p789s11p236z&line=6z2z3z")
	if st := b.Rank().Standing; b.Hand().String() != "123m11456p789s22z" || b.Draws() != 11 || st.Ukeire != 4 || st.Furiten {
		t.Errorf("got %v with %d draws: %+v", b.Hand(), b.Draws(), st)
	}
	if st := open("q=123m456p789s11p236z&line=2z3z6z").Rank().Standing; st.Furiten {
		t.Error("furiten without a discarded wait")
	}
	if st := open("q=123m456p789s11p226z&line=2z2z6z").Rank().Standing; !st.Furiten || st.Ukeire != 3 {
		t.Errorf("the line's discard is neither furiten nor counted: %+v", st)
	}
	b = open("q=123m456p789s11p226z&line=6z1m9m")
	if p := b.Problem; p == nil || !p.InLine || p.Step != 3 || len(b.Line) != 2 || !b.Answerable() {
		t.Errorf("a line that breaks off: %+v after %v", p, b.Line)
	}
}

func TestEdits(t *testing.T) {
	const ready = "q=123m456p789s11p226z"
	add := func(z Zone, p string) func(*Board) State { return func(b *Board) State { return b.Add(z, piece(p)) } }
	remove := func(z Zone, p string) func(*Board) State {
		return func(b *Board) State { return b.Remove(z, piece(p)) }
	}
	meld := func(k mahjong.MeldKind, p string) func(*Board) State {
		return func(b *Board) State { return b.AddMeld(k, piece(p)) }
	}
	typed := func(text string) func(*Board) State {
		return func(b *Board) State { s, _ := b.Type(Hand, text, typing.Replaces(b.Text(Hand), text)); return s }
	}
	for _, c := range []struct {
		name, from string
		edit       func(*Board) State
		want       string
	}{
		{"a tile is sorted in", "q=19m", add(Hand, "0m"), "q=109m"},
		{"the fourteenth tile stays last", "q=123m11456p789s22z", add(Hand, "1m"), "q=123m11456p789s22z1m"},
		{"no fifteenth tile", ready, add(Hand, "1m"), ready},
		{"no fifth copy", "q=111m&dora=1m", add(Seen, "1m"), "q=111m&dora=1m"},
		{"the judge allows one", "q=1w1w1w1w", add(Hand, "1m"), "q=1w1w1w1w1w"},
		{"the judge's rules outlast their notation", "q=1w1z", remove(Hand, "1m"), "q=1z&rules=judge&by-notation=1"},
		{"but not their hand", "q=1z&rules=judge&by-notation=1", remove(Hand, "1z"), ""},
		{"nor its text", "q=1z&rules=judge&by-notation=1", typed(""), ""},
		{"chosen rules outlast an edit", "q=1w2w3w&rules=riichi", typed("1w2w3w4w"), "q=1w2w3w4w&rules=riichi"},
		{"a pasted hand starts clean", "deal=1&line=7p136637z1s89m5s24z5m", typed(ready[2:]), ready},
		{"so does one typed over the last", ready + "&dora=1z&honba=2&ippatsu=1&round-up=1", typed("1"), "q=1&round-up=1"},
		{"and one that differs in part", ready + "&seen=1p", typed("123m456p234s99p557z"), "q=123m456p234s99p557z"},
		{"one changed tile is no new hand", ready + "&seen=1p", typed("123m456p789s11p227z"), "q=123m456p789s11p227z&seen=1p"},
		{"a first hand keeps what was set for it", "dora=1z", typed(ready[2:]), ready + "&dora=1z"},
		{"a Tenhou link drops the last win", ready + "&honba=1&ron=1&last-tile=1", typed("tenhou.net/2/?q=11m"), "q=11m"},
		{"a line wins by self-draw", ready + "&ron=1", func(b *Board) State { return b.Play(Moves(piece("6z"), piece("1p"))...) }, ready + "&line=6z1p"},
		{"no draw after the last", ready + "&line=6z9m9m&draws=1", add(Hand, "1p"), ready + "&line=6z9m9m&draws=1"},
		{"the winning tile stays last", "q=23m222p67899s", add(Hand, "4m"), "q=23m222p67899s4m"},
		{"also beside a new meld", "q=23m222p67899s4m", meld(mahjong.Pon, "7z"), "q=23m222p67899s4m[777z]"},
		{"a pon on the red five", "q=234m55p3345678s7z", meld(mahjong.Pon, "0p"), "q=234m3345678s7z[055p]"},
		{"a pon becomes a kan", "q=11z0p[555p]", meld(mahjong.Kan, "5p"), "q=11z[0555p]"},
		{"the chosen rules again", "deal=7&line=4m", func(b *Board) State { return b.WithRules(mahjong.Riichi) }, "deal=7&line=4m"},
		{"other text stays as typed", "q=1m&seen=東", add(Hand, "2m"), "q=12m&seen=東"},
		{"a tap destroys no text", "q=12x", add(Hand, "2m"), "q=12x"},
		{"a tap removes a forbidden tile", "q=11111m", remove(Hand, "1m"), "q=1111m"},
		{"the red five goes, not a plain one", "q=505m", remove(Hand, "0m"), "q=55m"},
		{"an indicator leaves the line alone", ready + "&line=6z", add(Dora, "3p"), ready + "&dora=3p&line=6z"},
		{"in a line a tile is a draw", ready + "&line=6z", add(Hand, "9m"), ready + "&line=6z9m"},
		{"a meld of new tiles", "q=11z", meld(mahjong.Chi, "3p"), "q=11z[345p]"},
		{"a call takes tiles from the hand", "q=123m11406p789s22z", meld(mahjong.Pon, "2z"), "q=123m11406p789s[222z]"},
		{"a call keeps its red five", "q=123m11406p789s22z", meld(mahjong.Chi, "4p"), "q=123m11p789s22z[406p]"},
		{"a closed kan", "q=1111m456p789s2236z", meld(mahjong.ClosedKan, "1m"), "q=456p789s2236z(1111m)"},
		{"no chi of honours", "q=11m", meld(mahjong.Chi, "1z"), "q=11m"},
		{"no chi in sanma", "q=11m&rules=sanma", meld(mahjong.Chi, "1p"), "q=11m&rules=sanma"},
		{"a meld is removed", "q=11z[345p][777z]", func(b *Board) State { return b.RemoveMeld(0) }, "q=11z[777z]"},
		{"a line is rewound", ready + "&line=6z9m9m", func(b *Board) State { return b.Rewind(1) }, ready + "&line=6z"},
		{"an impossible move", ready, func(b *Board) State { return b.Play(Move{Piece: piece("9m")}) }, ready},
		{"typing in a line keeps its discards", ready + "&line=6z9m", typed("123m11456p789s22z8m"), "q=123m11456p789s22z8m&discards=6z_&turn=7"},
		{"clearing keeps the rules", ready + "&rules=sanma&round-up=1&riichi=1&dora=1z", (*Board).Clear, "rules=sanma&round-up=1"},
		{"a Tenhou link", "dora=1z&rules=sanma", typed("https://tenhou.net/2/?q=12479s5p344569m5z"), "q=344569m5p12479s5z"},
		{"Tenhou's standard form", "", typed("tenhou.net/2/?p=1122m"), "q=1122m&standard-only=1&by-notation=1"},
		{"goes with its hand", "p=1122m", typed("1"), "q=1"},
		{"unless it was chosen", "q=1122m&standard-only=1", typed("1"), "q=1&standard-only=1"},
		{"a river that outgrows the turn", ready + "&discards=12m&turn=3", add(Discards, "3m"), ready + "&discards=123m"},
		{"an edit forgets the order", ready + "&discards=1m&right=2m&order=yr", add(RightRiver, "3m"), ready + "&discards=1m&right=23m"},
		{"a discard leaves with its marks", ready + "&discards=1m_2m9m_", remove(Discards, "9m"), ready + "&discards=1m_2m"},
		{"our own link", "q=1m", typed(" https://example.org/app/mahjong?q=11m&seat=S#top"), "q=11m&seat=S"},
		{"the judge's notation beats chosen rules", "rules=sanma", typed("1w2w"), "q=1w2w"},
	} {
		if got, _ := url.QueryUnescape(c.edit(open(c.from)).Query()); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestValue(t *testing.T) {
	for query, want := range map[string]int{
		"q=234m456p678s22s34s5s&seat=S":                   2700, // tsumo, pinfu, tanyao
		"q=234m456p678s22s34s5s&seat=S&ron=1":             2000,
		"q=234m456p678s22s34s5s&seat=S&ron=1&win=3m":      1300, // a closed wait is no pinfu
		"q=234m456p678s22s34s5s&ron=1&dora=1s&honba=1":    11900,
		"q=234m456p678s22s34s5s&ron=1&dora=1s&round-up=1": 12000,
		"q=234m456p22s34s5s[678s]&ron=1&closed-tanyao=1":  0,
	} {
		if v := open(query).Value(); v.Total != want || (v.Err == nil) != (want > 0) {
			t.Errorf("%s: %d points (%v), want %d", query, v.Total, v.Err, want)
		}
	}
	if !open("q=234m456p678s22s34s5s&ron=1&discards=2s").RonInFuriten(piece("5s")) || open("q=234m456p678s22s34s5s&ron=1&discards=3s").RonInFuriten(piece("5s")) {
		t.Error("furiten on a win is misjudged")
	}
}

func TestLastFiveIsRed(t *testing.T) {
	for query, want := range map[string]string{"q=55m": "5m", "q=55m&seen=5m": "0m", "q=55m&seen=0m": "5m", "q=1z[555m]": "0m"} {
		if got := open(query).Drawn(piece("5m").Tile).String(); got != want {
			t.Errorf("%s: a draw brings %s, want %s", query, got, want)
		}
	}
}

func TestYakuGap(t *testing.T) {
	for query, want := range map[string]YakuGap{
		"q=123m456p789s11p22z": NeedsRiichi, "q=123m456p789s11p22z&riichi=1": NoGap, "q=123m456p789s11p77z": NoGap,
		"q=123s11456p66s[888p]": NoYaku, "q=111m999p22s33s[456p]": NeedsTsumo, "q=1w2w3w4b5b6b7s8s9s1b1b2z2z": NoGap,
	} {
		b := open(query)
		if got := b.YakuGap(b.Hand(), b.Rank().Standing.Accepts); got != want {
			t.Errorf("%s: gap %d, want %d", query, got, want)
		}
	}
}
