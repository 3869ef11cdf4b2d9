package judgepage

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/judgejob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/internal/typing"
	"github.com/tilemind/tilemind/solver/judge"
	"github.com/tilemind/tilemind/solver/textfile"
)

const (
	inputID  = "judge-input"
	ownID    = "judge-own"
	resultID = "judge-result"
	retryID  = "judge-retry"

	// A browser takes seconds to lay out megabytes, so a longer text is shown in part.
	maxEditable = 400 << 10
	maxPreview  = 20 << 10
	rows        = 12
)

func (p *page) Render() app.UI {
	second := p.outputCard()
	if p.state.Check {
		second = p.ownCard()
	}
	return app.Div().Class("stack judge").Body(
		ui.PageHead(p.Env.T(msgTitle), p.Env.T(msgLead)),
		p.choices(),
		app.Div().Class("judge-notices").Body(p.linkNotice()),
		app.Div().Class("judge-panes").Body(
			p.inputCard(),
			app.Div().ID(resultID).Class("judge-result").TabIndex(-1).Body(p.status()),
			second,
		),
		p.help(),
	)
}

func (p *page) choices() app.UI {
	choice := func(id string, label, off, on i18n.Message, value bool, set func(*state, bool)) app.UI {
		return &ui.Segmented[bool]{
			ID: id, Label: p.Env.T(label), Value: value,
			Options: []ui.Option[bool]{{Value: false, Label: p.Env.T(off)}, {Value: true, Label: p.Env.T(on)}},
			OnChange: func(_ app.Context, value bool) {
				s := p.state
				set(&s, value)
				p.step(s)
			},
		}
	}
	return app.Div().Class("row").Body(
		choice("judge-problem", msgProblem, msgRiichi, msgMastermind, p.state.Mastermind, func(s *state, on bool) { s.Mastermind = on }),
		choice("judge-mode", msgTask, msgSolve, msgCheck, p.state.Check, func(s *state, on bool) { s.Check = on }),
	)
}

func (p *page) linkNotice() app.UI {
	if p.linkErr == nil {
		return nil
	}
	return ui.Notice(ui.Warning, linkProblem(p.Env.Lang, p.linkErr)).ID("judge-link").Role("alert")
}

// pane is a text that the user gives.
type pane struct {
	id                 string
	title, placeholder i18n.Message
	text               string
	faulty             bool
	with               func(s state, text string, isNew bool) state
	extra              app.UI
}

func (p *page) inputCard() app.UI {
	placeholder := msgRiichiPlaceholder
	if p.state.Mastermind {
		placeholder = msgMastermindPlaceholder
	}
	return p.paneCard(pane{
		id: inputID, title: msgInput, placeholder: placeholder, text: p.state.Input, with: state.withInput,
		faulty: p.task.Result.BadInput != nil,
		extra:  &ui.Button{ID: "judge-sample", Label: p.Env.T(msgSample), OnClick: func(app.Context) { p.step(p.state.sample()) }},
	})
}

func (p *page) ownCard() app.UI {
	return p.paneCard(pane{
		id: ownID, title: msgOwn, placeholder: msgOwnPlaceholder, text: p.state.Output,
		faulty: p.task.Result.Verdict != nil && p.task.Result.Verdict.Fault != judge.Accepted,
		with:   state.withOutput,
	})
}

func (p *page) paneCard(pane pane) app.UI {
	open := func(_ app.Context, file ui.File) {
		file = file.Decoded()
		if file.Problem(p.Env.Lang) != "" {
			p.refused = file
			return
		}
		p.step(pane.with(p.state, unixLines(string(file.Data)), true))
	}
	card := func() app.UI {
		return ui.Card("",
			cardHead(p.Env.T(pane.title),
				pane.extra,
				&ui.FileButton{ID: pane.id + "-file", Label: p.Env.T(msgOpen), Limit: judgejob.MaxText, OnFile: open},
				&ui.Button{
					ID: pane.id + "-clear", Label: p.Env.T(msgClear, pane.title), Icon: ui.IconTrash, IconOnly: true, Look: ui.Quiet,
					Disabled: pane.text == "", OnClick: func(app.Context) {
						p.step(pane.with(p.state, "", true))
						p.Env.OfferUndo(p.Env.T(msgCleared, pane.title))
					},
				},
			),
			p.paneField(pane),
		)
	}
	return &ui.DropZone{Label: p.Env.T(msgDrop), Limit: judgejob.MaxText, OnFile: open, Body: card}
}

func (p *page) paneField(pane pane) app.UI {
	field := &ui.Input{
		ID: pane.id, Label: p.Env.T(pane.title), HideLabel: true, Rows: rows, Placeholder: p.Env.T(pane.placeholder), Value: pane.text,
		OnInput: func(_ app.Context, text string) {
			replaces := typing.Replaces(pane.text, text)
			p.typed(pane.id, pane.with(p.state, text, replaces), replaces)
		},
	}
	if pane.faulty {
		field.ErrorID = resultID
	}
	if len(pane.text) > maxEditable {
		p.preview(field)
	} else if _, fits := p.state.link(); !fits && pane.text != "" {
		field.Hint = p.Env.T(msgNotInLink, countLines(pane.text))
	}
	return field
}

// preview cuts a field down to its first lines.
func (p *page) preview(field *ui.Input) {
	whole := field.Value
	field.Value, field.ReadOnly = clip(whole, maxPreview), true
	if field.Value != whole {
		field.Hint = p.Env.T(msgPreview, countLines(field.Value), countLines(whole))
	}
}

func (p *page) outputCard() app.UI {
	field := &ui.Input{ID: "judge-output", Label: p.Env.T(msgOutput), HideLabel: true, Rows: rows}
	if shown := p.shown(); shown != nil {
		field.Value = shown.Output
	}
	p.preview(field)
	none, copyLabel, saveLabel := p.task.Result.Output == "", msgCopy, msgDownload
	if p.partial() && !none {
		copyLabel, saveLabel = msgCopyPart, msgDownloadPart
	}
	return ui.Card("",
		cardHead(p.Env.T(msgOutput),
			&ui.Button{ID: "judge-copy", Label: p.Env.T(copyLabel), Icon: ui.IconCopy, Disabled: none, OnClick: func(app.Context) { p.copy() }},
			&ui.Button{ID: "judge-download", Label: p.Env.T(saveLabel), Icon: ui.IconDownload, Disabled: none, OnClick: func(app.Context) { p.download() }},
		),
		field,
	).DataSet("stale", p.task.Running())
}

func cardHead(title string, actions ...app.UI) app.UI {
	return app.Div().Class("card-head").Body(app.H2().Text(title), app.Div().Class("row").Body(actions...))
}

func (p *page) status() app.UI {
	retry := &ui.Button{ID: retryID, Label: p.Env.T(msgRetry), OnClick: p.retry}
	switch progress := p.task.Progress; {
	case p.refused.Problem(p.Env.Lang) != "": // in place of a verdict that would seem to be about that file
		return ui.Notice(ui.Error, p.refused.Problem(p.Env.Lang)).ID("judge-file").Role("alert")
	case p.state.tooLarge():
		return ui.Notice(ui.Error, p.Env.T(msgTooLarge, judgejob.MaxText>>20)).Role("alert")
	case p.task.Running() && progress.Cases > 0:
		label := p.Env.T(msgProgress, progress.Done, progress.Cases)
		return ui.Progress(p.Env.Lang, "judge-progress", label, float64(progress.Done)/float64(progress.Cases), p.cancel)
	case p.task.Failure != nil:
		return app.Div().Class("stack").Body(ui.FailureNotice(p.Env.Lang, p.task.Failure), app.Div().Body(retry))
	case p.task.Status == work.Cancelled:
		return ui.Notice(ui.Info, p.Env.T(msgCancelled), retry)
	case p.shown() != nil:
		return p.resultNotice(summarize(p.Env.Lang, p.last.Result))
	case p.task.Running():
		return ui.Notice(ui.Info, p.Env.T(msgStarting))
	case p.state.Check:
		return ui.Notice(ui.Info, p.Env.T(msgEmptyCheck))
	}
	return ui.Notice(ui.Info, p.Env.T(msgEmptySolve))
}

func (p *page) resultNotice(s summary) app.UI {
	if s.line == 0 {
		return ui.Notice(s.tone, s.text)
	}
	id, text := inputID, p.last.to.Input
	if s.inOutput {
		id, text = ownID, p.last.to.Output
	}
	from, to := lineAt(text, s.line)
	var pointer, jump app.UI
	if start, end := s.markIn(text[from:to]); start < end && text[from:to] != s.culprit {
		pointer = ui.Pointer(text[from:to], start, end)
	}
	if len(text) <= maxEditable {
		jump = &ui.Button{ID: "judge-jump", Label: p.Env.T(msgJump, s.line), OnClick: func(app.Context) { showLine(id, text, s.line) }}
	}
	var question app.UI
	if v := p.last.Verdict; v != nil && v.Fault != judge.Accepted && p.last.to.caseLine(v.Case) != "" {
		question = ui.Phrase(p.Env.Lang, msgCaseIs, app.Code().Text(clip(p.last.to.caseLine(v.Case), 80))).ID("judge-case")
	}
	return ui.Notice(s.tone, s.text, question, app.Div().Class("row").Body(pointer, jump))
}

func (p *page) help() app.UI {
	format := p.Env.T(msgRiichiFormat)
	if p.state.Mastermind {
		format = p.Env.T(msgMastermindFormat, judge.MaxCodes)
	}
	topic := func(title i18n.Message, text string) app.UI {
		return app.Section().Body(app.H2().Text(p.Env.T(title)), app.P().Class("muted").Text(text))
	}
	return app.Div().Class("judge-help").Body(
		topic(msgFormat, format),
		topic(msgLimits, p.Env.T(msgLimitsText, judgejob.MaxText>>20, textfile.MaxLine>>10)),
	)
}
