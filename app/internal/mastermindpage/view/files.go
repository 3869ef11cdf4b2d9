package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

type format struct {
	extension mastermindjob.Format
	name      i18n.Message
	mediaType string
}

func formats() []format {
	return []format{
		{mastermindjob.JudgeText, msgJudgeText, "text/plain"},
		{mastermindjob.JSON, msgJSON, "application/json"},
		{mastermindjob.Knuth, msgKnuthText, "text/plain"},
		{mastermindjob.Graphviz, msgGraphviz, "text/vnd.graphviz"},
		{mastermindjob.SVG, msgSVG, "image/svg+xml"},
	}
}

func (p Screen) download(f format) {
	var drawing treefile.Drawing
	if p.Env.Lang != i18n.En {
		drawing = treefile.Drawing{Title: p.describe(), Figures: p.summary(), Legend: p.Env.T(msgLegend)}
	}
	name := fmt.Sprintf("mastermind-%dx%d.%s", p.State.Pegs, p.State.Colors, f.extension)
	p.Export(f.extension, drawing, func(data []byte) { ui.Download(name, f.mediaType, data) })
}

func (p Screen) openFile(_ app.Context, file ui.File) {
	p.ImportFile(file, func() {
		p.Env.Toast(p.Env.T(msgOpened, file.Name))
		scrollTo(resultID)
	})
}

func (p Screen) filesCard() app.UI {
	var buttons []app.UI
	for _, f := range formats() {
		buttons = append(buttons, &ui.Button{
			ID: "mm-export-" + strings.TrimSuffix(string(f.extension), ".txt"), Label: p.Env.T(f.name), Icon: ui.IconDownload,
			Disabled: p.Focus.Spot.Node == nil, OnClick: func(app.Context) { p.download(f) },
		})
	}
	return ui.Card(p.Env.T(msgFiles),
		app.Div().Class("mm-files").Body(
			app.Div().Class("row").Role("group").Aria("label", p.Env.T(msgExport)).Body(buttons...),
			&ui.FileButton{ID: "mm-import", Label: p.Env.T(msgImport), Accept: ".json,.txt,.out,application/json,text/plain", Limit: maxFile, OnFile: p.openFile},
		),
		app.P().Class("muted").Text(p.Env.T(msgFilesHelp)),
		ui.Slot(p.transferStatus()),
	)
}

func (p Screen) transferStatus() app.UI {
	t, lang := &p.Files, p.Env.Lang
	problem := t.File.Problem(lang)
	if t.Refusal != nil {
		problem = lang.T(msgRefused, t.File.Name, explain(lang, t.Refusal))
	}
	switch {
	case t.Exporter.Running() || t.Importer.Running():
		label := msgWriting
		if t.Importer.Running() {
			label = msgVerifying
		}
		return ui.Progress(lang, "mm-transfer", lang.T(label), -1, func(ctx app.Context) {
			t.Exporter.Cancel()
			t.Importer.Cancel()
			ui.Focus(ctx, "mm-import")
		})
	case problem != "":
		return ui.Notice(ui.Error, problem).ID("mm-refusal").Role("alert")
	}
	return ui.FailureNotice(lang, cmp.Or(t.Importer.Failure, t.Exporter.Failure))
}

// maxFile is ample for a game of up to 65,536 secrets, whose strategy takes about 2 MB.
const maxFile = 32 << 20
