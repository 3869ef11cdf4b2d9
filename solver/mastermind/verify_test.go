package mastermind

import (
	"errors"
	"slices"
	"testing"
)

func TestVerifyNamesTheFault(t *testing.T) {
	game := Game{Pegs: 2, Colors: 2}
	node := func(guess string, branches ...Branch) *Node {
		return &Node{Guess: code(t, game, guess), Branches: branches}
	}
	none, one, swap := Reply{0, 0}, Reply{1, 0}, Reply{0, 2}
	pair := node("12", Branch{swap, node("21")})
	good := node("11", Branch{none, node("22")}, Branch{one, pair})
	endless := node("11")
	endless.Branches = []Branch{{none, endless}, {one, pair}}

	s, err := Verify(Problem{Game: game}, good)
	if err != nil || s.Total != 8 || s.Depth != 3 || s.Proven || !slices.Equal(s.Tree.Lengths(), []int{1, 2, 1}) {
		t.Fatalf("a good tree: %+v, %v", s, err)
	}
	for _, c := range []struct {
		problem Problem
		tree    *Node
		cause   TreeCause
		want    string
	}{
		{Problem{}, nil, MissingBranch, "at the root: no guess follows, so the secret 11 is never found"},
		{Problem{}, node("11", Branch{one, pair}), MissingBranch, "after 11:0,0: no guess follows, so the secret 22 is never found"},
		{Problem{}, &Node{Guess: code(t, classic, "1123")}, IllegalGuess, `at the root: "1123" is not a code of this game`},
		{Problem{}, node("11", append(good.Branches, Branch{swap, pair})...), SpareBranch, "after 11:0,2: no secret takes this branch"},
		{Problem{}, node("11", append(good.Branches, Branch{one, pair})...), SpareBranch, "after 11:1,0: no secret takes this branch"},
		{Problem{First: pair.Guess}, good, WrongFirstGuess, "at the root: 11 is not the fixed first guess"},
		{Problem{MaxGuesses: 2}, good, TooDeep, "after 11:1,0 12:0,2: no guess is left, and the secret 21 is not found yet"},
		{Problem{Consistent: true}, endless, InconsistentGuess, "after 11:0,0: 11 cannot be the secret, and only consistent guesses are allowed"},
		{Problem{}, endless, TooDeep, ""},
	} {
		var fault *TreeError
		c.problem.Game = game
		if _, err := Verify(c.problem, c.tree); !errors.As(err, &fault) || fault.Cause != c.cause || c.want != "" && err.Error() != c.want {
			t.Errorf("%v, want cause %d: %s", err, c.cause, c.want)
		}
	}
}
