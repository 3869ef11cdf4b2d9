package score

import (
	"slices"

	"github.com/tilemind/tilemind/solver/mahjong"
)

const (
	copies      = 4
	winningSize = 14
)

// Check returns an error unless a player with this hand, complete or not, can
// be in the situation. It is a [*mahjong.Error] for a tile that cannot exist,
// and otherwise an [*Error].
func (s Situation) Check(hand mahjong.Hand, rules Rules) error {
	if err := hand.Check(rules.game()); err != nil {
		return err
	}
	if err := s.checkRanges(rules); err != nil {
		return err
	}
	if cause := s.contradiction(hand.Melds); cause != 0 {
		return &Error{Cause: cause}
	}
	return s.checkTiles(hand, rules)
}

func (s *Situation) checkRanges(rules Rules) error {
	switch {
	case s.Round > North || s.Seat > North || rules.Sanma && s.Seat == North:
		return &Error{Cause: NoSuchWind}
	case max(len(s.Dora), len(s.Ura)) > MaxIndicators:
		return &Error{Cause: TooManyIndicators, Count: MaxIndicators}
	case min(s.Honba, s.Sticks) < 0 || max(s.Honba, s.Sticks) > maxCounters:
		return &Error{Cause: BadCount, Count: maxCounters}
	case s.Norths < 0 || s.Norths > copies:
		return &Error{Cause: BadCount, Count: copies}
	case s.Norths > 0 && !rules.Sanma:
		return &Error{Cause: NorthsOutsideSanma}
	}
	return nil
}

// contradiction returns the first pair of facts that exclude each other, or 0.
func (s *Situation) contradiction(melds []mahjong.Meld) Cause {
	replaced := s.Norths > 0 || slices.ContainsFunc(melds, isKan)
	switch {
	case s.inRiichi() && !(mahjong.Hand{Melds: melds}).IsClosed():
		return RiichiWithCall
	case s.Ippatsu && !s.inRiichi():
		return IppatsuWithoutRiichi
	case len(s.Ura) > 0 && !s.inRiichi():
		return UraWithoutRiichi
	case s.Chankan && s.Tsumo:
		return ChankanWithTsumo
	case s.Rinshan && !s.Tsumo:
		return RinshanWithoutTsumo
	case s.Rinshan && !replaced:
		return RinshanWithoutKan
	case s.Ippatsu && (s.Rinshan || s.DoubleRiichi && replaced):
		return IppatsuAfterKan
	case s.Ippatsu && s.DoubleRiichi && s.LastTile:
		return IppatsuTooLate
	case s.LastTile && (s.Rinshan || s.Chankan):
		return LastTileWithKan
	case s.FirstDraw && (!s.Tsumo || s.inRiichi() || s.LastTile || replaced || len(melds) > 0):
		return FirstDrawTooLate
	case s.Liable && !showsBigHonors(melds):
		return LiableWithoutMelds
	}
	return 0
}

// showsBigHonors reports whether all three dragons or all four winds are melded, one of them by a call.
func showsBigHonors(melds []mahjong.Meld) bool {
	var melded, called mahjong.TileSet
	for _, m := range melds {
		melded |= 1 << m.Tile
		if m.Kind != mahjong.ClosedKan {
			called |= 1 << m.Tile
		}
	}
	return melded&mahjong.Dragons == mahjong.Dragons && called&mahjong.Dragons != 0 || melded&winds == winds && called != 0
}

func (s *Situation) checkTiles(hand mahjong.Hand, rules Rules) error {
	for _, p := range slices.Concat(s.Dora, s.Ura) {
		if p.Tile >= mahjong.Kinds {
			return &mahjong.Error{Cause: mahjong.NoSuchTile, Text: p.String()}
		}
		if !rules.game().Tiles().Has(p.Tile) {
			return &mahjong.Error{Cause: mahjong.NotInSanma, Tile: p.Tile}
		}
	}
	for t, n := range s.inSight(hand) {
		if n > copies {
			return &mahjong.Error{Cause: mahjong.FifthCopy, Tile: mahjong.Tile(t)}
		}
	}
	return nil
}

// inSight counts the hand, the indicators and the norths set aside.
func (s *Situation) inSight(hand mahjong.Hand) mahjong.Counts {
	all := hand.All()
	all[mahjong.North] += uint8(s.Norths)
	for _, p := range slices.Concat(s.Dora, s.Ura) {
		all[p.Tile]++
	}
	return all
}

func (s *Situation) checkWin(hand mahjong.Hand, win mahjong.Piece) error {
	switch {
	case hand.Len() != winningSize:
		return &Error{Cause: NotFourteen, Count: hand.Len()}
	case !slices.ContainsFunc(hand.Pieces(), func(p mahjong.Piece) bool { return p.Tile == win.Tile && (p.Red || !win.Red) }):
		return &Error{Cause: WinNotInHand, Piece: win}
	case s.Chankan && s.inSight(hand)[win.Tile] > 1:
		return &Error{Cause: ChankanTileSeen, Piece: win}
	}
	return nil
}

func isKan(m mahjong.Meld) bool { return m.Kind == mahjong.Kan || m.Kind == mahjong.ClosedKan }
