package mastermind

import "slices"

// Problem is a position in a game, with the rules that a strategy must keep.
type Problem struct {
	Game
	// After holds the turns already played. Totals and depths count only the
	// guesses still to come, over the codes still possible.
	After []Turn
	// First, if not zero, fixes the next guess. If it is the first guess of
	// After, it has been played and fixes nothing more.
	First Code
	// Consistent allows only guesses that can still be the secret.
	Consistent bool
	// MaxGuesses, if positive, caps the length of the whole game, After included.
	MaxGuesses int
}

// Secrets returns the codes still possible, in ascending order, or the reason
// why the problem cannot be posed: a [*GameError], a [*CodeError] or a [*HistoryError].
func (p Problem) Secrets() ([]Code, error) {
	secrets, err := p.Remaining(p.After)
	if err != nil {
		return nil, err
	}
	if played := len(p.After); played > 0 && p.After[played-1].Reply == p.Win() {
		return nil, &HistoryError{Number: played, Turn: p.After[played-1], Cause: GameOver, Game: p.Game}
	}
	if next := p.fixedGuess(); next != 0 {
		if err := p.checkCode(next); err != nil {
			return nil, err
		}
		if p.Consistent && !slices.Contains(secrets, next) {
			return nil, &CodeError{Game: p.Game, Text: p.Format(next), Cause: Inconsistent}
		}
	}
	return secrets, nil
}

// fixedGuess returns the guess that a strategy must start with, or zero.
func (p Problem) fixedGuess() Code {
	if len(p.After) > 0 && p.After[0].Guess == p.First {
		return 0
	}
	return p.First
}

// allows reports whether that many further guesses keep within the cap.
func (p Problem) allows(guesses int) bool {
	return p.MaxGuesses <= 0 || len(p.After)+guesses <= p.MaxGuesses
}
