package mastermindpage

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// round is a game of Play. The replies follow from the seed.
type round struct {
	seed    string
	guesses []mastermind.Code
	hints   []int // the turns, from 1, for which a hint was asked
	gaveUp  bool
}

var errRoundOver = errors.New("the game is over")

func newRound() round {
	const letters = "abcdefghjkmnpqrstuvwxyz"
	seed := make([]byte, 8)
	for i := range seed {
		seed[i] = letters[rand.N(len(letters))]
	}
	return round{seed: string(seed)}
}

// secret picks the pegs in turn, each by four bytes of the seed's hash. Links
// depend on this, so it must not change within a version.
func (r round) secret(g mastermind.Game) mastermind.Code {
	if g.Validate() != nil {
		return 0
	}
	free := make([]int, g.Colors)
	for i := range free {
		free[i] = i + 1
	}
	hash, colors := sha256.Sum256([]byte(r.seed)), make([]int, g.Pegs)
	for peg := range colors {
		i := int(binary.BigEndian.Uint32(hash[4*peg:]) % uint32(len(free)))
		if colors[peg] = free[i]; g.NoRepeats {
			free = slices.Delete(free, i, i+1)
		}
	}
	code, _ := g.NewCode(colors...)
	return code
}

func (r round) turns(g mastermind.Game) []mastermind.Turn {
	secret := r.secret(g)
	turns := make([]mastermind.Turn, len(r.guesses))
	for i, guess := range r.guesses {
		turns[i] = mastermind.Turn{Guess: guess, Reply: mastermind.Score(guess, secret)}
	}
	return turns
}

func (r round) won(g mastermind.Game) bool { return slices.Contains(r.guesses, r.secret(g)) }

func (r round) over(by rules) bool {
	played := len(r.guesses)
	return r.gaveUp || r.won(by.Game) || played >= maxTurns || by.maxGuesses > 0 && played >= by.maxGuesses
}

// hinted reports whether a hint was asked for the turn, counted from 1.
func (r round) hinted(turn int) bool { return slices.Contains(r.hints, turn) }

func (r round) withHint() round {
	if next := len(r.guesses) + 1; !r.hinted(next) {
		r.hints = append(slices.Clip(r.hints), next)
	}
	return r
}

// withGuess plays a guess, unless the rules forbid it.
func (r round) withGuess(by rules, text string) (round, error) {
	guess, err := by.ParseCode(text)
	if err != nil {
		return r, err
	}
	if r.over(by) {
		return r, errRoundOver
	}
	ruledOut := func(t mastermind.Turn) bool { return mastermind.Score(t.Guess, guess) != t.Reply }
	if by.consistent && slices.ContainsFunc(r.turns(by.Game), ruledOut) {
		return r, &mastermind.CodeError{Game: by.Game, Text: text, Cause: mastermind.Inconsistent}
	}
	r.guesses = append(slices.Clip(r.guesses), guess)
	return r, nil
}
