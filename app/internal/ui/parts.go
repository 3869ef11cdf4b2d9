package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"github.com/tilemind/tilemind/app/internal/i18n"
)

// When returns what draw gives if the condition holds, and else nothing.
func When(condition bool, draw func() app.UI) app.UI {
	if !condition {
		return nil
	}
	return draw()
}

// Slot holds the place of something that comes and goes. go-app matches
// children by position, so without it the later ones would be built anew.
func Slot(content ...app.UI) app.HTMLDiv { return app.Div().Class("slot").Body(content...) }

// Each draws every item in turn, as children of the element that it is put in.
func Each[T any](items []T, draw func(T) app.UI) app.UI {
	return app.Range(items).Slice(func(i int) app.UI { return draw(items[i]) })
}

// Phrase is a paragraph whose text has elements in place of {0}, {1} and so on.
func Phrase(lang i18n.Lang, m i18n.Message, parts ...app.UI) app.HTMLP {
	var body []app.UI
	text := lang.T(m)
	for {
		before, after, found := strings.Cut(text, "{")
		body = append(body, app.Text(before))
		if !found {
			return app.P().Body(body...)
		}
		body, text = append(body, parts[after[0]-'0']), after[len("0}"):]
	}
}

// Muted is a paragraph of lesser weight.
func Muted(text string) app.HTMLP { return app.P().Class("muted").Text(text) }

// Grid is a plain table that fits its place. For a wide one there is [Table].
func Grid(label string, head app.UI, rows ...app.UI) app.HTMLTable {
	return app.Table().Class("grid").Aria("label", label).Body(app.THead().Body(head), app.TBody().Body(rows...))
}

// Row is a table's row.
func Row(cells ...app.UI) app.HTMLTr { return app.Tr().Body(cells...) }

// RowHead is the cell that names a row.
func RowHead(content ...app.UI) app.HTMLTh { return app.Th().Scope("row").Body(content...) }

// ColumnHead is the cell that names a column.
func ColumnHead(content ...app.UI) app.HTMLTh { return app.Th().Scope("col").Body(content...) }

// NumberCell is a cell that aligns right.
func NumberCell(text string) app.HTMLTd { return app.Td().Class("number").Text(text) }

// Numbers lists the whole numbers from one to another, as options.
func Numbers(from, to int) []Option[int] {
	var options []Option[int]
	for n := from; n <= to; n++ {
		options = append(options, Option[int]{n, i18n.Int(n)})
	}
	return options
}
