package study

import (
	"strconv"
	"testing"
)

func TestDealIsPinned(t *testing.T) {
	b := open("deal=7&line=43m")
	if b.Text(Hand) != "0m34489p24s36667z4p" || b.Tiles(Dora)[0].String() != "5p" || len(b.Practice.Turns) != 2 {
		t.Errorf("deal 7 has become %s with the indicator %v", b.Text(Hand), b.Tiles(Dora))
	}
	if got := b.StudyTurn(1); got.Deal != 0 || got.Texts[Discards] != "4m" || got.Texts[Dora] != "5p" || got.Turn != 2 || got.Draws != 0 {
		t.Errorf("the second turn is studied as %+v", got)
	}
}

func TestADealEndsInTenpaiOrWithTheWall(t *testing.T) {
	for seed := 1; seed <= 20; seed++ {
		b := open("deal=" + strconv.Itoa(seed) + "&rules=" + []string{"riichi", "sanma", "judge"}[seed%3])
		for !b.Practice.Over {
			b = Open(b.Play(Move{Piece: b.Spare(b.Rank().Choices[0].Tile)}))
		}
		if b.Rank().Shanten > 0 && len(b.Practice.Turns) <= UsualDraws {
			t.Errorf("deal %d ends at shanten %d", seed, b.Rank().Shanten)
		}
		if b.Play(Move{Piece: b.Own().Last()}) != b.State {
			t.Errorf("deal %d goes on after its end", seed)
		}
	}
}
