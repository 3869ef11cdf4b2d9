package mahjong

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// notations maps a text to its hand in mpsz.
var notations = map[string]string{
	"":                     "",
	"34068m 5678p 23567s":  "34068m5678p23567s",
	"11Z, 9S7S,\t321M":     "123m79s11z",
	"1, 2, 3m 45 p":        "123m45p",
	"r5m 5pr 4R56s":        "0m0p406s",
	"45r6m 345pr 4sr5s":    "406m340p40s",
	"赤五萬 红5筒 r🀔":           "0m0p0s",
	"1w2w3w4b5b6b7s8s9s1z": "123m456p789s1z",
	"1W2B3S4Z":             "1m2p3s4z",
	"E S W N P F C":        "1234567z",
	"123SS456PP7WW enfc":   "7m456p123s1234567z",
	"11h":                  "11z",
	"🀇🀈🀉🀏🀙🀡🀐🀘🀀🀁🀂🀃":                                  "1239m19p19s1234z",
	"🀄\ufe0f🀄\ufe0e🀅🀆🀆🀆":                            "555677z",
	"123万456筒789条东东":                                "123m456p789s11z",
	"一二三万、四伍六餅、七八九索":                                "123m456p789s",
	"5566m233799p北北北北":                              "5566m233799p4444z",
	"東南西北白發中発发":                                     "123456667z",
	"东风 红中 发财 白板 1萬子":                               "1m1567z",
	"5万红中":                                          "5m7z",
	"\ufeff１２３ｍ\u3000４５６ｐ，Ｅ":                        "123m456p1z",
	"1z[423m][555z][1111p](0555s)":                  "1z[234m][555z][1111p](0555s)",
	"【中中中】（🀀🀀🀀🀀）[r5m 6m 4m]1p":                      "1p[777z](1111z)[406m]",
	"tenhou.net/2/?q=12479s5p344569m":               "344569m5p12479s",
	" https://tenhou.net/2/?p=11z \n":               "11z",
	"/mahjong?dora=1m&q=1z+%5B234m%5D%E4%B8%9C#top": "11z[234m]",
	"q=12m":                        "12m",
	`"1m, 2m" '3m'`:                "123m",
	"<https://tenhou.net/2/?q=1z>": "1z",
}

func TestNotations(t *testing.T) {
	for text, want := range notations {
		if in, err := Parse(text); err != nil || in.Hand.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, in.Hand, err, want)
		}
	}
}

func TestParseTellsWhatItSaw(t *testing.T) {
	for text, want := range map[string]Notation{
		"1w": JudgeNotation, "123b": JudgeNotation, "1s1s1s2s3s4s5s6s7s8s9s9s1z1z": JudgeNotation,
		"": MPSZ, "1s2s": MPSZ, "1w2p": MPSZ, "111234567899s11z": MPSZ,
	} {
		if in, _ := Parse(text); in.Notation != want {
			t.Errorf("%q has notation %d, want %d", text, in.Notation, want)
		}
	}
	in, _ := Parse("https://tenhou.net/2/?p=9s0m1z&x=1")
	if got := MPSZ.Format(in.Pieces...); got != "9s0m1z" || !in.StandardOnly {
		t.Errorf("got %s, %+v", got, in)
	}
}

var faults = []struct {
	text    string
	variant Variant
	cause   Cause
	at      string
	column  int
}{
	{"123m4x", Riichi, UnknownCharacter, "x", 6},
	{"东东🀢", Riichi, UnknownCharacter, "🀢", 3},
	{"1m\xff", Riichi, NotUTF8, "\xff", 3},
	{"123m456", Riichi, MissingSuit, "456", 5},
	{"123 456p", Riichi, MissingSuit, "123", 1},
	{"5 678p", Riichi, MissingSuit, "5", 1},
	{"123 S", Riichi, MissingSuit, "123", 1},
	{"12E", Riichi, MissingSuit, "12", 1},
	{"[123]m", Riichi, MissingSuit, "123", 2},
	{"123mp", Riichi, MissingRank, "p", 5},
	{"178z", Riichi, NoSuchTile, "8", 3},
	{"0z", Riichi, NoSuchTile, "0", 1},
	{"r4m", Riichi, MisplacedRed, "r", 1},
	{"456mr", Riichi, MisplacedRed, "r", 5},
	{"r5z", Riichi, MisplacedRed, "r5", 1},
	{"5mr5p", Riichi, AmbiguousRed, "r", 3},
	{"1z[123m", Riichi, UnmatchedBracket, "[", 3},
	{"1z[123m)", Riichi, UnmatchedBracket, "[", 3},
	{"123m]", Riichi, UnmatchedBracket, "]", 5},
	{"1z[124m]", Riichi, BadMeld, "[124m]", 3},
	{"1z[123z]", Riichi, BadMeld, "[123z]", 3},
	{"1z[89m1p]", Riichi, BadMeld, "[89m1p]", 3},
	{"1z[]", Riichi, BadMeld, "[]", 3},
	{"1z(111m)", Riichi, BadClosedKan, "(111m)", 3},
	{"tenhou.net/2/", Riichi, BadLink, "tenhou.net/2/", 1},
	{"?q=1m!", Riichi, UnknownCharacter, "!", 6},
	{"?q=1m%", Riichi, BadLink, "?q=1m%", 1},
	{"123456789m123456p", Riichi, TooManyTiles, "6", 16},
	{"123456789m123p[456s]", Riichi, TooManyTiles, "[456s]", 15},
	{"123m", Riichi, WrongSize, "", 0},
	{"[123m]", Riichi, WrongSize, "", 0},
	{"44555555m123p678s", Riichi, FifthCopy, "5", 7},
	{"05m[555m]", Riichi, FifthCopy, "5", 7},
	{"15m", Sanma, NotInSanma, "5", 2},
	{"1m[123p]", Sanma, ChiInSanma, "[123p]", 3},
}

func TestFaultsPointAtThePlace(t *testing.T) {
	for _, c := range faults {
		_, err := ParseHand(c.text, Rules{Variant: c.variant})
		e, ok := errors.AsType[*Error](err)
		if !ok || e.Cause != c.cause || c.text[e.Start:e.End] != c.at || e.Column != c.column {
			t.Errorf("%q: got %#v, want cause %d at %q in column %d", c.text, err, c.cause, c.at, c.column)
		}
	}
}

func TestEveryCauseHasItsOwnMessage(t *testing.T) {
	seen := map[string]bool{(&Error{}).Error(): true}
	for cause := UnknownCharacter; cause <= ChiInSanma; cause++ {
		message := (&Error{Cause: cause}).Error()
		if seen[message] {
			t.Errorf("cause %d: %s", cause, message)
		}
		seen[message] = true
	}
}

func causeOf(err error) Cause {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Cause
	}
	return 0
}

func TestLooseTiles(t *testing.T) {
	pieces, err := ParseTiles("9s0m东1m", Rules{}, Counts{})
	if got := MPSZ.Format(pieces...); err != nil || got != "9s0m1z1m" {
		t.Errorf("got %s, %v", got, err)
	}
	for text, want := range map[string]Cause{"1m": 0, "11m": FifthCopy, "[123s]": MeldNotAllowed, strings.Repeat("E", 137): TooManyTiles} {
		if _, err := ParseTiles(text, Rules{}, Counts{3}); causeOf(err) != want {
			t.Errorf("%s: got %v, want cause %d", text, err, want)
		}
	}
	if _, err := ParseTile("12m"); causeOf(err) != NotOneTile {
		t.Errorf("two tiles read as one: %v", err)
	}
}

func TestTilesInJSON(t *testing.T) {
	var got []Tile
	err := json.Unmarshal([]byte(`["0m","中"]`), &got)
	if text, _ := json.Marshal(got); err != nil || string(text) != `["5m","7z"]` {
		t.Errorf("got %s, %v", text, err)
	}
	if err := json.Unmarshal([]byte(`["8z"]`), &got); causeOf(err) != NoSuchTile {
		t.Errorf("8z: %v", err)
	}
}

func TestLongTextIsRefusedAtItsStart(t *testing.T) {
	for _, start := range []string{"", "["} {
		for _, unit := range []string{"1", "E", "1m", "1 "} {
			_, err := Parse(start + strings.Repeat(unit, 1<<20))
			if e, ok := errors.AsType[*Error](err); !ok || e.Cause != TooManyTiles || e.Column > 300 {
				t.Errorf("%q: %v", start+unit, err)
			}
		}
	}
}

func TestHandsBuiltInCodeAreChecked(t *testing.T) {
	for want, hands := range map[Cause][]Hand{
		TooManyTiles: {{Concealed: Counts{255, 2}}},
		FifthCopy:    {{Concealed: Counts{2}, Melds: []Meld{{Kind: Pon}}}},
		MisplacedRed: {{Concealed: Counts{1}, Reds: [3]uint8{1}}},
		BadMeld: {
			{Melds: []Meld{{Chi, 7, 0}}},
			{Melds: []Meld{{Chi, East, 0}}},
			{Melds: []Meld{{Pon, 200, 0}}},
			{Melds: []Meld{{9, 0, 0}}},
			{Melds: []Meld{{Pon, 0, 1}}},
		},
	} {
		for _, h := range hands {
			if err := h.Check(Rules{}); causeOf(err) != want {
				t.Errorf("%#v: got %v, want cause %d", h, err, want)
			}
		}
	}
}

func TestDiscardTakesTheFiveAskedFor(t *testing.T) {
	for _, c := range [][3]string{{"05m", "5m", "0m"}, {"05m", "0m", "5m"}, {"0m1z", "5m", "1z"}, {"5m1z", "0m", "1z"}} {
		piece, _ := ParseTile(c[1])
		if got, ok := mustHand(t, c[0], Rules{}).Discard(piece); !ok || got.String() != c[2] {
			t.Errorf("%s less %s = %v, want %s", c[0], c[1], got, c[2])
		}
	}
	if _, ok := (Hand{}).Discard(Piece{}); ok {
		t.Error("discarded from an empty hand")
	}
}

func TestHandsSurviveARoundTrip(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for i := range rounds(3000) {
		h := awkwardHand(r, everyRules()[i%6], 1+i%2)
		for suit := range h.Reds {
			h.Reds[suit] = uint8(r.IntN(1 + int(h.Concealed[Suit(suit).Tile(5)])))
		}
		for j, m := range h.Melds {
			if m.Tile.isFive() {
				h.Melds[j].Reds = uint8(r.IntN(2))
			}
		}
		checkRoundTrip(t, h)
	}
}

func checkRoundTrip(t *testing.T, h Hand) {
	text := h.String()
	for _, text := range []string{text, strings.ToUpper(text), JudgeNotation.FormatHand(h), "tenhou.net/2/?q=" + url.QueryEscape(text+" ")} {
		if in, err := Parse(text); err != nil || !reflect.DeepEqual(in.Hand, h) {
			t.Fatalf("%s came back as %v, %v", text, in.Hand, err)
		}
	}
}

func addSeeds(f *testing.F) {
	for text := range notations {
		f.Add(text)
	}
	for _, c := range faults {
		f.Add(c.text)
	}
}

func checkFault(t *testing.T, text string, err error) {
	e, ok := errors.AsType[*Error](err)
	if !ok || e.Cause == 0 || e.Start < 0 || e.Start > e.End || e.End > len(text) || len(e.Error()) > 1000 {
		t.Fatalf("%q: malformed error %#v", text, err)
	}
}

func FuzzParse(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		in, err := Parse(text)
		if err != nil {
			checkFault(t, text, err)
			return
		}
		checkRoundTrip(t, in.Hand)
		rules := everyRules()[len(text)%6]
		h, err := ParseHand(text, rules)
		if err != nil {
			checkFault(t, text, err)
			return
		}
		if _, err := Analyze(Position{Rules: rules, Hand: h}); err != nil {
			t.Fatalf("%q was read, then refused: %v", text, err)
		}
		checkBestSplit(t, NewEvaluator(rules, h.Melds...), h.Concealed)
	})
}

func FuzzParseTiles(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		rules := Rules{Variant: Judge}
		pieces, err := ParseTiles(text, rules, Counts{})
		if err != nil {
			checkFault(t, text, err)
			return
		}
		if again, err := ParseTiles(MPSZ.Format(pieces...), rules, Counts{}); err != nil || !slices.Equal(again, pieces) {
			t.Fatalf("%q read as %v, and that as %v, %v", text, pieces, again, err)
		}
	})
}
