// Package distance measures how many tiles a group of suits lacks for each
// number of sets, with and without the pair. It is the definition from which
// the tables are generated, and the fallback where they do not apply, as
// when melds lower the copies that a hand may conceal.
//
// No target uses more copies of a tile than exist, so a hand that would need a
// fifth copy is no special case.
package distance

// A Vector holds ten distances in lanes of six bits. Lane 2*sets+pair is the
// least number of tiles to draw so as to hold that many sets and pairs:
//
//	bit   54     48         18     12      6      0
//	   | 4+pair | 4 | ... | 1+pair | 1 | 0+pair | 0 |
//
// A lane is at most Far, so the sum of two fits in five bits and the sixth is
// free for comparisons.
type Vector uint64

const (
	// Lanes is the number of distances in a Vector.
	Lanes = 10
	// LaneBits is the width of a lane.
	LaneBits = 6
	// Far stands for "impossible". No real distance passes 14.
	Far = 15
	// Ones has 1 in every lane.
	Ones Vector = (1<<(Lanes*LaneBits) - 1) / (1<<LaneBits - 1)
	// Sizes has in every lane the number of tiles in its sets and pair.
	Sizes Vector = 2<<6 | 3<<12 | 5<<18 | 6<<24 | 8<<30 | 9<<36 | 11<<42 | 12<<48 | 14<<54

	guards      = Ones << (LaneBits - 1)
	unreachable = Far * Ones
	pairless    = (1<<(Lanes*LaneBits) - 1) / (1<<(2*LaneBits) - 1) * (1<<LaneBits - 1)
	// Nothing is the vector of no suits at all.
	Nothing = unreachable &^ Far
)

// Lane returns the lane for that many sets and the pair.
func Lane(sets int) int { return 2*sets + 1 }

// At returns the distance in a lane.
func (v Vector) At(lane int) int { return int(v >> (lane * LaneBits & 63) & (1<<LaneBits - 1)) }

// lesser returns the lane-wise minimum.
func lesser(a, b Vector) Vector {
	notLess := ((a | guards) - b) & guards
	pickB := notLess - notLess>>(LaneBits-1)
	return a&^pickB | b&pickB
}

// withSets moves every distance to the lane with n more sets.
func (v Vector) withSets(n int) Vector {
	shift := 2 * n * LaneBits
	return (v<<shift | unreachable&(1<<shift-1)) & (1<<(Lanes*LaneBits) - 1)
}

// withPair moves the distances without a pair to the lanes with one.
func (v Vector) withPair() Vector { return v&pairless<<LaneBits | unreachable&pairless }

// Merge returns the vector of two groups of suits taken together.
func Merge(a, b Vector) Vector {
	best := unreachable
	for sets := range Lanes / 2 {
		moved := a.withSets(sets)
		best = lesser(best, moved+Ones*Vector(b.At(2*sets)))
		best = lesser(best, moved.withPair()+Ones*Vector(b.At(2*sets+1)))
	}
	return best
}
