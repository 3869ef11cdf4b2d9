package mastermind

import (
	"cmp"
	"strconv"
)

// Reply is the codemaker's answer to a guess.
type Reply struct {
	Black int // pegs of the right colour in the right place
	White int // other pegs of a right colour
}

// String writes the reply as "black,white".
func (r Reply) String() string { return strconv.Itoa(r.Black) + "," + strconv.Itoa(r.White) }

func compareReplies(a, b Reply) int {
	return cmp.Or(cmp.Compare(a.Black, b.Black), cmp.Compare(a.White, b.White))
}

// Score returns the reply to a guess. Each peg of the secret answers for one
// peg of the guess at most, and a blank matches nothing.
func Score(guess, secret Code) Reply {
	var reply Reply
	var surplus [MaxColors + 1]int8 // unmatched pegs of the secret less those of the guess
	for ; guess|secret != 0; guess, secret = guess<<4, secret<<4 {
		guessed, hidden := guess>>28, secret>>28
		if guessed == hidden {
			reply.Black++
			continue
		}
		if surplus[guessed] > 0 {
			reply.White++
		}
		if surplus[hidden] < 0 {
			reply.White++
		}
		surplus[guessed]--
		surplus[hidden]++
	}
	return reply
}

// Score returns the reply to a guess under the game's rules.
func (g Game) Score(guess, secret Code) Reply {
	reply := Score(guess, secret)
	if g.BlackOnly {
		reply.White = 0
	}
	return reply
}

// Turn is a guess with its reply.
type Turn struct {
	Guess Code
	Reply Reply
}

// String writes the turn as "1123:1,0".
func (t Turn) String() string { return t.Guess.String() + ":" + t.Reply.String() }
