package game

import (
	"slices"
	"strings"

	"github.com/tilemind/tilemind/app/internal/mastermindjob"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// SplitTurn parts a typed turn such as "1122:0,3", "1122 0A3B" or "112203" into
// its guess and its reply. The reply is empty if only a guess was typed.
func SplitTurn(g mastermind.Game, text string) (guess, reply string) {
	guess, reply = g.CutTurn(text)
	pegs := Clip(guess, g.Pegs)
	// "12340 1A2B" has a peg too many: only a text without any space can run on into its reply.
	if _, readable := parseReply(g, guess[len(pegs):]); readable && reply == "" {
		return pegs, guess[len(pegs):]
	}
	return guess, reply
}

// parseReply reads what the solver does, and two digits with nothing between them.
func parseReply(g mastermind.Game, text string) (reply mastermind.Reply, readable bool) {
	if len(text) == 2 && strings.Trim(text, "0123456789") == "" {
		text = text[:1] + "," + text[1:]
	}
	turn, err := mastermind.Game{Pegs: 1, Colors: 1, BlackOnly: g.BlackOnly}.ParseTurn("1:" + text)
	return turn.Reply, err == nil
}

// parseTurn reads a turn in any form of [SplitTurn].
func parseTurn(g mastermind.Game, text string) (mastermind.Turn, error) {
	guessText, replyText := SplitTurn(g, text)
	guess, err := g.ParseCode(guessText)
	if err != nil {
		return mastermind.Turn{}, err
	}
	reply, readable := parseReply(g, replyText)
	if !readable || !drawable(g, reply) {
		return mastermind.Turn{}, &BadReply{g}
	}
	return mastermind.Turn{Guess: guess, Reply: reply}, nil
}

// drawable reports whether neither count of a reply exceeds the pegs, so that it can be drawn and edited.
func drawable(g mastermind.Game, r mastermind.Reply) bool { return max(r.Black, r.White) <= g.Pegs }

// ParseHistory reads a whole game, a turn a line.
func ParseHistory(g mastermind.Game, text string) ([]mastermind.Turn, error) {
	turns, err := g.ParseTurns(text)
	switch {
	case err != nil:
		return nil, err
	case len(turns) > MaxTurns:
		return nil, mastermindjob.ErrTooManyTurns
	case len(turns) == 0:
		return nil, &mastermind.TurnError{}
	case slices.ContainsFunc(turns, func(t mastermind.Turn) bool { return !drawable(g, t.Reply) }):
		return nil, &BadReply{g}
	}
	return turns, nil
}

// BadReply is a reply that is not the counts of pegs that the game has.
type BadReply struct{ Game mastermind.Game }

func (e *BadReply) Error() string { return "the reply is not counts of pegs" }

// Clip cuts a text to so many characters.
func Clip(text string, most int) string {
	for i := range text {
		most--
		if most < 0 {
			return text[:i]
		}
	}
	return text
}
