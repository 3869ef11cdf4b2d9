package view

import (
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/app/internal/i18n"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// These are the string forms of package ui's widgets, and share its styles.

func button(class, action string) h.Element { return acts(h.Tag("button", class), action) }

func acts(e h.Element, action string) h.Element {
	return e.Attr("type", "button").Attr("data-do", action)
}

// enabled marks a control that would do nothing. Unlike the disabled attribute, this keeps the focus.
func enabled(e h.Element, on bool) h.Element {
	if on {
		return e
	}
	return e.Attr("aria-disabled", "true")
}

func pressed(e h.Element, on bool) h.Element { return e.Attr("aria-pressed", strconv.FormatBool(on)) }

func named(e h.Element, name string) h.Element { return e.Attr("aria-label", name) }

// A toolbar is a group of buttons that takes one Tab stop. The arrow keys move inside it.
type toolbar struct{ h.Element }

func roving(class, name string) toolbar {
	return toolbar{named(h.Tag("div", class).Attr("role", "toolbar"), name).Flag("data-rove", true)}
}

func (t toolbar) Attr(name, value string) toolbar { return toolbar{t.Element.Attr(name, value)} }

func (t toolbar) Flag(name string, on bool) toolbar { return toolbar{t.Element.Flag(name, on)} }

// With closes the group around its buttons, and makes the first the Tab stop.
func (t toolbar) With(buttons ...h.HTML) h.HTML {
	before, after, found := strings.Cut(string(h.Join(buttons...)), "<button")
	if !found {
		return t.Element.With(h.HTML(before))
	}
	return t.Element.With(h.HTML(before), `<button tabindex="0"`, h.HTML(strings.ReplaceAll(after, "<button", `<button tabindex="-1"`)))
}

func icon(path ui.Icon) h.HTML {
	return h.Tag("svg", "icon").Attr("viewBox", "0 0 24 24").Attr("aria-hidden", "true").
		With(h.Tag("path", "").Attr("d", string(path)).With())
}

func badge(tone ui.Tone, content h.HTML) h.HTML {
	return h.Tag("span", "badge").Attr("data-tone", string(tone)).With(content)
}

func notice(tone ui.Tone, text string, more ...h.HTML) h.HTML {
	sign := ui.IconAlert
	if tone == ui.Info {
		sign = ui.IconInfo
	}
	return h.Tag("div", "notice").Attr("data-tone", string(tone)).With(icon(sign), h.Div("", h.Tag("p", "").Text(text), h.Join(more...)))
}

func strong(text string) h.HTML { return h.Tag("b", "").Text(text) }

func muted(text string) h.HTML { return h.Tag("p", "muted").Text(text) }

func card(title string, content ...h.HTML) h.HTML {
	return h.Tag("section", "card").With(h.If(title != "", h.Tag("h2", "").Text(title)), h.Join(content...))
}

func disclosure(summary string, content h.HTML) h.HTML {
	return h.Tag("details", "disclosure").With(h.Tag("summary", "").Text(summary), content)
}

// A fact is a name with what it says. Several go in a dl of class mj-facts.
func fact(name h.HTML, value ...h.HTML) h.HTML {
	return h.Div("", h.Tag("dt", "").With(name), h.Tag("dd", "").With(value...))
}

func facts(items ...h.HTML) h.HTML { return h.Tag("dl", "mj-facts").With(items...) }

func cell(class string, content ...h.HTML) h.HTML { return h.Tag("td", class).With(content...) }

func rowHead(content ...h.HTML) h.HTML { return h.Tag("th", "").Attr("scope", "row").With(content...) }

func columnHead(class string, content ...h.HTML) h.HTML {
	return h.Tag("th", class).Attr("scope", "col").With(content...)
}

func row(cells ...h.HTML) h.HTML { return h.Tag("tr", "").With(cells...) }

func table(name string, head h.HTML, rows ...h.HTML) h.HTML {
	return named(h.Tag("table", "mj-grid"), name).With(h.If(head != "", h.Tag("thead", "").With(head)), h.Tag("tbody", "").With(rows...))
}

// An option is one choice of a list.
type option struct{ value, label string }

func selectField(action, label, chosen string, options []option) h.HTML {
	return h.Tag("label", "field").With(
		h.Span("field-label", h.Text(label)),
		h.Tag("select", "input").Attr("data-change", action).With(h.Each(options, func(o option) h.HTML {
			return h.Tag("option", "").Attr("value", o.value).Flag("selected", o.value == chosen).Text(o.label)
		})),
	)
}

func numbers(from, to int) []option {
	var options []option
	for n := from; n <= to; n++ {
		options = append(options, option{number(n), number(n)})
	}
	return options
}

// choices draws buttons of which one is pressed.
func choices(action, label, chosen string, options []option) h.HTML {
	return named(h.Tag("div", "mj-choices").Attr("role", "group"), label).With(h.Each(options, func(o option) h.HTML {
		return pressed(button("", action+" "+o.value), o.value == chosen).Text(o.label)
	}))
}

// A term is a word of jargon and what it means.
type term struct {
	id   string
	help i18n.Message
}

// explain shows a word that explains itself on hover, tap or Enter.
func (s *Screen) explain(t term, word string) h.HTML {
	return h.Tag("button", "term").Attr("type", "button").Attr("title", s.t(t.help)).Attr("popovertarget", "mj-term-"+t.id).Text(word)
}

// glossary holds the explanations that terms open.
func (s *Screen) glossary() h.HTML {
	return h.Each(terms(), func(t term) h.HTML {
		return h.Tag("span", "term-help").Attr("id", "mj-term-"+t.id).Attr("role", "note").Attr("popover", "auto").Text(s.t(t.help))
	})
}

// phrase fills a message with markup.
func (s *Screen) phrase(m i18n.Message, parts ...h.HTML) h.HTML {
	text := string(h.Text(s.t(m)))
	for i, part := range parts {
		text = strings.Replace(text, "{"+number(i)+"}", string(part), 1)
	}
	return h.HTML(text)
}

func (s *Screen) name(p mahjong.Piece) string { return tile.Name(s.Lang, p) }

func (s *Screen) kindName(t mahjong.Tile) string { return s.name(mahjong.Piece{Tile: t}) }

func (s *Screen) images(pieces ...mahjong.Piece) h.HTML { return tile.Images(s.Lang, pieces...) }

func (s *Screen) image(t mahjong.Tile) h.HTML { return s.images(mahjong.Piece{Tile: t}) }

// tileButton is a button that looks like a tile.
func tileButton(p mahjong.Piece, action, name string) h.Element {
	return named(acts(tile.Face("button", p), action), name)
}
