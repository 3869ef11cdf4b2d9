package mastermindpage

import (
	"strings"
	"testing"
	"time"

	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func TestVariantsInLinksAndViews(t *testing.T) {
	for query, shown := range map[string]string{
		"pegs=4&colors=4&norepeats=1&repeatsinguesses=1":            "Total 79",
		"pegs=3&colors=5&symbols=01234&norepeats=1&noleadingzero=1": "Total 149",
		"pegs=4&colors=2&blanks=1":                                  "Total 40",
		"pegs=3&colors=3&blackonly=1":                               "Total 95",
		"view=assist&pegs=4&colors=10&norepeats=1&after=5678:1,2":   "Bulls (A)",
		"view=assist&pegs=4&colors=6&blanks=1&after=12..:1,0":       "250 codes still possible",
		"view=assist&pegs=4&colors=6&symbols=012345&after=0011:1,1": "208 codes still possible",
		"view=assist&pegs=5&colors=10&blackonly=1&after=90342:2&after=70794:0&after=39458:2&after=34109:1&after=51545:2&after=12531:1": "3 9 5 4 2",
		"view=play&pegs=2&colors=3&symbols=RGB&blanks=1&blackonly=1&seed=a&guess=R.&gaveup=1":                                          "Symbols: RGB",
	} {
		b := visit(query, store.Memory{})
		if b.Damage != nil || b.State.Query() != query {
			t.Errorf("%s is read as %s, %v", query, b.State.Query(), b.Damage)
		}
		if b.State.View == game.Explore {
			b.settle().shows(t, "Proven optimal")
		}
		b.shows(t, shown)
	}
	visit("symbols=RGR", store.Memory{}).shows(t, "symbols=RGR", "a different letter or digit")
	visit("view=assist&after=0011:1,1", store.Memory{}).shows(t, "It can be read under these rules: 4×6 · Symbols: 012345.")
}

func TestASecretNeverStartsWithZero(t *testing.T) {
	g := mastermind.Game{Pegs: 3, NoRepeats: true, NoLeadingZero: true}.WithSymbols("0123")
	seen := map[mastermind.Code]bool{}
	for n := range 300 {
		seen[game.Round{Seed: strings.Repeat("a", n)}.Secret(g)] = true
	}
	if seen[0] || len(seen) != int(g.Size()) {
		t.Errorf("%d secrets of %d, an illegal one: %t", len(seen), g.Size(), seen[0])
	}
}

func TestAdviceInALargeGameIsOptimalOnlyOnceProven(t *testing.T) {
	b := visit("view=assist&pegs=5&colors=10", store.Memory{}).settle()
	b.shows(t, "100,000 codes are still possible", "Best found, not proven")
	b.hides(t, "Proven optimal")
	b.open("view=assist&pegs=5&colors=10&after=12345:0,1&after=67890:1,1&after=11776:1,0&after=99022:2,0")
	b.settle().shows(t, "Proven optimal")
}

func TestTheProofIsChecked(t *testing.T) {
	for query, verdict := range map[string]string{"pegs=3&colors=4": "no strategy has a total under 206", "pegs=3&colors=4&max=3": "no strategy keeps within the limit"} {
		b := visit(query, store.Memory{}).settle()
		b.CheckProof()
		b.settle().shows(t, verdict)
		b.Step(b.State.WithFirst("111"))
		b.settle().hides(t, verdict)
		b.CheckProof()
		b.settle().shows(t, "This covers only strategies with first guess 111.")
	}
}

func TestAStoredBoundOfAnotherSearchIsProvenAgain(t *testing.T) {
	storage := store.Memory{}
	b := visit(small, storage)
	job, _ := b.frame.NextJob()
	b.frame.Clock = b.frame.Clock.Add(time.Minute)
	report(t, job, 21) // a false proof
	b.CancelSearch()
	for key, value := range storage {
		storage[key] = strings.ReplaceAll(value, `"search":`, `"absent":`)
	}

	b = visit(small, storage)
	job, _ = b.frame.NextJob()
	job.Answer()
	b.shows(t, "best total 21, lower bound 0")
	b.hides(t, "Proven optimal")
	b.settle().shows(t, "Total 18", "Proven optimal")
}

func TestRowsAndKnuthsNotationAreOpened(t *testing.T) {
	for text, shown := range map[string]string{
		"9(11: 0,0,4A; 4(12x); 1)\nA = (23: 1,0,0; 0,2; 1)":               "2×3",
		"8\n11:0,0 22:2,0\n11:1,0 12:0,2 21:2,0\n11:1,0 12:2,0\n11:2,0\n": "2×2",
		"9(11: 0,0,4A; 4(12x); 1)\nA = (24: 1,0,0; 0,2; 1)":               "Line 2: Peg 2 is none of the colours",
	} {
		b := visit(small, store.Memory{}).settle()
		b.ImportFile(ui.File{Name: "tree.txt", Data: []byte(text)}, func() {})
		b.settle().shows(t, shown)
		if opened := b.State.File != ""; opened == strings.HasPrefix(shown, "Line") {
			t.Errorf("%q: opened %t", text, opened)
		}
	}
}

func TestAHugePositionIsExploredAStepAtATime(t *testing.T) {
	b := visit("pegs=6&colors=8&first=111111", store.Memory{}).settle()
	b.shows(t, "262,144 codes are possible", "117,649 left", "42 left")
	if b.Search.Tree != nil || !strings.Contains(b.html(), "after=111111:5,0&rows=none") {
		t.Errorf("a tree was built, or the reply 5,0 leads nowhere: %s", b.html())
	}
}
