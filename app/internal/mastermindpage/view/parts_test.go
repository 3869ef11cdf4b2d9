package view

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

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
	for cause := mastermind.ColorsOutOfRange; cause <= mastermind.NoZero; cause++ {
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

func TestFiguresNeverFlatter(t *testing.T) {
	for _, c := range [][2]string{
		{gap(179275, 179274), "0.01"},
		{gap(5801, 5625), "3.2"},
		{gap(110, 100), "10.0"},
		{surplus(1, 32768), "+0.001"},
		{surplus(0, 5), "0"},
		{surplus(-77, 1296), "−0.059"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
