package view

import (
	"github.com/tilemind/tilemind/app/internal/advicetext"
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

var (
	msgTitle     = i18n.Message{En: "Mahjong", Zh: "麻将", Ja: "麻雀"}
	msgHandField = i18n.Message{En: "Hand as text, or a link", Zh: "手牌文本或链接", Ja: "手牌のテキストまたはリンク"}
	msgClear     = i18n.Message{En: "Clear", Zh: "清空", Ja: "クリア"}
	msgPractice  = i18n.Message{En: "Practice", Zh: "练习", Ja: "練習"}

	msgIndicator     = i18n.Message{En: "Indicator", Zh: "宝牌指示", Ja: "ドラ表示"}
	msgHandCount     = i18n.Message{En: "{0} {0|tile|tiles}", Zh: "{0} 张", Ja: "{0}枚"}
	msgRemove        = i18n.Message{En: "Remove {0}", Zh: "移除{0}", Ja: "{0}を外す"}
	msgTrail         = i18n.Message{En: "Line played", Zh: "推演过程", Ja: "進めた手順"}
	msgStart         = i18n.Message{En: "Start", Zh: "起点", Ja: "最初"}
	msgBackToDiscard = i18n.Message{En: "Go to the discard of {0}", Zh: "回到打{0}之后", Ja: "打{0}の局面へ"}
	msgBackToDraw    = i18n.Message{En: "Go to the draw of {0}", Zh: "回到摸{0}之后", Ja: "{0}ツモの局面へ"}

	msgPalette  = i18n.Message{En: "Tile palette", Zh: "选牌面板", Ja: "牌パレット"}
	msgTargets  = i18n.Message{En: "Where tapped tiles go", Zh: "所选的牌放到哪里", Ja: "牌の入力先"}
	msgMeld     = i18n.Message{En: "Meld", Zh: "副露", Ja: "副露"}
	msgWithRed  = i18n.Message{En: "Red 5", Zh: "含赤五", Ja: "赤入り"}
	msgChiHint  = i18n.Message{En: "Tap the lowest tile of the run.", Zh: "点选顺子中最小的一张。", Ja: "順子のいちばん小さい牌をタップ。"}
	msgMeldHint = i18n.Message{En: "Tap the tile of the meld.", Zh: "点选要副露的牌。", Ja: "鳴く牌をタップ。"}
	msgZones    = [...]i18n.Message{
		study.Hand:     {En: "Hand", Zh: "手牌", Ja: "手牌"},
		study.Dora:     {En: "Dora", Zh: "宝牌", Ja: "ドラ"},
		study.Discards: {En: "River", Zh: "舍牌", Ja: "河"},
		study.Seen:     {En: "Seen", Zh: "已见", Ja: "見え牌"},
		study.Ura:      {En: "Ura", Zh: "里宝", Ja: "裏"},

		study.LeftRiver:   advicetext.Opponents[table.Left],
		study.AcrossRiver: advicetext.Opponents[table.Across],
		study.RightRiver:  advicetext.Opponents[table.Right],
	}
	msgZoneHints = map[study.Zone]i18n.Message{
		study.Dora:     {En: "Tap each dora indicator, as it lies on the wall.", Zh: "点选牌山上翻开的宝牌指示牌。", Ja: "ドラ表示牌をタップ。"},
		study.Discards: {En: "Tap your own discards: they can make furiten.", Zh: "点选自己打出的牌，用于判断振听。", Ja: "自分の捨て牌をタップ（フリテン判定に使用）。"},
		study.Seen:     {En: "Tap the others' discards and melds.", Zh: "点选他家的舍牌和副露。", Ja: "他家の捨て牌や副露をタップ。"},
		study.Ura:      {En: "Tap each ura-dora indicator.", Zh: "点选里宝牌指示牌。", Ja: "裏ドラ表示牌をタップ。"},
	}
	msgZoneFields = map[study.Zone]i18n.Message{
		study.Dora:     {En: "Dora indicators", Zh: "宝牌指示牌", Ja: "ドラ表示牌"},
		study.Discards: {En: "Your discards", Zh: "自己的舍牌", Ja: "自分の捨て牌"},
		study.Seen:     {En: "Other tiles seen", Zh: "其他已见的牌", Ja: "その他の見えている牌"},
		study.Ura:      {En: "Ura-dora indicators", Zh: "里宝牌指示牌", Ja: "裏ドラ表示牌"},
	}
	msgInSight = i18n.Message{En: "Tiles in sight", Zh: "场上可见的牌", Ja: "見えている牌"}
	msgSuchAs  = i18n.Message{En: "e.g. {0}", Zh: "如 {0}", Ja: "例：{0}"}

	msgRules    = i18n.Message{En: "Rules", Zh: "规则", Ja: "ルール"}
	msgVariants = [...]i18n.Message{
		mahjong.Riichi: {En: "Riichi", Zh: "四人立直", Ja: "四人打ち"},
		mahjong.Sanma:  {En: "Sanma", Zh: "三麻", Ja: "三人打ち"},
		mahjong.Judge:  {En: "Judge", Zh: "评测规则", Ja: "ジャッジ"},
	}
	msgRuleSets = [...]i18n.Message{
		mahjong.Riichi: {En: "Riichi rules", Zh: "四人立直", Ja: "四人打ち"},
		mahjong.Sanma:  {En: "Sanma rules", Zh: "三麻规则", Ja: "三人打ち"},
		mahjong.Judge:  {En: "Judge's rules", Zh: "评测规则", Ja: "ジャッジのルール"},
	}
	msgVariantHelp = [...]i18n.Message{
		mahjong.Riichi: {
			En: "Four of each tile. Seven pairs and thirteen orphans win too.",
			Zh: "每种牌四张，七对子和国士无双也可和牌。",
			Ja: "各牌4枚。七対子と国士無双も和了形です。",
		},
		mahjong.Sanma: {
			En: "Riichi for three players: no 2m to 8m, and no chi.",
			Zh: "三人麻将：没有二万至八万，不能吃。",
			Ja: "三人麻雀：二萬〜八萬がなく、チーもできません。",
		},
		mahjong.Judge: {
			En: "The contest's rules: unlimited copies, only four sets and a pair, and no scores.",
			Zh: "竞赛题规则：每种牌不限张数，只认四面子一雀头，不计点数。",
			Ja: "競技プログラミングのルール：枚数は無制限、4面子1雀頭のみで、点数はありません。",
		},
	}
	msgByNotation = i18n.Message{
		En: "The judge's notation selects the judge's rules: unlimited copies, four sets and a pair only.",
		Zh: "输入为评测记法，已改用评测规则：不限张数，只认四面子一雀头。",
		Ja: "ジャッジ表記のため、ジャッジのルール（枚数無制限、4面子1雀頭のみ）で計算しています。",
	}
	msgUseRiichi = i18n.Message{En: "Use riichi rules", Zh: "改用立直规则", Ja: "四人打ちのルールにする"}

	msgSituation   = i18n.Message{En: "Situation", Zh: "场况", Ja: "状況"}
	msgWinds       = i18n.Message{En: "{0} round, {1} seat", Zh: "{0}场 {1}家", Ja: "{0}場・{1}家"}
	msgRound       = i18n.Message{En: "Round wind", Zh: "场风", Ja: "場風"}
	msgSeat        = i18n.Message{En: "Seat wind", Zh: "自风", Ja: "自風"}
	msgDealerSeat  = i18n.Message{En: "East (dealer)", Zh: "东（庄家）", Ja: "東（親）"}
	msgHonba       = i18n.Message{En: "Honba", Zh: "本场", Ja: "本場"}
	msgSticks      = i18n.Message{En: "Riichi sticks", Zh: "供托", Ja: "供託"}
	msgNorths      = i18n.Message{En: "Norths set aside", Zh: "拔北", Ja: "抜きドラ（北）"}
	msgWonBy       = i18n.Message{En: "Won by", Zh: "和牌方式", Ja: "和了り方"}
	msgTsumo       = i18n.Message{En: "Tsumo", Zh: "自摸", Ja: "ツモ"}
	msgRon         = i18n.Message{En: "Ron", Zh: "荣和", Ja: "ロン"}
	msgWinningTile = i18n.Message{En: "Winning tile", Zh: "和的牌", Ja: "和了牌"}
	msgSwitches    = map[study.Switch]i18n.Message{
		study.StandardOnly:  {En: "Leave out seven pairs and thirteen orphans", Zh: "不计七对子和国士无双", Ja: "七対子と国士無双を除く"},
		study.SwapCalls:     {En: "Kuikae allowed", Zh: "允许食替", Ja: "喰い替えあり"},
		study.NoAborts:      {En: "No abortive draws", Zh: "无途中流局", Ja: "途中流局なし"},
		study.FreeRiichi:    {En: "Riichi at any score or wall", Zh: "立直不限点数和余牌", Ja: "点数・残り枚数を問わず立直可"},
		study.CountMelds:    {En: "Count melds toward the four copies, as M-League does", Zh: "副露也计入四张上限（M 联赛）", Ja: "副露も4枚使いに数える（Mリーグ）"},
		study.ClosedTanyao:  {En: "No open tanyao", Zh: "无食断", Ja: "喰いタンなし"},
		study.RoundUp:       {En: "Round up to mangan", Zh: "切上满贯", Ja: "切り上げ満貫"},
		study.DoubleYakuman: {En: "Double yakuman", Zh: "双倍役满", Ja: "ダブル役満あり"},
		study.NoRedFives:    {En: "No red fives", Zh: "无赤五", Ja: "赤なし"},
		study.Ron:           {En: "Ron", Zh: "荣和", Ja: "ロン"},
		study.Riichi:        {En: "Riichi", Zh: "立直", Ja: "立直"},
		study.DoubleRiichi:  {En: "Double riichi", Zh: "两立直", Ja: "ダブル立直"},
		study.Ippatsu:       {En: "Ippatsu", Zh: "一发", Ja: "一発"},
		study.LastTile:      {En: "Last tile", Zh: "海底／河底", Ja: "海底／河底"},
		study.Rinshan:       {En: "After a kan", Zh: "岭上开花", Ja: "嶺上開花"},
		study.Chankan:       {En: "Robbing a kan", Zh: "抢杠", Ja: "槍槓"},
		study.FirstTurn:     {En: "First draw", Zh: "天和／地和", Ja: "天和／地和"},
	}
	msgSwitchHelp = map[study.Switch]i18n.Message{
		study.Riichi:       {En: "You declared a closed hand ready.", Zh: "门清听牌并已宣告立直。", Ja: "門前で聴牌し、立直を宣言した。"},
		study.DoubleRiichi: {En: "Riichi on your first discard.", Zh: "第一巡就立直。", Ja: "第一打で立直した。"},
		study.Ippatsu:      {En: "A win within one turn of riichi.", Zh: "立直后一巡内和牌。", Ja: "立直後一巡以内の和了。"},
		study.LastTile:     {En: "A win on the last draw or the last discard.", Zh: "和最后一张摸牌或舍牌。", Ja: "最後のツモ牌か捨て牌での和了。"},
		study.Rinshan:      {En: "A win on a kan's replacement tile.", Zh: "和杠后补的牌。", Ja: "嶺上牌での和了。"},
		study.Chankan:      {En: "A win on a tile that another player adds to a pon.", Zh: "和他家加杠的牌。", Ja: "他家が加槓した牌での和了。"},
		study.FirstTurn:    {En: "A win on your very first draw.", Zh: "第一次摸牌即和牌。", Ja: "配牌または第一ツモでの和了。"},
	}
)
