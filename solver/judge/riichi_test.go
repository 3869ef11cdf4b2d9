package judge_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/solver/judge"
)

// naiveWins takes a pair and sets off the lowest tile, in every way.
func naiveWins(hand *[34]int, from int, hasPair bool) bool {
	for from < 34 && hand[from] == 0 {
		from++
	}
	if from == 34 {
		return hasPair
	}
	take := func(hasPair bool, tiles ...int) bool {
		enough := true
		for _, t := range tiles {
			hand[t]--
			enough = enough && hand[t] >= 0
		}
		wins := enough && naiveWins(hand, from, hasPair)
		for _, t := range tiles {
			hand[t]++
		}
		return wins
	}
	return take(hasPair, from, from, from) ||
		!hasPair && take(true, from, from) ||
		from < 27 && from%9 < 7 && take(hasPair, from, from+1, from+2)
}

func tileName(t int) string { return string([]byte{byte('1' + t%9), "wbsz"[t/9]}) }

// naiveAnswer tries every discard with every draw.
func naiveAnswer(hand [34]int) string {
	if naiveWins(&hand, 0, false) {
		return "Tsumo!\n"
	}
	var rows []string
	for discard := range hand {
		if hand[discard] == 0 {
			continue
		}
		waits := ""
		hand[discard]--
		for draw := range hand {
			hand[draw]++
			if naiveWins(&hand, 0, false) {
				waits += tileName(draw)
			}
			hand[draw]--
		}
		hand[discard]++
		if waits != "" {
			rows = append(rows, tileName(discard)+" "+waits+"\n")
		}
	}
	return fmt.Sprintf("%d\n%s", len(rows), strings.Join(rows, ""))
}

// nearlyWinningHands deals wins from few kinds, so that copies pile up, and
// replaces up to two tiles. It returns them as input too.
func nearlyWinningHands(n int) (hands [][34]int, input string) {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	fmt.Fprintln(&text, n)
	for range n {
		span := []int{2, 5, 9, 18, 34}[random.IntN(5)]
		low := random.IntN(35 - span)
		pair := low + random.IntN(span)
		tiles := []int{pair, pair}
		for range 4 {
			if t := low + random.IntN(span); t < 27 && t%9 < 7 && random.IntN(3) > 0 {
				tiles = append(tiles, t, t+1, t+2)
			} else {
				tiles = append(tiles, t, t, t)
			}
		}
		random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		for i := range random.IntN(3) {
			tiles[i] = random.IntN(34)
		}
		var hand [34]int
		for _, t := range tiles {
			hand[t]++
			text.WriteString(tileName(t))
		}
		text.WriteByte('\n')
		hands = append(hands, hand)
	}
	return hands, text.String()
}

func TestRiichiAgreesWithTheNaiveSolver(t *testing.T) {
	n := 5000
	if testing.Short() {
		n = 200
	}
	hands, input := nearlyWinningHands(n)
	got := riichi.mustAnswer(t, input)
	for i, hand := range hands {
		var ok bool
		got, ok = strings.CutPrefix(got, naiveAnswer(hand))
		if !ok {
			t.Fatalf("%s: got %.60q, want %q", strings.Fields(input)[i+1], got, naiveAnswer(hand))
		}
	}
	if got != "" {
		t.Errorf("extra output %q", got)
	}
}

func TestRiichiMemoryDoesNotGrowWithTheInput(t *testing.T) {
	allocations := func(hands int) float64 {
		_, input := nearlyWinningHands(hands)
		return testing.AllocsPerRun(1, func() {
			if err := judge.AnswerRiichi(t.Context(), strings.NewReader(input), io.Discard, judge.Options{}); err != nil {
				t.Fatal(err)
			}
		})
	}
	if few, many := allocations(200), allocations(2000); many > few+20 {
		t.Errorf("%v allocations for 200 hands, %v for 2000", few, many)
	}
}

func TestRiichiVerdicts(t *testing.T) {
	for output, want := range map[string]string{
		"1\n6z 1b2z\nTsumo!\n":    "accepted: 2 cases",
		"1\n6z 1b2z\ntsumo!\n":    "accepted: 2 cases (but line 3 differs in upper and lower case, which a contest judge would refuse)",
		"1\n6z 1b2z\nTſumo!\n":    `wrong answer: case 2, line 3: expected "Tsumo!", found "Tſumo!"`,
		"1\n\n6z 2z1b\nTsumo\n":   `wrong answer: case 1, line 3: expected "6z 1b2z", found "6z 2z1b"`,
		"1\n6z1b2z\nTsumo!\n":     `wrong answer: case 1, line 2: expected "6z 1b2z", found "6z1b2z"`,
		"0\nTsumo!\n":             `wrong answer: case 1, line 1: expected "1", found "0"`,
		"1\n6z 1b2z\n":            "wrong answer: case 2, line 3: the output ends too early",
		"":                        "wrong answer: case 1, line 1: the output ends too early",
		"1\n6z 1b2z\nTsumo!\n0\n": `wrong answer: case 2, line 4: extra output after the last case: "0"`,
		"1\n6z 1b2z\nTs\x00\x00":  "wrong answer: case 2, line 3: not UTF-8 text; save the file as UTF-8",
	} {
		if got := riichi.mustCheck(t, riichi.sample, output); got.String() != want || got.Cases != 2 {
			t.Errorf("%q: got %v (%d cases), want %s", output, got, got.Cases, want)
		}
	}
}

func FuzzRiichiInput(f *testing.F) {
	f.Add(riichi.sample)
	f.Add("\xFF\xFE1\x00\n\x001\x00w\x00")
	f.Fuzz(riichi.fuzzInput)
}

func FuzzRiichiOutput(f *testing.F) {
	right := riichi.mustAnswer(f, riichi.sample)
	f.Add(right)
	f.Fuzz(func(t *testing.T, output string) {
		verdict := riichi.mustCheck(t, riichi.sample, output)
		if verdict.Fault != judge.Accepted && (verdict.Case < 1 || verdict.Line < 1) {
			t.Fatalf("no place in %+v", verdict)
		}
		if verdict.Fault == judge.Accepted && !strings.EqualFold(visibleASCII(output), visibleASCII(right)) {
			t.Fatalf("accepted %q", output)
		}
	})
}

// visibleASCII drops all that may differ between two savings of the same text.
func visibleASCII(text string) string {
	text = strings.NewReplacer("\xFF\xFE", "", "\xFE\xFF", "", "\x00", "").Replace(text)
	return strings.Map(func(r rune) rune {
		if r <= ' ' || r > '~' {
			return -1
		}
		return r
	}, text)
}

// BenchmarkRiichi shows that the time grows in step with the input, and the
// gain over the naive solver, which is spared the parsing.
func BenchmarkRiichi(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		_, input := nearlyWinningHands(n)
		output := riichi.mustAnswer(b, input)
		b.Run(fmt.Sprint("answer/", n), func(b *testing.B) {
			for b.Loop() {
				riichi.mustAnswer(b, input)
			}
		})
		b.Run(fmt.Sprint("check/", n), func(b *testing.B) {
			for b.Loop() {
				riichi.mustCheck(b, input, output)
			}
		})
	}
	hands, _ := nearlyWinningHands(10_000)
	b.Run("naive/10000", func(b *testing.B) {
		for b.Loop() {
			for _, hand := range hands {
				naiveAnswer(hand)
			}
		}
	})
}
