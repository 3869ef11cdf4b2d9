package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/percent"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A branch is a position that the board's line would reach by more moves.
type branch struct {
	*study.Position
	moves []mahjong.Piece
}

func (s Screen) branch(moves ...mahjong.Piece) (b branch, possible bool) {
	at, err := s.After(study.Moves(moves...)...)
	return branch{at, moves}, err == nil
}

// drawTool is a tile with a figure under it. A tap plays the branch and then that draw.
func (s Screen) drawTool(from branch, t mahjong.Tile, name, figure string) ui.Tool {
	p := from.Drawn(t)
	return ui.Tool{Do: func() { s.Follow(append(slices.Clip(from.moves), p)...) }, Draw: func() app.HTMLButton {
		return ui.Enabled(app.Button(), from.Draws() > 0 && from.Available().Has(t)).Class("mj-draw").Aria("label", name).
			Body(tile.Faces(p).UI(), app.Text(figure))
	}}
}

func (s Screen) countedDraw(from branch, t mahjong.Tile) ui.Tool {
	left := int(from.Left()[t])
	return s.drawTool(from, t, s.t(msgDrawLeft, s.name(from.Drawn(t)), left), strconv.Itoa(left))
}

// draws shows a hand's useful tiles with their copies left, and what each wait is worth.
func (s Screen) draws(from branch, st mahjong.Standing) app.UI {
	var tools []ui.Tool
	for t := range st.Accepts.All() {
		tools = append(tools, s.countedDraw(from, t))
	}
	list := &ui.Toolbar{Class: "mj-draws", Label: s.t(msgAccepted), Tools: tools}
	if st.Shanten > 0 || !s.Scorable() {
		return list
	}
	if err := s.WaitSituation(true).Check(from.Hand(), s.Rules.Scoring()); isOfHand(err) {
		return app.Div().Class("stack").Body(list, ui.Notice(ui.Error, s.errorText(err)))
	}
	return s.waits(from, st)
}

// prospects sums up the look one draw ahead.
func (s Screen) prospects(st mahjong.Standing) app.UI {
	p, improving := st.Prospects, 0
	for _, step := range p.Improvements {
		improving += step.Left
	}
	var figures []app.UI
	if st.Shanten == 1 {
		figures = append(figures, figure(s.explain(termGoodWait, msgGoodWait), percent.WholeChance(p.GoodShare)))
	}
	if st.Shanten > 0 {
		figures = append(figures, figure(s.explain(termNext, msgNext), decimal(p.NextUkeire)))
	}
	if improving > 0 {
		figures = append(figures, figure(s.explain(termImprove, msgUpgrades), strconv.Itoa(improving)))
	}
	return app.Div().Class("mj-figures").Body(figures...)
}

func figure(name app.UI, value string) app.UI {
	return app.Span().Body(name, app.Text(" "), app.B().Text(value))
}

// waiting describes a hand of 3n+1 tiles: what it can draw, and why.
func (s Screen) waiting(st mahjong.Standing) []app.UI {
	here, hint := branch{Position: s.Position}, msgDrawHint
	if s.Draws() == 0 {
		hint = msgOutOfDraws
	}
	if s.Offer.Open() && s.AtTable() {
		return []app.UI{ui.Slot(s.otherMoves()), s.offers()}
	}
	return []app.UI{
		ui.Slot(ui.When(st.Shanten == 0 && s.Scorable(), s.quickSituation)),
		ui.Card("", ui.Muted(s.t(hint)), s.draws(here, st), s.prospects(st)).ID("mj-draws"),
		ui.Slot(ui.When(s.AtTable(), s.offers)),
		ui.Card("", facts(s.shapeFact(here, st), s.improvementsFact(here, st)), ui.When(len(st.Prospects.Advances) > 0, func() app.UI { return s.advances(st) })),
	}
}

// advances tells what each useful draw leads to.
func (s Screen) advances(st mahjong.Standing) app.UI {
	return &ui.Folded{Summary: s.t(msgAfterDraws), Body: func() app.UI {
		head := ui.Row(ui.ColumnHead(s.text(msgDrawHead)), ui.ColumnHead(s.text(msgThenDiscard)), ui.ColumnHead(s.text(msgUkeire)).Class("number"))
		return ui.Grid(s.t(msgAfterDraws), head, ui.Each(st.Prospects.Advances, func(step mahjong.Step) app.UI {
			good := ui.When(step.Good, func() app.UI { return ui.Badge(ui.Success, s.t(msgGoodWait)) })
			return ui.Row(
				ui.RowHead(s.images(s.Drawn(step.Draw))), app.Td().Body(s.images(s.Spare(step.Discard))),
				ui.NumberCell("").Body(good, app.Text(" "+s.t(msgHandCount, step.Ukeire))),
			)
		}))
	}}
}
