package view

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// discards is a row for each discard, those that step back last.
func (s Screen) discards() []app.UI {
	choices := s.Analysis.Choices
	back := slices.IndexFunc(choices, func(c mahjong.Choice) bool { return c.StepBack })
	if back < 0 {
		back = len(choices)
	}
	list := func(id, name string, choices []mahjong.Choice) app.UI {
		return app.Ol().ID(id).Class("mj-rows").Aria("label", name).Body(ui.Each(choices, s.discardRow))
	}
	parts := []app.UI{ui.Slot(ui.When(s.Analysis.Shanten == 0 && s.Scorable(), s.quickSituation)), list("mj-discards", s.t(msgViews[study.Table]), choices[:back])}
	if back == len(choices) {
		return parts
	}
	title := s.t(msgStepBackTo, s.shanten(choices[back].Shanten))
	return append(parts, app.H3().Class("mj-subhead").Body(termBackward.Explain(s.Lang, title)), list("mj-backward", title, choices[back:]))
}

// A row is one choice in a line or two. Its tile plays it, and the rest opens its details.
type row struct {
	app.Compo
	Piece   mahjong.Piece
	Action  string // what the tile does, in words
	Summary markup.HTML
	Best    bool
	Details func() app.UI // nil while closed

	screen Screen
}

func (s Screen) discardRow(c mahjong.Choice) app.UI {
	piece := s.Spare(c.Tile)
	r := &row{Piece: piece, Action: s.t(msgDiscard, s.name(piece)), Summary: s.summary(c, piece), Best: study.Tied(c, s.Analysis.Choices[0]), screen: s}
	if s.Opened.Has(c.Tile) {
		r.Details = func() app.UI { return s.details(c, piece) }
	}
	return r
}

func (r *row) Render() app.UI {
	item := app.Li().Class("mj-row").Attr("data-discard", r.Piece.String()).OnMouseEnter(r.lift).On("focusin", r.lift).Body(
		tile.Button(r.Piece, r.Action).OnClick(r.play),
		app.Button().Class("mj-summary").Aria("expanded", r.Details != nil).OnClick(r.toggle).Body(r.Summary.UI()),
		ui.When(r.Details != nil, r.Details),
	)
	if r.Best {
		item.Class("best")
	}
	return item
}

func (r *row) play(app.Context, app.Event)   { r.screen.PlayOn(r.Piece) }
func (r *row) toggle(app.Context, app.Event) { r.screen.Opened ^= 1 << r.Piece.Tile }
func (r *row) lift(app.Context, app.Event)   { r.screen.Lifted = r.Piece.String() }

// summary is a discard's counts, its warnings and its useful tiles.
func (s Screen) summary(c mahjong.Choice, piece mahjong.Piece) markup.HTML {
	after, _ := s.Hand().Discard(piece)
	badges := markup.Each(s.warnings(after, c.Standing), func(m mark) markup.HTML {
		return markup.Tag("span", "badge").Attr("data-tone", string(m.tone)).Text(m.text)
	})
	var note markup.HTML
	if i := slices.Index(s.Ranked(), piece); i >= 0 {
		note = markup.Tag("span", "mj-note estimate").Text(s.briefFigures(s.Outlook.Result.Discards[i].Figures))
	}
	return markup.Span("",
		markup.Span("mj-ukeire", markup.Tag("b", "").Text(s.t(msgHandCount, c.Ukeire)), " ", markup.Tag("small", "").Text(s.t(msgKinds, c.Accepts.Len()))),
		note, markup.Span("mj-accepts", tile.Images(s.Lang, tile.Plain(c.Accepts)...), badges),
	)
}
