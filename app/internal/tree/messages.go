package tree

import "github.com/tilemind/tilemind/app/internal/i18n"

var (
	msgList    = i18n.Message{En: "Show as a list", Zh: "以列表显示", Ja: "リストで表示"}
	msgDiagram = i18n.Message{En: "Show as a diagram", Zh: "以树状图显示", Ja: "樹形図で表示"}
	msgUnfold  = i18n.Message{En: "Open another level below the selection", Zh: "在所选节点下再展开一层", Ja: "選択したノードの下をもう1段開く"}
	msgFold    = i18n.Message{En: "Close the other branches", Zh: "收起其他分支", Ja: "ほかの枝を閉じる"}
	msgZoomIn  = i18n.Message{En: "Zoom in", Zh: "放大", Ja: "拡大"}
	msgZoomOut = i18n.Message{En: "Zoom out", Zh: "缩小", Ja: "縮小"}
	msgFit     = i18n.Message{En: "Fit to screen", Zh: "适应屏幕", Ja: "画面に合わせる"}

	msgKeyStep   = i18n.Message{En: "In the tree: the node above or below", Zh: "树中：上一个或下一个节点", Ja: "ツリー：上下のノードへ"}
	msgKeyOpen   = i18n.Message{En: "In the tree: open and go in, or close and go back", Zh: "树中：展开并进入，或收起并返回", Ja: "ツリー：開いて進む／閉じて戻る"}
	msgKeyRoot   = i18n.Message{En: "In the tree: back to the root", Zh: "树中：回到根节点", Ja: "ツリー：根に戻る"}
	msgKeyZoom   = i18n.Message{En: "In the tree: zoom in, zoom out, fit to screen", Zh: "树中：放大、缩小、适应屏幕", Ja: "ツリー：拡大、縮小、画面に合わせる"}
	msgKeyUnfold = i18n.Message{En: "In the tree: open another level", Zh: "树中：再展开一层", Ja: "ツリー：もう1段開く"}
	msgKeyPin    = i18n.Message{En: "In the tree, held while opening a branch: keep the others open", Zh: "树中：展开分支时按住，保持其他分支展开", Ja: "ツリー：押しながら開くと、ほかの枝を閉じない"}
)
