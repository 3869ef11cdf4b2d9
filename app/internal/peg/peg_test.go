package peg

import (
	"strings"
	"testing"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func TestCodeIsSpeltAndEscaped(t *testing.T) {
	if got := string(CodeHTML("10A")); !strings.Contains(got, `aria-label="1 0 A"`) || strings.Count(got, "data-peg") != 3 {
		t.Errorf("got %s", got)
	}
	if got := string(CodeHTML(`"><b>`)); strings.Contains(got, "<b") || strings.Contains(got, `"""`) {
		t.Errorf("text became markup: %s", got)
	}
}

func TestReplyHasOneKeyAPeg(t *testing.T) {
	got := string(ReplyHTML(i18n.En, mastermind.Game{Pegs: 5}, mastermind.Reply{Black: 1, White: 2}))
	for part, want := range map[string]int{`data-key="black"`: 1, `data-key="white"`: 2, "<i></i>": 2, `aria-label="1 black, 2 white"`: 1} {
		if n := strings.Count(got, part); n != want {
			t.Errorf("%s appears %d times, want %d", part, n, want)
		}
	}
}
