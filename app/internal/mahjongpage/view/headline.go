package view

import (
	"strings"

	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A verdict is the one answer that heads the page.
type verdict struct {
	title, detail string
	// rich, if set, is shown in place of detail, which is then only spoken.
	rich, extra h.HTML
	shanten     bool // the title is a shanten, and explains the word
	won         bool
}

func (s *Screen) verdict() verdict {
	a := s.Analysis
	switch {
	case s.Practice != nil:
		return s.practiceVerdict()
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

func (s *Screen) discardVerdict(leaders []mahjong.Choice) verdict {
	best, m := leaders[0], msgDiscardToAccept
	if best.Shanten == 0 {
		m = msgDiscardToWait
	}
	piece, count := s.Spare(best.Tile), s.t(msgHandCount, best.Ukeire)
	v := verdict{
		title: s.shanten(s.Analysis.Shanten), shanten: true,
		detail: s.t(m, s.name(piece), count), rich: s.phrase(m, s.images(piece), s.explain(termUkeire, count)),
	}
	if len(leaders) > 1 {
		ties := s.t(msgTies, len(leaders)-1)
		v.detail, v.rich = v.detail+" "+ties, v.rich+" "+h.Span("muted", h.Text(ties))
	}
	return v
}

func (s *Screen) waitingVerdict(st mahjong.Standing) verdict {
	count := s.t(msgHandCount, st.Ukeire)
	v := verdict{title: s.shanten(st.Shanten), shanten: true}
	if st.Shanten > 0 {
		v.detail, v.rich = s.t(msgAccepts, count), s.phrase(msgAccepts, s.explain(termUkeire, count))
		return v
	}
	waits := tile.Plain(st.Accepts)
	v.detail = s.t(msgWaitsOn, tile.Names(s.Lang, waits...), count)
	if st.Furiten {
		v.detail += " · " + s.t(msgFuriten)
	}
	v.rich = s.phrase(msgWaitsOn, s.images(waits...), s.explain(termUkeire, count))
	v.extra = h.Div("row", s.waitBadges(st))
	return v
}

func (s *Screen) winVerdict() verdict {
	v := verdict{title: s.t(msgTsumoWin), won: true}
	if s.Scorable() {
		if s.State.Switches.Has(study.Ron) {
			v.title = s.t(msgRonWin)
		}
		switch value := s.Value(); {
		case value.Err == nil:
			v.detail = s.t(msgPoints, value.Total) + " · " + s.worth(value.Result)
			v.rich = h.Join(strong(s.t(msgPoints, value.Total)), h.Text(" · "+s.worth(value.Result)))
		case hasNoYaku(value):
			v.title, v.won = s.t(msgCompleteNoYaku), false
		default:
			v.title, v.won = s.t(msgComplete), false
		}
	}
	v.extra = s.winningSplits()
	return v
}

func (s *Screen) headline() h.HTML {
	v := s.verdict()
	if v.title == "" {
		return ""
	}
	title := h.Text(v.title)
	if v.shanten {
		title = s.explain(termShanten, v.title)
	}
	if v.rich == "" {
		v.rich = h.Text(v.detail)
	}
	return h.Tag("div", "mj-verdict").Flag("data-won", v.won).With(
		h.Div("mj-verdict-line", h.Tag("h2", "").Attr("tabindex", "-1").With(title), h.If(v.rich != "", h.Tag("p", "").With(v.rich))),
		v.extra, s.caveats(),
	)
}

// caveats says how the hand was read, where that may surprise.
func (s *Screen) caveats() h.HTML {
	var notes []h.HTML
	if s.Analysis != nil && !s.Whole() {
		notes = append(notes, muted(s.t(msgShortHand, (study.FullHand-s.Len())/3)))
	}
	if a := s.Analysis; a != nil && s.Practice == nil && a.Standing != nil && a.Standing.NeedsFifth {
		notes = append(notes, muted(s.t(msgNeedsFifth)))
	}
	if a := s.Analysis; a != nil && s.Practice == nil && a.Shanten >= 0 && s.Rules.Variant == mahjong.Judge {
		notes = append(notes, muted(s.t(msgJudgeCounts)))
	}
	if s.ByNotation {
		notes = append(notes, notice(ui.Info, s.t(msgByNotation), button("mj-link", Set.With("rules", "riichi")).Text(s.t(msgUseRiichi))))
	}
	return h.Join(notes...)
}

// Spoken is what a screen reader hears when the board has changed.
func (s *Screen) Spoken() string {
	var parts []string
	for _, f := range s.Faults {
		parts = append(parts, s.faultText(f))
	}
	if s.Problem != nil {
		parts = append(parts, s.problemText())
	}
	if s.Practice != nil {
		parts = append(parts, s.lastGrade())
	}
	if v := s.verdict(); v.title != "" {
		parts = append(parts, strings.TrimRight(v.title, "?!？！")+".", v.detail)
	}
	if s.ByNotation {
		parts = append(parts, s.t(msgByNotation))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (s *Screen) shanten(n int) string {
	switch {
	case n < 0:
		return s.t(msgComplete)
	case n == 0:
		return s.t(msgTenpai)
	}
	return s.t(msgShanten, n)
}

// standing is a hand's shanten and ukeire in a few words.
func (s *Screen) standing(st mahjong.Standing) string {
	return s.shanten(st.Shanten) + " · " + s.t(msgHandCount, st.Ukeire)
}
