// Package search finds and proves optimal Mastermind strategies.
package search

// AnyGuess leaves the first guess to the search.
const AnyGuess = -1

// Task is a problem in the search's own terms: a code is its index in Codes.
type Task struct {
	Pegs, Colors          int
	NoRepeats, Consistent bool
	// Codes lists the game's codes in ascending order, four bits a peg from the top, colours from 1.
	Codes []uint32
	// Secrets are the codes still possible, in ascending order, after the guesses Played.
	Secrets, Played []uint16
	First           int // a code, or AnyGuess
	Cap             int // on the guesses still to come; 0 for none
	Jobs            int
	Memory          int64
	Report          func(State) // may be nil
}

// State is what a search knows so far.
type State struct {
	Plan            *Plan // nil until one is found
	LowerBound      int   // on the total
	DepthBound      int   // on the depth; set by Shallowest alone
	Impossible      bool  // no plan meets the cap
	Nodes           int64
	Ranked, Guesses int
}

// Plan is a strategy for a set of secrets. It is never changed once built. A nil
// Plan stands for the obvious one for one or two secrets: guess them in order.
type Plan struct {
	Guess uint16
	reply uint8 // that leads here from the parent
	depth uint8
	total int32
	next  []*Plan
}

// After returns the plan that follows a reply.
func (p *Plan) After(black, white int) *Plan {
	if p == nil {
		return nil
	}
	common := black + white
	return p.after(uint8(common*(common+1)/2 + black))
}

func (p *Plan) after(reply uint8) *Plan {
	for _, next := range p.next {
		if next.reply == reply {
			return next
		}
	}
	return nil
}

// Value is the worth of one guess.
type Value struct {
	Guess                        uint16
	Alike, Parts, Largest, Total int
	Wins, Exact, BreaksCap       bool
}

// Rule is a classic heuristic.
type Rule int

// The rules.
const (
	SmallestLargest Rule = iota
	MostParts
	MostEntropy
	LeastExpected
)
