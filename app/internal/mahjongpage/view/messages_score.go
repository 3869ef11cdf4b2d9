package view

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

var (
	msgHanFu       = i18n.Message{En: "{0} han {1} fu", Zh: "{0} 番 {1} 符", Ja: "{1}符{0}翻"}
	msgManyYakuman = i18n.Message{En: "{0}× yakuman", Zh: "{0} 倍役满", Ja: "{0}倍役満"}
	msgPoints      = i18n.Message{En: "{0} points", Zh: "{0} 点", Ja: "{0}点"}
	msgYakuHead    = i18n.Message{En: "Yaku", Zh: "役种", Ja: "役"}
	msgHanHead     = i18n.Message{En: "Han", Zh: "番", Ja: "翻"}
	msgFuFor       = i18n.Message{En: "Fu for", Zh: "符的来源", Ja: "符の内訳"}
	msgFuHead      = i18n.Message{En: "Fu", Zh: "符", Ja: "符"}
	msgTotal       = i18n.Message{En: "Total", Zh: "合计", Ja: "合計"}
	msgWhoPays     = i18n.Message{En: "Who pays", Zh: "支付方", Ja: "支払い"}
	msgPointsHead  = i18n.Message{En: "Points", Zh: "点数", Ja: "点数"}
	msgPlusHonba   = i18n.Message{En: "{0} + {1} honba", Zh: "{0} + 本场 {1}", Ja: "{0} + 積み棒{1}"}
	msgNoYaku      = i18n.Message{En: "no yaku", Zh: "无役", Ja: "役なし"}
	msgPayers      = [...]i18n.Message{
		score.Discarder: {En: "The discarder", Zh: "放铳者", Ja: "放銃者"},
		score.Dealer:    {En: "The dealer", Zh: "庄家", Ja: "親"},
		score.NonDealer: {En: "{0|The|Each} non-dealer", Zh: "闲家各付", Ja: "子それぞれ"},
	}
	msgLimits = map[score.Limit]i18n.Message{
		score.Mangan:         {En: "Mangan", Zh: "满贯", Ja: "満貫"},
		score.Haneman:        {En: "Haneman", Zh: "跳满", Ja: "跳満"},
		score.Baiman:         {En: "Baiman", Zh: "倍满", Ja: "倍満"},
		score.Sanbaiman:      {En: "Sanbaiman", Zh: "三倍满", Ja: "三倍満"},
		score.CountedYakuman: {En: "Counted yakuman", Zh: "累计役满", Ja: "数え役満"},
		score.Yakuman:        {En: "Yakuman", Zh: "役满", Ja: "役満"},
	}
	msgFu = map[score.FuReason]i18n.Message{
		score.BaseFu:          {En: "Any win", Zh: "底符", Ja: "副底"},
		score.SevenPairsFu:    {En: "Seven pairs", Zh: "七对子", Ja: "七対子"},
		score.ClosedRonFu:     {En: "Closed ron", Zh: "门清荣和", Ja: "門前ロン"},
		score.TsumoFu:         {En: "Tsumo", Zh: "自摸", Ja: "ツモ"},
		score.OpenTripletFu:   {En: "Open triplet", Zh: "明刻", Ja: "明刻"},
		score.ClosedTripletFu: {En: "Concealed triplet", Zh: "暗刻", Ja: "暗刻"},
		score.OpenKanFu:       {En: "Open kan", Zh: "明杠", Ja: "明槓"},
		score.ClosedKanFu:     {En: "Closed kan", Zh: "暗杠", Ja: "暗槓"},
		score.ValuePairFu:     {En: "Value pair", Zh: "役牌雀头", Ja: "役牌の雀頭"},
		score.WaitFu:          {En: "One-tile wait", Zh: "听牌形", Ja: "待ち"},
		score.OpenPinfuFu:     {En: "Open hand with no fu", Zh: "副露平和形", Ja: "喰い平和形"},
		score.RoundingFu:      {En: "Rounding up", Zh: "进位", Ja: "切り上げ"},
	}
)
