package mastermindpage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// slot holds the place of something that comes and goes. go-app matches
// children by position, so without it the later ones would be built anew.
func slot(content ...app.UI) app.HTMLDiv { return app.Div().Class("slot").Body(content...) }

// when returns what draw gives if the condition holds, and else nothing.
func when(condition bool, draw func() app.UI) app.UI {
	if !condition {
		return nil
	}
	return draw()
}

func raw(html markup.HTML) app.UI { return html.UI() }

func codeHTML(code mastermind.Code) markup.HTML { return markup.HTML(peg.CodeHTML(code.String())) }

func (p *page) replyHTML(r mastermind.Reply) markup.HTML {
	return markup.HTML(peg.ReplyHTML(p.Env.Lang, r.Black, r.White, p.state.Pegs))
}

func (p *page) turnsHTML(turns []mastermind.Turn) markup.HTML {
	return markup.Tag("ol", "mm-history").With(markup.Each(turns, func(t mastermind.Turn) markup.HTML {
		return markup.Tag("li", "").With(codeHTML(t.Guess), p.replyHTML(t.Reply))
	}))
}

// href links to a state of this page.
func (p *page) href(s state) string { return p.Env.Href(route, s.query()) }

func (p *page) linkButton(id string, label i18n.Message, to state) app.UI {
	return app.A().ID(id).Class("button").Href(p.href(to)).Text(p.Env.T(label))
}

func size(g mastermind.Game) string { return strconv.Itoa(g.Pegs) + "×" + strconv.Itoa(g.Colors) }

func spell(code mastermind.Code) string { return peg.Spell(code.String()) }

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

func scrollTo(id string) {
	if element := app.Window().GetElementByID(id); element.Truthy() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

func (p *page) replyName(r mastermind.Reply) string {
	return peg.ReplyName(p.Env.Lang, r.Black, r.White)
}
