package treefile

import (
	"strconv"
	"strings"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// readRows reads one case as [WriteRows] writes it. The rows may come in any order, and without the total.
func readRows(text []byte, rules *mastermind.Problem) (*File, error) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n")
	total, rows, pegs := -1, 0, 0
	for i, line := range lines {
		number, err := strconv.Atoi(strings.TrimSpace(line))
		switch {
		case err == nil && (total >= 0 || rows > 0):
			return nil, &Error{Cause: SeveralTrees, Line: i + 1}
		case err == nil:
			total, lines[i] = number, ""
		case strings.TrimSpace(line) != "":
			if guess, _, _ := strings.Cut(line, ":"); rows == 0 {
				pegs = len([]rune(strings.TrimSpace(guess)))
			}
			rows++
		}
	}
	file, err := readUnder(rules, pegs, rows, func(p mastermind.Problem) (*mastermind.Node, error) { return joinRows(lines, p.Game) })
	if err == nil && total >= 0 && total != file.Strategy.Total {
		return nil, &Error{Cause: WrongFigure, Key: "total", Got: total, Want: file.Strategy.Total}
	}
	if err == nil && rows != file.Strategy.Secrets {
		return nil, &Error{Cause: WrongFigure, Key: "secrets", Got: rows, Want: file.Strategy.Secrets}
	}
	return file, err
}

func joinRows(lines []string, game mastermind.Game) (*mastermind.Node, error) {
	root := new(mastermind.Node)
	for i, line := range lines {
		turns, err := game.ParseTurns(line)
		if fault, ok := err.(*mastermind.LineError); ok {
			return nil, &mastermind.LineError{Line: i + 1, Err: fault.Err}
		}
		if len(turns) > mastermind.MaxDepth {
			return nil, &Error{Cause: TooDeep, Line: i + 1, Want: mastermind.MaxDepth}
		}
		if len(turns) > 0 && !addRow(root, turns, game) {
			return nil, &Error{Cause: BadRow, Line: i + 1}
		}
	}
	return root, nil
}

// addRow reports whether a row is a whole game against a new secret, and agrees with the tree so far.
func addRow(node *mastermind.Node, turns []mastermind.Turn, game mastermind.Game) bool {
	last := len(turns) - 1
	for i, turn := range turns {
		won := turn.Reply == game.Win()
		if node.Guess != 0 && node.Guess != turn.Guess || won != (i == last) || game.Score(turn.Guess, turns[last].Guess) != turn.Reply {
			return false
		}
		node.Guess = turn.Guess
		if won {
			break
		}
		if node.Next(turn.Reply) == nil {
			node.Branches = append(node.Branches, mastermind.Branch{Reply: turn.Reply, Next: new(mastermind.Node)})
		}
		node = node.Next(turn.Reply)
	}
	known := node.Wins
	node.Wins = true
	return !known
}
