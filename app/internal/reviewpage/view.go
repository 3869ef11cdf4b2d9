package reviewpage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/gamelog"
	"github.com/tilemind/tilemind/internal/table"
)

func (p *page) Render() app.UI {
	return app.Div().Class("review").Body(
		&ui.DropZone{Label: p.Env.T(msgDrop), Limit: gamelog.MaxSize, OnFile: p.openFile, Body: p.body},
	)
}

func (p *page) body() app.UI {
	// Each screen has its own slot, so that none inherits another's elements.
	return app.Div().Body(
		ui.Slot(ui.When(p.game == nil, p.library)),
		ui.Slot(ui.When(p.game != nil && p.state.Hand == 0, p.summary)),
		ui.Slot(ui.When(p.state.Hand > 0, p.replay)),
	)
}

func heading(text string) app.HTMLH1 { return app.H1().ID(headingID).TabIndex(-1).Text(text) }

func (p *page) problemSlot() app.UI {
	return ui.Slot(ui.When(p.problem != nil, func() app.UI { return p.problem(p.Env.Lang) })).ID("rv-problem").Role("alert")
}

func (p *page) library() app.UI {
	t := p.Env.T
	sample := func(app.Context) { p.show(state{Game: sampleKey}) }
	return app.Div().Class("stack").Body(
		app.Div().Class("page-head").Body(heading(t(msgTitle)), app.P().Class("lead").Text(t(msgLead))),
		p.problemSlot(),
		app.Div().Class("split").Body(
			ui.Card(t(msgOpenTitle),
				app.Div().Class("row").Body(
					&ui.FileButton{ID: "rv-file", Label: t(msgOpenFile), Limit: gamelog.MaxSize, OnFile: p.openFile},
					&ui.Button{ID: "rv-sample", Label: t(msgSample), Look: ui.Primary, OnClick: sample},
				),
				&ui.Input{ID: "rv-paste", Label: t(msgPaste), Hint: t(msgFormats), Rows: 4, Value: p.pasted, OnInput: p.paste},
			),
			ui.Card(t(msgSaved), p.savedGames()),
		),
	)
}

func (p *page) savedGames() app.UI {
	if len(p.entries) == 0 {
		return ui.Muted(p.Env.T(msgNoneSaved, maxGames))
	}
	return app.Ul().ID("rv-saved").Class("rv-list").Body(ui.Each(p.entries, func(e entry) app.UI {
		var list []string
		for seat := range e.Names {
			list = append(list, nameOf(p.Env.Lang, e.Names, table.Seat(seat)))
		}
		names := p.Env.Lang.List(list)
		row := rowButton(func() { p.show(state{Game: e.Key, Seat: max(e.Seat, table.NoSeat)}) }, func() []app.UI {
			return []app.UI{playerName(names), app.Span().Class("muted").Text(p.Env.T(msgEntry, e.Day, e.Hands))}
		})
		button := &ui.Button{
			Label: p.Env.T(msgDelete, names), Icon: ui.IconTrash, IconOnly: true, Look: ui.Quiet,
			OnClick: func(app.Context) { p.toggleDeleted(e) },
		}
		if p.deleted[e.Key] != nil {
			row = app.Span().Class("rv-row muted").Text(p.Env.T(msgDeleted))
			button.Label, button.Icon, button.IconOnly = p.Env.T(ui.MsgUndo), ui.IconUndo, false
		}
		return app.Li().Body(row, button)
	}))
}

// rowButton is a line of a list that leads somewhere.
func rowButton(do func(), content func() []app.UI) app.UI {
	return &ui.Control{Tool: ui.Tool{Do: do, Draw: func() app.HTMLButton { return app.Button().Class("rv-row").Body(content()...) }}}
}

func nameOf(lang i18n.Lang, names []string, seat table.Seat) string {
	if names[seat] == "" {
		return lang.T(msgPlayer, int(seat))
	}
	return names[seat]
}

func (p *page) name(seat table.Seat) string { return nameOf(p.Env.Lang, p.game.Names, seat) }

// playerName keeps a name's own direction of writing from the text around it.
func playerName(name string) app.UI { return app.Bdi().Class("rv-name").Text(name) }

// progress shows the grading while it runs, and how to go on once it has stopped.
func (p *page) progress() app.UI {
	done, all := len(p.grading.grades), len(p.grading.moments)
	label := p.Env.T(msgGraded, done, all)
	switch {
	case p.running():
		return ui.Slot(ui.Progress(p.Env.Lang, "rv-progress", label, float64(done)/float64(all), p.cancel))
	case p.grading.complete():
		return ui.Slot()
	}
	return ui.Slot(app.Section().Class("stack").Body(
		ui.FailureNotice(p.Env.Lang, p.failure()),
		app.Div().Class("row").Body(ui.Muted(label), &ui.Button{ID: resumeID, Label: p.Env.T(msgResume), OnClick: p.resume}),
	))
}
