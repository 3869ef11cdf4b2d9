package mastermindpage

import (
	"slices"
	"strings"

	"github.com/tilemind/tilemind/app/internal/peg"
	"github.com/tilemind/tilemind/app/internal/tree"
	"github.com/tilemind/tilemind/solver/mastermind"
)

// In a link, the selected node is its replies joined by atStep. With none named
// the selection follows the secret, so the root then needs a name of its own.
const (
	atStep = "-"
	atRoot = "root"
)

// spot is a node of a strategy, with the way to it.
type spot struct {
	node  *mastermind.Node
	turns []mastermind.Turn
}

func (s spot) path() tree.Path {
	path := tree.Path{}
	for _, turn := range s.turns {
		path = append(path, turn.Reply.String())
	}
	return path
}

func (s spot) child(b mastermind.Branch) spot {
	return spot{b.Next, append(slices.Clip(s.turns), mastermind.Turn{Guess: s.node.Guess, Reply: b.Reply})}
}

// descend follows as much of a path as the tree has.
func descend(root *mastermind.Node, path tree.Path) spot {
	at := spot{node: root}
	for _, reply := range path {
		i := slices.IndexFunc(at.node.Branches, func(b mastermind.Branch) bool { return b.Reply.String() == reply })
		if i < 0 {
			break
		}
		at = at.child(at.node.Branches[i])
	}
	return at
}

// trace plays a secret through the tree, to the guess that finds it.
func trace(root *mastermind.Node, secret mastermind.Code) (end spot, found bool) {
	end = spot{node: root}
	for end.node.Guess != secret {
		reply := mastermind.Score(end.node.Guess, secret)
		next := end.node.Next(reply)
		if next == nil {
			return spot{}, false
		}
		end = end.child(mastermind.Branch{Reply: reply, Next: next})
	}
	return end, true
}

// lit returns the node that finds the typed secret, if that is still possible.
func (s state) lit(root *mastermind.Node) (end spot, found bool) {
	secret, err := s.ParseCode(peg.Tidy(s.secret))
	fits, _ := sift([]mastermind.Code{secret}, s.after)
	if err != nil || len(fits) == 0 {
		return spot{}, false
	}
	return trace(root, secret)
}

// selection returns the selected node.
func (s state) selection(root *mastermind.Node) spot {
	if end, found := s.lit(root); found && s.at == "" {
		return end
	}
	return descend(root, strings.Split(s.at, atStep))
}

func (s state) withSelection(path tree.Path) state {
	if s.at = strings.Join(path, atStep); s.at == "" && s.secret != "" {
		s.at = atRoot
	}
	return s
}

// focus is the node that the page explains: the selected one, or the advice.
type focus struct {
	key     string
	spot    spot
	problem mastermind.Problem // whose next guess is the node's
	secrets []mastermind.Code
	depth   int
}

// focusOn reuses the last focus if it is still right.
func focusOn(at spot, from position, last focus) focus {
	f := focus{spot: at, problem: from.problem}
	f.problem.After, f.problem.First = slices.Concat(from.problem.After, at.turns), 0
	if f.key = problemKey(f.problem); f.key == last.key && at.node == last.spot.node {
		return last
	}
	f.secrets, _ = sift(from.secrets, at.turns)
	f.depth = len(at.node.Lengths())
	return f
}

// split returns how many replies a guess can get, and the codes left by the worst.
func split(n *mastermind.Node) (parts, largest int) {
	if parts = len(n.Branches); n.Wins {
		parts, largest = parts+1, 1
	}
	for _, b := range n.Branches {
		largest = max(largest, b.Next.Secrets)
	}
	return parts, largest
}
