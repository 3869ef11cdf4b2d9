package mastermind

import (
	"math/bits"
	"strings"
	"unicode"
)

// symbols spells the colours 1 to [MaxColors], so that ten colours are the ten digits.
const symbols = "1234567890ABCDE"

// Code is a guess or a secret. Codes of one game compare in dictionary order
// of their colours. The zero Code is no code.
//
// Each peg takes four bits, the first peg the highest: 1123 is 0x11230000.
type Code uint32

// Len returns the number of pegs.
func (c Code) Len() int { return MaxPegs - bits.TrailingZeros32(uint32(c))/4 }

// Color returns the colour of a peg. Pegs count from 0 and colours from 1.
func (c Code) Color(peg int) int {
	if peg < 0 || peg >= MaxPegs {
		return 0
	}
	return int(c>>(28-4*peg)) & 15
}

func (c Code) with(peg, color int) Code { return c | Code(color)<<(28-4*peg) }

// String writes colours as 1-9, 0, A, B and so on.
func (c Code) String() string {
	var text [MaxPegs]byte
	for peg := range c.Len() {
		text[peg] = ("?" + symbols)[c.Color(peg)]
	}
	return string(text[:c.Len()])
}

// ParseCode reads a code such as 1123, in either case. Its error is a [*GameError] or a [*CodeError].
func (g Game) ParseCode(text string) (Code, error) {
	if err := g.Validate(); err != nil {
		return 0, err
	}
	var colors []int
	for _, symbol := range narrow(text) {
		colors = append(colors, strings.IndexRune(symbols, unicode.ToUpper(symbol))+1)
	}
	return g.code(text, colors)
}

// NewCode returns the code with the given colours, each from 1. Its error is a
// [*GameError] or a [*CodeError].
func (g Game) NewCode(colors ...int) (Code, error) {
	if err := g.Validate(); err != nil {
		return 0, err
	}
	text := make([]byte, len(colors))
	for peg, color := range colors {
		text[peg] = '?'
		if color >= 1 && color <= MaxColors {
			text[peg] = symbols[color-1]
		}
	}
	return g.code(string(text), colors)
}

func (g Game) code(text string, colors []int) (Code, error) {
	var used uint
	for peg, color := range colors {
		if color < 1 || color > g.Colors {
			return 0, &CodeError{g, text, UnknownColor, peg + 1}
		}
	}
	if len(colors) != g.Pegs {
		return 0, &CodeError{g, text, WrongLength, 0}
	}
	var code Code
	for peg, color := range colors {
		if g.NoRepeats && used>>color&1 != 0 {
			return 0, &CodeError{g, text, RepeatedColor, peg + 1}
		}
		used |= 1 << color
		code = code.with(peg, color)
	}
	return code, nil
}

// checkCode returns a [*CodeError] if the code does not belong to the game.
func (g Game) checkCode(c Code) error {
	_, err := g.ParseCode(c.String())
	return err
}

// narrow replaces the full-width characters that an input method types by plain ones.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case r == '、':
			return ','
		}
		return r
	}, text)
}
