package score

import (
	"cmp"
	"strconv"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Cause is the reason why a hand was not scored.
type Cause uint8

// The causes. The first two are answers about a possible hand; the others name
// a situation that cannot arise.
const (
	NoYaku               Cause = iota + 1 // the hand is complete, but has no yaku
	NotComplete                           // the tiles make no winning form
	NotFourteen                           // the hand has Count tiles, with three for a kan
	WinNotInHand                          // Piece is not among the concealed tiles
	RiichiWithCall                        // riichi with a called meld
	IppatsuWithoutRiichi                  // ippatsu without riichi
	UraWithoutRiichi                      // ura-dora indicators without riichi
	IppatsuAfterKan                       // ippatsu with rinshan, or with double riichi and a kan
	IppatsuTooLate                        // double riichi and ippatsu on the last tile
	RinshanWithoutKan                     // rinshan with no kan and no north set aside
	RinshanWithoutTsumo                   // rinshan on another player's tile
	ChankanWithTsumo                      // chankan by self-draw
	ChankanTileSeen                       // a second copy of the robbed Piece is in sight
	LastTileWithKan                       // the last tile with rinshan or chankan
	FirstDrawTooLate                      // a first-draw win that is no undisturbed self-draw
	NorthsOutsideSanma                    // norths set aside in a four-player game
	NoSuchWind                            // a wind past North, or the North seat in sanma
	TooManyIndicators                     // more than Count indicators of one sort
	BadCount                              // honba, sticks or norths outside 0 to Count
	LiableWithoutMelds                    // liability without all dragons or all winds in melds
)

// An Error tells why a hand was not scored.
type Error struct {
	Cause Cause
	Piece mahjong.Piece
	Count int
}

// Error returns the cause in English.
func (e *Error) Error() string {
	reasons := map[Cause]string{
		NoYaku:               "no yaku: the hand is complete, but cannot win this way (dora are not yaku)",
		NotComplete:          "not a winning hand: the tiles are not four sets and a pair, seven pairs or thirteen orphans",
		NotFourteen:          strconv.Itoa(e.Count) + " tiles: a win has 14, with the winning tile and every meld (a kan counts as three)",
		WinNotInHand:         "the winning tile " + e.Piece.String() + " is not among the concealed tiles of the hand",
		RiichiWithCall:       "riichi with a called meld: riichi needs a closed hand",
		IppatsuWithoutRiichi: "ippatsu without riichi",
		UraWithoutRiichi:     "ura-dora without riichi",
		IppatsuAfterKan:      "ippatsu after a kan: a kan or a north set aside ends ippatsu",
		IppatsuTooLate:       "double riichi and ippatsu on the last tile: the wall outlasts the first turn",
		RinshanWithoutKan:    "rinshan without a kan",
		RinshanWithoutTsumo:  "rinshan without tsumo: the replacement tile is a self-draw",
		ChankanWithTsumo:     "chankan with tsumo: a robbed tile is another player's",
		ChankanTileSeen:      "chankan on " + e.Piece.String() + " with another copy in sight: the robbed player holds the other three",
		LastTileWithKan:      "the last tile with rinshan or chankan: a tile won through a kan is not the last tile",
		FirstDrawTooLate:     "a win on the first draw is a tsumo before any meld, north or riichi, and not on the last tile",
		NorthsOutsideSanma:   "north tiles are set aside only in sanma",
		NoSuchWind:           "no such wind: the winds are E, S, W and N, and sanma has no North seat",
		TooManyIndicators:    "more than " + strconv.Itoa(e.Count) + " dora or ura-dora indicators",
		BadCount:             "honba and sticks run from 0 to " + strconv.Itoa(maxCounters) + ", and norths from 0 to 4",
		LiableWithoutMelds:   "liability needs all three dragons or all four winds in melds, the last of them called",
	}
	return cmp.Or(reasons[e.Cause], "the hand cannot be scored")
}
