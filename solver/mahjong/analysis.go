package mahjong

import (
	"cmp"
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong/internal/table"
)

// An Analysis tells how a hand stands and what to do with it.
type Analysis struct {
	Shanten int
	Left    Counts // see [Position.Left]
	// Standing describes a hand of 3n+1 tiles, and is nil for one of 3n+2.
	Standing *Standing
	// Choices has every distinct discard of a hand of 3n+2 tiles, best first:
	// by shanten, then ukeire, then furiten, then prospects.
	Choices []Choice
}

// A Choice is a discard and the hand that it leaves.
type Choice struct {
	Tile     Tile
	StepBack bool // it raises the shanten
	Standing
}

// A Standing describes a hand of 3n+1 tiles, which waits to draw.
type Standing struct {
	Shanten int
	Accepts TileSet // the draws that lower Shanten, even those with no copy left
	Ukeire  int     // the copies of them that are left
	// NeedsFifth tells that the hand would be nearer if a fifth copy of a tile
	// existed. Its split then looks better than its shanten.
	NeedsFifth bool

	// These three are set for a ready hand only.
	Shape    WaitShape // the name of the wait as a whole
	Readings []Reading // see [Evaluator.Readings]
	Furiten  bool      // the player has discarded one of the waits; never under the judge's rules

	// Prospects is nil unless the hand was looked at one draw deeper.
	Prospects *Prospects
}

// Rank answers for each discard without looking further. It takes microseconds.
// An error is one from [Position.Check].
func Rank(p Position) (Analysis, error) { return analyze(p, false) }

// Analyze is [Rank] with [Prospects] for a hand of 3n+1 tiles, or for the leading
// discards of one of 3n+2. Those are all that keep the shanten or, beyond
// 2-shanten, the three widest and any as wide. For the prospects of another
// discard, analyse the position after [Position.Discard].
func Analyze(p Position) (Analysis, error) { return analyze(p, true) }

// An analyst holds what all parts of one analysis share.
type analyst struct {
	*Evaluator
	left   Counts
	unseen unseen // left, in the form that counts a set at once
}

func analyze(p Position, deep bool) (Analysis, error) {
	if err := p.Check(); err != nil {
		return Analysis{}, err
	}
	hand, discarded := p.Hand.Concealed, p.Discarded.Set()
	visible := p.visible()
	an := analyst{p.Evaluator(), p.Left(), unseenBeside(&visible)}
	a := Analysis{Shanten: an.Shanten(&hand), Left: an.left}
	if hand.Len()%3 == 2 {
		a.Choices = an.choices(hand, discarded, a.Shanten)
		if deep {
			an.deepen(leading(a.Choices), hand, discarded)
		}
		return a, nil
	}
	_, accepts := an.Accepts(&hand)
	s := an.standing(&hand, Discard{0, a.Shanten, accepts, an.unseen.count(accepts)}, discarded)
	if deep {
		s.Prospects = an.prospects(hand, &s, discarded)
	}
	a.Standing = &s
	return a, nil
}

func (an *analyst) choices(hand Counts, discarded TileSet, shanten int) []Choice {
	var buffer [fullHand]Discard
	var p probe
	p.load(an.Evaluator, &hand)
	p.view.LoadGains()
	discards := p.discards(buffer[:0], p.held.once, an.unseen)
	choices := make([]Choice, len(discards))
	for i, d := range discards {
		hand[d.Tile]--
		choices[i] = Choice{d.Tile, d.Shanten > shanten, an.standing(&hand, d, discarded|1<<d.Tile)}
		hand[d.Tile]++
	}
	slices.SortStableFunc(choices, compareChoices)
	return choices
}

var unlimited = table.Unlimited()

func (an *analyst) standing(hand *Counts, d Discard, discarded TileSet) Standing {
	s := Standing{Shanten: d.Shanten, Accepts: d.Accepts, Ukeire: d.Ukeire}
	s.NeedsFifth = unlimited.Distance((*table.Counts)(hand), hand.sets())-1 < s.Shanten
	if s.Shanten == 0 {
		s.Readings, s.Furiten = an.Readings(hand), an.isFuriten(d, discarded)
		s.Shape = shapeOf(s.Readings, s.Accepts)
	}
	return s
}

func (an *analyst) isFuriten(d Discard, discarded TileSet) bool {
	return d.Shanten == 0 && d.Accepts&discarded != 0 && an.rules.Variant != Judge
}

// leading returns the choices that are worth a deeper look.
func leading(choices []Choice) []Choice {
	const nearShanten, widest = 2, 3
	for i, c := range choices {
		if c.StepBack || c.Shanten > nearShanten && i >= widest && c.Ukeire < choices[i-1].Ukeire {
			return choices[:i]
		}
	}
	return choices
}

// deepen adds prospects to the choices, and breaks ties with them.
func (an *analyst) deepen(choices []Choice, hand Counts, discarded TileSet) {
	for i := range choices {
		c, rest := &choices[i], hand
		rest[c.Tile]--
		c.Prospects = an.prospects(rest, &c.Standing, discarded|1<<c.Tile)
	}
	slices.SortStableFunc(choices, compareChoices)
}

func compareChoices(a, b Choice) int {
	p, q := a.Prospects, b.Prospects
	switch {
	case a.Shanten != b.Shanten || a.Ukeire != b.Ukeire:
		return cmp.Or(a.Shanten-b.Shanten, b.Ukeire-a.Ukeire)
	case a.Furiten && !b.Furiten:
		return 1
	case b.Furiten && !a.Furiten:
		return -1
	case p == nil || q == nil:
		return 0
	}
	return cmp.Or(q.GoodUkeire-p.GoodUkeire, cmp.Compare(q.NextUkeire, p.NextUkeire), q.gain(b.Ukeire)-p.gain(a.Ukeire))
}
