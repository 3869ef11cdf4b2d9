package mastermindcmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tilemind/tilemind/cmd/tilemind-cli/internal/cli"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// parseTurns reads the texts as the lines of one history. A text may hold several turns, as a judge row does.
func parseTurns(game mastermind.Game, texts []string) ([]mastermind.Turn, error) {
	if slices.ContainsFunc(texts, func(text string) bool { return strings.Trim(text, "; \t\r\n") == "" }) {
		_, err := game.ParseTurn("")
		return nil, err
	}
	turns, err := game.ParseTurns(strings.Join(texts, "\n"))
	if !strings.ContainsAny(strings.Join(texts, ""), "\r\n") {
		err = errors.Unwrap(err) // a flag has no line number
	}
	if len(turns) > mastermind.MaxDepth {
		return nil, fmt.Errorf("%d turns are more than the limit of %d", len(turns), mastermind.MaxDepth)
	}
	return turns, err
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
