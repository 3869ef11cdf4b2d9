package peg

import "github.com/tilemind/tilemind/app/internal/i18n"

var (
	msgReply        = i18n.Message{En: "{0} black, {1} white", Zh: "{0} 黑 {1} 白", Ja: "{0}ヒット {1}ブロー"}
	msgBlackReply   = i18n.Message{En: "{0} black", Zh: "{0} 黑", Ja: "{0}ヒット"}
	msgBullsAndCows = i18n.Message{En: "{0} {0|bull|bulls}, {1} {1|cow|cows}", Zh: "{0}A{1}B", Ja: "{0}ヒット {1}ブロー"}
	msgBullsOnly    = i18n.Message{En: "{0} {0|bull|bulls}", Zh: "{0}A", Ja: "{0}ヒット"}
	msgBlank        = i18n.Message{En: "Leave a hole", Zh: "留空", Ja: "空けておく"}
	msgType         = i18n.Message{En: "or type", Zh: "或输入", Ja: "入力"}
	msgTap          = i18n.Message{En: "{0}: choose pegs", Zh: "{0}：点选棋子", Ja: "{0}：ピンを選ぶ"}
	msgAdd          = i18n.Message{En: "Peg {0}", Zh: "棋子 {0}", Ja: "ピン {0}"}
	msgErase        = i18n.Message{En: "Take the last peg back", Zh: "撤回上一枚棋子", Ja: "最後のピンを戻す"}
)
