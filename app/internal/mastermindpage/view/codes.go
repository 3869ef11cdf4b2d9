package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// A list of codes starts short. Opened, it shows a page at a time, so that
// a million codes are as quick to draw as a hundred.
const (
	fewCodes     = 12
	codesPerPage = 96
)

// codeList shows the codes still possible.
type codeList struct {
	app.Compo
	Lang  i18n.Lang
	Game  mastermind.Game
	Codes []mastermind.Code
	// Action names what OnChoose does with the code {0}.
	Action   i18n.Message
	OnChoose func(ctx app.Context, code string)

	page   int               // from 1; 0 while the list is short
	paging []mastermind.Code // the list that the page is of
}

func (p Screen) codes(codes []mastermind.Code, action i18n.Message, choose func(ctx app.Context, code string)) app.UI {
	return &codeList{Lang: p.Env.Lang, Game: p.State.Game, Codes: codes, Action: action, OnChoose: choose}
}

func (p *codeList) Render() app.UI {
	codes := p.Codes
	if !slices.Equal(codes, p.paging) {
		p.page, p.paging = 0, codes
	}
	from, to := 0, min(len(codes), fewCodes)
	if p.page > 0 {
		from = (p.page - 1) * codesPerPage
		to = min(from+codesPerPage, len(codes))
	}
	var buttons []app.UI
	for _, code := range codes[from:to] {
		buttons = append(buttons, codeButton(p.Game, code, p.Lang.T(p.Action, peg.Spell(p.Game.Format(code)))))
	}
	return app.Section().ID("mm-codes").Class("mm-part").Body(
		app.H3().Text(p.Lang.T(msgCodesLeft, len(codes))),
		app.Div().Class("mm-codes").OnClick(onCode(func(ctx app.Context, code string) { p.OnChoose(ctx, code) })).Body(buttons...),
		ui.Slot(ui.When(len(codes) > fewCodes, func() app.UI { return p.codePager(from, to, len(codes)) })),
	)
}

// codeButton is a code to press. It is no raw HTML, which would lose the focus
// whenever a worker's progress changed it.
func codeButton(g mastermind.Game, code mastermind.Code, name string) app.HTMLButton {
	return app.Button().Type("button").Class("mm-code").DataSet("code", g.Format(code)).Title(name).Body(
		app.Span().Class("sr-only").Text(name),
		app.Span().Aria("hidden", "true").Body(peg.GameCodeHTML(g, g.Format(code)).UI()),
	)
}

// onCode handles a click on any element inside that has a data-code.
func onCode(choose func(ctx app.Context, code string)) app.EventHandler {
	return func(ctx app.Context, e app.Event) {
		if button := e.Get("target").Call("closest", "[data-code]"); button.Truthy() {
			choose(ctx, button.Get("dataset").Get("code").String())
		}
	}
}

func (p *codeList) codePager(from, to, all int) app.UI {
	label, toggled := msgShowAll, 1
	if p.page > 0 {
		label, toggled = msgShowFewer, 0
	}
	turn := func(id string, label i18n.Message, icon ui.Icon, by int, atEnd bool) app.UI {
		return &ui.Button{
			ID: id, Label: p.Lang.T(label), Icon: icon, IconOnly: true, Look: ui.Quiet, Disabled: atEnd, Repeats: true,
			OnClick: func(app.Context) { p.page = min(max(p.page+by, 1), (all-1)/codesPerPage+1) },
		}
	}
	return app.Div().Class("mm-pager").Body(
		&ui.Button{ID: "mm-codes-more", Label: p.Lang.T(label), Look: ui.Quiet, OnClick: func(app.Context) { p.page = toggled }},
		ui.When(p.page > 0 && all > codesPerPage, func() app.UI {
			return app.Div().Class("row").Body(
				turn("mm-codes-back", msgPreviousCodes, ui.IconLeft, -1, from == 0),
				app.Span().Class("muted").Aria("live", "polite").Text(i18n.Int(from+1)+"–"+i18n.Int(to)),
				turn("mm-codes-on", msgNextCodes, ui.IconRight, +1, to == all),
			)
		}),
	)
}
