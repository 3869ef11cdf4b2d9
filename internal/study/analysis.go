package study

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// The methods in this file need a legal hand of 3n+1 or 3n+2 tiles: see [Board.Answerable].

// Rank answers for each discard, or for the hand that waits, without looking further.
func (p *Position) Rank() mahjong.Analysis { return p.legal(must(mahjong.Rank(p.Position()))) }

// Analyze also looks one draw ahead.
func (p *Position) Analyze() mahjong.Analysis { return p.legal(must(mahjong.Analyze(p.Position()))) }

// legal holds an analysis to the table: riichi and kuikae rule out discards, and tiles that were let pass make furiten.
func (p *Position) legal(a mahjong.Analysis) mahjong.Analysis {
	own := p.Own()
	passUp := func(st *mahjong.Standing) {
		st.Furiten = st.Furiten || st.Shanten == 0 && st.Accepts&own.Passed != 0 && p.Rules.Variant != mahjong.Judge
	}
	switch {
	case a.Standing != nil:
		passUp(a.Standing)
	case own.Riichi:
		a.Choices = slices.DeleteFunc(a.Choices, func(c mahjong.Choice) bool { return c.Tile != own.Last().Tile })
		passUp(&a.Choices[0].Standing)
	case p.Forbidden != 0: // a call is no win, even if it completes the shape
		a.Choices = slices.DeleteFunc(a.Choices, func(c mahjong.Choice) bool { return p.Forbidden.Has(c.Tile) && !p.Rules.SwapCalls })
		return playingOn(a)
	}
	return a
}

// playingOn measures the discards against the best that is left.
func playingOn(a mahjong.Analysis) mahjong.Analysis {
	a.Shanten = a.Choices[0].Shanten
	for i := range a.Choices {
		a.Choices[i].StepBack = a.Choices[i].Shanten > a.Shanten
	}
	return a
}

// InPlay reports whether a complete hand is a decision in a game, rather than a win to score. A given wall says so.
func (b *Board) InPlay() bool {
	return b.State.Wall != "" && b.Scorable() && !b.State.Switches.Has(Ron)
}

// Analyze is that of the position, but a hand in play that is complete and cannot win goes on.
func (b *Board) Analyze() mahjong.Analysis {
	a := b.Position.Analyze()
	if a.Shanten < 0 && b.InPlay() && b.Value().Fails(score.NoYaku) {
		return playingOn(a)
	}
	return a
}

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
