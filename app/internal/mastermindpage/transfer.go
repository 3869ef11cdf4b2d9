package mastermindpage

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

// transfer is the export or import of a tree, and what went wrong with the last.
type transfer struct {
	worker    *work.Client // set while one runs
	importing bool
	file      ui.File // the last one opened, without its data
	refusal   error
	failure   *work.Failure
	gone      bool // the link names a file that this browser does not have
}

// reset clears the messages. An import stops too, or it would overwrite newer input.
func (t *transfer) reset() {
	if t.worker != nil && t.importing {
		t.finish()
	}
	*t = transfer{worker: t.worker}
}

func (t *transfer) begin(env ui.Env, importing bool) *work.Client {
	*t = transfer{worker: env.Worker("mastermind.files"), importing: importing}
	return t.worker
}

func (t *transfer) finish() {
	t.worker.Close()
	t.worker, t.importing = nil, false
}

func (t *transfer) fail(failure *work.Failure) {
	t.finish()
	t.failure = failure
}

type format struct {
	extension mastermindjob.Format
	name      i18n.Message
	mediaType string
}

func formats() []format {
	return []format{
		{mastermindjob.JudgeText, msgJudgeText, "text/plain"},
		{mastermindjob.JSON, msgJSON, "application/json"},
		{mastermindjob.Graphviz, msgGraphviz, "text/vnd.graphviz"},
		{mastermindjob.SVG, msgSVG, "image/svg+xml"},
	}
}

func (p *page) export(f format) {
	s := p.search
	request := mastermindjob.ExportRequest{Problem: s.problem, Goal: s.goal, Answer: s.answer, Format: f.extension}
	if p.Env.Lang != i18n.En {
		request.Drawing = treefile.Drawing{Title: p.describe(), Figures: p.summary(), Legend: p.Env.T(msgLegend)}
	}
	name := fmt.Sprintf("mastermind-%dx%d.%s", s.problem.Pegs, s.problem.Colors, f.extension)
	var data []byte
	work.Run(p.transfer.begin(p.Env, false), mastermindjob.Export, request, work.Events[[]byte, mastermindjob.None]{
		Progress: func(piece []byte) { data = append(data, piece...) },
		Done: func(mastermindjob.None) {
			p.transfer.finish()
			ui.Download(name, f.mediaType, data)
		},
		Fail: p.transfer.fail,
	})
}

func (p *page) openFile(_ app.Context, file ui.File) {
	data := file.Data
	if file.Data = nil; file.Problem(p.Env.Lang) != "" {
		p.transfer.reset()
		p.transfer.file = file
		return
	}
	work.Run(p.transfer.begin(p.Env, true), mastermindjob.Import, data, work.Events[mastermindjob.None, mastermindjob.Imported]{
		Done: func(imported mastermindjob.Imported) {
			p.transfer.finish()
			if imported.Refusal != nil {
				p.transfer.file, p.transfer.refusal = file, imported.Refusal.Err()
				return
			}
			s := p.state.withFile(store.KeyFor(imported.Answer.Tree), imported)
			keep(p.shelf, savedFiles, fileKey(s), saved{imported.Answer, true})
			p.step(s)
			p.Env.Toast(p.Env.T(msgOpened, file.Name))
			scrollTo(resultID)
		},
		Fail: p.transfer.fail,
	})
}

func fileKey(s state) string {
	return order{s.withView(explore).position(position{}).problem, s.goal, s.file}.key()
}

func (p *page) hasFile(s state) bool {
	_, ok := load(p.shelf, savedFiles, fileKey(s))
	return ok
}

func (p *page) filesCard() app.UI {
	var buttons []app.UI
	for _, f := range formats() {
		buttons = append(buttons, &ui.Button{
			ID: "mm-export-" + string(f.extension), Label: p.Env.T(f.name), Icon: ui.IconDownload,
			Disabled: p.focus.spot.node == nil, OnClick: func(app.Context) { p.export(f) },
		})
	}
	return ui.Card(p.Env.T(msgFiles),
		app.Div().Class("mm-files").Body(
			app.Div().Class("row").Role("group").Aria("label", p.Env.T(msgExport)).Body(buttons...),
			&ui.FileButton{ID: "mm-import", Label: p.Env.T(msgImport), Accept: ".json,application/json", Limit: treefile.MaxBytes, OnFile: p.openFile},
		),
		app.P().Class("muted").Text(p.Env.T(msgFilesHelp)),
		slot(p.transferStatus()),
	)
}

func (p *page) transferStatus() app.UI {
	t, lang := &p.transfer, p.Env.Lang
	problem := t.file.Problem(lang)
	if t.refusal != nil {
		problem = lang.T(msgRefused, t.file.Name, explain(lang, t.refusal))
	}
	switch {
	case t.worker != nil:
		label := msgWriting
		if t.importing {
			label = msgVerifying
		}
		return ui.Progress(lang, "mm-transfer", lang.T(label), -1, func(ctx app.Context) {
			t.finish()
			ui.Focus(ctx, "mm-import")
		})
	case problem != "":
		return ui.Notice(ui.Error, problem).ID("mm-refusal").Role("alert")
	}
	return ui.FailureNotice(lang, t.failure)
}
