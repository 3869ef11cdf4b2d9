package mahjong

// A Position is all that one player knows.
type Position struct {
	Rules Rules
	Hand  Hand
	// Discarded is the player's own discards, which can make the hand furiten.
	Discarded Counts
	// Seen is every other tile in view: dora indicators, and the discards and
	// melds of the other players.
	Seen Counts
}

// Check returns an [*Error] unless the hand passes [Hand.Check] and all the
// tiles in view can exist together.
func (p Position) Check() error {
	if err := p.Hand.Check(p.Rules); err != nil {
		return err
	}
	for t, n := range p.visible() {
		if cause := p.Rules.forbids(Tile(t), int(n)); cause != 0 {
			return &Error{Cause: cause, Tile: Tile(t)}
		}
	}
	return nil
}

// visible counts the tiles in view, up to one more than can exist.
func (p Position) visible() Counts {
	all := p.Hand.All()
	for t, n := range all {
		all[t] = uint8(min(copies+1, int(n)+int(p.Discarded[t])+int(p.Seen[t])))
	}
	return all
}

// Left returns, for each kind in play, four less every copy in view. The
// judge's rules count the same way, and stop at none.
func (p Position) Left() Counts {
	var left Counts
	visible := p.visible()
	for t := range p.Rules.Tiles().All() {
		left[t] = copies - min(copies, visible[t])
	}
	return left
}

// Evaluator returns an evaluator for the position's rules and melds.
func (p Position) Evaluator() *Evaluator { return NewEvaluator(p.Rules, p.Hand.Melds...) }
