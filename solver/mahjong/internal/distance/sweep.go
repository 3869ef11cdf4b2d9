package distance

// A Sweep chooses the target shape of a suit rank by rank. Entry [a][b] is the
// best cost so far among targets with a runs that end on the next rank and b
// runs that end on the one after.
//
// Three equal runs hold the same tiles as three triplets, so no more than two
// need begin on any rank.
type Sweep [3][3]Vector

// Unlimited is a limit that no target reaches.
const Unlimited = 14

// Start returns the sweep before the first rank.
func Start() Sweep {
	s := blocked()
	s[0][0] = Nothing
	return s
}

func blocked() Sweep {
	row := [3]Vector{unreachable, unreachable, unreachable}
	return Sweep{row, row, row}
}

// Step passes a rank of which the hand has held copies and the target may use
// at most limit. Runs may begin there only if startsRun.
func (s *Sweep) Step(held, limit int, startsRun bool) Sweep {
	next, most := blocked(), 0
	if startsRun {
		most = 2
	}
	for a := range s {
		for b, v := range s[a] {
			if v == unreachable {
				continue
			}
			for c := 0; c <= most; c++ {
				next[b][c] = lesser(next[b][c], bestUse(v.withSets(c), a+b+c, held, limit))
			}
		}
	}
	return next
}

// bestUse adds any triplets and the pair to a rank on which runs use some copies.
func bestUse(v Vector, used, held, limit int) Vector {
	best := unreachable
	for ; used <= limit && v != unreachable; used, v = used+3, v.withSets(1) {
		best = lesser(best, v+Ones*Vector(max(used-held, 0)))
		if used+2 <= limit {
			best = lesser(best, v.withPair()+Ones*Vector(max(used+2-held, 0)))
		}
	}
	return best
}

// End returns the suit's vector after its last rank.
func (s *Sweep) End() Vector { return s[0][0] }

// OfSuit returns the vector of one suit. Nine ranks make a number suit, which has runs.
func OfSuit(held, limits []uint8) Vector {
	s := Start()
	for i, n := range held {
		s = s.Step(int(n), int(limits[i]), len(held) == 9 && i < 7)
	}
	return s.End()
}
