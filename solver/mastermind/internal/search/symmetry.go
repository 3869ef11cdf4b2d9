package search

// symmetry finds guesses that need no search because a lower one is just as good.
//
// Permuting the pegs, or the colours, of both a guess and a secret leaves the
// reply as it is. So a permutation that maps a set onto itself maps each plan for
// the set to another with the same total and depth, and consistent guesses to
// consistent ones. Colours that no secret has all score nothing, so where colours
// may repeat, one of them stands for all.
//
// The permutations are read from the set, not from the guesses that led to it.
// Hashes only propose them: each is checked on every secret before it is used.
// Missing one would cost time, never change a result.
type symmetry struct {
	*board
	profile
	set     []uint16
	members bitset
	visited bitset
	// Colours that can be swapped freely form a class, linked in ascending order.
	leader, next [16]uint8
	leaders      []uint8 // of the classes that the set uses
	classes      bool    // some class has two colours
	generators   []permutation
	orbit        []uint32
	steps        int
}

// permutation sends the colour c of peg p to color[c] of peg[p].
type permutation struct {
	peg   [8]uint8
	color [16]uint8
}

var identity = permutation{[8]uint8{0, 1, 2, 3, 4, 5, 6, 7}, [16]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}}

func (b *board) permute(packed uint32, by *permutation) uint32 {
	var image uint32
	for _, peg := range by.peg[:b.pegs] {
		image = withColor(image, int(peg), by.color[packed>>28])
		packed <<= 4
	}
	return image
}

func newSymmetry(b *board) *symmetry {
	return &symmetry{board: b, members: newBitset(len(b.codes)), visited: newBitset(len(b.codes))}
}

// distinctIfMany is distinct, for lists long enough to repay the work.
func (y *symmetry) distinctIfMany(set, guesses []uint16) []uint16 {
	const worthwhile = 8
	if len(guesses) < worthwhile {
		return guesses
	}
	return y.distinct(set, guesses)
}

// distinct keeps, in place, the lowest guess of each class. The guesses must hold
// whole classes, each in ascending order.
func (y *symmetry) distinct(set, guesses []uint16) []uint16 {
	y.analyze(set)
	if !y.classes && len(y.generators) == 0 {
		return guesses
	}
	clear(y.visited)
	kept := guesses[:0]
	for _, guess := range guesses {
		if packed := y.packed[guess]; !y.visited.has(guess) && y.normal(packed) == packed {
			kept = append(kept, guess)
			y.visitOrbit(guess)
		}
	}
	return kept
}

// classSizes returns the lowest guess of each class, and how many guesses each stands for.
func (y *symmetry) classSizes(set, guesses []uint16) (lowest []uint16, sizes []int) {
	y.analyze(set)
	clear(y.visited)
	classOf := make([]int32, len(y.codes))
	for _, guess := range guesses {
		normal := y.number(y.normal(y.packed[guess]))
		if !y.visited.has(normal) {
			for _, packed := range y.visitOrbit(normal) {
				classOf[y.number(packed)] = int32(len(lowest))
			}
			lowest, sizes = append(lowest, guess), append(sizes, 0)
		}
		sizes[classOf[normal]]++
	}
	return lowest, sizes
}

// visitOrbit marks and returns the normal guesses that the generators reach from one.
func (y *symmetry) visitOrbit(guess uint16) []uint32 {
	y.visited.add(guess)
	y.orbit = append(y.orbit[:0], y.packed[guess])
	for i := 0; i < len(y.orbit); i++ {
		for g := range y.generators {
			image := y.normal(y.permute(y.orbit[i], &y.generators[g]))
			if number := y.number(image); !y.visited.has(number) {
				y.visited.add(number)
				y.orbit = append(y.orbit, image)
			}
		}
	}
	return y.orbit
}

// normal renames the colours of each class in their order of appearance, which
// gives the lowest code that such renaming can.
func (y *symmetry) normal(packed uint32) uint32 {
	if !y.classes {
		return packed
	}
	var renamed, latest [16]uint8
	var image uint32
	for peg := range y.pegs {
		color := colorAt(packed, peg)
		if renamed[color] == 0 {
			leader := y.leader[color] & 15
			renamed[color] = leader
			if latest[leader] != 0 {
				renamed[color] = y.next[latest[leader]&15]
			}
			latest[leader] = renamed[color]
		}
		image = withColor(image, peg, renamed[color])
	}
	return image
}

// analyze finds the classes of colours and the generators of a set.
func (y *symmetry) analyze(set []uint16) {
	y.set = set
	y.profile.read(y.board, set)
	clear(y.members)
	for _, secret := range set {
		y.members.add(secret)
	}
	y.findClasses()
	y.findGenerators()
}

func (y *symmetry) preserves(by *permutation) bool {
	for _, secret := range y.set {
		if !y.members.has(y.number(y.permute(y.packed[secret], by))) {
			return false
		}
	}
	return true
}

func (y *symmetry) findClasses() {
	y.classes, y.leaders, y.next = false, y.leaders[:0], [16]uint8{}
	for color := uint8(1); int(color) <= y.colors; color++ {
		absent := !y.uses(color)
		y.leader[color] = color
		for earlier := color - 1; earlier > 0; earlier-- {
			swap := identity
			swap.color[color], swap.color[earlier] = earlier, color
			if y.weights[color] == y.weights[earlier] && absent == !y.uses(earlier) && (absent || y.preserves(&swap)) {
				y.leader[color], y.next[earlier], y.classes = y.leader[earlier], color, true
				break
			}
		}
		if leader := y.leader[color]; absent && !y.noRepeats {
			y.next[leader] = leader
		} else if !absent && leader == color {
			y.leaders = append(y.leaders, color)
		}
	}
}
