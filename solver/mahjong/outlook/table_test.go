package outlook

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

func atTable(t *testing.T, at *table, p Position, options Options) *Search {
	t.Helper()
	s, err := searchAt(t.Context(), at, p, options)
	if err != nil {
		t.Fatalf("%v: %v", p.Hand, err)
	}
	return s
}

// evenTable has opponents who discard any unseen tile alike, and do nothing else.
func evenTable(draws int, discards float64) *table {
	t := &table{rounds: make([]round, draws+1)}
	for kind := range mahjong.Kinds {
		t.danger[kind] = 1
		for stance := range stances {
			t.ronEase[stance][kind] = 1
		}
		for k := range t.rounds {
			t.rounds[k].callEase[kind] = 1
		}
	}
	for k := range t.rounds {
		t.rounds[k].discards, t.rounds[k].fold = discards, [4]float64{-9000, -9000, -9000, -9000}
	}
	return t
}

// randomTable has every rate of a real one, at random.
func randomTable(random *rand.Rand, draws int) *table {
	t := evenTable(draws, 3)
	for stance := range stances {
		t.drawPoints[stance] = 3000*random.Float64() - 1500
		for kind := range mahjong.Kinds {
			t.ronEase[stance][kind] = random.Float64()
		}
		for k := range t.rounds {
			r := &t.rounds[k]
			r.dealIn[stance], r.end[stance], r.endPoints[stance][0] = 0.05*random.Float64(), 0.2*random.Float64(), -2000*random.Float64()
			r.dealInCost, r.shedCost, r.pot, r.fold[0] = 5000, 100, 1000, -1500
		}
	}
	return t
}

func TestAHandInRiichiFollowsTheClosedForm(t *testing.T) {
	const outs, draws, end = 7, 9, 0.1
	for _, furiten := range []bool{false, true} {
		p, table := position(t, "12356789m45699s", draws), evenTable(draws, 3)
		p.InRiichi = true
		if furiten {
			p.Furiten = 1 << pieces(t, "4m")[0].Tile
		}
		want, going := 0.0, 1.0
		for k := range table.rounds {
			table.rounds[k].end[riichi] = end
			hit := outs / float64(len(unseenPieces(p))-k)
			if !furiten {
				ron := 1 - (1-hit)*(1-hit)*(1-hit)
				want, going = want+going*ron, going*(1-ron)
			}
			going *= 1 - end
			if k < draws {
				want, going = want+going*hit, going*(1-hit)
			}
		}
		if got, _ := atTable(t, table, p, Options{}).Figures(); !near(got.Win, want) {
			t.Errorf("furiten %v: wins %v, want %v", furiten, got.Win, want)
		}
	}
}

// One draw wins by the waits' share of the copies that nobody holds, to within the rounding of each wait's weight.
func TestHeldTilesFollowTheClosedForm(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	waits := mahjong.Count(pieces(t, "47m")).Set()
	for range 50 {
		p, table := position(t, "12356789m45699s", 1), evenTable(1, 0)
		p.InRiichi = true
		for kind := range table.held {
			table.held[kind] = 0.6 * random.Float64()
		}
		unseen, outs, free := unseenPieces(p), 0.0, 0.0
		for _, piece := range unseen {
			free += 1 - table.held[piece.Tile]
			if waits.Has(piece.Tile) {
				outs += 1 - table.held[piece.Tile]
			}
		}
		if got, _ := atTable(t, table, p, Options{}).Figures(); math.Abs(got.Win-outs/free) > 1/float64(oneCopy*len(unseen)) {
			t.Errorf("with %.2f held it wins %v, want %v", table.held, got.Win, outs/free)
		}
	}
}

func TestAWaitThatSeemsAllHeldCanStillBeDrawn(t *testing.T) {
	p, table := position(t, "12356789m45699s", 1), evenTable(1, 0)
	p.InRiichi = true
	for _, wait := range pieces(t, "47m") {
		table.held[wait.Tile] = 1.5
	}
	if got, _ := atTable(t, table, p, Options{}).Figures(); got.Win <= 0 || got.Win > 0.01 {
		t.Errorf("it wins %v", got.Win)
	}
}

// A tableGame plays the model's game by its definition, along the shortest paths: each order of the
// draws, riichi or not, dealing in, the end of the hand, and giving up. Nobody else discards.
type tableGame struct {
	Position
	*table
}

func (g *tableGame) shanten(h mahjong.Hand) int {
	return mahjong.NewEvaluator(g.Rules, h.Melds...).Shanten(&h.Concealed)
}

func (g *tableGame) points(h mahjong.Hand, win mahjong.Piece, s score.Situation) float64 {
	s.Round, s.Seat = g.Round, g.Seat
	result, _ := score.Win(h.Draw(win), win, s, g.Scoring)
	return float64(result.Points)
}

// round is the value of a waiting hand before round k. declared counts its rounds in riichi, from 1.
func (g *tableGame) round(h mahjong.Hand, wall []mahjong.Piece, k, declared int) float64 {
	r, shanten := &g.rounds[k], g.shanten(h)
	stance := [...]stance{dama, oneAway, notReady}[min(shanten, 2)]
	situation := score.Situation{Riichi: declared > 0, Ippatsu: declared == 1}
	pot := r.pot
	if declared > 0 {
		stance, pot = riichi, pot+riichiStick
	} else if stance == dama && !h.IsClosed() {
		stance = open
	}
	rest := g.drawPoints[stance]
	if k < g.Draws {
		rest = 0
		situation.Tsumo = true
		for i, drawn := range wall {
			rest += g.draw(h, drawn, without(wall, i), k, declared, situation, pot) / float64(len(wall))
		}
		situation.Tsumo = false
	}
	value := (1-r.end[stance])*rest + r.end[stance]*r.endPoints[stance][0]
	if declared == 0 {
		value = max(value, r.fold[0])
	}
	return value
}

func (g *tableGame) draw(h mahjong.Hand, drawn mahjong.Piece, wall []mahjong.Piece, k, declared int, s score.Situation, pot float64) float64 {
	full, before := h.Draw(drawn), g.shanten(h)
	if points := g.points(h, drawn, s); g.shanten(full) < 0 && points > 0 {
		return points + pot
	}
	if declared > 0 {
		return g.discard(h, wall, k+1, declared+1)
	}
	if g.shanten(full) == before {
		return g.discard(h, wall, k+1, 0)
	}
	best := -1e9
	for _, piece := range slices.Compact(full.Pieces()) {
		rest, _ := full.Discard(piece)
		if g.shanten(rest) != max(g.shanten(full), 0) {
			continue
		}
		best = max(best, g.discard(rest, wall, k+1, 0))
		if g.shanten(rest) == 0 && rest.IsClosed() && k+1 < g.Draws {
			best = max(best, g.discard(rest, wall, k+1, 1))
		}
	}
	return best
}

// discard pays for the risk of the discard that leaves a hand, and for a riichi that it declares.
func (g *tableGame) discard(h mahjong.Hand, wall []mahjong.Piece, k, declared int) float64 {
	stance, value := [...]stance{dama, oneAway, notReady}[min(g.shanten(h), 2)], g.round(h, wall, k, declared)
	if declared > 0 {
		stance = riichi
	} else if stance == dama && !h.IsClosed() {
		stance = open
	}
	if declared == 1 {
		value -= riichiStick
	}
	r := &g.rounds[k]
	return (1-r.dealIn[stance])*value - r.dealIn[stance]*r.dealInCost
}

func TestATableWithoutDiscardsMatchesBruteForce(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(5, 6)), 0
	for range tinyCases() {
		p := tinyPosition(t, random, 7, 3)
		table := randomTable(random, p.Draws)
		for k := range table.rounds {
			table.rounds[k].discards = 0
		}
		g := tableGame{Position: p, table: table}
		if g.shanten(p.Hand) == 0 { // the search would let it declare at once
			continue
		}
		want := g.round(p.Hand, unseenPieces(p), 0, 0)
		if got, _ := atTable(t, table, p, Options{Breadth: ShortestPaths}).Figures(); !near(got.Points/1000, want/1000) {
			t.Errorf("%v from %v: got %v, want %v", p.Hand, unseenPieces(p), got.Points, want)
		}
		compared++
	}
	if compared < tinyCases()/3 {
		t.Errorf("only %d hands were compared", compared)
	}
}

// With one round left, the only way to win is a pon of the dragon and then a ron.
func TestACallFollowsTheClosedForm(t *testing.T) {
	p, table := position(t, "123m456p23s99s77z1z", 1), evenTable(1, 3)
	for k := range table.rounds {
		table.rounds[k].callEase = [mahjong.Kinds]float64{mahjong.Red: 1}
	}
	table.ronEase[dama], table.ronEase[riichi] = [mahjong.Kinds]float64{}, [mahjong.Kinds]float64{}
	unseen := float64(len(unseenPieces(p)))
	within := func(outs, of float64) float64 { return 1 - (1-outs/of)*(1-outs/of)*(1-outs/of) }
	f := forecastOf(t, atTable(t, table, p, Options{Breadth: ShortestPaths, Goal: MostWins}))
	if want := within(2, unseen) * within(8, unseen-1); !near(f.Win, want) || !near(f.Called.Win, want) || !near(f.Ron.Win, want) {
		t.Errorf("got %v, %v after a call and %v by ron; want %v", f.Win, f.Called.Win, f.Ron.Win, want)
	}
}

// With two draws, a hand at 1-shanten is ready by the first or else by the second, which alone grows.
func TestGrowthFollowsTheClosedForm(t *testing.T) {
	const growth = 0.5
	// No upgrade makes seven pairs or thirteen orphans faster.
	for hand, c := range map[string]struct{ useful, growth float64 }{
		"123m456p23s78s99m1z": {16, growth}, "1199m2288p55s346z": {9, 0}, "19m159p19s123455z": {8, 0},
	} {
		p, table := position(t, hand, 2), evenTable(2, 0)
		table.growth[ShortestPaths][dama], p.NoRiichi = growth, true
		unseen := float64(len(unseenPieces(p)))
		first, second := c.useful/unseen, c.useful/(unseen-1)
		tenpai := first + (1-first)*second*(1+c.growth*(1-second))
		table.drawPoints[dama] = 1000
		if got, _ := atTable(t, table, p, Options{Breadth: ShortestPaths}).Figures(); !near(got.Tenpai, tenpai) {
			t.Errorf("%s is ready in %v, want %v", hand, got.Tenpai, tenpai)
		}
	}
}

// Playing the policy forward must give what working backward promised.
func TestATableForecastMatchesItsPolicy(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, hand := range []string{"33789m35689p2334s", "234m067p3346s1177z", "123m456p789s11p226z", "34m067p223468s[555z]"} {
		p := position(t, hand, 6)
		table := randomTable(random, p.Draws)
		for kind := range table.danger {
			table.danger[kind], table.held[kind] = float64(random.IntN(3)), random.Float64()
		}
		table.safe, table.growth[OneExchange] = mahjong.TileSet(random.Uint64()>>30), [stances]float64{dama: 0.3, open: 0.1}
		s := atTable(t, table, p, Options{})
		for _, d := range s.Discards() {
			if f, _ := s.Explain(d); !near(f.Win, d.Win) || !near(f.Points/1000, d.Points/1000) {
				t.Errorf("%s, %v: forward %v", hand, d, f.Figures)
			}
		}
	}
}
