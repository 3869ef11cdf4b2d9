package tile

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/solver/mahjong"
)

var (
	msgRed        = i18n.Message{En: "red {0}", Zh: "赤{0}", Ja: "赤{0}"}
	msgRemoveMeld = i18n.Message{En: "Remove {0}: {1}", Zh: "移除{0}：{1}", Ja: "{0}を外す：{1}"}
	msgWithDora   = i18n.Message{En: "{0}, dora", Zh: "{0}（宝牌）", Ja: "{0}（ドラ）"}
	msgLeft       = i18n.Message{En: "{0}, {1} left", Zh: "{0}，剩 {1} 张", Ja: "{0}、残り{1}枚"}
	msgMelds      = [...]i18n.Message{
		mahjong.Chi:       {En: "Chi", Zh: "吃", Ja: "チー"},
		mahjong.Pon:       {En: "Pon", Zh: "碰", Ja: "ポン"},
		mahjong.Kan:       {En: "Kan", Zh: "明杠", Ja: "明槓"},
		mahjong.ClosedKan: {En: "Closed kan", Zh: "暗杠", Ja: "暗槓"},
	}
	msgHand = i18n.Message{En: "Hand", Zh: "手牌", Ja: "手牌"}

	msgSuits = [...]i18n.Message{
		{En: "{0} man", Zh: "{0}万", Ja: "{0}萬"},
		{En: "{0} pin", Zh: "{0}筒", Ja: "{0}筒"},
		{En: "{0} sou", Zh: "{0}索", Ja: "{0}索"},
	}
	msgRanks = [...]i18n.Message{
		{En: "1", Zh: "一", Ja: "一"},
		{En: "2", Zh: "二", Ja: "二"},
		{En: "3", Zh: "三", Ja: "三"},
		{En: "4", Zh: "四", Ja: "四"},
		{En: "5", Zh: "五", Ja: "五"},
		{En: "6", Zh: "六", Ja: "六"},
		{En: "7", Zh: "七", Ja: "七"},
		{En: "8", Zh: "八", Ja: "八"},
		{En: "9", Zh: "九", Ja: "九"},
	}
	msgHonors = [...]i18n.Message{
		{En: "East", Zh: "东", Ja: "東"},
		{En: "South", Zh: "南", Ja: "南"},
		{En: "West", Zh: "西", Ja: "西"},
		{En: "North", Zh: "北", Ja: "北"},
		{En: "White dragon", Zh: "白", Ja: "白"},
		{En: "Green dragon", Zh: "发", Ja: "發"},
		{En: "Red dragon", Zh: "中", Ja: "中"},
	}
)
