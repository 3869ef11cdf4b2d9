package mastermindpage

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mastermind"
	"github.com/tilemind/tilemind/solver/mastermind/treefile"
)

const (
	resultID = "mm-result"
	treeID   = "mm-tree"
	secretID = "mm-secret"
)

func (p *page) exploreView() app.UI {
	return &ui.DropZone{Label: p.Env.T(msgDrop), Limit: treefile.MaxBytes, OnFile: p.dropFile, Body: func() app.UI {
		return app.Div().Class("stack").Body(
			slot(when(len(p.state.after) > 0, p.startingPoint)),
			slot(when(p.transfer.gone, func() app.UI { return ui.Notice(ui.Info, p.Env.T(msgFileGone)).ID("mm-file-gone") })),
			p.strategyCard(),
			slot(when(p.focus.spot.node != nil, p.chartCard)),
			p.filesCard(),
		)
	}}
}

// dropFile goes to where a refusal will be shown.
func (p *page) dropFile(ctx app.Context, file ui.File) {
	p.openFile(ctx, file)
	ui.Focus(ctx, "mm-import")
}

func (p *page) startingPoint() app.UI {
	return app.Div().ID("mm-after").Class("mm-after").Body(
		app.Span().Class("field-label").Text(p.Env.T(msgAfter)),
		raw(p.turnsHTML(p.state.after)),
		p.linkButton("mm-after-edit", msgEditInAssist, p.state.withView(assist)),
		p.linkButton("mm-after-clear", msgFromStart, p.state.withTurns(nil)),
	)
}

func (p *page) strategyCard() app.UI {
	lang := p.Env.Lang
	switch at := p.position; {
	case at.err != nil:
		return ui.Notice(ui.Error, explain(lang, at.err)).ID("mm-fault")
	case at.won:
		return ui.Notice(ui.Success, lang.T(msgNothingToExplore))
	case at.firstErr != nil:
		return ui.Notice(ui.Info, lang.T(msgFinishFirst, explain(lang, at.firstErr))).ID("mm-fault")
	}
	waiting := p.search == nil || p.search.running
	return app.Section().ID(resultID).Class("card mm-strategy").Body(
		app.H2().Class("sr-only").Text(lang.T(msgStrategy)),
		app.Div().Class("mm-result").Body(p.headline(), slot(when(p.search != nil, p.searchStatus))),
		slot(when(waiting || p.focus.spot.node != nil, p.workspace)),
	)
}

func (p *page) headline() app.UI {
	mean, total, longest, verdict := "–", "–", "–", app.UI(nil)
	if s := p.search; s != nil && s.tree != nil {
		mean, total, longest = average(s.tree.Total, s.tree.Secrets), i18n.Int(s.tree.Total), strconv.Itoa(len(s.lengths))
		verdict = p.verdictBadge()
	}
	return app.Div().Class("mm-headline").Body(
		app.Div().Class("stats").Body(
			ui.Stat(p.Env.T(msgAverage), mean).ID("mm-average"),
			ui.Stat(p.Env.T(msgTotal), total).ID("mm-total"),
			ui.Stat(p.Env.T(msgLongest), longest).ID("mm-longest"),
		),
		slot(verdict),
	)
}

func (p *page) workspace() app.UI {
	widget, inspector := app.UI(app.Div().Class("mm-tree-waiting")), app.UI(nil)
	if p.focus.spot.node != nil {
		widget, inspector = p.treeWidget(), p.inspector()
	}
	return app.Div().Class("mm-workspace").Body(
		p.secretField(),
		app.Div().Class("mm-tree").Body(widget),
		app.Div().Class("mm-side").Body(inspector),
	)
}

func (p *page) secretField() app.UI {
	s := p.state
	_, err := s.ParseCode(peg.Tidy(s.secret))
	whole := err == nil
	if unfinished(err) {
		err = nil
	}
	field := p.codeField(secretID, msgTraceSecret, s.secret, err)
	field.Folded = true
	field.OnInput = func(_ app.Context, text string) { p.typed(secretID, p.state.withSecret(text)) }
	if whole && p.focus.spot.node != nil {
		field.Note = p.Env.T(msgRuledOut)
		if end, found := s.lit(p.search.tree); found {
			field.Note = p.Env.T(msgFoundIn, len(s.after)+len(end.turns)+1)
		}
	}
	return app.Div().Class("mm-secret").Body(field)
}

func (p *page) treeWidget() app.UI {
	root := p.search.tree
	widget := &tree.View{
		ID: treeID, Label: p.Env.T(msgTree), Caption: p.Env.T(msgTreeKey), Lang: p.Env.Lang,
		Key: p.search.key(), Revision: strconv.Itoa(p.search.revision),
		Root: p.treeNode(root), Selected: p.focus.spot.path(), Preview: true,
		OnSelect: func(_ app.Context, path tree.Path) { p.amend(p.state.withSelection(path)) },
		Children: func(path tree.Path) (nodes []tree.Node) {
			for _, b := range descend(root, path).node.Branches {
				node := p.treeNode(b.Next)
				node.ID, node.Edge = b.Reply.String(), p.replyHTML(b.Reply)
				node.Label = p.Env.T(msgEdgeLabel, p.replyName(b.Reply), node.Label)
				nodes = append(nodes, node)
			}
			return nodes
		},
	}
	if end, found := p.state.lit(root); found {
		widget.Lit = end.path()
	}
	return widget
}

func (p *page) treeNode(n *mastermind.Node) tree.Node {
	label, count := p.Env.T(msgNodeLabel, spell(n.Guess), n.Secrets), markup.Tag("span", "mm-count").Text(i18n.Int(n.Secrets))
	if len(n.Branches) == 0 {
		label, count = p.Env.T(msgLeafLabel, spell(n.Guess)), markup.Span("mm-count", markup.Span("mm-found"))
	}
	return tree.Node{Body: codeHTML(n.Guess) + count, Label: label, Weight: float64(n.Secrets), Leaf: len(n.Branches) == 0}
}

func (p *page) inspector() app.UI {
	f, lang := p.focus, p.Env.Lang
	node, history := f.spot.node, f.problem.After
	nature := msgCannotWin
	switch {
	case node.Wins && node.Secrets == 1:
		nature = msgMustWin
	case node.Wins:
		nature = msgCanWin
	}
	return app.Section().ID("mm-node").Class("mm-node").Aria("label", lang.T(msgSelected)).Body(
		app.Div().Class("mm-node-head").Body(
			app.H3().Text(lang.T(msgGuessNumber, len(history)+1)),
			slot(when(len(history) > 0, func() app.UI { return raw(p.turnsHTML(history)) })),
			app.Div().Class("mm-node-guess").Body(raw(codeHTML(node.Guess)), app.Span().Class("muted").Text(lang.T(nature))),
		),
		app.Div().Class("stats").Body(
			ui.Stat(lang.T(msgStillExpected), average(node.Total, node.Secrets)).ID("mm-node-expected"),
			ui.Stat(lang.T(msgStillAtMost), strconv.Itoa(f.depth)),
		),
		p.codeList(f.secrets, msgTraceCode, func(ctx app.Context, code string) {
			p.step(p.state.withSecret(code))
			ui.Focus(ctx, treeID)
		}),
		slot(when(node.Secrets > 1, p.comparisonTable)),
		p.linkButton("mm-node-assist", msgContinueInAssist, p.state.withView(assist).withTurns(history)),
	)
}

func (p *page) exploreNews() string {
	switch s := p.search; {
	case s == nil || s.failure != nil:
		return ""
	case s.running && s.ripe():
		return p.Env.T(msgStillSearching)
	case s.running:
		return ""
	case s.tree == nil:
		return s.refusal(p.Env.Lang)
	}
	return p.summary()
}
