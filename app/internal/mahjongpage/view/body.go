package view

import (
	"net/url"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
)

func (s *Screen) tabs() h.HTML {
	var items []h.HTML
	for v := study.Table; v <= study.Settings; v++ {
		if s.offers(v) {
			items = append(items, pressed(button("", Set.With("view", v.Param())), v == s.Showing()).Text(s.t(s.viewName(v))))
		}
	}
	return roving("mj-tabs", s.t(msgViewsLabel)).With(items...)
}

// Name returns what a view is called.
func Name(v study.View) i18n.Message { return msgViews[v] }

func (s *Screen) viewName(v study.View) i18n.Message {
	switch a := s.Analysis; {
	case v != study.Table:
		return msgViews[v]
	case s.Practice != nil:
		return msgTurns
	case a == nil:
		return msgExamples
	case a.Shanten < 0:
		return msgResult
	case a.Standing != nil:
		return msgDraws
	}
	return msgViews[v]
}

func (s *Screen) body() h.HTML {
	switch a := s.Analysis; {
	case s.Showing() == study.Outlook:
		return s.outlook()
	case s.Showing() == study.Settings && s.Rules.Variant != mahjong.Judge && s.Practice == nil:
		return s.situation(false)
	case s.Showing() != study.Table:
		return ""
	case s.Practice != nil:
		return s.turns()
	case a == nil:
		return s.examples()
	case a.Shanten < 0:
		return s.win()
	case a.Standing != nil:
		return s.waiting(*a.Standing)
	}
	return s.discards()
}

func (s *Screen) win() h.HTML {
	switch {
	case s.Rules.Variant == mahjong.Judge:
		return muted(s.t(msgVariantHelp[mahjong.Judge]))
	case !s.Whole():
		return muted(s.t(msgNeedsWhole))
	}
	var furiten h.HTML
	if s.RonInFuriten() {
		furiten = notice(ui.Warning, s.t(termFuriten.help))
	}
	return h.Join(furiten, s.scoreCard(s.Value()), s.situation(true))
}

func (s *Screen) examples() h.HTML {
	return h.Tag("ul", "mj-examples").With(h.Each(examples, func(e example) h.HTML {
		in, _ := mahjong.Parse(e.hand)
		pieces := in.Pieces
		for _, m := range in.Hand.Melds {
			pieces = append(pieces, m.Pieces()...)
		}
		return h.Tag("li", "").With(button("", Open.With(e.query())).With(h.Span("", s.text(e.title)), s.images(pieces...)))
	}))
}

type example struct {
	title      i18n.Message
	hand, more string
}

func (e example) query() string { return "q=" + url.QueryEscape(e.hand) + e.more }

var examples = []example{
	{i18n.Message{En: "One step from ready: which discard?", Zh: "一向听，切哪张？", Ja: "一向聴、何切る？"}, "33789m35689p2334s", "&dora=1z"},
	{i18n.Message{En: "A wait that is easy to miss", Zh: "容易看漏的多面听", Ja: "見落としやすい多面待ち"}, "1113456666788s", ""},
	{i18n.Message{En: "Speed or value?", Zh: "要速度还是要打点？", Ja: "速度か打点か？"}, "12577m222468p445s", "&dora=1z&view=outlook"},
	{i18n.Message{En: "Score a win with a meld", Zh: "给有副露的和牌算点", Ja: "鳴いた手の点数計算"}, "123406m11z789m[777z]", "&seat=S"},
	{i18n.Message{En: "A hand in the judge's notation", Zh: "评测记法的手牌", Ja: "ジャッジ表記の手牌"}, "1w2w3w4b5b6b7s8s9s1b1b2z2z6z", ""},
}
