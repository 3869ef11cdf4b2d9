// Package search finds and proves optimal Mastermind strategies.
//
// The files fall into three groups, and only the first bears on what is proven:
//
//   - proof*.go computes costs and lower bounds by branch and bound, with the help
//     of symmetry*.go and memo.go. Start with proof.go.
//   - heuristic*.go finds good plans and orders moves. It proves nothing.
//   - schedule*.go decides what runs when, and on which thread.
//
// optimize.go and rank.go hold the entry points.
package search

// AnyGuess leaves the first guess to the search.
const AnyGuess = -1

// Task is a problem in the search's own terms: a code is its index in Codes.
type Task struct {
	Pegs, Colors          int
	NoRepeats, Consistent bool
	// Codes lists the game's codes in ascending order, four bits a peg from the top, colours from 1.
	Codes []uint32
	// Secrets are the codes still possible, in ascending order.
	Secrets  []uint16
	First    int // a code, or AnyGuess
	Cap      int // on the guesses still to come; 0 for none
	Jobs     int
	Memory   int64
	Report   func(State) // may be nil
	portable bool        // for tests: use no vector instructions
}

// State is what a search knows so far.
type State struct {
	Plan       *Plan // nil until one is found
	LowerBound int   // on the total
	DepthBound int   // on the depth; set by Shallowest alone
	Impossible bool  // no plan meets the cap
	Nodes      int64
	Values     []Value // for Rank: the exact ones so far; only ever appended to
	Guesses    int     // for Rank: in all
}
