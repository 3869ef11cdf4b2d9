package view

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/app/internal/ui"
	"github.com/tilemind/tilemind/solver/judge"
)

// msgCauses explain bad input. Their arguments are Text, Got and Want.
var msgCauses = map[judge.Cause]i18n.Message{
	judge.LineTooLong: {
		En: "the line is longer than the limit of {2} bytes.",
		Zh: "该行超过了 {2} 字节的上限。",
		Ja: "行が上限の{2}バイトを超えています。",
	},
	judge.NotText: ui.MsgNotText,
	judge.NoCaseCount: {
		En: "the input is empty; it starts with the number of hands.",
		Zh: "输入为空；第一行应为手牌组数。",
		Ja: "入力が空です。先頭には手牌の数を書きます。",
	},
	judge.BadCaseCount: {
		En: "expected the number of hands (0 to {2}), found “{0}”.",
		Zh: "此处应为手牌组数（0 到 {2}），实际为“{0}”。",
		Ja: "手牌の数（0〜{2}）が必要ですが、「{0}」になっています。",
	},
	judge.TooFewCases: {
		En: "the input ends after {1} of the {2} {2|hand|hands} that it announces.",
		Zh: "输入声明有 {2} 组手牌，实际只有 {1} 组。",
		Ja: "手牌は{2}件と書かれていますが、{1}件で終わっています。",
	},
	judge.TooManyCases: {
		En: "the input goes on after the {2} {2|hand|hands} that it announces.",
		Zh: "输入声明有 {2} 组手牌，但其后还有内容。",
		Ja: "手牌は{2}件と書かれていますが、その後にも続きがあります。",
	},
	judge.BadTile: {
		En: "“{0}” is not a tile; tiles are 1w–9w, 1b–9b, 1s–9s and 1z–7z.",
		Zh: "“{0}”不是一张牌；牌为 1w–9w、1b–9b、1s–9s 和 1z–7z。",
		Ja: "「{0}」は牌ではありません。使えるのは 1w–9w、1b–9b、1s–9s、1z–7z です。",
	},
	judge.BadHandSize: {
		En: "the hand has {1} {1|tile|tiles}, not {2}.",
		Zh: "手牌有 {1} 张，应为 {2} 张。",
		Ja: "手牌が{1}枚です。{2}枚必要です。",
	},
	judge.BadFieldCount: {
		En: "expected pegs, colours and a first guess or 0, as in “3 2 0”, found {1} {1|field|fields}.",
		Zh: "应为位数、颜色数和首次猜测（或 0），如“3 2 0”，实际有 {1} 项。",
		Ja: "「3 2 0」のように桁数、色数、初手（または 0）が必要ですが、項目が{1}個あります。",
	},
	judge.BadPegs: {
		En: "the number of pegs must be from 1 to {2}, not “{0}”.",
		Zh: "位数应在 1 到 {2} 之间，而不是“{0}”。",
		Ja: "桁数は1〜{2}です。「{0}」は使えません。",
	},
	judge.BadColors: {
		En: "the number of colours must be from 1 to {2}, not “{0}”.",
		Zh: "颜色数应在 1 到 {2} 之间，而不是“{0}”。",
		Ja: "色数は1〜{2}です。「{0}」は使えません。",
	},
	judge.TooManyCodes: {
		En: "a {0} game has more than the judge’s limit of {2} codes.",
		Zh: "{0} 的游戏超过了评测的上限（{2} 种密码）。",
		Ja: "{0} のゲームは、ジャッジの上限の{2}通りを超えます。",
	},
	judge.BadGuessSize: {
		En: "the first guess “{0}” has {1} {1|peg|pegs}, not {2}.",
		Zh: "首次猜测“{0}”有 {1} 位，应为 {2} 位。",
		Ja: "初手「{0}」は{1}桁です。{2}桁必要です。",
	},
	judge.BadGuessColor: {
		En: "the first guess “{0}” has a peg that is not among the game’s {2} {2|colour|colours}.",
		Zh: "首次猜测“{0}”含有本局 {2} 种颜色之外的颜色。",
		Ja: "初手「{0}」に、このゲームの{2}色にない色があります。",
	},
}

// msgFaults explain a wrong output. Their arguments are Got, Want, Secret, Guess and OtherLine.
var msgFaults = map[judge.Fault]i18n.Message{
	judge.Unreadable:    {En: "the line is too long.", Zh: "该行过长。", Ja: "行が長すぎます。"},
	judge.OutputNotText: ui.MsgNotText,
	judge.MissingOutput: {
		En: "the output ends too early.",
		Zh: "输出提前结束。",
		Ja: "出力が途中で終わっています。",
	},
	judge.ExtraOutput: {
		En: "there is more output after the last case: “{0}”.",
		Zh: "最后一组数据之后还有多余的输出：“{0}”。",
		Ja: "最後のケースの後に余分な出力「{0}」があります。",
	},
	judge.WrongLine: {
		En: "expected “{1}”, found “{0}”.",
		Zh: "应为“{1}”，实际为“{0}”。",
		Ja: "正しくは「{1}」ですが、「{0}」になっています。",
	},
	judge.BadTotal: {
		En: "expected the total number of guesses, found “{0}”.",
		Zh: "此处应为总猜测次数，实际为“{0}”。",
		Ja: "合計手数が必要ですが、「{0}」になっています。",
	},
	judge.BadStep: {
		En: "“{0}” is not guess:b,w with a code of this game.",
		Zh: "“{0}”不符合“猜测:b,w”的格式，或不是本局的密码。",
		Ja: "「{0}」は、このゲームのコードを使った「推測:b,w」の形ではありません。",
	},
	judge.RowTooLong: {
		En: "the row has more than {1} guesses.",
		Zh: "该行的猜测超过 {1} 次。",
		Ja: "この行は{1}手を超えています。",
	},
	judge.WrongFirst: {
		En: "the first guess is {0}, but the input fixes {1}.",
		Zh: "首次猜测为 {0}，但输入指定的是 {1}。",
		Ja: "初手が {0} ですが、入力の指定は {1} です。",
	},
	judge.Unfinished: {
		En: "the row ends with {0}, not with the winning reply {1}.",
		Zh: "该行以 {0} 结束，而不是猜中时的反馈 {1}。",
		Ja: "この行は {0} で終わっていますが、正解の判定は {1} です。",
	},
	judge.WrongReply: {
		En: "wrong reply: against the secret {2}, {3} scores {1}, not {0}.",
		Zh: "反馈有误：密码为 {2} 时，{3} 的反馈是 {1}，而不是 {0}。",
		Ja: "判定が違います。正解が {2} のとき、{3} の判定は {0} ではなく {1} です。",
	},
	judge.PlaysOn: {
		En: "the row goes on after the secret {2} is guessed.",
		Zh: "猜中密码 {2} 之后该行仍在继续。",
		Ja: "正解 {2} を当てた後も行が続いています。",
	},
	judge.SecretTwice: {
		En: "the secret {2} already has a row, on line {4}.",
		Zh: "密码 {2} 已在第 {4} 行出现过。",
		Ja: "正解 {2} の行は、すでに{4}行目にあります。",
	},
	judge.NotOneTree: {
		En: "not one tree: this row guesses {0} where line {4}, after the same replies, guesses {1}.",
		Zh: "不是同一棵决策树：反馈相同时，该行猜 {0}，而第 {4} 行猜 {1}。",
		Ja: "1つの木になっていません。同じ判定の後で、この行は {0}、{4}行目は {1} を推測しています。",
	},
	judge.SecretMissing: {
		En: "a secret is missing: {2} has no row.",
		Zh: "缺少密码：{2} 没有对应的行。",
		Ja: "正解 {2} の行がありません。",
	},
	judge.WrongTotal: {
		En: "the total says {0}, but the rows hold {1} guesses.",
		Zh: "总数写的是 {0}，但各行合计为 {1} 次猜测。",
		Ja: "合計は {0} と書かれていますが、各行を合わせると {1} 手です。",
	},
	judge.NotOptimal: {
		En: "not optimal: {0} guesses, where {1} are enough.",
		Zh: "不是最优：用了 {0} 次猜测，而 {1} 次就够了。",
		Ja: "最適ではありません。{0} 手かかっていますが、{1} 手で足ります。",
	},
}
