package mastermind

import "slices"

// The largest games that the package accepts.
const (
	MaxPegs   = 8
	MaxColors = 15
	MaxCodes  = 65536
)

// Game is a size of Mastermind.
type Game struct {
	Pegs, Colors int
	// NoRepeats forbids a colour to appear twice, in secrets and in guesses.
	NoRepeats bool
}

// Validate returns a [*GameError] if the game cannot be played or is too large.
func (g Game) Validate() error {
	switch {
	case g.Pegs < 1 || g.Pegs > MaxPegs:
		return &GameError{g, PegsOutOfRange}
	case g.Colors < 1 || g.Colors > MaxColors:
		return &GameError{g, ColorsOutOfRange}
	case g.NoRepeats && g.Colors < g.Pegs:
		return &GameError{g, TooFewColors}
	case g.Size() > MaxCodes:
		return &GameError{g, TooManyCodes}
	}
	return nil
}

// Size returns the number of codes, or 0 if the pegs or colours are out of range.
func (g Game) Size() int64 {
	if g.Pegs < 1 || g.Pegs > MaxPegs || g.Colors < 1 || g.Colors > MaxColors {
		return 0
	}
	size, choices := int64(1), int64(g.Colors)
	for range g.Pegs {
		size *= choices
		if g.NoRepeats {
			choices--
		}
	}
	return size
}

// Codes returns every code in ascending order, or nil if the game is not valid.
func (g Game) Codes() []Code {
	if g.Validate() != nil {
		return nil
	}
	codes := make([]Code, 0, g.Size())
	var extend func(prefix Code, peg int, used uint)
	extend = func(prefix Code, peg int, used uint) {
		if peg == g.Pegs {
			codes = append(codes, prefix)
			return
		}
		for color := 1; color <= g.Colors; color++ {
			if !g.NoRepeats || used>>color&1 == 0 {
				extend(prefix.with(peg, color), peg+1, used|1<<color)
			}
		}
	}
	extend(0, 0, 0)
	return codes
}

// Win returns the reply that ends the game.
func (g Game) Win() Reply { return Reply{Black: g.Pegs} }

// Replies returns every reply that can occur in the game, ordered by black and
// then white pegs, or nil if the game is not valid.
func (g Game) Replies() []Reply {
	if g.Validate() != nil {
		return nil
	}
	var replies []Reply
	for black := 0; black <= g.Pegs; black++ {
		for white := 0; black+white <= g.Pegs; white++ {
			if reply := (Reply{black, white}); g.occurs(reply) {
				replies = append(replies, reply)
			}
		}
	}
	return slices.Clip(replies)
}

// occurs reports whether some guess and secret give the reply.
func (g Game) occurs(r Reply) bool {
	misses := g.Pegs - r.Black - r.White
	switch {
	case r.Black < 0 || r.White < 0 || r.Black > g.Pegs || r.White > g.Pegs || misses < 0:
		return false
	case r.White == 1 && misses == 0:
		return false
	case g.NoRepeats:
		return misses <= g.Colors-g.Pegs
	case g.Colors == 1:
		return r.Black == g.Pegs
	case g.Colors == 2:
		// With two colours, misplaced pegs come in swapped pairs.
		return r.White%2 == 0
	}
	return true
}
