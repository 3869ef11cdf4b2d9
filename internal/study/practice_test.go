package study

import (
	"strconv"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
)

func TestDealIsPinned(t *testing.T) {
	b := open("deal=7&line=43m")
	if b.Text(Hand) != "0m34489p24s36667z4p" || b.Tiles(Dora)[0].String() != "5p" || len(b.Practice.Turns) != 2 {
		t.Errorf("deal 7 has become %s with the indicator %v", b.Text(Hand), b.Tiles(Dora))
	}
	if got := b.StudyTurn(1); got.Deal != 0 || got.Texts[Discards] != "4m" || got.Texts[Dora] != "5p" || got.Draws != UsualDraws-1 {
		t.Errorf("the second turn is studied as %+v", got)
	}
}

func TestBestPlayIsGradedBest(t *testing.T) {
	for seed := 1; seed <= 20; seed++ {
		b := open("deal=" + strconv.Itoa(seed) + "&rules=" + []string{"riichi", "sanma", "judge"}[seed%3])
		for !b.Practice.Over {
			b = Open(b.Play(b.Spare(b.Rank().Choices[0].Tile)))
		}
		best, efficiency := b.Practice.Score()
		if best != len(b.Practice.Turns) || efficiency != 1 || b.Rank().Shanten > 0 && b.Wall > 0 {
			t.Errorf("deal %d: %d of %d best, efficiency %v, at shanten %d", seed, best, len(b.Practice.Turns), efficiency, b.Rank().Shanten)
		}
		if b.Play(b.Own().Last()) != b.State {
			t.Errorf("deal %d goes on after its end", seed)
		}
	}
}

func TestGrades(t *testing.T) {
	choice := func(shanten, ukeire int) mahjong.Choice {
		return mahjong.Choice{Standing: mahjong.Standing{Shanten: shanten, Ukeire: ukeire}}
	}
	var p Practice
	for want, chosen := range []mahjong.Choice{Best: choice(2, 20), Close: choice(2, 16), Narrow: choice(2, 15), Backward: choice(3, 50)} {
		turn := Turn{Chosen: chosen, Best: []mahjong.Choice{choice(2, 20)}}
		if p.Turns = append(p.Turns, turn); turn.Grade() != Grade(want) {
			t.Errorf("%+v has grade %d, want %d", chosen, turn.Grade(), want)
		}
	}
	if best, efficiency := p.Score(); best != 1 || efficiency != 51.0/80 {
		t.Errorf("%d best, efficiency %v", best, efficiency)
	}
}
