package view

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/advicetext"
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

const yakumanHan = 13

// worth is a win's han, fu and limit in a few words.
func (s Screen) worth(r score.Result) string {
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
func (s Screen) scoreCard(v study.Value) app.UI {
	switch {
	case s.RonInFuriten(s.Own().Last()):
		return nil
	case v.Fails(score.NoYaku):
		return ui.Notice(ui.Warning, s.errorText(v.Err))
	case v.Err != nil:
		return ui.Notice(ui.Error, s.errorText(v.Err))
	}
	return ui.Card("", app.Div().Class("mj-columns").Body(s.yakuTable(v.Result), s.fuTable(v.Result)), s.payments(v.Result)).ID("mj-score")
}

func twoColumns(name, figure app.UI) app.UI {
	return ui.Row(ui.ColumnHead(name), ui.ColumnHead(figure).Class("number"))
}

func (s Screen) totalRow(total int) app.UI {
	return ui.Row(ui.RowHead(s.text(msgTotal)), ui.NumberCell(i18n.Int(total))).Class("mj-total")
}

func (s Screen) yakuTable(r score.Result) app.UI {
	rows := ui.Each(r.Yaku, func(y score.YakuItem) app.UI {
		han := strconv.Itoa(y.Han)
		if y.Yaku.IsYakuman() {
			han = s.worth(score.Result{Yakuman: y.Han / yakumanHan, Limit: score.Yakuman})
		}
		return ui.Row(ui.RowHead(s.text(advicetext.Yaku[y.Yaku])), ui.NumberCell(han))
	})
	head := twoColumns(s.explain(termYaku, msgYakuHead), s.explain(termHan, msgHanHead))
	return ui.Grid(s.t(msgYakuHead), head, rows, ui.When(r.Yakuman == 0, func() app.UI { return s.totalRow(r.Han) }))
}

func (s Screen) fuTable(r score.Result) app.UI {
	if len(r.FuItems) == 0 {
		return nil
	}
	rows := ui.Each(r.FuItems, func(f score.FuItem) app.UI {
		picture := ui.When(f.Reason.HasTile(), func() app.UI { return s.images(mahjong.Piece{Tile: f.Tile}) })
		return ui.Row(ui.RowHead(s.text(msgFu[f.Reason]), picture), ui.NumberCell(strconv.Itoa(f.Fu)))
	})
	return ui.Grid(s.t(msgFuHead), twoColumns(s.text(msgFuFor), s.explain(termFu, msgFuHead)), rows, s.totalRow(r.Fu))
}

func (s Screen) payments(r score.Result) app.UI {
	var rows []app.UI
	sticks := r.Total
	for _, p := range r.Payments {
		sticks -= p.Players * (p.Points + p.Honba)
		amount := i18n.Int(p.Points)
		if p.Honba > 0 {
			amount = s.t(msgPlusHonba, p.Points, p.Honba)
		}
		rows = append(rows, ui.Row(ui.RowHead(s.text(msgPayers[p.From], p.Players)), ui.NumberCell(amount)))
	}
	if sticks > 0 {
		rows = append(rows, ui.Row(ui.RowHead(s.text(msgSticks)), ui.NumberCell(i18n.Int(sticks))))
	}
	return ui.Grid(s.t(msgWhoPays), twoColumns(s.text(msgWhoPays), s.text(msgPointsHead)), append(rows, s.totalRow(r.Total))...)
}

// waits is a table of a ready hand's winning tiles, with what each is worth.
func (s Screen) waits(ready branch, st mahjong.Standing) app.UI {
	head := ui.Row(ui.ColumnHead(s.text(msgWait)), ui.ColumnHead(s.text(msgRon)), ui.ColumnHead(s.text(msgTsumo)))
	return ui.Grid(s.t(msgWait), head, ui.Each(tile.Plain(st.Accepts), func(p mahjong.Piece) app.UI {
		wait := ui.RowHead(&ui.Control{Tool: s.countedDraw(ready, p.Tile)})
		if !ready.Available().Has(p.Tile) {
			return ui.Row(wait, app.Td().ColSpan(2).Body(ui.Muted(s.t(msgNoneLeft))))
		}
		value := func(tsumo bool) app.UI {
			if st.Furiten && !tsumo {
				return app.Td().Body(s.explainedBadge(mark{ui.Warning, s.t(msgFuriten), termFuriten}))
			}
			situation := s.WaitSituation(tsumo)
			situation.Riichi = situation.Riichi || len(ready.moves) > 0 && s.Declares(ready.moves[0])
			return app.Td().Body(s.waitValue(s.WaitValue(ready.Hand(), ready.Drawn(p.Tile), situation))...)
		}
		return ui.Row(wait, value(false), value(true))
	})).Class("mj-waits")
}

// isOfHand reports whether a refusal holds however the hand wins, by ron or by tsumo.
func isOfHand(err error) bool {
	return slices.ContainsFunc([]score.Cause{score.RiichiWithCall, score.IppatsuWithoutRiichi, score.UraWithoutRiichi, score.NoSuchWind}, study.Value{Err: err}.Fails)
}

// waitValue is a win on one wait: its points, its han and its yaku.
func (s Screen) waitValue(v study.Value) []app.UI {
	if v.Fails(score.NoYaku) {
		return []app.UI{s.explainedBadge(mark{ui.Error, s.t(msgNoYaku), termNoYaku})}
	}
	if v.Err != nil {
		return []app.UI{ui.Muted(s.errorText(v.Err))}
	}
	names := make([]string, len(v.Yaku))
	for i, y := range v.Yaku {
		names[i] = s.t(advicetext.Yaku[y.Yaku])
		if y.Yaku.IsBonus() {
			names[i] += " " + strconv.Itoa(y.Han)
		}
	}
	return []app.UI{app.B().Text(i18n.Int(v.Total) + " "), app.Span().Class("mj-worth").Text(s.worth(v.Result)), ui.Muted(s.Lang.List(names))}
}
