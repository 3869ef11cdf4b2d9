package mastermind

import "unicode"

// The largest games that the package accepts.
const (
	MaxPegs   = 8
	MaxColors = 15
	// MaxSecrets admits 6 pegs and 10 colours, and MaxGuessCodes the same with blanks.
	MaxSecrets    = 1_000_000
	MaxGuessCodes = 1_771_560
	// MaxPegsTimesColors lets a code be scored in one machine word.
	MaxPegsTimesColors = 64
)

// Game is a game of Mastermind: its secrets, its guesses and its reply. Every secret may be guessed.
type Game struct {
	Pegs, Colors int
	// NoRepeats forbids a colour to appear twice, in secrets and in guesses.
	NoRepeats bool
	// RepeatsInGuesses, with NoRepeats, forbids it in secrets alone.
	RepeatsInGuesses bool
	// NoLeadingZero forbids a secret or a guess to start with the symbol 0.
	NoLeadingZero bool
	// Blanks lets a guess leave holes, which match nothing.
	Blanks bool
	// BlackOnly leaves the white pegs out of the reply.
	BlackOnly bool
	// Symbols, if not empty, has a letter or digit for each colour, in place of 1-9, 0 and A-E.
	Symbols string
}

// Validate returns a [*GameError] if the game cannot be played or is too large.
func (g Game) Validate() error {
	switch {
	case g.Pegs < 1 || g.Pegs > MaxPegs:
		return &GameError{g, PegsOutOfRange}
	case g.Colors < 1 || g.Colors > MaxColors:
		return &GameError{g, ColorsOutOfRange}
	case !g.validSymbols():
		return &GameError{g, BadSymbols}
	case g.NoRepeats && g.Colors < g.Pegs:
		return &GameError{g, TooFewColors}
	case g.RepeatsInGuesses && !g.NoRepeats:
		return &GameError{g, RepeatsAlready}
	case g.NoLeadingZero && (g.notFirst() == 0 || g.Colors == 1):
		return &GameError{g, NoZero}
	case g.Size() > MaxSecrets:
		return &GameError{g, TooManyCodes}
	case g.GuessCount() > MaxGuessCodes:
		return &GameError{g, TooManyGuesses}
	case g.Pegs*g.Colors > MaxPegsTimesColors:
		return &GameError{g, TooWide}
	}
	return nil
}

func (g Game) validSymbols() bool {
	color := 0
	for _, symbol := range g.Symbols {
		color++
		if !unicode.IsLetter(symbol) && !unicode.IsDigit(symbol) || g.colorOf(symbol) != color {
			return false
		}
	}
	return g.Symbols == "" || color == g.Colors && narrow(g.Symbols) == g.Symbols
}

// notFirst returns the colour that no code starts with, or 0.
func (g Game) notFirst() int {
	if !g.NoLeadingZero {
		return 0
	}
	return max(g.colorOf('0'), 0)
}

// codeSet describes the secrets or the guesses of a game.
type codeSet struct {
	pegs, colors     int
	distinct, blanks bool
	notFirst         int
}

func (g Game) secretSet() codeSet { return codeSet{g.Pegs, g.Colors, g.NoRepeats, false, g.notFirst()} }

func (g Game) guessSet() codeSet {
	return codeSet{g.Pegs, g.Colors, g.NoRepeats && !g.RepeatsInGuesses, g.Blanks, g.notFirst()}
}

// size counts the codes, and with blanks also the one that has nothing else.
func (s codeSet) size() int64 {
	var filled [MaxPegs + 2]int64 // the beginnings that have so many pegs that are not blank
	filled[0] = 1
	for peg := range s.pegs {
		for k := peg; k >= 0; k-- {
			choices := s.colors
			if s.distinct {
				choices -= k
			}
			if peg == 0 && s.notFirst != 0 {
				choices--
			}
			filled[k+1] += filled[k] * int64(max(choices, 0))
			if !s.blanks {
				filled[k] = 0
			}
		}
	}
	var size int64
	for _, codes := range filled {
		size += codes
	}
	return size
}

// list returns the codes in ascending order.
func (s codeSet) list() []Code {
	codes := make([]Code, 0, s.size())
	var extend func(prefix Code, peg int, used uint)
	extend = func(prefix Code, peg int, used uint) {
		if peg == s.pegs {
			if prefix != 0 {
				codes = append(codes, prefix)
			}
			return
		}
		if s.blanks {
			extend(prefix, peg+1, used)
		}
		for color := 1; color <= s.colors; color++ {
			if (!s.distinct || used>>color&1 == 0) && (peg > 0 || color != s.notFirst) {
				extend(prefix.with(peg, color), peg+1, used|1<<color)
			}
		}
	}
	extend(0, 0, 0)
	return codes
}

// Size returns the number of secrets, or 0 if the pegs or colours are out of range.
func (g Game) Size() int64 {
	if g.Pegs < 1 || g.Pegs > MaxPegs || g.Colors < 1 || g.Colors > MaxColors {
		return 0
	}
	return g.secretSet().size()
}

// GuessCount returns the number of codes that may be guessed, or 0 if the pegs or colours are out of range.
func (g Game) GuessCount() int64 {
	switch {
	case g.Size() == 0:
		return 0
	case g.Blanks:
		return g.guessSet().size() - 1
	}
	return g.guessSet().size()
}

// Codes returns every secret in ascending order, or nil if the game is not valid.
func (g Game) Codes() []Code {
	if g.Validate() != nil {
		return nil
	}
	return g.secretSet().list()
}

// Win returns the reply that ends the game.
func (g Game) Win() Reply { return Reply{Black: g.Pegs} }

// Replies returns every reply that can occur in the game, ordered by black and
// then white pegs, or nil if the game is not valid. A tiny game with blanks or
// with no leading zero may lack a few of them.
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
	return replies
}

// occurs reports whether some guess and secret give a reply of no more pegs than a code has.
func (g Game) occurs(r Reply) bool {
	misses := g.Pegs - r.Black - r.White
	switch {
	case r.White == 1 && misses == 0, g.BlackOnly && r.White > 0:
		return false
	case g.BlackOnly:
		g.BlackOnly = false
		return g.occurs(r) || g.occurs(Reply{r.Black, misses})
	case g.Blanks:
		return g.Colors > 1 || r.White == 0
	case g.RepeatsInGuesses:
		return g.Colors > g.Pegs || r.Black > 0 || r.White > 1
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
