package mahjongcmd

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

type scoreCommand struct {
	table                   tableFlags
	liable, nagashi, asJSON bool
}

// Score returns the score command.
func Score() *cobra.Command {
	c := scoreCommand{table: tableFlags{given: study.State{Seat: score.South, Switches: study.Ron}}}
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
		Args: func(cmd *cobra.Command, args []string) error {
			if c.nagashi {
				return cobra.NoArgs(cmd, args)
			}
			return cobra.MinimumNArgs(1)(cmd, args)
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              c.run,
	}
	f, flags := &c.table, cmd.Flags()
	f.cmd, flags.SortFlags = cmd, false
	flags.StringVar(&f.given.Win, "win", "", "the winning `TILE`")
	flags.BoolFunc("tsumo", "the win is a self-draw", f.turn(study.Ron, false))
	f.addSwitch(study.Riichi, "you declared riichi")
	f.addSwitch(study.DoubleRiichi, "you declared riichi on your first discard")
	f.addSwitch(study.Ippatsu, "the win came within one turn of riichi")
	f.addSwitch(study.LastTile, "the win is on the last draw or discard (haitei, houtei)")
	f.addSwitch(study.Rinshan, "the win is on the tile drawn after a kan")
	f.addSwitch(study.Chankan, "the win robs a kan")
	f.addSwitch(study.FirstTurn, "the win is on your first draw (tenhou, chiihou)")
	flags.BoolVar(&c.liable, "liable", false, "a player who did not deal in fed the last set of big dragons or big winds (pao)")
	flags.BoolVar(&c.nagashi, "nagashi", false, "score a nagashi mangan, which needs no HAND")
	f.addCounters()
	f.addScoring()
	f.addZone(study.Ura, "the ura-dora indicators, as `TILES`")
	f.addRules("riichi", "sanma")
	flags.BoolVar(&c.asJSON, "json", false, "write one JSON object")
	return cmd
}

func (c *scoreCommand) run(cmd *cobra.Command, args []string) error {
	if c.nagashi {
		return c.scoreNagashi(cmd)
	}
	if err := c.table.validate(); err != nil {
		return err
	}
	text := strings.Join(args, " ")
	b, err := c.table.open(text)
	if err != nil {
		return err
	}
	if b.Rules.Variant == mahjong.Judge {
		return errors.New("the judge's rules have no scoring: add --rules riichi")
	}
	var win mahjong.Piece
	switch _, isLink := study.LinkQuery(text); {
	case c.table.given.Win != "":
		win, err = mahjong.ParseTile(b.State.Win)
	case isLink && b.Len() == table.FullHand:
		win, err = b.WinningTile()
	case c.liable:
		return cli.UsageErrorf("--liable needs --win")
	default:
		return c.scoreWaits(cmd.OutOrStdout(), b)
	}
	if err != nil {
		return fmt.Errorf("--win: %w", pointAt(b.State.Win, err))
	}
	return c.scoreWin(cmd.OutOrStdout(), b, win)
}

func (c *scoreCommand) scoreWin(out io.Writer, b *study.Board, win mahjong.Piece) error {
	v := b.ValueOn(win)
	if c.liable {
		situation := b.Situation(!b.State.Switches.Has(study.Ron))
		situation.Liable = true
		v.Result, v.Err = score.Win(b.Hand(), win, situation, b.Rules.Scoring())
	}
	if v.Err != nil && !v.Fails(score.NoYaku) && !v.Fails(score.NotComplete) {
		return v.Err
	}
	if c.asJSON {
		j := &jsonLine{[]byte("{")}
		j.value(&v.Result)
		fmt.Fprintf(out, "%s}\n", j.text)
	} else if v.Err == nil {
		fmt.Fprint(out, winText(b, win, &v.Result))
	}
	if v.Err != nil {
		return cli.ExitNegative.Because(v.Err)
	}
	if b.RonInFuriten(win) {
		return cli.ExitNegative.Because(errors.New("the hand is furiten, so it cannot win by ron"))
	}
	return nil
}
