package mahjongcmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// tableFlags are what both a score and an outlook need to know of the game.
type tableFlags struct {
	round, seat score.Wind
	scoring     score.Rules
}

// register keeps the present values as the defaults, as setFromLink needs.
func (f *tableFlags) register(flags *pflag.FlagSet) {
	flags.Var((*windFlag)(&f.round), "round", "the round wind: E, S, W or N")
	flags.Var((*windFlag)(&f.seat), "seat", "your seat wind; E is the dealer")
	switchFlag(flags, &f.scoring.NoOpenTanyao, "closed-tanyao", "tanyao needs a closed hand")
	switchFlag(flags, &f.scoring.RoundUp, "round-up", "round 4 han 30 fu and 3 han 60 fu up to mangan")
	switchFlag(flags, &f.scoring.DoubleYakuman, "double-yakuman", "count daisuushii, suuankou tanki and the 13- and 9-sided waits double")
}

func switchFlag(flags *pflag.FlagSet, value *bool, name, usage string) {
	flags.BoolVar(value, name, *value, usage)
}

type windFlag score.Wind

func (w *windFlag) Type() string   { return "wind" }
func (w *windFlag) String() string { return score.Wind(*w).String() }

func (w *windFlag) Set(text string) error {
	wind, ok := score.ParseWind(strings.TrimSpace(text))
	if !ok {
		return errors.New("choose E, S, W or N")
	}
	*w = windFlag(wind)
	return nil
}

// describe names the round, the seat and the indicators.
func (f *tableFlags) describe(dora []mahjong.Piece) string {
	names := [...]string{"East", "South", "West", "North"}
	text := fmt.Sprintf("%s round, %s seat", names[f.round], names[f.seat])
	if f.seat == score.East {
		text = names[f.round] + " round, dealer"
	}
	switch len(dora) {
	case 0:
		return text + ", no dora indicator"
	case 1:
		return text + ", dora indicator " + dora[0].String()
	}
	return text + ", dora indicators " + cli.Spaced(dora)
}
