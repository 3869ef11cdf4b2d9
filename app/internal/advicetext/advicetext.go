// Package advicetext puts advice into words, in each language.
package advicetext

import (
	"math"
	"strings"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/tile"
	"github.com/tilemind/tilemind/internal/advice"
	"github.com/tilemind/tilemind/internal/percent"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// Points rounds an estimate to whole points.
func Points(expected float64) string {
	return strings.Replace(i18n.Int(int(math.Round(expected))), "-", "−", 1)
}

// Action names what a move does, without its tiles.
func Action(move table.Event) i18n.Message {
	if move.Riichi {
		return msgRiichi
	}
	return msgActions[move.Action]
}

// Pieces returns the tiles that a move shows: a meld, or one tile, or none.
func Pieces(move table.Event) []mahjong.Piece {
	switch move.Action {
	case table.Chi, table.Pon, table.OpenKan, table.ClosedKan:
		return move.Meld.Pieces()
	case table.Discard, table.AddedKan:
		return []mahjong.Piece{move.Piece}
	}
	return nil
}

// Move names a move with its tiles, such as "Riichi 5 of circles".
func Move(lang i18n.Lang, move table.Event) string {
	pieces := Pieces(move)
	if pieces == nil {
		return lang.T(Action(move))
	}
	if move.Action != table.Chi {
		pieces = pieces[:1]
	}
	return lang.T(msgMove, Action(move), tile.Names(lang, pieces...))
}

// Cause tells what the better option does that the other does not, as the end of a sentence.
func Cause(lang i18n.Lang, r *advice.Reason) string {
	x, y, m := &r.Best, &r.Other, msgCauses[r.Cause]
	chances := func(a, b float64) string {
		first, second := percent.Apart(a, b)
		return lang.T(m, first, second, Yaku[r.Yaku])
	}
	switch r.Cause {
	case advice.Wins:
		return percent.Chance(y.Win)
	case advice.Wider, advice.BetterWait:
		return lang.T(m, x.Ukeire, y.Ukeire)
	case advice.MoreCalls:
		return chances(x.Called, y.Called)
	case advice.Cheaper:
		return lang.T(m, Points(x.Loss), Points(y.Loss))
	case advice.MoreRons:
		return chances(x.Ron, y.Ron)
	case advice.StaysReady:
		return chances(x.Tenpai, y.Tenpai)
	case advice.KeepsYaku:
		return chances(x.WithYaku, y.WithYaku)
	case advice.Richer:
		return lang.T(m, Points(x.AverageWin), Points(y.AverageWin))
	case advice.Safer:
		return lang.T(m, percent.Chance(x.DealIn), percent.Chance(y.DealIn))
	}
	return chances(x.Win, y.Win)
}

// Frame returns the sentence of a reason. It takes the other move, the gap in points, the [Cause] and the [Fold].
func Frame(r *advice.Reason) i18n.Message {
	switch {
	case r.Cause == advice.Wins:
		return msgWinsNow
	case r.Best.Folds && r.Cause == advice.Alike:
		return msgFoldsToo
	case r.Close():
		return msgClose
	}
	return msgBeats
}

// Fold says that an option gives up, against whom, and why its tile is safe. It is empty for one that plays on.
func Fold(lang i18n.Lang, o *advice.Option) string {
	if !o.Folds {
		return ""
	}
	text := lang.T(msgFolds[o.Threats], Opponents[o.Against])
	if _, discards := o.Discarded(); discards {
		text = lang.T(msgFoldsWith[advice.Index(o.KeepsSafer)], text, Safeties[o.Safety])
	}
	return lang.T(msgSentence, text)
}

// Reason says why the better option beats the other.
func Reason(lang i18n.Lang, r *advice.Reason) string {
	return lang.T(Frame(r), Move(lang, r.Other.Move), Points(r.Best.Value-r.Other.Value), Cause(lang, r), Fold(lang, &r.Best.Option))
}

// Opponents names the other players by where they sit.
var Opponents = [...]i18n.Message{
	table.Left:   {En: "Left", Zh: "上家", Ja: "上家"},
	table.Across: {En: "Across", Zh: "对家", Ja: "対面"},
	table.Right:  {En: "Right", Zh: "下家", Ja: "下家"},
}

// Topics names the kinds of mistake.
var Topics = [advice.Topics]i18n.Message{
	advice.Speed:   {En: "Speed", Zh: "速度", Ja: "速度"},
	advice.Value:   {En: "Value", Zh: "打点", Ja: "打点"},
	advice.Defence: {En: "Defence", Zh: "防守", Ja: "守備"},
	advice.Calling: {En: "Calls", Zh: "鸣牌", Ja: "鳴き"},
}

// Safeties names the reasons for a tile to be safer.
var Safeties = [...]i18n.Message{
	advice.NoSafety:  {En: "No suji", Zh: "无筋", Ja: "無筋"},
	advice.Genbutsu:  {En: "Genbutsu", Zh: "现物", Ja: "現物"},
	advice.Suji:      {En: "Suji", Zh: "筋", Ja: "筋"},
	advice.Kabe:      {En: "Kabe", Zh: "壁", Ja: "壁"},
	advice.OneChance: {En: "One-chance", Zh: "薄壁", Ja: "ワンチャンス"},
	advice.HalfSuji:  {En: "Half suji", Zh: "半筋", Ja: "片筋"},
	advice.Honor:     {En: "Honour", Zh: "字牌", Ja: "字牌"},
}

// Shapes names the waits that an opponent may hold.
var Shapes = [...]i18n.Message{
	advice.TwoSided: {En: "two-sided", Zh: "两面", Ja: "両面"},
	advice.Closed:   {En: "closed", Zh: "嵌张", Ja: "嵌張"},
	advice.Edge:     {En: "edge", Zh: "边张", Ja: "辺張"},
	advice.Pair:     {En: "two pairs", Zh: "双碰", Ja: "シャンポン"},
	advice.Single:   {En: "single", Zh: "单骑", Ja: "単騎"},
	advice.Orphans:  {En: "thirteen orphans", Zh: "国士无双", Ja: "国士無双"},
}

var (
	msgMove    = i18n.Message{En: "{0} {1}", Zh: "{0} {1}", Ja: "{0} {1}"}
	msgRiichi  = i18n.Message{En: "Riichi", Zh: "立直", Ja: "立直"}
	msgActions = map[table.Action]i18n.Message{
		table.Discard:   {En: "Discard", Zh: "打", Ja: "打"},
		table.Chi:       {En: "Chi", Zh: "吃", Ja: "チー"},
		table.Pon:       {En: "Pon", Zh: "碰", Ja: "ポン"},
		table.OpenKan:   {En: "Kan", Zh: "明杠", Ja: "大明槓"},
		table.ClosedKan: {En: "Kan", Zh: "暗杠", Ja: "暗槓"},
		table.AddedKan:  {En: "Kan", Zh: "加杠", Ja: "加槓"},
		table.North:     {En: "Set north aside", Zh: "拔北", Ja: "北抜き"},
		table.Ron:       {En: "Ron", Zh: "荣和", Ja: "ロン"},
		table.Tsumo:     {En: "Tsumo", Zh: "自摸", Ja: "ツモ"},
		table.Pass:      {En: "Pass", Zh: "不鸣", Ja: "スルー"},
		table.NoWin:     {En: "Abort the hand", Zh: "九种九牌", Ja: "九種九牌"},
	}
	msgBeats    = i18n.Message{En: "{3}{1} points over {0}: {2}.", Zh: "{3}比{0}多 {1} 点：{2}。", Ja: "{3}{0}より{1}点上：{2}。"}
	msgClose    = i18n.Message{En: "{3}Close with {0}, {1} points apart: {2}.", Zh: "{3}与{0}接近，差 {1} 点：{2}。", Ja: "{3}{0}と僅差（{1}点）：{2}。"}
	msgSentence = i18n.Message{En: "{0}. ", Zh: "{0}。", Ja: "{0}。"}
	msgFolds    = [...]i18n.Message{
		{En: "A fold, though no threat shows", Zh: "虽无明显威胁，仍然弃和", Ja: "目立つ脅威はありませんがオリ"},
		{En: "A fold against {0}", Zh: "对{0}弃和", Ja: "{0}に対してオリ"},
		{En: "A fold against several riichi, above all {0}", Zh: "对多家立直弃和，尤其是{0}", Ja: "複数の立直、特に{0}に対してオリ"},
	}
	msgFoldsWith = [...]i18n.Message{
		{En: "{0}: {1}", Zh: "{0}：{1}", Ja: "{0}：{1}"},
		{En: "{0}: {1}, with a safer tile kept for later", Zh: "{0}：{1}，更安全的牌留到之后", Ja: "{0}：{1}、より安全な牌は後に残します"},
	}
	msgFoldsToo = i18n.Message{En: "{3}{0} does as well.", Zh: "{3}{0}也一样。", Ja: "{3}{0}でも同じです。"}
	msgWinsNow  = i18n.Message{En: "A sure win: {0} wins only {2} of the time.", Zh: "现在就能和牌，而{0}的和牌率只有 {2}。", Ja: "今なら確実に和了できます。{0}の和了率は{2}です。"}
	msgCauses   = [...]i18n.Message{
		advice.Alike:       {En: "they come to much the same", Zh: "两者几乎没有区别", Ja: "ほとんど違いはありません"},
		advice.Redeals:     {En: "it starts afresh, and playing on wins {1} of the time", Zh: "可以重新配牌，而继续打的和牌率为 {1}", Ja: "配牌からやり直せます。続けた場合の和了率は{1}"},
		advice.Nearer:      {En: "it stays nearer to ready, and wins {0} against {1}", Zh: "离听牌更近，和牌率 {0} 对 {1}", Ja: "聴牌に近く、和了率は{0}対{1}"},
		advice.Wider:       {En: "it accepts {0} tiles against {1}", Zh: "进张 {0} 枚对 {1} 枚", Ja: "受け入れは{0}枚対{1}枚"},
		advice.BetterWait:  {En: "it waits on {0} tiles against {1}", Zh: "听 {0} 枚对 {1} 枚", Ja: "待ちは{0}枚対{1}枚"},
		advice.MoreCalls:   {En: "it wins after a call {0} against {1}", Zh: "鸣牌后和牌的概率 {0} 对 {1}", Ja: "鳴いての和了率は{0}対{1}"},
		advice.MoreRons:    {En: "it wins by ron {0} against {1}", Zh: "荣和率 {0} 对 {1}", Ja: "出和了率は{0}対{1}"},
		advice.Faster:      {En: "it wins {0} against {1}", Zh: "和牌率 {0} 对 {1}", Ja: "和了率は{0}対{1}"},
		advice.StaysReady:  {En: "it gets ready {0} against {1}", Zh: "听牌率 {0} 对 {1}", Ja: "聴牌率は{0}対{1}"},
		advice.KeepsYaku:   {En: "{0} of its wins have {2}, against {1}", Zh: "和牌时带{2}的比例 {0} 对 {1}", Ja: "和了に{2}が付く割合は{0}対{1}"},
		advice.Richer:      {En: "its wins average {0} against {1}", Zh: "平均打点 {0} 对 {1}", Ja: "平均打点は{0}対{1}"},
		advice.Safer:       {En: "it deals in {0} against {1}", Zh: "放铳率 {0} 对 {1}", Ja: "放銃率は{0}対{1}"},
		advice.Cheaper:     {En: "if it deals in it pays {0} against {1}", Zh: "放铳时失点 {0} 对 {1}", Ja: "放銃時の失点は{0}対{1}"},
		advice.KeepsSafety: {En: "it fares better when it does not win", Zh: "没有和牌时的得失更好", Ja: "和了できなかったときの収支が良くなります"},
		advice.WorthRisk:   {En: "it wins {0} of the time, which pays for the risk", Zh: "和牌率 {0}，值得冒险", Ja: "和了率{0}で、危険に見合います"},
	}
)
