package mastermind

import (
	"fmt"
	"slices"
)

// MaxDepth is the longest game that [Verify] follows.
const MaxDepth = 64

// TreeCause says why a tree is not a strategy for a problem.
type TreeCause int

// The causes of a [TreeError].
const (
	IllegalGuess      TreeCause = iota + 1 // the guess is no code of the game
	WrongFirstGuess                        // the problem fixes another guess
	InconsistentGuess                      // the guess cannot be the secret, which the problem demands
	MissingBranch                          // Secret gives the last reply of Path, and no branch follows it
	SpareBranch                            // the last reply of Path has a branch that no secret takes, or two branches
	TooDeep                                // Secret is not found within the cap, or within [MaxDepth]
)

// TreeError reports the first fault in a tree.
type TreeError struct {
	Cause  TreeCause
	Path   []Turn // from the root to the fault
	Guess  Code   // the guess at fault, if the cause is a guess
	Secret Code   // the secret that is lost, if one is
	Game   Game   // whose symbols write the codes
}

func (e *TreeError) Error() string {
	place := "at the root"
	if len(e.Path) > 0 {
		place = "after " + e.Game.FormatTurns(e.Path...)
	}
	switch e.Cause {
	case IllegalGuess:
		return fmt.Sprintf("%s: %q is not a code of this game", place, e.Game.Format(e.Guess))
	case WrongFirstGuess:
		return fmt.Sprintf("%s: %s is not the fixed first guess", place, e.Game.Format(e.Guess))
	case InconsistentGuess:
		return fmt.Sprintf("%s: %s cannot be the secret, and only consistent guesses are allowed", place, e.Game.Format(e.Guess))
	case MissingBranch:
		return fmt.Sprintf("%s: no guess follows, so the secret %s is never found", place, e.Game.Format(e.Secret))
	case SpareBranch:
		return place + ": no secret takes this branch"
	}
	return fmt.Sprintf("%s: no guess is left, and the secret %s is not found yet", place, e.Game.Format(e.Secret))
}

// Verify replays every secret of the problem through a tree, of which it reads
// only guesses and branches. It returns a strategy with a copy of the tree and
// every count worked out afresh, or a [*TreeError], or an error of
// [Problem.Secrets]. It does not search, so the result is never Proven.
func Verify(p Problem, tree *Node) (*Strategy, error) { return verifier{Problem: p}.verify(tree) }

type verifier struct {
	Problem
	// outline reports that the tree leaves out the ends of its games, where the secrets are guessed in order.
	outline bool
}

func (v verifier) verify(tree *Node) (*Strategy, error) {
	p := v.Problem
	secrets, err := p.Secrets()
	if err != nil {
		return nil, err
	}
	if fixed := p.fixedGuess(); tree != nil && fixed != 0 && tree.Guess != fixed {
		return nil, &TreeError{Cause: WrongFirstGuess, Guess: tree.Guess, Game: p.Game}
	}
	root, fault := v.replay(tree, secrets, make([]Turn, 0, MaxDepth))
	if fault != nil {
		fault.Game = p.Game
		return nil, fault
	}
	return &Strategy{Problem: p, Tree: root, Total: root.Total, Secrets: root.Secrets, Depth: len(root.Lengths())}, nil
}

// replay plays the secrets that reach a node. It reorders them.
func (v verifier) replay(node *Node, secrets []Code, path []Turn) (*Node, *TreeError) {
	if node == nil && v.outline {
		node = &Node{Guess: secrets[0]}
	}
	switch {
	case node == nil:
		return nil, &TreeError{Cause: MissingBranch, Path: path, Secret: secrets[0]}
	case len(path) == MaxDepth || !v.allows(len(path)+1):
		return nil, &TreeError{Cause: TooDeep, Path: path, Secret: secrets[0]}
	case v.checkCode(node.Guess) != nil:
		return nil, &TreeError{Cause: IllegalGuess, Path: path, Guess: node.Guess}
	case v.Consistent && !slices.Contains(secrets, node.Guess):
		return nil, &TreeError{Cause: InconsistentGuess, Path: path, Guess: node.Guess}
	}
	checked := &Node{Guess: node.Guess, Secrets: len(secrets), Total: len(secrets)}
	groups := v.groupByReply(node.Guess, secrets)
	for i, group := range groups {
		reply := v.Score(node.Guess, group[0])
		if reply == v.Win() {
			checked.Wins = true
			continue
		}
		next, fault := v.replay(node.Next(reply), group, append(path, Turn{node.Guess, reply}))
		if fault != nil {
			return nil, fault
		}
		checked.Branches = append(slices.Grow(checked.Branches, len(groups)-i), Branch{reply, next})
		checked.Total += next.Total
	}
	for i, branch := range node.Branches {
		repeated := slices.ContainsFunc(node.Branches[:i], func(b Branch) bool { return b.Reply == branch.Reply })
		if repeated || checked.Next(branch.Reply) == nil {
			return nil, &TreeError{Cause: SpareBranch, Path: append(path, Turn{node.Guess, branch.Reply})}
		}
	}
	return checked, nil
}

// groupByReply sorts the secrets by their reply to a guess, and returns the runs of equal replies.
func (g Game) groupByReply(guess Code, secrets []Code) [][]Code {
	if len(secrets) == 1 {
		return [][]Code{secrets}
	}
	keyed := make([]uint64, len(secrets))
	for i, secret := range secrets {
		reply := g.Score(guess, secret)
		keyed[i] = uint64(reply.Black)<<40 | uint64(reply.White)<<32 | uint64(secret)
	}
	slices.Sort(keyed)
	var groups [][]Code
	start := 0
	for i, key := range keyed {
		secrets[i] = Code(key)
		if i == len(keyed)-1 || key>>32 != keyed[i+1]>>32 {
			groups = append(groups, secrets[start:i+1])
			start = i + 1
		}
	}
	return groups
}
