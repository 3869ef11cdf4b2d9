package mastermind

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"
)

func code(t testing.TB, g Game, text string) Code {
	t.Helper()
	c, err := g.ParseCode(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func turns(t testing.TB, g Game, texts ...string) (turns []Turn) {
	t.Helper()
	for _, text := range texts {
		turn, err := g.ParseTurn(text)
		if err != nil {
			t.Fatal(err)
		}
		turns = append(turns, turn)
	}
	return turns
}

func solve(t testing.TB, p Problem, options Options) *Strategy {
	t.Helper()
	strategy, err := Solve(context.Background(), p, options)
	if err != nil {
		t.Fatalf("%s: %v", describe(p), err)
	}
	return strategy
}

func wantOptimum(t *testing.T, p Problem, total int) {
	t.Helper()
	if s := solve(t, p, Options{}); s.Total != total || !s.Proven || s.LowerBound != total {
		t.Errorf("%s: total %d, bound %d, proven %t; want %d", describe(p), s.Total, s.LowerBound, s.Proven, total)
	}
}

var classic = Game{Pegs: 4, Colors: 6}

func TestKnownOptima(t *testing.T) {
	for pegs, totals := range map[int][]int{
		2: {8, 21, 45, 81, 132, 198, 284, 388, 517},
		3: {18, 73, 206, 451, 854, 1474, 2359, 3596, 5242},
		4: {44, 246, 905, 2463, 5625, 11228},
		5: {97, 816, 3954, 13496},
		6: {224, 2649, 17281},
	} {
		for i, total := range totals {
			if game := (Game{Pegs: pegs, Colors: i + 2}); game.Size() < 700 || !testing.Short() {
				wantOptimum(t, Problem{Game: game}, total)
			}
		}
	}
}

func TestKnownOptimaOfVariants(t *testing.T) {
	wantOptimum(t, Problem{Game: Game{Pegs: 4, Colors: 6, NoRepeats: true}}, 1446)
	wantOptimum(t, Problem{Game: Game{Pegs: 3, Colors: 10, NoRepeats: true}}, 3575)
	if testing.Short() {
		return
	}
	wantOptimum(t, Problem{Game: Game{Pegs: 4, Colors: 7, NoRepeats: true}}, 3639)
	wantOptimum(t, Problem{Game: Game{Pegs: 4, Colors: 10, NoRepeats: true}}, 26274)
	wantOptimum(t, Problem{Game: classic, First: code(t, classic, "1123")}, 5625)
	wantOptimum(t, Problem{Game: classic, First: code(t, classic, "1122")}, 5702)
	wantOptimum(t, Problem{Game: classic, MaxGuesses: 5}, 5626)
	wantOptimum(t, Problem{Game: classic, Consistent: true}, 5660)
}

func checkAgainstNaive(t *testing.T, p Problem) {
	t.Helper()
	want := newNaive(p).optimum()
	if want < naiveNever {
		wantOptimum(t, p, want)
		return
	}
	if _, err := Solve(context.Background(), p, Options{}); !errors.As(err, new(*CapError)) {
		t.Errorf("%s: error %v, want a CapError", describe(p), err)
	}
}

func TestSmallGamesInEveryVariant(t *testing.T) {
	games := []Game{
		{Pegs: 1, Colors: 1},
		{Pegs: 8, Colors: 1},
		{Pegs: 1, Colors: 2},
		{Pegs: 1, Colors: 7, NoRepeats: true},
		{Pegs: 2, Colors: 2, NoRepeats: true},
		{Pegs: 2, Colors: 3},
		{Pegs: 2, Colors: 5},
		{Pegs: 2, Colors: 5, NoRepeats: true},
		{Pegs: 3, Colors: 2},
		{Pegs: 3, Colors: 3},
		{Pegs: 3, Colors: 3, NoRepeats: true},
		{Pegs: 3, Colors: 4, NoRepeats: true},
		{Pegs: 4, Colors: 2},
		{Pegs: 4, Colors: 4, NoRepeats: true},
		{Pegs: 5, Colors: 2},
	}
	for _, game := range games {
		codes := game.Codes()
		for _, first := range []Code{0, codes[0], codes[len(codes)/3]} {
			for limit := range 7 {
				checkAgainstNaive(t, Problem{Game: game, First: first, MaxGuesses: limit})
				checkAgainstNaive(t, Problem{Game: game, First: first, MaxGuesses: limit, Consistent: true})
			}
		}
	}
}

// positionGames pairs games with the most secrets that the naive search can take in them.
var positionGames = []struct {
	Game
	most int
}{
	{Game{Pegs: 2, Colors: 7}, 36},
	{Game{Pegs: 2, Colors: 8, NoRepeats: true}, 30},
	{Game{Pegs: 3, Colors: 4}, 40},
	{Game{Pegs: 3, Colors: 5}, 28},
	{Game{Pegs: 3, Colors: 6, NoRepeats: true}, 28},
	{Game{Pegs: 4, Colors: 3}, 40},
	{Game{Pegs: 4, Colors: 4}, 20},
	{Game{Pegs: 4, Colors: 5, NoRepeats: true}, 32},
	{Game{Pegs: 5, Colors: 3}, 20},
	{Game{Pegs: 5, Colors: 5, NoRepeats: true}, 24},
	{Game{Pegs: 6, Colors: 2}, 30},
	{Game{Pegs: 7, Colors: 2}, 24},
	{Game{Pegs: 8, Colors: 2}, 20},
}

func forRandomProblems(rounds int, check func(Problem)) {
	if testing.Short() {
		rounds = 1
	}
	random := rand.New(rand.NewPCG(4, 6))
	for range rounds {
		for _, game := range positionGames {
			check(randomProblem(random, game.Game, game.most))
		}
	}
}

func TestRandomPositions(t *testing.T) {
	forRandomProblems(6, func(p Problem) { checkAgainstNaive(t, p) })
}

func TestRankValuesEveryGuess(t *testing.T) {
	forRandomProblems(2, func(p Problem) {
		p.First = 0
		var reported []GuessValue
		values, err := Rank(context.Background(), p, Options{Progress: func(p Progress) { reported = append(reported, p.Values...) }})
		if err != nil || slices.ContainsFunc(reported, func(v GuessValue) bool { return !slices.Contains(values, v) }) {
			t.Fatalf("%s: %v after reporting %v", describe(p), err, reported)
		}
		n := newNaive(p)
		secrets, _ := p.Secrets()
		guessesByTotal := map[int]int{}
		for _, guess := range n.guesses(secrets) {
			guessesByTotal[n.starting(guess, secrets, n.left())%naiveNever]++
		}
		for _, v := range values {
			cells, largest := Game{}.cellsOf(v.Guess, secrets), 0
			for _, cell := range cells {
				largest = max(largest, len(cell))
			}
			total := n.starting(v.Guess, secrets, n.left())
			want := GuessValue{v.Guess, v.Alike, slices.Contains(secrets, v.Guess), len(cells), largest, total % naiveNever, true, total == naiveNever}
			if v != want {
				t.Fatalf("%s: %+v, want %+v", describe(p), v, want)
			}
			guessesByTotal[v.Total] -= v.Alike
		}
		for total, missing := range guessesByTotal {
			if missing != 0 {
				t.Errorf("%s: the classes with total %d miss %d guesses", describe(p), total, missing)
			}
		}
		if best := n.optimum() % naiveNever; values[0].Total != best {
			t.Errorf("%s: the first value is %d, want %d", describe(p), values[0].Total, best)
		}
	})
}

func TestLeastWorstCase(t *testing.T) {
	check := func(p Problem, depth int) {
		worst, err := LeastWorstCase(context.Background(), p, Options{})
		if err != nil || worst.Strategy.Depth != depth || worst.LowerBound != depth || !worst.Proven {
			t.Errorf("%s: %+v, %v; want depth %d", describe(p), worst, err, depth)
		}
	}
	forRandomProblems(2, func(p Problem) {
		p.MaxGuesses = 0
		capped := p
		for capped.MaxGuesses = len(p.After) + 1; newNaive(capped).optimum() == naiveNever; {
			capped.MaxGuesses++
		}
		check(p, capped.MaxGuesses-len(p.After))
	})
	check(Problem{Game: classic}, 5)
	if _, err := LeastWorstCase(context.Background(), Problem{Game: classic, MaxGuesses: 4}, Options{}); !errors.As(err, new(*CapError)) {
		t.Errorf("4x6 in four guesses: %v, want a CapError", err)
	}
}

func TestHeuristicsGivePublishedTotals(t *testing.T) {
	for method, total := range map[Method]int{Knuth: 5801, ExpectedSize: 5696, MostParts: 5668, Entropy: 5722} {
		if s := solve(t, Problem{Game: classic}, Options{Method: method}); s.Total != total || s.Proven {
			t.Errorf("%s: total %d, proven %t; want %d, not proven", method, s.Total, s.Proven, total)
		}
	}
	if s := solve(t, Problem{Game: classic, After: turns(t, classic, "1122:0,3")}, Options{Method: Knuth}); s.Tree.Guess.String() != "1213" || s.Secrets != 16 {
		t.Errorf("after 1122:0,3 Knuth plays %s among %d codes, want 1213 among 16", s.Tree.Guess, s.Secrets)
	}
	var tooDeep *HeuristicCapError
	if _, err := Solve(context.Background(), Problem{Game: classic, MaxGuesses: 5}, Options{Method: MostParts}); !errors.As(err, &tooDeep) || tooDeep.Needs != 6 {
		t.Errorf("most parts within five guesses: %v, want that it needs six", err)
	}
}

func TestTreeIsTheSameForAnyJobs(t *testing.T) {
	problems := []Problem{{Game: Game{Pegs: 4, Colors: 5}}, {Game: Game{Pegs: 3, Colors: 7, NoRepeats: true}, MaxGuesses: 5}, {Game: Game{Pegs: 4, Colors: 5}, Consistent: true}}
	if !testing.Short() {
		problems = append(problems, Problem{Game: classic})
	}
	for _, p := range problems {
		want := solve(t, p, Options{Jobs: 1})
		for _, jobs := range []int{2, 7} {
			if got := solve(t, p, Options{Jobs: jobs}); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %d jobs give another tree than one", describe(p), jobs)
			}
		}
	}
}

func TestProgressClosesInFromBothSides(t *testing.T) {
	var reports []Progress
	final := solve(t, Problem{Game: classic}, Options{Progress: func(p Progress) { reports = append(reports, p) }})
	if len(reports) == 0 {
		t.Fatal("no progress")
	}
	for i, report := range reports {
		last := reports[max(i-1, 0)]
		if report.LowerBound > final.Total || report.LowerBound < last.LowerBound || report.Best.Total > last.Best.Total {
			t.Errorf("report %d: %d to %d after %d to %d", i, report.LowerBound, report.Best.Total, last.LowerBound, last.Best.Total)
		}
	}
}

func TestStoppedSearchKeepsALegalTree(t *testing.T) {
	p := Problem{Game: Game{Pegs: 5, Colors: 6}}
	for _, wait := range []time.Duration{0, 150 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(context.Background(), wait)
		s, err := Solve(ctx, p, Options{Memory: MinMemory})
		cancel()
		if err != nil || s.Proven || s.LowerBound >= s.Total || s.LowerBound < 3*s.Secrets {
			t.Fatalf("after %v: %+v, %v", wait, s, err)
		}
		if checked, err := Verify(p, s.Tree); err != nil || checked.Total != s.Total {
			t.Errorf("after %v: %v", wait, err)
		}
	}
}

func TestStoppedWithoutATree(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := Solve(ctx, Problem{Game: classic, MaxGuesses: 5}, Options{}); !errors.Is(err, ErrStopped) {
		t.Errorf("under a cap: %v, want ErrStopped", err)
	}
	if _, err := Solve(ctx, Problem{Game: classic}, Options{Method: Knuth}); !errors.Is(err, ErrStopped) {
		t.Errorf("a heuristic: %v, want ErrStopped", err)
	}
	values, err := Rank(ctx, Problem{Game: classic}, Options{})
	if err != nil || len(values) != 5 || slices.ContainsFunc(values, func(v GuessValue) bool { return v.Exact }) {
		t.Errorf("Rank: %+v, %v; want five bounds", values, err)
	}
}
