// Lower bounds that need no scan of the guesses.
//
//	sizeBound  by how many secrets k guesses can find at most: see capacities
//	byMembers  2n-1 or 2n for n secrets, by trying the secrets themselves as guesses

package search

import (
	"strconv"

	"github.com/tilemind/tilemind/solver/mastermind/internal/scan"
)

// bound is what is known of a cost.
type bound struct {
	value   int  // the cost is at least this
	exact   bool // and at most this
	scanned bool // looking one guess ahead gives no more
}

func (b bound) String() string {
	if b.exact {
		return strconv.Itoa(b.value)
	}
	return "at least " + strconv.Itoa(b.value)
}

// settles reports whether a bound answers a search under a cutoff.
func (b bound) settles(cutoff int) bool { return b.exact || b.value >= cutoff }

func stronger(a, b bound) bound {
	return bound{max(a.value, b.value), a.exact || b.exact, a.scanned || b.scanned}
}

func contradict(a, b bound) bool { return a.exact && b.value > a.value || b.exact && a.value > b.value }

// capacities bounds the cost of a set by its size.
//
// Say that no guess splits a set into more than P parts. No guess splits a subset
// into more, so this holds all the way down the tree. One guess finds one secret
// at most. If k guesses find at most c secrets, then k+1 guesses find at most P·c,
// and also at most 1+(R-1)·c, where R counts the game's replies, of which one wins.
// The secrets beyond the capacity of k guesses all need another guess, and the
// cost is the number that need a first guess, plus those that need a second, and so on.
type capacities struct {
	within    [][]int         // [P][k-1]: the most secrets that k guesses find
	penalties []*scan.Penalty // [P]: the same, for pricing cells
}

func newCapacities(replies, secrets int) capacities {
	c := capacities{make([][]int, replies+1), make([]*scan.Penalty, replies+1)}
	for parts := 1; parts <= replies; parts++ {
		within := []int{1}
		for most := 1; most < secrets && parts > 1; {
			most = min(parts*most, 1+(replies-1)*most)
			within = append(within, most)
		}
		// Leaving thresholds out only weakens the bound.
		c.within[parts], c.penalties[parts] = within, scan.NewPenalty(within[:min(len(within), mostThresholds)], 1, secrets)
	}
	return c
}

const mostThresholds = 12

// sizeBound returns a lower bound on the cost of a set of some size.
func (c *capacities) sizeBound(size, parts, left int) int {
	if left == 0 {
		return infinite
	}
	cost := size
	for k, most := range c.within[parts] {
		if size <= most {
			break
		}
		if k+1 == left {
			return infinite
		}
		cost += size - most
	}
	return cost
}

// capacity returns the most secrets that one or more guesses can find.
func (c *capacities) capacity(parts, guesses int) int {
	within := c.within[parts]
	return within[min(guesses, len(within))-1]
}

// byMembers bounds a set by trying its own members as guesses, and returns the
// guess that attains the bound if it is exact.
//
// One secret can be found by the first guess, and each other takes two or more.
// So n secrets cost at least 2n-1, and exactly that only if a member tells all
// the others apart. Failing that they cost at least 2n, which a member attains
// if it leaves just one pair together and there is a third guess for that pair.
func (s *searcher) byMembers(p position) (bound, uint32) {
	n := len(p.set)
	var buffer [scan.MaxReplies + 1]scan.Code
	codes := buffer[:n]
	for i, secret := range p.set {
		codes[i] = s.codes[secret]
	}
	found, guess := bound{value: 2 * n}, uint32(0)
	tolerated := min(p.left-2, 1)
	for i, member := range codes {
		var seen uint64
		clashes := 0
		for _, other := range codes {
			reply := scan.Reply(member, other) & 63
			clashes += int(seen >> reply & 1)
			if clashes > tolerated {
				break
			}
			seen |= 1 << reply
		}
		if clashes == 0 {
			return bound{value: 2*n - 1, exact: true}, p.set[i]
		}
		if clashes <= tolerated {
			found.exact, guess, tolerated = true, p.set[i], 0
		}
	}
	return found, guess
}

// membersMaySettle reports whether byMembers can settle a position. It needs two guesses left.
func membersMaySettle(p position) bool { return len(p.set) <= p.parts+1 && p.left >= 2 }
