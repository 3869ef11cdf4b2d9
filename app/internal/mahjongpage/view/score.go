package view

import (
	"errors"
	"slices"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/mahjongpage/study"
	h "github.com/tilemind/tilemind/app/internal/markup"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

const yakumanHan = 13

func hasNoYaku(v study.Value) bool {
	e, ok := errors.AsType[*score.Error](v.Err)
	return ok && e.Cause == score.NoYaku
}

// worth is a win's han, fu and limit in a few words.
func (s *Screen) worth(r score.Result) string {
	switch {
	case r.Yakuman > 1:
		return s.t(msgManyYakuman, r.Yakuman)
	case r.Yakuman == 1:
		return s.t(msgLimits[r.Limit])
	case r.Limit != score.NoLimit:
		return s.t(msgHanFu, r.Han, r.Fu) + " · " + s.t(msgLimits[r.Limit])
	}
	return s.t(msgHanFu, r.Han, r.Fu)
}

// scoreCard itemises a win.
func (s *Screen) scoreCard(v study.Value) h.HTML {
	if hasNoYaku(v) {
		return notice(ui.Warning, s.errorText(v.Err))
	}
	if v.Err != nil {
		return notice(ui.Error, s.errorText(v.Err))
	}
	return h.Tag("section", "card").Attr("id", "mj-score").With(
		h.Div("mj-columns", s.yakuTable(v.Result), h.If(len(v.FuItems) > 0, s.fuTable(v.Result))),
		s.payments(v.Result),
	)
}

func (s *Screen) yakuTable(r score.Result) h.HTML {
	head := row(columnHead("", s.explain(termYaku, s.t(msgYakuHead))), columnHead("number", s.explain(termHan, s.t(msgHanHead))))
	rows := h.Each(r.Yaku, func(y score.YakuItem) h.HTML {
		han := number(y.Han)
		if y.Yaku.IsYakuman() {
			han = s.worth(score.Result{Yakuman: y.Han / yakumanHan, Limit: score.Yakuman})
		}
		return row(rowHead(s.text(msgYaku[y.Yaku])), cell("number", h.Text(han)))
	})
	return table(s.t(msgYakuHead), head, rows, h.If(r.Yakuman == 0, s.totalRow(r.Han)))
}

func (s *Screen) fuTable(r score.Result) h.HTML {
	head := row(columnHead("", s.text(msgFuFor)), columnHead("number", s.explain(termFu, s.t(msgFuHead))))
	rows := h.Each(r.FuItems, func(f score.FuItem) h.HTML {
		return row(rowHead(s.text(msgFu[f.Reason]), h.If(f.Reason.HasTile(), s.image(f.Tile))), cell("number", h.Text(number(f.Fu))))
	})
	return table(s.t(msgFuHead), head, rows, s.totalRow(r.Fu))
}

func (s *Screen) totalRow(total int) h.HTML {
	return h.Tag("tr", "mj-total").With(rowHead(s.text(msgTotal)), cell("number", h.Text(i18n.Int(total))))
}

func (s *Screen) payments(r score.Result) h.HTML {
	sticks := r.Total
	rows := h.Each(r.Payments, func(p score.Payment) h.HTML {
		sticks -= p.Players * (p.Points + p.Honba)
		amount := i18n.Int(p.Points)
		if p.Honba > 0 {
			amount = s.t(msgPlusHonba, p.Points, p.Honba)
		}
		return row(rowHead(s.text(msgPayers[p.From], p.Players)), cell("number", h.Text(amount)))
	})
	head := row(columnHead("", s.text(msgWhoPays)), columnHead("number", s.text(msgPointsHead)))
	onTable := row(rowHead(s.text(msgSticks)), cell("number", h.Text(i18n.Int(sticks))))
	return table(s.t(msgWhoPays), head, rows, h.If(sticks > 0, onTable), s.totalRow(r.Total))
}

// waits is a table of a ready hand's winning tiles, with what each is worth.
// Line is the moves that lead from the board to that hand.
func (s *Screen) waits(ready study.Position, st mahjong.Standing, line []mahjong.Piece, detailed bool) h.HTML {
	if err := s.Situation().Check(ready.Hand(), s.ScoreRules()); err != nil && isOfHand(err) {
		return h.Join(s.draws(ready, st.Accepts, line), notice(ui.Error, s.errorText(err)))
	}
	left := ready.Left()
	head := row(columnHead("", s.text(msgWait)), columnHead("", s.text(msgRon)), columnHead("", s.text(msgTsumo)))
	rows := h.Each(tile.Plain(st.Accepts), func(p mahjong.Piece) h.HTML {
		p = ready.Drawn(p.Tile)
		wait := rowHead(s.drawButton(p, int(left[p.Tile]), line).With(countedTile(p, number(left[p.Tile]))))
		if left[p.Tile] == 0 {
			return row(wait, h.Tag("td", "").Attr("colspan", "2").With(muted(s.t(msgNoneLeft))))
		}
		ron := badge(ui.Warning, s.explain(termFuriten, s.t(msgFuriten)))
		if !st.Furiten {
			ron = s.waitValue(s.WaitValue(ready, p, false), detailed)
		}
		return row(wait, cell("", ron), cell("", s.waitValue(s.WaitValue(ready, p, true), detailed)))
	})
	return h.Div("mj-waits", table(s.t(msgWait), head, rows))
}

// isOfHand reports whether a refusal holds however the hand wins, by ron or by tsumo.
func isOfHand(err error) bool {
	e, ok := errors.AsType[*score.Error](err)
	return ok && slices.Contains([]score.Cause{score.RiichiWithCall, score.IppatsuWithoutRiichi, score.UraWithoutRiichi, score.NoSuchWind}, e.Cause)
}

// waitValue is a win on one wait: its points, its han and, in detail, its yaku.
func (s *Screen) waitValue(v study.Value, detailed bool) h.HTML {
	if hasNoYaku(v) {
		return badge(ui.Error, s.explain(termNoYaku, s.t(msgNoYaku)))
	}
	if v.Err != nil {
		return muted(s.errorText(v.Err))
	}
	names := make([]string, len(v.Yaku))
	for i, y := range v.Yaku {
		if names[i] = s.t(msgYaku[y.Yaku]); y.Yaku.IsBonus() {
			names[i] += " " + number(y.Han)
		}
	}
	return h.Join(strong(i18n.Int(v.Total)), " ", h.Span("mj-worth", h.Text(s.worth(v.Result))), h.If(detailed, muted(s.Lang.List(names))))
}
