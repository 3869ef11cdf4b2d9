package search

// mostSteps limits the search for one permutation.
const mostSteps = 2000

// findGenerators finds permutations that generate the set's symmetries, beyond the
// swaps within classes of colours.
//
// The points to permute are the pegs and then the classes. For each point, from
// the last, it looks for a permutation that fixes all earlier points and sends
// this one to each later point that those found so far do not reach.
func (y *symmetry) findGenerators() {
	y.generators, y.generatorValues = y.generators[:0], y.generatorValues[:0]
	points := y.pegs + len(y.leaders)
	var orbit [8 + 16]int
	for point := range points {
		orbit[point] = point
	}
	for from := points - 2; from >= 0; from-- {
		for to := from + 1; to < points; to++ {
			if orbit[from] == orbit[to] || !y.alike(from, to) {
				continue
			}
			search := permutationSearch{symmetry: y, from: from, to: to, by: identity}
			y.steps = 0
			if search.place(0, 0, [16]uint32{}, [16]uint32{}) {
				y.generators, y.generatorValues = append(y.generators, search.by), append(y.generatorValues, y.values)
				for point, image := range search.images[:points] {
					merge(orbit[:points], orbit[point], orbit[image])
				}
			}
		}
	}
}

func merge(orbit []int, a, b int) {
	for point := range orbit {
		if orbit[point] == b {
			orbit[point] = a
		}
	}
}

// alike reports whether a symmetry might send one point to a later one, with the points before it fixed.
func (y *symmetry) alike(from, to int) bool {
	if from < y.pegs {
		return to < y.pegs && y.columns[from] == y.columns[to]
	}
	return y.weights[y.leaders[from-y.pegs]] == y.weights[y.leaders[to-y.pegs]]
}

// permutationSearch is the search for one permutation.
type permutationSearch struct {
	*symmetry
	from, to int
	images   [8 + 16]int
	by       permutation
}

// place tries each image for a point. before and after hash each colour's weights
// on the pegs placed so far and on their images: they must match up to order.
func (p *permutationSearch) place(point int, taken uint32, before, after [16]uint32) bool {
	points := p.pegs + len(p.leaders)
	p.steps++
	if p.steps > mostSteps || point == points {
		return point == points && p.preserves(&p.by)
	}
	first, end := 0, p.pegs
	switch {
	case point < p.from:
		first, end = point, point+1
	case point == p.from:
		first, end = p.to, p.to+1
	case point >= p.pegs:
		first, end = p.pegs, points
	}
	for image := first; image < end; image++ {
		if taken>>image&1 != 0 {
			continue
		}
		before, after := before, after
		if point < p.pegs && !p.placePeg(point, image, &before, &after) ||
			point >= p.pegs && !p.placeClass(p.leaders[point-p.pegs], p.leaders[image-p.pegs], &before, &after) {
			continue
		}
		p.images[point] = image
		if p.place(point+1, taken|1<<image, before, after) {
			return true
		}
	}
	return false
}

func (p *permutationSearch) placePeg(peg, image int, before, after *[16]uint32) bool {
	if p.columns[peg] != p.columns[image] {
		return false
	}
	var difference uint32
	for color := 1; color <= p.colors; color++ {
		before[color] = mix(before[color] + p.weights[color][peg])
		after[color] = mix(after[color] + p.weights[color][image])
		difference += before[color] - after[color]
	}
	p.by.peg[peg] = uint8(image)
	return difference == 0
}

// placeClass maps a class, colour by colour, to another of the same size.
func (p *permutationSearch) placeClass(color, image uint8, before, after *[16]uint32) bool {
	if before[color] != after[image] {
		return false
	}
	for ; color != 0 && image != 0; color, image = p.next[color], p.next[image] {
		p.by.color[color] = image
	}
	return color == image
}
