package view

import (
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// fewRepairs is how many repairs are offered before the rest is folded away.
const fewRepairs = 3

// assistView takes the rows of a live game, and advises on the next.
type assistView struct {
	app.Compo
	Screen
	Drawing int
}

func (p *assistView) Render() app.UI {
	entering := p.Draft.Row > 0 || !p.Position.Won && len(p.State.After) < game.MaxTurns
	return app.Div().Class("mm-game").Body(
		app.Section().Class("felt mm-board").Aria("label", p.Env.T(msgBoard)).Body(
			p.assistRows(),
			app.Div().ID(turnID).Body(ui.Slot(p.assistOutcome()), ui.Slot(ui.When(entering, p.assistEntry))),
			ui.Slot(ui.When(len(p.State.After) > 0, func() app.UI {
				return &ui.Button{ID: "mm-clear", Label: p.Env.T(msgNewGame), Icon: ui.IconUndo, Look: ui.Quiet, OnClick: func(ctx app.Context) {
					p.changeRows(ctx, p.State.WithTurns(nil))
				}}
			})),
			p.historyBox(),
		),
		ui.Slot(ui.When(p.Position.Open(), p.evidence)),
	)
}

func (p Screen) changeRows(ctx app.Context, s game.State) {
	p.Draft = game.Draft{}
	p.Step(s)
	if p.Position.Won {
		ui.Focus(ctx, "mm-solved")
	} else {
		focusEntry(ctx)
	}
}

func (p Screen) assistRows() app.UI {
	fault, _ := errors.AsType[*mastermind.HistoryError](p.Position.Err)
	var rows []app.UI
	for i, turn := range p.State.After {
		tool := func(name string, label i18n.Message, icon ui.Icon, do func(app.Context)) app.UI {
			return &ui.Button{ID: "mm-" + name + "-" + strconv.Itoa(i+1), Label: p.Env.T(label, i+1), Icon: icon, IconOnly: true, Look: ui.Quiet, OnClick: do}
		}
		rows = append(rows, p.boardRow(i, turn, p.Env.T(msgLeft, p.Position.Left[i]),
			tool("edit", msgEditRow, ui.IconEdit, func(ctx app.Context) {
				p.Draft = game.Draft{Text: p.State.Format(turn.Guess), Reply: turn.Reply, Row: i + 1}
				focusEntry(ctx)
			}),
			tool("remove", msgRemoveRow, ui.IconTrash, func(ctx app.Context) {
				p.changeRows(ctx, p.State.WithoutTurn(i))
			}),
		).DataSet("editing", p.Draft.Row == i+1).DataSet("fault", fault != nil && fault.Number == i+1))
	}
	return app.Ol().ID("mm-rows").Class("mm-rows").Body(rows...)
}

func (p Screen) assistOutcome() app.UI {
	if fault, ok := errors.AsType[*mastermind.HistoryError](p.Position.Err); ok {
		return p.repairNotice(fault)
	}
	if p.Position.Won {
		return ui.Notice(ui.Success, p.Env.T(msgSolved, len(p.State.After))).ID("mm-solved").TabIndex(-1)
	}
	return ui.When(p.Search != nil, p.adviceCard)
}

func (p Screen) repairNotice(fault *mastermind.HistoryError) app.UI {
	text := explain(p.Env.Lang, fault)
	if fault.Cause == mastermind.GameOver {
		return ui.Notice(ui.Error, text, &ui.Button{ID: "mm-truncate", Label: p.Env.T(msgDropLater), OnClick: func(ctx app.Context) {
			p.changeRows(ctx, p.State.WithTurns(p.State.After[:min(fault.Number, len(p.State.After))]))
		}}).ID("mm-fault")
	}
	if len(fault.Repairs) == 0 {
		return ui.Notice(ui.Error, text, app.P().Text(p.Env.T(msgNoRepair))).ID("mm-fault")
	}
	var offers []app.UI
	for _, repair := range fault.Repairs {
		offers = append(offers, p.repairButton(repair))
	}
	few := min(len(offers), fewRepairs)
	return ui.Notice(ui.Error, text,
		app.P().Text(p.Env.T(msgRepairs)),
		app.Div().Class("mm-repairs").Body(offers[:few]...),
		ui.When(few < len(offers), func() app.UI {
			return ui.Disclosure(p.Env.T(msgMoreRepairs, len(offers)-few), app.Div().Class("mm-repairs").Body(offers[few:]...))
		}),
	).ID("mm-fault")
}

func (p Screen) repairButton(repair mastermind.Repair) app.UI {
	apply := func(ctx app.Context, _ app.Event) { p.changeRows(ctx, p.State.WithRepair(repair)) }
	given := p.State.After[repair.Number-1].Reply
	return app.Button().Type("button").Class("button mm-repair").DataSet("repair", strconv.Itoa(repair.Number)+":"+repair.Reply.String()).
		OnClick(apply, repair.Number, repair.Reply).Body(
		app.Span().Class("sr-only").Text(p.Env.T(msgRepairLabel, repair.Number, p.replyName(given), p.replyName(repair.Reply), repair.Remaining)),
		app.Span().Class("mm-repair-change").Aria("hidden", "true").Body(
			app.Span().Text(p.Env.T(msgRow, repair.Number)),
			p.replyHTML(given).UI(), ui.IconRight.UI(), p.replyHTML(repair.Reply).UI(),
			app.Span().Class("mm-repair-left").Text(p.Env.T(msgLeft, repair.Remaining)),
		),
	)
}

func (p Screen) assistEntry() app.UI {
	field, label := p.guessField(p.submitRow), p.Env.T(msgAddRow)
	if p.Draft.Row > 0 {
		field.Label, label = p.Env.T(msgRow, p.Draft.Row), p.Env.T(msgSaveRow, p.Draft.Row)
	}
	return app.Div().Class("mm-entry").OnPaste(p.pasteHistory).Body(
		field,
		ui.Slot(p.draftOffer()),
		app.Div().Class("mm-counts").Body(
			p.countPicker("mm-black", p.inItsWords(msgBlack, msgBullCount), func(r *mastermind.Reply) *int { return &r.Black }),
			ui.When(!p.State.BlackOnly, func() app.UI {
				return p.countPicker("mm-white", p.inItsWords(msgWhite, msgCowCount), func(r *mastermind.Reply) *int { return &r.White })
			}),
		),
		app.Div().Class("mm-actions").Body(
			&ui.Button{ID: submitID, Label: label, Look: ui.Primary, OnClick: p.submitRow},
			ui.When(p.Draft.Row > 0, func() app.UI {
				return &ui.Button{ID: "mm-keep", Label: p.Env.T(msgKeepRow), OnClick: func(ctx app.Context) {
					ui.Focus(ctx, "mm-edit-"+strconv.Itoa(p.Draft.Row))
					p.Draft = game.Draft{}
				}}
			}),
		),
	)
}

// countPicker picks the black or the white pegs of the draft's reply.
func (p Screen) countPicker(id string, label i18n.Message, count func(*mastermind.Reply) *int) app.UI {
	options := make([]ui.Option[int], p.State.Pegs+1)
	for n := range options {
		options[n] = ui.Option[int]{Value: n, Label: strconv.Itoa(n)}
	}
	return &ui.Segmented[int]{
		ID: id, Label: p.Env.T(label), Options: options, Value: *count(&p.Draft.Reply),
		OnChange: func(_ app.Context, n int) {
			p.Draft.Text, _ = game.SplitTurn(p.State.Game, p.Draft.Text)
			*count(&p.Draft.Reply), p.Draft.Fault = n, nil
		},
	}
}

func (p Screen) submitRow(ctx app.Context) {
	turn, err := p.Draft.Turn(p.State.Game)
	p.Draft.Fault = err
	if err != nil {
		return
	}
	index := len(p.State.After)
	if p.Draft.Row > 0 {
		index = p.Draft.Row - 1
	}
	p.changeRows(ctx, p.State.WithTurn(index, turn))
}

func (p Screen) assistNews() string {
	if p.Position.Won {
		return p.Env.T(msgSolved, len(p.State.After))
	}
	return p.adviceNews()
}
