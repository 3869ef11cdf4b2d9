package study

import "github.com/tilemind/tilemind/solver/mahjong"

// The methods in this file need a legal hand of 3n+1 or 3n+2 tiles: see [Board.Answerable].

// Rank answers for each discard, or for the hand that waits, without looking further.
func (p *Position) Rank() mahjong.Analysis { return must(mahjong.Rank(p.Position())) }

// Analyze also looks one draw ahead.
func (p *Position) Analyze() mahjong.Analysis { return must(mahjong.Analyze(p.Position())) }

func must(a mahjong.Analysis, err error) mahjong.Analysis {
	if err != nil {
		panic("an impossible position was analysed: " + err.Error())
	}
	return a
}

// Splits returns every way in which a winning hand splits, or one best split of any other.
func (p *Position) Splits() []mahjong.Split {
	hand := p.Hand()
	e := mahjong.NewEvaluator(p.Rules.Rules, hand.Melds...)
	if p.MustDiscard() && e.Shanten(&hand.Concealed) < 0 {
		return e.Splits(&hand.Concealed)
	}
	return []mahjong.Split{e.BestSplit(&hand.Concealed)}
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
