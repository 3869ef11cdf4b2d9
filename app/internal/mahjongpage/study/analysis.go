package study

import "github.com/tilemind/tilemind/solver/mahjong"

// The methods in this file need a legal hand of 3n+1 or 3n+2 tiles: see [Board.Answerable].

func (p Position) solver() mahjong.Position {
	discarded, seen := mahjong.Count(p.Tiles[Discards]), p.Outside()
	for t, n := range discarded {
		seen[t] -= n
	}
	return mahjong.Position{Rules: p.Rules, Hand: p.Hand(), Discarded: discarded, Seen: seen}
}

// Rank answers for each discard, or for the hand that waits, without looking further.
func (p Position) Rank() mahjong.Analysis { return must(mahjong.Rank(p.solver())) }

// Analyze also looks one draw ahead.
func (p Position) Analyze() mahjong.Analysis { return must(mahjong.Analyze(p.solver())) }

func must(a mahjong.Analysis, err error) mahjong.Analysis {
	if err != nil {
		panic("an impossible position was analysed: " + err.Error())
	}
	return a
}

// Splits returns every way in which a winning hand splits, or one best split of any other.
func (p Position) Splits() []mahjong.Split {
	position := p.solver()
	e, hand := position.Evaluator(), &position.Hand.Concealed
	if p.MustDiscard() && e.Shanten(hand) < 0 {
		return e.Splits(hand)
	}
	return []mahjong.Split{e.BestSplit(hand)}
}

// After returns the position after moves, and whether they can all be played.
func (p Position) After(moves ...mahjong.Piece) (Position, bool) {
	for _, piece := range moves {
		var ok bool
		if p, ok = p.Play(piece); !ok {
			return p, false
		}
	}
	return p, true
}

// Drawn returns the copy of a kind that a draw brings: a five is the red one
// once the three plain ones are in sight.
func (p Position) Drawn(t mahjong.Tile) mahjong.Piece {
	if t.IsHonor() || t.Rank() != 5 || p.Rules.Variant == mahjong.Judge {
		return mahjong.Piece{Tile: t}
	}
	plain := 0
	count := func(pieces []mahjong.Piece) {
		for _, piece := range pieces {
			if piece == (mahjong.Piece{Tile: t}) {
				plain++
			}
		}
	}
	for _, pieces := range p.Tiles {
		count(pieces)
	}
	for _, m := range p.Melds {
		count(m.Pieces())
	}
	return mahjong.Piece{Tile: t, Red: plain == copies-1}
}

// Tied reports whether two discards leave the same shanten and ukeire.
func Tied(a, b mahjong.Choice) bool { return a.Shanten == b.Shanten && a.Ukeire == b.Ukeire }

// Leaders returns the discards that tie for first place.
func Leaders(choices []mahjong.Choice) []mahjong.Choice {
	n := 0
	for n < len(choices) && Tied(choices[n], choices[0]) {
		n++
	}
	return choices[:n]
}
