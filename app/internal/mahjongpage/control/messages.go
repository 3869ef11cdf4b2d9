package control

import "github.com/tilemind/tilemind/app/internal/i18n"

var (
	msgMendText     = i18n.Message{En: "Mend or clear the text first.", Zh: "请先修正或清空文本。", Ja: "先にテキストを直すか、クリアしてください。"}
	msgNoRoom       = i18n.Message{En: "No room: tap a tile there to remove it.", Zh: "已放满：点一张牌可将其移除。", Ja: "これ以上置けません。牌をタップすると外せます。"}
	msgDiscardFirst = i18n.Message{En: "Discard a tile before the next draw.", Zh: "请先打出一张牌再摸牌。", Ja: "ツモの前に1枚切ってください。"}
	msgNoDraws      = i18n.Message{En: "No draws are left.", Zh: "已经没有牌可摸。", Ja: "ツモは残っていません。"}
)
