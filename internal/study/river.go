package study

import (
	"slices"
	"strings"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A river's text is the discards in order, each followed by its marks. An opponent's
// goes on with the melds and the norths set aside, as in "19m5z!3p*7s_[555z](4z)~4m".
const (
	riichiMark    = "*"
	tsumogiriMark = "_"
	calledMark    = "!"
	northMark     = "(4z)"
	passedMark    = "~" // before other tiles that the player has let pass
	maxRiver      = 30
)

// narrowMarks keeps the number of bytes, by which an error is placed.
var narrowMarks = strings.NewReplacer("＊", riichiMark+"  ", "＿", tsumogiriMark+"  ", "！", calledMark+"  ", "～", passedMark+"  ")

// parseRiver reads discards with their marks. A star before them all makes a riichi that has no tile.
func parseRiver(text string) (p table.Player, err error) {
	shown, passed, _ := strings.Cut(narrowMarks.Replace(text), passedMark)
	for start, end := 0, 0; end <= len(shown); end++ {
		mark := shown[end:min(end+1, len(shown))]
		if !strings.Contains(tsumogiriMark+calledMark+unless(p.Riichi, riichiMark), mark) {
			continue
		}
		pieces, err := ParseLoose(blank(shown[:start]) + shown[start:end])
		if err != nil {
			return p, err
		}
		for _, piece := range pieces {
			p.River = append(p.River, table.RiverTile{Piece: piece})
		}
		p.Riichi = p.Riichi || mark == riichiMark
		if len(p.River) > 0 {
			d := &p.River[len(p.River)-1]
			d.Riichi, d.Tsumogiri, d.Called = d.Riichi || mark == riichiMark, d.Tsumogiri || mark == tsumogiriMark, d.Called || mark == calledMark
		}
		start = end + 1
	}
	pieces, err := ParseLoose(blank(shown+passedMark) + passed)
	p.Passed = mahjong.Count(pieces).Set()
	return p, err
}

func blank(text string) string { return strings.Repeat(" ", len(text)) }

// parseOpponent reads a river that may have melds and norths anywhere in it.
func parseOpponent(text string) (table.Player, error) {
	norths := strings.Count(text, northMark)
	text = strings.ReplaceAll(text, northMark, blank(northMark))
	var melds []table.Meld
	for {
		start := strings.IndexAny(text, "[(")
		if start < 0 {
			break
		}
		end := len(text)
		if i := strings.IndexAny(text[start:], "])"); i >= 0 {
			end = start + i + 1
		}
		in, err := mahjong.Parse(blank(text[:start]) + text[start:end])
		if err != nil {
			return table.Player{}, err
		}
		if in.Hand.Melds == nil { // a JSON array
			break
		}
		melds = append(melds, table.Meld{Meld: in.Hand.Melds[0], From: table.NoSeat})
		text = text[:start] + blank(text[start:end]) + text[end:]
	}
	p, err := parseRiver(text)
	p.Melds, p.Norths = melds, norths
	return p, err
}

func formatDiscards(river ...table.RiverTile) (text string) {
	var run []mahjong.Piece
	for _, d := range river {
		run = append(run, d.Piece)
		if marks := unless(!d.Riichi, riichiMark) + unless(!d.Tsumogiri, tsumogiriMark) + unless(!d.Called, calledMark); marks != "" {
			text, run = text+mahjong.MPSZ.Format(run...)+marks, nil
		}
	}
	return text + mahjong.MPSZ.Format(run...)
}

// formatRiver writes a river zone's text. The player's own melds and norths have other places.
func formatRiver(z Zone, p *table.Player) string {
	text := formatDiscards(p.River...)
	if z != Discards {
		text += mahjong.MPSZ.FormatHand(mahjong.Hand{Melds: p.Hand().Melds}) + strings.Repeat(northMark, p.Norths)
	}
	passed := p.Passed &^ mahjong.Count(p.Discards()).Set()
	return text + unless(passed == 0, passedMark+passed.String())
}

func declaration(p *table.Player) int {
	return slices.IndexFunc(p.River, func(d table.RiverTile) bool { return d.Riichi })
}
