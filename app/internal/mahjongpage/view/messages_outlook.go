package view

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

var (
	msgModel = i18n.Message{
		En: "The outlook assumes solo play: no opponents and no calls, wins by self-draw only, and riichi on every closed tenpai. All three figures come from one way of playing.",
		Zh: "展望按单人打牌计算：没有对手，不鸣牌，只算自摸，门清听牌即立直。三个数字出自同一种打法。",
		Ja: "見通しは一人麻雀の計算です。他家も鳴きもなく、和了はツモのみで、門前聴牌は必ず立直します。3つの数値は同じ打ち方によるものです。",
	}
	msgSearched = i18n.Message{
		En: "{0} hands were searched, with draws from {1} unseen tiles.",
		Zh: "共搜索 {0} 种手牌，从 {1} 张未见的牌中摸牌。",
		Ja: "見えていない{1}枚からのツモで、{0}通りの手牌を調べました。",
	}
	msgSoloPlay     = i18n.Message{En: "solo play, {0} {0|draw|draws}", Zh: "单人摸 {0} 巡", Ja: "一人麻雀・残り{0}巡"}
	msgBriefFigures = i18n.Message{En: "Win {0} · {1} pts", Zh: "和牌 {0} · {1} 点", Ja: "和了 {0} · {1}点"}
	msgComputing    = i18n.Message{En: "Working out chances and points…", Zh: "正在计算和牌率与期望得点…", Ja: "和了率と期待値を計算中…"}
	msgCancel       = i18n.Message{En: "Cancel", Zh: "取消", Ja: "中止"}
	msgCancelled    = i18n.Message{En: "The outlook was cancelled.", Zh: "已取消计算。", Ja: "計算を中止しました。"}
	msgOnRequest    = i18n.Message{
		En: "Chances and points take longer this far from ready.",
		Zh: "离听牌较远，计算和牌率需要更多时间。",
		Ja: "聴牌まで遠いため、和了率の計算に時間がかかります。",
	}
	msgCompute = i18n.Message{En: "Work out", Zh: "计算", Ja: "計算する"}
	msgBestFor = [...]i18n.Message{
		outlook.MostPoints: {En: "Best for points", Zh: "期望最高", Ja: "期待値最大"},
		outlook.MostWins:   {En: "Best for winning", Zh: "和牌率最高", Ja: "和了率最大"},
	}
	msgGoal  = i18n.Message{En: "Play for", Zh: "目标", Ja: "方針"}
	msgGoals = [...]i18n.Message{
		outlook.MostPoints: {En: "Points", Zh: "期望得点", Ja: "期待値"},
		outlook.MostWins:   {En: "Any win", Zh: "和牌率", Ja: "和了率"},
	}
	msgDrawsLeft = i18n.Message{En: "Draws left", Zh: "剩余巡数", Ja: "残りツモ"}
	msgMeasures  = [...]i18n.Message{
		tenpaiChance:   {En: "Tenpai", Zh: "听牌率", Ja: "聴牌率"},
		winChance:      {En: "Win", Zh: "和牌率", Ja: "和了率"},
		expectedPoints: {En: "Points", Zh: "期望", Ja: "期待値"},
	}

	msgNarrowShort = i18n.Message{En: "shortest paths only", Zh: "仅最短路径", Ja: "最短手順のみ"}
	msgTooFar      = i18n.Message{En: "Beyond {0}-shanten the search is narrower", Zh: "超过 {0} 向听，搜索范围缩小", Ja: "{0}向聴より遠いため、探索を絞っています"}
	msgNarrowed    = i18n.Message{En: "The search narrowed itself to fit in memory", Zh: "为节省内存，搜索范围已缩小", Ja: "メモリに収めるため、探索を絞っています"}
	msgBreadths    = map[outlook.Breadth]i18n.Message{
		outlook.ShortestPaths: {En: "upgrades and steps back are left out.", Zh: "不考虑改良和退向。", Ja: "手変わりと向聴戻しは含みません。"},
		outlook.WidestDiscards: {
			En: "upgrades and steps back are left out, and each later discard is the widest.",
			Zh: "不考虑改良和退向，之后每手只切进张最多的牌。",
			Ja: "手変わりと向聴戻しは含まず、以降は受け入れ最大の打牌だけを調べます。",
		},
	}
	msgOutlookCauses = map[outlook.Cause]i18n.Message{
		outlook.BadDraws: {En: "At most {0} draws can be left.", Zh: "剩余巡数最多为 {0}。", Ja: "残りツモは{0}回までです。"},
		outlook.TooLarge: {
			En: "This hand has too many ways to a win to search in memory.",
			Zh: "这手牌的和牌路径太多，内存不足以搜索。",
			Ja: "この手は和了までの手順が多すぎて、メモリに収まりません。",
		},
	}

	msgByTurn       = i18n.Message{En: "Turn by turn", Zh: "逐巡变化", Ja: "巡目ごとの推移"}
	msgDrawsMade    = i18n.Message{En: "Draws made", Zh: "摸牌次数", Ja: "ツモ回数"}
	msgAsNumbers    = i18n.Message{En: "As numbers", Zh: "查看数值", Ja: "数値で見る"}
	msgThisHand     = i18n.Message{En: "This hand", Zh: "当前手牌", Ja: "この手"}
	msgEveryDiscard = i18n.Message{En: "Every discard", Zh: "全部切法", Ja: "すべての打牌"}
	msgDiscardHead  = i18n.Message{En: "Discard", Zh: "切牌", Ja: "打牌"}
	msgCompare      = i18n.Message{En: "Two discards side by side", Zh: "比较两种切法", Ja: "2つの打牌を比較"}
	msgValueFrom    = i18n.Message{En: "Where the value comes from", Zh: "得点的来源", Ja: "期待値の内訳"}
	msgSides        = [...]i18n.Message{
		0: {En: "Compare", Zh: "比较", Ja: "打牌"},
		1: {En: "With", Zh: "对比", Ja: "比べる打牌"},
	}
	msgPerWin     = i18n.Message{En: "Average win", Zh: "平均打点", Ja: "平均打点"}
	msgFinalWaits = i18n.Message{En: "Final waits", Zh: "最终听牌", Ja: "最終形の待ち"}
	msgSharesHelp = i18n.Message{
		En: "Beside each yaku and wait: its share of the wins, and the expected points that those wins bring.",
		Zh: "每个役和听牌旁：在和牌中所占的比例，以及这些和牌带来的期望得点。",
		Ja: "役と待ちの数値は、和了に占める割合と、その和了による期待値です。",
	}
)
