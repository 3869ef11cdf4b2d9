package view

import (
	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

var (
	msgHanFu       = i18n.Message{En: "{0} han {1} fu", Zh: "{0} 番 {1} 符", Ja: "{1}符{0}翻"}
	msgManyYakuman = i18n.Message{En: "{0}× yakuman", Zh: "{0} 倍役满", Ja: "{0}倍役満"}
	msgPoints      = i18n.Message{En: "{0} points", Zh: "{0} 点", Ja: "{0}点"}
	msgYakuHead    = i18n.Message{En: "Yaku", Zh: "役种", Ja: "役"}
	msgHanHead     = i18n.Message{En: "Han", Zh: "番", Ja: "翻"}
	msgFuFor       = i18n.Message{En: "Fu for", Zh: "符的来源", Ja: "符の内訳"}
	msgFuHead      = i18n.Message{En: "Fu", Zh: "符", Ja: "符"}
	msgTotal       = i18n.Message{En: "Total", Zh: "合计", Ja: "合計"}
	msgWhoPays     = i18n.Message{En: "Who pays", Zh: "支付方", Ja: "支払い"}
	msgPointsHead  = i18n.Message{En: "Points", Zh: "点数", Ja: "点数"}
	msgPlusHonba   = i18n.Message{En: "{0} + {1} honba", Zh: "{0} + 本场 {1}", Ja: "{0} + 積み棒{1}"}
	msgNoYaku      = i18n.Message{En: "no yaku", Zh: "无役", Ja: "役なし"}
	msgPayers      = [...]i18n.Message{
		score.Discarder: {En: "The discarder", Zh: "放铳者", Ja: "放銃者"},
		score.Dealer:    {En: "The dealer", Zh: "庄家", Ja: "親"},
		score.NonDealer: {En: "{0|The|Each} non-dealer", Zh: "闲家各付", Ja: "子それぞれ"},
	}
	msgLimits = map[score.Limit]i18n.Message{
		score.Mangan:         {En: "Mangan", Zh: "满贯", Ja: "満貫"},
		score.Haneman:        {En: "Haneman", Zh: "跳满", Ja: "跳満"},
		score.Baiman:         {En: "Baiman", Zh: "倍满", Ja: "倍満"},
		score.Sanbaiman:      {En: "Sanbaiman", Zh: "三倍满", Ja: "三倍満"},
		score.CountedYakuman: {En: "Counted yakuman", Zh: "累计役满", Ja: "数え役満"},
		score.Yakuman:        {En: "Yakuman", Zh: "役满", Ja: "役満"},
	}
	msgFu = map[score.FuReason]i18n.Message{
		score.BaseFu:          {En: "Any win", Zh: "底符", Ja: "副底"},
		score.SevenPairsFu:    {En: "Seven pairs", Zh: "七对子", Ja: "七対子"},
		score.ClosedRonFu:     {En: "Closed ron", Zh: "门清荣和", Ja: "門前ロン"},
		score.TsumoFu:         {En: "Tsumo", Zh: "自摸", Ja: "ツモ"},
		score.OpenTripletFu:   {En: "Open triplet", Zh: "明刻", Ja: "明刻"},
		score.ClosedTripletFu: {En: "Concealed triplet", Zh: "暗刻", Ja: "暗刻"},
		score.OpenKanFu:       {En: "Open kan", Zh: "明杠", Ja: "明槓"},
		score.ClosedKanFu:     {En: "Closed kan", Zh: "暗杠", Ja: "暗槓"},
		score.ValuePairFu:     {En: "Value pair", Zh: "役牌雀头", Ja: "役牌の雀頭"},
		score.WaitFu:          {En: "One-tile wait", Zh: "听牌形", Ja: "待ち"},
		score.OpenPinfuFu:     {En: "Open hand with no fu", Zh: "副露平和形", Ja: "喰い平和形"},
		score.RoundingFu:      {En: "Rounding up", Zh: "进位", Ja: "切り上げ"},
	}
	msgYaku = map[score.Yaku]i18n.Message{
		score.Riichi:              {En: "Riichi", Zh: "立直", Ja: "立直"},
		score.DoubleRiichi:        {En: "Double riichi", Zh: "两立直", Ja: "ダブル立直"},
		score.Ippatsu:             {En: "Ippatsu", Zh: "一发", Ja: "一発"},
		score.Tsumo:               {En: "Closed tsumo", Zh: "门前清自摸和", Ja: "門前清自摸和"},
		score.Haitei:              {En: "Last draw (haitei)", Zh: "海底摸月", Ja: "海底摸月"},
		score.Houtei:              {En: "Last discard (houtei)", Zh: "河底捞鱼", Ja: "河底撈魚"},
		score.Rinshan:             {En: "After a kan (rinshan)", Zh: "岭上开花", Ja: "嶺上開花"},
		score.Chankan:             {En: "Robbing a kan (chankan)", Zh: "抢杠", Ja: "槍槓"},
		score.Pinfu:               {En: "Pinfu", Zh: "平和", Ja: "平和"},
		score.Tanyao:              {En: "All simples (tanyao)", Zh: "断幺九", Ja: "断么九"},
		score.Iipeikou:            {En: "Twin runs (iipeikou)", Zh: "一杯口", Ja: "一盃口"},
		score.SeatWind:            {En: "Seat wind", Zh: "自风牌", Ja: "自風牌"},
		score.RoundWind:           {En: "Round wind", Zh: "场风牌", Ja: "場風牌"},
		score.Haku:                {En: "White dragon", Zh: "役牌 白", Ja: "役牌 白"},
		score.Hatsu:               {En: "Green dragon", Zh: "役牌 发", Ja: "役牌 發"},
		score.Chun:                {En: "Red dragon", Zh: "役牌 中", Ja: "役牌 中"},
		score.Chiitoitsu:          {En: "Seven pairs", Zh: "七对子", Ja: "七対子"},
		score.Sanshoku:            {En: "Three-suit runs (sanshoku)", Zh: "三色同顺", Ja: "三色同順"},
		score.Ittsu:               {En: "Straight (ittsu)", Zh: "一气通贯", Ja: "一気通貫"},
		score.Chanta:              {En: "Half outside (chanta)", Zh: "混全带幺九", Ja: "混全帯么九"},
		score.Toitoi:              {En: "All triplets (toitoi)", Zh: "对对和", Ja: "対々和"},
		score.Sanankou:            {En: "Three concealed triplets", Zh: "三暗刻", Ja: "三暗刻"},
		score.Sankantsu:           {En: "Three kans", Zh: "三杠子", Ja: "三槓子"},
		score.SanshokuDoukou:      {En: "Three-suit triplets", Zh: "三色同刻", Ja: "三色同刻"},
		score.Shousangen:          {En: "Little three dragons", Zh: "小三元", Ja: "小三元"},
		score.Honroutou:           {En: "All terminals and honours", Zh: "混老头", Ja: "混老頭"},
		score.Ryanpeikou:          {En: "Double twin runs (ryanpeikou)", Zh: "二杯口", Ja: "二盃口"},
		score.Junchan:             {En: "Full outside (junchan)", Zh: "纯全带幺九", Ja: "純全帯么九"},
		score.Honitsu:             {En: "Half flush (honitsu)", Zh: "混一色", Ja: "混一色"},
		score.Chinitsu:            {En: "Full flush (chinitsu)", Zh: "清一色", Ja: "清一色"},
		score.Tenhou:              {En: "Blessing of heaven (tenhou)", Zh: "天和", Ja: "天和"},
		score.Chiihou:             {En: "Blessing of earth (chiihou)", Zh: "地和", Ja: "地和"},
		score.Kokushi:             {En: "Thirteen orphans", Zh: "国士无双", Ja: "国士無双"},
		score.KokushiThirteenWait: {En: "Thirteen orphans, 13-sided wait", Zh: "国士无双十三面", Ja: "国士無双十三面待ち"},
		score.Suuankou:            {En: "Four concealed triplets", Zh: "四暗刻", Ja: "四暗刻"},
		score.SuuankouTanki:       {En: "Four concealed triplets, single wait", Zh: "四暗刻单骑", Ja: "四暗刻単騎"},
		score.Daisangen:           {En: "Big three dragons", Zh: "大三元", Ja: "大三元"},
		score.Shousuushii:         {En: "Little four winds", Zh: "小四喜", Ja: "小四喜"},
		score.Daisuushii:          {En: "Big four winds", Zh: "大四喜", Ja: "大四喜"},
		score.Tsuuiisou:           {En: "All honours", Zh: "字一色", Ja: "字一色"},
		score.Ryuuiisou:           {En: "All green", Zh: "绿一色", Ja: "緑一色"},
		score.Chinroutou:          {En: "All terminals", Zh: "清老头", Ja: "清老頭"},
		score.Chuuren:             {En: "Nine gates", Zh: "九莲宝灯", Ja: "九蓮宝燈"},
		score.JunseiChuuren:       {En: "Pure nine gates", Zh: "纯正九莲宝灯", Ja: "純正九蓮宝燈"},
		score.Suukantsu:           {En: "Four kans", Zh: "四杠子", Ja: "四槓子"},
		score.Dora:                {En: "Dora", Zh: "宝牌", Ja: "ドラ"},
		score.RedFive:             {En: "Red five", Zh: "赤宝牌", Ja: "赤ドラ"},
		score.NorthDora:           {En: "North dora", Zh: "拔北宝牌", Ja: "抜きドラ"},
		score.UraDora:             {En: "Ura-dora", Zh: "里宝牌", Ja: "裏ドラ"},
	}
)
