package evaluator

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/tilemind/tilemind/internal/table"
	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// A Pace is all that a race knows of the opponents. It is fitted to playouts of self-play.
type Pace [leeway + 1]float32

const (
	// In a go-round, this share of the hands ends or is given up, for a player who is ready, one away, two away or in riichi.
	// It is multiplied by the turn, which counts from the outset, and more so against a threat.
	hazard = iota
	_
	_
	_
	outset
	threatened
	// A hand that is not ready advances so many times as fast as its tiles say, for the improvements that a race leaves out.
	haste
	// For each draw of a middle tile, so many chances come from one opponent to ron it in riichi, in dama or with an
	// open hand, and to call it. Each class of tile toward the honours adds a step.
	riichiRate
	damaRate
	openRate
	callRate
	classStep
	// A wait that is suji of the own discards comes out so many times as often, and a dora so many.
	sujiRate
	doraRate
	luck // the mean han of ura-dora and ippatsu
	// The race's weight beside the network's is trust, less once they differ by about this share of a hand's worth.
	trust
	leeway
)

const (
	maxDraws     = 18
	maxHands     = 50_000 // a race that needs more is given up
	lateTurn     = 13     // from here on the hazards stay as they are
	clearlyWider = 1.1
)

// An improvement is what a hand may still take of tiles that bring it no nearer.
type improvement uint8

const (
	noImprovement    improvement = iota
	clearImprovement             // before it is ready, one that accepts clearly more or, one away, gains a dora
	anyImprovement
)

// A prospect is a hand's chance to win, and what that is worth in rank points above not winning.
type prospect struct{ win, worth float32 }

func (p prospect) plus(q prospect, times float32) prospect {
	return prospect{p.win + times*q.win, p.worth + times*q.worth}
}

// prospects has one for each number of draws left.
type prospects [maxDraws + 1]prospect

var noProspects prospects

// A race counts every shortest path of a hand to a win, by draws and calls and with one improvement on the way, and scores
// each win exactly. The opponents are only a chance, at each turn, that the hand ends or has to be given up.
type race struct {
	*Position
	pace    *Pace
	root    mahjong.Counts
	draws   int
	survive [4][maxDraws + 1]float32 // by hazard and draws left
	gains   [DealIn]float32          // of each win of an [Outcome]
	stick   float32
	known   map[uint64]*prospects
	calls   map[call]*melded
}

type call struct {
	*melded
	mahjong.Meld
}

// hash tells apart the hands of a race, in all but one race in a billion.
func (h *hand) hash() uint64 {
	word := func(i int) uint64 { return binary.LittleEndian.Uint64(h.tiles[i:]) }
	hash := h.id<<8 | uint64(h.reds[0]<<6|h.reds[1]<<4|h.reds[2]<<2) | uint64(h.improves)
	for _, part := range [...]uint64{0, word(0) | word(8)<<4, word(16) | word(24)<<4, word(26)>>48 | uint64(h.furiten)<<16} {
		high, low := bits.Mul64(hash^part^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	return hash
}

// newRace takes the rank points to expect of a hand that does not win.
func (p *Position) newRace(otherwise float64, pace *Pace) *race {
	r := &race{Position: p, pace: pace, root: p.Own().Hand().Concealed, known: map[uint64]*prospects{}, calls: map[call]*melded{}}
	r.draws = min(p.wall/p.Rules.Players(), maxDraws)
	for shanten := range r.survive {
		for left := range r.draws + 1 {
			turn := min(p.turn+float32(r.draws-left), lateTurn) + pace[outset] + pace[threatened]*p.threat
			r.survive[shanten][left] = max(1-pace[hazard+shanten]*turn, 0.1)
		}
	}
	for i := range r.gains {
		r.gains[i] = float32(p.Rank(&p.prices[0][i]) - otherwise)
	}
	r.stick = float32(p.Rank(&p.prices[0][Sticks]) - p.Rank(&Worth{}))
	return r
}

// run returns the prospect of a discard.
func (r *race) run(c *Choice) prospect {
	h := c.hand
	if h.improves = anyImprovement; c.shanten() == 2 {
		h.furiten, h.improves = r.hand().furiten, clearImprovement // without the tile itself, so that the discards share their paths
	}
	return r.explore(&h, false)[r.draws] // a riichi now is a choice of its own
}

// chances returns that of drawing a kind, less the copies that the hand has taken on its way, and the share of a red five in it.
func (r *race) chances(h *hand, t mahjong.Tile) (chance, red float32) {
	left := float32(r.unseen[t]) - float32(max(h.tiles[t], r.root[t])-r.root[t])
	if left <= 0 {
		return 0, 0
	}
	return r.draw[t] * left / float32(r.unseen[t]), one(r.redsLeft.Has(t) && h.reds[t.Suit()%3] == 0) / left
}

func (r *race) rate(of int, t mahjong.Tile) float32 {
	return r.pace[of] + r.pace[classStep]*float32(classes-1-class(t))
}

// A branch is a tile that the hand may take.
type branch struct {
	chance float32
	called bool // then it costs no draw
	prospects
}

func (r *race) prospects(h *hand) *prospects {
	hash := h.hash()
	p := r.known[hash]
	if p == nil && len(r.known) > maxHands {
		return &noProspects
	}
	if p == nil {
		p = r.explore(h, h.closed)
		r.known[hash] = p
	}
	return p
}

// explore follows the tiles that bring a hand nearer, and the draws that may improve it.
func (r *race) explore(h *hand, mayDeclare bool) *prospects {
	shanten, accepts := h.Accepts(&h.tiles)
	held, speed, stays := h.tiles.Set(), r.pace[haste], &noProspects
	improving := (held | beside(held, 1) | beside(held, 2) | r.doraKinds) &^ accepts * mahjong.TileSet(count(h.improves > noImprovement))
	wider, win := clearlyWider*r.chance(accepts), branch{}
	if shanten == 0 {
		turns := r.wins(h, accepts)
		if stays = r.ready(turns[:1+count(mayDeclare)]); improving == 0 {
			return stays
		}
		// It may wait in dama for a better wait, and win meanwhile.
		win.chance, accepts, speed = turns[0].win, 0, 1
		for left := range win.prospects {
			win.prospects[left] = prospect{1, turns[0].worth / max(win.chance, 1e-9)}
		}
	}
	branches := append(make([]branch, 0, 12), win)
	for t := range (accepts | improving).All() {
		chance, red := r.chances(h, t)
		for i, share := range [...]float32{1 - red, red} {
			if share*chance == 0 {
				continue
			}
			drawn, discards := *h, ^(1 << t * mahjong.TileSet(1-i))
			drawn.add(mahjong.Piece{Tile: t, Red: i == 1}, 1)
			drawn.improves *= improvement(count(accepts.Has(t) && (shanten > 1 || h.improves == anyImprovement)))
			if bonus := i == 1 || r.doraKinds.Has(t); h.improves == clearImprovement && improving.Has(t) && (shanten > 1 || !bonus) {
				discards &= r.widest(&drawn, wider)
			}
			if discards != 0 {
				branches = append(branches, branch{chance: speed * share * chance})
				r.discard(&branches[len(branches)-1].prospects, &drawn, discards)
			}
		}
		if accepts.Has(t) && chance > 0 {
			branches = r.appendCalls(branches, h, t, shanten, speed*chance*r.rate(callRate, t))
		}
	}
	return r.follow(branches, shanten, stays)
}

// widest returns the discard that keeps the shanten and accepts most, if that is more than some chance.
func (r *race) widest(h *hand, most float32) (widest mahjong.TileSet) {
	var room [table.FullHand]mahjong.Discard
	for _, d := range h.NearestDiscards(room[:0], &h.tiles) {
		if chance := r.chance(d.Accepts); chance > most {
			most, widest = chance, 1<<d.Tile
		}
	}
	return widest
}

// follow returns the prospects of a hand that takes each branch if that is better than waiting on, or else settles for less.
func (r *race) follow(branches []branch, shanten int, settles *prospects) *prospects {
	p := new(prospects)
	for left := 1; left <= r.draws; left++ {
		waits := p[left-1]
		for _, called := range [...]bool{false, true} { // backward in time: the calls come before the draw
			var chance float32
			var gain prospect
			for i := range branches {
				b := &branches[i]
				if next := b.prospects[left-count(!called)]; b.called == called && next.worth > waits.worth {
					chance, gain = chance+b.chance, gain.plus(next.plus(waits, -1), b.chance)
				}
			}
			waits = waits.plus(gain, 1/max(1+one(called)*chance/2, chance)) // two calls can come in one go-round
		}
		if p[left] = (prospect{}).plus(waits, r.survive[shanten][left]); settles[left].worth > p[left].worth {
			p[left] = settles[left]
		}
	}
	return p
}

// discard raises best to the prospects after each of some discards that keeps the shanten.
func (r *race) discard(best *prospects, h *hand, discards mahjong.TileSet) {
	if discards.Len() > 1 {
		_, spares := h.Spares(&h.tiles)
		discards &= spares
	}
	for t := range discards.All() {
		next := *h
		next.add(h.spare(t), -1)
		for left, p := range r.prospects(&next)[:r.draws+1] {
			if p.worth > best[left].worth {
				best[left] = p
			}
		}
	}
}

// appendCalls adds the calls of a tile that each opponent lets go with that chance: the left one's, and the others'.
func (r *race) appendCalls(branches []branch, h *hand, t mahjong.Tile, shanten int, chance float32) []branch {
	b := branch{chance: chance * float32(len(r.Opponents)-1), called: true}
	r.meld(&b.prospects, h, t, mahjong.Meld{Kind: mahjong.Pon, Tile: t}, shanten)
	if b.prospects[r.draws].worth > 0 {
		branches = append(branches, b)
	}
	for rank := max(1, t.Rank()-2); rank <= min(7, t.Rank()) && !t.IsHonor() && !r.sanma; rank++ {
		r.meld(&b.prospects, h, t, mahjong.Meld{Kind: mahjong.Chi, Tile: t.Suit().Tile(rank)}, shanten)
	}
	if b.chance = chance; b.prospects[r.draws].worth > 0 {
		branches = append(branches, b)
	}
	return branches
}

func (r *race) meld(best *prospects, h *hand, t mahjong.Tile, meld mahjong.Meld, shanten int) {
	called := *h
	called.tiles[t]++
	for i := range mahjong.Tile(3) {
		part := meld.Tile + i*mahjong.Tile(count(meld.Kind == mahjong.Chi))
		if called.tiles[part] == 0 {
			return
		}
		piece := called.spare(part)
		called.add(piece, -1)
		meld.Reds += uint8(count(piece.Red))
	}
	if h.Lacks(&called.tiles, 3-len(h.melds)) > shanten {
		return
	}
	key := call{h.melded, meld}
	if r.calls[key] == nil {
		r.calls[key] = r.melded(append(slices.Clip(h.melds), meld))
		r.calls[key].id = uint64(len(r.calls))
	}
	called.melded, called.improves = r.calls[key], h.improves&anyImprovement
	r.discard(best, &called, ^(mahjong.TileSet(1) << t))
}

// wins returns what one go-round brings a ready hand, in dama and in riichi.
func (r *race) wins(h *hand, waits mahjong.TileSet) (turn [2]prospect) {
	var drawn float32
	suji := Suji(h.furiten)
	for t := range waits.All() {
		chance, red := r.chances(h, t)
		if chance == 0 {
			continue
		}
		v := r.value(h, t, false)
		if v.Yaku == 0 {
			continue
		}
		var gains [2][6]float32 // by han, from that of a ron in dama
		for han := range gains[0] {
			size, above := sizeOf(score.Value{Han: v.Han + han - count(h.closed), Fu: v.Fu, Yakuman: v.Yakuman})
			for win := range gains {
				gain := r.gains[Tsumo*win:]
				gains[win][han] = gain[size] + above*(gain[size+1]-gain[size])
			}
		}
		gain := func(win, han int, more float32) float32 {
			g := gains[win][han:]
			return g[0] + more*(g[1]-g[0]) + more*more/2*(g[2]-g[1])
		}
		rons, lucky := chance*one(waits&h.furiten == 0)*float32(len(r.Opponents)), red+r.pace[luck]
		rons *= [...]float32{1, r.pace[sujiRate]}[count(suji.Has(t))] * [...]float32{1, r.pace[doraRate]}[count(r.dora[t] > 0)]
		ron, dama := rons*r.rate(riichiRate, t), rons*r.rate(damaRate+count(!h.closed), t)*one(winsInDama(v))
		turn[0] = turn[0].plus(prospect{chance + dama, chance*gain(1, count(h.closed), red) + dama*gain(0, 0, red)}, 1)
		turn[1] = turn[1].plus(prospect{chance + ron, chance*gain(1, 2, lucky) + ron*gain(0, 1, lucky)}, 1)
		drawn += chance
	}
	for i, p := range turn { // the chances of a go-round overlap
		turn[i] = prospect{}.plus(p, 1/(1+(p.win-drawn)/2))
	}
	return turn
}

// ready returns the prospects of a hand that keeps its wait: the better of dama and riichi.
func (r *race) ready(turns []prospect) *prospects {
	if turns[len(turns)-1].win == 0 {
		return &noProspects
	}
	best := new(prospects)
	for riichi, turn := range turns {
		var p prospect
		for left := 1; left <= r.draws; left++ {
			p = prospect{}.plus(turn.plus(p, 1-turn.win), r.survive[3*riichi][left])
			if worth := p.worth - r.stick*float32(riichi)*(1-p.win); worth > best[left].worth {
				best[left] = prospect{p.win, worth}
			}
		}
	}
	return best
}
