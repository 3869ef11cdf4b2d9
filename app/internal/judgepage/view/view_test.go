package view

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/judgepage/form"
	"github.com/tilemind/tilemind/solver/judge"
)

func TestLinesAndClips(t *testing.T) {
	const text = "ab\n\n🀄c"
	for number, want := range map[int]string{1: "ab", 2: "", 3: "🀄c", 4: ""} {
		if from, to := lineAt(text, number); text[from:to] != want {
			t.Errorf("line %d = %q, want %q", number, text[from:to], want)
		}
	}
	if form.Clip(text, 6) != "ab\n\n" || form.Clip("a🀄", 3) != "a" || utf16Len(text) != 7 || countLines(text+"\n") != 3 {
		t.Error("a line or a character was split")
	}
}

// The solver names a cause or a fault by its number only when it has no such one.
func TestEveryCauseAndFaultIsTranslated(t *testing.T) {
	for n := 1; n < 64; n++ {
		cause, fault := judge.Cause(n), judge.Fault(n)
		if text := (&judge.Error{Cause: cause}).Error(); !strings.Contains(text, ": cause ") && msgCauses[cause].En == "" {
			t.Errorf("no message for %q", text)
		}
		if text := (judge.Verdict{Fault: fault}).String(); !strings.Contains(text, ": fault ") && msgFaults[fault].En == "" {
			t.Errorf("no message for %q", text)
		}
	}
}
