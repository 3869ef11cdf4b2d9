// Package markup writes read-only content as HTML: pictures, charts and long
// lists, which reach the page several times faster this way than as go-app
// elements. Text and attribute values are always escaped. Controls are components.
package markup

import (
	"html"
	"strings"
)

// HTML is markup that is safe to put in the page.
type HTML string

// Text returns markup that shows the text as it is.
func Text(text string) HTML { return HTML(html.EscapeString(text)) }

// Join puts pieces one after another.
func Join(pieces ...HTML) HTML {
	length := 0
	for _, p := range pieces {
		length += len(p)
	}
	var b strings.Builder
	b.Grow(length)
	for _, p := range pieces {
		b.WriteString(string(p))
	}
	return HTML(b.String())
}

// Each draws every item in turn.
func Each[T any](items []T, draw func(T) HTML) HTML {
	pieces := make([]HTML, len(items))
	for i, item := range items {
		pieces[i] = draw(item)
	}
	return Join(pieces...)
}

// If returns the content if the condition holds, and else nothing.
func If(condition bool, content HTML) HTML {
	if condition {
		return content
	}
	return ""
}

// An Element is an opening tag that waits for its content.
type Element struct{ name, attributes string }

// Tag starts an element. The name comes from the program, never from a user.
func Tag(name, class string) Element { return Element{name: name}.Attr("class", class) }

// Div is a div with the given class and content.
func Div(class string, content ...HTML) HTML { return Tag("div", class).With(content...) }

// Span is a span with the given class and content.
func Span(class string, content ...HTML) HTML { return Tag("span", class).With(content...) }

// Attr adds an attribute, unless its value is empty.
func (e Element) Attr(name, value string) Element {
	if value != "" {
		e.attributes += " " + name + `="` + html.EscapeString(value) + `"`
	}
	return e
}

// Flag adds an attribute with no value, such as "disabled", if on is set.
func (e Element) Flag(name string, on bool) Element {
	if on {
		e.attributes += " " + name
	}
	return e
}

// Image makes the element one picture to screen readers, which bears the name.
func (e Element) Image(name string) Element { return e.Attr("role", "img").Attr("aria-label", name) }

// With closes the element around its content.
func (e Element) With(content ...HTML) HTML {
	return HTML("<" + e.name + e.attributes + ">" + string(Join(content...)) + "</" + e.name + ">")
}

// Text closes the element around plain text.
func (e Element) Text(text string) HTML { return e.With(Text(text)) }
