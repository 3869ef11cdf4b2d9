// Package check checks a certificate: a proof that no Mastermind strategy has a total
// under some bound, or that none keeps within a cap. docs/proofs.md has the format.
//
// It imports only the standard library, shares no code with the search, and does no
// search: it reads the certificate once, and never looks more than one guess ahead.
//
// The cost of a set of secrets, with so many guesses left, is the least over all
// guesses of the size of the set plus the costs of the guess's cells, the winning
// one aside. A guess that leaves the set whole is never the best. A lower bound has
// one of four proofs:
//
//	bySize     few secrets can be found in few guesses; this needs no certificate
//	byMembers  no secret tells all the others apart
//	byLemma    the set is a relabelling of one that is proven already
//	byGuesses  every guess is too dear: by the sizes of its cells, by proofs for
//	           its cells, or as the image under a symmetry of one that has those
package check

import (
	"context"
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	infinite = 1 << 50 // the cost of a set that cannot be solved within the cap
	uncapped = 1 << 30 // guesses left
	deepest  = 200     // proofs within proofs
)

// position is a set of secrets with the guesses left for it.
type position struct {
	set   []code
	left  int64
	parts int // no allowed guess has more different replies on the set, or on any subset
	depth int
}

type checker struct {
	*Reader
	game
	ctx    context.Context
	lemmas map[string]int64 // from lemmaName
}

// Check reads the rest of the certificate, and returns nil if it proves the claim.
// The caller must have made sure that the claim's game is of a size that fits in memory.
func (r *Reader) Check(ctx context.Context) (err error) {
	defer r.catch(&err)
	c := checker{r, newGame(r.Rules), ctx, map[string]int64{}}
	root := position{set: c.secrets(), left: uncapped, parts: c.replies}
	r.require(len(root.set) > 0, "no secret fits the turns played")
	if r.MaxGuesses > 0 {
		root.left = min(int64(r.MaxGuesses-len(r.After)), uncapped)
	}
	claim := r.bound()
	switch {
	case root.left <= 0:
	case r.First != 0:
		r.require(c.allows(r.First), "the first guess is no code of the game")
		r.require(c.byCells(root, c.encode(r.First)) >= claim, "the first guess is not shown to cost so much")
	default:
		c.byGuesses(root, claim)
	}
	r.end()
	r.LowerBound, r.Impossible = claim, claim == infinite
	return nil
}

// poll gives up once the context has ended. It goes before each pass over a set.
func (c *checker) poll() {
	if err := c.ctx.Err(); err != nil {
		panic(failure{err})
	}
}

// bySize bounds the cost of so many secrets.
//
// One guess finds one secret at most. If k guesses find at most c, then k+1 find at
// most parts·c, and at most 1+(replies-1)·c, since the winning reply has one secret.
// Each secret beyond those that k guesses find costs a guess more.
func (c *checker) bySize(size, parts int, left int64) (cost int64) {
	n := int64(size)
	for found := int64(0); found < n; left-- {
		if left == 0 {
			return infinite
		}
		cost += n - found
		found = max(found+1, min(int64(parts)*found, 1+int64(c.replies-1)*found))
	}
	return cost
}

// prove reads a proof for a position, and returns the bound that it shows.
func (c *checker) prove(p position) int64 {
	c.require(p.depth < deepest, "the proofs are nested too deeply")
	switch c.number(3) {
	case 1:
		return c.byMembers(p)
	case 2:
		bound, proven := c.lemmas[c.lemmaName(p)]
		c.require(proven, "a lemma is used before it is proven")
		return bound
	case 3:
		name := c.lemmaName(p)
		claim := c.bound()
		c.byGuesses(p, claim)
		c.lemmas[name] = max(c.lemmas[name], claim)
		return claim
	}
	c.require(false, "there is no such kind of proof")
	return 0
}

// byMembers shows that n secrets cost at least 2n. To cost 2n-1, one must be found by
// the first guess and every other by the second.
func (c *checker) byMembers(p position) int64 {
	for _, guess := range p.set {
		c.poll()
		var seen uint64
		for _, secret := range p.set {
			seen |= 1 << reply(guess, secret)
		}
		c.require(bits.OnesCount64(seen) < len(p.set), "a secret tells all the others apart")
	}
	return 2 * int64(len(p.set))
}

// lemmaName reads a symmetry of the game, which keeps every cost, and names the position's image.
func (c *checker) lemmaName(p position) string {
	name := binary.AppendUvarint(nil, uint64(p.left%uncapped))
	var last uint32
	for _, image := range c.symmetry().images(p.set) {
		name, last = binary.AppendUvarint(name, uint64(image-last)>>(32-4*c.Pegs)), image
	}
	return string(name)
}

// symmetry reads a permutation of pegs and colours. Any such keeps the replies, and
// one that keeps the rule of the first peg maps guesses to guesses.
func (c *checker) symmetry() (s symmetry) {
	s.pegs = c.Pegs
	var pegs, colors uint
	for peg := range c.Pegs {
		s.peg[peg] = c.number(c.Pegs - 1)
		pegs |= 1 << s.peg[peg]
	}
	for color := 1; color <= c.Colors; color++ {
		s.color[color] = c.number(c.Colors)
		colors |= 1 << s.color[color]
	}
	c.require(pegs == 1<<c.Pegs-1 && colors == 2<<c.Colors-2, "a symmetry is not a permutation")
	c.require(c.NotFirst == 0 || s.peg[0] == 0 && s.color[c.NotFirst] == c.NotFirst, "a symmetry moves the leading zero")
	return s
}

// byGuesses shows that every guess costs at least the claim.
func (c *checker) byGuesses(p position, claim int64) {
	p.parts = c.number(c.replies) // unrefuted checks it
	symmetries := make([]symmetry, c.number(64))
	for i := range symmetries {
		symmetries[i] = c.symmetry()
		same := slices.EqualFunc(symmetries[i].images(p.set), p.set, func(image uint32, secret code) bool { return image == secret.pegs })
		c.require(same, "a symmetry does not map the set onto itself")
	}
	open := c.unrefuted(p, claim)

	// A colour that no secret has scores nothing, as a blank does, so guesses are
	// known by their other pegs. A symmetry of the set maps those colours to each other.
	used := usedColors(p.set)
	refuted := map[uint32]bool{}
	for index := c.number(len(c.guesses)); index > 0; index = c.number(len(c.guesses)) {
		guess := c.guesses[index-1]
		c.require(!c.Consistent || slices.Contains(p.set, guess), "a guess is not consistent")
		c.require(c.byCells(p, guess) >= claim, "a guess is not shown to cost so much")
		for orbit := []uint32{blankUnused(guess.pegs, used)}; len(orbit) > 0; orbit = orbit[1:] {
			if !refuted[orbit[0]] {
				refuted[orbit[0]] = true
				for i := range symmetries {
					orbit = append(orbit, symmetries[i].apply(orbit[0]))
				}
			}
		}
	}
	for _, guess := range open {
		c.require(refuted[blankUnused(guess, used)], "a guess is left out")
	}
}

// byCells reads the proofs for some cells of a guess, and returns the bound on its cost.
func (c *checker) byCells(p position, guess code) int64 {
	c.poll()
	var cells [mostReplies][]code
	for _, secret := range p.set {
		r := reply(guess, secret)
		cells[r] = append(cells[r], secret)
	}
	cells[c.win] = nil
	var bounds [mostReplies]int64
	for r, cell := range cells[:c.win] {
		bounds[r] = c.bySize(len(cell), p.parts, p.left-1)
	}
	for r := c.number(c.win) - 1; r >= 0; r = c.number(c.win) - 1 {
		cell := position{cells[r], p.left - 1, p.parts, p.depth + 1}
		c.require(len(cell.set) > 0 && cell.left > 0, "there is a proof for a cell that needs none")
		if cell.left >= int64(len(cell.set)) || p.left == uncapped {
			cell.left = uncapped // a bound without the cap holds with it too
		}
		bounds[r] = max(bounds[r], c.prove(cell))
	}
	cost := int64(len(p.set))
	for _, bound := range bounds {
		cost += bound
	}
	return cost
}

// unrefuted returns the guesses that split the set, and that the sizes of their cells do not
// show to cost the claim. It also checks that no guess has more parts than the position says.
func (c *checker) unrefuted(p position, claim int64) (open []uint32) {
	n := len(p.set)
	costs := make([]int64, n+2)
	for size := range costs {
		costs[size] = c.bySize(size, p.parts, p.left-1)
	}
	// The winning cell is counted as a cell of one, and then taken off again.
	win := costs[1]
	families := c.families
	if c.Consistent {
		families = familiesOf(p.set)
	}
	for _, family := range families {
		c.poll()
		parts, cost := c.bestOfFamily(family[0], p.set, costs)
		if parts <= p.parts && cost-win >= claim {
			continue
		}
		for _, guess := range family {
			c.poll()
			var sizes [mostReplies]int32
			for _, secret := range p.set {
				sizes[reply(guess, secret)]++
			}
			parts, cost := 0, int64(n)-win*int64(sizes[c.win])
			for _, size := range sizes[:c.win+1] {
				parts, cost = parts+min(int(size), 1), cost+costs[size]
			}
			c.require(parts <= p.parts, "a guess has more parts than is said")
			if cost < claim && (parts > 1 || sizes[c.win] > 0) {
				open = append(open, guess.pegs)
			}
		}
	}
	return open
}

// bestOfFamily bounds the parts and the cost of all rearrangements of a guess at once.
// They have the same number k of pegs in common with a secret, and k pegs in common
// make at most k+1 replies. The costs are convex, so equal cells are the cheapest.
func (c *checker) bestOfFamily(guess code, set []code, costs []int64) (parts int, cost int64) {
	var inCommon [9]int32
	for _, secret := range set {
		inCommon[bits.OnesCount64(guess.colors&secret.colors)]++
	}
	cost = int64(len(set))
	for k, secrets := range inCommon[:c.Pegs+1] {
		cells := int32(min(k+1, c.Pegs)) // with all pegs in common, one alone cannot be white
		size, larger := secrets/cells, secrets%cells
		parts += int(min(secrets, cells))
		cost += int64(larger)*costs[size+1] + int64(cells-larger)*costs[size]
	}
	return parts, cost
}
