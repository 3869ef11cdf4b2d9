package mahjong_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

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

func ExampleParse() {
	in, _ := mahjong.Parse("https://tenhou.net/2/?p=9s0m1z")
	fmt.Println(in.Pieces, in.Hand, in.StandardOnly)
	_, err := mahjong.Parse("123m48z")
	if fault, ok := errors.AsType[*mahjong.Error](err); ok {
		fmt.Println(fault.Cause == mahjong.NoSuchTile, fault.Column, fault.Text)
	}
	// Output:
	// [9s 0m 1z] 0m9s1z true
	// true 6 8z
}

func ExampleRank() {
	var p mahjong.Position
	p.Hand, _ = mahjong.ParseHand("346m067p22s789s[555z]", p.Rules)
	discarded, _ := mahjong.ParseTiles("9s2m", p.Rules, p.Hand.All())
	p.Discarded = mahjong.Count(discarded)
	analysis, _ := mahjong.Rank(p)
	for _, c := range analysis.Choices[:2] {
		fmt.Println(c.Tile, c.Shape, c.Accepts, c.Ukeire, "furiten:", c.Furiten)
	}
	// Output:
	// 6m two-sided 25m 7 furiten: true
	// 3m closed 5m 4 furiten: false
}

func ExampleEvaluator_Shanten() {
	hand, _ := mahjong.ParseHand("123456789m1111p", mahjong.Rules{})
	for _, variant := range []mahjong.Variant{mahjong.Riichi, mahjong.Judge} {
		fmt.Println(variant, mahjong.NewEvaluator(mahjong.Rules{Variant: variant}).Shanten(&hand.Concealed))
	}
	// Output:
	// riichi 1
	// judge 0
}

// A simulation deals from a wall, and reuses one slice so as not to allocate.
func ExampleEvaluator_Discards() {
	var rules mahjong.Rules
	evaluator := mahjong.NewEvaluator(rules)
	var discards []mahjong.Discard
	for seed := range uint64(3) {
		hand := mahjong.Count(mahjong.Wall(rules, seed)[:14])
		discards = evaluator.Discards(discards[:0], &hand, nil)
		best := slices.MinFunc(discards, func(a, b mahjong.Discard) int {
			return cmp.Or(a.Shanten-b.Shanten, b.Ukeire-a.Ukeire)
		})
		fmt.Printf("%v: discard %v for %d-shanten, %d tiles\n", hand, best.Tile, best.Shanten, best.Ukeire)
	}
	// Output:
	// 247899m135789p39s: discard 3s for 2-shanten, 27 tiles
	// 55689m1379p48s137z: discard 1z for 4-shanten, 63 tiles
	// 1233389m348p337s3z: discard 8p for 2-shanten, 15 tiles
}

func ExampleEvaluator_BestSplit() {
	hand, _ := mahjong.ParseHand("12346m11z9s", mahjong.Rules{})
	for _, g := range mahjong.NewEvaluator(mahjong.Rules{}).BestSplit(&hand.Concealed).Groups {
		fmt.Println(g, g.Kind)
	}
	// Output:
	// 123m run
	// 46m gapped
	// 11z pair
	// 9s floater
}
