package game

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// Round is a game of Play. The replies follow from the seed.
type Round struct {
	Seed    string
	order   string // the symbols as the seed counts them, if they have been reordered since
	Guesses []mastermind.Code
	hints   []int // the turns, from 1, for which a hint was asked
	GaveUp  bool
}

var ErrRoundOver = errors.New("the game is over")

func NewRound() Round {
	const letters = "abcdefghjkmnpqrstuvwxyz"
	seed := make([]byte, 8)
	for i := range seed {
		seed[i] = letters[rand.N(len(letters))]
	}
	return Round{Seed: string(seed)}
}

// Secret picks the pegs in turn, each by four bytes of the seed's hash. Links
// depend on this, so it must not change within a version.
func (r Round) Secret(g mastermind.Game) mastermind.Code {
	if g.Validate() != nil {
		return 0
	}
	if r.order != "" {
		drawn := g.WithSymbols(r.order)
		return mastermindjob.Carry(Round{Seed: r.Seed}.Secret(drawn), drawn, g)
	}
	free := make([]int, g.Colors)
	for i := range free {
		free[i] = i + 1
	}
	hash, colors := sha256.Sum256([]byte(r.Seed)), make([]int, g.Pegs)
	for peg := range colors {
		choices := free
		if peg == 0 && g.NoLeadingZero {
			zero := slices.Index([]rune(g.Alphabet()), '0')
			choices = slices.Delete(slices.Clone(free), zero, zero+1)
		}
		colors[peg] = choices[binary.BigEndian.Uint32(hash[4*peg:])%uint32(len(choices))]
		if g.NoRepeats {
			free = slices.DeleteFunc(free, func(color int) bool { return color == colors[peg] })
		}
	}
	code, _ := g.NewCode(colors...)
	return code
}

func (r Round) turns(g mastermind.Game) []mastermind.Turn {
	secret := r.Secret(g)
	turns := make([]mastermind.Turn, len(r.Guesses))
	for i, guess := range r.Guesses {
		turns[i] = mastermind.Turn{Guess: guess, Reply: g.Score(guess, secret)}
	}
	return turns
}

func (r Round) won(g mastermind.Game) bool { return slices.Contains(r.Guesses, r.Secret(g)) }

func (r Round) Over(by Rules) bool {
	played := len(r.Guesses)
	return r.GaveUp || r.won(by.Game) || played >= MaxTurns || by.MaxGuesses > 0 && played >= by.MaxGuesses
}

// under carries the game over to other rules, if they have its secret and allow its guesses. One that is over stays so.
func (r Round) under(old, now Rules) Round {
	// Which guesses are allowed, what a reply tells, and what the colours are called has no bearing on the secret.
	same, names := old.Game, mastermindjob.NewRenaming(old.Game, now.Game)
	same.Blanks, same.RepeatsInGuesses, same.BlackOnly, same.Symbols = now.Blanks, now.RepeatsInGuesses, now.BlackOnly, now.Symbols
	carried := Round{Seed: r.Seed, order: names.Apply(cmp.Or(r.order, old.Alphabet())), hints: r.hints}
	if carried.order == strings.ToUpper(now.Alphabet()) {
		carried.order = ""
	}
	if r.Seed == "" || same != now.Game || carried.Secret(now.Game) != mastermindjob.Carry(r.Secret(old.Game), old.Game, now.Game) {
		return Round{}
	}
	for _, guess := range r.Guesses {
		var err error
		carried, err = carried.WithGuess(now, names.Apply(old.Format(guess)))
		if err != nil {
			return Round{}
		}
	}
	carried.GaveUp = r.Over(old) && !carried.Over(now)
	return carried
}

// Hinted reports whether a hint was asked for the turn, counted from 1.
func (r Round) Hinted(turn int) bool { return slices.Contains(r.hints, turn) }

func (r Round) WithHint() Round {
	if next := len(r.Guesses) + 1; !r.Hinted(next) {
		r.hints = append(slices.Clip(r.hints), next)
	}
	return r
}

// WithGuess plays a guess, unless the rules forbid it.
func (r Round) WithGuess(by Rules, text string) (Round, error) {
	guess, err := by.ParseCode(text)
	if err != nil {
		return r, err
	}
	if r.Over(by) {
		return r, ErrRoundOver
	}
	ruledOut := func(t mastermind.Turn) bool { return by.Score(t.Guess, guess) != t.Reply }
	if by.Consistent && (!canBeSecret(by.Game, guess) || slices.ContainsFunc(r.turns(by.Game), ruledOut)) {
		return r, &mastermind.CodeError{Game: by.Game, Text: text, Cause: mastermind.Inconsistent}
	}
	r.Guesses = append(slices.Clip(r.Guesses), guess)
	return r, nil
}

// Invitation is the link that sets a friend the same secret, with nothing played.
func (s State) Invitation() string {
	fresh := NewState().WithView(Play)
	fresh.Rules, fresh.Round = s.Rules, Round{Seed: s.Round.Seed, order: s.Round.order}
	return fresh.Query()
}
