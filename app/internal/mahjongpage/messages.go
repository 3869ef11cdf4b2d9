package mahjongpage

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
)

var (
	msgKeyType    = i18n.Message{En: "Type the hand", Zh: "输入手牌", Ja: "手牌を入力"}
	msgKeyForward = i18n.Message{
		En: "Play the best discard, or the likeliest useful draw",
		Zh: "打出最佳的牌，或摸最可能的有效牌",
		Ja: "最善の打牌、またはいちばん多い有効牌のツモで進める",
	}
	msgKeyBack  = i18n.Message{En: "Take back a move", Zh: "退回一步", Ja: "一手戻す"}
	msgKeyClear = i18n.Message{En: "Clear the board", Zh: "清空", Ja: "クリア"}
	msgKeyDeal  = i18n.Message{En: "Practise on the next problem", Zh: "练习下一题", Ja: "次の問題で練習"}
	msgKeyRove  = i18n.Message{En: "Move inside a group of tiles", Zh: "在一组牌中移动", Ja: "牌の並びの中を移動"}
)
