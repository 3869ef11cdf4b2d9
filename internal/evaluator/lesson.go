package evaluator

import (
	"math/rand/v2"
	"slices"

	"github.com/tilemind/tilemind/internal/network"
	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// This file serves training only. It says what each network should have answered.

// A Lesson adds something to a learner's batch, and returns the squared error of the main answer.
type Lesson func(*network.Learner) float32

// example returns the lesson of one input. Its loss writes the derivative by each output.
func example(inputs []network.Term, loss func(outputs, errors []float32) float32) Lesson {
	return func(l *network.Learner) (squared float32) {
		l.Learn(inputs, func(outputs, errors []float32) { squared = loss(outputs, errors) })
		return squared
	}
}

// PlacesLesson teaches a seat's chances at a standing.
func PlacesLesson(s *table.Standing, seat table.Seat, truth [4]float32) Lesson {
	var in inputs
	in.standing(s, seat)
	never := noFourth(s)
	return example(in.terms, func(outputs, errors []float32) float32 { return teachShares(outputs, errors, truth[:], never, 1) })
}

func teachShares(outputs, errors, truth []float32, never uint, weight float32) (loss float32) {
	network.Shares(errors[:len(truth)], outputs, never)
	var total float32
	for i, p := range truth {
		total += p * one(never>>i&1 == 0)
	}
	for i, p := range truth {
		loss += (errors[i] - p) * (errors[i] - p)
		errors[i] = weight * (total*errors[i] - p) * one(never>>i&1 == 0)
	}
	return loss
}

// Ending returns what became of a seat's hand.
func Ending(t *table.Table, s *table.Settlement, seat table.Seat) (o Outcome) {
	for _, win := range s.Wins {
		if win.Seat == seat {
			return won(valueOf(&win.Result), win.From == table.NoSeat, !win.Hand.IsClosed())
		}
	}
	place := NotReady - count(s.Ready[seat])
	switch {
	case t.Ending > table.Exhausted:
		place = Abort
	case t.Ending == table.Exhausted:
	case s.Wins[0].From == table.NoSeat:
		place = OtherTsumo
	case s.Wins[0].From == seat:
		place = DealIn
	default:
		place = OtherRon
	}
	o[place] = 1
	return o
}

// Threatened reports whether an opponent is in riichi.
func (c *Choice) Threatened() bool { return c.at.riichi > 0 }

// Lesson teaches the outcome of the hand that the choice leaves, as the position shows it: that of the choice,
// or one of the same moment that shows less. The truth may be filled in later. A move that ends the hand has none.
func (c *Choice) Lesson(p *Position, truth *Outcome) (lesson Lesson, has bool) {
	if c.ends {
		return lesson, false
	}
	h, b := c.hand, new(bounds)
	if p == nil {
		p = c.at
	} else {
		_, accepts := h.Accepts(&h.tiles)
		h.melded, h.furiten = p.melded(h.melds), h.furiten&(accepts|h.passed|p.hand().furiten)
	}
	inputs := p.inputs(&h, b)
	// The nearer a hand is to a win, the more luck there is in what follows.
	weight := [...]float32{0.4, 1, 2}[min(h.Shanten(&h.tiles), 2)]
	return example(inputs, func(outputs, errors []float32) float32 { return b.teach(outputs, errors, truth, weight) }), true
}

func (p *Position) inputs(h *hand, b *bounds) []network.Term {
	p.outcome(h, b)
	return slices.Concat(p.shared.terms, p.e.in.terms)
}

// SearchLessons teach how the leading choices differ by a look at some of their draws: the hands as they are left, and as
// they are about to draw. There is little luck in that, so it weighs more than what follows in play, which has to set their level.
func (p *Position) SearchLessons(choices []Choice, random *rand.Rand) []Lesson {
	const weight, hits, misses = 10, 4, 5
	leading := p.leading(choices, 3)
	if len(leading) == 0 || p.riichi > 0 {
		return nil
	}
	// The look's bias differs with the shanten, and near hands take long.
	shanten := leading[0].shanten()
	leading = slices.DeleteFunc(leading, func(c *Choice) bool { return c.shanten() != shanten })
	if len(leading) < 2 || random.Float32() >= [...]float32{0, 0.1, 0.25, 0.4}[min(shanten, 3)] {
		return nil
	}
	offset := random.Float32()
	others := p.sample(allKinds, misses, offset)
	var left, drawing []sibling
	for _, c := range leading {
		_, accepts := c.hand.Accepts(&c.hand.tiles)
		advancing := c.at.sample(accepts, hits, offset)
		surprise, next := c.surprise(&advancing, &others), c.aboutToDraw()
		left, drawing = append(left, c.sibling(&surprise)), append(drawing, next.sibling(&surprise))
	}
	return []Lesson{contrast(left, weight), contrast(drawing, weight)}
}

// sample returns the chances of n draws among some tiles, evenly spaced. If there are no more kinds than that, they all count.
func (p *Position) sample(tiles mahjong.TileSet, n int, offset float32) (chances [mahjong.Kinds]float32) {
	if tiles.Len() <= n+1 {
		return p.draw
	}
	whole := p.chance(tiles)
	for t := range tiles.All() {
		next := offset + p.draw[t]*float32(n)/max(whole, 1e-9)
		chances[t], offset = float32(int(next)-int(offset)), next
	}
	return chances
}

// A sibling is one of the hands that a decision may leave.
type sibling struct {
	inputs []network.Term
	bounds
	found Outcome
}

func (c *Choice) sibling(surprise *Outcome) (s sibling) {
	s.inputs, s.found = c.at.inputs(&c.hand, &s.bounds), c.Outcome
	s.found.Mix(surprise, 1)
	return s
}

func contrast(siblings []sibling, weight float32) Lesson {
	return func(l *network.Learner) float32 {
		var said, missed [3]Outcome
		for i := range siblings {
			s := &siblings[i]
			said[i], missed[i] = s.outcome(l.Run(s.inputs)), s.found
			missed[i].Mix(&said[i], -1)
		}
		common := mean(missed[:len(siblings)])
		for i := range siblings {
			said[i].correct(&missed[i], &common)
			l.Learn(siblings[i].inputs, func(outputs, errors []float32) { siblings[i].teach(outputs, errors, &said[i], weight) })
		}
		return 0
	}
}

// Shift multiplies the chances to win and to deal in. The other players' wins make up the difference.
// That may take one truth out of range, but not the mean of many.
func (o *Outcome) Shift(wins, dealIns float32) {
	others := o[OtherTsumo] + o[OtherRon]
	more := (wins-1)*o.Win() + (dealIns-1)*o[DealIn]
	for i := range o {
		switch {
		case i < DealIn || i >= Opened:
			o[i] *= wins
		case i == DealIn:
			o[i] *= dealIns
		case i == OtherTsumo || i == OtherRon:
			o[i] -= more * (o[i] + 1e-6) / (others + 2e-6)
		}
	}
}

// Bets returns how many sticks lie on the table before the choice's own.
func (c *Choice) Bets() int { return c.at.standing.Sticks }

// teach weighs an error in the mean points as well as the chances, since the points decide between moves.
func (b *bounds) teach(outputs, errors []float32, truth *Outcome, weight float32) float32 {
	const stress, side = 2, 0.15 // the weights of the points, and of what only explains
	f := b.forecast(outputs)
	ended := [endings]float32{truth.By(Ron), truth.By(Tsumo)}
	copy(ended[2:], truth[DealIn:Sticks])
	teachShares(outputs, errors, ended[:], b.never, 1)

	points := [endings]float32{2 * f.sizes[0].mean(), 2 * f.sizes[1].mean(), -1.5, -0.5, 0, 0.4, -0.3, 0} // in 4,000s, roughly
	mean, gap := float32(0), -2*(truth.sizes(Ron).mean()+truth.sizes(Tsumo).mean())
	for i, chance := range f.endings {
		mean += chance * points[i]
		gap -= ended[i] * points[i] * one(i >= 2)
	}
	gap += mean
	for i, chance := range f.endings {
		errors[i] += stress * gap * chance * (points[i] - mean)
	}
	for win := range f.sizes {
		for source, share := range f.sources[win] {
			var emits sizes
			if source < shifts {
				emits = b.exact[win][source]
			} else {
				emits[source-shifts] = 1
			}
			explained := float32(0)
			for i, p := range truth.sizes(Tsumo * win) {
				explained += p * (emits[i] + 1e-6) / (f.sizes[win][i] + 1e-6)
			}
			errors[sizeOutputs+win*sources+source] = share * ((ended[win]-explained)/2 + stress*gap*f.endings[win]*(2*emits.mean()-points[win]))
		}
	}
	all := errors
	outputs, errors = outputs[otherOutputs:], errors[otherOutputs:]
	errors[0] = (outputs[0] - truth[Sticks]) * 2
	if least := f.endings[0] + f.endings[1] + f.endings[ending(Ready)]; !b.ready {
		errors[1] = side * (least + (1-least)*network.Chance(outputs[1]) - truth[Tenpai])
	}
	for i, win := Opened, truth.Win(); i < outcomeLen; i++ {
		errors[i-Sticks] = side * (win*network.Chance(outputs[i-Sticks]) - truth[i])
	}
	for i := range all {
		all[i] *= weight
	}
	return gap * gap
}

// A Fate is what became of a seat's hand, as the reader should foresee it.
type Fate struct {
	wins, pays, drawn, ready bool
	size                     sizes
}

// FateOf returns a seat's fate.
func FateOf(t *table.Table, s *table.Settlement, seat table.Seat) Fate {
	f := Fate{drawn: t.Ending == table.Exhausted, ready: s.Ready[seat]}
	for _, win := range s.Wins {
		f.pays = f.pays || win.From == seat
		if win.Seat == seat {
			f.wins = true
			f.size.add(valueOf(&win.Result), 1)
		}
	}
	return f
}

// ReaderLessons teach what one opponent really holds. The fate may be filled in later.
// Weight makes up for any choice among opponents by whether they are ready.
func (p *Position) ReaderLessons(t *table.Table, seat table.Seat, fate *Fate, weight float32) (lessons []Lesson) {
	c, whole, ready := p.clues(seat), t.Players[seat].Hand(), t.Waits(seat) != 0
	var rons mahjong.TileSet
	var now sizes
	if ready && t.Waits(seat)&c.safe == 0 {
		situation := score.Situation{Round: t.Round, Seat: t.Wind(seat), Dora: t.Indicators, Norths: c.Norths, Riichi: c.Riichi, Ippatsu: t.Players[seat].Ippatsu}
		if c.Riichi { // any tile will do for the unknown ura-dora
			for i := range t.Indicators {
				unseen := t.Players[t.Next(seat)].Concealed
				situation.Ura = append(situation.Ura, unseen[(i+t.Wall)%len(unseen)])
			}
		}
		scorer := score.NewScorer(whole.Melds, situation, t.Rules.Scoring())
		for wait := range t.Waits(seat).All() {
			tiles := whole.Concealed
			tiles[wait]++
			if v := scorer.Value(&tiles, int(whole.Reds[0]+whole.Reds[1]+whole.Reds[2]), wait); v.Yaku != 0 {
				rons |= 1 << wait
				v.Han -= int(p.dora[wait]*min(tiles[wait], 3)) * count(v.Yakuman == 0)
				now.add(v, 1/float32(t.Waits(seat).Len()))
			}
		}
	}
	for suit := range mahjong.Honor + 1 {
		p.e.in.clues(&c, suit)
		var waits []wait
		if ready {
			waits = c.waits(make([]wait, 0, 36), suit)
		}
		hits, left, held := inSuit(rons, suit), slices.Clone(p.left[9*suit:][:ranksOf(suit)]), whole.Concealed[9*suit:]
		lessons = append(lessons, example(slices.Clone(p.e.in.terms), func(outputs, errors []float32) float32 {
			for r, n := range left {
				errors[heldOutputs+r] = weight * 0.2 * (float32(n)*network.Chance(outputs[heldOutputs+r]) - float32(held[r]))
			}
			if suit == mahjong.Honor {
				fate.teach(outputs, errors, ready, weight)
				teachShares(outputs[nowOutputs:], errors[nowOutputs:], now[:], 0, 0.5)
			}
			return teachWaits(outputs, errors, waits, hits)
		}))
	}
	return lessons
}

func (f *Fate) teach(outputs, errors []float32, ready bool, weight float32) {
	for i, truth := range [...]bool{ready, f.wins, f.pays, f.ready} {
		errors[readyOutput+i] = weight * (network.Chance(outputs[readyOutput+i]) - one(truth)) * [...]float32{1.5, 0.5, 0.3, one(f.drawn) / 2}[i]
	}
	teachShares(outputs[laterOutputs:], errors[laterOutputs:], f.size[:], 0, weight/2)
}

func teachWaits(outputs, errors []float32, waits []wait, hits uint16) (loss float32) {
	var odds, slopes [9]float32
	var each [48]float32
	for i, w := range waits {
		each[i] = w.odds(outputs)
		for r := range mahjong.TileSet(w.ranks).All() {
			odds[r] += each[i]
		}
	}
	for r, x := range odds {
		if miss := x/(1+x) - float32(hits>>r&1); x > 0 {
			slopes[r], loss = miss/x, loss+miss*miss
		}
	}
	for i, w := range waits {
		for r := range mahjong.TileSet(w.ranks).All() {
			errors[w.output] += 2 * slopes[r] * each[i]
		}
	}
	return loss
}
