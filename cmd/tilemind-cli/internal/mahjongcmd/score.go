package mahjongcmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

type scoreCommand struct {
	given  positionFlags
	table  tableFlags
	how    score.Situation // without the parts that given and table hold
	win    string
	ura    []string
	asJSON bool
}

// Score returns the score command.
func Score() *cobra.Command {
	c := scoreCommand{table: tableFlags{seat: score.South}}
	cmd := &cobra.Command{
		Use:   "score HAND --win TILE",
		Short: "Score a winning mahjong hand, or each wait of a ready one",
		Long: `Score a winning mahjong hand: its yaku, its fu item by item, and who pays what.

HAND has 14 tiles, the winning tile and the melds included, in any notation of
the hand command. Given 13 tiles and no --win, score each wait by ron and by
tsumo. The rules are Tenhou's. The win is a non-dealer's ron, unless --seat E or
--tsumo is given. A link from the app is scored as the app scores it.

A hand that has no yaku, or is not complete, ends with exit code 1.`,
		Example: `  tilemind-cli score 234567m234p23499s --win 2s --riichi --tsumo --dora 8s
  tilemind-cli score '345m40677p678s[340m]' --win 8s --seat E --honba 2 --json
  tilemind-cli score '23456789m99p[123s]' --dora 8p`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	c.register(flags)
	c.given.registerScoring(cmd, "riichi", "sanma")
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
	if p.link != nil {
		if err := c.followLink(&p, cmd.Flags()); err != nil {
			return nil, err
		}
	}
	s, ura := c.how, strings.Join(c.ura, " ")
	s.Round, s.Seat, s.Norths, s.Dora = c.table.round, c.table.seat, p.norths, p.dora
	s.Ura, err = mahjong.ParseTiles(ura, p.Rules, mahjong.Counts{})
	if err != nil {
		return nil, fmt.Errorf("--ura: %w", pointAt(ura, err))
	}
	c.table.scoring.Sanma = p.Rules.Variant == mahjong.Sanma
	return &scoreQuery{p, c.table, s}, nil
}

// followLink sets what no flag has set as the app does. A link leaves out the
// app's defaults, which are the dealer's self-draw on the last tile to come.
func (c *scoreCommand) followLink(p *handPosition, given *pflag.FlagSet) error {
	if !given.Changed("seat") {
		c.table.seat = score.East
	}
	if ron, err := strconv.ParseBool(cmp.Or(p.link.Get("ron"), "0")); err != nil {
		return badLinkValue(p.link, "ron")
	} else if !given.Changed("tsumo") {
		c.how.Tsumo = !ron
	}
	if err := setFromLink(p.link, given, c.register); err != nil {
		return err
	}
	switch {
	case given.Changed("win"):
	case p.Hand.Len() != fullHand:
		c.win = ""
	case c.win == "" || p.drawsMade > 0:
		c.win = p.last.String()
	}
	return nil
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
		return cli.ExitNegative.Because(err)
	}
	return nil
}

func isCause(err error, cause score.Cause) bool {
	fault, ok := errors.AsType[*score.Error](err)
	return ok && fault.Cause == cause
}
