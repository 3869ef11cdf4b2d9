package outlook_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
)

func Example() {
	hand, err := mahjong.ParseHand("33789m35689p2334s", mahjong.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	position := outlook.Position{Hand: hand, Draws: 17, Dora: []mahjong.Piece{{Tile: mahjong.East}}}
	search, err := outlook.New(context.Background(), position, outlook.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range search.Discards()[:3] {
		fmt.Printf("%v: %.1f%% tenpai, %.1f%% win, %.0f points\n", d.Piece, 100*d.Tenpai, 100*d.Win, d.Points)
	}
	// Output:
	// 9p: 85.3% tenpai, 36.1% win, 2306 points
	// 8p: 84.6% tenpai, 35.9% win, 2302 points
	// 3p: 85.1% tenpai, 35.5% win, 2240 points
}

func ExampleSearch_Forecast() {
	hand, err := mahjong.ParseHand("12356789m45699s1z", mahjong.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	search, err := outlook.New(context.Background(), outlook.Position{Hand: hand, Draws: 6}, outlook.Options{Goal: outlook.MostWins})
	if err != nil {
		log.Fatal(err)
	}
	forecast, _ := search.Forecast(mahjong.Piece{Tile: mahjong.East})
	fmt.Printf("%.0f%% to win in three draws, on %v\n", 100*forecast.Curve[3].Win, forecast.Waits[0].Tiles)
	for _, share := range forecast.Yaku {
		fmt.Printf("%v in %.0f%% of the wins\n", share.Yaku, 100*share.Win/forecast.Win)
	}
	// Output:
	// 16% to win in three draws, on 47m
	// riichi in 100% of the wins
	// tsumo in 100% of the wins
	// pinfu in 100% of the wins
	// ittsu in 57% of the wins
}
