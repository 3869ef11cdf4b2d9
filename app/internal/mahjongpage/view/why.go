package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A fact is a name with what it says.
func fact(name app.UI, value ...app.UI) app.UI {
	return app.Div().Body(app.Dt().Body(name), app.Dd().Body(value...))
}

func facts(items ...app.UI) app.UI { return app.Dl().Class("mj-facts").Body(items...) }

// details explains a discard by its draws, the split that it leaves, and what it
// gains and loses against the best. The best is held against the runner-up.
func (s Screen) details(c mahjong.Choice, piece mahjong.Piece) app.UI {
	after, _ := s.branch(piece)
	st := c.Standing
	if st.Prospects == nil {
		st = *after.Analyze().Standing
	}
	choices := s.Analysis.Choices
	if s.AtTable() && !s.ByUkeire {
		choices = s.ordered()
	}
	rival, against := choices[0], msgAgainstBest
	if rival.Tile == c.Tile {
		rival, against = choices[min(1, len(choices)-1)], msgAgainstNext
	}
	difference := ui.When(rival.Tile != c.Tile, func() app.UI {
		return fact(ui.Phrase(s.Lang, against, s.images(s.Spare(rival.Tile))), s.difference(c, rival)...)
	})
	return app.Div().Class("mj-reasons").Body(
		s.draws(after, st), s.prospects(st),
		facts(append(s.adviceFacts(piece), s.shapeFact(after, st), difference, s.improvementsFact(after, st))...),
	)
}

func (s Screen) difference(c, rival mahjong.Choice) []app.UI {
	side := func(tone ui.Tone, m i18n.Message, set mahjong.TileSet) app.UI {
		total := 0
		tiles := markup.Each(tile.Plain(set), func(p mahjong.Piece) markup.HTML {
			left := int(s.Analysis.Left[p.Tile])
			total += left
			return markup.Tag("span", "mj-draw").Attr("role", "img").Attr("aria-label", tile.NameLeft(s.Lang, p, left)).With(tile.Faces(p), markup.Text(strconv.Itoa(left)))
		})
		return ui.When(set != 0, func() app.UI {
			return app.Div().Class("mj-change").Body(ui.Badge(tone, s.t(m, total)), markup.Div("mj-draws", tiles).UI())
		})
	}
	var note app.UI
	switch {
	case c.Shanten < rival.Shanten:
		return []app.UI{app.P().Text(s.t(msgNearer))}
	case c.Shanten > rival.Shanten:
		note = app.P().Text(s.t(msgFarther))
	case c.Accepts == rival.Accepts:
		note = app.P().Text(s.t(msgSameTiles))
	}
	return []app.UI{note, side(ui.Success, msgGains, c.Accepts&^rival.Accepts), side(ui.Error, msgLoses, rival.Accepts&^c.Accepts)}
}

// shapeFact shows every reading of a ready hand, or one best split of any other.
func (s Screen) shapeFact(at branch, st mahjong.Standing) app.UI {
	if st.Shanten > 0 {
		return fact(s.text(msgSplit), s.split(at.Hand(), at.Splits()[0]).UI(), ui.When(st.NeedsFifth, func() app.UI { return ui.Muted(s.t(msgNeedsFifth)) }))
	}
	return fact(s.text(msgReadings, len(st.Readings)), ui.Each(st.Readings, func(r mahjong.Reading) app.UI {
		return app.Div().Class("mj-reading").Body(
			s.split(at.Hand(), r.Split).UI(), app.Div().Class("row").Body(ui.Badge(ui.Success, s.t(msgShapes[r.Shape])), s.images(tile.Plain(r.Waits)...)))
	}))
}

func (s Screen) improvementsFact(at branch, st mahjong.Standing) app.UI {
	var tools []ui.Tool
	for _, step := range slices.SortedStableFunc(slices.Values(st.Prospects.Improvements), func(a, b mahjong.Step) int { return b.Ukeire - a.Ukeire }) {
		tools = append(tools, s.drawTool(at, step.Draw, s.t(msgDrawFor, s.name(at.Drawn(step.Draw)), step.Ukeire), "→"+strconv.Itoa(step.Ukeire)))
	}
	if tools == nil {
		return nil
	}
	return fact(s.explain(termImprove, msgUpgrades), &ui.Toolbar{Class: "mj-draws mj-upgrades", Label: s.t(msgUpgrades), Tools: tools})
}

// winningSplits shows every split of a complete hand, first the one that scores.
func (s Screen) winningSplits() markup.HTML {
	splits := s.Splits()
	if len(splits) > 1 && s.Scorable() {
		scored := s.Value().Split
		if i := slices.IndexFunc(splits, func(split mahjong.Split) bool { return slices.Equal(split.Groups, scored.Groups) }); i > 0 {
			splits[0], splits[i] = splits[i], splits[0]
		}
	}
	return markup.Div("mj-splits", markup.Each(splits, func(split mahjong.Split) markup.HTML { return s.split(s.Hand(), split) }))
}

// split draws a hand's groups apart, each with its name, and then its melds.
func (s Screen) split(hand mahjong.Hand, split mahjong.Split) markup.HTML {
	var items markup.HTML
	add := func(kind string, tiles markup.HTML, name string) {
		items += markup.Tag("span", "mj-group").Attr("data-kind", kind).With(tiles, markup.Tag("small", "").Text(name))
	}
	var pieces []mahjong.Piece
	for i, g := range split.Groups {
		for _, t := range g.Tiles() {
			red := !t.IsHonor() && t.Rank() == 5 && hand.Reds[t.Suit()] > 0
			pieces = append(pieces, mahjong.Piece{Tile: t, Red: red})
			if red {
				hand.Reds[t.Suit()]--
			}
		}
		if g.Kind >= mahjong.Single && i+1 < len(split.Groups) && split.Groups[i+1].Kind == g.Kind {
			continue // lone tiles share one name
		}
		add(g.Kind.String(), tile.Images(s.Lang, pieces...), s.t(msgGroups[g.Kind]))
		pieces = nil
	}
	for _, m := range hand.Melds {
		add("meld", tile.MeldImage(s.Lang, m), tile.MeldName(s.Lang, m.Kind))
	}
	if split.Form != mahjong.Standard {
		items += markup.Tag("span", "badge").Attr("data-tone", string(ui.Info)).Text(s.t(msgForms[split.Form]))
	}
	return markup.Div("mj-split", items)
}
