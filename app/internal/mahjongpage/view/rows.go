package view

import (
	"slices"
	"strconv"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// discards is an empty row for each discard, those that step back last. [Screen.Rows] fills them.
func (s *Screen) discards() h.HTML {
	choices := s.Analysis.Choices
	back := slices.IndexFunc(choices, func(c mahjong.Choice) bool { return c.StepBack })
	if back < 0 {
		back = len(choices)
	}
	list := func(id, name string, choices []mahjong.Choice) h.HTML {
		return named(h.Tag("ol", "mj-rows").Attr("id", id), name).With(h.Each(choices, func(c mahjong.Choice) h.HTML {
			return h.Tag("li", "mj-row").Attr("id", rowID(c.Tile)).Attr("data-discard", s.Spare(c.Tile).String()).
				Flag("data-best", study.Tied(c, s.Analysis.Choices[0])).With()
		}))
	}
	leading := list("mj-discards", s.t(msgViews[study.Table]), choices[:back])
	if back == len(choices) {
		return leading
	}
	title := s.t(msgStepBackTo, s.shanten(choices[back].Shanten))
	return h.Join(leading, h.Tag("h3", "mj-subhead").With(s.explain(termBackward, title)), list("mj-backward", title, choices[back:]))
}

func rowID(discard mahjong.Tile) string { return "mj-row-" + discard.String() }

// Rows lists the discard rows on screen, best first. Each is a region inside
// another, so that the page can draw those in sight before the rest.
func (s *Screen) Rows() []Region {
	if !s.unfinished() || s.Showing() != study.Table {
		return nil
	}
	var rows []Region
	for _, c := range s.Analysis.Choices {
		rows = append(rows, Region{rowID(c.Tile), func(s *Screen) h.HTML { return s.discardRow(c) }})
	}
	return rows
}

func (s *Screen) discardRow(c mahjong.Choice) h.HTML {
	piece, open := s.Spare(c.Tile), s.Explained.Has(c.Tile)
	after, _ := s.After(piece)
	line := []mahjong.Piece{piece}

	var accepts, why h.HTML
	if c.Shanten == 0 && s.Scorable() {
		accepts = s.waits(after, c.Standing, line, open)
	} else {
		accepts = s.draws(after, c.Accepts, line)
	}
	if open {
		why = s.why(c, after)
	}
	return h.Join(
		button("mj-pick", Play.With(piece.String())).With(
			tile.Faces(piece),
			h.Span("sr-only", s.text(msgDiscard, s.name(piece))),
			h.Span("mj-ukeire", strong(s.t(msgHandCount, c.Ukeire)), " ", h.Span("", s.text(msgKinds, c.Accepts.Len()))),
		),
		named(button("mj-why", Explain.With(c.Tile.String())), s.t(msgWhyDiscard, s.name(piece))).
			Attr("aria-expanded", strconv.FormatBool(open)).Text(s.t(msgWhy)),
		h.Div("mj-row-body", accepts, s.rowFacts(c, piece)),
		why,
	)
}

func (s *Screen) rowFacts(c mahjong.Choice, piece mahjong.Piece) h.HTML {
	var facts h.HTML
	if c.Shanten == 0 {
		facts = s.waitBadges(c.Standing)
	}
	if c.Prospects != nil {
		facts = h.Join(facts, s.prospects(c.Standing))
	}
	return h.Join(
		h.If(facts != "", h.Div("mj-figures", facts)),
		h.If(s.HasOutlook(), h.Tag("div", "mj-figures mj-note").Attr("id", noteID(piece)).With()),
	)
}

func (s *Screen) waitBadges(st mahjong.Standing) h.HTML {
	return h.Join(
		badge(ui.Success, s.text(msgShapes[st.Shape])),
		h.If(st.Furiten, badge(ui.Warning, s.explain(termFuriten, s.t(msgFuriten)))),
	)
}

// prospects sums up the look one draw ahead.
func (s *Screen) prospects(st mahjong.Standing) h.HTML {
	p, improving := st.Prospects, 0
	for _, step := range p.Improvements {
		improving += step.Left
	}
	return h.Join(
		h.If(st.Shanten == 1, figure(s.explain(termGoodWait, s.t(msgGoodWait)), wholeChance(p.GoodShare))),
		h.If(st.Shanten > 0, figure(s.explain(termNext, s.t(msgNext)), decimal(p.NextUkeire))),
		h.If(improving > 0, figure(s.explain(termImprove, s.t(msgUpgrades)), number(improving))),
	)
}

func figure(name h.HTML, value string) h.HTML { return h.Span("", name, " ", strong(value)) }

// draws shows tiles with their copies left. A tap plays the line and then that draw.
func (s *Screen) draws(at study.Position, set mahjong.TileSet, line []mahjong.Piece) h.HTML {
	left := at.Left()
	return roving("mj-draws", s.t(msgAccepted)).With(h.Each(tile.Plain(set), func(p mahjong.Piece) h.HTML {
		p = at.Drawn(p.Tile)
		return s.drawButton(p, int(left[p.Tile]), line).With(countedTile(p, number(left[p.Tile])))
	}))
}

func (s *Screen) drawButton(p mahjong.Piece, left int, line []mahjong.Piece) h.Element {
	return enabled(named(button("mj-draw", playing(line, p)), s.t(msgDrawLeft, s.name(p), left)), left > 0 || s.Rules.Variant == mahjong.Judge)
}

// playing is the action that plays a line and then a draw.
func playing(line []mahjong.Piece, draw mahjong.Piece) string {
	return Play.With(mahjong.MPSZ.Format(append(slices.Clip(line), draw)...))
}

func countedTile(p mahjong.Piece, count string) h.HTML {
	return tile.Face("span", p).With() + h.Text(count)
}

// waiting describes a hand of 3n+1 tiles: what it can draw, and why.
func (s *Screen) waiting(st mahjong.Standing) h.HTML {
	draws := s.draws(s.Position, st.Accepts, nil)
	if st.Shanten == 0 && s.Scorable() {
		draws = s.waits(s.Position, st, nil, true)
	}
	summary := s.prospects(st)
	return h.Join(
		h.Tag("section", "card").Attr("id", "mj-draws").With(muted(s.t(msgDrawHint)), draws, h.If(summary != "", h.Div("mj-figures", summary))),
		card("", facts(s.shapeFact(s.Position, st), s.improvementsFact(s.Position, st, nil)), s.advances(st)),
	)
}

// advances tells what each useful draw leads to.
func (s *Screen) advances(st mahjong.Standing) h.HTML {
	head := row(columnHead("", s.text(msgDrawHead)), columnHead("", s.text(msgThenDiscard)), columnHead("number", s.text(msgUkeire)))
	rows := h.Each(st.Prospects.Advances, func(step mahjong.Step) h.HTML {
		p := s.Drawn(step.Draw)
		after, _ := s.After(p)
		return row(
			rowHead(s.images(p)),
			cell("", s.images(after.Spare(step.Discard))),
			cell("number", h.If(step.Good, badge(ui.Success, s.text(msgGoodWait))), " ", h.Text(s.t(msgHandCount, step.Ukeire))),
		)
	})
	return h.If(rows != "", disclosure(s.t(msgAfterDraws), table(s.t(msgAfterDraws), head, rows)))
}
