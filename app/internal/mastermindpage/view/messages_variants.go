package view

import "github.com/tilemind/tilemind/app/internal/i18n"

// The texts of the variants, of pasted games, of checked proofs, and of their errors.
var (
	msgMorePresets      = i18n.Message{En: "Number games", Zh: "数字游戏", Ja: "数字のゲーム"}
	msgNumber           = i18n.Message{En: "No leading 0", Zh: "首位非 0", Ja: "先頭 0 なし"}
	msgBagels           = i18n.Message{En: "Bagels", Zh: "三位猜数", Ja: "3桁の数当て"}
	msgNumberMind       = i18n.Message{En: "Number Mind", Zh: "只报位置", Ja: "ヒットのみ"}
	msgRepeatsInGuesses = i18n.Message{En: "Guesses may repeat colours", Zh: "猜测可以重复颜色", Ja: "推測では重複あり"}
	msgNoLeadingZero    = i18n.Message{En: "No leading zero", Zh: "首位不为 0", Ja: "先頭に 0 を使わない"}
	msgBlanks           = i18n.Message{En: "Guesses may leave holes", Zh: "猜测可以留空", Ja: "推測に空きを使える"}
	msgBlackOnly        = i18n.Message{En: "Black pegs only", Zh: "只反馈黑子", Ja: "判定はヒットのみ"}
	msgSymbols          = i18n.Message{En: "Symbols", Zh: "符号", Ja: "記号"}
	msgPegLook          = i18n.Message{En: "Kind of pegs", Zh: "棋子样式", Ja: "ピンの種類"}
	msgNumberedColors   = i18n.Message{En: "Numbered colours", Zh: "带编号的颜色", Ja: "番号付きの色"}
	msgOwnBoard         = i18n.Message{En: "Your board’s colours", Zh: "你的棋盘颜色", Ja: "手元の盤の色"}
	msgPlainDigits      = i18n.Message{En: "Plain digits", Zh: "纯数字", Ja: "数字のみ"}
	msgColorNames       = i18n.Message{
		En: "Red,Green,Blue,Yellow,Orange,Purple,White,Black,Cyan,Magenta,Teal,Violet,Lime,Salmon pink,Brown",
		Zh: "红,绿,蓝,黄,橙,紫,白,黑,青,品红,蓝绿,淡紫,黄绿,粉红,棕",
		Ja: "赤,緑,青,黄,オレンジ,紫,白,黒,水色,マゼンタ,青緑,薄紫,黄緑,ピンク,茶",
	}
	msgReadableWith = i18n.Message{En: "It can be read under these rules: {0}.", Zh: "按以下规则可以读取：{0}。", Ja: "次のルールなら読み取れます：{0}。"}
	msgUseRules     = i18n.Message{En: "Use these rules", Zh: "使用这些规则", Ja: "このルールにする"}

	msgPasteGame  = i18n.Message{En: "Paste a game", Zh: "粘贴对局", Ja: "ゲームを貼り付け"}
	msgHistory    = i18n.Message{En: "The game so far, a turn a line", Zh: "目前的对局，每行一次猜测", Ja: "これまでの手順（1行に1手）"}
	msgUseHistory = i18n.Message{En: "Use these rows", Zh: "使用这些行", Ja: "この手順を使う"}
	msgWhySampled = i18n.Message{
		En: "{0} codes are still possible. This guess split them best among a sample of the guesses.",
		Zh: "还剩 {0} 个可能的密码。在抽样比较的猜测中，这个把它们分得最开。",
		Ja: "正解候補は{0}通りです。標本として比べた手のうち、この手が最もよく候補を分けました。",
	}
	msgTooLargeToGrade = i18n.Message{
		En: "{0} codes were possible: too many to grade.",
		Zh: "当时有 {0} 个可能的密码，太多，无法评价。",
		Ja: "候補が{0}通りと多すぎるため、評価できません。",
	}
	msgKnuthText = i18n.Message{En: "Knuth’s notation", Zh: "Knuth 记法", Ja: "クヌース記法"}

	msgCheckProof    = i18n.Message{En: "Check the proof", Zh: "检查证明", Ja: "証明を検査"}
	msgCheckingProof = i18n.Message{En: "Writing the proof and checking it…", Zh: "正在写出并检查证明…", Ja: "証明を書き出して検査しています…"}
	msgProofChecked  = i18n.Message{
		En: "A separate checker has read the whole proof, of {0} bytes: no strategy has a total under {1}.",
		Zh: "独立的检查器已核对全部证明（{0} 字节）：没有任何策略的总次数少于 {1}。",
		Ja: "独立した検査器が証明全体（{0}バイト）を確認しました。合計が{1}手未満の戦略はありません。",
	}
	msgCapChecked = i18n.Message{
		En: "A separate checker has read the whole proof, of {0} bytes: no strategy keeps within the limit.",
		Zh: "独立的检查器已核对全部证明（{0} 字节）：没有任何策略能满足次数上限。",
		Ja: "独立した検査器が証明全体（{0}バイト）を確認しました。上限内に収まる戦略はありません。",
	}

	msgTooManyGuesses = i18n.Message{
		En: "These rules allow {0} guesses, and the limit is {1}. Choose fewer pegs or colours.",
		Zh: "这些规则允许 {0} 种猜测，上限是 {1} 种。请减少位数或颜色数。",
		Ja: "このルールでは推測が{0}通りになり、上限の{1}通りを超えます。桁数か色数を減らしてください。",
	}
	msgTooWide = i18n.Message{
		En: "Pegs times colours may be {0} at most. Choose fewer pegs or colours.",
		Zh: "位数与颜色数之积最多为 {0}。请减少位数或颜色数。",
		Ja: "桁数と色数の積は最大{0}です。桁数か色数を減らしてください。",
	}
	msgBadSymbols = i18n.Message{
		En: "The symbols must be a different letter or digit for each colour.",
		Zh: "每种颜色须有一个互不相同的字母或数字作为符号。",
		Ja: "記号は、色ごとに異なる文字か数字にしてください。",
	}
	msgRepeatsAlready = i18n.Message{
		En: "Repeats in guesses is a rule for games without repeated colours.",
		Zh: "“猜测可以重复颜色”只适用于颜色不重复的游戏。",
		Ja: "「推測では重複あり」は、色の重複なしのゲーム用のルールです。",
	}
	msgNoZero = i18n.Message{
		En: "No leading zero needs the symbol 0 and another. Choose plain digits, or turn the rule off.",
		Zh: "“首位不为 0”需要符号 0 和至少一个其他符号。请选择纯数字，或关闭此规则。",
		Ja: "「先頭に 0 を使わない」には、記号 0 とほかの記号が必要です。数字のみを選ぶか、このルールを外してください。",
	}
	msgLeadingZero = i18n.Message{
		En: "It starts with 0, which these rules forbid.",
		Zh: "首位是 0，当前规则不允许。",
		Ja: "先頭が 0 です。このルールでは使えません。",
	}
	msgAllBlank      = i18n.Message{En: "A guess needs at least one peg.", Zh: "猜测至少要有一枚棋子。", Ja: "推測には1本以上のピンが必要です。"}
	msgBadBlackReply = i18n.Message{
		En: "A reply is one number from 0 to {0}: the black pegs.",
		Zh: "反馈是 0 至 {0} 的一个数，即黑子数。",
		Ja: "判定は0〜{0}の数1つで、ヒットの数です。",
	}
	msgBadTurn = i18n.Message{
		En: "A turn is a guess and its reply, as in 1122 1,0 or 1122 1A0B. With black pegs only, it is 1122 1.",
		Zh: "每行是一次猜测及其反馈，例如 1122 1,0 或 1122 1A0B。只反馈黑子时写作 1122 1。",
		Ja: "1手は 1122 1,0 や 1122 1A0B のように、推測と判定を書きます。ヒットのみの場合は 1122 1 です。",
	}
	msgNotKnuth = i18n.Message{
		En: "It is not Knuth’s notation for this game at “{2}”.",
		Zh: "“{2}”处不符合本游戏的 Knuth 记法。",
		Ja: "「{2}」の位置が、このゲームのクヌース記法になっていません。",
	}
	msgNoGuess = i18n.Message{En: "The position at “{2}” is given no guess.", Zh: "“{2}”处的局面没有给出猜测。", Ja: "「{2}」の局面に推測がありません。"}
	msgBadRow  = i18n.Message{
		En: "This row is not a whole game against a new secret, in one tree with the rows before it.",
		Zh: "这一行不是针对新密码的完整对局，或与之前各行不属于同一棵策略树。",
		Ja: "この行は新しい正解に対する完全な手順でないか、前の行と同じツリーになっていません。",
	}
	msgSeveralTrees = i18n.Message{
		En: "A second tree starts here, and a file may hold only one.",
		Zh: "此处开始了第二棵策略树，而一个文件只能有一棵。",
		Ja: "ここから2つ目のツリーが始まります。1ファイルに入れられるのは1つだけです。",
	}
	msgUnknownGame = i18n.Message{
		En: "It does not state its game. Set the rules, and open it again.",
		Zh: "文件没有说明游戏规则。请先设置规则，再重新打开。",
		Ja: "ゲームのルールが書かれていません。ルールを設定してから開き直してください。",
	}
)
