package mahjongcmd

import (
	"errors"
	"fmt"
	"io"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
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

func (c *scoreCommand) scoreWaits(out io.Writer, q *scoreQuery) error {
	if q.Hand.Len() != fullHand-1 {
		return cli.UsageErrorf("name the winning tile with --win, or give the 13 tiles of a ready hand")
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
	return cli.ExitNegative.Because(errors.New("no wait can win"))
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
		return nil, cli.ExitNegative.Because(fmt.Errorf("the hand is %d-shanten, so it has no waits to score", shanten))
	}
	var waits []waitValue
	for t := range tiles.All() {
		w, win := waitValue{tile: t}, mahjong.Piece{Tile: t}
		var err error
		w.ron, err = score.Win(q.Hand.Draw(win), win, ron, rules)
		w.unrobbable = isCause(err, score.ChankanTileSeen)
		w.tsumo, err = score.Win(q.Hand.Draw(win), win, tsumo, rules)
		// After the checks above, only a wait with all four copies in sight fails otherwise.
		if err == nil || isCause(err, score.NoYaku) {
			waits = append(waits, w)
		}
	}
	return waits, nil
}
