package view

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
)

var (
	msgWelcome     = i18n.Message{En: "What should you discard?", Zh: "该切哪张？", Ja: "何を切る？"}
	msgWelcomeHint = i18n.Message{
		En: "Tap tiles, type a hand or paste a Tenhou link. The answer follows each change.",
		Zh: "点选牌、输入手牌或粘贴天凤链接，答案随输入即时更新。",
		Ja: "牌をタップするか、手牌や天鳳のリンクを入力すると、すぐに答えが出ます。",
	}
	msgAddMore     = i18n.Message{En: "Add another tile.", Zh: "请再添加一张牌。", Ja: "もう1枚追加してください。"}
	msgJudgeCounts = i18n.Message{
		En: "The counts are what a real set has left.",
		Zh: "张数按一副真实麻将的剩余计算。",
		Ja: "枚数は、実際の牌で数えた残り枚数です。",
	}
	msgShortHand = i18n.Message{
		En: "Add tiles to fill the hand. Until then it is read as if {0} more {0|set|sets} had been called.",
		Zh: "请继续添加手牌。目前按另有 {0} 组副露计算。",
		Ja: "牌を追加してください。今は他に{0}面子を鳴いているものとして計算しています。",
	}
	msgNeedsWhole = i18n.Message{
		En: "A score needs all 14 tiles, melds included.",
		Zh: "算点需要完整的 14 张牌（含副露）。",
		Ja: "点数計算には、副露を含めて14枚が必要です。",
	}
	msgTenpai          = i18n.Message{En: "Tenpai", Zh: "听牌", Ja: "聴牌"}
	msgShanten         = i18n.Message{En: "{0}-shanten", Zh: "{0} 向听", Ja: "{0}向聴"}
	msgComplete        = i18n.Message{En: "Complete", Zh: "和牌型", Ja: "和了形"}
	msgCompleteNoYaku  = i18n.Message{En: "Complete, but no yaku", Zh: "和牌型，但无役", Ja: "和了形（役なし）"}
	msgCompleteFuriten = i18n.Message{En: "Furiten: no ron", Zh: "振听，不能荣和", Ja: "フリテン（ロン不可）"}
	msgYakuGaps        = [...]i18n.Message{
		study.NeedsRiichi: {En: "Needs riichi or tsumo", Zh: "须立直或自摸", Ja: "立直かツモが必要"},
		study.NeedsTsumo:  {En: "Yaku only by tsumo", Zh: "仅自摸有役", Ja: "ツモのみ役あり"},
		study.NoYaku:      {En: "No yaku", Zh: "无役", Ja: "役なし"},
	}
	msgTsumoWin        = i18n.Message{En: "Tsumo!", Zh: "自摸！", Ja: "ツモ！"}
	msgRonWin          = i18n.Message{En: "Ron!", Zh: "荣和！", Ja: "ロン！"}
	msgTies            = i18n.Message{En: "(tied with {0} more)", Zh: "（另有 {0} 种并列）", Ja: "（他{0}種も同数）"}
	msgDiscardToAccept = i18n.Message{En: "Discard {0} to accept {1}", Zh: "打 {0}，进张 {1}", Ja: "打 {0} で受け入れ {1}"}
	msgDiscardToWait   = i18n.Message{En: "Discard {0} to wait on {1}", Zh: "打 {0}，听 {1}", Ja: "打 {0} で待ち {1}"}
	msgAccepts         = i18n.Message{En: "Accepts {0}", Zh: "进张 {0}", Ja: "受け入れ {0}"}
	msgWaitsOn         = i18n.Message{En: "Waits on {0} with {1} left", Zh: "听 {0}，剩 {1}", Ja: "{0} 待ち、残り {1}"}

	msgViewsLabel = i18n.Message{En: "Views", Zh: "视图", Ja: "表示"}
	msgViews      = [...]i18n.Message{
		study.Table:    {En: "Discards", Zh: "切牌", Ja: "打牌"},
		study.Tree:     {En: "Tree", Zh: "分支树", Ja: "ツリー"},
		study.Outlook:  {En: "Outlook", Zh: "展望", Ja: "見通し"},
		study.Settings: {En: "Settings", Zh: "设置", Ja: "設定"},
	}
	msgExamples = i18n.Message{En: "Examples", Zh: "示例", Ja: "例題"}
	msgResult   = i18n.Message{En: "Score", Zh: "点数", Ja: "点数"}
	msgDraws    = i18n.Message{En: "Draws", Zh: "摸牌", Ja: "ツモ"}

	msgDiscard  = i18n.Message{En: "Discard {0}", Zh: "打{0}", Ja: "打{0}"}
	msgKinds    = i18n.Message{En: "{0} {0|kind|kinds}", Zh: "{0} 种", Ja: "{0}種"}
	msgAccepted = i18n.Message{En: "Useful draws", Zh: "有效牌", Ja: "有効牌"}
	msgDrawHint = i18n.Message{
		En: "Useful draws, with the copies left. Tap one to draw it.",
		Zh: "有效牌及剩余张数。点选即可摸入。",
		Ja: "有効牌と残り枚数。タップするとツモります。",
	}
	msgDrawLeft    = i18n.Message{En: "Draw {0}, {1} left", Zh: "摸{0}，剩 {1} 张", Ja: "{0}をツモ、残り{1}枚"}
	msgDrawFor     = i18n.Message{En: "Draw {0}, for ukeire {1}", Zh: "摸{0}，进张变为 {1}", Ja: "{0}をツモ、受け入れ{1}枚に"}
	msgStepBackTo  = i18n.Message{En: "A step back, to {0}", Zh: "退向：{0}", Ja: "向聴戻し：{0}"}
	msgGoodWait    = i18n.Message{En: "Good wait", Zh: "好形", Ja: "好形"}
	msgNext        = i18n.Message{En: "Next step", Zh: "下一步", Ja: "次の受け"}
	msgUpgrades    = i18n.Message{En: "Upgrades", Zh: "改良", Ja: "手変わり"}
	msgFuriten     = i18n.Message{En: "Furiten", Zh: "振听", Ja: "フリテン"}
	msgWait        = i18n.Message{En: "Wait", Zh: "听牌", Ja: "待ち"}
	msgNoneLeft    = i18n.Message{En: "None left", Zh: "已无剩余", Ja: "残りなし"}
	msgDrawHead    = i18n.Message{En: "Draw", Zh: "摸", Ja: "ツモ"}
	msgAfterDraws  = i18n.Message{En: "After each useful draw", Zh: "摸到各有效牌之后", Ja: "有効牌を引いた後"}
	msgThenDiscard = i18n.Message{En: "Then discard", Zh: "再打", Ja: "次の打牌"}
	msgUkeire      = i18n.Message{En: "Ukeire", Zh: "进张", Ja: "受け入れ"}
	msgShapes      = map[mahjong.WaitShape]i18n.Message{
		mahjong.TwoSidedWait:      {En: "Two-sided (ryanmen)", Zh: "两面", Ja: "両面"},
		mahjong.ClosedWait:        {En: "Closed (kanchan)", Zh: "坎张", Ja: "嵌張"},
		mahjong.EdgeWait:          {En: "Edge (penchan)", Zh: "边张", Ja: "辺張"},
		mahjong.DoublePairWait:    {En: "Two pairs (shanpon)", Zh: "双碰", Ja: "シャンポン"},
		mahjong.SingleWait:        {En: "Single (tanki)", Zh: "单骑", Ja: "単騎"},
		mahjong.ThirteenSidedWait: {En: "Thirteen-sided", Zh: "十三面", Ja: "十三面"},
		mahjong.ThreeSidedWait:    {En: "Three-sided (sanmenchan)", Zh: "三面", Ja: "三面張"},
		mahjong.DoubleSingleWait:  {En: "Double single (nobetan)", Zh: "两面单骑", Ja: "ノベタン"},
		mahjong.ComplexWait:       {En: "Complex wait", Zh: "复合听", Ja: "複合形"},
	}

	msgSplit      = i18n.Message{En: "How it splits", Zh: "手牌拆分", Ja: "手牌の構成"}
	msgNeedsFifth = i18n.Message{
		En: "The hand looks a step nearer than it is: that way needs a fifth copy of a tile.",
		Zh: "看似更近一步，但那样需要同一种牌的第五张。",
		Ja: "一歩近く見えますが、その形には5枚目の牌が必要です。",
	}
	msgReadings    = i18n.Message{En: "{0} {0|way|ways} to read it", Zh: "{0} 种拆法", Ja: "{0}通りの分け方"}
	msgAgainstBest = i18n.Message{En: "Against the best, {0}", Zh: "与最佳的 {0} 相比", Ja: "最善の {0} と比べて"}
	msgAgainstNext = i18n.Message{En: "Against the next best, {0}", Zh: "与次佳的 {0} 相比", Ja: "次善の {0} と比べて"}
	msgGains       = i18n.Message{En: "Gains {0}", Zh: "多 {0} 张", Ja: "{0}枚増"}
	msgLoses       = i18n.Message{En: "Loses {0}", Zh: "少 {0} 张", Ja: "{0}枚減"}
	msgSameTiles   = i18n.Message{En: "The same draws are useful.", Zh: "有效牌完全相同。", Ja: "有効牌は同じです。"}
	msgFarther     = i18n.Message{En: "It leaves the hand a step farther from winning.", Zh: "离和牌远了一步。", Ja: "和了から一歩遠くなります。"}
	msgNearer      = i18n.Message{En: "It keeps the hand a step nearer to winning.", Zh: "离和牌近一步。", Ja: "和了に一歩近いままです。"}
	msgGroups      = [...]i18n.Message{
		mahjong.Run:      {En: "run", Zh: "顺子", Ja: "順子"},
		mahjong.Triplet:  {En: "triplet", Zh: "刻子", Ja: "刻子"},
		mahjong.Pair:     {En: "pair", Zh: "对子", Ja: "対子"},
		mahjong.TwoSided: {En: "two-sided", Zh: "两面", Ja: "両面"},
		mahjong.Gapped:   {En: "gap", Zh: "坎张", Ja: "嵌張"},
		mahjong.Edge:     {En: "edge", Zh: "边张", Ja: "辺張"},
		mahjong.Single:   {En: "single", Zh: "单张", Ja: "単独"},
		mahjong.Floater:  {En: "floating", Zh: "浮牌", Ja: "浮き牌"},
	}
	msgForms = map[mahjong.Form]i18n.Message{
		mahjong.SevenPairs:      {En: "Seven pairs", Zh: "七对子", Ja: "七対子"},
		mahjong.ThirteenOrphans: {En: "Thirteen orphans", Zh: "国士无双", Ja: "国士無双"},
	}
)
