//go:build conformance

package judge_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/solver/judge"
)

func knownAnswers(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(os.Getenv("TILEMIND_DATA"), name))
	if err != nil {
		t.Fatalf("%v (TILEMIND_DATA names the folder of known answers)", err)
	}
	return string(data)
}

func TestConformanceRiichi(t *testing.T) {
	input, want := knownAnswers(t, "riichi-judge.in"), knownAnswers(t, "riichi-judge.out")
	verdict := riichi.mustCheck(t, input, want)
	if verdict != (judge.Verdict{Cases: 10_000}) {
		t.Errorf("the known output: %v", verdict)
	}
	if riichi.mustAnswer(t, input) != want {
		t.Error("the output differs from the known one")
	}
}

func TestConformanceMastermind(t *testing.T) {
	cases := 0
	for line := range strings.Lines(knownAnswers(t, "mastermind-judge-totals.txt")) {
		fields := strings.Fields(line)
		input, want := strings.Join(fields[:3], " "), fields[3]
		output := mastermind.mustAnswer(t, input)
		if total, _, _ := strings.Cut(output, "\n"); total != want {
			t.Errorf("%s: total %s, want %s", input, total, want)
		}
		if verdict := mastermind.mustCheck(t, input, output); verdict.Fault != judge.Accepted {
			t.Errorf("%s: %v", input, verdict)
		}
		cases++
	}
	if cases != 329 {
		t.Errorf("%d lines, want all 329", cases)
	}
}
