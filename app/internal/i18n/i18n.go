// Package i18n holds the three languages of the app and fills in messages.
package i18n

import (
	"fmt"
	"strconv"
	"strings"
)

// Lang is a language of the app. The zero value is English.
type Lang uint8

// The languages, in the order of the switch.
const (
	En Lang = iota
	Zh
	Ja
)

// Langs lists every language.
func Langs() []Lang { return []Lang{En, Zh, Ja} }

// Tag returns the BCP 47 tag, as the lang attribute wants it.
func (l Lang) Tag() string { return [...]string{"en", "zh-Hans", "ja"}[l] }

// Name returns what the language calls itself.
func (l Lang) Name() string { return [...]string{"English", "简体中文", "日本語"}[l] }

// Match returns the first of the tags that the app speaks, or else English.
func Match(tags ...string) Lang {
	for _, tag := range tags {
		primary, _, _ := strings.Cut(strings.ToLower(tag), "-")
		switch primary {
		case "en":
			return En
		case "zh":
			return Zh
		case "ja":
			return Ja
		}
	}
	return En
}

// Message is one text in every language. {0} stands for the first argument,
// and {0|tile|tiles} for the word that agrees with it in number.
type Message struct{ En, Zh, Ja string }

// T returns the message in this language with its arguments filled in.
// Integers are grouped in thousands and a Message is translated. Braces in an
// argument stay as they are, so text from a user is safe to pass.
func (l Lang) T(m Message, args ...any) string {
	rest := [...]string{m.En, m.Zh, m.Ja}[l]
	if len(args) == 0 {
		return rest
	}
	var out strings.Builder
	for {
		before, after, opened := strings.Cut(rest, "{")
		field, after, closed := strings.Cut(after, "}")
		if !opened || !closed {
			return out.String() + rest
		}
		out.WriteString(before)
		out.WriteString(l.fill(field, args))
		rest = after
	}
}

func (l Lang) fill(field string, args []any) string {
	index, forms, plural := strings.Cut(field, "|")
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= len(args) {
		return "{" + field + "}"
	}
	text := l.format(args[i])
	if !plural {
		return text
	}
	one, many, _ := strings.Cut(forms, "|")
	if text == "1" {
		return one
	}
	return many
}

func (l Lang) format(arg any) string {
	switch arg := arg.(type) {
	case Message:
		return l.T(arg)
	case int:
		return Int(arg)
	case int64:
		return Int(arg)
	}
	return fmt.Sprint(arg)
}

// Int writes n with a comma between thousands, as all three languages do.
func Int[N int | int64](n N) string {
	text := strconv.FormatInt(int64(n), 10)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// List joins items with the language's comma for lists.
func (l Lang) List(items []string) string {
	if l == En {
		return strings.Join(items, ", ")
	}
	return strings.Join(items, "、")
}
