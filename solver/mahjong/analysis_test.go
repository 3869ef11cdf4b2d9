package mahjong

import (
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func tiles(text string) Counts {
	pieces, _ := ParseTiles(text, Rules{Variant: Judge}, Counts{})
	return Count(pieces)
}

func TestRedFiveCountsAsAFive(t *testing.T) {
	for _, text := range []string{"234678p3455577s", "234678p3405577s"} {
		if a, _ := Analyze(Position{Hand: mustHand(t, text, Rules{})}); a.Standing.Ukeire != 7 {
			t.Errorf("%s: %d tiles win, want 7", text, a.Standing.Ukeire)
		}
	}
}

func TestNeedsFifth(t *testing.T) {
	for _, c := range []struct {
		hand  string
		rules Rules
		want  bool
	}{
		{"123456789m1111p", Rules{}, true},
		{"1112223334444z", Rules{Variant: Sanma}, true},
		{"123456789m1111p", Rules{Variant: Judge}, false},
		{"123456m111123p1z", Rules{}, false},
		{"123m456p789s1z[111z]", Rules{}, false},
		{"123m456p789s1z[111z]", Rules{CountMelds: true}, true},
		{"19m147p147s12345z", Rules{Variant: Sanma, StandardOnly: true}, false},
	} {
		if a, _ := Rank(Position{Rules: c.rules, Hand: mustHand(t, c.hand, c.rules)}); a.Standing.NeedsFifth != c.want {
			t.Errorf("%+v: got the opposite", c)
		}
	}
}

func TestFuriten(t *testing.T) {
	for _, c := range []struct {
		hand, discarded, seen string
		variant               Variant
		want                  bool
	}{
		{"23m11z", "4m", "", Riichi, true},
		{"23m11z", "5m", "14m", Riichi, false},
		{"23m11z", "4m", "", Judge, false},
		{"123m11z", "", "", Riichi, true}, // any discard from a win
		{"2346m1z", "", "", Riichi, false},
	} {
		rules := Rules{Variant: c.variant}
		a, _ := Rank(Position{rules, mustHand(t, c.hand, rules), tiles(c.discarded), tiles(c.seen)})
		s := a.Standing
		if s == nil {
			s = &a.Choices[0].Standing
		}
		if s.Furiten != c.want {
			t.Errorf("%+v: furiten is %v", c, s.Furiten)
		}
	}
}

func TestTiesAreBroken(t *testing.T) {
	for _, c := range [][3]string{
		{"23m1s11z2p9m7z", "", "7z"},    // an honour grows least
		{"123m1p1z", "1p", "1p"},        // fewer left, and furiten
		{"33789m35689p2334s", "", "3p"}, // keeps the two-sided 56p
	} {
		a, _ := Analyze(Position{Hand: mustHand(t, c[0], Rules{}), Discarded: tiles(c[1])})
		if got := a.Choices[0].Tile.String(); got != c[2] {
			t.Errorf("%s after %q: discard %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestImpossiblePositions(t *testing.T) {
	hand := mustHand(t, "11z", Rules{})
	for want, p := range map[Cause]Position{
		FifthCopy:  {Hand: hand, Seen: Counts{0: 255}, Discarded: Counts{0: 1}},
		NotInSanma: {Rules: Rules{Variant: Sanma}, Hand: hand, Seen: tiles("2m")},
		WrongSize:  {},
	} {
		if _, err := Analyze(p); causeOf(err) != want {
			t.Errorf("got %v, want cause %d", err, want)
		}
	}
}

func TestProspectsAgreeWithPlayingOn(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	for i := range rounds(360) {
		p := Position{Rules: everyRules()[i%6]}
		p.Hand = awkwardHand(r, p.Rules, 2)
		for _, pile := range []*Counts{&p.Seen, &p.Discarded} {
			left := p.Left()
			for tile, n := range dealFrom(r, allTiles, 12) {
				pile[tile] = min(n, left[tile])
			}
		}
		a, err := Analyze(p)
		if err != nil || !slices.IsSortedFunc(a.Choices, compareChoices) || len(a.Choices) != p.Hand.Concealed.Set().Len() {
			t.Fatalf("%v: %v, %v", p.Hand, a.Choices, err)
		}
		for _, c := range a.Choices {
			if c.StepBack != (c.Shanten > a.Shanten) || !c.StepBack && a.Shanten <= 2 && c.Prospects == nil {
				t.Fatalf("%v: %+v", p.Hand, c)
			}
			if c.Prospects != nil {
				after := p
				after.Hand, _ = p.Hand.Discard(Piece{Tile: c.Tile})
				after.Discarded[c.Tile]++
				checkProspects(t, after, c.Standing)
			}
		}
	}
}

// checkProspects plays every draw and ranks the discards that follow.
func checkProspects(t *testing.T, p Position, s Standing) {
	var advances, improvements []string
	next, good := 0, 0
	for draw := range p.Left().Set().All() {
		drawn := p
		drawn.Hand = p.Hand.Draw(Piece{Tile: draw})
		a, _ := Rank(drawn)
		best, left := a.Choices[0], int(p.Left()[draw])
		switch {
		case a.Shanten < 0:
		case best.Shanten < s.Shanten:
			advances, next = append(advances, fmt.Sprint(draw, left, best.Ukeire)), next+left*best.Ukeire
			if slices.ContainsFunc(a.Choices, func(c Choice) bool { return c.Shanten == 0 && c.Ukeire > 4 && !c.Furiten }) {
				good += left
			}
		case best.Ukeire > s.Ukeire:
			improvements = append(improvements, fmt.Sprint(draw, left, best.Ukeire))
		}
	}
	got := s.Prospects
	if !slices.Equal(describe(got.Advances), advances) || !slices.Equal(describe(got.Improvements), improvements) ||
		got.GoodUkeire != good || math.Abs(got.NextUkeire*float64(s.Ukeire)-float64(next)) > 1e-9 {
		t.Fatalf("%v under %+v: got %+v, want %q, %q, %d good, %d next", p.Hand, p.Rules, got, advances, improvements, good, next)
	}
}

func describe(steps []Step) (texts []string) {
	for _, s := range steps {
		texts = append(texts, fmt.Sprint(s.Draw, s.Left, s.Ukeire))
	}
	return texts
}

// Links to practice deals hold only the seed, so these walls must never change.
func TestWallsNeverChange(t *testing.T) {
	for _, c := range []struct {
		variant    Variant
		seed       uint64
		size, reds int
		deal       string
		checksum   uint32
	}{
		{Riichi, 1, 136, 3, "1z3p06m7z5m3z9p8s7p8m1p4s9m", 0xecf98be1},
		{Sanma, 2026, 108, 2, "9p9m6z7s8p1m83s31p15s1m6s", 0x898057b1},
		{Judge, math.MaxUint64, 136, 0, "594m8s717z8s53p37z4s4m", 0xc6335eee},
	} {
		wall := Wall(Rules{Variant: c.variant}, c.seed)
		deal, checksum := MPSZ.Format(wall[:fullHand]...), crc32.ChecksumIEEE([]byte(MPSZ.Format(wall...)))
		if deal != c.deal || checksum != c.checksum {
			t.Errorf("%v wall %d deals %q, %#x", c.variant, c.seed, deal, checksum)
		}
		counts := Count(wall)
		plain := slices.DeleteFunc(wall, func(p Piece) bool { return p.Red })
		if counts.Len() != c.size || slices.Max(counts[:]) != copies || len(plain) != c.size-c.reds {
			t.Errorf("%v wall holds %v", c.variant, counts)
		}
	}
}
