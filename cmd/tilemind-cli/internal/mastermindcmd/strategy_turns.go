package mastermindcmd

import (
	"fmt"
	"strings"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// parseTurns reads turns, of which one text may hold several, as a judge row does.
func parseTurns(game mastermind.Game, texts []string) ([]mastermind.Turn, error) {
	var turns []mastermind.Turn
	closeUp := strings.NewReplacer(": ", ":", ", ", ",", "： ", ":", "， ", ",")
	for _, text := range texts {
		// A blank text stays one field, and is refused.
		for field := range strings.SplitSeq(closeUp.Replace(strings.Join(strings.Fields(text), " ")), " ") {
			turn, err := game.ParseTurn(field)
			if err != nil {
				return nil, err
			}
			turns = append(turns, turn)
		}
	}
	if len(turns) > mastermind.MaxDepth {
		return nil, fmt.Errorf("%d turns are more than the limit of %d", len(turns), mastermind.MaxDepth)
	}
	return turns, nil
}

func listRepairs(turns []mastermind.Turn, repairs []mastermind.Repair) string {
	const most = 8
	if len(repairs) == 0 {
		return ""
	}
	text := "\nOne changed reply would make all the turns fit:"
	for _, repair := range repairs[:min(len(repairs), most)] {
		turn := turns[repair.Number-1]
		text += fmt.Sprintf("\n  turn %d: %s:%s in place of %s leaves %s",
			repair.Number, turn.Guess, repair.Reply, turn.Reply, cli.CountOf(repair.Remaining, "code", "codes"))
	}
	if len(repairs) > most {
		text += fmt.Sprintf("\n  and %d more", len(repairs)-most)
	}
	return text
}
