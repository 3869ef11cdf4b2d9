package form

import "testing"

func TestAFilePicksItsProblemAndACaseItsLine(t *testing.T) {
	hands := State{}.Sample()
	hands.Mastermind = true
	if hands.WithInput(hands.Input, true).Mastermind {
		t.Error("a file of hands is read as games")
	}
	if got := (State{Input: "2\n\n 1w \n2w\n"}).CaseLine(1); got != "1w" {
		t.Errorf("case 1 is %q", got)
	}
}

func TestTheTextPicksTheProblemOnlyWhenItChangesFormat(t *testing.T) {
	games := State{Mastermind: true}.Sample()
	if !(State{}).WithInput(games.Input, false).Mastermind || games.WithInput(State{}.Sample().Input, false).Mastermind {
		t.Error("pasting the other problem's input did not switch")
	}
	if !games.WithInput("3", false).Mastermind {
		t.Error("half a line switched the problem")
	}
	games.Mastermind = false
	if games.WithInput(games.Input+"1 1 0", false).Mastermind {
		t.Error("an edit undid the user's choice")
	}
}
