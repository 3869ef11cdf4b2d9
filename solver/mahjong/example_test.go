package mahjong_test

import (
	"fmt"

	"github.com/tilemind/tilemind/solver/mahjong"
)

func ExampleParseHand() {
	hand, _ := mahjong.ParseHand("东东 r5m34m 🀙🀚🀛 [789s] (5555z)", mahjong.Rules{})
	fmt.Println(hand)
	_, err := mahjong.ParseHand("44555555m123p678s", mahjong.Rules{})
	fmt.Println(err)
	// Output:
	// 340m123p11z[789s](5555z)
	// column 7: a fifth 5m: there are only four of each tile
}

func ExampleEvaluator_ReadyDiscards() {
	rules := mahjong.Rules{Variant: mahjong.Judge}
	hand, _ := mahjong.ParseHand("1b2b3b4b5b6b2s4s5s5s5s6s7s8s", rules)
	ready, _ := mahjong.NewEvaluator(rules).ReadyDiscards(nil, &hand.Concealed)
	for _, d := range ready {
		fmt.Println(d.Tile, d.Accepts)
	}
	// Output:
	// 2s 3469s
	// 4s 2s
	// 5s 3s
	// 8s 3s
}

func ExampleEvaluator_Splits() {
	hand, _ := mahjong.ParseHand("111222333m789p55s", mahjong.Rules{})
	for _, split := range mahjong.NewEvaluator(mahjong.Rules{}).Splits(&hand.Concealed) {
		fmt.Println(split)
	}
	// Output:
	// 123m 123m 123m 789p 55s
	// 111m 222m 333m 789p 55s
}

func ExampleAnalyze() {
	hand, _ := mahjong.ParseHand("123m12399p57s122z", mahjong.Rules{})
	analysis, _ := mahjong.Analyze(mahjong.Position{Hand: hand})
	now := analysis.Standing
	fmt.Printf("%d-shanten, %d tiles of %v\n", now.Shanten, now.Ukeire, now.Accepts)
	for _, step := range now.Prospects.Improvements {
		if step.Draw == mahjong.Sou.Tile(4) {
			fmt.Printf("draw %v, discard %v: %d tiles\n", step.Draw, step.Discard, step.Ukeire)
		}
	}
	// Output:
	// 1-shanten, 8 tiles of 9p6s2z
	// draw 4s, discard 7s: 12 tiles
}

func ExampleEvaluator_Readings() {
	hand, _ := mahjong.ParseHand("123m456p789s3444s", mahjong.Rules{})
	for _, r := range mahjong.NewEvaluator(mahjong.Rules{}).Readings(&hand.Concealed) {
		fmt.Println(r.Split, "|", r.Shape, r.Waits)
	}
	// Output:
	// 123m 456p 34s 44s 789s | two-sided 25s
	// 123m 456p 3s 444s 789s | single 3s
}
