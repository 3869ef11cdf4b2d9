package ui_test

import (
	"slices"
	"testing"

	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/ui/uitest"
)

func TestARunOfTypingIsOneStep(t *testing.T) {
	frame := uitest.NewFrame("start")
	h := ui.History{Frame: frame}
	began := []bool{h.Type("a", "start", false), h.Type("a", "a1", false), h.Type("a", "a2", false), h.Type("b", "b1", false)}
	h.Amend("b1+")
	h.Type("b", "b2", false)
	h.Step("step")
	h.Type("b", "b3", false)
	h.Open()
	h.Type("b", "b4", false)
	if want := []string{"start", "a2", "b2", "step", "b3", "b4"}; !slices.Equal(frame.History, want) {
		t.Errorf("the history is %q, want %q", frame.History, want)
	}
	if want := []bool{false, true, false, true}; !slices.Equal(began, want) {
		t.Errorf("new steps: %v, want %v", began, want)
	}
}
