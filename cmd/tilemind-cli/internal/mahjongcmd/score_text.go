package mahjongcmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

func winText(board *study.Board, win mahjong.Piece, r *score.Result) string {
	var b strings.Builder
	how := "ron"
	if !board.State.Switches.Has(study.Ron) {
		how = "tsumo"
	}
	fmt.Fprintf(&b, "%v, %s on %v  (%s)\n", board.Hand(), how, win, describeTable(board))
	fmt.Fprintf(&b, "%s: %d points.\n", describeValue(r), r.Points)
	split := r.Split.String()
	for _, meld := range board.Hand().Melds {
		split += " " + meld.String()
	}
	cli.WriteFact(&b, "Split", split, r.Wait.String()+" wait")

	item := func(name string, n int) { fmt.Fprintf(&b, itemFormat, name, n) }
	b.WriteString("\nHan\n")
	for _, y := range r.Yaku {
		item(y.Yaku.String(), y.Han)
	}
	if len(r.FuItems) > 0 {
		b.WriteString("\nFu\n")
	}
	for _, f := range r.FuItems {
		item(describeFu(f, r.Wait), f.Fu)
	}
	return b.String() + paymentsText(r)
}

const itemFormat = "  %-26s%6d\n"

func paymentsText(r *score.Result) string {
	var b strings.Builder
	item := func(name string, n int) { fmt.Fprintf(&b, itemFormat, name, n) }
	b.WriteString("\nPayments\n")
	honba := 0
	for _, p := range r.Payments {
		item(describePayer(p), p.Points+p.Honba)
		honba += p.Players * p.Honba
	}
	if sticks := r.Total - r.Points - honba; sticks > 0 {
		item("riichi sticks", sticks)
	}
	item("total", r.Total)
	return b.String()
}

func describeValue(r *score.Result) string {
	switch {
	case r.Yakuman > 1:
		return fmt.Sprintf("%d yakuman", r.Yakuman)
	case r.Yakuman == 1:
		return "Yakuman"
	case r.Limit != score.NoLimit:
		return fmt.Sprintf("%d han %d fu, %s", r.Han, r.Fu, unhyphenated(r.Limit))
	}
	return fmt.Sprintf("%d han %d fu", r.Han, r.Fu)
}

func unhyphenated(name fmt.Stringer) string { return strings.ReplaceAll(name.String(), "-", " ") }

func describeFu(f score.FuItem, wait mahjong.WaitShape) string {
	switch {
	case f.Reason == score.WaitFu:
		return fmt.Sprintf("%v wait on %v", wait, f.Tile)
	case f.Reason.HasTile():
		return fmt.Sprintf("%s of %v", unhyphenated(f.Reason), f.Tile)
	}
	return unhyphenated(f.Reason)
}

func describePayer(p score.Payment) string {
	text := "the " + p.From.String()
	if p.From == score.LiablePlayer {
		text += " player"
	}
	if p.Players > 1 {
		text = "each " + p.From.String()
	}
	if p.Honba > 0 {
		text += " + honba"
	}
	return text
}

func waitsText(board *study.Board, waits []waitValue) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%v  (%s)\n", board.Hand(), describeTable(board))
	for _, w := range waits {
		fmt.Fprintf(&b, "\nOn %v\n", w.tile)
		if w.unrobbable {
			cli.WriteFact(&b, "Ron", "no chankan: another copy is in sight, so nobody has a kan of it")
		} else {
			cli.WriteFact(&b, "Ron", summarizeValue(&w.ron)...)
		}
		cli.WriteFact(&b, "Tsumo", summarizeValue(&w.tsumo)...)
	}
	return b.String()
}

func summarizeValue(r *score.Result) []string {
	if len(r.Yaku) == 0 {
		return []string{"no yaku"}
	}
	var items []string
	for _, y := range r.Yaku {
		name := y.Yaku.String()
		if y.Yaku.IsBonus() {
			name += " " + strconv.Itoa(y.Han)
		}
		items = append(items, name)
	}
	first := fmt.Sprintf("%d (%s): %s", r.Points, strings.ToLower(describeValue(r)), items[0])
	return slices.Replace(items, 0, 1, first)
}
