package mastermindpage

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/app/internal/ui"
)

// series is one strategy in the chart.
type series struct {
	mastermindjob.Outcome
	name string
}

// at returns how many secrets take so many guesses.
func (s series) at(length int) int {
	if length > len(s.Lengths) {
		return 0
	}
	return s.Lengths[length-1]
}

func (s series) total() (total int) {
	for i, count := range s.Lengths {
		total += (i + 1) * count
	}
	return total
}

// chartSeries lists the tree on screen among the others, the optimum first.
func (p *page) chartSeries() (all []series) {
	shown := mastermindjob.Outcome{Goal: p.search.goal, Lengths: p.search.lengths, Proven: p.search.proven()}
	outcomes := append([]mastermindjob.Outcome{shown}, p.survey.result...)
	for _, goal := range mastermindjob.Goals() {
		i := slices.IndexFunc(outcomes, func(o mastermindjob.Outcome) bool { return o.Goal == goal })
		if i < 0 {
			continue
		}
		name := goalName(goal)
		switch {
		case goal.Heuristic():
		case !outcomes[i].Proven:
			name = msgBestFound
		case goal == mastermindjob.Optimal:
			name = msgOptimum
		}
		if i == 0 && p.search.answer.Imported && !shown.Proven {
			name = msgFromFile
		}
		all = append(all, series{outcomes[i], p.Env.T(name)})
	}
	return all
}

func (p *page) chartCard() app.UI {
	all, longest := p.chartSeries(), 0
	for _, s := range all {
		longest = max(longest, len(s.Lengths))
	}
	return ui.Card(p.Env.T(msgLengths),
		app.Div().Class("mm-lengths").Body(
			raw(p.bars(all, longest)),
			app.Div().Class("table").Role("group").Aria("label", p.Env.T(msgLengths)).TabIndex(0).Body(raw(p.lengthsTable(all, longest))),
		),
		slot(p.surveyStatus()),
	).ID("mm-chart")
}

// bars draws a group of bars for each length. The table holds the same figures
// for screen readers.
func (p *page) bars(all []series, longest int) markup.HTML {
	const height = 100
	tallest := 0
	for _, s := range all {
		tallest = max(tallest, slices.Max(s.Lengths))
	}
	var groups markup.HTML
	for length := 1; length <= longest; length++ {
		var bars markup.HTML
		for i, s := range all {
			h := float64(s.at(length)) * height / float64(tallest)
			if h > 0 {
				h = max(h, 0.75) // one secret in thousands still shows
			}
			bars += markup.Tag("rect", "").Attr("data-series", string(s.Goal)).
				Attr("x", strconv.Itoa(10*i+1)).Attr("width", "8.5").
				Attr("y", fmt.Sprintf("%.2f", height-h)).Attr("height", fmt.Sprintf("%.2f", h)).
				With(markup.Tag("title", "").Text(p.Env.T(msgBar, s.name, s.at(length), length)))
		}
		plot := markup.Tag("svg", "").Attr("viewBox", fmt.Sprintf("0 0 %d %d", 10*len(all), height)).Attr("preserveAspectRatio", "none")
		groups += markup.Div("mm-bar-group", plot.With(bars), markup.Tag("span", "").Text(strconv.Itoa(length)))
	}
	return markup.Tag("div", "mm-bars").Attr("aria-hidden", "true").With(
		markup.Tag("span", "mm-bars-top").Text(p.Env.T(msgSecretCount, tallest)),
		markup.Div("mm-bar-groups", groups),
		markup.Tag("span", "mm-bars-axis").Text(p.Env.T(msgLengthAxis)),
	)
}

func (p *page) lengthsTable(all []series, longest int) markup.HTML {
	column, number := markup.Tag("th", "number").Attr("scope", "col"), markup.Tag("td", "number")
	head := markup.Tag("th", "").Attr("scope", "col").Text(p.Env.T(msgStrategy)) + column.Text(p.Env.T(msgMean)) + column.Text(p.Env.T(msgSum))
	for length := 1; length <= longest; length++ {
		head += column.Attr("aria-label", p.Env.T(msgGuessCount, length)).Text(strconv.Itoa(length))
	}
	rows := markup.Each(all, func(s series) markup.HTML {
		cells := markup.Tag("th", "").Attr("scope", "row").With(markup.Tag("i", "").Attr("data-series", string(s.Goal)).With(), markup.Text(s.name)) +
			number.Text(average(s.total(), p.search.tree.Secrets)) + number.Text(i18n.Int(s.total()))
		for length := 1; length <= longest; length++ {
			cells += number.Flag("data-none", s.at(length) == 0).Text(i18n.Int(s.at(length)))
		}
		return markup.Tag("tr", "").Attr("data-own", strconv.FormatBool(s.Goal == p.search.goal)).With(cells)
	})
	return markup.Tag("table", "").With(markup.Tag("thead", "").With(markup.Tag("tr", "").With(head)), markup.Tag("tbody", "").With(rows))
}

func (p *page) surveyStatus() app.UI {
	s, lang := &p.survey, p.Env.Lang
	switch {
	case s.running:
		fraction := float64(len(s.result)) / float64(len(s.request.Goals()))
		return ui.Progress(lang, "mm-survey", lang.T(msgSurveying), fraction, func(ctx app.Context) {
			s.cancel()
			ui.Focus(ctx, "mm-survey-again")
		})
	case s.idle():
		again := &ui.Button{ID: "mm-survey-again", Label: lang.T(msgSurveyAgain), OnClick: func(app.Context) { s.run(p, 0) }}
		return app.Div().Class("stack").Body(ui.FailureNotice(lang, s.failure), app.Div().Body(again))
	case p.state.maxGuesses > 0:
		return app.P().Class("muted").Text(lang.T(msgSurveyUncapped))
	}
	return nil
}
