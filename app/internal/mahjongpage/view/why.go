package view

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// why explains a discard by the split that it leaves, and by what it gains and
// loses against the best. The best is held against the runner-up.
func (s *Screen) why(c mahjong.Choice, after study.Position) h.HTML {
	st := c.Standing
	if st.Prospects == nil {
		st = *after.Analyze().Standing
	}
	choices := s.Analysis.Choices
	rival, against := choices[0], msgAgainstBest
	if rival.Tile == c.Tile {
		rival, against = choices[min(1, len(choices)-1)], msgAgainstNext
	}
	var difference h.HTML
	if rival.Tile != c.Tile {
		difference = fact(s.phrase(against, s.images(s.Spare(rival.Tile))), s.difference(c, rival))
	}
	return h.Div("mj-reasons", facts(
		s.shapeFact(after, st), difference, s.improvementsFact(after, st, []mahjong.Piece{s.Spare(c.Tile)}),
	))
}

func (s *Screen) difference(c, rival mahjong.Choice) h.HTML {
	side := func(tone ui.Tone, m i18n.Message, set mahjong.TileSet) h.HTML {
		total := 0
		tiles := h.Each(tile.Plain(set), func(p mahjong.Piece) h.HTML {
			left := s.Analysis.Left[p.Tile]
			total += int(left)
			return named(h.Tag("span", "mj-draw").Attr("role", "img"), s.t(msgLeft, s.name(p), int(left))).With(countedTile(p, number(left)))
		})
		return h.If(set != 0, h.Div("mj-change", badge(tone, s.text(m, total)), h.Div("mj-draws", tiles)))
	}
	if c.Shanten < rival.Shanten {
		return h.Tag("p", "").Text(s.t(msgNearer))
	}
	return h.Join(
		h.If(c.Shanten > rival.Shanten, h.Tag("p", "").Text(s.t(msgFarther))),
		h.If(c.Accepts == rival.Accepts, h.Tag("p", "").Text(s.t(msgSameTiles))),
		side(ui.Success, msgGains, c.Accepts&^rival.Accepts),
		side(ui.Error, msgLoses, rival.Accepts&^c.Accepts),
	)
}

// shapeFact shows every reading of a ready hand, or one best split of any other.
func (s *Screen) shapeFact(at study.Position, st mahjong.Standing) h.HTML {
	if st.Shanten > 0 {
		return fact(s.text(msgSplit), s.split(at, at.Splits()[0]), h.If(st.NeedsFifth, muted(s.t(msgNeedsFifth))))
	}
	return fact(s.text(msgReadings, len(st.Readings)), h.Each(st.Readings, func(r mahjong.Reading) h.HTML {
		return h.Div("mj-reading", s.split(at, r.Split), h.Div("row", badge(ui.Success, s.text(msgShapes[r.Shape])), s.images(tile.Plain(r.Waits)...)))
	}))
}

func (s *Screen) improvementsFact(at study.Position, st mahjong.Standing, line []mahjong.Piece) h.HTML {
	steps := slices.Clone(st.Prospects.Improvements)
	slices.SortStableFunc(steps, func(a, b mahjong.Step) int { return b.Ukeire - a.Ukeire })
	buttons := h.Each(steps, func(step mahjong.Step) h.HTML {
		p := at.Drawn(step.Draw)
		return named(button("mj-draw", playing(line, p)), s.t(msgDrawFor, s.name(p), step.Ukeire)).With(countedTile(p, "→"+number(step.Ukeire)))
	})
	return h.If(len(steps) > 0, fact(s.explain(termImprove, s.t(msgUpgrades)), roving("mj-draws mj-upgrades", s.t(msgUpgrades)).With(buttons)))
}

// winningSplits shows every split of a complete hand, first the one that scores.
func (s *Screen) winningSplits() h.HTML {
	splits := s.Splits()
	if len(splits) > 1 && s.Scorable() {
		scored := s.Value().Split
		if i := slices.IndexFunc(splits, func(split mahjong.Split) bool { return slices.Equal(split.Groups, scored.Groups) }); i > 0 {
			splits[0], splits[i] = splits[i], splits[0]
		}
	}
	return h.Each(splits, func(split mahjong.Split) h.HTML { return s.split(s.Position, split) })
}

// split draws a hand's groups apart, each with its name, and then its melds.
func (s *Screen) split(at study.Position, split mahjong.Split) h.HTML {
	reds := at.Hand().Reds
	var items []h.HTML
	var pieces []mahjong.Piece
	for i, g := range split.Groups {
		for _, t := range g.Tiles() {
			red := !t.IsHonor() && t.Rank() == 5 && reds[t.Suit()] > 0
			if pieces = append(pieces, mahjong.Piece{Tile: t, Red: red}); red {
				reds[t.Suit()]--
			}
		}
		if g.Kind >= mahjong.Single && i+1 < len(split.Groups) && split.Groups[i+1].Kind == g.Kind {
			continue // lone tiles share one name
		}
		items, pieces = append(items, group(g.Kind.String(), s.images(pieces...), s.t(msgGroups[g.Kind]))), nil
	}
	for _, m := range at.Melds {
		picture := named(h.Tag("span", "tiles").Attr("role", "img"), tile.Names(s.Lang, m.Pieces()...)).With(tile.Meld(m))
		items = append(items, group("meld", picture, s.t(msgMelds[m.Kind])))
	}
	var form h.HTML
	if split.Form != mahjong.Standard {
		form = badge(ui.Info, s.text(msgForms[split.Form]))
	}
	return h.Div("mj-split", h.Join(items...), form)
}

func group(kind string, tiles h.HTML, name string) h.HTML {
	return h.Tag("span", "mj-group").Attr("data-kind", kind).With(tiles, h.Tag("small", "").Text(name))
}
