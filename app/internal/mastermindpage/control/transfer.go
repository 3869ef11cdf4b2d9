package control

import (
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/store"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

// transfer is the export or import of a tree, and what went wrong with the last.
type transfer struct {
	Exporter *work.Task[mastermindjob.ExportRequest, []byte, mastermindjob.None]
	Importer *work.Task[mastermindjob.ImportRequest, mastermindjob.None, mastermindjob.Imported]
	File     ui.File // the last one opened, without its data
	Refusal  error
	Gone     bool // the link names a file that this browser does not have
}

// reset clears the messages. An import stops too, or it would overwrite newer input.
func (t *transfer) reset() {
	t.Importer.Clear()
	if !t.Exporter.Running() {
		t.Exporter.Clear()
	}
	t.File, t.Refusal, t.Gone = ui.File{}, nil, false
}

// Export writes the search's tree, and gives the file to save.
func (c *Controller) Export(format mastermindjob.Format, drawing treefile.Drawing, save func([]byte)) {
	s, task := c.Search, c.Files.Exporter
	var data []byte
	task.OnProgress = func(piece []byte) { data = append(data, piece...) }
	task.OnDone = func(mastermindjob.None) {
		task.Release()
		save(data)
	}
	c.Files.reset()
	task.Ask(mastermindjob.ExportRequest{Problem: s.Problem, Goal: s.Goal, Answer: s.Answer, Format: format, Drawing: drawing}, work.Options{})
}

// ImportFile verifies a file, shows its tree, and then calls opened.
func (c *Controller) ImportFile(file ui.File, opened func()) {
	file = file.Decoded()
	t, data := &c.Files, file.Data
	t.reset()
	t.File, t.File.Data = file, nil
	if file.Problem(c.Env.Lang) != "" {
		return
	}
	t.Importer.OnDone = func(imported mastermindjob.Imported) {
		t.Importer.Release()
		if imported.Refusal != nil {
			t.Refusal = imported.Refusal.Err()
			return
		}
		s := c.State.WithFile(store.KeyFor(imported.Answer.Tree), imported)
		keep(c.storage, savedFiles, fileQuestion(s).Key(), saved{imported.Answer, true, mastermind.SearchVersion})
		c.Search = nil // it may have gone past this very file
		news := ""
		if s.Rules != c.State.Rules {
			news = c.Env.T(msgFileRules)
		}
		c.step(s, news)
		opened()
	}
	t.Importer.Ask(mastermindjob.ImportRequest{Data: data, Problem: c.Position.Problem}, work.Options{})
}

func fileQuestion(s game.State) question {
	return question{Problem: s.WithView(game.Explore).Position(game.Position{}).Problem, Goal: s.Goal, file: s.File}
}

func (c *Controller) hasFile(s game.State) bool {
	_, _, found := c.storage.loadTree(fileQuestion(s))
	return found
}
