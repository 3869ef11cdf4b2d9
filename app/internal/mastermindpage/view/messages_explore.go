package view

import "github.com/tilemind/tilemind/app/internal/i18n"

// The texts of Explore.
var (
	msgStrategy         = i18n.Message{En: "Strategy", Zh: "策略", Ja: "戦略"}
	msgAverage          = i18n.Message{En: "Average guesses", Zh: "平均次数", Ja: "平均手数"}
	msgTotal            = i18n.Message{En: "Total", Zh: "总次数", Ja: "合計手数"}
	msgLongest          = i18n.Message{En: "Tree’s worst", Zh: "此树最多次数", Ja: "このツリーの最悪手数"}
	msgAfter            = i18n.Message{En: "Counting from after", Zh: "从以下局面算起", Ja: "次の局面から"}
	msgEditInAssist     = i18n.Message{En: "Edit in Assist", Zh: "在助手中编辑", Ja: "アシストで編集"}
	msgFromStart        = i18n.Message{En: "Whole game", Zh: "从头开始", Ja: "初手から"}
	msgNothingToExplore = i18n.Message{En: "This game is won, so no guess is left to choose.", Zh: "此局已经猜中，无需再猜。", Ja: "このゲームはすでに正解しているので、次の手はありません。"}
	msgFinishFirst      = i18n.Message{
		En: "{0} Finish or clear the fixed guess to see the tree.",
		Zh: "{0}请补全或清除指定的猜测，以查看策略树。",
		Ja: "{0}指定した手を直すか消すと、ツリーが表示されます。",
	}
	msgSampledGuess    = i18n.Message{En: "Best of a sample, not proven", Zh: "抽样中最佳，未经证明", Ja: "標本の中で最善（未証明）"}
	msgTooLargeForTree = i18n.Message{
		En: "{0} codes are possible, and this page draws whole trees of up to {1}. Choose a reply to go on, or use the command line.",
		Zh: "还有 {0} 个可能的密码，而本页面只绘制不超过 {1} 个密码的完整策略树。请选择一种反馈继续，或使用命令行。",
		Ja: "候補は{0}通りあり、このページで木全体を描けるのは{1}通りまでです。判定を選んで先へ進むか、コマンドラインを使ってください。",
	}

	msgTreeKey = i18n.Message{
		En: "Each reply (black, white) leads to the next guess. The number is the codes still possible.",
		Zh: "每种反馈（黑, 白）通向下一次猜测。数字是剩余的可能密码数。",
		Ja: "判定（ヒット, ブロー）ごとに次の手へ進みます。数字は残りの候補数です。",
	}
	msgTree             = i18n.Message{En: "Strategy tree", Zh: "策略树", Ja: "戦略ツリー"}
	msgNodeLabel        = i18n.Message{En: "guess {0}, {1} {1|code|codes} possible", Zh: "猜 {0}，剩 {1} 个可能", Ja: "{0} を推測、候補{1}通り"}
	msgLeafLabel        = i18n.Message{En: "{0} is the secret", Zh: "密码就是 {0}", Ja: "正解は {0}"}
	msgTraceSecret      = i18n.Message{En: "Light up a secret’s path", Zh: "点亮某个密码的路径", Ja: "正解までの経路を表示"}
	msgFoundIn          = i18n.Message{En: "Found with guess {0}.", Zh: "第 {0} 次猜中。", Ja: "{0}手目で的中します。"}
	msgRuledOut         = i18n.Message{En: "The replies so far rule this code out.", Zh: "已有的反馈排除了这个密码。", Ja: "これまでの判定と合わないコードです。"}
	msgSelected         = i18n.Message{En: "Selected node", Zh: "所选节点", Ja: "選択中のノード"}
	msgCanWin           = i18n.Message{En: "can be the secret", Zh: "可能是密码", Ja: "正解候補"}
	msgMustWin          = i18n.Message{En: "is the secret", Zh: "就是密码", Ja: "正解"}
	msgCannotWin        = i18n.Message{En: "cannot be the secret", Zh: "不可能是密码", Ja: "正解候補ではない"}
	msgStillExpected    = i18n.Message{En: "Guesses still expected", Zh: "预计还需次数", Ja: "残り手数の期待値"}
	msgStillAtMost      = i18n.Message{En: "At most, in this tree", Zh: "本树中至多", Ja: "この木での最大"}
	msgContinueInAssist = i18n.Message{En: "Continue in Assist", Zh: "在助手中继续", Ja: "アシストで続ける"}

	msgLengths         = i18n.Message{En: "How long the games last", Zh: "猜测次数分布", Ja: "手数の分布"}
	msgLengthAxis      = i18n.Message{En: "Guesses needed", Zh: "所需次数", Ja: "必要な手数"}
	msgSecretCount     = i18n.Message{En: "{0} {0|secret|secrets}", Zh: "{0} 个密码", Ja: "{0}通り"}
	msgBar             = i18n.Message{En: "{0}: {1} found with guess {2}", Zh: "{0}：{1} 个在第 {2} 次猜中", Ja: "{0}：{2}手で的中するのは{1}通り"}
	msgSum             = i18n.Message{En: "Total", Zh: "总计", Ja: "合計"}
	msgOptimum         = i18n.Message{En: "Optimum", Zh: "最优", Ja: "最適"}
	msgBestFound       = i18n.Message{En: "Best found", Zh: "目前最佳", Ja: "暫定最良"}
	msgFromFile        = i18n.Message{En: "The file", Zh: "文件", Ja: "ファイル"}
	msgPlayingMethods  = i18n.Message{En: "Playing the other strategies…", Zh: "正在计算其他策略…", Ja: "ほかの戦略を計算しています…"}
	msgMethodsAgain    = i18n.Message{En: "Play the other strategies", Zh: "计算其他策略", Ja: "ほかの戦略を計算"}
	msgMethodsUncapped = i18n.Message{
		En: "The other strategies are shown without the limit on guesses.",
		Zh: "其他策略不受猜测次数上限的约束。",
		Ja: "ほかの戦略は手数の上限なしで計算しています。",
	}

	msgFiles     = i18n.Message{En: "Save or open a tree", Zh: "保存或打开策略树", Ja: "ツリーの保存と読み込み"}
	msgExport    = i18n.Message{En: "Export", Zh: "导出", Ja: "書き出し"}
	msgJudgeText = i18n.Message{En: "Judge text", Zh: "评测文本", Ja: "ジャッジ形式"}
	msgJSON      = i18n.Message{En: "JSON", Zh: "JSON", Ja: "JSON"}
	msgGraphviz  = i18n.Message{En: "Graphviz", Zh: "Graphviz", Ja: "Graphviz"}
	msgSVG       = i18n.Message{En: "SVG", Zh: "SVG", Ja: "SVG"}
	msgImport    = i18n.Message{En: "Open a tree", Zh: "打开策略树", Ja: "ツリーを開く"}
	msgDrop      = i18n.Message{En: "Drop a JSON tree to open it", Zh: "拖放 JSON 策略树以打开", Ja: "JSON のツリーをドロップして開く"}
	msgFilesHelp = i18n.Message{
		En: "A tree as JSON, as judge rows or in Knuth’s notation is checked against every secret before it is shown.",
		Zh: "JSON、评测格式或 Knuth 记法的策略树，会先用每个密码验证，再予以显示。",
		Ja: "JSON、ジャッジ形式、クヌース記法のツリーは、すべての正解で検証してから表示します。",
	}
	msgLegend = i18n.Message{
		En: "Replies are black,white. ×N: codes still possible. Dashed: the guess cannot be the secret.",
		Zh: "反馈为“黑,白”。×N：剩余的可能密码数。虚线：该猜测不可能是密码。",
		Ja: "判定は「ヒット,ブロー」。×N は残りの候補数。破線は正解候補ではない手。",
	}
	msgWriting    = i18n.Message{En: "Writing the file…", Zh: "正在生成文件…", Ja: "ファイルを作成しています…"}
	msgVerifying  = i18n.Message{En: "Replaying every secret…", Zh: "正在逐个验证密码…", Ja: "すべての正解で検証しています…"}
	msgOpened     = i18n.Message{En: "{0} is verified", Zh: "{0} 已通过验证", Ja: "{0} を検証しました"}
	msgFileClaims = i18n.Message{
		En: "The file says that it is proven optimal. Replaying confirms its tree and its total, but not the proof.",
		Zh: "文件声称已证明最优。验证确认了策略树和总次数，但无法确认该证明。",
		Ja: "ファイルには最適と証明済みとあります。検証で確かめたのはツリーと合計手数で、証明そのものではありません。",
	}
	msgFileUnproven = i18n.Message{
		En: "Replaying every secret confirms this tree and its total.",
		Zh: "逐个验证密码后，确认了策略树和总次数。",
		Ja: "すべての正解で、ツリーと合計手数を確かめました。",
	}
	msgProveHere = i18n.Message{En: "Search for a proof", Zh: "搜索证明", Ja: "証明を探索"}
	msgFileGone  = i18n.Message{
		En: "This link names a file that is not in this browser, so the tree is searched for instead.",
		Zh: "此链接指向的文件不在本浏览器中，因此改为重新搜索。",
		Ja: "このリンクのファイルはこのブラウザーにないため、代わりに探索します。",
	}
)
