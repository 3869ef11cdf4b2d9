package view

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
func (p Screen) chartSeries() (all []series) {
	shown := mastermindjob.Outcome{Goal: p.Search.Goal, Lengths: p.Search.Lengths, Proven: p.Search.Proven()}
	outcomes := append([]mastermindjob.Outcome{shown}, p.Methods.Latest()...)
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
		if i == 0 && p.Search.Answer.Imported && !shown.Proven {
			name = msgFromFile
		}
		label, among := p.Env.T(name), p.Search.Problem
		if i > 0 {
			among = uncapped(among)
		}
		if name == msgOptimum {
			label = briefly(p.Env.Lang, label, among)
		}
		all = append(all, series{outcomes[i], label})
	}
	return all
}

func (p Screen) chartCard() app.UI {
	all, longest := p.chartSeries(), 0
	for _, s := range all {
		longest = max(longest, len(s.Lengths))
	}
	return ui.Card(p.Env.T(msgLengths),
		app.Div().Class("mm-lengths").Body(
			p.bars(all, longest).UI(),
			app.Div().Class("table").Role("group").Aria("label", p.Env.T(msgLengths)).TabIndex(0).Body(p.lengthsTable(all, longest).UI()),
		),
		ui.Slot(p.methodsStatus()),
	).ID("mm-chart")
}

// bars draws a group of bars for each length. The table holds the same figures
// for screen readers.
func (p Screen) bars(all []series, longest int) markup.HTML {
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

func (p Screen) lengthsTable(all []series, longest int) markup.HTML {
	column, number := markup.Tag("th", "number").Attr("scope", "col"), markup.Tag("td", "number")
	head := markup.Tag("th", "").Attr("scope", "col").Text(p.Env.T(msgStrategy)) + column.Text(p.Env.T(msgMean)) + column.Text(p.Env.T(msgSum))
	for length := 1; length <= longest; length++ {
		head += column.Attr("aria-label", p.Env.T(msgGuessCount, length)).Text(strconv.Itoa(length))
	}
	rows := markup.Each(all, func(s series) markup.HTML {
		cells := markup.Tag("th", "").Attr("scope", "row").With(markup.Tag("i", "").Attr("data-series", string(s.Goal)).With(), markup.Text(s.name)) +
			number.Text(average(s.total(), p.Search.Tree.Secrets)) + number.Text(i18n.Int(s.total()))
		for length := 1; length <= longest; length++ {
			cells += number.Flag("data-none", s.at(length) == 0).Text(i18n.Int(s.at(length)))
		}
		return markup.Tag("tr", "").Attr("data-own", strconv.FormatBool(s.Goal == p.Search.Goal)).With(cells)
	})
	return markup.Tag("table", "").With(markup.Tag("thead", "").With(markup.Tag("tr", "").With(head)), markup.Tag("tbody", "").With(rows))
}

func (p Screen) methodsStatus() app.UI {
	s, lang := p.Methods, p.Env.Lang
	switch {
	case s.Running():
		fraction := float64(len(s.Progress)) / float64(len(s.Request.Goals()))
		return ui.Progress(lang, "mm-methods", lang.T(msgPlayingMethods), fraction, func(ctx app.Context) {
			s.Cancel()
			ui.Focus(ctx, "mm-methods-again")
		})
	case s.Stopped():
		again := &ui.Button{ID: "mm-methods-again", Label: lang.T(msgMethodsAgain), OnClick: func(app.Context) { s.Again(s.Request) }}
		return app.Div().Class("stack").Body(ui.FailureNotice(lang, s.Failure), app.Div().Body(again))
	case p.State.MaxGuesses > 0:
		return app.P().Class("muted").Text(lang.T(msgMethodsUncapped))
	}
	return nil
}
