package game

import (
	"strings"
	"unicode"

	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// SplitTurn parts a typed turn such as "1122:0,3", "1122 0 3" or "112203" into
// its guess and its reply. The reply is empty if only a guess was typed.
func SplitTurn(g mastermind.Game, text string) (guess, reply string) {
	text = peg.Tidy(text)
	if guess, reply, parted := strings.Cut(text, ":"); parted {
		return guess, reply
	}
	rest := strings.Replace(text, ",", "", 1)
	if len(rest) == g.Pegs+2 && !strings.ContainsFunc(rest[g.Pegs:], func(r rune) bool { return !unicode.IsDigit(r) }) {
		return text[:g.Pegs], text[g.Pegs:]
	}
	return text, ""
}

// parseTurn reads a turn in any form of [splitTurn]. Neither count of its reply
// exceeds the pegs, so that the reply can be drawn and edited.
func parseTurn(g mastermind.Game, text string) (mastermind.Turn, error) {
	guess, reply := SplitTurn(g, text)
	if len(reply) == 2 {
		reply = reply[:1] + "," + reply[1:]
	}
	if _, err := g.ParseCode(guess); err != nil {
		return mastermind.Turn{}, err
	}
	turn, err := g.ParseTurn(guess + ":" + reply)
	if err != nil || max(turn.Reply.Black, turn.Reply.White) > g.Pegs {
		return mastermind.Turn{}, &BadReply{g.Pegs}
	}
	return turn, nil
}

// BadReply is a reply that is not two numbers of at most so many pegs.
type BadReply struct{ Pegs int }

func (e *BadReply) Error() string { return "the reply is not two counts of pegs" }

// Clip cuts a text to so many characters.
func Clip(text string, most int) string {
	for i := range text {
		if most--; most < 0 {
			return text[:i]
		}
	}
	return text
}
