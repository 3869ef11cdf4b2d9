// Package peg draws Mastermind codes and replies. Each peg carries its symbol
// as well as its colour. Set the size with the CSS property --peg-size.
package peg

import (
	"slices"
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// Code draws a code that is written as on the command line, such as "1123".
func Code(code string) app.UI { return CodeHTML(code).UI() }

// CodeHTML is Code for callers that build markup.
func CodeHTML(code string) markup.HTML { return GameCodeHTML(mastermind.Game{}, code) }

// GameCodeHTML draws a code that is written in a game's symbols.
func GameCodeHTML(g mastermind.Game, code string) markup.HTML {
	pegs := markup.Each([]rune(code), func(symbol rune) markup.HTML { return HTML(g, symbol) })
	return markup.Tag("span", "pegs").Attr("role", "img").Attr("aria-label", Spell(code)).With(pegs)
}

// HTML is one peg.
func HTML(g mastermind.Game, symbol rune) markup.HTML {
	return markup.Tag("span", "peg").Attr("data-peg", paint(g, symbol)).Text(string(symbol))
}

// The style sheet names its paints by the usual symbols. Letters has the initial of
// each paint: K is black, N brown, S salmon and V violet.
const (
	paints  = "143256907CDEA8B"
	Letters = "RGBYOPWKCMTVLSN"
)

// paint draws digits plain, letters in the colours that they stand for, and any other symbols in the usual order.
func paint(g mastermind.Game, symbol rune) string {
	const usual = "1234567890ABCDE"
	symbols, upper := []rune(strings.ToUpper(g.Symbols)), unicode.ToUpper(symbol)
	at := slices.Index(symbols, upper)
	switch {
	case at < 0 || at >= len(usual):
		return string(symbol)
	case HasPlainDigits(g):
		return "digit"
	case HasColorLetters(g):
		return string(paints[strings.IndexRune(Letters, upper)])
	}
	return string(usual[at])
}

// HasPlainDigits reports whether a game's own symbols are numbers.
func HasPlainDigits(g mastermind.Game) bool {
	return g.Symbols != "" && strings.Trim(g.Symbols, "0123456789") == ""
}

// IsNumberGame reports whether a game's players speak of bulls and cows.
func IsNumberGame(g mastermind.Game) bool {
	return HasPlainDigits(g) || g.NoRepeats && g.Alphabet() == "1234567890"
}

// HasColorLetters reports whether a game's own symbols are all in [Letters].
func HasColorLetters(g mastermind.Game) bool {
	return g.Symbols != "" && strings.Trim(strings.ToUpper(g.Symbols), Letters) == ""
}

// Spell spaces a code out, so that it is not read aloud as one number.
func Spell(code string) string { return strings.Join(strings.Split(code, ""), " ") }

// Reply draws the black and white key pegs of a game with so many pegs.
func Reply(lang i18n.Lang, black, white, pegs int) app.UI {
	return ReplyHTML(lang, mastermind.Game{Pegs: pegs}, mastermind.Reply{Black: black, White: white}).UI()
}

// ReplyHTML draws a reply under a game's rules, for callers that build markup.
func ReplyHTML(lang i18n.Lang, g mastermind.Game, r mastermind.Reply) markup.HTML {
	keys := func(color string, count int) markup.HTML {
		return markup.Join(slices.Repeat([]markup.HTML{markup.Tag("i", "").Attr("data-key", color).With()}, count)...)
	}
	name := ReplyName(lang, g, r)
	return markup.Tag("span", "reply").Attr("role", "img").Attr("aria-label", name).Attr("title", name).With(
		markup.Span("reply-keys", keys("black", r.Black), keys("white", r.White), keys("", max(g.Pegs-r.Black-r.White, 0))),
		markup.Tag("span", "reply-text").Text(g.FormatReply(r)),
	)
}

// ReplyName says a reply in words.
func ReplyName(lang i18n.Lang, g mastermind.Game, r mastermind.Reply) string {
	both, blackOnly := msgReply, msgBlackReply
	if IsNumberGame(g) {
		both, blackOnly = msgBullsAndCows, msgBullsOnly
	}
	if g.BlackOnly {
		return lang.T(blackOnly, r.Black)
	}
	return lang.T(both, r.Black, r.White)
}
