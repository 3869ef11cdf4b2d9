package mastermind

import (
	"fmt"
	"iter"
	"slices"
)

// Strategy is a tree of guesses for a problem, with what is known of its worth.
type Strategy struct {
	Problem Problem
	Method  Method
	Tree    *Node
	// Total is the number of guesses summed over all Secrets, and Depth the most for one.
	Total, Secrets, Depth int
	// LowerBound is a proven floor under the total of every strategy for the problem.
	LowerBound int
	// Proven reports that Total meets LowerBound: the strategy is optimal.
	Proven bool
}

// Average returns the expected number of guesses.
func (s *Strategy) Average() float64 { return float64(s.Total) / float64(s.Secrets) }

// WithLowerBound returns the strategy with a proven lower bound, if that is higher than
// its own. Nothing else sets Proven. A bound above the total is an [*InternalError].
func (s Strategy) WithLowerBound(bound int) (*Strategy, error) {
	if bound > s.Total {
		return nil, &InternalError{fmt.Sprintf("the lower bound %d is above the total %d of a verified tree", bound, s.Total)}
	}
	s.LowerBound = max(s.LowerBound, bound)
	s.Proven = s.LowerBound == s.Total
	return &s, nil
}

// Node is one guess of a strategy.
type Node struct {
	Guess Code
	// Branches holds a branch for each reply that can occur here and does not
	// win, ordered by black and then white pegs.
	Branches []Branch
	// Wins reports that the guess can be the secret.
	Wins bool
	// Secrets is the number of codes still possible before the guess, and Total
	// the number of guesses that they take from here, this one included.
	Secrets, Total int
}

// Branch leads from a reply to the next guess.
type Branch struct {
	Reply Reply
	Next  *Node
}

// Next returns the node that follows a reply, or nil if there is none.
func (n *Node) Next(reply Reply) *Node {
	for _, branch := range n.Branches {
		if branch.Reply == reply {
			return branch.Next
		}
	}
	return nil
}

// Lengths returns how many secrets take one guess, two guesses and so on. Its
// length is the depth of the tree.
func (n *Node) Lengths() []int {
	var lengths []int
	for game := range n.Games() {
		for len(lengths) < len(game) {
			lengths = append(lengths, 0)
		}
		lengths[len(game)-1]++
	}
	return lengths
}

// Games yields the turns played for each secret, in the order of the replies.
// The slice is reused from one game to the next.
func (n *Node) Games() iter.Seq[[]Turn] {
	return func(yield func([]Turn) bool) { n.walk(make([]Turn, 0, 16), yield) }
}

func (n *Node) walk(turns []Turn, yield func([]Turn) bool) bool {
	for _, branch := range n.Branches {
		if !branch.Next.walk(append(turns, Turn{n.Guess, branch.Reply}), yield) {
			return false
		}
	}
	return !n.Wins || yield(slices.Clip(append(turns, Turn{n.Guess, Reply{Black: n.Guess.length()}})))
}
