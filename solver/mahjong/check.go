package mahjong

// forbids returns why the rules do not allow n copies of t, or 0 if they do.
func (r Rules) forbids(t Tile, n int) Cause {
	switch {
	case n > 0 && !r.Tiles().Has(t):
		return NotInSanma
	case n > copies && r.Variant != Judge:
		return FifthCopy
	}
	return 0
}

// Check returns an [*Error] unless the hand can exist under the rules and has
// 3n+1 or 3n+2 concealed tiles.
func (h Hand) Check(rules Rules) error {
	if h.Len() > fullHand {
		return &Error{Cause: TooManyTiles, Count: fullHand}
	}
	for _, m := range h.Melds {
		if err := m.check(rules); err != nil {
			return err
		}
	}
	for t, n := range h.All() {
		if cause := rules.forbids(Tile(t), int(n)); cause != 0 {
			return &Error{Cause: cause, Tile: Tile(t)}
		}
	}
	for suit, reds := range h.Reds {
		if five := Suit(suit).Tile(5); reds > h.Concealed[five] {
			return &Error{Cause: MisplacedRed, Text: Piece{five, true}.String()}
		}
	}
	if n := h.Concealed.Len(); n%3 == 0 {
		return &Error{Cause: WrongSize, Count: n}
	}
	return nil
}

func (m Meld) check(rules Rules) error {
	if again, ok := calledMeld(m.Pieces()...); !ok || m.Tile >= Kinds || m.Kind > ClosedKan || again.Reds != m.Reds {
		return &Error{Cause: BadMeld, Text: m.String()}
	}
	if m.Kind == Chi && rules.Variant == Sanma {
		return &Error{Cause: ChiInSanma, Text: m.String()}
	}
	return nil
}
