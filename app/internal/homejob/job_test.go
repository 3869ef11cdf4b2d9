package homejob

import (
	"testing"

	"github.com/tilemind/tilemind/solver/mastermind"
)

func TestGamesAddUpToTheOptimum(t *testing.T) {
	r := Request{mastermind.Game{Pegs: 3, Colors: 2}, []string{"111", "112", "121", "122", "211", "212", "221", "222"}}
	got, err := show(r)
	if err != nil {
		t.Fatal(err)
	}
	guesses := 0
	for i, game := range got.Games {
		guesses += len(game)
		if last := game[len(game)-1]; last.Guess.String() != r.Secrets[i] || last.Left != 0 || len(game) > 1 && game[0].Left == 0 {
			t.Errorf("secret %s: %v", r.Secrets[i], game)
		}
	}
	if guesses != 18 || got.Total != 18 || !got.Proven {
		t.Errorf("%d guesses played; %+v", guesses, got)
	}
}
