package mastermind

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Suggestion returns a game much like the error's own in which the text is a code, and so
// are the others of its length, if there is one.
func (e *CodeError) Suggestion() (g Game, found bool) {
	g, pegs := e.Game, utf8.RuneCountInString(narrow(e.Text))
	var codes []string
	for _, text := range append([]string{e.Text}, e.Others...) {
		if code := strings.ToUpper(narrow(text)); utf8.RuneCountInString(code) == pegs {
			codes = append(codes, code)
		}
	}
	// Each change mends one fault, and may bring the next to light.
	for range 5 {
		var err error
		for i := 0; i < len(codes) && err == nil; i++ {
			_, err = g.ParseCode(codes[i])
		}
		fault, isCode := err.(*CodeError)
		if !isCode {
			return g, err == nil && g != e.Game
		}
		switch fault.Cause {
		case WrongLength:
			g.Pegs = pegs
		case RepeatedColor:
			g.RepeatsInGuesses = true
		case LeadingZero:
			g.NoLeadingZero = false
		case UnknownColor:
			g = g.withSymbolsOf(strings.Join(codes, ""))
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
	for i, r := range text + colorLetters {
		if (i < len(text) || len(own) < g.Colors) && !strings.ContainsRune(string(own), r) {
			own = append(own, r)
		}
	}
	return g.WithSymbols(string(own))
}

// colorLetters are the initials of the colours that boards most often have.
const colorLetters = "RGBYOPWKCMTVLSN"
