package control

import (
	"github.com/tilemind/tilemind/app/internal/drill"
	"github.com/tilemind/tilemind/app/internal/i18n"
)

var (
	msgMendText     = i18n.Message{En: "Mend or clear the text first.", Zh: "请先修正或清空文本。", Ja: "先にテキストを直すか、クリアしてください。"}
	msgNoRoom       = i18n.Message{En: "No room: tap a tile there to remove it.", Zh: "已放满：点一张牌可将其移除。", Ja: "これ以上置けません。牌をタップすると外せます。"}
	msgDiscardFirst = i18n.Message{En: "Discard a tile before the next draw.", Zh: "请先打出一张牌再摸牌。", Ja: "ツモの前に1枚切ってください。"}
	msgNoDraws      = i18n.Message{En: "No draws are left.", Zh: "已经没有牌可摸。", Ja: "ツモは残っていません。"}
)

var (
	msgImpossible = i18n.Message{En: "The tiles in sight, or the rules, do not allow that.", Zh: "场上的牌或规则不允许这样。", Ja: "見えている牌かルールと矛盾します。"}
	msgNoRiichi   = i18n.Message{En: "Riichi needs a discard that leaves the hand ready.", Zh: "立直必须切出能听牌的牌。", Ja: "立直には聴牌する打牌が必要です。"}
	msgNotStored  = i18n.Message{En: "This browser would not store your progress.", Zh: "浏览器无法保存练习进度。", Ja: "ブラウザに練習の記録を保存できませんでした。"}
	msgOutcomes   = map[error]i18n.Message{
		nil:                  {En: "The progress in {0} is added.", Zh: "已导入 {0} 的进度。", Ja: "{0} の記録を追加しました。"},
		drill.ErrNotProgress: {En: "{0} is not a file of practice progress.", Zh: "{0} 不是练习进度文件。", Ja: "{0} は練習記録のファイルではありません。"},
		drill.ErrNewer:       {En: "A newer version of Tilemind wrote {0}.", Zh: "{0} 来自更新版本的 Tilemind。", Ja: "{0} は新しいバージョンの Tilemind のファイルです。"},
		drill.ErrAnswered:    {En: "You have answered this problem, so it does not count again.", Zh: "这道题已经答过，不再计入。", Ja: "この問題は解答済みのため、記録には数えません。"},
		drill.ErrNotStored:   msgNotStored,
	}
)
