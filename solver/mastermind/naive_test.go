package mastermind

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

const naiveNever = 1 << 20

// naive is the search written from the definition: every guess at every node, no
// bound and no symmetry.
type naive struct {
	Problem
	codes []Code
	memo  map[string]int
}

func newNaive(p Problem) *naive { return &naive{p, p.guessSet().list(), map[string]int{}} }

func (n *naive) left() int {
	if n.MaxGuesses > 0 {
		return n.MaxGuesses - len(n.After)
	}
	return -1
}

func (n *naive) guesses(secrets []Code) []Code {
	if n.Consistent {
		return secrets
	}
	return n.codes
}

func (g Game) cellsOf(guess Code, secrets []Code) map[Reply][]Code {
	cells := map[Reply][]Code{}
	for _, secret := range secrets {
		reply := g.Score(guess, secret)
		cells[reply] = append(cells[reply], secret)
	}
	return cells
}

// best returns the least total with so many guesses left; a negative number is no cap.
func (n *naive) best(secrets []Code, left int) int {
	if left == 0 {
		return naiveNever
	}
	if len(secrets) == 1 {
		return 1
	}
	key := binaryKey(secrets, left)
	if total, ok := n.memo[key]; ok {
		return total
	}
	total := naiveNever
	for _, guess := range n.guesses(secrets) {
		first := n.Score(guess, secrets[0])
		if slices.ContainsFunc(secrets, func(secret Code) bool { return n.Score(guess, secret) != first }) {
			total = min(total, n.starting(guess, secrets, left))
		}
	}
	n.memo[key] = total
	return total
}

func binaryKey(secrets []Code, left int) string {
	key := []byte{byte(left)}
	for _, secret := range secrets {
		key = append(key, byte(secret>>24), byte(secret>>16), byte(secret>>8), byte(secret))
	}
	return string(key)
}

func (n *naive) starting(guess Code, secrets []Code, left int) int {
	total := len(secrets)
	for reply, cell := range n.cellsOf(guess, secrets) {
		if reply != n.Win() {
			total += n.best(cell, max(left-1, -1))
		}
	}
	return min(total, naiveNever)
}

func (n *naive) optimum() int {
	secrets, _ := n.Secrets()
	switch first := n.fixedGuess(); {
	case !n.allows(1):
		return naiveNever
	case first != 0:
		return n.starting(first, secrets, n.left())
	}
	return n.best(secrets, n.left())
}

// randomProblem plays random guesses until at most so many secrets remain, and
// then draws each variant by chance.
func randomProblem(random *rand.Rand, game Game, most int) Problem {
	p := Problem{Game: game, Consistent: random.IntN(3) == 0}
	codes := game.Codes()
	secret, secrets := codes[random.IntN(len(codes))], codes
	for len(secrets) > most {
		if guess := codes[random.IntN(len(codes))]; guess != secret {
			p.After = append(p.After, Turn{guess, game.Score(guess, secret)})
			secrets = game.cellsOf(guess, secrets)[game.Score(guess, secret)]
		}
	}
	if random.IntN(2) == 0 {
		p.MaxGuesses = len(p.After) + 2 + random.IntN(3)
	}
	if allowed := newNaive(p).guesses(secrets); random.IntN(4) == 0 {
		p.First = allowed[random.IntN(len(allowed))]
	}
	return p
}

func describe(p Problem) string { return fmt.Sprintf("%+v", p) }
