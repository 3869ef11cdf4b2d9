package home

import "github.com/tilemind/tilemind/app/internal/i18n"

var (
	msgHeadline = i18n.Message{En: "The best move, and why.", Zh: "最佳一手，以及理由。", Ja: "最善手と、その理由。"}
	msgLead     = i18n.Message{
		En: "Mahjong and Mastermind, worked out on your device: exactly wherever an exact answer exists.",
		Zh: "麻将与珠玑妙算，就在你的设备上算出：凡有精确解之处都给出精确解。",
		Ja: "麻雀とマスターマインドを、この端末で計算します。厳密な答えがあるものは厳密に。",
	}

	msgMahjong      = i18n.Message{En: "Which tile to discard?", Zh: "该切哪张牌？", Ja: "何を切る？"}
	msgMahjongAbout = i18n.Message{
		En: "Enter a mahjong hand to see every discard with its waits, what the hand scores, and its chance to win.",
		Zh: "点选一副麻将手牌，即可查看每种切法的进张、点数与和牌概率。",
		Ja: "麻雀の手牌を入力すると、打牌ごとの受け入れ、点数、和了率がわかります。",
	}
	msgMahjongOpen = i18n.Message{En: "Study this hand", Zh: "分析这手牌", Ja: "この手牌を調べる"}
	msgAnotherHand = i18n.Message{En: "Another hand", Zh: "换一手牌", Ja: "別の手牌"}
	msgDiscard     = i18n.Message{En: "Discard", Zh: "打", Ja: "打"}
	msgWaits       = i18n.Message{En: "wait", Zh: "听", Ja: "待ち"}
	msgTilesLeft   = i18n.Message{En: "{0} {0|tile|tiles}", Zh: "{0} 张", Ja: "{0}枚"}
	msgBestDiscard = i18n.Message{En: "Discard {0}: {1} winning {1|tile|tiles}.", Zh: "打{0}，听 {1} 张。", Ja: "打{0}、待ちは{1}枚。"}
	msgNineGates   = i18n.Message{En: "Nine waits", Zh: "九面听", Ja: "九面待ち"}
	msgWinning     = i18n.Message{En: "A winning hand", Zh: "和牌示例", Ja: "和了形"}
	msgPractice    = i18n.Message{En: "Practice", Zh: "练习", Ja: "練習"}

	msgMastermind      = i18n.Message{En: "Which code to guess?", Zh: "该猜哪个密码？", Ja: "次は何を試す？"}
	msgMastermindAbout = i18n.Message{
		En: "Find the Mastermind strategy with the fewest guesses, get the best next guess in your own game, or play with a coach.",
		Zh: "求出珠玑妙算猜测次数最少的策略，为你的对局给出最佳下一猜，或在教练指导下游玩。",
		Ja: "マスターマインドの最少手数の戦略を求め、対局中の最善手を示します。コーチ付きで遊ぶこともできます。",
	}
	msgMastermindOpen = i18n.Message{En: "Explore the tree", Zh: "浏览决策树", Ja: "戦略の木を見る"}
	msgAnotherSecret  = i18n.Message{En: "Another secret", Zh: "换一个密码", Ja: "別の正解"}
	msgSecret         = i18n.Message{En: "Secret", Zh: "密码", Ja: "正解"}
	msgSearching      = i18n.Message{En: "Finding the best strategy for all {0} secrets…", Zh: "正在为全部 {0} 种密码寻找最佳策略…", Ja: "全{0}通りに対する最善の戦略を探索中…"}
	msgCodesLeft      = i18n.Message{En: "{0} left", Zh: "剩 {0} 种", Ja: "残り{0}"}
	msgFound          = i18n.Message{En: "Found", Zh: "猜中", Ja: "的中"}
	msgAverageProven  = i18n.Message{En: "Average, proven optimal", Zh: "平均（已证明最优）", Ja: "平均（最適と証明済み）"}
	msgAverageFound   = i18n.Message{En: "Average, best found", Zh: "平均（目前最佳）", Ja: "平均（暫定の最善）"}
	msgGuesses        = i18n.Message{En: "{0} guesses", Zh: "{0} 次", Ja: "{0}手"}
	msgFoundIn        = i18n.Message{En: "{0} is found in {1} {1|guess|guesses}.", Zh: "{1} 次猜中 {0}。", Ja: "{0} は{1}手で当たります。"}
	msgAssist         = i18n.Message{En: "Help in a game", Zh: "对局助手", Ja: "対局の助言"}
	msgPlay           = i18n.Message{En: "Play", Zh: "玩一局", Ja: "遊ぶ"}
	msgSmallTree      = i18n.Message{En: "A small tree", Zh: "小型决策树", Ja: "小さな木"}

	msgReview      = i18n.Message{En: "Where did that game go wrong?", Zh: "那局麻将错在哪里？", Ja: "あの対局、どこで間違えた？"}
	msgReviewAbout = i18n.Message{
		En: "Open the log of a mahjong game to see each mistake, its cost and its reason.",
		Zh: "打开麻将牌谱，查看每个失误、损失与原因。",
		Ja: "麻雀の牌譜を開くと、ミスごとの損失と理由がわかります。",
	}
	msgReviewOpen   = i18n.Message{En: "Review a game", Zh: "复盘对局", Ja: "牌譜を検討する"}
	msgReviewSample = i18n.Message{En: "A sample game", Zh: "示例对局", Ja: "サンプルの対局"}

	msgJudge      = i18n.Message{En: "Solving the contest problems?", Zh: "在做这两道竞赛题？", Ja: "競技プログラミングの問題を解くなら"}
	msgJudgeAbout = i18n.Message{
		En: "Turn judge input into accepted output, or find where your own goes wrong.",
		Zh: "由评测输入生成正确的输出，或找出你的输出错在哪里。",
		Ja: "ジャッジの入力から正しい出力を作り、自分の出力の誤りを見つけます。",
	}
	msgJudgeOpen  = i18n.Message{En: "Open the judge", Zh: "打开评测", Ja: "ジャッジを開く"}
	msgJudgeSolve = i18n.Message{En: "A solved input", Zh: "求解示例", Ja: "解答の例"}
	msgJudgeCheck = i18n.Message{En: "A wrong answer", Zh: "错误答案示例", Ja: "不正解の例"}
)
