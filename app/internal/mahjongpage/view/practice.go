package view

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// practiceVerdict asks for a discard, or sums up. It never gives the answer away.
func (s *Screen) practiceVerdict() verdict {
	p := s.Practice
	best, efficiency := p.Score()
	tally := s.t(msgTally, best, len(p.Turns), percent(efficiency))
	v := verdict{title: s.t(msgYourDiscard), detail: tally}
	var waits h.HTML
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
	v.extra = h.Join(waits, h.Div("row",
		button("button", Deal.With()).With(icon(ui.IconShuffle), s.text(msgNewDeal)),
		button("button", StudyTurn.With("-1")).Text(s.t(msgStudyThis)),
	))
	return v
}

// lastGrade is what a screen reader hears after a discard.
func (s *Screen) lastGrade() string {
	turns := s.Practice.Turns
	if len(turns) == 0 {
		return ""
	}
	turn := turns[len(turns)-1]
	said := s.t(msgGrades[turn.Grade()]) + ". " + s.standing(turn.Chosen.Standing) + ". "
	if !s.Practice.Over {
		said += s.t(msgDrew, s.name(s.Last())) + " "
	}
	return said
}

// turns lists the graded discards, the latest first.
func (s *Screen) turns() h.HTML {
	var items []h.HTML
	for i, turn := range slices.Backward(s.Practice.Turns) {
		items = append(items, s.turn(i, turn))
	}
	if len(items) == 0 {
		return muted(s.t(msgNoTurns))
	}
	return named(h.Tag("ol", "mj-rows"), s.t(msgTurns)).Flag("reversed", true).With(items...)
}

func (s *Screen) turn(i int, turn study.Turn) h.HTML {
	tone := [...]ui.Tone{ui.Success, ui.Info, ui.Warning, ui.Error}[turn.Grade()]
	var best mahjong.TileSet
	for _, d := range turn.Best {
		best |= 1 << d.Tile
	}
	return h.Tag("li", "mj-turn").With(
		s.images(turn.Piece),
		h.Div("",
			h.Div("row", badge(tone, s.text(msgGrades[turn.Grade()])), h.Span("", h.Text(s.standing(turn.Chosen.Standing)))),
			h.If(turn.Grade() != study.Best,
				h.Div("row muted", s.text(msgBetter), s.images(tile.Plain(best)...), h.Text(s.standing(turn.Best[0].Standing)))),
		),
		named(button("mj-why", StudyTurn.With(number(i))), s.t(msgStudyTurn, i+1)).Text(s.t(msgStudy)),
	)
}
