package score

import "github.com/tilemind/tilemind/solver/mahjong"

// tileYaku returns the yaku that depend only on which tiles the hand holds.
func (s *Scorer) tileYaku(hand *mahjong.Counts, concealed *layers, win mahjong.Tile) YakuSet {
	held := concealed.one | s.melded
	numbers := held &^ mahjong.Honors
	yaku := when(held&mahjong.Orphans == 0 && (s.closed || !s.rules.NoOpenTanyao), Tanyao) |
		when(held&^mahjong.Orphans == 0, Honroutou) |
		when(held&^mahjong.Terminals == 0, Chinroutou) |
		when(held&^greens == 0, Ryuuiisou)
	if numbers == 0 {
		return yaku | 1<<Tsuuiisou
	}
	first := lowest(numbers) / 9 * 9
	switch {
	case numbers>>first > oneSuit:
		return yaku
	case held != numbers:
		return yaku | 1<<Honitsu
	case s.melded == 0 && held>>first == oneSuit && hand[first] >= 3 && hand[first+8] >= 3:
		// The gates are 1112345678999; the tile beyond them is the one held an even number of times.
		pure := hand[win]%2 == 0
		return when(pure, JunseiChuuren) | when(!pure, Chuuren)
	}
	return yaku | 1<<Chinitsu
}

// setYaku returns the yaku that depend on how the tiles are read as sets.
func (s *Scorer) setYaku(r *reading) YakuSet {
	runs, triplets := r.runs[0]|s.meldedRuns, r.triplets|s.meldedTriplets
	pair := mahjong.TileSet(1) << r.pair
	const straight = 1 | 1<<3 | 1<<6
	yaku := when(inAllSuits(runs), Sanshoku) |
		when(runs&straight == straight || runs>>9&straight == straight || runs>>18&straight == straight, Ittsu) |
		when(runs == 0, Toitoi) |
		when(inAllSuits(triplets), SanshokuDoukou)
	if s.closed && r.runs[1] != 0 {
		twins := r.runs[1].Len() + r.runs[3].Len()
		yaku |= when(twins == 1, Iipeikou) | when(twins == 2, Ryanpeikou)
	}
	if rest := triplets | pair; runs != 0 && runs&^outerRuns == 0 && rest&^mahjong.Orphans == 0 {
		yaku |= when(rest&mahjong.Honors != 0, Chanta) | when(rest&mahjong.Honors == 0, Junchan)
	}
	if triplets&mahjong.Honors != 0 {
		yaku |= s.honorYaku(triplets, pair)
	}
	return yaku
}

func inAllSuits(tiles mahjong.TileSet) bool { return tiles&(tiles>>9)&(tiles>>18)&oneSuit != 0 }

func (s *Scorer) honorYaku(triplets, pair mahjong.TileSet) YakuSet {
	return when(triplets.Has(s.situation.Seat.Tile()), SeatWind) |
		when(triplets.Has(s.situation.Round.Tile()), RoundWind) |
		when(triplets.Has(mahjong.White), Haku) |
		when(triplets.Has(mahjong.Green), Hatsu) |
		when(triplets.Has(mahjong.Red), Chun) |
		when(triplets&mahjong.Dragons == mahjong.Dragons, Daisangen) |
		when(pair&mahjong.Dragons != 0 && (triplets|pair)&mahjong.Dragons == mahjong.Dragons, Shousangen) |
		when(triplets&winds == winds, Daisuushii) |
		when(pair&winds != 0 && (triplets|pair)&winds == winds, Shousuushii)
}

// waitYaku returns the yaku that depend on the shape that the winning tile completed.
func (s *Scorer) waitYaku(r *reading, wait mahjong.WaitShape, win mahjong.Tile) YakuSet {
	if r.triplets|s.melded == 0 {
		return when(wait == mahjong.TwoSidedWait && s.pairFu(r.pair) == 0, Pinfu)
	}
	hidden := s.hiddenTriplets(r, wait, win).Len() + s.closedKans
	return when(hidden == 3, Sanankou) |
		when(hidden == 4 && wait != mahjong.SingleWait, Suuankou) |
		when(hidden == 4 && wait == mahjong.SingleWait, SuuankouTanki)
}

// hiddenTriplets leaves out a triplet that another player's tile completed.
func (s *Scorer) hiddenTriplets(r *reading, wait mahjong.WaitShape, win mahjong.Tile) mahjong.TileSet {
	if wait == mahjong.DoublePairWait && !s.situation.Tsumo {
		return r.triplets &^ (1 << win)
	}
	return r.triplets
}
