package mahjongcmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/internal/study"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

const mostCompared = 3 // as many as fit side by side in 80 columns

// outlookFlags are the hand command's --outlook and the flags that need it.
type outlookFlags struct {
	cmd      *cobra.Command
	wanted   bool
	draws    int
	goalName string
	compare  string
	memory   cli.ByteSize
}

func (f *outlookFlags) register(table *tableFlags) {
	f.cmd, f.memory = table.cmd, outlook.DefaultMemory
	flags := f.cmd.Flags()
	flags.BoolVar(&f.wanted, "outlook", false, "rank discards by expected points, with the chances of tenpai and of a win")
	flags.IntVar(&f.draws, "draws", study.UsualDraws, "outlook: `N` draws are left")
	cli.ChoiceFlag(f.cmd, &f.goalName, "goal", "outlook: what to maximise", outlook.MostPoints.String(), outlook.MostWins.String())
	cli.ListFlag(f.cmd, &f.compare, "compare", "outlook: explain these `TILES` side by side, in place of the best three")
	table.addSwitch(study.NoRedFives, "outlook: the wall has no red fives")
	flags.Var(&f.memory, "memory", "outlook: narrow a search that would need more than this")
}

func (f *outlookFlags) validate() (err error) {
	if f.draws < 0 || f.draws > outlook.MaxDraws {
		return cli.UsageErrorf("--draws must be from 0 to %d", outlook.MaxDraws)
	}
	f.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if !f.wanted && strings.HasPrefix(flag.Usage, "outlook:") {
			err = cli.UsageErrorf("--%s needs --outlook", flag.Name)
		}
	})
	return err
}

// An outlookReport is all that is printed about the outlook of one hand.
type outlookReport struct {
	outlookFlags
	goal      outlook.Goal
	scope     outlook.Scope
	best      outlook.Figures
	discards  []outlook.Discard // best first; none for 13 tiles
	explained []explanation     // some discards, or the 13 tiles
}

type explanation struct {
	discard mahjong.Piece
	outlook.Forecast
}

// addTo searches the report's hand, if asked to, and puts its discards in the outlook's order.
func (f outlookFlags) addTo(r *handReport) error {
	if !f.wanted {
		return nil
	}
	search, err := f.search(r.board)
	if err != nil {
		return err
	}
	o := &outlookReport{outlookFlags: f, goal: r.board.State.Goal, scope: search.Scope(), discards: search.Discards()}
	o.best, _ = search.Figures()
	compared, err := o.compared(r)
	if err != nil {
		return err
	}
	for _, piece := range compared {
		forecast, _ := search.Forecast(piece)
		o.explained = append(o.explained, explanation{piece, forecast})
	}
	if r.Standing != nil && !r.brief {
		forecast, _ := search.Forecast()
		o.explained = []explanation{{Forecast: forecast}}
	}
	slices.SortStableFunc(r.Choices, func(a, b mahjong.Choice) int { return o.place(a.Tile) - o.place(b.Tile) })
	r.outlook = o
	return nil
}

func (f *outlookFlags) search(b *study.Board) (*outlook.Search, error) {
	position := b.Outlook()
	if !f.cmd.Flags().Changed("draws") {
		f.draws = position.Draws
	}
	position.Draws = f.draws
	options := outlook.Options{Goal: b.State.Goal, Memory: int(f.memory)}
	progress := cli.NewProgressLine(f.cmd)
	if progress.Visible() {
		defer progress.Clear()
		options.Progress = func(p outlook.Progress) {
			progress.Show(time.Now(), fmt.Sprintf("%.0f%%, %d hands", 100*p.Done, p.Hands))
		}
	}
	return outlook.New(f.cmd.Context(), position, options)
}

// compared returns the discards to explain.
func (o *outlookReport) compared(r *handReport) ([]mahjong.Piece, error) {
	pieces, err := mahjong.ParseTiles(o.compare, r.board.Rules.Rules, mahjong.Counts{})
	switch {
	case err != nil:
		return nil, fmt.Errorf("--compare: %w", pointAt(o.compare, err))
	case len(pieces) > mostCompared:
		return nil, cli.UsageErrorf("--compare takes at most %d tiles", mostCompared)
	case len(pieces) > 0 && r.Standing != nil:
		return nil, errors.New("--compare: a hand of 13 tiles has no discards")
	case len(pieces) == 0 && !r.brief:
		for _, d := range o.discards[:min(len(o.discards), mostCompared)] {
			pieces = append(pieces, d.Piece)
		}
	}
	for i, piece := range pieces {
		held := r.hand.Pieces()
		if red := (mahjong.Piece{Tile: piece.Tile, Red: true}); !slices.Contains(held, piece) && slices.Contains(held, red) {
			pieces[i] = red
		} else if !slices.Contains(held, piece) {
			return nil, fmt.Errorf("--compare: the hand has no %v to discard", piece)
		}
		if !slices.ContainsFunc(o.discards, func(d outlook.Discard) bool { return d.Piece == pieces[i] }) {
			return nil, fmt.Errorf("--compare: %v is a step back, which this search leaves out", piece)
		}
	}
	return pieces, nil
}

// place returns the place of a tile's better discard, red or plain, or one past the last.
func (o *outlookReport) place(t mahjong.Tile) int {
	if i := slices.IndexFunc(o.discards, func(d outlook.Discard) bool { return d.Piece.Tile == t }); i >= 0 {
		return i
	}
	return len(o.discards)
}
