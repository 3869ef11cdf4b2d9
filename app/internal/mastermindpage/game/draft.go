package game

import "github.com/tilemind/tilemind/solver/mastermind"

// Draft is the row that is being entered in Assist or Play.
type Draft struct {
	Text  string
	Reply mastermind.Reply
	Row   int   // the row that it replaces, from 1; 0 adds one
	Fault error // why it was last refused
}

// Pasted is a whole game that is being entered in Assist.
type Pasted struct {
	Open  bool
	Text  string
	Fault error // why it was last refused
}

// Typed takes new text, and the reply in it if there is one.
func (d Draft) Typed(g mastermind.Game, text string) Draft {
	d.Text, d.Fault = text, nil
	if turn, err := parseTurn(g, text); err == nil {
		d.Reply = turn.Reply
	}
	return d
}

// Turn returns the row, with the reply that was typed or else the one picked.
func (d Draft) Turn(g mastermind.Game) (mastermind.Turn, error) {
	text, reply := SplitTurn(g, d.Text)
	if reply != "" {
		return parseTurn(g, d.Text)
	}
	guess, err := g.ParseCode(text)
	return mastermind.Turn{Guess: guess, Reply: d.Reply}, err
}
