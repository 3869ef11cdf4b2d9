package outlook

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/solver/mahjong"
)

// A bruteForce plays the real game by its definition: every order of draws from
// the wall, and every discard. It shares nothing with the search.
type bruteForce struct {
	Position
	goal      Goal
	evaluator *mahjong.Evaluator
	// shortest allows only what ShortestPaths does; otherwise any play is allowed.
	shortest bool
}

func (b *bruteForce) shanten(hand mahjong.Hand) int { return b.evaluator.Shanten(&hand.Concealed) }

func (b *bruteForce) wait(hand mahjong.Hand, wall []mahjong.Piece, draws int) (f Figures) {
	shanten := b.shanten(hand)
	for i := 0; i < len(wall) && draws >= max(shanten, 1); i++ {
		f = f.plus(b.draw(hand, wall[i], without(wall, i), draws-1).times(1 / float64(len(wall))))
	}
	if shanten == 0 {
		f.Tenpai = 1
	}
	return f
}

func (b *bruteForce) draw(hand mahjong.Hand, drawn mahjong.Piece, wall []mahjong.Piece, draws int) (best Figures) {
	full := hand.Draw(drawn)
	before, after := b.shanten(hand), b.shanten(full)
	if after < 0 {
		if points := meanOverUra(b.Position, full, drawn, wall, nil); points > 0 {
			return Figures{1, 1, points}
		}
	}
	if before == 0 && hand.IsClosed() || b.shortest && after == before {
		return b.wait(hand, wall, draws)
	}
	for _, piece := range slices.Compact(full.Pieces()) {
		if rest, _ := full.Discard(piece); !b.shortest || b.shanten(rest) == after {
			if f := b.wait(rest, wall, draws); b.goal.compare(f, best) > 0 {
				best = f
			}
		}
	}
	return best
}

// tinyPosition deals a hand of 13 tiles near to a win, and a small wall rich in its tiles.
func tinyPosition(t *testing.T, random *rand.Rand, wallSize, draws int) Position {
	wins := []string{"123405m678p23499s", "11223344p678s555z", "1133m5577p2299s66z", "234m067p33456s[777z]", "22234567s(1111m)789p"}
	p := position(t, wins[random.IntN(len(wins))], draws)
	p.Dora = nil
	var wall []mahjong.Piece
	pick := func(from []mahjong.Piece) mahjong.Piece { return from[random.IntN(len(from))] }
	for range 2 + random.IntN(2) {
		wall = append(wall, pick(p.Hand.Pieces()))
		p.Hand, _ = p.Hand.Discard(wall[len(wall)-1])
	}
	spare := func() []mahjong.Piece {
		p.Seen = wall
		return unseenPieces(p)
	}
	for p.Hand.Len() < waitingSize {
		p.Hand = p.Hand.Draw(pick(spare()))
	}
	for len(wall) < wallSize {
		if piece := pick(spare()); p.Hand.Concealed[piece.Tile]+p.Hand.Concealed[max(piece.Tile, 1)-1] > 0 {
			wall = append(wall, piece)
		}
	}
	p.Seen = spare()
	return p
}

func tinyCases() int {
	if testing.Short() {
		return 5
	}
	return 60
}

// Without ura-dora, the model is exact along the shortest paths.
func TestShortestPathsMatchBruteForce(t *testing.T) {
	random, winning := rand.New(rand.NewPCG(1, 2)), 0
	for i := range tinyCases() {
		p, goal := tinyPosition(t, random, 7, 4), Goal(i%2)
		b := bruteForce{p, goal, mahjong.NewEvaluator(p.Rules, p.Hand.Melds...), true}
		want := b.wait(p.Hand, unseenPieces(p), p.Draws)
		if got, _ := search(t, p, Options{Goal: goal, Breadth: ShortestPaths}).Figures(); !got.near(want) {
			t.Errorf("%v from %v for %v: got %v, want %v", p.Hand, unseenPieces(p), goal, got, want)
		}
		if want.Win > 0 {
			winning++
		}
	}
	if winning < tinyCases()/2 {
		t.Errorf("only %d of the hands can win", winning)
	}
}

// With just one draw more than the shortest path needs, one exchange is all that
// any play can use. The search then falls short of perfect play only by what it
// forgets of the tiles that it let go.
func TestOneExchangeIsNearPerfectPlay(t *testing.T) {
	random, gap, better := rand.New(rand.NewPCG(3, 4)), 0.0, 0
	for range tinyCases() / 2 {
		p := tinyPosition(t, random, 10, 0)
		b := bruteForce{p, MostWins, mahjong.NewEvaluator(p.Rules, p.Hand.Melds...), false}
		p.Draws = b.shanten(p.Hand) + 2
		if p.Draws > 3 {
			continue
		}
		want := b.wait(p.Hand, unseenPieces(p), p.Draws)
		got, _ := search(t, p, Options{Goal: MostWins}).Figures()
		narrow, _ := search(t, p, Options{Goal: MostWins, Breadth: ShortestPaths}).Figures()
		gap = max(gap, math.Abs(got.Win-want.Win))
		if want.Win > narrow.Win+0.01 {
			better++
		}
	}
	t.Logf("the widest gap is %.2f percentage points", 100*gap)
	if gap > 0.01 || better == 0 && !testing.Short() {
		t.Errorf("the widest gap is %v, and an exchange paid in %d hands", gap, better)
	}
}
