package outlook

import (
	"github.com/tilemind/tilemind/solver/mahjong"
)

// A table holds what the [Opponents] have told, by the names that they use for it.
type table struct {
	rounds       []round
	ronEase      [stances][mahjong.Kinds]float64
	held, danger [mahjong.Kinds]float64
	safe         mahjong.TileSet
	drawPoints   [stances]float64
	growth       [2][stances]float64 // with [OneExchange], and without; for hands that grow toward dama or open
}

// A round is the player's discard and the opponents' turns after it.
type round struct {
	discards, pot, dealInCost, shedCost float64
	dealIn, end                         [stances]float64
	endPoints                           [stances][4]float64
	fold                                [4]float64
	callEase                            [mahjong.Kinds]float64
}

// A stance is how a hand looks to the table. From dama on it is ready.
type stance uint8

const (
	notReady stance = iota // 2-shanten or more
	oneAway
	dama
	open
	riichi

	stances = 5
)

func newTable(o Opponents, draws int) *table {
	t := &table{rounds: make([]round, draws+1)}
	for kind := range mahjong.Tile(mahjong.Kinds) {
		var safe bool
		t.held[kind], t.danger[kind], safe = o.Tile(kind)
		if safe {
			t.safe |= 1 << kind
		}
		for s := dama; s < stances; s++ {
			t.ronEase[s][kind] = o.RonEase(kind, s == open, s == riichi)
		}
		for k := range t.rounds {
			t.rounds[k].callEase[kind] = o.CallEase(kind, k)
		}
	}
	for k := range t.rounds {
		r := &t.rounds[k]
		r.discards, r.pot, r.dealInCost, r.shedCost, r.fold = o.Round(k)
		for s, shanten := range [stances]int{notReady: 2, oneAway: 1} {
			r.dealIn[s], r.end[s], r.endPoints[s] = o.Hazards(k, shanten, s == int(open), s == int(riichi))
			t.drawPoints[s] = o.DrawPoints(shanten, s == int(open), s == int(riichi))
		}
	}
	for i := range t.growth {
		t.growth[i][dama], t.growth[i][open] = o.Growth(Breadth(i))
	}
	return t
}

const riichiStick = 1000

// A seated hand is what a waiting hand needs beside its node, at a table.
type seated struct {
	stance    stance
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

// isSpecial reports whether a hand is nearer to seven pairs or thirteen orphans than to four sets. No upgrade makes those faster.
func (m *model) isSpecial(h *hand, shanten int) bool {
	kinds := mahjong.TileSet(h.held) & (1<<mahjong.Kinds - 1)
	possible := kinds.Len() <= 7+shanten || (kinds&mahjong.Orphans).Len() >= 12-shanten // spares most hands the look-up
	return len(h.melds) == 0 && possible && m.fourSets.Shanten(&h.counts) > shanten
}

// seat lists a waiting hand's rons and calls.
func (g *graph) seat(h *hand, shanten int, accepts mahjong.TileSet, drawsLeft int, tsumoIppatsu float64) {
	reserve(&g.seats)
	s := seated{firstCall: uint32(len(g.calls)), tsumoIppatsu: float32(tsumoIppatsu)}
	furiten := g.position.Furiten
	for rest := h.shed; rest != 0; rest &= rest - 1 {
		f := rest.first()
		furiten |= 1 << f.tile()
		s.shedDanger += float32(g.table.danger[f.tile()]-1) * float32(g.rootCopies[f]-h.count(f)-h.called[f])
	}
	for rest := h.held & g.safeFaces; rest != 0; rest &= rest - 1 {
		s.safe = min(s.safe+h.count(rest.first()), uint8(len(round{}.fold)-1))
	}
	var wins faceSet
	if shanten == 1 {
		s.stance = oneAway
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
		weight := float64(h.left[f]) * g.table.ronEase[s.stance][f.tile()]
		s.rons += float32(weight)
		s.ronPayout += float32(weight * points)
		s.ronIppatsu += float32(weight * ippatsu)
		winning |= 1 << f
	}
	return winning
}

// A goRound is a round as the search uses it.
type goRound struct {
	*round
	perCopy    float64 // the chance that one discard is a given unseen tile, at an ease of 1
	nextShed   float64 // the next round's ShedCost
	isLast     bool
	riichiBack float64 // the stick that a win in riichi takes back
}

func (m *model) goRound(turn int) goRound {
	rounds := m.table.rounds
	r := goRound{round: &rounds[turn], perCopy: 1 / float64(max(m.unseen-turn, 1)), isLast: turn == m.turns}
	if !r.isLast {
		r.nextShed = rounds[turn+1].shedCost
	}
	if !m.position.InRiichi {
		r.riichiBack = riichiStick
	}
	return r
}

// collected is what a hand collects with a win.
func (r *goRound) collected(s *seated) float64 {
	if s.stance == riichi {
		return r.pot + r.riichiBack
	}
	return r.pot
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
	each := r.discards * r.perCopy
	return each * once(each*float64(s.rons))
}

// offer returns how often the tile of a call comes within reach.
func (r *goRound) offer(c call) float64 {
	sources := r.discards
	if c.chi { // only the last of them is the left player's
		sources = min(sources, 1)
	}
	return sources * r.perCopy * float64(c.copies) * r.callEase[c.face.tile()]
}
