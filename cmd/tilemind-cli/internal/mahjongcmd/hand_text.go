package mahjongcmd

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
)

// text lays the report out for a terminal: the answer, a table of the discards,
// and then the reasons behind the leading ones.
func (r *handReport) text() string {
	if r.outlook != nil {
		return r.outlook.text(r)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%v  (%s)\n%s\n", r.hand, describeRules(r.board.Rules.Rules), r.headline())
	r.writeOverview(&b)
	if r.Standing != nil {
		r.writeStanding(&b, r.Standing, func() mahjong.Split { return r.evaluator.BestSplit(&r.hand.Concealed) })
		return b.String()
	}
	b.WriteByte('\n')
	r.writeChoices(&b)
	for _, c := range r.Choices {
		if c.Prospects != nil {
			fmt.Fprintf(&b, "\nAfter %v\n", c.Tile)
			r.writeStanding(&b, &c.Standing, func() mahjong.Split { return r.splitAfter(c.Tile) })
		}
	}
	return b.String()
}

func describeRules(rules mahjong.Rules) string {
	text := rules.Variant.String()
	if rules.CountMelds {
		text += ", melds counted"
	}
	if rules.StandardOnly {
		text += ", standard form only"
	}
	return text
}

func (r *handReport) headline() string {
	switch {
	case r.Shanten < 0:
		return "A winning hand."
	case r.Standing != nil:
		return "The hand is " + describeStanding(r.Standing) + "." + r.yakuWarning(r.hand, r.Standing)
	}
	best := &r.Choices[0]
	after, _ := r.hand.Discard(r.board.Spare(best.Tile))
	return fmt.Sprintf("Discard %v: %s.%s", best.Tile, describeStanding(&best.Standing), r.yakuWarning(after, &best.Standing))
}

// yakuWarning is a line for a ready hand that cannot win as it stands.
func (r *handReport) yakuWarning(hand mahjong.Hand, s *mahjong.Standing) string {
	if s.Shanten != 0 {
		return ""
	}
	gap := r.board.YakuGap(hand, s.Accepts)
	if gap == study.NoGap {
		return ""
	}
	text := [...]string{
		study.NeedsRiichi: "\nIt has no yaku without riichi or a self-draw",
		study.NeedsTsumo:  "\nIt has no yaku without a self-draw",
		study.NoYaku:      "\nIt has no yaku, so no wait can win",
	}[gap]
	if all := hand.All(); slices.Max(all[mahjong.East:mahjong.White]) >= 2 {
		return fmt.Sprintf("%s (round %v, seat %v).", text, r.board.Round, r.board.State.Seat)
	}
	return text + "."
}

func describeStanding(s *mahjong.Standing) string {
	tiles := cli.CountOf(s.Ukeire, "tile", "tiles")
	switch {
	case s.Shanten > 0:
		return fmt.Sprintf("%d-shanten, accepting %s", s.Shanten, tiles)
	case s.Furiten:
		return fmt.Sprintf("ready but furiten, waiting on %v (%s left)", s.Accepts, tiles)
	}
	return fmt.Sprintf("ready, waiting on %v (%s left)", s.Accepts, tiles)
}

func (r *handReport) writeOverview(b *strings.Builder) {
	var forms []string
	r.eachForm(func(form mahjong.Form, shanten int) {
		forms = append(forms, fmt.Sprintf("%s %d", strings.ReplaceAll(form.String(), "-", " "), shanten))
	})
	if len(forms) > 1 && r.Shanten >= 0 {
		cli.WriteFact(b, "Shanten", forms...)
	}
	if r.board.Rules.Variant == mahjong.Judge && r.Shanten >= 0 {
		cli.WriteFact(b, "Note", "copies are unlimited; the counts are what a real set has left")
	}
	if !r.brief {
		for _, split := range r.evaluator.Splits(&r.hand.Concealed) {
			cli.WriteFact(b, "Split", split.String())
		}
	}
}

func (r *handReport) writeChoices(b *strings.Builder) {
	rows := [][]string{{"Discard", "Shanten", "Ukeire", "Next", "Good wait", "Accepts"}}
	for _, c := range r.Choices {
		next, good := "", ""
		if p := c.Prospects; p != nil && len(p.Advances) > 0 {
			next = fmt.Sprintf("%.1f", p.NextUkeire)
			if c.Shanten == 1 {
				good = fmt.Sprintf("%.0f%%", 100*p.GoodShare)
			}
		}
		accepts := acceptsCell(&c.Standing)
		if c.NeedsFifth {
			accepts += " *"
		}
		rows = append(rows, []string{c.Tile.String(), strconv.Itoa(c.Shanten), strconv.Itoa(c.Ukeire), next, good, accepts})
	}
	for i, line := range cli.AlignColumns(rows) {
		if i > 0 && r.Choices[i-1].StepBack && (i == 1 || !r.Choices[i-2].StepBack) {
			b.WriteString("-- a step back --\n")
		}
		b.WriteString(line + "\n")
	}
	if slices.ContainsFunc(r.Choices, func(c mahjong.Choice) bool { return c.NeedsFifth }) {
		b.WriteString("* " + needsFifth + "\n")
	}
}

func acceptsCell(s *mahjong.Standing) string {
	if s.Furiten {
		return s.Accepts.String() + "  furiten"
	}
	return s.Accepts.String()
}

const needsFifth = "the hand would be nearer if a fifth copy of a tile existed"

func (r *handReport) writeStanding(b *strings.Builder, s *mahjong.Standing, best func() mahjong.Split) {
	left := map[int]mahjong.TileSet{}
	for t := range s.Accepts.All() {
		left[int(r.Left[t])] |= 1 << t
	}
	if s.Shanten == 0 {
		cli.WriteFact(b, "Wait", waitName(s.Shape))
	}
	cli.WriteFact(b, "Accepts", byNumber(left, describeLeft)...)
	if s.Prospects == nil {
		return
	}
	if s.Shanten > 0 {
		cli.WriteFact(b, "Split", describeSplit(best()))
	}
	if s.NeedsFifth {
		cli.WriteFact(b, "Note", needsFifth)
	}
	for _, reading := range s.Readings {
		cli.WriteFact(b, "Split", fmt.Sprintf("%v: %s wait on %v", reading.Split, reading.Shape, reading.Waits))
	}
	writeProspects(b, s)
}

func describeLeft(left int, tiles mahjong.TileSet) string {
	if tiles.Len() > 1 {
		return fmt.Sprintf("%v (%d each)", tiles, left)
	}
	return fmt.Sprintf("%v (%d left)", tiles, left)
}

func writeProspects(b *strings.Builder, s *mahjong.Standing) {
	p := s.Prospects
	if len(p.Advances) > 0 {
		next := []string{fmt.Sprintf("%.1f tiles on average", p.NextUkeire)}
		if s.Shanten == 1 {
			next = append(next, fmt.Sprintf("a good wait from %d of %d", p.GoodUkeire, s.Ukeire))
		}
		cli.WriteFact(b, "Next", next...)
	}
	better := map[int]mahjong.TileSet{}
	for _, step := range p.Improvements {
		better[step.Ukeire] |= 1 << step.Draw
	}
	if len(better) > 0 {
		cli.WriteFact(b, "Improves", byNumber(better, func(ukeire int, draws mahjong.TileSet) string {
			return fmt.Sprintf("to %d with %v", ukeire, draws)
		})...)
	}
}

// byNumber formats each number with its tiles, greatest first.
func byNumber(tiles map[int]mahjong.TileSet, format func(int, mahjong.TileSet) string) []string {
	var texts []string
	for _, n := range slices.Backward(slices.Sorted(maps.Keys(tiles))) {
		texts = append(texts, format(n, tiles[n]))
	}
	return texts
}

func describeSplit(s mahjong.Split) string {
	used := slices.IndexFunc(s.Groups, func(g mahjong.Group) bool { return g.Kind == mahjong.Floater })
	if used < 0 {
		return s.String()
	}
	floaters := mahjong.Split{Groups: s.Groups[used:]}.String() + " floating"
	if used == 0 {
		return floaters
	}
	return mahjong.Split{Groups: s.Groups[:used]}.String() + ", " + floaters
}

func waitName(shape mahjong.WaitShape) string {
	japanese := map[mahjong.WaitShape]string{
		mahjong.TwoSidedWait: "ryanmen", mahjong.ClosedWait: "kanchan", mahjong.EdgeWait: "penchan",
		mahjong.DoublePairWait: "shanpon", mahjong.SingleWait: "tanki",
		mahjong.ThreeSidedWait: "sanmenchan", mahjong.DoubleSingleWait: "nobetan",
	}[shape]
	if japanese == "" {
		return shape.String()
	}
	return fmt.Sprintf("%v (%s)", shape, japanese)
}
