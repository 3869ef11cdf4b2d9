package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
)

// A Term is a word of jargon and what it means. A page that uses one also draws it in a [Glossary].
type Term struct {
	ID   string
	Help i18n.Message
}

// Explain shows a word that explains itself on hover, tap or Enter.
func (t Term) Explain(lang i18n.Lang, word string) app.UI {
	return app.Button().Class("term").Title(lang.T(t.Help)).Attr("popovertarget", "term-"+t.ID).Text(word)
}

// Glossary holds the explanations that terms open. It takes no room.
type Glossary struct {
	app.Compo
	Lang  i18n.Lang
	Terms []Term
}

// Render draws the explanations, closed.
func (g *Glossary) Render() app.UI {
	return markup.Div("glossary", markup.Each(g.Terms, func(t Term) markup.HTML {
		return markup.Tag("span", "term-help").Attr("id", "term-"+t.ID).Attr("role", "note").Attr("popover", "auto").Text(g.Lang.T(t.Help))
	})).UI()
}
