package mahjong

// Counts holds how many copies there are of each kind, indexed by [Tile].
type Counts [Kinds]uint8

// Count tallies pieces by kind.
func Count(pieces []Piece) Counts {
	var c Counts
	for _, p := range pieces {
		c[p.Tile]++
	}
	return c
}

// Len returns the number of tiles.
func (c Counts) Len() int {
	total := 0
	for _, n := range c {
		total += int(n)
	}
	return total
}

// Set returns the kinds of which there is at least one copy.
func (c Counts) Set() TileSet { return c.atLeast(1) }

func (c *Counts) atLeast(n uint8) TileSet {
	var s TileSet
	for t, have := range c {
		if have >= n {
			s |= 1 << t
		}
	}
	return s
}

// String returns the tiles in mpsz notation.
func (c Counts) String() string { return Hand{Concealed: c}.String() }
