package outlook

import "github.com/tilemind/tilemind/solver/mahjong"

// Opponents put other players into a search. The player may then win by ron, choose between
// riichi and dama, call chi and pon, deal in and give up, and the points are net of losses.
//
// Round k is the player's discard and the opponents' turns before draw k+1; the last follows the last draw.
// A hand is told apart by its shanten, up to 2, and once ready by being open or in riichi.
// An ease is how readily a copy is discarded: 1 is as often as any unseen tile is drawn.
// An array of outcomes is for 0, 1, 2 and more safe tiles in the hand.
type Opponents interface {
	// Tile returns the share of a kind's unseen copies that they hold, its chance
	// to deal in as a multiple of the mean, and whether it is one to fold with.
	Tile(t mahjong.Tile) (held, danger float64, safe bool)
	RonEase(t mahjong.Tile, open, riichi bool) float64
	CallEase(t mahjong.Tile, round int) float64
	// Round returns how many tiles they discard, the counters and sticks that a win collects, the cost of dealing in,
	// what each unit of danger above 1 costs in letting go one of the root's tiles, and the outcome of giving up.
	Round(k int) (discards, pot, dealInCost, shedCost float64, fold [4]float64)
	// Hazards returns the chances that the discard is won on, which in round 0 is left
	// to the caller, and that they end the player's hopes, with the outcome then.
	Hazards(round, shanten int, open, riichi bool) (dealIn, end float64, outcome [4]float64)
	// DrawPoints are paid when the wall runs out.
	DrawPoints(shanten int, open, riichi bool) float64
	// Growth stands for the upgrades that a search does not list. After the first draw, and until the hand is
	// ready, a useful draw of chance p becomes 1 + growth·(1−p) times as likely: upgrades come from the other tiles.
	Growth(b Breadth) (closed, open float64)
}
