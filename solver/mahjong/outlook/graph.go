package outlook

import (
	"math"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A graph lists the hands that a search covers and the moves between them.
//
// A hand that holds g tiles beyond the root's and is s from ready lies on a path
// of g+s useful draws to tenpai. The shortest paths have g+s equal to the root's
// shanten; with one exchange it may be one more. The graph has every hand within
// that bound and every draw and discard from one to another, so it has cycles: a
// tile may be let go and drawn again.
//
// Hands of 13 tiles are waiting and hands of 14 are choosing. Each sort is
// numbered in breadth-first order, so those that t draws can reach come first.
// The moves of hand n end where those of hand n+1 begin.
type graph struct {
	*model
	breadth Breadth
	bound   int // on g+s

	waiting, choosing index
	nodes             []node   // by waiting hand, and one more
	draws             []draw   // of the waiting hands
	wins              []win    // of the ready hands
	firstDiscard      []uint32 // by choosing hand, and one more
	discards          []uint32 // the waiting hands that they lead to

	seats []seated // at a table: by waiting hand, and one more
	calls []call

	waitingBy, choosingBy []int // how many hands each number of draws can reach
}

// A node is a waiting hand.
type node struct {
	firstDraw, firstWin uint32
	payout              float64 // the points of its wins, summed over their weights
	ready               bool
	grows               stance // toward dama or open, if [Opponents.Growth] applies

	// The weights of unseen copies.
	accepted  weight
	outs      weight // the accepted ones that win
	others    weight // all that are not accepted
	exchanges weight // the others that are listed as draws
}

// A draw is a tile that a waiting hand may keep:
//
//	| the choosing hand that it makes | 1 bit: not accepted | 7 bits: the weight of its unseen copies |
type draw uint32

const exchangeDraw draw = maxWeight + 1

func drawTo(target uint32) draw { return draw(target << 8) }

func (d draw) target() uint32 { return uint32(d >> 8) }

// A win is a tile that ends the game.
type win struct {
	yaku   score.YakuSet
	points float32
	face   face
	copies uint8
	ron    bool
}

func (g *graph) size() int { return len(g.waiting.keys) + len(g.choosing.keys) }

// build lists the hands, in the memory of any earlier attempt.
func (g *graph) build(breadth Breadth, w *monitor) error {
	g.reset(breadth)
	for turn := 0; turn <= g.turns; turn++ {
		g.waitingBy, g.choosingBy = append(g.waitingBy, len(g.waiting.keys)), append(g.choosingBy, len(g.choosing.keys))
		if err := g.expand(turn, w); err != nil {
			return err
		}
	}
	g.nodes = append(g.nodes, node{firstDraw: uint32(len(g.draws)), firstWin: uint32(len(g.wins))})
	g.firstDiscard = append(g.firstDiscard, uint32(len(g.discards)))
	g.seats = append(g.seats, seated{firstCall: uint32(len(g.calls))})
	return g.checkMemory(w)
}

func (g *graph) reset(breadth Breadth) {
	g.breadth, g.bound = breadth, g.shanten
	if breadth == OneExchange {
		g.bound++
	}
	if g.table != nil {
		g.drawPool.growth = g.table.growth[min(breadth, ShortestPaths)]
	}
	if breadth == OneExchange && g.table != nil {
		g.bound = max(g.bound, 2) // a ready hand that steps back may then still improve
	}
	g.seats, g.calls = g.seats[:0], g.calls[:0]
	g.waiting.reset()
	g.choosing.reset()
	g.nodes, g.draws, g.wins = g.nodes[:0], g.draws[:0], g.wins[:0]
	g.firstDiscard, g.discards, g.waitingBy, g.choosingBy = g.firstDiscard[:0], g.discards[:0], nil, nil
	if g.rootWaits {
		g.waiting.number(g.root)
		return
	}
	var h hand
	g.unpack(&h, g.root)
	g.choosing.number(g.root)
	g.addChoosing(&h, true)
}

// checkEvery is the number of waiting hands between two looks at the context and the memory.
const checkEvery = 1 << 9

// expand lists the moves of the waiting hands that so many draws reach first.
func (g *graph) expand(turn int, w *monitor) error {
	var h hand
	for n := len(g.nodes); n < g.waitingBy[turn]; n++ {
		if n%checkEvery == 0 {
			if err := g.check(w); err != nil {
				return err
			}
		}
		g.unpack(&h, g.waiting.keys[n])
		g.addWaiting(&h, g.turns-turn)
	}
	return nil
}

func (g *graph) addWaiting(h *hand, drawsLeft int) {
	reserve(&g.nodes)
	reserve(&g.draws)
	reserve(&g.wins)
	shanten, accepts := h.evaluator.Accepts(&h.counts)
	n := node{firstDraw: uint32(len(g.draws)), firstWin: uint32(len(g.wins)), ready: shanten == 0}
	if g.table != nil && !n.ready && !g.isSpecial(h, shanten) {
		n.grows = h.ready
	}
	var ippatsu float64
	if drawsLeft >= max(shanten, 1) { // else it can neither get ready nor win
		useful := facesOf(accepts)
		exchanges := g.exchanges(h, shanten) &^ useful
		if n.ready {
			var winning faceSet
			winning, ippatsu = g.addWins(&n, h, useful)
			useful &^= winning
		}
		n.accepted = n.outs + g.addDraws(h, useful, 0)
		n.exchanges = g.addDraws(h, exchanges, exchangeDraw)
		n.others = max(weight(g.unseen-h.gained)*oneCopy, n.accepted+n.exchanges) - n.accepted
	}
	g.nodes = append(g.nodes, n)
	if g.table != nil {
		g.seat(h, shanten, accepts, drawsLeft, ippatsu)
	}
}

// exchanges returns the draws that a hand may keep although it does not accept them.
func (g *graph) exchanges(h *hand, shanten int) faceSet {
	switch {
	case g.breadth != OneExchange, shanten == 0 && h.locks:
		return 0
	case h.gained+shanten < g.bound:
		return allFaces
	}
	return h.shed
}

// addWins lists the waits that win by tsumo. It returns them, and what ippatsu would add to the payout.
func (g *graph) addWins(n *node, h *hand, waits faceSet) (winning faceSet, ippatsu float64) {
	for ; waits != 0; waits &= waits - 1 {
		f := waits.first()
		left := h.left[f]
		if left == 0 {
			continue
		}
		if yaku, points, more := h.tsumo.win(h, f, g.unseen-h.gained-1); yaku != 0 {
			w := win{yaku, float32(points), f, left, false}
			weight := g.weights[f][left]
			ippatsu += float64(weight) * more
			g.wins = append(g.wins, w)
			n.outs += weight
			n.payout += float64(weight) * float64(w.points)
			winning |= 1 << f
		}
	}
	return winning, ippatsu
}

// addDraws lists the draws, and returns the weight of their unseen copies.
func (g *graph) addDraws(h *hand, draws faceSet, sort draw) (total weight) {
	for ; draws != 0; draws &= draws - 1 {
		f := draws.first()
		if h.left[f] == 0 {
			continue
		}
		target := g.choosing.number(h.with(f) | h.tag)
		if int(target) == len(g.firstDiscard) { // a new hand, quicker to make from this one than to unpack
			next := *h
			next.draw(f)
			g.addChoosing(&next, false)
		}
		weight := g.weights[f][h.left[f]]
		g.draws = append(g.draws, drawTo(target)|sort|draw(weight))
		total += weight
	}
	return total
}

func (g *graph) addChoosing(h *hand, isRoot bool) {
	reserve(&g.firstDiscard)
	reserve(&g.discards)
	g.firstDiscard = append(g.firstDiscard, uint32(len(g.discards)))
	shanten, spares := h.evaluator.Spares(&h.counts)
	discards := g.discardsOf(h, shanten, spares, isRoot)
	for rest := discards; rest != 0; rest &= rest - 1 {
		g.discards = append(g.discards, g.waiting.number(h.without(rest.first())|h.tag))
	}
	if h.riichi == nil || shanten > 0 {
		return
	}
	if shanten == 0 {
		discards &= facesOf(spares)
	}
	for ; discards != 0; discards &= discards - 1 {
		g.discards = append(g.discards, g.waiting.number(h.without(discards.first())|h.riichi.tag))
	}
}

func (g *graph) discardsOf(h *hand, shanten int, spares mahjong.TileSet, isRoot bool) faceSet {
	switch {
	case h.gained+shanten < g.bound:
		return h.held
	case g.breadth == OneExchange || shanten < 0,
		g.breadth == ShortestPaths && g.drawPool.growth[dama] > 0: // or growth would force poor useful draws on a wide hand
		return h.held & (facesOf(spares) | h.drawn)
	case g.breadth == WidestDiscards && !isRoot:
		// Of two fives, the plain one goes.
		return 1 << (h.held & facesOf(1<<g.widest(h, spares))).first()
	}
	return h.held & facesOf(spares)
}

// widest returns the spare whose discard leaves the hand accepting most copies.
func (g *graph) widest(h *hand, spares mahjong.TileSet) (best mahjong.Tile) {
	most := -1
	for t := range spares.All() {
		h.counts[t]--
		_, ukeire := g.standing(h)
		h.counts[t]++
		if ukeire > most {
			best, most = t, ukeire
		}
	}
	return best
}

// buildShare is about how much of a search's time goes to building its graph.
const buildShare = 0.6

func (g *graph) check(w *monitor) error {
	if err := g.checkMemory(w); err != nil {
		return err
	}
	// The size of the graph is not known until it is built; it grows about twentyfold with each shanten.
	expected := 100 * math.Pow(20, float64(g.bound-1))
	expanded := float64(len(g.nodes) + len(g.firstDiscard))
	return w.check(g.size(), buildShare*expanded/max(expanded+expected/4, float64(g.size())))
}

func (g *graph) checkMemory(w *monitor) error {
	if g.bytes() > w.memory || g.size() > maxNumber-checkEvery*faces*waitingSize {
		return errMemory
	}
	return nil
}

// bytes bounds the memory that the search would take if the graph ended here.
func (g *graph) bytes() int {
	waiting, choosing := len(g.waiting.keys), len(g.choosing.keys)
	lists := 8*(waiting+choosing) + 32*waiting + 16*len(g.wins) + 4*(len(g.draws)+choosing+len(g.discards))
	atTable := (2*28+40+g.turns)*len(g.seats) + (2*8+g.turns)*len(g.calls)
	return 2*lists + 16*(waiting+choosing) + 96*waiting + (4+g.turns)*choosing + atTable
}
