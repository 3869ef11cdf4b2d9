package score_test

import (
	"fmt"
	"log"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

func ExampleWin() {
	hand, err := mahjong.ParseHand("345m40677p678s[340m]", mahjong.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	win := mahjong.Piece{Tile: mahjong.Sou.Tile(8)}
	result, err := score.Win(hand, win, score.Situation{Seat: score.North, Tsumo: true}, score.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Han, "han", result.Fu, "fu:", result.Yaku)
	for _, p := range result.Payments {
		fmt.Println(p.Players, p.From, "pays", p.Points)
	}
	// Output:
	// 3 han 30 fu: [{tanyao 1} {red-five 2}]
	// 1 dealer pays 2000
	// 2 non-dealer pays 1000
}

func ExampleScorer() {
	hand, err := mahjong.ParseHand("23456789m99p[123s]", mahjong.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	scorer := score.NewScorer(hand.Melds, score.Situation{Seat: score.South}, score.Rules{})
	_, waits := mahjong.NewEvaluator(mahjong.Rules{}).Accepts(&hand.Concealed)
	for wait := range waits.All() {
		won := hand.Concealed
		won[wait]++
		fmt.Println(wait, scorer.Points(scorer.Value(&won, 0, wait)))
	}
	// Output:
	// 1m 1000
	// 4m 0
	// 7m 0
}
