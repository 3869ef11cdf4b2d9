package mastermindpage

import (
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

func TestWhatEachLinkShows(t *testing.T) {
	for query, want := range map[string][]string{
		"pegs=3&colors=2":                        {"Average guesses 2.250 Total 18 Worst case 3 Proven optimal", "Optimum 2.250 18 1 4 3", "2 distinct guesses in all"},
		"pegs=3&colors=2&first=222":              {"Total 21"},
		"pegs=3&colors=2&first=22":               {"A code has 3 pegs, and this one has 2."},
		"pegs=3&colors=2&secret=211":             {"Found with guess 3.", "Guess 3", "is the secret"},
		"pegs=3&colors=2&secret=211&at=root":     {"Found with guess 3.", "Guess 1"},
		"pegs=3&colors=2&at=2,0-9,9":             {"Guess 2", "3 codes still possible"},
		"pegs=3&colors=2&max=2":                  {"no strategy is sure to find the secret within 2 guesses"},
		"pegs=3&colors=4&method=knuth":           {"Heuristic: Knuth", "Optimum 3.219 206"},
		"pegs=3&colors=4&method=knuth&max=3":     {"needs up to 4 guesses"},
		"pegs=3&colors=4&method=worst":           {"Worst case 4 Worst case proven least", "Find the lowest"},
		"pegs=6&colors=7":                        {"make 117,649 codes"},
		"pegs=4&colors=3&norepeats=1":            {"need at least 4 colours"},
		"pegs=3&colors=2&file=elsewhere":         {"not in this browser", "Total 18"},
		"after=1122:0,3&secret=1111":             {"Total 41", "rule this code out"},
		"after=1122:4,0":                         {"This game is won"},
		"after=1122:0,3&consistent=1&first=1213": {"1213 can no longer be the secret"},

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
	if page := b.settle().html(); len(b.clients) > 0 || strings.Contains(page, "4 1 3 4") || strings.Contains(page, "still possible") {
		t.Errorf("the page knows too much: %s", b.text())
	}
	if got, want := b.state.invitation(), "view=play&pegs=4&colors=6&seed=abc"; got != want {
		t.Errorf("a friend gets %s", got)
	}
	b.askHint()
	b.settle().shows(t, "Best next guess", "still possible")
}

func TestPlayWritesItsSeedIntoTheLink(t *testing.T) {
	b := visit("view=play", store.Memory{})
	if len(b.history) != 1 || read(t, b.history[0]).round.seed != b.state.round.seed || b.state.round.seed == "" {
		t.Errorf("the history is %q", b.history)
	}
}

func TestTypingMakesOneHistoryEntry(t *testing.T) {
	b := visit("", store.Memory{})
	for _, text := range []string{"1", "11", "112"} {
		b.typed("first", b.state.withFirst(text))
	}
	b.typed("secret", b.state.withSecret("2"))
	if want := []string{"", "pegs=4&colors=6&first=112", "pegs=4&colors=6&first=112&secret=2"}; !slices.Equal(b.history, want) {
		t.Errorf("the history is %q", b.history)
	}
}

func TestAPageOfCodesDoesNotOutliveItsPosition(t *testing.T) {
	b := visit("view=assist", store.Memory{})
	b.codesPage = 14
	b.shows(t, "1,249–1,296")
	b.open("view=assist&after=1122:0,3")
	b.shows(t, "16 codes still possible")
}

func TestResultsAreAnnouncedOnce(t *testing.T) {
	b := visit("pegs=3&colors=2", store.Memory{}).settle()
	b.amend(b.state.withSelection([]string{"2,0"}))
	if want := []string{"Proven optimal. Total 18 over 8 secrets, average 2.250, at most 3."}; !slices.Equal(b.settle().announced, want) {
		t.Errorf("announced %q", b.announced)
	}
}

// The solver's English error shows whether a cause exists, so a new cause
// without a translation fails here.
func TestEveryCauseHasItsOwnTranslation(t *testing.T) {
	var errs []error
	for cause := treefile.TooLarge; !strings.HasPrefix((&treefile.Error{Cause: cause}).Error(), "cause "); cause++ {
		errs = append(errs, &treefile.Error{Cause: cause})
	}
	for cause := mastermind.IllegalGuess; cause <= mastermind.TooDeep; cause++ {
		errs = append(errs, &mastermind.TreeError{Cause: cause})
	}
	for cause := mastermind.TooManyPegs; cause <= mastermind.GameOver; cause++ {
		errs = append(errs, &mastermind.HistoryError{Cause: cause})
	}
	for cause := mastermind.WrongLength; cause <= mastermind.RepeatedColor; cause++ {
		errs = append(errs, &mastermind.CodeError{Cause: cause})
	}
	for cause := mastermind.ColorsOutOfRange; cause <= mastermind.TooManyCodes; cause++ {
		errs = append(errs, &mastermind.GameError{Cause: cause})
	}
	seen := map[string]bool{"": true}
	for _, err := range errs {
		for _, lang := range i18n.Langs() {
			text := explain(lang, err)
			if seen[text] || strings.Contains(text, "{") {
				t.Errorf("%v reads %q in %s", err, text, lang.Tag())
			}
			seen[text] = true
		}
	}
}
