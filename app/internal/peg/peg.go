// Package peg draws Mastermind codes and replies. Each peg carries its symbol
// as well as its colour. Set the size with the CSS property --peg-size.
package peg

import (
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
)

// Code draws a code that is written as on the command line, such as "1123".
func Code(code string) app.UI { return app.Raw(CodeHTML(code)) }

// CodeHTML is Code for callers that build HTML.
func CodeHTML(code string) string {
	var b strings.Builder
	b.WriteString(`<span class="pegs" role="img" aria-label="` + html.EscapeString(Spell(code)) + `">`)
	for _, symbol := range code {
		b.WriteString(HTML(symbol))
	}
	b.WriteString(`</span>`)
	return b.String()
}

// HTML is one peg.
func HTML(symbol rune) string {
	s := html.EscapeString(string(symbol))
	return `<span class="peg" data-peg="` + s + `">` + s + `</span>`
}

// Spell spaces a code out, so that it is not read aloud as one number.
func Spell(code string) string { return strings.Join(strings.Split(code, ""), " ") }

// Reply draws the black and white key pegs of a game with so many pegs.
func Reply(lang i18n.Lang, black, white, pegs int) app.UI {
	return app.Raw(ReplyHTML(lang, black, white, pegs))
}

// ReplyHTML is Reply for callers that build HTML.
func ReplyHTML(lang i18n.Lang, black, white, pegs int) string {
	name := html.EscapeString(ReplyName(lang, black, white))
	return `<span class="reply" role="img" aria-label="` + name + `" title="` + name + `"><span class="reply-keys">` +
		strings.Repeat(`<i data-key="black"></i>`, black) +
		strings.Repeat(`<i data-key="white"></i>`, white) +
		strings.Repeat(`<i></i>`, max(pegs-black-white, 0)) +
		`</span><span class="reply-text">` + strconv.Itoa(black) + "," + strconv.Itoa(white) + `</span></span>`
}

// ReplyName says a reply in words.
func ReplyName(lang i18n.Lang, black, white int) string {
	return lang.T(msgReply, black, white)
}
