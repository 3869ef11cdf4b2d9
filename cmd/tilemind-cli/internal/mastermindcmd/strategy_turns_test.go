package mastermindcmd

import (
	"slices"
	"strings"
	"testing"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func TestAfterTakesNoMoreTurnsThanAGameHas(t *testing.T) {
	game, turns := mastermind.Game{Pegs: 1, Colors: 2}, strings.Repeat("1:0,0 ", mastermind.MaxDepth)
	if got, err := parseTurns(game, []string{turns}); len(got) != mastermind.MaxDepth {
		t.Errorf("got %d turns, %v", len(got), err)
	}
	if _, err := parseTurns(game, []string{turns, "1:0,0"}); err == nil || !strings.Contains(err.Error(), "limit of 64") {
		t.Errorf("got %v", err)
	}
}

func FuzzTurns(f *testing.F) {
	f.Add("12a0: 1, 0\t1111:0,0")
	f.Fuzz(func(t *testing.T, text string) {
		game := mastermind.Game{Pegs: 4, Colors: 12}
		if turns, err := parseTurns(game, []string{text}); err == nil {
			if again, err := parseTurns(game, []string{cli.Spaced(turns)}); !slices.Equal(again, turns) {
				t.Errorf("turns %v read back as %v, %v", turns, again, err)
			}
		}
	})
}
