package view

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
)

var (
	termShanten = ui.Term{ID: "shanten", Help: i18n.Message{
		En: "Shanten: how many useful draws the hand is from ready. Tenpai means ready: one more tile wins.",
		Zh: "向听数：离听牌还差几张有效牌。听牌即再来一张就能和。",
		Ja: "向聴数：聴牌まであと何枚の有効牌が必要か。聴牌はあと1枚で和了れる状態です。",
	}}
	termUkeire = ui.Term{ID: "ukeire", Help: i18n.Message{
		En: "Ukeire: how many unseen tiles bring the hand a step closer. More is faster.",
		Zh: "进张：能让手牌前进一步、且尚未见到的牌的张数。越多越快。",
		Ja: "受け入れ：手を一歩進める牌のうち、見えていない枚数。多いほど速くなります。",
	}}
	termFuriten = ui.Term{ID: "furiten", Help: i18n.Message{
		En: "Furiten: you have discarded one of your winning tiles, so you can win only by your own draw.",
		Zh: "振听：自己打过所听的牌，因此不能荣和，只能自摸。",
		Ja: "フリテン：和了牌を自分で捨てているため、ロンできずツモでしか和了れません。",
	}}
	termImprove = ui.Term{ID: "improve", Help: i18n.Message{
		En: "Unseen tiles that do not bring the hand closer, but let it accept more. An arrow gives the ukeire afterwards.",
		Zh: "不减少向听数、但能增加进张的摸牌。箭头后是改良后的进张数。",
		Ja: "向聴数は進まないものの、受け入れが増えるツモ。矢印の後は変化後の受け入れ枚数です。",
	}}
	termNext = ui.Term{ID: "next", Help: i18n.Message{
		En: "The average ukeire after a useful draw and the best discard.",
		Zh: "摸到有效牌并作最佳切牌后的平均进张数。",
		Ja: "有効牌を引いて最善の打牌をした後の、平均受け入れ枚数。",
	}}
	termGoodWait = ui.Term{ID: "goodwait", Help: i18n.Message{
		En: "The share of useful draws that make the hand ready on a good wait: five or more tiles left, and no furiten.",
		Zh: "有效牌中，能好形听牌（剩五张以上且不振听）的比例。",
		Ja: "有効牌のうち、好形（残り5枚以上、フリテンなし）で聴牌する割合。",
	}}
	termBackward = ui.Term{ID: "backward", Help: i18n.Message{
		En: "These discards leave the hand farther from ready. They accept more tiles only because more is missing.",
		Zh: "这些切法会增加向听数。进张多只是因为缺得更多。",
		Ja: "向聴数が戻る打牌です。受け入れが多いのは、足りない牌が増えるためです。",
	}}
	termDora = ui.Term{ID: "dora", Help: i18n.Message{
		En: "The tile after an indicator is dora: each copy in a winning hand adds one han.",
		Zh: "指示牌的下一张是宝牌，和牌时每张加一番。",
		Ja: "表示牌の次の牌がドラで、和了時に1枚につき1翻加わります。",
	}}
	termYaku = ui.Term{ID: "yaku", Help: i18n.Message{
		En: "A yaku is a scoring pattern. A hand needs at least one to win.",
		Zh: "役是计分的牌型，至少有一个役才能和牌。",
		Ja: "役は得点になる形で、和了には1つ以上必要です。",
	}}
	termNoYaku = ui.Term{ID: "noyaku", Help: i18n.Message{
		En: "This tile completes the hand with no scoring pattern, so it cannot win this way. Riichi or tsumo gives a closed hand one.",
		Zh: "这张牌能成和牌型但没有役，这样不能和。门清时立直或自摸即有役。",
		Ja: "和了形にはなりますが役がなく、このままでは和了れません。門前なら立直かツモで役が付きます。",
	}}
	termHan = ui.Term{ID: "han", Help: i18n.Message{
		En: "Han come from yaku and dora. Each doubles the value, up to the limit hands.",
		Zh: "番来自役和宝牌，每多一番点数翻倍，直到满贯。",
		Ja: "翻は役とドラで決まり、満貫までは1翻ごとに点数が倍になります。",
	}}
	termFu = ui.Term{ID: "fu", Help: i18n.Message{
		En: "Fu are small points for triplets, waits and the way of winning. They set the value below mangan.",
		Zh: "符来自刻子、听牌形和和牌方式，决定满贯以下的点数。",
		Ja: "符は刻子・待ち・和了り方で決まり、満貫未満の点数に影響します。",
	}}
	termModel    = ui.Term{ID: "model", Help: msgModel}
	termExpected = ui.Term{ID: "expected", Help: i18n.Message{
		En: "Expected points: the value of each possible win times its chance, added up.",
		Zh: "期望得点：各种和牌的点数乘以其概率之和。",
		Ja: "期待値：それぞれの和了の点数に確率を掛けて合計したもの。",
	}}
)

var terms = []ui.Term{
	termShanten, termUkeire, termFuriten, termImprove, termNext, termGoodWait, termBackward,
	termDora, termYaku, termNoYaku, termHan, termFu, termExpected, termModel, termTable, termDanger,
}
