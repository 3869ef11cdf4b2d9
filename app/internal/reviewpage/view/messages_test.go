package view

import (
	"testing"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/table"
)

func TestEveryFaultHasItsWords(t *testing.T) {
	for cause := gamelog.UnknownFormat; cause < gamelog.Illegal; cause++ {
		if msgFaults[cause] == (i18n.Message{}) {
			t.Errorf("no message for: %v", &gamelog.Error{Cause: cause})
		}
	}
	for d := range gamelog.ScoresJump + 1 {
		if msgDifferences[d] == (i18n.Message{}) {
			t.Errorf("no message for: %v", d)
		}
	}
	for rule := table.BadState; rule <= table.NotEnded; rule++ {
		if msgRules[rule] == (i18n.Message{}) {
			t.Errorf("no message for: %v", rule)
		}
	}
}
