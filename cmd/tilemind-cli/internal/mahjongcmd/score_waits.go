package mahjongcmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A waitValue is what one wait is worth. A way to win that has no yaku, or that
// the situation rules out, has the zero result.
type waitValue struct {
	tile       mahjong.Tile
	ron, tsumo score.Result
	unrobbable bool // chankan was asked for, and another copy of the tile is in sight
}

func (c *scoreCommand) scoreWaits(out io.Writer, b *study.Board) error {
	if b.Len() != table.FullHand-1 {
		return cli.UsageErrorf("name the winning tile with --win, or give the 13 tiles of a ready hand")
	}
	waits, err := valueWaits(b)
	if err != nil {
		return err
	}
	if c.asJSON {
		fmt.Fprintf(out, "%s\n", waitsJSON(waits))
	} else {
		fmt.Fprint(out, waitsText(b, waits))
	}
	for _, w := range waits {
		if w.ron.Points+w.tsumo.Points > 0 {
			return nil
		}
	}
	return cli.ExitNegative.Because(errors.New("no wait can win"))
}

func valueWaits(b *study.Board) ([]waitValue, error) {
	hand, ron, tsumo := b.Hand(), b.WaitSituation(false), b.WaitSituation(true)
	if err := cmp.Or(ron.Check(hand, b.Rules.Scoring()), tsumo.Check(hand, b.Rules.Scoring())); err != nil {
		return nil, err
	}
	shanten, tiles := mahjong.NewEvaluator(b.Rules.Rules, hand.Melds...).Accepts(&hand.Concealed)
	if shanten > 0 {
		return nil, cli.ExitNegative.Because(fmt.Errorf("the hand is %d-shanten, so it has no waits to score", shanten))
	}
	var waits []waitValue
	for t := range tiles.All() {
		byRon, byTsumo := b.WaitValue(hand, mahjong.Piece{Tile: t}, ron), b.WaitValue(hand, mahjong.Piece{Tile: t}, tsumo)
		// After the checks above, only a wait with all four copies in sight fails otherwise.
		if byTsumo.Err == nil || byTsumo.Fails(score.NoYaku) {
			waits = append(waits, waitValue{t, byRon.Result, byTsumo.Result, byRon.Fails(score.ChankanTileSeen)})
		}
	}
	return waits, nil
}
