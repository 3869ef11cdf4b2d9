package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

type scoreCommand struct {
	given  positionFlags
	table  tableFlags
	how    score.Situation // but for what given and table hold
	win    string
	ura    []string
	asJSON bool
}

func newScoreCommand() *cobra.Command {
	c := scoreCommand{table: tableFlags{seat: score.South}}
	cmd := &cobra.Command{
		Use:   "score HAND --win TILE",
		Short: "Score a winning mahjong hand, or each wait of a ready one",
		Long: `Score a winning mahjong hand: its yaku, its fu item by item, and who pays what.

HAND has 14 tiles, the winning tile and the melds included, in any notation of
the hand command. Given 13 tiles and no --win, score each wait by ron and by
tsumo. The rules are Tenhou's. The win is a ron unless --tsumo is given.

A hand that has no yaku, or is not complete, ends with exit code 1.`,
		Example: `  tilemind-cli score 234567m234p23499s --win 2s --riichi --tsumo --dora 8s
  tilemind-cli score '345m40677p678s[340m]' --win 8s --seat E --honba 2 --json
  tilemind-cli score '23m456p789s99p[123m]'`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	c.register(flags)
	flags.StringArrayVar(&c.given.dora, "dora", nil, "the dora indicators, as `TILES`")
	choiceFlag(cmd, &c.given.variant, "rules", "the rule set", "riichi", "sanma")
	flags.BoolVar(&c.asJSON, "json", false, "write one JSON object")
	return cmd
}

func (c *scoreCommand) register(flags *pflag.FlagSet) {
	flags.StringVar(&c.win, "win", c.win, "the winning `TILE`")
	switchFlag(flags, &c.how.Tsumo, "tsumo", "the win is a self-draw")
	switchFlag(flags, &c.how.Riichi, "riichi", "you declared riichi")
	switchFlag(flags, &c.how.DoubleRiichi, "double-riichi", "you declared riichi on your first discard")
	switchFlag(flags, &c.how.Ippatsu, "ippatsu", "the win came within one turn of riichi")
	switchFlag(flags, &c.how.LastTile, "last-tile", "the win is on the last draw or discard (haitei, houtei)")
	switchFlag(flags, &c.how.Rinshan, "rinshan", "the win is on the tile drawn after a kan")
	switchFlag(flags, &c.how.Chankan, "chankan", "the win robs a kan")
	switchFlag(flags, &c.how.FirstDraw, "first-turn", "the win is on your first draw (tenhou, chiihou)")
	flags.IntVar(&c.how.Honba, "honba", c.how.Honba, "`N` honba counters are on the table")
	flags.IntVar(&c.how.Sticks, "sticks", c.how.Sticks, "`N` riichi sticks are on the table, yours included")
	c.table.register(flags)
	flags.StringArrayVar(&c.ura, "ura", c.ura, "the ura-dora indicators, as `TILES`")
}

func (c *scoreCommand) run(cmd *cobra.Command, args []string) error {
	q, err := c.read(cmd, strings.Join(args, " "))
	if err != nil {
		return err
	}
	if c.win == "" {
		return c.scoreWaits(cmd.OutOrStdout(), q)
	}
	win, err := mahjong.ParseTile(c.win)
	if err != nil {
		return fmt.Errorf("--win: %w", pointAt(c.win, err))
	}
	return c.scoreWin(cmd.OutOrStdout(), q, win)
}

// A scoreQuery is all that decides the value of a hand, but the winning tile.
type scoreQuery struct {
	handPosition
	table     tableFlags
	situation score.Situation
}

func (c *scoreCommand) read(cmd *cobra.Command, text string) (*scoreQuery, error) {
	if err := c.given.validate(cmd); err != nil {
		return nil, err
	}
	p, err := c.given.read(text)
	if err != nil {
		return nil, err
	}
	if p.Rules.Variant == mahjong.Judge {
		return nil, errors.New("the judge's rules have no scoring: add --rules riichi")
	}
	if given := cmd.Flags(); p.link != nil {
		// A link leaves out the app's defaults, which are the dealer's self-draw.
		if !given.Changed("seat") {
			c.table.seat = score.East
		}
		if ron, err := strconv.ParseBool(cmp.Or(p.link.Get("ron"), "0")); err != nil {
			return nil, badLinkValue(p.link, "ron")
		} else if !given.Changed("tsumo") {
			c.how.Tsumo = !ron
		}
		if err := setFromLink(p.link, given, c.register); err != nil {
			return nil, err
		}
	}
	s, ura := c.how, strings.Join(c.ura, " ")
	s.Round, s.Seat, s.Norths, s.Dora = c.table.round, c.table.seat, c.table.norths, p.dora
	if s.Ura, err = mahjong.ParseTiles(ura, p.Rules, mahjong.Counts{}); err != nil {
		return nil, fmt.Errorf("--ura: %w", pointAt(ura, err))
	}
	c.table.scoring.Sanma = p.Rules.Variant == mahjong.Sanma
	return &scoreQuery{p, c.table, s}, nil
}

func (c *scoreCommand) scoreWin(out io.Writer, q *scoreQuery, win mahjong.Piece) error {
	result, err := score.Win(q.Hand, win, q.situation, q.table.scoring)
	if err != nil && !isCause(err, score.NoYaku) && !isCause(err, score.NotComplete) {
		return err
	}
	if c.asJSON {
		j := &jsonLine{[]byte("{")}
		j.value(&result)
		fmt.Fprintf(out, "%s}\n", j.text)
	} else if err == nil {
		fmt.Fprint(out, q.winText(win, &result))
	}
	if err != nil {
		return exitNegative.because(err)
	}
	return nil
}

func isCause(err error, cause score.Cause) bool {
	fault, ok := errors.AsType[*score.Error](err)
	return ok && fault.Cause == cause
}

// A waitValue is what one wait is worth. A way to win that has no yaku, or that
// the situation rules out, has the zero result.
type waitValue struct {
	tile       mahjong.Tile
	ron, tsumo score.Result
}

func (c *scoreCommand) scoreWaits(out io.Writer, q *scoreQuery) error {
	const readySize = 13
	if q.Hand.Len() != readySize {
		return usageErrorf("name the winning tile with --win, or give the 13 tiles of a ready hand")
	}
	waits, err := q.waits()
	if err != nil {
		return err
	}
	if c.asJSON {
		fmt.Fprintf(out, "%s\n", waitsJSON(waits))
	} else {
		fmt.Fprint(out, q.waitsText(waits))
	}
	for _, w := range waits {
		if w.ron.Points+w.tsumo.Points > 0 {
			return nil
		}
	}
	return exitNegative.because(errors.New("no wait can win"))
}

func (q *scoreQuery) waits() ([]waitValue, error) {
	// Each flag that belongs to one way of winning counts for that way alone.
	ron, tsumo, rules := q.situation, q.situation, q.table.scoring
	ron.Tsumo, ron.Rinshan, ron.FirstDraw = false, false, false
	tsumo.Tsumo, tsumo.Chankan = true, false
	for _, s := range []score.Situation{ron, tsumo} {
		if err := s.Check(q.Hand, rules); err != nil {
			return nil, err
		}
	}
	shanten, tiles := q.Evaluator().Accepts(&q.Hand.Concealed)
	if shanten > 0 {
		return nil, exitNegative.because(fmt.Errorf("the hand is %d-shanten, so it has no waits to score", shanten))
	}
	var waits []waitValue
	for t := range tiles.All() {
		w, win := waitValue{tile: t}, mahjong.Piece{Tile: t}
		var err error
		w.ron, _ = score.Win(q.Hand.Draw(win), win, ron, rules)
		w.tsumo, err = score.Win(q.Hand.Draw(win), win, tsumo, rules)
		// After the checks above, only a wait with all four copies in sight fails otherwise.
		if err == nil || isCause(err, score.NoYaku) {
			waits = append(waits, w)
		}
	}
	return waits, nil
}
