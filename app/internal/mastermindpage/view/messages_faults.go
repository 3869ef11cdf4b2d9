package view

import "github.com/tilemind/tilemind/app/internal/i18n"

// The texts of errors. Those of one kind share their arguments: see [explain].
var (
	msgOutOfRange   = i18n.Message{En: "A game has 1 to {0} pegs and 1 to {1} colours.", Zh: "位数须为 1 至 {0}，颜色数须为 1 至 {1}。", Ja: "桁数は1〜{0}、色数は1〜{1}です。"}
	msgTooFewColors = i18n.Message{
		En: "Without repeats, {0} pegs need at least {0} colours, not {1}.",
		Zh: "颜色不重复时，{0} 位至少需要 {0} 种颜色，现在只有 {1} 种。",
		Ja: "重複なしの{0}桁には{0}色以上が必要ですが、{1}色しかありません。",
	}
	msgTooManyCodes = i18n.Message{
		En: "{0} pegs and {1} colours make {2} codes, and the limit is {3}. Choose fewer pegs or colours.",
		Zh: "{0} 位 {1} 色共有 {2} 个密码，上限是 {3} 个。请减少位数或颜色数。",
		Ja: "{0}桁{1}色では{2}通りになり、上限の{3}通りを超えます。桁数か色数を減らしてください。",
	}

	msgWrongLength = i18n.Message{
		En: "A code has {0} {0|peg|pegs}, and this one has {1}.",
		Zh: "密码应有 {0} 位，这里有 {1} 位。",
		Ja: "コードは{0}桁ですが、{1}桁になっています。",
	}
	msgUnknownColor  = i18n.Message{En: "Peg {0} is none of the colours {1}.", Zh: "第 {0} 位不是可用的颜色（{1}）。", Ja: "{0}桁目が使える色（{1}）ではありません。"}
	msgRepeatedColor = i18n.Message{
		En: "Peg {0} repeats a colour, which these rules forbid.",
		Zh: "第 {0} 位颜色重复，当前规则不允许。",
		Ja: "{0}桁目の色が重複しています。このルールでは使えません。",
	}
	msgInconsistent = i18n.Message{
		En: "{0} can no longer be the secret, so these rules forbid it.",
		Zh: "{0} 已不可能是密码，当前规则不允许猜它。",
		Ja: "{0} はもう正解候補ではないため、このルールでは推測できません。",
	}
	msgBadReply = i18n.Message{
		En: "A reply is two numbers from 0 to {0}, black and then white, as in 1,0.",
		Zh: "反馈是 0 至 {0} 的两个数，先黑后白，例如 1,0。",
		Ja: "判定は0〜{0}の数2つで、1,0 のようにヒット、ブローの順に書きます。",
	}

	msgTooManyPegs = i18n.Message{
		En: "Row {0}: the reply {2} has more than {3} {3|peg|pegs} in all.",
		Zh: "第 {0} 行：反馈 {2} 的总数超过了 {3}。",
		Ja: "{0}行目：判定 {2} は合計が{3}を超えています。",
	}
	msgLoneWhite = i18n.Message{
		En: "Row {0}: the reply {2} cannot occur. With every other peg in place, the last one cannot be misplaced.",
		Zh: "第 {0} 行：反馈 {2} 不可能出现。其余位置都正确时，最后一枚不可能错位。",
		Ja: "{0}行目：判定 {2} はあり得ません。ほかがすべてヒットなら、残りの1つはブローになりません。",
	}
	msgImpossibleReply = i18n.Message{
		En: "Row {0}: no secret gives the reply {2} to {1}.",
		Zh: "第 {0} 行：没有任何密码会对 {1} 给出反馈 {2}。",
		Ja: "{0}行目：{1} に判定 {2} を返す正解はありません。",
	}
	msgContradiction = i18n.Message{
		En: "The replies contradict each other: no secret fits rows 1 to {0}.",
		Zh: "反馈互相矛盾：没有密码能同时符合第 1 至 {0} 行。",
		Ja: "判定が矛盾しています。1〜{0}行目のすべてに合う正解はありません。",
	}
	msgWonEarlier = i18n.Message{
		En: "Row {0} won the game, so no row can follow it.",
		Zh: "第 {0} 行已经猜中，之后不能再有猜测。",
		Ja: "{0}行目で正解しているので、その後の行は続けられません。",
	}

	msgBadValue     = i18n.Message{En: "This link is damaged at {0}={1}. {2}", Zh: "此链接在 {0}={1} 处有误。{2}", Ja: "このリンクは {0}={1} の部分が正しくありません。{2}"}
	msgAllowed      = i18n.Message{En: "The value must be {0}.", Zh: "允许的值为 {0}。", Ja: "使える値は {0} です。"}
	msgTooManyTurns = i18n.Message{En: "A game has at most {0} turns.", Zh: "一局最多 {0} 次猜测。", Ja: "1ゲームは最大{0}手です。"}
	msgGivenTwice   = i18n.Message{En: "It is given twice, with different values.", Zh: "该参数出现了两次，且值不同。", Ja: "異なる値で2回指定されています。"}
	msgTooLong      = i18n.Message{En: "The value is too long.", Zh: "值太长。", Ja: "値が長すぎます。"}
	msgNoSeed       = i18n.Message{En: "Guesses need a seed.", Zh: "猜测需要有 seed 参数。", Ja: "推測には seed が必要です。"}
	msgPlayedBefore = i18n.Message{En: "That guess has been played, so it would tell nothing.", Zh: "这个猜测已经用过，不会带来新信息。", Ja: "その手はすでに使っているので、何も分かりません。"}
	msgRoundOver    = i18n.Message{En: "The game was over before this guess.", Zh: "对局在这次猜测之前已经结束。", Ja: "この推測の前にゲームは終了しています。"}
	msgDamageHelp   = i18n.Message{
		En: "The page shows what could be read. You can mend the link here.",
		Zh: "页面显示的是能够读取的部分。你可以在此修改链接。",
		Ja: "読み取れた部分を表示しています。リンクはここで直せます。",
	}
	msgLinkText = i18n.Message{En: "The link’s text", Zh: "链接内容", Ja: "リンクの内容"}
	msgOpenLink = i18n.Message{En: "Open", Zh: "打开", Ja: "開く"}

	msgRefused          = i18n.Message{En: "{0} was not opened. {1}", Zh: "无法打开 {0}。{1}", Ja: "{0} を開けませんでした。{1}"}
	msgOnLine           = i18n.Message{En: "Line {0}: {1}", Zh: "第 {0} 行：{1}", Ja: "{0}行目：{1}"}
	msgAfterTurns       = i18n.Message{En: "After {0}: {1}", Zh: "在 {0} 之后：{1}", Ja: "{0} の後：{1}"}
	msgFileTooLarge     = i18n.Message{En: "It is larger than the limit of {0} MB.", Zh: "文件超过了 {0} MB 的上限。", Ja: "上限の {0} MB を超えています。"}
	msgFileTooDeep      = i18n.Message{En: "The tree is deeper than the limit of {0} guesses.", Zh: "策略树的深度超过了 {0} 次的上限。", Ja: "ツリーの深さが上限の{0}手を超えています。"}
	msgFileTooManyNodes = i18n.Message{En: "The tree has more than {0} nodes.", Zh: "策略树的节点超过了 {0} 个。", Ja: "ツリーのノードが{0}個を超えています。"}
	msgNotJSON          = i18n.Message{
		En: "It is empty, or its JSON is cut short.",
		Zh: "文件为空，或 JSON 不完整。",
		Ja: "空か、JSON が途中で切れています。",
	}
	msgNotJSONAt   = i18n.Message{En: "It is not valid JSON at “{0}”.", Zh: "“{0}”处不是有效的 JSON。", Ja: "「{0}」の位置が正しい JSON ではありません。"}
	msgLongString  = i18n.Message{En: "A string is longer than {0} bytes.", Zh: "有字符串超过了 {0} 字节。", Ja: "{0}バイトを超える文字列があります。"}
	msgRepeatedKey = i18n.Message{En: "“{2}” is given twice.", Zh: "“{2}”出现了两次。", Ja: "「{2}」が2回指定されています。"}
	msgNewerFile   = i18n.Message{
		En: "Its format has version {1}, and this Tilemind reads up to version {0}.",
		Zh: "文件格式为第 {1} 版，而此 Tilemind 最高支持第 {0} 版。",
		Ja: "形式のバージョンは {1} ですが、この Tilemind が読めるのは {0} までです。",
	}
	msgMissingKey  = i18n.Message{En: "It is not a saved strategy: “{2}” is missing.", Zh: "这不是保存的策略：缺少“{2}”。", Ja: "保存された戦略ではありません。「{2}」がありません。"}
	msgBadKey      = i18n.Message{En: "The value of “{2}” is not valid.", Zh: "“{2}”的值无效。", Ja: "「{2}」の値が正しくありません。"}
	msgWrongFigure = i18n.Message{
		En: "The file gives “{2}” as {1}, but its tree gives {0}.",
		Zh: "文件中的“{2}”为 {1}，但按策略树计算应为 {0}。",
		Ja: "「{2}」は {1} とありますが、ツリーから求めると {0} です。",
	}
	msgFalseClaim = i18n.Message{
		En: "Its lower bound of {1} does not agree with its total of {0} and what it says is proven.",
		Zh: "文件中的下界 {1} 与总次数 {0} 及其证明状态不符。",
		Ja: "下界 {1} が、合計 {0} や証明済みかどうかの記載と合いません。",
	}
	msgIllegalGuess = i18n.Message{En: "A guess is not a code of this game.", Zh: "有一个猜测不是本游戏的合法密码。", Ja: "このゲームでは使えない推測があります。"}
	msgWrongFirst   = i18n.Message{
		En: "The tree starts with {0}, not with the fixed guess.",
		Zh: "策略树以 {0} 开始，而不是指定的猜测。",
		Ja: "ツリーが指定の手ではなく {0} から始まっています。",
	}
	msgMissingBranch = i18n.Message{
		En: "No guess follows, so the secret {1} is never found.",
		Zh: "没有后续猜测，因此永远猜不到密码 {1}。",
		Ja: "続く手がないため、正解 {1} にたどり着けません。",
	}
	msgSpareBranch = i18n.Message{
		En: "No secret takes this branch, or it is there twice.",
		Zh: "没有密码会走到这个分支，或该分支重复出现。",
		Ja: "この枝を通る正解がないか、同じ枝が2つあります。",
	}
	msgNotFoundInTime = i18n.Message{
		En: "The secret {1} is not found within the limit on guesses.",
		Zh: "未能在次数上限内猜到密码 {1}。",
		Ja: "正解 {1} に手数の上限内でたどり着けません。",
	}
)
