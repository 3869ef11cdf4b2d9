package mahjong

// Prospects tell what each possible draw does for a hand of 3n+1 tiles. They
// cover only tiles of which a copy is left.
type Prospects struct {
	// Advances are the draws that lower the shanten. A ready hand has none.
	Advances []Step
	// Improvements are the draws that leave the shanten as it is, but raise the ukeire.
	Improvements []Step
	// NextUkeire is the mean ukeire of the advances, weighted by copies left.
	NextUkeire float64
	// GoodUkeire is the copies left of the advances that reach a good wait, and
	// GoodShare their share of the ukeire. Both are 0 except at 1-shanten.
	GoodUkeire int
	GoodShare  float64
}

// A Step is a draw, and the discard that then leaves the most ukeire.
type Step struct {
	Draw    Tile
	Left    int // copies of Draw
	Discard Tile
	Ukeire  int
	// Good tells that after this draw some discard gives a good wait: more than
	// four tiles left, and no furiten.
	Good bool
}

func (an *analyst) prospects(hand Counts, s *Standing, discarded TileSet) *Prospects {
	p := &Prospects{}
	if s.Shanten > 0 {
		p.Advances = make([]Step, 0, s.Accepts.Len())
	}
	var before probe
	before.load(an.Evaluator, &hand)
	before.view.LoadGains()
	for t := range an.left.atLeast(1).All() {
		advances := s.Accepts.Has(t)
		if advances && s.Shanten == 0 {
			continue
		}
		after := before
		after.draw(t)
		if step := an.bestStep(&after, t, discarded); advances {
			p.Advances = append(p.Advances, step)
		} else if step.Ukeire > s.Ukeire {
			p.Improvements = append(p.Improvements, step)
		}
	}
	p.summarize(s.Ukeire)
	return p
}

// bestStep tries each discard but the tile just drawn that keeps the new shanten.
func (an *analyst) bestStep(p *probe, draw Tile, discarded TileSet) Step {
	step := Step{Draw: draw, Left: int(an.left[draw]), Ukeire: -1}
	_, spares := p.spares()
	spares &^= 1 << draw
	if spares == 0 {
		return step
	}
	var buffer [fullHand]Discard
	for _, d := range p.discards(buffer[:0], spares, an.unseen.minus(draw)) {
		good := d.Shanten == 0 && d.Ukeire > copies && !an.isFuriten(d, discarded|1<<d.Tile)
		if d.Ukeire > step.Ukeire || d.Ukeire == step.Ukeire && good && !step.Good {
			step.Discard, step.Ukeire = d.Tile, d.Ukeire
		}
		step.Good = step.Good || good
	}
	return step
}

func (p *Prospects) summarize(ukeire int) {
	if len(p.Advances) == 0 {
		return
	}
	next := 0
	for _, step := range p.Advances {
		next += step.Left * step.Ukeire
		if step.Good {
			p.GoodUkeire += step.Left
		}
	}
	p.NextUkeire, p.GoodShare = float64(next)/float64(ukeire), float64(p.GoodUkeire)/float64(ukeire)
}

// gain sums the ukeire that the improvements add, over every copy left.
func (p *Prospects) gain(ukeire int) int {
	total := 0
	for _, step := range p.Improvements {
		total += step.Left * (step.Ukeire - ukeire)
	}
	return total
}
