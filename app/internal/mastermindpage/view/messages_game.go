package view

import "github.com/tilemind/tilemind/app/internal/i18n"

// The texts of Assist and Play.
var (
	msgBoard     = i18n.Message{En: "Board", Zh: "棋盘", Ja: "盤面"}
	msgYourGuess = i18n.Message{En: "Your guess", Zh: "你的猜测", Ja: "あなたの推測"}
	msgBlack     = i18n.Message{En: "Black: right place", Zh: "黑：位置正确", Ja: "ヒット：位置も一致"}
	msgWhite     = i18n.Message{En: "White: wrong place", Zh: "白：位置不对", Ja: "ブロー：色だけ一致"}
	msgBullCount = i18n.Message{En: "Bulls (A)", Zh: "A：位置正确", Ja: "ヒット：位置も一致"}
	msgCowCount  = i18n.Message{En: "Cows (B)", Zh: "B：位置不对", Ja: "ブロー：数字だけ一致"}
	msgAddRow    = i18n.Message{En: "Add the row", Zh: "添加这一行", Ja: "この行を追加"}
	msgSaveRow   = i18n.Message{En: "Save row {0}", Zh: "保存第 {0} 行", Ja: "{0}行目を保存"}
	msgKeepRow   = i18n.Message{En: "Cancel", Zh: "取消", Ja: "キャンセル"}
	msgRow       = i18n.Message{En: "Row {0}", Zh: "第 {0} 行", Ja: "{0}行目"}
	msgEditRow   = i18n.Message{En: "Edit row {0}", Zh: "编辑第 {0} 行", Ja: "{0}行目を編集"}
	msgRemoveRow = i18n.Message{En: "Remove row {0}", Zh: "删除第 {0} 行", Ja: "{0}行目を削除"}
	msgLeft      = i18n.Message{En: "{0} left", Zh: "剩 {0}", Ja: "残り{0}"}
	msgNewGame   = i18n.Message{En: "Start again", Zh: "重新开始", Ja: "最初から"}
	msgSolved    = i18n.Message{En: "Solved in {0} {0|guess|guesses}.", Zh: "用 {0} 次猜中。", Ja: "{0}手で正解しました。"}
	msgRepairs   = i18n.Message{
		En: "One of these changes would make every reply fit:",
		Zh: "做以下任一修改，所有反馈就不再矛盾：",
		Ja: "次のどれか1つを直せば、すべての判定のつじつまが合います：",
	}
	msgMoreRepairs = i18n.Message{En: "{0} more {0|change|changes}", Zh: "另外 {0} 种修改", Ja: "ほかの修正案（{0}件）"}
	msgRepairLabel = i18n.Message{En: "Change row {0} from {1} to {2}; {3} left", Zh: "将第 {0} 行从 {1} 改为 {2}；剩 {3} 个", Ja: "{0}行目を{1}から{2}に変更（残り{3}）"}
	msgNoRepair    = i18n.Message{
		En: "No change of a single reply would help, so check the guesses too.",
		Zh: "只改一个反馈无法消除矛盾，请同时检查猜测。",
		Ja: "判定を1つ直すだけでは解決しません。推測の入力も確認してください。",
	}
	msgDropLater = i18n.Message{En: "Remove the later rows", Zh: "删除之后的行", Ja: "以降の行を削除"}

	msgAdvice      = i18n.Message{En: "Best next guess", Zh: "最佳猜测", Ja: "次の最善手"}
	msgAdviceSoFar = i18n.Message{En: "Best guess so far", Zh: "目前最佳的猜测", Ja: "暫定の最善手"}
	msgAdviceNews  = i18n.Message{En: "{0} {0|code|codes} left. {1}: {2}", Zh: "剩 {0} 个密码。{1}：{2}", Ja: "残り{0}通り。{1}：{2}"}
	msgUse         = i18n.Message{En: "Use it", Zh: "采用", Ja: "この手にする"}
	msgPosition    = i18n.Message{En: "The position", Zh: "当前局面", Ja: "現在の局面"}
	msgToTree      = i18n.Message{En: "Explore the tree from here", Zh: "查看此后的策略树", Ja: "ここからのツリーを見る"}
	msgWhyOnly     = i18n.Message{En: "It is the only code that fits every reply.", Zh: "这是唯一符合所有反馈的密码。", Ja: "すべての判定に合うのは、このコードだけです。"}
	msgWhyDecides  = i18n.Message{
		En: "It is one of the {0} codes left, and if it is wrong, the reply tells which is right.",
		Zh: "它是剩余 {0} 个密码之一；即使没猜中，反馈也能确定答案。",
		Ja: "残り{0}通りの1つで、外れても判定から正解が分かります。",
	}
	msgWhyCandidate = i18n.Message{
		En: "It can be the secret, and it splits the {0} codes into {1} groups of at most {2}.",
		Zh: "它可能就是密码，并能把 {0} 个密码分成 {1} 组，每组最多 {2} 个。",
		Ja: "正解候補であり、{0}通りを{1}組（各組は最大{2}通り）に分けられます。",
	}
	msgWhyProbe = i18n.Message{
		En: "It cannot be the secret, but it splits the {0} codes into {1} groups of at most {2}.",
		Zh: "它不可能是密码，但能把 {0} 个密码分成 {1} 组，每组最多 {2} 个。",
		Ja: "正解候補ではありませんが、{0}通りを{1}組（各組は最大{2}通り）に分けられます。",
	}
	msgWhySharper = i18n.Message{
		En: "It cannot be the secret, but it leaves at most {1} of the {0} codes, where any guess that can win may leave {2} or more.",
		Zh: "它不可能是密码，但能让 {0} 个密码最多只剩 {1} 个；而猜任何可能的密码，都可能剩下 {2} 个或更多。",
		Ja: "正解候補ではありませんが、{0}通りを最大{1}通りに絞れます。候補から選ぶと、{2}通り以上残ることがあります。",
	}
	msgWhyOutlook = i18n.Message{
		En: "From here it takes {0} guesses on average and {1} at most.",
		Zh: "此后平均需要 {0} 次，最多 {1} 次。",
		Ja: "ここから平均{0}手、最大{1}手です。",
	}
	msgWhyBeats = i18n.Message{
		En: "From here it takes {0} guesses on average and {1} at most; the best guess that can win averages {2}.",
		Zh: "此后平均需要 {0} 次，最多 {1} 次；而猜可能的密码，平均至少需要 {2} 次。",
		Ja: "ここから平均{0}手、最大{1}手です。候補の中の最善手では平均{2}手かかります。",
	}

	msgSecretHidden  = i18n.Message{En: "The secret", Zh: "密码", Ja: "正解"}
	msgSecretWas     = i18n.Message{En: "The secret was", Zh: "密码是", Ja: "正解は"}
	msgGuessesLeft   = i18n.Message{En: "{0} {0|guess|guesses} left", Zh: "还可猜 {0} 次", Ja: "あと{0}手"}
	msgSubmitGuess   = i18n.Message{En: "Guess", Zh: "猜", Ja: "コール"}
	msgHint          = i18n.Message{En: "Hint", Zh: "提示", Ja: "ヒント"}
	msgHinted        = i18n.Message{En: "with a hint", Zh: "用了提示", Ja: "ヒントあり"}
	msgGiveUp        = i18n.Message{En: "Give up", Zh: "放弃", Ja: "降参"}
	msgLost          = i18n.Message{En: "The game is over. The secret was {0}.", Zh: "对局结束。密码是 {0}。", Ja: "ゲーム終了です。正解は {0} でした。"}
	msgPlayAgain     = i18n.Message{En: "Play again", Zh: "再来一局", Ja: "もう一度"}
	msgHowToPlay     = i18n.Message{En: "Reading a reply", Zh: "如何看反馈", Ja: "判定の見方"}
	msgBlackMeans    = i18n.Message{En: "A black peg: a right colour in the right place.", Zh: "黑：颜色和位置都正确。", Ja: "黒（ヒット）：色も位置も合っています。"}
	msgWhiteMeans    = i18n.Message{En: "A white peg: a right colour in the wrong place.", Zh: "白：颜色正确，但位置不对。", Ja: "白（ブロー）：色は合っていますが、位置が違います。"}
	msgBullMeans     = i18n.Message{En: "A bull: a right digit in the right place.", Zh: "A：数字和位置都正确。", Ja: "ヒット：数字も位置も合っています。"}
	msgCowMeans      = i18n.Message{En: "A cow: a right digit in the wrong place.", Zh: "B：数字正确，但位置不对。", Ja: "ブロー：数字は合っていますが、位置が違います。"}
	msgChallenge     = i18n.Message{En: "Challenge a friend", Zh: "挑战朋友", Ja: "友だちに出題"}
	msgChallengeHelp = i18n.Message{
		En: "The link sets the same secret. It shows neither the code nor your guesses.",
		Zh: "链接会给出同一个密码，但不会显示密码或你的猜测。",
		Ja: "リンクを開くと同じ問題になります。正解もあなたの推測も表示されません。",
	}
	msgCopyInvitation = i18n.Message{En: "Copy the link", Zh: "复制链接", Ja: "リンクをコピー"}
	msgNewSecret      = i18n.Message{En: "New secret", Zh: "换一个密码", Ja: "新しい問題"}

	msgReview     = i18n.Message{En: "Your guesses, graded", Zh: "复盘", Ja: "一手ごとの評価"}
	msgReviewHelp = i18n.Message{
		En: "A cost is the guesses lost on average against the best guess, with best play afterwards. Luck does not count.",
		Zh: "损失是指与最佳猜测相比平均多用的次数（假定之后都走最佳），不计运气。",
		Ja: "損失は、その後を最善で進めた場合に、最善手と比べて平均で増える手数です。運は含みません。",
	}
	msgGrading      = i18n.Message{En: "Grading your guesses…", Zh: "正在评价你的猜测…", Ja: "評価しています…"}
	msgGradeAgain   = i18n.Message{En: "Grade the guesses", Zh: "评价猜测", Ja: "評価する"}
	msgMarkBest     = i18n.Message{En: "Best", Zh: "最佳", Ja: "最善"}
	msgMarkGood     = i18n.Message{En: "Good", Zh: "好", Ja: "好手"}
	msgMarkDubious  = i18n.Message{En: "Dubious", Zh: "欠佳", Ja: "疑問手"}
	msgMarkMistake  = i18n.Message{En: "Mistake", Zh: "失误", Ja: "悪手"}
	msgBestWas      = i18n.Message{En: "Best was", Zh: "最佳是", Ja: "最善は"}
	msgBestFoundWas = i18n.Message{En: "Best found was", Zh: "找到的最佳是", Ja: "暫定の最善は"}
	msgPerfect      = i18n.Message{En: "Every guess was as good as can be.", Zh: "每一步都是最佳。", Ja: "すべて最善手でした。"}
	msgLostGuesses  = i18n.Message{
		En: "In all, your choices cost {0} guesses against perfect play.",
		Zh: "与完美走法相比，你共损失了 {0} 次。",
		Ja: "最善の進め方と比べて、合計{0}手の損失でした。",
	}
	msgLostAbout = i18n.Message{
		En: "In all, your choices cost about {0} guesses. Costs marked ≈ rest on the best trees found, not on proofs.",
		Zh: "你共损失了约 {0} 次。标有 ≈ 的损失基于找到的最佳策略，未经证明。",
		Ja: "合計で約{0}手の損失でした。≈ の付いた値は暫定最良のツリーによるもので、証明はされていません。",
	}
)
