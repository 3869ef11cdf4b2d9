package ui

import "github.com/tilemind/tilemind/app/internal/i18n"

// MsgUndo names the action wherever a page offers it.
var MsgUndo = i18n.Message{En: "Undo", Zh: "撤销", Ja: "元に戻す"}

var (
	msgCancel = i18n.Message{En: "Cancel", Zh: "取消", Ja: "中止"}
	msgLess   = i18n.Message{En: "{0}: one less", Zh: "{0}：减一", Ja: "{0}：1減らす"}
	msgMore   = i18n.Message{En: "{0}: one more", Zh: "{0}：加一", Ja: "{0}：1増やす"}
	msgDetail = i18n.Message{En: "Technical details", Zh: "技术细节", Ja: "技術的な詳細"}

	msgLinkTooLong = i18n.Message{
		En: "This link is longer than {0} characters, so its end was cut off.",
		Zh: "此链接超过 {0} 个字符，末尾已被截断。",
		Ja: "このリンクは{0}文字を超えているため、末尾を切り捨てました。",
	}
	msgLinkEscape = i18n.Message{
		En: "This link is damaged: a % in it is not followed by two hexadecimal digits.",
		Zh: "此链接已损坏：其中的 % 后面不是两位十六进制数字。",
		Ja: "このリンクは壊れています。% の後に16進数2桁がありません。",
	}
	msgLinkVersion = i18n.Message{
		En: "This link was made by a newer version of Tilemind. Reload the page while online to update.",
		Zh: "此链接由更新版本的 Tilemind 生成。请联网后刷新页面以更新。",
		Ja: "このリンクは新しいバージョンの Tilemind で作られています。オンラインで再読み込みして更新してください。",
	}

	msgCrashed = i18n.Message{
		En: "The solver stopped unexpectedly. Your input is kept, and you can try again.",
		Zh: "求解器意外停止。输入已保留，可以重试。",
		Ja: "ソルバーが予期せず停止しました。入力は残っているので、もう一度試せます。",
	}
	msgOutOfMemory = i18n.Message{
		En: "The solver ran out of memory. Try a smaller problem, or the command line.",
		Zh: "求解器内存不足。请缩小问题规模，或改用命令行。",
		Ja: "ソルバーのメモリが不足しました。問題を小さくするか、コマンドラインを使ってください。",
	}
	msgUnavailable = i18n.Message{
		En: "The solver could not be loaded. Check your connection and reload the page.",
		Zh: "无法加载求解器。请检查网络后刷新页面。",
		Ja: "ソルバーを読み込めませんでした。接続を確認して、再読み込みしてください。",
	}
	msgRejected = i18n.Message{
		En: "The solver could not answer this request.",
		Zh: "求解器无法处理此请求。",
		Ja: "ソルバーはこの要求を処理できませんでした。",
	}

	msgFileTooLarge = i18n.Message{
		En: "{0} is larger than the limit of {1} MB.",
		Zh: "{0} 超过了 {1} MB 的上限。",
		Ja: "{0} は上限の {1} MB を超えています。",
	}
	msgFileEmpty      = i18n.Message{En: "{0} is empty.", Zh: "{0} 是空文件。", Ja: "{0} は空のファイルです。"}
	msgFileUnreadable = i18n.Message{
		En: "{0} could not be read. Is it a folder?",
		Zh: "无法读取 {0}。它是文件夹吗？",
		Ja: "{0} を読み込めませんでした。フォルダーではありませんか？",
	}
)

// MsgNotText refuses a file in another encoding, on every page.
var MsgNotText = i18n.Message{
	En: "This is not UTF-8 text. Save the file as UTF-8.",
	Zh: "这不是 UTF-8 文本。请把文件另存为 UTF-8。",
	Ja: "UTF-8 のテキストではありません。ファイルを UTF-8 で保存してください。",
}
