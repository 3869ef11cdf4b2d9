package mastermindpage

import (
	"errors"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// fewRepairs is how many repairs are offered before the rest is folded away.
const fewRepairs = 3

func (p *page) assistView() app.UI {
	entering := p.draft.row > 0 || !p.position.won && len(p.state.after) < maxTurns
	return app.Div().Class("mm-game").Body(
		app.Section().Class("felt mm-board").Aria("label", p.Env.T(msgBoard)).Body(
			p.assistRows(),
			slot(p.assistOutcome()).Class("mm-outcome"),
			slot(when(entering, p.assistEntry)),
			slot(when(len(p.state.after) > 0, func() app.UI {
				return &ui.Button{ID: "mm-clear", Label: p.Env.T(msgNewGame), Icon: ui.IconUndo, Look: ui.Quiet, OnClick: func(ctx app.Context) {
					p.changeRows(ctx, p.state.withTurns(nil))
				}}
			})),
		),
		slot(when(p.position.open(), p.evidence)),
	)
}

func (p *page) changeRows(ctx app.Context, s state) {
	p.draft = draft{}
	p.step(s)
	if p.position.won {
		ui.Focus(ctx, "mm-clear")
	} else {
		focusEntry(ctx)
	}
}

func (p *page) assistRows() app.UI {
	fault, _ := errors.AsType[*mastermind.HistoryError](p.position.err)
	var rows []app.UI
	for i, turn := range p.state.after {
		tool := func(name string, label i18n.Message, icon ui.Icon, do func(app.Context)) app.UI {
			return &ui.Button{ID: "mm-" + name + "-" + strconv.Itoa(i+1), Label: p.Env.T(label, i+1), Icon: icon, IconOnly: true, Look: ui.Quiet, OnClick: do}
		}
		rows = append(rows, p.boardRow(i, turn, p.Env.T(msgLeft, p.position.left[i]),
			tool("edit", msgEditRow, ui.IconEdit, func(ctx app.Context) {
				p.draft = draft{text: turn.Guess.String(), reply: turn.Reply, row: i + 1}
				focusEntry(ctx)
			}),
			tool("remove", msgRemoveRow, ui.IconTrash, func(ctx app.Context) {
				if i < len(p.state.after) { // a double click can outrun the redraw
					p.changeRows(ctx, p.state.withoutTurn(i))
				}
			}),
		).DataSet("editing", p.draft.row == i+1).DataSet("fault", fault != nil && fault.Number == i+1))
	}
	return app.Ol().ID("mm-rows").Class("mm-rows").Body(rows...)
}

func (p *page) assistOutcome() app.UI {
	if fault, ok := errors.AsType[*mastermind.HistoryError](p.position.err); ok {
		return p.repairNotice(fault)
	}
	if p.position.won {
		return ui.Notice(ui.Success, p.Env.T(msgSolved, len(p.state.after))).ID("mm-solved")
	}
	return when(p.search != nil, p.adviceCard)
}

func (p *page) repairNotice(fault *mastermind.HistoryError) app.UI {
	text := explain(p.Env.Lang, fault)
	if fault.Cause == mastermind.GameOver {
		return ui.Notice(ui.Error, text, &ui.Button{ID: "mm-truncate", Label: p.Env.T(msgDropLater), OnClick: func(ctx app.Context) {
			p.changeRows(ctx, p.state.withTurns(p.state.after[:min(fault.Number, len(p.state.after))]))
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
		when(few < len(offers), func() app.UI {
			return ui.Disclosure(p.Env.T(msgMoreRepairs, len(offers)-few), app.Div().Class("mm-repairs").Body(offers[few:]...))
		}),
	).ID("mm-fault")
}

func (p *page) repairButton(repair mastermind.Repair) app.UI {
	apply := func(ctx app.Context, _ app.Event) { p.changeRows(ctx, p.state.withRepair(repair)) }
	given := p.state.after[repair.Number-1].Reply
	return app.Button().Type("button").Class("button mm-repair").DataSet("repair", strconv.Itoa(repair.Number)+":"+repair.Reply.String()).
		OnClick(apply, repair.Number, repair.Reply).Body(
		app.Span().Class("sr-only").Text(p.Env.T(msgRepairLabel, repair.Number, p.replyName(given), p.replyName(repair.Reply), repair.Remaining)),
		app.Span().Class("mm-repair-change").Aria("hidden", "true").Body(
			app.Span().Text(p.Env.T(msgRow, repair.Number)),
			raw(p.replyHTML(given)), ui.IconRight.UI(), raw(p.replyHTML(repair.Reply)),
			app.Span().Class("mm-repair-left").Text(p.Env.T(msgLeft, repair.Remaining)),
		),
	)
}

func (p *page) assistEntry() app.UI {
	field, label := p.guessField(p.submitRow), p.Env.T(msgAddRow)
	if p.draft.row > 0 {
		field.Label, label = p.Env.T(msgRow, p.draft.row), p.Env.T(msgSaveRow, p.draft.row)
	}
	return app.Div().Class("mm-entry").Body(
		field,
		app.Div().Class("mm-counts").Body(
			p.countPicker("mm-black", msgBlack, func(r *mastermind.Reply) *int { return &r.Black }),
			p.countPicker("mm-white", msgWhite, func(r *mastermind.Reply) *int { return &r.White }),
		),
		app.Div().Class("mm-actions").Body(
			&ui.Button{ID: submitID, Label: label, Look: ui.Primary, OnClick: p.submitRow},
			when(p.draft.row > 0, func() app.UI {
				return &ui.Button{ID: "mm-keep", Label: p.Env.T(msgKeepRow), OnClick: func(ctx app.Context) {
					ui.Focus(ctx, "mm-edit-"+strconv.Itoa(p.draft.row))
					p.draft = draft{}
				}}
			}),
		),
	)
}

// countPicker picks the black or the white pegs of the draft's reply.
func (p *page) countPicker(id string, label i18n.Message, count func(*mastermind.Reply) *int) app.UI {
	options := make([]ui.Option[int], p.state.Pegs+1)
	for n := range options {
		options[n] = ui.Option[int]{Value: n, Label: strconv.Itoa(n)}
	}
	return &ui.Segmented[int]{
		ID: id, Label: p.Env.T(label), Options: options, Value: *count(&p.draft.reply),
		OnChange: func(_ app.Context, n int) {
			p.draft.text, _ = splitTurn(p.state.Game, p.draft.text)
			*count(&p.draft.reply), p.draft.fault = n, nil
		},
	}
}

func (p *page) submitRow(ctx app.Context) {
	turn, err := p.draft.turn(p.state.Game)
	if p.draft.fault = err; err != nil {
		return
	}
	index := len(p.state.after)
	if p.draft.row > 0 {
		index = p.draft.row - 1
	}
	p.changeRows(ctx, p.state.withTurn(index, turn))
}

func (p *page) assistNews() string {
	if p.position.won {
		return p.Env.T(msgSolved, len(p.state.after))
	}
	return p.adviceNews()
}
