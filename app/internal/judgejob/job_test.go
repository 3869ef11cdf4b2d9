package judgejob

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/solver/judge"
)

const winningHand = "1w2w3w4b5b6b7s8s9s1b1b2z2z2z\n"

func mustRun(t *testing.T, r Request, limit int) Result {
	t.Helper()
	result, err := run(r, limit, func(Progress) {})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestOwnAnswersAreAccepted(t *testing.T) {
	for _, r := range []Request{
		{Input: "2\n\n" + winningHand + winningHand},
		{Input: "3 2 0\n1 4 3", Mastermind: true},
	} {
		answer := mustRun(t, r, MaxText)
		r.Check, r.Output = true, answer.Output
		if v := mustRun(t, r, MaxText).Verdict; answer.Cases != 2 || v == nil || v.Fault != judge.Accepted || v.Cases != 2 {
			t.Errorf("%q: answer %+v, verdict %+v", r.Input, answer, v)
		}
	}
}

func TestBadInputKeepsEarlierAnswersAndGivesNoVerdict(t *testing.T) {
	r := Request{Input: "2\n" + winningHand + "8z"}
	got := mustRun(t, r, MaxText)
	if got.Output != "Tsumo!\n" || got.BadInput == nil || got.BadInput.Line != 3 {
		t.Errorf("answer = %+v", got)
	}
	r.Check = true
	if got := mustRun(t, r, MaxText); got.Verdict != nil || got.BadInput == nil {
		t.Errorf("check = %+v", got)
	}
}

func TestOutputStopsAtTheLimit(t *testing.T) {
	got := mustRun(t, Request{Input: "9\n" + strings.Repeat(winningHand, 9)}, 15)
	if !got.Overflow || got.Output != "Tsumo!\nTsumo!\n" {
		t.Errorf("got %+v", got)
	}
}
