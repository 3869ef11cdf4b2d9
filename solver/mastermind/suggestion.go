package mastermind

import (
	"strings"
	"unicode"
)

// Suggestion returns a game much like the error's own in which the text is a code, if there is one.
func (e *CodeError) Suggestion() (g Game, found bool) {
	g, text := e.Game, strings.ToUpper(narrow(e.Text))
	// Each change mends one fault, and may bring the next to light.
	for range 5 {
		_, err := g.ParseCode(text)
		fault, isCode := err.(*CodeError)
		if !isCode {
			return g, err == nil && g != e.Game
		}
		switch fault.Cause {
		case WrongLength:
			g.Pegs = len([]rune(text))
		case RepeatedColor:
			g.RepeatsInGuesses = true
		case LeadingZero:
			g.NoLeadingZero = false
		case UnknownColor:
			g = g.withSymbolsOf(text)
		}
	}
	return g, false
}

// withSymbolsOf gives a game the blanks, symbols or colours that a text in upper case needs.
func (g Game) withSymbolsOf(text string) Game {
	if strings.ContainsRune(text, Blank) {
		g.Blanks, text = true, strings.ReplaceAll(text, string(Blank), "")
	}
	within := func(symbols string) bool {
		return !strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune(symbols, r) })
	}
	if within(strings.ToUpper(g.Alphabet())) {
		return g
	}
	for _, usual := range []string{symbols, "0123456789ABCDE", colorLetters, "ABCDEFGHIJKLMNO"} {
		if within(usual[:g.Colors]) {
			return g.WithSymbols(usual[:g.Colors])
		}
	}
	for colors := g.Colors + 1; colors <= MaxColors && g.Symbols == "" && strings.ContainsFunc(text, unicode.IsDigit); colors++ {
		if within(symbols[:colors]) {
			g.Colors = colors
			return g
		}
	}
	if strings.ContainsFunc(text, unicode.IsDigit) {
		return g
	}
	var own []rune
	for _, r := range text + colorLetters {
		if len(own) < g.Colors && !strings.ContainsRune(string(own), r) {
			own = append(own, r)
		}
	}
	return g.WithSymbols(string(own))
}

// colorLetters are the initials of the colours that boards most often have.
const colorLetters = "RGBYOPWKCMTVLSN"
