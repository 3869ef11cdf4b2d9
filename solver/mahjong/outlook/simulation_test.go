package outlook

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// A simulation plays a search's policy against really shuffled walls. Only the choice
// of discard comes from the search: tenpai, wins and ura-dora are judged afresh.
type simulation struct {
	position  Position
	search    *Search
	evaluator *mahjong.Evaluator
	wall      []mahjong.Piece
	random    *rand.Rand
}

func newSimulation(p Position, s *Search, seed uint64) *simulation {
	return &simulation{p, s, mahjong.NewEvaluator(p.Rules, p.Hand.Melds...), unseenPieces(p), rand.New(rand.NewPCG(seed, 0))}
}

// deal shuffles the wall as far as its n-th tile, and returns that one.
func (t *simulation) deal(n int) mahjong.Piece {
	other := n + t.random.IntN(len(t.wall)-n)
	t.wall[n], t.wall[other] = t.wall[other], t.wall[n]
	return t.wall[n]
}

// play returns the outcome of one game from a hand of 13 tiles.
func (t *simulation) play(hand mahjong.Hand) (outcome Figures) {
	node, _ := t.search.graph.waiting.find(keyOf(hand))
	shanten, accepts := t.evaluator.Accepts(&hand.Concealed)
	for turn := 0; ; turn++ {
		if shanten == 0 {
			outcome.Tenpai = 1
		}
		if turn == t.position.Draws {
			return outcome
		}
		drawn := t.deal(turn)
		if shanten == 0 && accepts.Has(drawn.Tile) {
			if points := t.pointsOf(hand.Draw(drawn), drawn, turn); points > 0 {
				return Figures{1, 1, points}
			}
		}
		if next := t.choose(node, turn, drawn); next != node {
			node, hand = next, handOf(t.search.graph.waiting.keys[next], hand.Melds)
			shanten, accepts = t.evaluator.Accepts(&hand.Concealed)
		}
	}
}

func (t *simulation) choose(node uint32, turn int, drawn mahjong.Piece) uint32 {
	g := t.search.graph
	target, ok := g.choosing.find(g.waiting.keys[node].with(faceOf(drawn)))
	for _, d := range g.draws[g.nodes[node].firstDraw:g.nodes[node+1].firstDraw] {
		if ok && d.target() == target {
			return t.search.policy.after(g, turn, d)
		}
	}
	return node
}

func (t *simulation) pointsOf(hand mahjong.Hand, win mahjong.Piece, turn int) float64 {
	var ura []mahjong.Piece
	for i := range t.position.Dora {
		ura = append(ura, t.deal(turn+1+i))
	}
	return pointsOf(t.position, hand, win, ura)
}

// simulate returns the mean outcome of the best discard, its standard error, and what the model says.
func simulate(t testing.TB, p Position, options Options, games int) (mean, stderr, model Figures) {
	s := search(t, p, options)
	hand := p.Hand
	if discards := s.Discards(); discards != nil {
		hand, _ = hand.Discard(discards[0].Piece)
	}
	table, squares := newSimulation(p, s, 1), 0.0
	for range games {
		outcome := table.play(hand)
		mean = mean.plus(outcome)
		squares += outcome.Points * outcome.Points
	}
	n := float64(games)
	mean = mean.times(1 / n)
	spread := func(square, mean float64) float64 { return math.Sqrt(max(square-mean*mean, 0) / n) }
	stderr = Figures{spread(mean.Tenpai, mean.Tenpai), spread(mean.Win, mean.Win), spread(squares/n, mean.Points)}
	model, _ = s.Figures()
	return mean, stderr, model
}

// checkGap allows the model one percentage point, and 3% of the points, beyond the
// noise. It returns the model's excess, which for points is a fraction of them.
func checkGap(t *testing.T, p Position, options Options, games int) Figures {
	t.Helper()
	real, noise, model := simulate(t, p, options, games)
	gap := Figures{model.Tenpai - real.Tenpai, model.Win - real.Win, model.Points/real.Points - 1}
	t.Logf("%-24v %2d %-6v tenpai %6.2f%% %+.2f  win %5.2f%% %+.2f  points %5.0f %+.1f%%", p.Hand, p.Draws, options.Goal,
		100*real.Tenpai, 100*gap.Tenpai, 100*real.Win, 100*gap.Win, real.Points, 100*gap.Points)
	if math.Abs(gap.Tenpai) > 0.01+3*noise.Tenpai || math.Abs(gap.Win) > 0.01+3*noise.Win ||
		math.Abs(gap.Points) > 0.03+3*noise.Points/real.Points {
		t.Errorf("%v: the model says %v, and %d games gave %v", p.Hand, model, games, real)
	}
	return gap
}

func games() int {
	if testing.Short() {
		return 1500
	}
	return 60000
}

func TestModelAgreesWithShuffledWalls(t *testing.T) {
	for _, hand := range slices.Concat(referenceHands[:2], []string{"2346m3479p22s[777z]", "12356789m45699s"}) {
		checkGap(t, position(t, hand, 17), Options{}, games())
	}
	checkGap(t, position(t, referenceHands[1], 8), Options{Goal: MostWins}, games())
	sanma := position(t, "99m2344568p3457s", 12)
	sanma.Rules.Variant, sanma.Norths = mahjong.Sanma, 2
	checkGap(t, sanma, Options{}, games())
}

// The model's weak spot: holding out for a double yakuman, the policy lets go of
// accepted tiles turn after turn, and the model goes on counting them as unseen.
func TestTheGapWhereAcceptedTilesAreRefused(t *testing.T) {
	p := position(t, "119m159p19s123467z", 17)
	p.Dora, p.Scoring.DoubleYakuman = pieces(t, "1m"), true
	real, noise, model := simulate(t, p, Options{}, games()/3)
	if model.Tenpai-real.Tenpai > 0.027+3*noise.Tenpai || model.Win-real.Win > 0.01+3*noise.Win {
		t.Errorf("the model says %v, and play gave %v", model, real)
	}
}
