package game

import (
	"slices"
	"strings"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// Loss is all that a change does to the turns played, in Assist and in Play, other than add to them.
type Loss struct {
	Removed int
	Changed bool     // other rows stand in the place of some
	Whites  bool     // the rows have lost their white pegs
	Renamed []string // the pegs played that have a new name, such as "6→0"
}

// LossIn compares the turns with those of the next state. A finished Play that gives way to a new one is no loss.
func (s State) LossIn(next State) (loss Loss) {
	rows := mastermindjob.CarryTurns(s.After, s.Game, next.Game)
	loss.Changed = !slices.Equal(rows, next.After[:min(len(rows), len(next.After))]) && !standAmong(next.After, rows)
	loss.Removed = len(s.After) - min(len(rows), len(next.After))
	if s.Rules != next.Rules || !s.Round.Over(s.Rules) {
		loss.Removed += max(0, len(s.Round.Guesses)-len(next.Round.Guesses))
	}
	loss.Whites = next.BlackOnly && len(rows) > 0 && slices.ContainsFunc(s.After, func(t mastermind.Turn) bool { return t.Reply.White > 0 })

	played := ""
	for _, turn := range slices.Concat(rows, next.Round.turns(next.Game)) {
		played += strings.ToUpper(next.Format(turn.Guess))
	}
	names := mastermindjob.NewRenaming(s.Game, next.Game)
	for i, name := range names.To {
		if strings.ContainsRune(played, name) {
			loss.Renamed = append(loss.Renamed, string(names.From[i])+"→"+string(name))
		}
	}
	return loss
}

// standAmong reports whether some turns are all, less a few, in the same order.
func standAmong(some, all []mastermind.Turn) bool {
	for _, turn := range all {
		if len(some) > 0 && some[0] == turn {
			some = some[1:]
		}
	}
	return len(some) == 0
}
