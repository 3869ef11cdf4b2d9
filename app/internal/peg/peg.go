// Package peg draws Mastermind codes and replies. Each peg carries its symbol
// as well as its colour. Set the size with the CSS property --peg-size.
package peg

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
)

// Code draws a code that is written as on the command line, such as "1123".
func Code(code string) app.UI { return CodeHTML(code).UI() }

// CodeHTML is Code for callers that build markup.
func CodeHTML(code string) markup.HTML {
	return markup.Tag("span", "pegs").Attr("role", "img").Attr("aria-label", Spell(code)).With(markup.Each([]rune(code), HTML))
}

// HTML is one peg.
func HTML(symbol rune) markup.HTML {
	return markup.Tag("span", "peg").Attr("data-peg", string(symbol)).Text(string(symbol))
}

// Spell spaces a code out, so that it is not read aloud as one number.
func Spell(code string) string { return strings.Join(strings.Split(code, ""), " ") }

// Reply draws the black and white key pegs of a game with so many pegs.
func Reply(lang i18n.Lang, black, white, pegs int) app.UI {
	return ReplyHTML(lang, black, white, pegs).UI()
}

// ReplyHTML is Reply for callers that build markup.
func ReplyHTML(lang i18n.Lang, black, white, pegs int) markup.HTML {
	keys := func(color string, count int) markup.HTML {
		return markup.Join(slices.Repeat([]markup.HTML{markup.Tag("i", "").Attr("data-key", color).With()}, count)...)
	}
	name := ReplyName(lang, black, white)
	return markup.Tag("span", "reply").Attr("role", "img").Attr("aria-label", name).Attr("title", name).With(
		markup.Span("reply-keys", keys("black", black), keys("white", white), keys("", max(pegs-black-white, 0))),
		markup.Tag("span", "reply-text").Text(strconv.Itoa(black)+","+strconv.Itoa(white)),
	)
}

// ReplyName says a reply in words.
func ReplyName(lang i18n.Lang, black, white int) string {
	return lang.T(msgReply, black, white)
}
