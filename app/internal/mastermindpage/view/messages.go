package view

import "github.com/tilemind/tilemind/app/internal/i18n"

// The texts that every view uses.
var (
	msgTitle       = i18n.Message{En: "Mastermind", Zh: "珠玑妙算", Ja: "マスターマインド"}
	msgView        = i18n.Message{En: "View", Zh: "视图", Ja: "表示"}
	msgExplore     = i18n.Message{En: "Explore", Zh: "探索", Ja: "探索"}
	msgAssist      = i18n.Message{En: "Assist", Zh: "助手", Ja: "アシスト"}
	msgPlay        = i18n.Message{En: "Play", Zh: "对局", Ja: "プレイ"}
	msgExploreLead = i18n.Message{En: "The best strategy, worked out on your device.", Zh: "在你的设备上算出最佳策略。", Ja: "最善の戦略を、この端末で計算します。"}
	msgAssistLead  = i18n.Message{En: "Enter your game and get the best next guess.", Zh: "输入当前对局，获得下一步的最佳猜测。", Ja: "進行中のゲームを入力すると、次の最善手が分かります。"}
	msgPlayLead    = i18n.Message{En: "Crack a hidden code, then see each guess graded.", Zh: "破解隐藏的密码，再看每一步的评价。", Ja: "隠された正解を当てて、一手ごとの評価を見ましょう。"}

	msgRules      = i18n.Message{En: "Rules", Zh: "规则", Ja: "ルール"}
	msgPresets    = i18n.Message{En: "Presets", Zh: "预设", Ja: "プリセット"}
	msgSample     = i18n.Message{En: "Contest", Zh: "竞赛样例", Ja: "例題"}
	msgClassic    = i18n.Message{En: "Classic", Zh: "经典", Ja: "クラシック"}
	msgBulls      = i18n.Message{En: "Bulls & Cows", Zh: "猜数字", Ja: "数当て"}
	msgLarge      = i18n.Message{En: "Super", Zh: "超级", Ja: "スーパー"}
	msgPegs       = i18n.Message{En: "Pegs", Zh: "位数", Ja: "桁数"}
	msgColors     = i18n.Message{En: "Colours", Zh: "颜色数", Ja: "色数"}
	msgFirst      = i18n.Message{En: "First guess (optional)", Zh: "首次猜测（可选）", Ja: "初手（任意）"}
	msgNext       = i18n.Message{En: "Next guess (optional)", Zh: "下一次猜测（可选）", Ja: "次の手（任意）"}
	msgStartsWith = i18n.Message{En: "starting with {0}", Zh: "先猜 {0}", Ja: "{0} から開始"}
	msgVariants   = i18n.Message{En: "Variants", Zh: "变体", Ja: "追加ルール"}
	msgNoRepeats  = i18n.Message{En: "No repeated colours", Zh: "颜色不重复", Ja: "色の重複なし"}
	msgConsistent = i18n.Message{En: "Only guesses that can be the secret", Zh: "只猜可能的密码", Ja: "正解候補だけを推測"}
	msgCap        = i18n.Message{En: "Longest game allowed", Zh: "猜测次数上限", Ja: "手数の上限"}
	msgNoCap      = i18n.Message{En: "No limit", Zh: "不限", Ja: "制限なし"}
	msgAtMost     = i18n.Message{En: "At most {0} {0|guess|guesses}", Zh: "最多 {0} 次", Ja: "最大{0}手"}
	msgGuessCount = i18n.Message{En: "{0} {0|guess|guesses}", Zh: "{0} 次", Ja: "{0}手"}
	msgMethod     = i18n.Message{En: "Strategy", Zh: "策略", Ja: "戦略"}
	msgOptimal    = i18n.Message{En: "Least average", Zh: "平均次数最少", Ja: "平均手数を最小に"}
	msgWorstCase  = i18n.Message{En: "Least worst case", Zh: "最坏情况最短", Ja: "最悪手数を最小に"}
	msgKnuth      = i18n.Message{En: "Knuth", Zh: "Knuth 法", Ja: "クヌース法"}
	msgParts      = i18n.Message{En: "Most parts", Zh: "最多分组", Ja: "最多分割"}
	msgEntropy    = i18n.Message{En: "Entropy", Zh: "最大熵", Ja: "エントロピー"}
	msgExpected   = i18n.Message{En: "Expected size", Zh: "最小期望剩余", Ja: "期待候補数"}

	msgProven          = i18n.Message{En: "Proven optimal", Zh: "已证明最优", Ja: "最適と証明済み"}
	msgProvenShortest  = i18n.Message{En: "Worst case proven least", Zh: "已证明最坏情况最短", Ja: "最悪手数の最小を証明済み"}
	msgHeuristic       = i18n.Message{En: "Heuristic: {0}", Zh: "启发式：{0}", Ja: "ヒューリスティック：{0}"}
	msgVerified        = i18n.Message{En: "Verified file, not proven here", Zh: "文件已验证，未在本机证明最优", Ja: "検証済みファイル（最適性は未証明）"}
	msgFound           = i18n.Message{En: "Best found, not proven", Zh: "目前最佳，尚未证明", Ja: "暫定最良（未証明）"}
	msgFoundWithin     = i18n.Message{En: "Best found, within {0}% of the bound", Zh: "目前最佳，与下界相差不超过 {0}%", Ja: "暫定最良（下界との差 {0}% 以内）"}
	msgFoundDepth      = i18n.Message{En: "Best found; at least {0} are needed", Zh: "目前最佳；至少需要 {0} 次", Ja: "暫定最良（少なくとも{0}手は必要）"}
	msgWithGuess       = i18n.Message{En: "{0} for {1}", Zh: "{0}（限{1}）", Ja: "{0}（{1} の場合）"}
	msgUnderRules      = i18n.Message{En: "{0} under these rules", Zh: "{0}（限此规则）", Ja: "{0}（このルールで）"}
	msgHoldsFor        = i18n.Message{En: "{0} This covers only strategies with {1}.", Zh: "{0}此结论仅限于以下条件：{1}。", Ja: "{0}対象は次の条件の戦略だけです：{1}。"}
	msgLimitFirst      = i18n.Message{En: "first guess {0}", Zh: "首次猜 {0}", Ja: "初手 {0}"}
	msgLimitNext       = i18n.Message{En: "next guess {0}", Zh: "下一次猜 {0}", Ja: "次の手 {0}"}
	msgLimitConsistent = i18n.Message{En: "guesses that can be the secret", Zh: "只猜可能的密码", Ja: "正解候補だけを推測"}
	msgLimitCap        = i18n.Message{En: "at most {0} {0|guess|guesses}", Zh: "最多猜 {0} 次", Ja: "{0}手以内"}
	msgLimitAnd        = i18n.Message{En: " and ", Zh: "、", Ja: "、"}
	msgSummary         = i18n.Message{
		En: "{0}. Total {1} over {2} {2|secret|secrets}, average {3}, at most {4} in this tree.",
		Zh: "{0}。{2} 个密码共需 {1} 次，平均 {3} 次，此树最多 {4} 次。",
		Ja: "{0}。{2}通りで合計{1}手、平均{3}手、このツリーでは最大{4}手。",
	}
	msgSearching      = i18n.Message{En: "Searching: {0}", Zh: "搜索中：{0}", Ja: "探索中：{0}"}
	msgStillSearching = i18n.Message{
		En: "The best tree so far is shown. The search goes on.",
		Zh: "已显示目前最佳的策略树，搜索仍在继续。",
		Ja: "暫定最良のツリーを表示しています。探索は続いています。",
	}
	msgStopped       = i18n.Message{En: "Stopped: {0}", Zh: "已停止：{0}", Ja: "停止中：{0}"}
	msgRestored      = i18n.Message{En: "From an earlier search: {0}", Zh: "来自之前的搜索：{0}", Ja: "以前の探索結果：{0}"}
	msgNoTreeYet     = i18n.Message{En: "no tree yet", Zh: "尚无策略树", Ja: "ツリーはまだありません"}
	msgTotalAndBound = i18n.Message{En: "best total {0}, lower bound {1}", Zh: "最佳总次数 {0}，下界 {1}", Ja: "最良の合計 {0}、下界 {1}"}
	msgDepthAndBound = i18n.Message{En: "best worst case {0}, lower bound {1}", Zh: "最坏情况目前为 {0} 次，下界 {1}", Ja: "最悪手数 {0}、下界 {1}"}
	msgResume        = i18n.Message{En: "Search further", Zh: "继续搜索", Ja: "さらに探索"}
	msgRetry         = i18n.Message{En: "Try again", Zh: "重试", Ja: "再試行"}
	msgImpossible    = i18n.Message{
		En: "Proven: no strategy is sure to find the secret within {0} {0|guess|guesses}.",
		Zh: "已证明：没有任何策略能保证在 {0} 次内猜中。",
		Ja: "{0}手以内で必ず当てる戦略は存在しないことが証明されました。",
	}
	msgImpossibleAfter = i18n.Message{
		En: "Proven: no strategy that plays {1} here is sure to find the secret within {0} {0|guess|guesses}. Another guess may be.",
		Zh: "已证明：此处猜 {1} 的任何策略都不能保证在 {0} 次内猜中。换一个猜测也许可以。",
		Ja: "ここで {1} を選ぶと、{0}手以内で必ず当てる戦略はないことが証明されました。ほかの手なら可能かもしれません。",
	}
	msgCapLost = i18n.Message{
		En: "No guess is sure to win within {0}, so this is the best on average.",
		Zh: "没有猜测能保证在 {0} 次内猜中，这是平均意义上的最佳。",
		Ja: "{0}手以内で必ず当てられる手はないため、平均で最善の手を示します。",
	}
	msgFileBeaten = i18n.Message{
		En: "The search beat the file: its tree had a total of {0}. The better tree is shown.",
		Zh: "搜索结果优于文件（文件的总次数为 {0}），现显示更好的策略树。",
		Ja: "探索がファイルのツリー（合計{0}手）を上回ったため、より良いツリーを表示しています。",
	}
	msgHeuristicNeeds = i18n.Message{
		En: "The {0} heuristic needs up to {1} guesses, more than the limit of {2}.",
		Zh: "{0}最多需要 {1} 次，超过了 {2} 次的上限。",
		Ja: "{0}は最大{1}手かかり、上限の{2}手を超えます。",
	}
	msgUncap         = i18n.Message{En: "Remove the limit", Zh: "取消上限", Ja: "上限をなくす"}
	msgTotalNotLeast = i18n.Message{
		En: "Another tree with this worst case may have a lower average.",
		Zh: "最坏情况相同的其他策略树，平均次数可能更少。",
		Ja: "同じ最悪手数で、平均がより小さいツリーがあるかもしれません。",
	}
	msgLeastTotal = i18n.Message{En: "Find the lowest", Zh: "求最少的", Ja: "最小を求める"}

	msgCodesLeft     = i18n.Message{En: "{0} {0|code|codes} still possible", Zh: "还剩 {0} 个可能的密码", Ja: "正解候補は{0}通り"}
	msgShowAll       = i18n.Message{En: "Show all", Zh: "显示全部", Ja: "すべて表示"}
	msgShowMore      = i18n.Message{En: "Show more", Zh: "显示更多", Ja: "もっと見る"}
	msgShowFewer     = i18n.Message{En: "Show fewer", Zh: "收起", Ja: "折りたたむ"}
	msgPreviousCodes = i18n.Message{En: "Previous codes", Zh: "上一页", Ja: "前の候補"}
	msgNextCodes     = i18n.Message{En: "Next codes", Zh: "下一页", Ja: "次の候補"}
	msgTraceCode     = i18n.Message{En: "Light up the path of {0}", Zh: "点亮 {0} 的路径", Ja: "{0} の経路を表示"}
	msgEnterCode     = i18n.Message{En: "Enter {0} as the guess", Zh: "将 {0} 填为猜测", Ja: "{0} を推測として入力"}
	msgExploreCode   = i18n.Message{En: "Explore the tree of {0}", Zh: "查看 {0} 的策略树", Ja: "{0} のツリーを見る"}

	msgCompare      = i18n.Message{En: "How other guesses compare", Zh: "与其他猜测的比较", Ja: "ほかの手との比較"}
	msgGuess        = i18n.Message{En: "Guess", Zh: "猜测", Ja: "推測"}
	msgGuessHelp    = i18n.Message{En: "A dashed guess cannot be the secret", Zh: "虚线框表示不可能是密码", Ja: "破線の手は正解候補ではありません"}
	msgMean         = i18n.Message{En: "Average", Zh: "平均", Ja: "平均"}
	msgMeanHelp     = i18n.Message{En: "Guesses still expected, this one included", Zh: "还需猜测的期望次数（含本次）", Ja: "この手を含む残り手数の期待値"}
	msgCost         = i18n.Message{En: "Cost", Zh: "损失", Ja: "損失"}
	msgCostHelp     = i18n.Message{En: "Guesses lost on average against the first row", Zh: "与第一行相比平均多用的次数", Ja: "1行目と比べて平均で増える手数"}
	msgWorst        = i18n.Message{En: "Most left", Zh: "最多剩", Ja: "最大残り"}
	msgWorstHelp    = i18n.Message{En: "Codes left after the worst reply", Zh: "最不利的反馈之后剩下的密码数", Ja: "最も不利な判定の後に残る候補数"}
	msgComparing    = i18n.Message{En: "Valuing the other guesses…", Zh: "正在评估其他猜测…", Ja: "ほかの手を評価しています…"}
	msgComparedSome = i18n.Message{
		En: "{0} of {1} distinct guesses are valued exactly so far.",
		Zh: "{1} 种不同的猜测中，已精确评估 {0} 种。",
		Ja: "{1}種類の手のうち、{0}種類を厳密に評価しました。",
	}
	msgComparedAll = i18n.Message{
		En: "{0} distinct {0|guess|guesses} in all, each valued exactly. A dashed one cannot be the secret.",
		Zh: "已精确评估全部 {0} 种不同的猜测。虚线框表示不可能是密码。",
		Ja: "{0}種類の手をすべて厳密に評価しました。破線の手は正解候補ではありません。",
	}
	msgCompareLonger = i18n.Message{En: "Value the rest", Zh: "评估其余猜测", Ja: "残りも評価"}
	msgStop          = i18n.Message{En: "Stop", Zh: "停止", Ja: "停止"}

	msgGuessNumber  = i18n.Message{En: "Guess {0}", Zh: "第 {0} 次猜测", Ja: "{0}手目"}
	msgEdgeLabel    = i18n.Message{En: "{0}: {1}", Zh: "{0}：{1}", Ja: "{0}：{1}"}
	msgTwoSentences = i18n.Message{En: "{0} {1}", Zh: "{0}{1}", Ja: "{0}{1}"}

	msgKeyType   = i18n.Message{En: "Type a guess, or in Explore a secret", Zh: "输入猜测（在“探索”中为输入密码）", Ja: "推測を入力（探索では正解を入力）"}
	msgKeyTree   = i18n.Message{En: "Explore: go to the tree", Zh: "探索：转到策略树", Ja: "探索：ツリーへ移動"}
	msgKeyUse    = i18n.Message{En: "Enter the advised guess", Zh: "填入建议的猜测", Ja: "おすすめの手を入力"}
	msgKeyHint   = i18n.Message{En: "Play: ask for a hint", Zh: "对局：请求提示", Ja: "プレイ：ヒントを見る"}
	msgKeyCancel = i18n.Message{En: "Cancel the search and keep the best tree", Zh: "取消搜索并保留最佳策略树", Ja: "探索を中止して最良のツリーを残す"}
)
