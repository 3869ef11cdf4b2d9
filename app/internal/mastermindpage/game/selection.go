package game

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

// Spot is a node of a strategy, with the way to it.
type Spot struct {
	Node  *mastermind.Node
	Turns []mastermind.Turn
}

func (s Spot) Path() tree.Path {
	path := tree.Path{}
	for _, turn := range s.Turns {
		path = append(path, turn.Reply.String())
	}
	return path
}

func (s Spot) child(b mastermind.Branch) Spot {
	return Spot{b.Next, append(slices.Clip(s.Turns), mastermind.Turn{Guess: s.Node.Guess, Reply: b.Reply})}
}

// Descend follows as much of a path as the tree has.
func Descend(root *mastermind.Node, path tree.Path) Spot {
	at := Spot{Node: root}
	for _, reply := range path {
		i := slices.IndexFunc(at.Node.Branches, func(b mastermind.Branch) bool { return b.Reply.String() == reply })
		if i < 0 {
			break
		}
		at = at.child(at.Node.Branches[i])
	}
	return at
}

// trace plays a secret through the tree, to the guess that finds it.
func trace(g mastermind.Game, root *mastermind.Node, secret mastermind.Code) (end Spot, found bool) {
	end = Spot{Node: root}
	for end.Node.Guess != secret {
		reply := g.Score(end.Node.Guess, secret)
		next := end.Node.Next(reply)
		if next == nil {
			return Spot{}, false
		}
		end = end.child(mastermind.Branch{Reply: reply, Next: next})
	}
	return end, true
}

// Lit returns the node that finds the typed secret, if that is still possible.
func (s State) Lit(root *mastermind.Node) (end Spot, found bool) {
	secret, err := s.ParseCode(peg.Tidy(s.Secret))
	fits, _ := sift(s.Game, []mastermind.Code{secret}, s.Start)
	if err != nil || len(fits) == 0 || !canBeSecret(s.Game, secret) {
		return Spot{}, false
	}
	return trace(s.Game, root, secret)
}

// canBeSecret tells the secrets from the codes that may only be guessed.
func canBeSecret(g mastermind.Game, code mastermind.Code) bool {
	text := g.Format(code)
	g.Blanks, g.RepeatsInGuesses = false, false
	_, err := g.ParseCode(text)
	return err == nil
}

// Selection returns the selected node.
func (s State) Selection(root *mastermind.Node) Spot {
	if end, found := s.Lit(root); found && s.at == "" {
		return end
	}
	return Descend(root, strings.Split(s.at, atStep))
}

func (s State) WithSelection(path tree.Path) State {
	s.at = strings.Join(path, atStep)
	if s.at == "" && s.Secret != "" {
		s.at = atRoot
	}
	return s
}

// Focus is the node that the page explains: the selected one, or the advice.
type Focus struct {
	Key     string
	Spot    Spot
	Problem mastermind.Problem // whose next guess is the node's
	Secrets []mastermind.Code
	Depth   int
}

// FocusOn reuses the last focus if it is still right.
func FocusOn(at Spot, root mastermind.Problem, secrets []mastermind.Code, last Focus) Focus {
	f := Focus{Spot: at, Problem: root}
	f.Problem.After, f.Problem.First = slices.Concat(root.After, at.Turns), 0
	f.Key = ProblemKey(f.Problem)
	if f.Key == last.Key && at.Node == last.Spot.Node {
		return last
	}
	f.Secrets, _ = sift(root.Game, secrets, at.Turns)
	f.Depth = len(at.Node.Lengths())
	return f
}

// Split returns how many replies a guess can get, and the codes left by the worst.
func Split(n *mastermind.Node) (parts, largest int) {
	parts = len(n.Branches)
	if n.Wins {
		parts, largest = parts+1, 1
	}
	for _, b := range n.Branches {
		largest = max(largest, b.Next.Secrets)
	}
	return parts, largest
}
