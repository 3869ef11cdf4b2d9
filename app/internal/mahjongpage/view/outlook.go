package view

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/app/internal/work"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

// leadingCurves is how many of the best discards the chart shows.
const leadingCurves = 3

// Outlook is what the worker has said about the board's hand so far.
type Outlook struct {
	// Result is nil until the search has ended. It grows as more lines are asked about.
	Result *mahjongjob.Result
	// Running is set while an answer that the screen needs is on its way.
	Running   bool
	Cancelled bool
	Failure   *work.Failure
	// Compared is the discards that the player chose to compare, if any.
	Compared [2]string
	Measure  Measure
}

// answered returns the result, or nil if there are no figures.
func (s *Screen) answered() *mahjongjob.Result {
	if r := s.Outlook.Result; r != nil && r.Refusal.Err() == nil {
		return r
	}
	return nil
}

// outlookStatus is the line under the headline: progress, then the best by the goal.
func (s *Screen) outlookStatus() h.HTML {
	o := s.Outlook
	again := func(text string) h.HTML {
		return h.Div("mj-status", muted(text), button("button", Compute.With()).Attr("id", "mj-compute").Text(s.t(msgCompute)))
	}
	switch {
	case !s.HasOutlook():
		return ""
	case o.Failure != nil:
		return again(ui.FailureText(s.Lang, o.Failure))
	case o.Cancelled:
		return again(s.t(msgCancelled))
	case o.Running && (o.Result == nil || s.Showing() == study.Outlook):
		// The page moves the bar itself: a redraw would take Cancel from under the finger.
		bar := named(h.Tag("progress", "").Attr("id", ProgressID).Attr("value", "0"), s.t(msgComputing)).With()
		return h.Div("mj-status", h.Div("", muted(s.t(msgComputing)), bar), button("button", Cancel.With()).Attr("id", "mj-cancel").Text(s.t(msgCancel)))
	case o.Result == nil:
		return again(s.t(msgOnRequest))
	case s.answered() == nil:
		return h.Div("mj-status", muted(s.errorText(o.Result.Refusal.Err())))
	}
	best, title := h.HTML(""), msgViews[study.Outlook]
	if len(o.Result.Discards) > 0 {
		best, title = s.images(o.Result.Discards[0].Piece), msgBestFor[s.State.Goal]
	}
	return h.Tag("div", "mj-status").Attr("id", "mj-best").With(best, h.Div("",
		h.Tag("p", "muted").With(h.Text(s.t(title)+" · "), s.explain(termModel, s.t(msgSoloPlay, s.Draws)),
			h.If(o.Result.Scope.Breadth != outlook.OneExchange, h.Text(" · "+s.t(msgNarrowShort)))),
		h.Div("mj-figures", s.figures(o.Result.Best, true)),
	))
}

// SpokenOutlook is what a screen reader hears when the search ends.
func (s *Screen) SpokenOutlook() string {
	if s.Outlook.Cancelled {
		return s.t(msgCancelled)
	}
	r := s.answered()
	if r == nil {
		return s.errorText(s.Outlook.Result.Refusal.Err())
	}
	if len(r.Discards) == 0 {
		return s.figuresText(r.Best)
	}
	return s.t(msgIn, msgBestFor[s.State.Goal], s.name(r.Discards[0].Piece)+". "+s.figuresText(r.Best))
}

func (s *Screen) figures(f outlook.Figures, explained bool) h.HTML {
	return h.Each(measures(), func(m Measure) h.HTML {
		name := s.text(msgMeasures[m])
		if explained && m == expectedPoints {
			name = s.explain(termExpected, s.t(msgMeasures[m]))
		}
		return figure(name, m.format(f))
	})
}

func (s *Screen) figuresText(f outlook.Figures) string {
	var parts []string
	for _, m := range measures() {
		parts = append(parts, s.t(msgMeasures[m])+" "+m.format(f))
	}
	return s.Lang.List(parts)
}

func noteID(discard mahjong.Piece) string { return "mj-note-" + discard.String() }

// Notes returns the outlook of each discard row, by the id of its place. Filling
// these in leaves the rows' buttons where a finger may already be.
func (s *Screen) Notes() map[string]h.HTML {
	if !s.HasOutlook() || s.Showing() != study.Table {
		return nil
	}
	notes := map[string]h.HTML{}
	for _, c := range s.Analysis.Choices {
		notes[noteID(s.Spare(c.Tile))] = ""
	}
	if r := s.answered(); r != nil {
		for _, d := range r.Discards {
			if _, shown := notes[noteID(d.Piece)]; shown {
				notes[noteID(d.Piece)] = s.figures(d.Figures, false)
			}
		}
	}
	return notes
}

func (s *Screen) outlookOptions() h.HTML {
	played := s.Start.Draws - s.Draws
	var draws []option
	for n := min(played+1, s.Start.Draws); n <= study.MaxDraws; n++ {
		draws = append(draws, option{number(n), number(n - played)})
	}
	var goals []option
	for _, g := range []outlook.Goal{outlook.MostPoints, outlook.MostWins} {
		goals = append(goals, option{g.String(), s.t(msgGoals[g])})
	}
	return h.Div("mj-options",
		selectField(Set.With("draws"), s.t(msgDrawsLeft), number(s.Start.Draws), draws),
		h.Div("field", h.Span("field-label", s.text(msgGoal)), choices(Set.With("goal"), s.t(msgGoal), s.State.Goal.String(), goals)),
	)
}

// compared returns the discards that stand side by side. Until the player
// chooses, the best faces the widest, or the runner-up if they are the same.
func (s *Screen) compared() []outlook.Discard {
	all := s.answered().Discards
	pair := slices.Clone(all[:min(2, len(all))])
	if len(pair) == 2 {
		widest := s.Spare(s.Analysis.Choices[0].Tile)
		if i := slices.IndexFunc(all, func(d outlook.Discard) bool { return d.Piece == widest }); i > 0 {
			pair[1] = all[i]
		}
	}
	for side := range pair {
		if i := slices.IndexFunc(all, func(d outlook.Discard) bool { return d.Piece.String() == s.Outlook.Compared[side] }); i >= 0 {
			pair[side] = all[i]
		}
	}
	return pair
}

// CompareWith puts a discard on one side of the comparison. If it stood on the other, the two change places.
func (s *Screen) CompareWith(side int, discard string) {
	if s.answered() == nil {
		return
	}
	chosen := &s.Outlook.Compared
	for i, d := range s.compared() {
		chosen[i] = d.Piece.String()
	}
	if chosen[1-side] == discard {
		chosen[1-side] = chosen[side]
	}
	chosen[side] = discard
}

// plotted returns the leading discards and the compared ones.
func (s *Screen) plotted() []mahjong.Piece {
	var pieces []mahjong.Piece
	compared := s.compared()
	for i, d := range s.answered().Discards {
		if i < leadingCurves || slices.Contains(compared, d) {
			pieces = append(pieces, d.Piece)
		}
	}
	return pieces
}

// Forecasts lists the lines whose forecasts the screen shows.
func (s *Screen) Forecasts() []mahjongjob.Line {
	if s.Showing() != study.Outlook || s.answered() == nil {
		return nil
	}
	if s.MustDraw() {
		return []mahjongjob.Line{""}
	}
	var lines []mahjongjob.Line
	for _, p := range s.plotted() {
		lines = append(lines, mahjongjob.LineOf(p))
	}
	return lines
}

func (s *Screen) outlook() h.HTML {
	r := s.answered()
	if r == nil {
		return muted(s.t(msgModel))
	}
	return h.Join(s.scope(r.Scope), s.curves(), s.comparison(), s.ranking(), muted(s.t(msgModel)+" "+s.t(msgSearched, r.Scope.Hands, r.Scope.Unseen)))
}

// scope says what a search left out.
func (s *Screen) scope(scope outlook.Scope) h.HTML {
	if scope.Breadth == outlook.OneExchange {
		return ""
	}
	why := s.t(msgTooFar, outlook.MaxExchangeShanten)
	if scope.Narrowed {
		why = s.t(msgNarrowed)
	}
	return notice(ui.Info, s.t(msgIn, why, msgBreadths[scope.Breadth]))
}

// ranking lists every discard by the goal.
func (s *Screen) ranking() h.HTML {
	discards := s.answered().Discards
	if len(discards) == 0 {
		return ""
	}
	head := row(columnHead("", s.text(msgDiscardHead)), h.Each(measures(), func(m Measure) h.HTML { return columnHead("number", s.text(msgMeasures[m])) }))
	rows := h.Each(discards, func(d outlook.Discard) h.HTML {
		back := slices.ContainsFunc(s.Analysis.Choices, func(c mahjong.Choice) bool { return c.Tile == d.Piece.Tile && c.StepBack })
		play := named(button("mj-draw", Play.With(d.Piece.String())), s.t(msgDiscard, s.name(d.Piece))).With(countedTile(d.Piece, ""))
		return row(
			rowHead(h.Div("row", play, h.If(back, h.Span("muted", s.text(msgGrades[study.Backward]))))),
			h.Each(measures(), func(m Measure) h.HTML { return cell("number", h.Text(m.format(d.Figures))) }),
		)
	})
	return h.Tag("section", "card").Attr("id", "mj-ranking").With(h.Tag("h2", "").Text(s.t(msgEveryDiscard)), table(s.t(msgEveryDiscard), head, rows))
}
