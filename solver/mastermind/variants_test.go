package mastermind

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// variantsOf returns every valid combination of rules for a size. The zero is the second colour.
func variantsOf(pegs, colors int) (games []Game) {
	for rules := range 32 {
		on := func(rule int) bool { return rules>>rule&1 != 0 }
		g := Game{pegs, colors, on(0), on(1), on(2), on(3), on(4), "102345678"[:colors]}
		if g.Validate() == nil {
			games = append(games, g)
		}
	}
	return games
}

// naiveCodes filters all the texts that could be codes.
func naiveCodes(g Game) (secrets, guesses []string) {
	texts := []string{""}
	for range g.Pegs {
		var longer []string
		for _, text := range texts {
			for _, symbol := range "." + g.Alphabet() {
				longer = append(longer, text+string(symbol))
			}
		}
		texts = longer
	}
	for _, text := range texts {
		filled := strings.ReplaceAll(text, ".", "")
		repeats := strings.ContainsFunc(filled, func(r rune) bool { return strings.Count(filled, string(r)) > 1 })
		if filled == "" || g.NoLeadingZero && text[0] == '0' {
			continue
		}
		if filled == text && !(g.NoRepeats && repeats) {
			secrets = append(secrets, text)
		}
		if (filled == text || g.Blanks) && !(g.NoRepeats && !g.RepeatsInGuesses && repeats) {
			guesses = append(guesses, text)
		}
	}
	return secrets, guesses
}

func naiveReply(g Game, guess, secret string) (r Reply) {
	for peg := range guess {
		if guess[peg] == secret[peg] {
			r.Black++
		}
	}
	if g.BlackOnly {
		return r
	}
	r.White = -r.Black
	for _, symbol := range g.Alphabet() {
		r.White += min(strings.Count(guess, string(symbol)), strings.Count(secret, string(symbol)))
	}
	return r
}

func TestEveryVariantHasItsSecretsGuessesAndReplies(t *testing.T) {
	for _, g := range slices.Concat(variantsOf(1, 3), variantsOf(2, 2), variantsOf(3, 3), variantsOf(3, 4), variantsOf(4, 2)) {
		secrets, guesses := naiveCodes(g)
		format := func(codes []Code) (texts []string) {
			for _, c := range codes {
				texts = append(texts, g.Format(c))
			}
			return texts
		}
		if !slices.Equal(format(g.Codes()), secrets) || !slices.Equal(format(g.guessSet().list()), guesses) || g.GuessCount() != int64(len(guesses)) || g.Size() != int64(len(secrets)) {
			t.Fatalf("%+v: other codes than %v and %v", g, secrets, guesses)
		}
		replies := g.Replies()
		for _, guess := range guesses {
			for _, secret := range secrets {
				want := naiveReply(g, guess, secret)
				if got := g.Score(code(t, g, guess), code(t, g, secret)); got != want || !slices.Contains(replies, want) {
					t.Fatalf("%+v: %s on %s scores %v, want %v, among %v", g, guess, secret, got, want, replies)
				}
			}
		}
	}
}

// certified solves a problem with a certificate, and holds both against exhaustive search.
func certified(t *testing.T, p Problem) {
	t.Helper()
	var proof bytes.Buffer
	want := newNaive(p).optimum()
	best, err := Solve(t.Context(), p, Options{Certificate: &proof})
	if want == naiveNever && !errors.As(err, new(*CapError)) || want < naiveNever && (err != nil || best.Total != want || !best.Proven) {
		t.Fatalf("%s: %+v, %v; want the total %d", describe(p), best, err, want)
	}
	got, err := CheckCertificate(t.Context(), &proof, &p)
	if err != nil || got.Impossible != (want == naiveNever) || got.LowerBound != want%naiveNever {
		t.Fatalf("%s: the certificate gives %+v, %v; want %d", describe(p), got, err, want)
	}
}

func TestEveryVariantAgainstExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	for _, g := range slices.Concat(variantsOf(1, 4), variantsOf(2, 3), variantsOf(2, 4), variantsOf(3, 2), variantsOf(3, 3)) {
		for _, p := range []Problem{{Game: g}, {Game: g, Consistent: true}, {Game: g, MaxGuesses: 2 + random.IntN(3)}} {
			if g.Size()*g.GuessCount() < 400 || p.Consistent && !g.BlackOnly {
				certified(t, p)
			}
		}
	}
	rounds := 2
	if testing.Short() {
		rounds = 1
	}
	for _, g := range slices.Concat(variantsOf(2, 6), variantsOf(3, 4), variantsOf(3, 5), variantsOf(4, 3), variantsOf(4, 4), variantsOf(5, 2)) {
		most := 16
		if g.BlackOnly {
			most = 10
		}
		for range rounds {
			certified(t, randomProblem(random, g, most))
		}
	}
}

func TestKnownValuesOfTheVariants(t *testing.T) {
	noRepeats := Game{Pegs: 4, Colors: 6, NoRepeats: true, RepeatsInGuesses: true}
	for _, c := range []struct {
		game   Game
		played string
		left   int
		only   string
	}{
		{noRepeats, "1111:1,0", 240, ""},
		{Game{Pegs: 4, Colors: 10, NoRepeats: true, NoLeadingZero: true}, "1234:0,0 5678:0,2 9056:2,2 6059:1,3", 1, "9065"},
		{Game{Pegs: 4, Colors: 6, Blanks: true}, "12..:1,0", 250, ""},
		{Game{Pegs: 4, Colors: 6, BlackOnly: true}, "1234:2", 150, ""},
		{Game{Pegs: 4}.WithSymbols("012345"), "0011:1,1", 208, ""},
		{Game{Pegs: 5, Colors: 10, BlackOnly: true}, "90342:2 70794:0 39458:2 34109:1 51545:2 12531:1", 1, "39542"},
	} {
		played, _ := c.game.ParseTurns(c.played)
		left, err := c.game.Remaining(played)
		if err != nil || len(left) != c.left || c.left == 1 && c.game.Format(left[0]) != c.only {
			t.Errorf("%s: %d codes, %v; want %d", c.played, len(left), err, c.left)
		}
	}
	wantOptimum(t, Problem{Game: Game{Pegs: 4, Colors: 4, NoRepeats: true, RepeatsInGuesses: true}}, 79)
	wantOptimum(t, Problem{Game: Game{Pegs: 4, Colors: 4, NoRepeats: true}}, 86)
	wantOptimum(t, Problem{Game: Game{Pegs: 3, NoRepeats: true, NoLeadingZero: true}.WithSymbols("01234")}, 149)
	wantOptimum(t, Problem{Game: Game{Pegs: 4, Colors: 2, Blanks: true}}, 40)
	wantOptimum(t, Problem{Game: Game{Pegs: 3, Colors: 3, BlackOnly: true}}, 95)
}

func TestSuggestionsWinLargeGames(t *testing.T) {
	games := []Game{{Pegs: 5, Colors: 10}, {Pegs: 6, Colors: 10, NoRepeats: true}, {Pegs: 4, Colors: 6, Blanks: true, BlackOnly: true}}
	if testing.Short() {
		games = games[2:]
	}
	for _, g := range games {
		p, secret := Problem{Game: g}, g.Codes()[g.Size()*2/3]
		for guess := Code(0); guess != secret; {
			var err error
			guess, err = Suggest(t.Context(), p)
			if err != nil || len(p.After) == 10 {
				t.Fatalf("%s: %v", describe(p), err)
			}
			p.After = append(p.After, Turn{guess, g.Score(guess, secret)})
		}
	}
}

func TestLateInALargeGameTheOptimumIsProven(t *testing.T) {
	if testing.Short() {
		t.Skip("large")
	}
	p := randomProblem(rand.New(rand.NewPCG(6, 10)), Game{Pegs: 5, Colors: 10}, 60)
	p.Consistent, p.MaxGuesses, p.First = false, 0, 0
	var proof bytes.Buffer
	best := solve(t, p, Options{Certificate: &proof})
	if got, err := CheckCertificate(t.Context(), &proof, &p); err != nil || got.LowerBound != best.Total {
		t.Errorf("%s: total %d, certified %+v, %v", describe(p), best.Total, got, err)
	}
}
