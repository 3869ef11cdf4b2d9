package mastermindcmd

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// parseTurns reads turns, of which one text may hold several, as a judge row does.
func parseTurns(game mastermind.Game, texts []string) ([]mastermind.Turn, error) {
	var turns []mastermind.Turn
	for _, text := range texts {
		more, err := game.ParseTurns(text)
		if len(more) == 0 && err == nil {
			_, err = game.ParseTurn("")
		}
		if !strings.ContainsAny(text, "\r\n") {
			err = cmp.Or(errors.Unwrap(err), err) // its one line needs no number
		}
		if err != nil {
			return nil, err
		}
		turns = append(turns, more...)
	}
	if len(turns) > mastermind.MaxDepth {
		return nil, fmt.Errorf("%d turns are more than the limit of %d", len(turns), mastermind.MaxDepth)
	}
	return turns, nil
}

func listRepairs(p mastermind.Problem, repairs []mastermind.Repair) string {
	const most = 8
	if len(repairs) == 0 {
		return ""
	}
	text := "\nOne changed reply would make all the turns fit:"
	for _, repair := range repairs[:min(len(repairs), most)] {
		turn := p.After[repair.Number-1]
		text += fmt.Sprintf("\n  turn %d: %s:%s in place of %s leaves %s",
			repair.Number, p.Format(turn.Guess), p.FormatReply(repair.Reply), p.FormatReply(turn.Reply), cli.CountOf(repair.Remaining, "code", "codes"))
	}
	if len(repairs) > most {
		text += fmt.Sprintf("\n  and %d more", len(repairs)-most)
	}
	return text
}
