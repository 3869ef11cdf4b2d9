package mahjongcmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/percent"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// text gives the answer, a table of the discards, the reasons behind the
// leading ones side by side, and the limits of the model.
func (o *outlookReport) text(r *handReport) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%v  (%s; %s)\n", r.hand, describeRules(r.board.Rules.Rules), describeTable(r.board))
	figures := fmt.Sprintf("%s tenpai, %s win and %.0f points expected in %s",
		percent.ShortChance(o.best.Tenpai), percent.ShortChance(o.best.Win), o.best.Points, cli.CountOf(o.draws, "draw", "draws"))
	if r.Standing != nil {
		fmt.Fprintf(&b, "%s\n%s.\n", r.headline(), figures)
	} else {
		if r.Shanten < 0 {
			b.WriteString("A winning hand. These are the figures for playing on.\n")
		}
		fmt.Fprintf(&b, "Discard %v: %s.\n\n", o.discards[0].Piece, figures)
		o.writeDiscards(&b, r.Choices)
	}
	if len(o.explained) > 0 && o.draws > 0 {
		o.writeCurves(&b)
		o.writeYaku(&b)
		o.writeWaits(&b)
	}
	o.writeModel(&b)
	return b.String()
}

func figureCells(f outlook.Figures) []string {
	return []string{percent.ShortChance(f.Tenpai), percent.ShortChance(f.Win), fmt.Sprintf("%.0f", f.Points)}
}

func (o *outlookReport) writeDiscards(b *strings.Builder, choices []mahjong.Choice) {
	rows := [][]string{{"Discard", "Tenpai", "Win", "Points", "Shanten", "Ukeire", "Accepts"}}
	add := func(name string, figures []string, c mahjong.Choice) {
		rows = append(rows, slices.Concat([]string{name}, figures, []string{strconv.Itoa(c.Shanten), strconv.Itoa(c.Ukeire), acceptsCell(&c.Standing)}))
	}
	for _, d := range o.discards {
		i := slices.IndexFunc(choices, func(c mahjong.Choice) bool { return c.Tile == d.Piece.Tile })
		add(d.Piece.String(), figureCells(d.Figures), choices[i])
	}
	for _, c := range choices {
		if o.place(c.Tile) == len(o.discards) {
			add(c.Tile.String(), []string{"-", "-", "-"}, c)
		}
	}
	b.WriteString(strings.Join(cli.AlignColumns(rows), "\n") + "\n")
}

// writeRow writes a label, then one column for each explained discard.
func (o *outlookReport) writeRow(b *strings.Builder, label string, cell func(*explanation) string) {
	line := fmt.Sprintf("%-15s", label)
	for i := range o.explained {
		line += fmt.Sprintf("%21s", cell(&o.explained[i]))
	}
	b.WriteString(strings.TrimRight(line, " ") + "\n")
}

func threeCells(cells ...string) string {
	return fmt.Sprintf("%6s%7s%7s", cells[0], cells[1], cells[2])
}

func (o *outlookReport) writeCurves(b *strings.Builder) {
	b.WriteByte('\n')
	if o.discards != nil {
		o.writeRow(b, "", func(e *explanation) string { return "----- after " + e.discard.String() + " ----" })
	}
	o.writeRow(b, "By draw", func(*explanation) string { return threeCells("Tenpai", "Win", "Points") })
	for draw := 1; draw <= o.draws; draw++ {
		o.writeRow(b, fmt.Sprintf("%4d", draw), func(e *explanation) string { return threeCells(figureCells(e.Curve[draw])...) })
	}
	o.writeRow(b, "Points a win", func(e *explanation) string {
		if e.Win == 0 {
			return "-"
		}
		return fmt.Sprintf("%.0f", e.Points/e.Win)
	})
}

// shareCells gives a part of the wins, and the expected points that it brings.
func (e *explanation) shareCells(s outlook.Share) string {
	return threeCells("", percent.ShortChance(s.Win/e.Win), fmt.Sprintf("%.0f", s.Points))
}

func (o *outlookReport) writeYaku(b *strings.Builder) {
	const leastShare = 0.02
	var names []score.Yaku
	for _, e := range o.explained {
		for _, y := range e.Yaku {
			if y.Points >= leastShare*e.Points && !slices.Contains(names, y.Yaku) {
				names = append(names, y.Yaku)
			}
		}
	}
	for i, name := range names {
		if i == 0 {
			b.WriteByte('\n')
			o.writeRow(b, "Wins with", func(*explanation) string { return threeCells("", "Share", "Points") })
		}
		o.writeRow(b, name.String(), func(e *explanation) string {
			if i := slices.IndexFunc(e.Yaku, func(y outlook.YakuShare) bool { return y.Yaku == name }); i >= 0 {
				return e.shareCells(e.Yaku[i].Share)
			}
			return "-"
		})
	}
}

func (o *outlookReport) writeWaits(b *strings.Builder) {
	const mostWaits = 5
	heading := "\nFinal waits, by their share of the points\n"
	for _, e := range o.explained {
		if len(e.Waits) == 0 {
			continue
		}
		var waits []string
		for _, w := range e.Waits[:min(len(e.Waits), mostWaits)] {
			waits = append(waits, fmt.Sprintf("%v %s", w.Tiles, percent.ShortChance(w.Points/e.Points)))
		}
		b.WriteString(heading)
		heading = ""
		label := "Waits"
		if o.discards != nil {
			label = "After " + e.discard.String()
		}
		cli.WriteFact(b, label, waits...)
	}
}

func (o *outlookReport) writeModel(b *strings.Builder) {
	goal := "the most points"
	if o.goal == outlook.MostWins {
		goal = "the best chance to win"
	}
	fmt.Fprintf(b, `
Solo play for %s: no opponents, no calls, self-draws only,
riichi on every closed tenpai, ura-dora averaged, %d tiles unseen.
`, goal, o.scope.Unseen)
	if o.scope.TooFar {
		fmt.Fprintf(b, "The hand is beyond %d-shanten, so the search is narrower than usual.\n", outlook.MaxExchangeShanten)
	}
	if o.scope.Narrowed {
		fmt.Fprintf(b, "The search narrowed itself to stay within %v (see --memory).\n", &o.memory)
	}
	b.WriteString([...]string{
		outlook.OneExchange:    "Searched: the shortest paths, and one improvement or step back.\n",
		outlook.ShortestPaths:  "Searched: the shortest paths. Left out: improvements and steps back.\n",
		outlook.WidestDiscards: "Searched: the shortest paths, with the widest discard after each draw.\nLeft out: other discards, improvements and steps back.\n",
	}[o.scope.Breadth])
}
