package mastermind

import (
	"math"
	"slices"
	"testing"
)

// naiveChoice scores every guess as the heuristic is defined.
func naiveChoice(method Method, guesses, secrets []Code) (best Code) {
	least := math.Inf(1)
	for _, guess := range guesses {
		score := 0.0
		for _, cell := range (Game{}).cellsOf(guess, secrets) {
			switch size := float64(len(cell)); method {
			case Knuth:
				score = max(score, size)
			case MostParts:
				score--
			case Entropy:
				score += size * math.Log(size)
			case ExpectedSize:
				score += size * size
			}
		}
		if slices.Contains(secrets, guess) {
			score -= 1e-6 // wins a tie
		}
		if score < least-1e-9 {
			best, least = guess, score
		}
	}
	return best
}

func TestHeuristicsMatchTheirDefinitions(t *testing.T) {
	forRandomProblems(1, func(p Problem) {
		p.First, p.MaxGuesses = 0, 0
		n := newNaive(p)
		for method := Knuth; method <= ExpectedSize; method++ {
			var check func(*Node, []Code)
			check = func(node *Node, secrets []Code) {
				if want := naiveChoice(method, n.guesses(secrets), secrets); node.Guess != want {
					t.Fatalf("%s: %s plays %s among %v, want %s", describe(p), method, node.Guess, secrets, want)
				}
				for _, branch := range node.Branches {
					check(branch.Next, Game{}.cellsOf(node.Guess, secrets)[branch.Reply])
				}
			}
			secrets, _ := p.Secrets()
			check(solve(t, p, Options{Method: method}).Tree, secrets)
		}
	})
}

func TestMethodNames(t *testing.T) {
	for method := Optimal; method <= ExpectedSize; method++ {
		if read, err := ParseMethod(method.String()); read != method || err != nil {
			t.Errorf("%s reads back as %s, %v", method, read, err)
		}
	}
	if _, err := Solve(t.Context(), Problem{Game: classic}, Options{Method: 9}); err == nil {
		t.Error("method 9 was accepted")
	}
}
