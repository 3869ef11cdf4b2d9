package study

import (
	"slices"

	"github.com/tilemind/tilemind/app/internal/mahjongjob"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/outlook"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// Scorable reports whether the rules have scores and the hand has all its tiles.
func (p Position) Scorable() bool { return p.Whole() && p.Rules.Variant != mahjong.Judge }

// ScoreRules returns the switches of scoring.
func (b Board) ScoreRules() score.Rules {
	on := b.State.Switches.Has
	return score.Rules{
		Sanma:        b.Rules.Variant == mahjong.Sanma,
		NoOpenTanyao: on(ClosedTanyao), RoundUp: on(RoundUp), DoubleYakuman: on(DoubleYakuman),
	}
}

// Situation returns the circumstances of a win as the player has set them.
func (b Board) Situation() score.Situation {
	s, on := b.State, b.State.Switches.Has
	return score.Situation{
		Round: score.Wind(s.Round), Seat: score.Wind(s.Seat),
		Dora: b.Tiles[Dora], Ura: b.Tiles[Ura], Norths: b.Norths, Honba: s.Honba, Sticks: s.Sticks,
		Tsumo: !on(Ron), Riichi: on(Riichi), DoubleRiichi: on(DoubleRiichi), Ippatsu: on(Ippatsu),
		LastTile: on(LastTile), Rinshan: on(Rinshan), Chankan: on(Chankan), FirstDraw: on(FirstTurn),
	}
}

// DoraKinds returns the tiles that the indicators point at.
func (b Board) DoraKinds() mahjong.TileSet {
	var dora mahjong.TileSet
	for _, indicator := range b.Tiles[Dora] {
		dora |= 1 << b.ScoreRules().Indicated(indicator.Tile)
	}
	return dora
}

// A Value is what a win is worth, or why it has no worth.
type Value struct {
	score.Result
	Err error
}

// WinningTile returns the tile that a complete hand won on. A name that is no tile is an error.
func (b Board) WinningTile() (mahjong.Piece, error) {
	if b.State.Win == "" || b.Playing() {
		return b.Last(), nil
	}
	return mahjong.ParseTile(b.State.Win)
}

// Value scores the board's complete hand.
func (b Board) Value() Value {
	win, err := b.WinningTile()
	if err != nil {
		return Value{Err: err}
	}
	result, err := score.Win(b.Hand(), win, b.Situation(), b.ScoreRules())
	return Value{result, err}
}

// WaitValue scores a ready hand's win on a tile, by ron or by tsumo. Switches
// that belong to the other way of winning are left out.
func (b Board) WaitValue(ready Position, win mahjong.Piece, tsumo bool) Value {
	s := b.Situation()
	s.Tsumo, s.Chankan = tsumo, s.Chankan && !tsumo
	s.Rinshan, s.FirstDraw = s.Rinshan && tsumo, s.FirstDraw && tsumo
	result, err := score.Win(ready.Hand().Draw(win), win, s, b.ScoreRules())
	return Value{result, err}
}

// RonInFuriten reports whether a complete hand claims a discard that furiten forbids.
func (b Board) RonInFuriten() bool {
	ready, _ := b.without(Hand, b.Last())
	return b.State.Switches.Has(Ron) && ready.Rank().Standing.Furiten
}

// Question returns what to ask about the outlook of the board's hand.
func (b Board) Question() mahjongjob.Question {
	return mahjongjob.Question{Goal: b.State.Goal, Position: outlook.Position{
		Hand: b.Hand(), Draws: b.Draws, Round: score.Wind(b.State.Round), Seat: score.Wind(b.State.Seat),
		Dora: b.Tiles[Dora], Seen: slices.Concat(b.Tiles[Discards:]...), Norths: b.Norths,
		Rules: b.Rules, Scoring: b.ScoreRules(),
	}}
}
