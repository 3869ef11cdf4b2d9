package view

import (
	"cmp"
	"slices"

	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// How many sources of value are listed.
const (
	mostYaku  = 8
	mostWaits = 4
)

// comparison tells where the value of two discards comes from, side by side, or
// that of a hand that waits.
func (s *Screen) comparison() h.HTML {
	r := s.answered()
	var forecasts []*outlook.Forecast
	title, heads := msgValueFrom, columnHead("number", s.text(msgThisHand))
	var pickers h.HTML
	if s.MustDraw() {
		forecasts = append(forecasts, r.Forecasts[""])
	} else {
		title, heads = msgCompare, ""
		for side, d := range s.compared() {
			forecasts = append(forecasts, r.Forecasts[mahjongjob.LineOf(d.Piece)])
			heads += columnHead("number", s.images(d.Piece))
			pickers += s.picker(side, d)
		}
	}
	var content h.HTML
	if len(forecasts) > 0 && !slices.Contains(forecasts, nil) {
		content = h.Join(
			table(s.t(title), row(columnHead("", s.text(msgViews[study.Outlook])), heads), s.figureRows(forecasts), s.yakuRows(forecasts), s.waitRows(forecasts)),
			muted(s.t(msgSharesHelp)),
		)
	}
	if pickers+content == "" {
		return ""
	}
	return h.Tag("section", "card").Attr("id", "mj-compare").With(h.Tag("h2", "").Text(s.t(title)), h.If(pickers != "", h.Div("mj-pair", pickers)), content)
}

func (s *Screen) picker(side int, chosen outlook.Discard) h.HTML {
	var options []option
	for _, d := range s.answered().Discards {
		options = append(options, option{d.Piece.String(), s.name(d.Piece)})
	}
	return selectField(Compare.With(number(side)), s.t(msgSides[side]), chosen.Piece.String(), options)
}

// figureRows marks the higher figure of each row.
func (s *Screen) figureRows(forecasts []*outlook.Forecast) h.HTML {
	rows := h.Each(measures(), func(m Measure) h.HTML {
		return row(rowHead(s.text(msgMeasures[m])), h.Each(forecasts, func(f *outlook.Forecast) h.HTML {
			leads := slices.ContainsFunc(forecasts, func(other *outlook.Forecast) bool {
				return m.of(f.Figures) > m.of(other.Figures) && m.format(f.Figures) != m.format(other.Figures)
			})
			return h.Tag("td", "number").Flag("data-leads", leads).Text(m.format(f.Figures))
		}))
	})
	return rows + row(rowHead(s.text(msgPerWin)), h.Each(forecasts, func(f *outlook.Forecast) h.HTML {
		if f.Win == 0 {
			return cell("number", "–")
		}
		return cell("number", h.Text(points(f.Points/f.Win)))
	}))
}

func (s *Screen) yakuRows(forecasts []*outlook.Forecast) h.HTML {
	var leading []outlook.YakuShare
	for _, f := range forecasts {
		leading = append(leading, f.Yaku...)
	}
	slices.SortStableFunc(leading, func(a, b outlook.YakuShare) int { return cmp.Compare(b.Points, a.Points) })
	var listed []score.Yaku
	for _, y := range leading {
		if len(listed) < mostYaku && !slices.Contains(listed, y.Yaku) {
			listed = append(listed, y.Yaku)
		}
	}
	rows := h.Each(listed, func(y score.Yaku) h.HTML {
		return row(rowHead(s.text(msgYaku[y])), h.Each(forecasts, func(f *outlook.Forecast) h.HTML {
			i := slices.IndexFunc(f.Yaku, func(have outlook.YakuShare) bool { return have.Yaku == y })
			if i < 0 {
				return cell("number", "–")
			}
			return cell("number", share(f.Yaku[i].Share, f))
		}))
	})
	return h.If(rows != "", s.sectionRow(s.t(msgYakuHead), len(forecasts))+rows)
}

func (s *Screen) waitRows(forecasts []*outlook.Forecast) h.HTML {
	var rows h.HTML
	for i := range mostWaits {
		if slices.ContainsFunc(forecasts, func(f *outlook.Forecast) bool { return i < len(f.Waits) }) {
			rows += row(rowHead(h.Text(number(i+1))), h.Each(forecasts, func(f *outlook.Forecast) h.HTML {
				if i >= len(f.Waits) {
					return cell("number", "–")
				}
				return cell("number", h.Div("mj-share", s.images(tile.Plain(f.Waits[i].Tiles)...), share(f.Waits[i].Share, f)))
			}))
		}
	}
	return h.If(rows != "", s.sectionRow(s.t(msgFinalWaits), len(forecasts))+rows)
}

func (s *Screen) sectionRow(title string, columns int) h.HTML {
	return h.Tag("tr", "mj-section").With(h.Tag("th", "").Attr("colspan", number(columns+1)).Attr("scope", "colgroup").Text(title))
}

// share is the part of a forecast's wins that some of them make up, and the points that they bring.
func share(part outlook.Share, of *outlook.Forecast) h.HTML {
	return h.Span("mj-part", h.Text(wholeChance(part.Win/of.Win)), " ", h.Tag("small", "").Text(points(part.Points)))
}
