package shell

import "github.com/tilemind/tilemind/app/internal/i18n"

var (
	msgHome       = i18n.Message{En: "The best move, and why", Zh: "最佳一手，以及理由", Ja: "最善手と、その理由"}
	msgMahjong    = i18n.Message{En: "Mahjong", Zh: "麻将", Ja: "麻雀"}
	msgMastermind = i18n.Message{En: "Mastermind", Zh: "珠玑妙算", Ja: "マスターマインド"}
	msgReview     = i18n.Message{En: "Review", Zh: "复盘", Ja: "検討"}
	msgJudge      = i18n.Message{En: "Judge", Zh: "评测", Ja: "ジャッジ"}
	msgNotFound   = i18n.Message{En: "No such page", Zh: "页面不存在", Ja: "ページが見つかりません"}

	msgHomeAbout = i18n.Message{
		En: "Solvers for mahjong and Mastermind that run on your device: exact wherever an exact answer exists.",
		Zh: "在你的设备上运行的麻将与珠玑妙算求解器：凡有精确解之处都给出精确解。",
		Ja: "端末上で動く麻雀とマスターマインドのソルバー。厳密な答えがあるものは厳密に解きます。",
	}
	msgMahjongAbout = i18n.Message{
		En: "Enter a mahjong hand and see the best discard, its waits and the tiles left.",
		Zh: "输入手牌，查看最佳切牌、听牌与剩余枚数。",
		Ja: "手牌を入力すると、最善の打牌、待ち、残り枚数がわかります。",
	}
	msgMastermindAbout = i18n.Message{
		En: "Explore the optimal Mastermind strategy, get help in a game, or play with a coach.",
		Zh: "浏览珠玑妙算的最优策略，在对局中获得提示，或在教练指导下游玩。",
		Ja: "マスターマインドの最適戦略を調べ、対局で助言を受け、コーチ付きで遊べます。",
	}
	msgReviewAbout = i18n.Message{
		En: "Replay a finished mahjong game, and see each mistake with its cost and its reason.",
		Zh: "回放已结束的麻将对局，查看每个失误的损失与原因。",
		Ja: "終わった麻雀の対局を再生し、ミスごとの損失と理由を調べます。",
	}
	msgJudgeAbout = i18n.Message{
		En: "Solve contest input for the two problems, or check your own output.",
		Zh: "求解两道竞赛题的输入，或检查你自己的输出。",
		Ja: "2つの競技問題の入力を解き、自分の出力を検証できます。",
	}
	msgNotFoundAbout = i18n.Message{
		En: "The address may be mistyped or cut short.",
		Zh: "地址可能有误或不完整。",
		Ja: "アドレスが間違っているか、途中で切れている可能性があります。",
	}

	msgGoHome      = i18n.Message{En: "Go to the home page", Zh: "返回首页", Ja: "ホームへ戻る"}
	msgSkip        = i18n.Message{En: "Skip to content", Zh: "跳到正文", Ja: "本文へ移動"}
	msgPages       = i18n.Message{En: "Pages", Zh: "页面", Ja: "ページ"}
	msgLanguage    = i18n.Message{En: "Language", Zh: "语言", Ja: "言語"}
	msgThemeSystem = i18n.Message{En: "Theme: as the system", Zh: "主题：跟随系统", Ja: "テーマ：システムに合わせる"}
	msgThemeLight  = i18n.Message{En: "Theme: light", Zh: "主题：浅色", Ja: "テーマ：ライト"}
	msgThemeDark   = i18n.Message{En: "Theme: dark", Zh: "主题：深色", Ja: "テーマ：ダーク"}
	msgShare       = i18n.Message{En: "Share", Zh: "分享", Ja: "共有"}
	msgLinkCopied  = i18n.Message{En: "Link copied", Zh: "链接已复制", Ja: "リンクをコピーしました"}
	msgCopied      = i18n.Message{En: "Copied", Zh: "已复制", Ja: "コピーしました"}
	msgCopyFailed  = i18n.Message{En: "The browser did not allow copying", Zh: "浏览器不允许复制", Ja: "ブラウザーがコピーを許可しませんでした"}
	msgClose       = i18n.Message{En: "Close", Zh: "关闭", Ja: "閉じる"}
	msgReload      = i18n.Message{En: "Reload", Zh: "刷新", Ja: "再読み込み"}

	msgKeys       = i18n.Message{En: "Keyboard shortcuts", Zh: "键盘快捷键", Ja: "キーボード操作"}
	msgKeysPage   = i18n.Message{En: "On this page", Zh: "本页", Ja: "このページ"}
	msgKeysCommon = i18n.Message{En: "Everywhere", Zh: "所有页面", Ja: "すべてのページ"}
	msgKeyList    = i18n.Message{En: "Show this list", Zh: "显示此列表", Ja: "この一覧を表示"}
	msgKeyTab     = i18n.Message{En: "Go to the next control", Zh: "移到下一个控件", Ja: "次の項目へ移動"}
	msgKeyPress   = i18n.Message{En: "Press the control", Zh: "按下当前控件", Ja: "選択中の項目を実行"}
	msgKeyEscape  = i18n.Message{En: "Close, or leave a text field", Zh: "关闭，或离开输入框", Ja: "閉じる、または入力欄から出る"}
	msgSpace      = i18n.Message{En: "Space", Zh: "空格", Ja: "スペース"}

	msgLater     = i18n.Message{En: "Later", Zh: "稍后", Ja: "あとで"}
	msgFooter    = i18n.Message{En: "Everything is solved on your device.", Zh: "所有计算都在你的设备上完成。", Ja: "計算はすべてこの端末で行われます。"}
	msgStoring   = i18n.Message{En: "Not yet stored for offline use; still trying.", Zh: "尚未保存供离线使用，正在重试。", Ja: "オフライン用の保存はまだ完了していません。"}
	msgStored    = i18n.Message{En: "Stored: it works offline.", Zh: "已保存，可离线使用。", Ja: "保存済みで、オフラインでも使えます。"}
	msgNotStored = i18n.Message{
		En: "It cannot be stored for offline use here, which needs HTTPS and site data allowed.",
		Zh: "此处无法保存供离线使用：需要 HTTPS 并允许网站数据。",
		Ja: "ここではオフライン用に保存できません（HTTPS とサイトデータの許可が必要です）。",
	}
	msgUpdateUnsaved = i18n.Message{
		En: "A new version of Tilemind is ready. The text on this page is too large to outlast a reload.",
		Zh: "Tilemind 有新版本。本页的文本太大，刷新后不会保留。",
		Ja: "Tilemind の新しいバージョンがあります。このページのテキストは大きすぎて、再読み込みすると失われます。",
	}
	msgCredit = i18n.Message{
		En: "Tile characters: Noto Serif CJK (SIL Open Font License).",
		Zh: "牌面文字：Noto Serif CJK（SIL 开源字体许可）。",
		Ja: "牌の文字：Noto Serif CJK（SIL オープンフォントライセンス）。",
	}
	msgUpdate = i18n.Message{
		En: "A new version of Tilemind is ready. Your position is kept when you reload.",
		Zh: "Tilemind 有新版本。刷新后当前局面会保留。",
		Ja: "Tilemind の新しいバージョンがあります。再読み込みしても局面はそのまま残ります。",
	}
	msgRecovered = i18n.Message{
		En: "That step ran into a bug in Tilemind. The page was restored from its link.",
		Zh: "这一步触发了 Tilemind 的程序错误。页面已根据链接恢复。",
		Ja: "この操作で Tilemind の不具合が起きました。リンクからページを復元しました。",
	}
	msgBrokenPage = i18n.Message{
		En: "A bug in Tilemind keeps this link from being shown.",
		Zh: "Tilemind 的程序错误导致无法显示此链接。",
		Ja: "Tilemind の不具合により、このリンクを表示できません。",
	}
)
