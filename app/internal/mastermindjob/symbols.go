package mastermindjob

import (
	"slices"
	"strings"

	"github.com/tilemind/tilemind/solver/mastermind"
)

// Renaming carries pegs over to other symbols. A peg keeps its name if the new symbols have it.
// Among as many colours, the other pegs take the names that are left, in order.
type Renaming struct{ From, To []rune }

// NewRenaming lists the pegs that get another name, in upper case.
func NewRenaming(old, now mastermind.Game) Renaming {
	if old.Colors != now.Colors {
		return Renaming{}
	}
	only := func(in, notIn mastermind.Game) []rune {
		return slices.DeleteFunc([]rune(strings.ToUpper(in.Alphabet())), func(symbol rune) bool {
			return strings.ContainsRune(strings.ToUpper(notIn.Alphabet()), symbol)
		})
	}
	return Renaming{only(old, now), only(now, old)}
}

// Apply returns a text of pegs under their new names, in upper case.
func (r Renaming) Apply(text string) string {
	return strings.Map(func(symbol rune) rune {
		if i := slices.Index(r.From, symbol); i >= 0 && i < len(r.To) {
			return r.To[i]
		}
		return symbol
	}, strings.ToUpper(text))
}

// Carry returns the same code in another game, or zero if that game forbids it.
func Carry(code mastermind.Code, old, now mastermind.Game) mastermind.Code {
	carried, _ := now.ParseCode(NewRenaming(old, now).Apply(old.Format(code)))
	return carried
}

// CarryTurns keeps the turns that mean the same in another game.
func CarryTurns(turns []mastermind.Turn, old, now mastermind.Game) (kept []mastermind.Turn) {
	if old.BlackOnly && !now.BlackOnly {
		return nil // their white pegs are not known
	}
	for _, turn := range turns {
		turn.Guess = Carry(turn.Guess, old, now)
		if now.BlackOnly {
			turn.Reply.White = 0
		}
		if turn.Guess != 0 {
			kept = append(kept, turn)
		}
	}
	return kept
}

func carryTree(n *mastermind.Node, old, now mastermind.Game) *mastermind.Node {
	carried := &mastermind.Node{Guess: Carry(n.Guess, old, now)}
	for _, b := range n.Branches {
		carried.Branches = append(carried.Branches, mastermind.Branch{Reply: b.Reply, Next: carryTree(b.Next, old, now)})
	}
	return carried
}
