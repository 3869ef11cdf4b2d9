package view

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

var (
	msgIn      = i18n.Message{En: "{0}: {1}", Zh: "{0}：{1}", Ja: "{0}：{1}"}
	msgBadMove = i18n.Message{
		En: "Move {0} of the line cannot be played, so the line stops before it.",
		Zh: "推演的第 {0} 步无法进行，已停在此前。",
		Ja: "手順の{0}手目は進められないため、その手前で止めています。",
	}

	// {0} is the parameter and {1} its value.
	msgFaults = [...]i18n.Message{
		study.BadValue: {
			En: "The link's {0} cannot be “{1}”, so it was left out.",
			Zh: "链接中的 {0} 不能是“{1}”，已忽略。",
			Ja: "リンクの {0} に「{1}」は使えないため、無視しました。",
		},
		study.TooLong: {
			En: "The link's {0} is too long, and was cut short.",
			Zh: "链接中的 {0} 过长，已截断。",
			Ja: "リンクの {0} が長すぎるため、途中で切りました。",
		},
		study.Repeated: {
			En: "The link gives {0} twice. The second, “{1}”, was left out.",
			Zh: "链接中 {0} 出现了两次，后一个“{1}”已忽略。",
			Ja: "リンクに {0} が2回あります。後の「{1}」は無視しました。",
		},
		study.NewerVersion: {
			En: "This link is from a newer Tilemind (version {1}), and may be shown wrongly. Reload to update.",
			Zh: "此链接来自更新的 Tilemind（版本 {1}），显示可能有误。请刷新以更新。",
			Ja: "このリンクは新しい Tilemind（バージョン {1}）のもので、正しく表示されない場合があります。再読み込みして更新してください。",
		},
	}

	// {0} is the text at fault, {1} a count and {2} a tile.
	msgCauses = map[mahjong.Cause]i18n.Message{
		mahjong.UnknownCharacter: {
			En: "“{0}” is not part of a tile. Write tiles like 123m456p789s11z.",
			Zh: "“{0}”不是牌的写法。请写成 123m456p789s11z 这样。",
			Ja: "「{0}」は牌の表記ではありません。123m456p789s11z のように入力してください。",
		},
		mahjong.MissingSuit: {
			En: "“{0}” needs a suit after it: m, p, s or z.",
			Zh: "“{0}”后面需要花色：m、p、s 或 z。",
			Ja: "「{0}」の後に種類（m・p・s・z）が必要です。",
		},
		mahjong.MissingRank: {
			En: "The suit “{0}” has no digits before it. As honours, S, W and P are capitals.",
			Zh: "花色“{0}”前面没有数字。表示字牌时 S、W、P 须大写。",
			Ja: "「{0}」の前に数字がありません。字牌の S・W・P は大文字で書きます。",
		},
		mahjong.NoSuchTile: {
			En: "There is no tile {0}. The honours are 1z to 7z.",
			Zh: "没有 {0} 这张牌。字牌是 1z 至 7z。",
			Ja: "{0} という牌はありません。字牌は 1z〜7z です。",
		},
		mahjong.MisplacedRed: {
			En: "“{0}” marks a red five, but no five is next to it.",
			Zh: "“{0}”表示赤五，但旁边没有五。",
			Ja: "「{0}」は赤五の印ですが、隣に5がありません。",
		},
		mahjong.AmbiguousRed: {
			En: "“{0}” could mark the five before it or the one after. Write 0 for a red five.",
			Zh: "无法确定“{0}”指前面还是后面的五。赤五请写 0。",
			Ja: "「{0}」が前後どちらの5を指すか分かりません。赤五は 0 と書いてください。",
		},
		mahjong.UnmatchedBracket: {En: "The bracket “{0}” has no partner.", Zh: "括号“{0}”没有配对。", Ja: "括弧「{0}」の対がありません。"},
		mahjong.BadMeld: {
			En: "{0} is not a meld: a meld is a run of three, or three or four of a kind.",
			Zh: "{0} 不是副露：副露须为顺子、刻子或杠子。",
			Ja: "{0} は副露になりません。順子・刻子・槓子のいずれかにしてください。",
		},
		mahjong.BadClosedKan: {
			En: "{0} is not a closed kan. A called meld goes in square brackets.",
			Zh: "{0} 不是暗杠。鸣牌的副露请用方括号。",
			Ja: "{0} は暗槓ではありません。鳴いた面子は角括弧で囲みます。",
		},
		mahjong.MeldNotAllowed: {
			En: "Only loose tiles belong here, not the meld {0}.",
			Zh: "这里只能写单张的牌，不能写副露 {0}。",
			Ja: "ここに副露 {0} は書けません。牌だけを並べてください。",
		},
		mahjong.BadLink: {
			En: "The link holds no whole hand. It should end like ?q=123m456p789s11222z.",
			Zh: "链接里没有完整的手牌，结尾应形如 ?q=123m456p789s11222z。",
			Ja: "リンクに手牌がありません。末尾は ?q=123m456p789s11222z のような形です。",
		},
		mahjong.TooManyTiles: {En: "There are more than {1} tiles.", Zh: "超过了 {1} 张牌。", Ja: "牌が{1}枚を超えています。"},
		mahjong.WrongSize: {
			En: "{1} concealed tiles: a hand has 13 or 14, less three for each meld.",
			Zh: "手牌有 {1} 张：应为 13 或 14 张，每组副露减三张。",
			Ja: "手牌が{1}枚です。13枚か14枚（副露1つにつき3枚減）にしてください。",
		},
		mahjong.NotOneTile: {En: "One tile is wanted, not {1}.", Zh: "这里需要一张牌，而不是 {1} 张。", Ja: "牌は1枚だけ指定してください（{1}枚あります）。"},
		mahjong.FifthCopy:  {En: "A fifth {2}: there are only four of each tile.", Zh: "出现了第五张{2}：每种牌只有四张。", Ja: "5枚目の{2}です。同じ牌は4枚までです。"},
		mahjong.NotInSanma: {
			En: "{2} is not in sanma, which has no 2m to 8m.",
			Zh: "三麻没有{2}（不用二万至八万）。",
			Ja: "三人打ちに{2}はありません（二萬〜八萬は使いません）。",
		},
		mahjong.RowNumber: {
			En: "“{0}” could be a tile or the number of a row. Remove it, or write its suit.",
			Zh: "无法确定“{0}”是牌还是行号。请删去，或写上花色。",
			Ja: "「{0}」が牌か行番号か分かりません。消すか、種類を書いてください。",
		},
		mahjong.AmbiguousSuit: {
			En: "“{0}” could be circles or bamboo here. Write p or s.",
			Zh: "无法确定这里的“{0}”是筒子还是索子。请写 p 或 s。",
			Ja: "この「{0}」が筒子か索子か分かりません。p か s と書いてください。",
		},
		mahjong.NotUTF8: {
			En: "Some characters were lost. Type them again, or save their file as UTF-8.",
			Zh: "部分字符已丢失。请重新输入，或把原文件另存为 UTF-8。",
			Ja: "文字化けしています。入力し直すか、元のファイルを UTF-8 で保存してください。",
		},
		mahjong.ChiInSanma: {En: "{0} is a chi, and sanma has no chi.", Zh: "{0} 是吃，三麻不能吃。", Ja: "{0} はチーですが、三人打ちではチーできません。"},
	}

	// {0} is a tile and {1} a count.
	msgScoreCauses = map[score.Cause]i18n.Message{
		score.NoYaku: {
			En: "No yaku: the hand is complete, but cannot win this way. Dora are not yaku.",
			Zh: "无役：牌型已完成，但这样不能和牌。宝牌不算役。",
			Ja: "役なし：和了形ですが、このままでは和了れません。ドラは役ではありません。",
		},
		score.NotComplete:  {En: "The tiles make no winning form.", Zh: "这些牌不成和牌型。", Ja: "和了形になっていません。"},
		score.NotFourteen:  {En: "A win has 14 tiles, not {1}.", Zh: "和牌需要 14 张，现在是 {1} 张。", Ja: "和了には14枚必要です（{1}枚あります）。"},
		score.WinNotInHand: {En: "The winning tile, {0}, is not among the concealed tiles.", Zh: "和的牌{0}不在手牌中。", Ja: "和了牌の{0}が手牌にありません。"},
		score.RiichiWithCall: {
			En: "Riichi with a called meld: riichi needs a closed hand.",
			Zh: "有副露不能立直：立直须门清。",
			Ja: "鳴いていると立直できません。立直は門前のみです。",
		},
		score.IppatsuWithoutRiichi: {En: "Ippatsu needs riichi.", Zh: "一发须先立直。", Ja: "一発には立直が必要です。"},
		score.UraWithoutRiichi:     {En: "Ura-dora need riichi.", Zh: "里宝牌须先立直。", Ja: "裏ドラには立直が必要です。"},
		score.IppatsuAfterKan:      {En: "A kan, or a north set aside, ends ippatsu.", Zh: "开杠或拔北后一发即消失。", Ja: "槓や北抜きで一発は消えます。"},
		score.IppatsuTooLate: {
			En: "Double riichi and ippatsu cannot come on the last tile.",
			Zh: "两立直一发不可能发生在最后一张牌。",
			Ja: "ダブル立直の一発は海底・河底と複合しません。",
		},
		score.RinshanWithoutKan:   {En: "A win after a kan needs a kan.", Zh: "岭上开花须有杠。", Ja: "嶺上開花には槓が必要です。"},
		score.RinshanWithoutTsumo: {En: "A win after a kan is a tsumo, not a ron.", Zh: "岭上开花是自摸，不是荣和。", Ja: "嶺上開花はツモ和了のみです。"},
		score.ChankanWithTsumo:    {En: "Robbing a kan is a ron, not a tsumo.", Zh: "抢杠是荣和，不是自摸。", Ja: "槍槓はロン和了のみです。"},
		score.ChankanTileSeen: {
			En: "{0} cannot be robbed with another copy in sight: the kan holds the other three.",
			Zh: "场上另有{0}，不可能抢杠：其余三张都在杠子里。",
			Ja: "{0}が他にも見えているため、槍槓はできません。",
		},
		score.LastTileWithKan: {En: "A tile won through a kan is not the last tile.", Zh: "岭上开花、抢杠不与海底、河底复合。", Ja: "嶺上開花や槍槓は海底・河底と複合しません。"},
		score.FirstDrawTooLate: {
			En: "A win on the first draw is a tsumo before any meld, north or riichi, and not on the last tile.",
			Zh: "天和、地和须是副露、拔北、立直之前的第一次自摸。",
			Ja: "天和・地和は、副露・北抜き・立直より前の第一ツモに限ります。",
		},
		score.NorthsOutsideSanma: {En: "North tiles are set aside only in sanma.", Zh: "只有三麻才能拔北。", Ja: "北抜きは三人打ちのみです。"},
		score.LiableWithoutMelds: {En: "Liability needs all the dragons or all the winds in melds.", Zh: "包牌须三元牌或四风牌全部副露。", Ja: "責任払いには、三元牌か風牌をすべて鳴いている必要があります。"},
		score.NoSuchWind:         {En: "Sanma has no North seat.", Zh: "三麻没有北家。", Ja: "三人打ちに北家はありません。"},
		score.TooManyIndicators:  {En: "There are more than {1} indicators.", Zh: "指示牌超过了 {1} 张。", Ja: "表示牌が{1}枚を超えています。"},
		score.BadCount:           {En: "A count is past its limit of {1}.", Zh: "数量超过了上限 {1}。", Ja: "数が上限の{1}を超えています。"},
	}
)
