package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/mastermindpage/game"
	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mastermind"
)

const (
	resultID = "mm-result"
	treeID   = "mm-tree"
	secretID = "mm-secret"
)

// exploreView shows a whole strategy: its figures, its tree, and how other methods fare.
type exploreView struct {
	app.Compo
	Screen
	Drawing int
}

func (p *exploreView) Render() app.UI {
	return &ui.DropZone{Label: p.Env.T(msgDrop), Limit: maxFile, OnFile: p.dropFile, Body: func() app.UI {
		return app.Div().Class("stack").Body(
			ui.Slot(ui.When(len(p.State.Start) > 0, p.startingPoint)),
			ui.Slot(ui.When(p.Files.Gone, func() app.UI { return ui.Notice(ui.Info, p.Env.T(msgFileGone)).ID("mm-file-gone") })),
			p.strategyCard(),
			ui.Slot(ui.When(p.Focus.Spot.Node != nil, p.chartCard)),
			p.filesCard(),
		)
	}}
}

// dropFile goes to where a refusal will be shown.
func (p Screen) dropFile(ctx app.Context, file ui.File) {
	p.openFile(ctx, file)
	ui.Focus(ctx, "mm-import")
}

func (p Screen) startingPoint() app.UI {
	return app.Div().ID("mm-after").Class("mm-after").Body(
		app.Span().Class("field-label").Text(p.Env.T(msgAfter)),
		p.turnsHTML(p.State.Start).UI(),
		p.toAssist("mm-after-edit", p.State.Start),
		p.linkButton("mm-after-clear", msgFromStart, p.State.WithStart(nil)),
	)
}

// toAssist is the one way by which Explore changes the game in Assist.
func (p Screen) toAssist(id string, turns []mastermind.Turn) app.UI {
	s, label := p.State.WithView(game.Assist), msgEditInAssist
	if len(turns) == 0 || !slices.Equal(turns, s.After) {
		s, label = s.WithTurns(turns), msgContinueInAssist
	}
	return &ui.Button{ID: id, Label: p.Env.T(label), OnClick: func(ctx app.Context) { p.changeRows(ctx, s) }}
}

func (p Screen) strategyCard() app.UI {
	lang := p.Env.Lang
	switch at := p.Position; {
	case at.Err != nil:
		return ui.Notice(ui.Error, explain(lang, at.Err)).ID("mm-fault")
	case at.Won:
		return ui.Notice(ui.Success, lang.T(msgNothingToExplore))
	case at.FirstErr != nil:
		return ui.Notice(ui.Info, lang.T(msgFinishFirst, explain(lang, at.FirstErr))).ID("mm-fault")
	case p.stepwise():
		return p.oneStep()
	}
	result := app.Div().Class("mm-result").Body(
		p.headline(),
		ui.Slot(ui.When(p.Search != nil, p.searchStatus)),
		ui.Slot(ui.When(p.ProofCheckable(), p.proofCheck)),
		ui.Slot(ui.When(p.Search != nil && p.Search.Answer.FileTotal > 0, func() app.UI {
			return ui.Notice(ui.Info, lang.T(msgFileBeaten, p.Search.Answer.FileTotal)).ID("mm-beaten")
		})),
	)
	parts := []app.UI{app.H2().Class("sr-only").Text(lang.T(msgStrategy)), result}
	if p.Search == nil || p.Search.Running() || p.Focus.Spot.Node != nil {
		parts = append(parts, p.workspace()...)
	}
	return app.Section().ID(resultID).Class("card mm-strategy").Body(parts...)
}

// stepwise reports that the position is too large for a tree, and has got a single guess instead.
func (p Screen) stepwise() bool {
	return p.Search != nil && p.Search.Tree == nil && len(p.Search.Answer.Parts) > 0
}

// oneStep shows that guess. Each of its replies leads to a smaller position.
func (p Screen) oneStep() app.UI {
	guess := p.Search.Answer.Guess
	var replies []app.UI
	for _, part := range p.Search.Answer.Parts {
		next := p.State.WithStart(append(slices.Clip(p.State.Start), mastermind.Turn{Guess: guess, Reply: part.Reply}))
		replies = append(replies, app.A().Class("button").Href(p.href(next)).DataSet("reply", part.Reply.String()).
			Body(p.replyHTML(part.Reply).UI(), app.Span().Text(p.Env.T(msgLeft, part.Secrets))))
	}
	source := msgSampledGuess
	if p.Position.Problem.First != 0 {
		source = msgYourGuess
	}
	return ui.Card(p.Env.T(msgGuessNumber, len(p.State.Start)+1),
		app.Div().Class("mm-node-guess").Body(p.code(guess), app.Span().Class("muted").Text(p.Env.T(source))),
		app.P().Text(p.tooLargeForTree()),
		app.Div().Class("mm-replies").Body(replies...),
	).ID(resultID)
}

func (p Screen) tooLargeForTree() string {
	return p.Env.T(msgTooLargeForTree, len(p.Position.Secrets), mastermindjob.MaxTreeSecrets)
}

func (p Screen) headline() app.UI {
	mean, total, longest, verdict := "–", "–", "–", app.UI(nil)
	if s := p.Search; s != nil && s.Tree != nil {
		mean, total, longest = average(s.Tree.Total, s.Tree.Secrets), i18n.Int(s.Tree.Total), strconv.Itoa(len(s.Lengths))
		verdict = p.verdictBadge()
	}
	return app.Div().Class("mm-headline").Body(
		app.Div().Class("stats").Body(
			ui.Stat(p.Env.T(msgAverage), mean).ID("mm-average"),
			ui.Stat(p.Env.T(msgTotal), total).ID("mm-total"),
			ui.Stat(p.Env.T(msgLongest), longest).ID("mm-longest"),
		),
		ui.Slot(verdict),
	)
}

func (p Screen) workspace() []app.UI {
	widget, inspector := app.UI(app.Div().Class("mm-tree-waiting")), app.UI(nil)
	if p.Focus.Spot.Node != nil {
		widget, inspector = p.treeWidget(), p.inspector()
	}
	return []app.UI{p.secretField(), app.Div().Class("mm-tree").Body(widget), app.Div().Class("mm-side").Body(inspector)}
}

func (p Screen) secretField() app.UI {
	s := p.State
	_, err := s.ParseCode(peg.Tidy(s.Secret))
	whole := err == nil
	if unfinished(err) {
		err = nil
	}
	field := p.codeField(secretID, msgTraceSecret, s.Secret, err)
	field.Folded = true
	field.OnInput = func(_ app.Context, text string) { p.TypeIn(secretID, p.State.WithSecret(text)) }
	if whole && p.Focus.Spot.Node != nil {
		field.Note = p.Env.T(msgRuledOut)
		if end, found := s.Lit(p.Search.Tree); found {
			field.Note = p.Env.T(msgFoundIn, len(s.Start)+len(end.Turns)+1)
		}
	}
	return app.Div().Class("mm-secret").Body(field)
}

func (p Screen) treeWidget() app.UI {
	root := p.Search.Tree
	widget := &tree.View{
		ID: treeID, Label: p.Env.T(msgTree), Caption: p.Env.T(msgTreeKey), Lang: p.Env.Lang,
		Key: p.Search.Key(), Revision: strconv.Itoa(p.Search.Revision),
		Root: p.treeNode(root), Selected: p.Focus.Spot.Path(), Preview: true,
		OnSelect: func(_ app.Context, path tree.Path) { p.Amend(p.State.WithSelection(path)) },
		Children: func(path tree.Path) (nodes []tree.Node) {
			for _, b := range game.Descend(root, path).Node.Branches {
				node := p.treeNode(b.Next)
				node.ID, node.Edge = b.Reply.String(), p.replyHTML(b.Reply)
				node.Label = p.Env.T(msgEdgeLabel, p.replyName(b.Reply), node.Label)
				nodes = append(nodes, node)
			}
			return nodes
		},
	}
	if end, found := p.State.Lit(root); found {
		widget.Lit = end.Path()
	}
	return widget
}

func (p Screen) treeNode(n *mastermind.Node) tree.Node {
	label, count := p.Env.T(msgNodeLabel, p.spell(n.Guess), n.Secrets), markup.Tag("span", "mm-count").Text(i18n.Int(n.Secrets))
	if len(n.Branches) == 0 {
		label, count = p.Env.T(msgLeafLabel, p.spell(n.Guess)), markup.Span("mm-count", markup.Span("mm-found"))
	}
	return tree.Node{Body: p.codeHTML(n.Guess) + count, Label: label, Weight: float64(n.Secrets), Leaf: len(n.Branches) == 0}
}

func (p Screen) inspector() app.UI {
	f, lang := p.Focus, p.Env.Lang
	node, history := f.Spot.Node, f.Problem.After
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
			ui.Slot(ui.When(len(history) > 0, func() app.UI { return p.turnsHTML(history).UI() })),
			app.Div().Class("mm-node-guess").Body(p.code(node.Guess), app.Span().Class("muted").Text(lang.T(nature))),
		),
		app.Div().Class("stats").Body(
			ui.Stat(lang.T(msgStillExpected), average(node.Total, node.Secrets)).ID("mm-node-expected"),
			ui.Stat(lang.T(msgStillAtMost), strconv.Itoa(f.Depth)),
		),
		p.codes(f.Secrets, msgTraceCode, func(ctx app.Context, code string) {
			p.Step(p.State.WithSecret(code))
			ui.Focus(ctx, treeID)
		}),
		ui.Slot(ui.When(node.Secrets > 1 && !mastermindjob.Large(p.State.Game), p.comparisonView)),
		p.toAssist("mm-node-assist", history),
	)
}

func (p Screen) exploreNews() string {
	switch s := p.Search; {
	case s == nil || s.Failure() != nil:
		return ""
	case p.Proof.Status == work.Done:
		return p.proofVerdict()
	case s.Running() && s.HasSettled():
		return p.Env.T(msgStillSearching)
	case s.Running():
		return ""
	case p.stepwise():
		return p.tooLargeForTree()
	case s.Tree == nil:
		return refusal(p.Env.Lang, s)
	}
	return p.summary()
}
