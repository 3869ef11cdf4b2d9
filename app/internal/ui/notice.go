package ui

import (
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/work"
)

// Tone is the mood of a notice or a badge.
type Tone string

// The tones.
const (
	Info    Tone = "info"
	Success Tone = "success"
	Warning Tone = "warning"
	Error   Tone = "error"
)

// Badge is a word of status, such as "proven optimal".
func Badge(tone Tone, text string) app.HTMLSpan {
	return app.Span().Class("badge").DataSet("tone", string(tone)).Text(text)
}

// Notice is a boxed message. It is not announced: see [Frame].
func Notice(tone Tone, text string, more ...app.UI) app.HTMLDiv {
	icon := IconAlert
	switch tone {
	case Info:
		icon = IconInfo
	case Success:
		icon = IconCheck
	}
	body := append([]app.UI{app.P().Text(text)}, more...)
	return app.Div().Class("notice").DataSet("tone", string(tone)).Body(icon.UI(), app.Div().Body(body...))
}

// Pointer quotes the text around the bytes from:to, and marks them. An empty
// range marks a gap.
func Pointer(text string, from, to int) app.UI {
	before, marked, after := excerpt(text, from, to)
	// One element a part: pre-rendering puts a space between siblings.
	return app.Code().Class("pointer").Body(app.Span().Text(before), app.Mark().Text(marked), app.Span().Text(after))
}

func excerpt(text string, from, to int) (before, marked, after string) {
	const reach = 40
	snap := func(i int) int {
		i = min(max(i, 0), len(text))
		for i < len(text) && !utf8.RuneStart(text[i]) {
			i++
		}
		return i
	}
	from = snap(from)
	to = snap(min(max(to, from), from+2*reach))
	start, end := snap(from-reach), snap(to+reach)
	before, marked, after = text[start:from], text[from:to], text[to:end]
	if from > reach {
		before = "…" + before
	}
	if end < len(text) {
		after += "…"
	}
	return before, marked, after
}

// FailureText says why the worker gave no answer.
func FailureText(lang i18n.Lang, failure *work.Failure) string {
	return lang.T([...]i18n.Message{
		work.Crashed:     msgCrashed,
		work.OutOfMemory: msgOutOfMemory,
		work.Unavailable: msgUnavailable,
		work.Rejected:    msgRejected,
	}[failure.Cause])
}

// FailureNotice shows a failure of the worker, and nothing for nil.
func FailureNotice(lang i18n.Lang, failure *work.Failure) app.UI {
	if failure == nil {
		return nil
	}
	return Notice(Error, FailureText(lang, failure), Details(lang, failure.Detail)).Role("alert")
}

// Details folds away untranslated text that belongs in a bug report.
func Details(lang i18n.Lang, text string) app.UI {
	return Disclosure(lang.T(msgDetail), app.Pre().Lang("en").Text(text))
}

// Progress shows running work with a Cancel button, whose id is id+"-cancel".
// A negative fraction says that the end is not known.
func Progress(lang i18n.Lang, id, label string, fraction float64, cancel func(app.Context)) app.UI {
	var bar app.UI = app.Div().Class("progress-sweep").Role("progressbar").Aria("labelledby", id+"-label")
	if fraction >= 0 {
		bar = app.Progress().Max(1).Value(min(fraction, 1)).Aria("labelledby", id+"-label")
	}
	return app.Div().ID(id).Class("progress").Body(
		app.Span().ID(id+"-label").Text(label),
		bar,
		&Button{ID: id + "-cancel", Label: lang.T(msgCancel), OnClick: cancel},
	)
}
