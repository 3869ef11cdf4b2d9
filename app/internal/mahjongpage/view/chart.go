package view

import (
	"math"
	"strings"

	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// A Measure is one of the outlook's three figures.
type Measure int

// The zero value is what the chart shows first.
const (
	winChance Measure = iota
	tenpaiChance
	expectedPoints
)

func measures() []Measure { return []Measure{tenpaiChance, winChance, expectedPoints} }

func (m Measure) of(f outlook.Figures) float64 {
	return [...]float64{winChance: f.Win, tenpaiChance: f.Tenpai, expectedPoints: f.Points}[m]
}

func (m Measure) format(f outlook.Figures) string {
	if m == expectedPoints {
		return points(f.Points)
	}
	return chance(m.of(f))
}

func (m Measure) tick(value float64) string {
	switch {
	case m == expectedPoints:
		return points(value)
	case value > 0 && value < 0.01, math.Abs(100*value-math.Round(100*value)) > 0.01:
		return percent(value)
	}
	return wholePercent(value)
}

// A series is one curve, with a picture of what it is about.
type series struct {
	picture h.HTML
	curve   []outlook.Figures
}

func (s *Screen) series() []series {
	forecasts := s.answered().Forecasts
	if f := forecasts[""]; f != nil && s.MustDraw() {
		return []series{{s.text(msgThisHand), f.Curve}}
	}
	var all []series
	for _, p := range s.plotted() {
		if f := forecasts[mahjongjob.LineOf(p)]; f != nil {
			all = append(all, series{s.images(p), f.Curve})
		}
	}
	return all
}

// curves shows how a figure grows with each draw.
func (s *Screen) curves() h.HTML {
	all, m := s.series(), s.Outlook.Measure
	if len(all) == 0 || len(all[0].curve) < 2 {
		return ""
	}
	var options []option
	for _, m := range measures() {
		options = append(options, option{number(m), s.t(msgMeasures[m])})
	}
	var legend []h.HTML
	for i, one := range all {
		key := h.Tag("svg", "mj-key").Attr("aria-hidden", "true").With(h.Tag("path", "mj-curve").Attr("data-series", number(i)).Attr("d", "M2 4h22").With())
		legend = append(legend, h.Span("", key, one.picture, strong(m.format(one.curve[len(one.curve)-1]))))
	}
	return h.Tag("section", "card").Attr("id", "mj-curves").With(
		h.Div("card-head", h.Tag("h2", "").Text(s.t(msgByTurn)), choices(Plot.With(), s.t(msgByTurn), number(m), options)),
		s.chart(all, m), h.Div("mj-legend", legend...), s.curveTable(all, m),
	)
}

// chart places its text by percentages, so only the curves stretch with its width.
func (s *Screen) chart(all []series, m Measure) h.HTML {
	highest, draws := 0.0, len(all[0].curve)-1
	for _, one := range all {
		highest = max(highest, m.of(one.curve[draws]))
	}
	least := 0.001
	if m == expectedPoints {
		least = 1
	}
	step := max(roundStep(highest/4), least)
	ticks := max(1, int(math.Ceil(highest/step-1e-9)))
	var parts []h.HTML
	for i := range ticks + 1 {
		y := percent(1 - float64(i)/float64(ticks))
		parts = append(parts,
			h.Tag("line", "").Attr("x2", "100%").Attr("y1", y).Attr("y2", y).With(),
			h.Tag("text", "mj-tick-y").Attr("x", "-6").Attr("y", y).Text(m.tick(float64(i)*step)))
	}
	for draw := 0; draw <= draws; draw += 1 + draws/10 {
		parts = append(parts, h.Tag("text", "mj-tick-x").Attr("x", percent(float64(draw)/float64(draws))).Attr("y", "100%").Attr("dy", "16").Text(number(draw)))
	}
	var curves h.HTML
	for i, one := range all {
		var path strings.Builder
		for draw, f := range one.curve {
			path.WriteString(" " + decimal(1000*float64(draw)/float64(draws)) + "," + decimal(1000-1000*m.of(f)/(step*float64(ticks))))
		}
		// The best curve is drawn last, on top.
		curves = h.Tag("path", "mj-curve").Attr("data-series", number(i)).Attr("d", "M"+path.String()).With() + curves
	}
	return h.Div("mj-chart",
		named(h.Tag("svg", "").Attr("role", "img"), s.t(msgIn, msgByTurn, msgMeasures[m])).With(
			h.Join(parts...), h.Tag("svg", "").Attr("viewBox", "0 0 1000 1000").Attr("preserveAspectRatio", "none").With(curves)),
		muted(s.t(msgDrawsMade)),
	)
}

// roundStep returns the least of 1, 2, 2.5 and 5 times a power of ten that is at least x.
func roundStep(x float64) float64 {
	if x <= 0 {
		return 0
	}
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range []float64{1, 2, 2.5, 5} {
		if factor*power >= x*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

func (s *Screen) curveTable(all []series, m Measure) h.HTML {
	head := row(columnHead("", s.text(msgDrawsMade)), h.Each(all, func(one series) h.HTML { return columnHead("number", one.picture) }))
	var rows []h.HTML
	for draw := 1; draw < len(all[0].curve); draw++ {
		rows = append(rows, row(rowHead(h.Text(number(draw))), h.Each(all, func(one series) h.HTML { return cell("number", h.Text(m.format(one.curve[draw]))) })))
	}
	return disclosure(s.t(msgAsNumbers), table(s.t(msgMeasures[m]), head, rows...))
}
