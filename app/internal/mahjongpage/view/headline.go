package view

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A verdict is the one answer that heads the page.
type verdict struct {
	title, detail string
	// rich, if set, is shown in place of detail, which is then only spoken.
	rich, extra app.UI
	heading     markup.HTML // if set, it is shown in place of title
	shanten     bool        // the title is a shanten, and explains the word
	won         bool
}

func (s Screen) verdict() verdict {
	a := s.Analysis
	if v, given := s.adviceVerdict(); given {
		return v
	}
	switch {
	case s.Practice != nil:
		return s.dealVerdict()
	case s.Coach.Quiz:
		return s.quizVerdict()
	case a == nil && s.Problem != nil:
		return verdict{}
	case a == nil && s.Len() == 0:
		return verdict{title: s.t(msgWelcome), detail: s.t(msgWelcomeHint)}
	case a == nil:
		return verdict{title: s.t(msgHandCount, s.Len()), detail: s.t(msgAddMore)}
	case a.Shanten < 0:
		return s.winVerdict()
	case a.Standing != nil:
		return s.waitingVerdict(*a.Standing)
	}
	return s.discardVerdict(study.Leaders(a.Choices))
}

func (s Screen) discardVerdict(leaders []mahjong.Choice) verdict {
	best, m := leaders[0], msgDiscardToAccept
	if best.Shanten == 0 {
		m = msgDiscardToWait
	}
	piece, count, ties := s.Spare(best.Tile), s.t(msgHandCount, best.Ukeire), ""
	if len(leaders) > 1 {
		ties = " " + s.t(msgTies, len(leaders)-1)
	}
	v := verdict{
		title: s.shanten(s.Analysis.Shanten), shanten: true, detail: s.t(m, s.name(piece), count) + ties,
		rich: ui.Phrase(s.Lang, m, s.images(piece), app.Span().Body(termUkeire.Explain(s.Lang, count), app.Span().Class("muted").Text(ties))),
	}
	after, _ := s.Hand().Discard(piece)
	return s.warned(v, after, best.Standing)
}

func (s Screen) waitingVerdict(st mahjong.Standing) verdict {
	count := s.t(msgHandCount, st.Ukeire)
	v := verdict{title: s.shanten(st.Shanten), shanten: true}
	if st.Shanten > 0 {
		v.detail, v.rich = s.t(msgAccepts, count), ui.Phrase(s.Lang, msgAccepts, termUkeire.Explain(s.Lang, count))
		return v
	}
	waits := tile.Plain(st.Accepts)
	v.detail = s.t(msgWaitsOn, tile.Names(s.Lang, waits...), count)
	v.rich = ui.Phrase(s.Lang, msgWaitsOn, s.images(waits...), termUkeire.Explain(s.Lang, count))
	return s.warned(v, s.Hand(), st)
}

// A mark is a badge on a wait, and the term that explains it.
type mark struct {
	tone ui.Tone
	text string
	term ui.Term
}

// warnings lists what keeps a ready hand from winning on its waits.
func (s Screen) warnings(ready mahjong.Hand, st mahjong.Standing) (marks []mark) {
	if st.Shanten != 0 {
		return nil
	}
	if st.Furiten {
		marks = append(marks, mark{ui.Warning, s.t(msgFuriten), termFuriten})
	}
	if gap := s.YakuGap(ready, st.Accepts); gap == study.NoYaku {
		marks = append(marks, mark{ui.Error, s.t(msgYakuGaps[gap]), termNoYaku})
	} else if gap != study.NoGap {
		marks = append(marks, mark{ui.Warning, s.t(msgYakuGaps[gap]), termNoYaku})
	}
	return marks
}

func (s Screen) explainedBadge(m mark) app.UI {
	return ui.Badge(m.tone, "").Body(m.term.Explain(s.Lang, m.text))
}

// warned adds the shape of a wait, and its warnings, to the verdict that recommends it.
func (s Screen) warned(v verdict, ready mahjong.Hand, st mahjong.Standing) verdict {
	marks := s.warnings(ready, st)
	for _, m := range marks {
		v.detail += " · " + m.text
	}
	if st.Shanten == 0 {
		v.extra = app.Div().Class("row").Body(ui.Badge(ui.Success, s.t(msgShapes[st.Shape])), ui.Each(marks, s.explainedBadge))
	}
	return v
}

func (s Screen) winVerdict() verdict {
	v := verdict{title: s.t(msgTsumoWin), won: true, extra: s.winningSplits().UI()}
	if !s.Scorable() {
		return v
	}
	if s.State.Switches.Has(study.Ron) {
		v.title = s.t(msgRonWin)
	}
	switch value := s.Value(); {
	case s.RonInFuriten(s.Own().Last()):
		v.title, v.detail, v.won = s.t(msgCompleteFuriten), s.t(termFuriten.Help), false
	case value.Err == nil:
		v.detail = s.t(msgPoints, value.Total) + " · " + s.worth(value.Result)
		v.rich = app.P().Body(app.B().Text(s.t(msgPoints, value.Total)), app.Text(" · "+s.worth(value.Result)))
	case value.Fails(score.NoYaku):
		v.title, v.won = s.t(msgCompleteNoYaku), false
	default:
		v.title, v.won = s.t(msgComplete), false
	}
	return v
}

func (s Screen) headline() app.UI {
	v := s.verdict()
	if v.title == "" {
		return nil
	}
	title := app.H2().TabIndex(-1).Text(v.title)
	if v.shanten {
		title.Body(termShanten.Explain(s.Lang, v.title))
	}
	if v.heading != "" {
		title.Body(markup.Span("", v.heading).UI())
	}
	if v.rich == nil && v.detail != "" {
		v.rich = app.P().Text(v.detail)
	}
	return app.Div().Class("mj-verdict").DataSet("won", v.won).Body(
		append([]app.UI{app.Div().Class("mj-verdict-line").Body(title, v.rich), ui.Slot(v.extra)}, s.caveats()...)...)
}

// caveats says how the hand was read, where that may surprise.
func (s Screen) caveats() (notes []app.UI) {
	if s.Analysis != nil && !s.Whole() {
		notes = append(notes, ui.Muted(s.t(msgShortHand, (table.FullHand-s.Len())/3)))
	}
	if s.Undecided() && s.Analysis.Standing != nil && s.Analysis.Standing.NeedsFifth {
		notes = append(notes, ui.Muted(s.t(msgNeedsFifth)))
	}
	if s.Undecided() && s.Rules.Variant == mahjong.Judge {
		notes = append(notes, ui.Muted(s.t(msgJudgeCounts)))
	}
	if s.ByNotation {
		notes = append(notes, ui.Notice(ui.Info, s.t(msgByNotation), textLink(s.t(msgUseRiichi), func() { s.Step(s.WithRules(mahjong.Riichi)) })))
	}
	return notes
}

// Spoken is what a screen reader hears when the board has changed.
func (s Screen) Spoken() string {
	var parts []string
	for _, f := range s.Faults {
		parts = append(parts, s.faultText(f))
	}
	if s.Problem != nil {
		parts = append(parts, s.problemText())
	}
	if p := s.Practice; p != nil && len(p.Turns) > 0 && !p.Over {
		parts = append(parts, s.t(msgDrew, s.name(s.Own().Last())))
	}
	if v := s.verdict(); v.title != "" {
		parts = append(parts, strings.TrimRight(v.title, "?!？！")+".", v.detail)
	}
	if s.ByNotation {
		parts = append(parts, s.t(msgByNotation))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (s Screen) shanten(n int) string {
	switch {
	case n < 0:
		return s.t(msgComplete)
	case n == 0:
		return s.t(msgTenpai)
	}
	return s.t(msgShanten, n)
}

// standing is a hand's shanten and ukeire in a few words.
func (s Screen) standing(st mahjong.Standing) string {
	return s.shanten(st.Shanten) + " · " + s.t(msgHandCount, st.Ukeire)
}
