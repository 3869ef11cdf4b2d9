package mastermind

import (
	"cmp"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"
)

// symbols spells the colours 1 to [MaxColors], so that ten colours are the ten digits.
const symbols = "1234567890ABCDE"

// Blank is the symbol of a hole in a guess. Its colour is 0.
const Blank = '.'

// Code is a guess or a secret. Codes of one game compare in dictionary order
// of their colours. The zero Code is no code.
//
// Each peg takes four bits, the first peg the highest: 1123 is 0x11230000.
type Code uint32

// length returns the number of pegs, up to the last that is not blank.
func (c Code) length() int { return MaxPegs - bits.TrailingZeros32(uint32(c))/4 }

// color returns the colour of a peg. Pegs count from 0 and colours from 1.
func (c Code) color(peg int) int {
	if peg < 0 || peg >= MaxPegs {
		return 0
	}
	return int(c>>(28-4*peg)) & 15
}

func (c Code) with(peg, color int) Code { return c | Code(color)<<(28-4*peg) }

// String writes colours as 1-9, 0, A, B and so on. For a game with its own
// symbols or with blanks, use [Game.Format].
func (c Code) String() string {
	var text [MaxPegs]byte
	for peg := range c.length() {
		text[peg] = ("?" + symbols)[c.color(peg)]
	}
	return string(text[:c.length()])
}

// Alphabet returns the symbols of the game's colours, in order.
func (g Game) Alphabet() string {
	return cmp.Or(g.Symbols, symbols[:min(max(g.Colors, 0), MaxColors)])
}

// WithSymbols returns the game with a colour for each symbol. The usual symbols leave Symbols empty.
func (g Game) WithSymbols(own string) Game {
	g.Symbols = narrow(own)
	g.Colors = utf8.RuneCountInString(g.Symbols)
	if strings.HasPrefix(symbols, g.Symbols) {
		g.Symbols = ""
	}
	return g
}

// colorOf returns the colour of a symbol in either case, or -1.
func (g Game) colorOf(symbol rune) int {
	color := 0
	for _, own := range g.Alphabet() {
		color++
		if own == symbol || unicode.ToUpper(own) == unicode.ToUpper(symbol) {
			return color
		}
	}
	return -1
}

// Format writes a code in the game's symbols.
func (g Game) Format(c Code) string {
	if g.Symbols == "" && !g.Blanks {
		return c.String()
	}
	colors := make([]int, max(min(g.Pegs, MaxPegs), c.length()))
	for peg := range colors {
		colors[peg] = c.color(peg)
	}
	return g.spell(colors)
}

func (g Game) spell(colors []int) string {
	alphabet, text := []rune(cmp.Or(g.Symbols, symbols)), make([]rune, len(colors))
	for peg, color := range colors {
		switch {
		case color == 0 && g.Blanks:
			text[peg] = Blank
		case color >= 1 && color <= len(alphabet):
			text[peg] = alphabet[color-1]
		default:
			text[peg] = '?'
		}
	}
	return string(text)
}

// ParseCode reads a guess such as 1123, in the game's symbols and in either case.
// Its error is a [*GameError] or a [*CodeError].
func (g Game) ParseCode(text string) (Code, error) {
	var colors []int
	for _, symbol := range narrow(text) {
		if symbol == Blank {
			colors = append(colors, 0)
		} else {
			colors = append(colors, g.colorOf(symbol))
		}
	}
	code, err := g.NewCode(colors...)
	if fault, ok := err.(*CodeError); ok {
		fault.Text = text
	}
	return code, err
}

// NewCode returns the guess with the given colours, each from 1, or 0 for a blank.
// Its error is a [*GameError] or a [*CodeError].
func (g Game) NewCode(colors ...int) (Code, error) {
	if err := g.Validate(); err != nil {
		return 0, err
	}
	code, fault := g.code(colors)
	if fault != nil {
		fault.Text = g.spell(colors)
		return 0, fault
	}
	return code, nil
}

// code returns a guess of a valid game, or an error without its Text.
func (g Game) code(colors []int) (Code, *CodeError) {
	for peg, color := range colors {
		if color < 0 || color > g.Colors || color == 0 && !g.Blanks {
			return 0, &CodeError{Game: g, Cause: UnknownColor, Peg: peg + 1}
		}
	}
	if len(colors) != g.Pegs {
		return 0, &CodeError{Game: g, Cause: WrongLength}
	}
	var code Code
	var used uint
	for peg, color := range colors {
		if g.NoRepeats && !g.RepeatsInGuesses && color != 0 && used>>color&1 != 0 {
			return 0, &CodeError{Game: g, Cause: RepeatedColor, Peg: peg + 1}
		}
		used |= 1 << color
		code = code.with(peg, color)
	}
	switch {
	case code == 0:
		return 0, &CodeError{Game: g, Cause: AllBlank}
	case g.NoLeadingZero && colors[0] == g.notFirst():
		return 0, &CodeError{Game: g, Cause: LeadingZero, Peg: 1}
	}
	return code, nil
}

// checkCode returns a [*CodeError] if a valid game does not allow the guess.
func (g Game) checkCode(c Code) error {
	var colors [MaxPegs]int
	for peg := range colors {
		colors[peg] = c.color(peg)
	}
	length := c.length()
	if g.Blanks {
		length = max(length, g.Pegs)
	}
	if _, fault := g.code(colors[:length]); fault != nil {
		fault.Text = g.Format(c)
		return fault
	}
	return nil
}
