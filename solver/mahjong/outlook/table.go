package outlook

import (
	"math/bits"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// A Table puts opponents into a search. The player may then win by ron, choose
// between riichi and dama, call chi and pon, deal in, and give up. Points are
// then net: what is lost counts against them.
//
// The opponents are described by their rates alone, so the search assumes nothing about how they play.
type Table struct {
	// Rounds[k] is the opponents' turns before the player's draw k+1. The last follows
	// the last draw, so there is one more than [Position.Draws].
	Rounds []Round
	// RonEase is how readily a copy of a wait is discarded: 1 is as often as any unseen tile is drawn.
	RonEase [Stances][mahjong.Kinds]float64
	// Held is the share of each kind's unseen copies that the opponents hold. The draws come from the rest.
	Held [mahjong.Kinds]float64
	// Danger is each kind's chance to deal in, as a multiple of the mean. Safe is the kinds to fold with.
	Danger [mahjong.Kinds]float64
	Safe   mahjong.TileSet
	// DrawPoints are paid when the wall runs out.
	DrawPoints [Stances]float64
	Growth     [2]Growth // with [OneExchange], and without

	Furiten    mahjong.TileSet // a hand that waits on one of these cannot ron
	InRiichi   bool            // the player has declared already, and holds 13 tiles
	NoRiichi   bool            // the player may not declare
	HiddenDora int             // indicators that a kan is about to turn
}

// A Growth stands for the upgrades that a search does not list. After the first draw, and until the hand is
// ready, a useful draw of chance p becomes 1 + growth·(1−p) times as likely: upgrades come from the other tiles.
type Growth struct{ Closed, Open float64 }

// A Round is the player's discard and the opponents' turns after it.
type Round struct {
	// DealIn is the chance that the discard is won on, at a loss of DealInCost. In the first round it is left to the caller.
	DealIn     [Stances]float64
	DealInCost float64
	// ShedCost is what it adds to let go one of the root's tiles here, for each unit of [Table.Danger] above 1.
	ShedCost float64
	// Discards is how many tiles the opponents discard, and Chi whether the player may chi one of them.
	Discards float64
	Chi      bool
	CallEase [mahjong.Kinds]float64 // as RonEase, for a tile to call
	// End is the chance that the opponents end the player's hopes, and EndPoints the outcome then, by safe tiles as in Fold.
	End       [Stances]float64
	EndPoints [Stances][4]float64
	// Pot is what a win collects beside its value: counters and the sticks on the table.
	Pot float64
	// Fold is the outcome of giving up here with 0, 1, 2, or more safe tiles.
	Fold [4]float64
}

// A Stance is how a hand looks to the table.
type Stance uint8

// The stances. From Dama on they are ready.
const (
	NotReady Stance = iota // 2-shanten or more
	OneAway
	Dama
	Open
	Riichi

	Stances = 5
)

const riichiStick = 1000

// A seated hand is what a waiting hand needs beside its node, at a table.
type seated struct {
	stance    Stance
	safe      uint8 // tiles to fold with
	firstCall uint32
	// shedDanger sums how much more dangerous than the mean the root's tiles were that it has let go.
	// A move pays for the change in this sum, so the discards need no prices of their own.
	shedDanger float32
	// Summed over the copies that win by ron, each weighted by its ease.
	rons, ronPayout float32
	// What ippatsu adds to ronPayout, and to the node's payout.
	ronIppatsu, tsumoIppatsu float32
}

// onlyPairs reports whether a hand is nearer to seven pairs than to four sets. No upgrade makes that faster.
func (m *model) onlyPairs(h *hand, shanten int) bool {
	kinds := bits.OnesCount64(uint64(h.held) & (1<<mahjong.Kinds - 1)) // a quick test: each pair makes one fewer
	return len(h.melds) == 0 && kinds <= 7+shanten && m.fourSets.Shanten(&h.counts) > shanten
}

// seat lists a waiting hand's rons and calls.
func (g *graph) seat(h *hand, shanten int, accepts mahjong.TileSet, drawsLeft int, tsumoIppatsu float64) {
	reserve(&g.seats)
	s := seated{firstCall: uint32(len(g.calls)), tsumoIppatsu: float32(tsumoIppatsu)}
	furiten := g.table.Furiten
	for rest := h.shed; rest != 0; rest &= rest - 1 {
		f := rest.first()
		furiten |= 1 << f.tile()
		s.shedDanger += float32(g.table.Danger[f.tile()]-1) * float32(g.rootCopies[f]-h.count(f)-h.called[f])
	}
	for rest := h.held & g.safeFaces; rest != 0; rest &= rest - 1 {
		s.safe = min(s.safe+h.count(rest.first()), uint8(len(Round{}.Fold)-1))
	}
	var wins faceSet
	if shanten == 1 {
		s.stance = OneAway
	}
	if shanten == 0 {
		s.stance = h.ready
		if accepts&furiten == 0 {
			wins = g.addRons(&s, h, facesOf(accepts))
		}
	}
	if drawsLeft >= max(shanten, 1) && !h.locks {
		g.addCalls(h, shanten, facesOf(accepts), wins)
	}
	g.seats = append(g.seats, s)
}

func (g *graph) addRons(s *seated, h *hand, waits faceSet) (winning faceSet) {
	for ; waits != 0; waits &= waits - 1 {
		f := waits.first()
		if h.left[f] == 0 {
			continue
		}
		yaku, points, ippatsu := h.ron.win(h, f, g.unseen-h.gained-1)
		if yaku == 0 {
			continue
		}
		g.wins = append(g.wins, win{yaku, float32(points), f, h.left[f], true})
		weight := float64(h.left[f]) * g.table.RonEase[s.stance][f.tile()]
		s.rons += float32(weight)
		s.ronPayout += float32(weight * points)
		s.ronIppatsu += float32(weight * ippatsu)
		winning |= 1 << f
	}
	return winning
}

// A goRound is a round as the search uses it.
type goRound struct {
	*Round
	perCopy    float64 // the chance that one discard is a given unseen tile, at an ease of 1
	nextShed   float64 // the next round's ShedCost
	isLast     bool
	riichiBack float64 // the stick that a win in riichi takes back
}

func (m *model) goRound(turn int) goRound {
	rounds := m.table.Rounds
	r := goRound{Round: &rounds[turn], perCopy: 1 / float64(max(m.unseen-turn, 1)), isLast: turn == m.turns}
	if !r.isLast {
		r.nextShed = rounds[turn+1].ShedCost
	}
	if !m.table.InRiichi {
		r.riichiBack = riichiStick
	}
	return r
}

// pot is what a hand collects with a win.
func (r *goRound) pot(s *seated) float64 {
	if s.stance == Riichi {
		return r.Pot + r.riichiBack
	}
	return r.Pot
}

// once turns an expected number of events in three turns into the share of them that come first.
func once(expected float64) float64 {
	if expected >= 3 {
		return 1 / expected
	}
	return 1 - expected/3 + expected*expected/27
}

// perRon returns the chance to ron on one copy of ease 1.
func (r *goRound) perRon(s *seated) float64 {
	each := r.Discards * r.perCopy
	return each * once(each*float64(s.rons))
}

// offer returns how often the tile of a call comes within reach.
func (r *goRound) offer(c call) float64 {
	sources := r.Discards
	switch {
	case c.chi && !r.Chi:
		return 0
	case c.chi:
		sources = min(sources, 1)
	}
	return sources * r.perCopy * float64(c.copies) * r.CallEase[c.face.tile()]
}
