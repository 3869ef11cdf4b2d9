package view

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/solver/mastermind"
)

func (p Screen) code(c mastermind.Code) app.UI { return p.codeHTML(c).UI() }

func (p Screen) codeHTML(c mastermind.Code) markup.HTML {
	return peg.GameCodeHTML(p.State.Game, p.State.Format(c))
}

func (p Screen) replyHTML(r mastermind.Reply) markup.HTML {
	return peg.ReplyHTML(p.Env.Lang, p.State.Game, r)
}

func (p Screen) turnsHTML(turns []mastermind.Turn) markup.HTML {
	return markup.Tag("ol", "mm-history").With(markup.Each(turns, func(t mastermind.Turn) markup.HTML {
		return markup.Tag("li", "").With(p.codeHTML(t.Guess), p.replyHTML(t.Reply))
	}))
}

// href links to a state of this page.
func (p Screen) href(s game.State) string { return p.Env.Href(game.Route, s.Query()) }

func (p Screen) linkButton(id string, label i18n.Message, to game.State) app.UI {
	return app.A().ID(id).Class("button").Href(p.href(to)).Text(p.Env.T(label))
}

func size(g mastermind.Game) string { return strconv.Itoa(g.Pegs) + "×" + strconv.Itoa(g.Colors) }

func (p Screen) spell(code mastermind.Code) string { return peg.Spell(p.State.Format(code)) }

// average shows enough digits that different totals rarely look alike.
func average(total, secrets int) string {
	return strconv.FormatFloat(float64(total)/float64(secrets), 'f', 3, 64)
}

// surplus writes a difference of averages with its sign. Only no difference is 0.
func surplus(difference, secrets int) string {
	sign := "+"
	switch {
	case difference == 0:
		return "0"
	case difference < 0:
		sign, difference = "−", -difference
	}
	return sign + average(max(difference*1000, secrets), secrets*1000)
}

// gap is how far a total is above its bound, in percent. It rounds up, so that
// it never claims more than is proven.
func gap(total, bound int) string {
	hundredths := (int64(total-bound)*10000 + int64(bound) - 1) / int64(bound)
	if hundredths < 100 {
		return strconv.FormatFloat(float64(hundredths)/100, 'f', 2, 64)
	}
	return strconv.FormatFloat(float64((hundredths+9)/10)/10, 'f', 1, 64)
}

// scrollTo brings an element into sight by the shortest way.
func scrollTo(id string) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

func (p Screen) replyName(r mastermind.Reply) string {
	return peg.ReplyName(p.Env.Lang, p.State.Game, r)
}

// inItsWords picks the text for a game of colours or for one of numbers.
func (p Screen) inItsWords(colors, numbers i18n.Message) i18n.Message {
	if peg.IsNumberGame(p.State.Game) {
		return numbers
	}
	return colors
}
