package mastermindpage

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/store"
)

func TestWhatEachLinkShows(t *testing.T) {
	for query, want := range map[string][]string{
		"pegs=3&colors=2":                        {"Average guesses 2.250 Total 18 Tree’s worst 3 Proven optimal", "Optimum 2.250 18 1 4 3", "2 distinct guesses in all"},
		"pegs=3&colors=2&first=222":              {"Total 21", "Proven optimal for first guess 222", "Optimum for first guess 222 2.625"},
		"pegs=3&colors=2&first=222&consistent=1": {"Proven optimal under these rules"},
		"pegs=3&colors=2&first=22":               {"A code has 3 pegs, and this one has 2."},
		"pegs=3&colors=2&secret=211":             {"Found with guess 3.", "Guess 3", "is the secret"},
		"pegs=3&colors=2&secret=211&at=root":     {"Found with guess 3.", "Guess 1"},
		"pegs=3&colors=2&at=2,0-9,9":             {"Guess 2", "3 codes still possible", "At most, in this tree 2"},
		"pegs=3&colors=2&max=2":                  {"no strategy is sure to find the secret within 2 guesses"},
		"pegs=3&colors=2&max=2&consistent=1":     {"only strategies with guesses that can be the secret"},
		"pegs=3&colors=4&method=knuth":           {"Heuristic: Knuth", "Optimum 3.219 206"},
		"pegs=3&colors=4&method=knuth&max=3":     {"needs up to 4 guesses"},
		"pegs=3&colors=4&method=worst":           {"Tree’s worst 4 Worst case proven least", "Find the lowest"},
		"pegs=7&colors=8":                        {"make 2,097,152 codes"},
		"pegs=4&colors=3&norepeats=1":            {"need at least 4 colours"},
		"pegs=3&colors=2&file=elsewhere":         {"not in this browser", "Total 18"},
		"after=1122:0,3&secret=1111":             {"Total 41", "rule this code out"},
		"after=1122:4,0":                         {"This game is won"},
		"after=1122:0,3&consistent=1&first=1213": {"1213 can no longer be the secret"},

		"pegs=3&colors=3&after=112:1,0&first=112": {"has been played"},
		"max=5&first=1111":                        {"no strategy that plays 1111 here"},

		"view=assist&max=3&after=1111:0,0&after=2222:0,0":             {"Best next guess", "No guess is sure to win within 3"},
		"view=play&max=5&seed=friend1&guess=1111&guess=2222&hint=3":   {"Best next guess", "No guess is sure to win within 5"},
		"view=assist&after=1122:0,3":                                  {"16 left", "Best next guess Proven optimal", "It cannot be the secret", "may leave 6 or more", "averages 2.875"},
		"view=assist&after=1122:0,4":                                  {"2 2 1 1", "the only code"},
		"view=assist&after=1122:4,0":                                  {"Solved in 1 guess."},
		"view=assist&after=1122:3,1":                                  {"the last one cannot be misplaced", "Row 1"},
		"view=assist&after=1122:4,0&after=1234:1,1":                   {"Row 1 won the game", "Remove the later rows"},
		"view=assist&after=1111:0,0&after=1111:1,0&after=1111:2,0":    {"No change of a single reply"},
		"view=assist&pegs=5&colors=5&after=12345:0,5&after=23451:1,0": {"Row 2 1,0 1,4"},

		"view=play&pegs=3&colors=2&seed=abc&guess=111&guess=111&gaveup=1": {"The secret was 2 1 1", "Dubious +0.375", "Mistake +1.000", "cost 1.375 guesses"},
		"view=play&pegs=3&colors=2&seed=abc&guess=211":                    {"Solved in 1 guess.", "Best 0", "as good as can be"},
		"view=play&pegs=3&colors=2&seed=abc&guess=222&max=1":              {"The game is over"},
	} {
		t.Run(query, func(t *testing.T) { visit(query, store.Memory{}).settle().shows(t, want...) })
	}
}

func TestPlayGivesNothingAwayUntilAsked(t *testing.T) {
	b := visit("view=play&seed=abc&guess=1122&guess=1344&guess=3145", store.Memory{})
	if page := b.settle().html(); b.frame.Posted > 0 || strings.Contains(page, "4 1 3 4") || strings.Contains(page, "still possible") {
		t.Errorf("the page knows too much: %s", b.text())
	}
	if got, want := b.State.Invitation(), "view=play&pegs=4&colors=6&seed=abc"; got != want {
		t.Errorf("a friend gets %s", got)
	}
	b.AskHint()
	b.settle().shows(t, "Best next guess", "still possible")
}

func TestPlayWritesItsSeedIntoTheLink(t *testing.T) {
	b := visit("view=play", store.Memory{})
	if len(b.frame.History) != 1 || b.frame.Query() != b.State.Query() || b.State.Round.Seed == "" {
		t.Errorf("the history is %q", b.frame.History)
	}
}

func TestTypingMakesOneHistoryEntry(t *testing.T) {
	b := visit("", store.Memory{})
	for _, text := range []string{"1", "11", "112"} {
		b.TypeIn("first", b.State.WithFirst(text))
	}
	b.TypeIn("secret", b.State.WithSecret("2"))
	if want := []string{"", "pegs=4&colors=6&first=112", "pegs=4&colors=6&first=112&secret=2"}; !slices.Equal(b.frame.History, want) {
		t.Errorf("the history is %q", b.frame.History)
	}
}

func TestResultsAreAnnouncedOnce(t *testing.T) {
	b := visit("pegs=3&colors=2", store.Memory{}).settle()
	b.Amend(b.State.WithSelection([]string{"2,0"}))
	if want := []string{"Proven optimal. Total 18 over 8 secrets, average 2.250, at most 3 in this tree."}; !slices.Equal(b.settle().frame.Announced, want) {
		t.Errorf("announced %q", b.frame.Announced)
	}
}

func TestADamagedLinkSaysWhereAndWhy(t *testing.T) {
	for query, want := range map[string]string{
		"pegs=four":                         "pegs=four. The value must be 1–8.",
		"colors=99999999999999999999":       "must be 1–15",
		"pegs=3&pegs=4":                     "given twice",
		"view=edit":                         "explore / assist / play",
		"norepeats=yes":                     "0 / 1",
		"after=1127:0,0":                    "after=1127:0,0. Peg 4 is none of the colours 1 2 3 4 5 6.",
		"after=1122":                        "A reply is two numbers from 0 to 4",
		"after=1122:60000,0":                "A reply is two numbers from 0 to 4",
		"pegs=8&colors=15&after=1:0,0":      "the limit is 1,000,000",
		"guess=1122":                        "need a seed",
		"seed=abc&guess=4134&guess=1122":    "was over before this guess",
		"seed=abc&guess=1122&hint=3":        "must be 1–2",
		"first=%zz":                         "two hexadecimal digits",
		"v=2":                               "newer version",
		"secret=" + strings.Repeat("1", 41): "too long",
		"consistent=1&seed=abc&guess=1122&guess=5555": "can no longer be the secret",
		strings.Repeat("&after=1111:0,0", 41):         "at most 40 turns",
	} {
		b := visit(query, store.Memory{})
		b.shows(t, want)
		if b.Damage == nil || b.Damage.Query != query || b.frame.History[0] != query {
			t.Errorf("%s: the text was not kept", query)
		}
	}
}

func TestTextFromALinkStaysText(t *testing.T) {
	const tag = "%3Cimg+src%3Dx%3E"
	for _, name := range []string{"pegs", "first", "secret", "after", "at", "file", "view=play&seed", "method"} {
		if page := visit("colors=2&"+name+"="+tag, store.Memory{}).settle().html(); strings.Contains(strings.ToLower(page), "<img") {
			t.Errorf("%s reached the page as markup", name)
		}
	}
}

// FuzzLink opens any link in every language. The small games are solved too.
func FuzzLink(f *testing.F) {
	for _, query := range []string{
		"pegs=3&colors=3&norepeats=1&consistent=1&max=4&first=123&method=knuth&secret=321&at=1,2",
		"view=assist&pegs=3&colors=4&after=112:0,1&after=233:1,1", "view=play&pegs=3&colors=3&seed=a&guess=112&hint=2&gaveup=1",
	} {
		f.Add(query)
	}
	f.Add("pegs=3&colors=3&after=112:1,1&first=233&secret=231&at=root&method=worst&max=3")
	f.Add("view=play&pegs=2&colors=3&seed=s&guess=11&guess=11&gaveup=1")
	f.Add("view=assist&pegs=1&colors=1&after=1:0,1&after=1:1,0")
	f.Add("view=play&pegs=5&colors=3&norepeats=1&seed=s&gaveup=1")
	f.Fuzz(func(t *testing.T, query string) {
		b := visit(query, store.Memory{})
		if again, err := game.ParseLink(b.State.Query()); err != nil || !reflect.DeepEqual(again, b.State) {
			t.Fatalf("%q reads as %+v, %v; want %+v", b.State.Query(), again, err, b.State)
		}
		if b.State.Size() <= 64 {
			b.settle()
		}
		if b.Search != nil && b.Search.Failure() != nil || b.Comparison.Failure != nil || b.Methods.Failure != nil || b.Review.Failure != nil {
			t.Fatalf("a job was refused: %s", b.text())
		}
		b.Env.Lang = i18n.Langs()[len(query)%3]
		if text := b.text(); strings.Contains(text, "NaN") && !strings.Contains(query, "NaN") {
			t.Fatal(text)
		}
	})
}
