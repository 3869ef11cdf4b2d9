package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/percent"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// practiceVerdict asks for a discard, or sums up. It never gives the answer away.
func (s Screen) practiceVerdict() verdict {
	p := s.Practice
	best, efficiency := p.Score()
	v := verdict{title: s.t(msgYourDiscard), detail: s.t(msgTally, best, len(p.Turns), percent.Chance(efficiency))}
	var waits app.UI
	switch {
	case p.Over && s.MustDiscard():
		v.title, v.detail = s.t(msgTsumoWin), ""
	case p.Over && s.Analysis.Shanten == 0:
		v.title = s.t(msgReadyAfter, len(p.Turns))
		waits = s.images(tile.Plain(s.Analysis.Standing.Accepts)...)
	case p.Over:
		v.title = s.t(msgOutOfDraws)
	case len(p.Turns) == 0:
		v.detail = s.t(msgPracticeHint)
	}
	v.extra = app.Div().Class("row").Body(
		&ui.Button{ID: "mj-deal", Label: s.t(msgNewDeal), Icon: ui.IconShuffle, OnClick: func(app.Context) { s.Deal() }},
		&ui.Button{ID: "mj-study", Label: s.t(msgStudyThis), OnClick: func(app.Context) { s.Move(s.StudyTurn(-1)) }},
		waits,
	)
	return v
}

// lastGrade is what a screen reader hears after a discard.
func (s Screen) lastGrade() string {
	turns := s.Practice.Turns
	if len(turns) == 0 {
		return ""
	}
	turn := turns[len(turns)-1]
	said := s.t(msgGrades[turn.Grade()]) + ". " + s.standing(turn.Chosen.Standing) + ". "
	if !s.Practice.Over {
		said += s.t(msgDrew, s.name(s.Own().Last())) + " "
	}
	return said
}

// turns lists the graded discards, the latest first.
func (s Screen) turns() app.UI {
	var items []app.UI
	for i, turn := range slices.Backward(s.Practice.Turns) {
		items = append(items, s.gradedTurn(i, turn))
	}
	if len(items) == 0 {
		return ui.Muted(s.t(msgNoTurns))
	}
	return app.Ol().Class("mj-rows").Aria("label", s.t(msgTurns)).Reversed(true).Body(items...)
}

func (s Screen) gradedTurn(i int, turn study.Turn) app.UI {
	tone := [...]ui.Tone{ui.Success, ui.Info, ui.Warning, ui.Error}[turn.Grade()]
	var best mahjong.TileSet
	for _, d := range turn.Best {
		best |= 1 << d.Tile
	}
	return app.Li().Class("mj-turn").Body(
		s.images(turn.Piece),
		app.Div().Body(
			app.Div().Class("row").Body(ui.Badge(tone, s.t(msgGrades[turn.Grade()])), app.Span().Text(s.standing(turn.Chosen.Standing))),
			ui.When(turn.Grade() != study.Best, func() app.UI {
				return app.Div().Class("row muted").Body(s.text(msgBetter), s.images(tile.Plain(best)...), app.Text(s.standing(turn.Best[0].Standing)))
			}),
		),
		&ui.Control{Tool: ui.Tool{Do: func() { s.Move(s.StudyTurn(i)) }, Draw: func() app.HTMLButton {
			return app.Button().Class("mj-why").Aria("label", s.t(msgStudyTurn, i+1)).Text(s.t(msgStudy))
		}}},
	)
}
