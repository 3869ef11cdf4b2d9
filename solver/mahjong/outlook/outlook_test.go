package outlook

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tilemind/tilemind/solver/mahjong"
	"github.com/tilemind/tilemind/solver/mahjong/score"
)

// The backward pass finds the policy and the forward pass plays it, so they meet
// only if all three figures describe that one policy.
func TestForecastsAgreeWithThePolicy(t *testing.T) {
	for _, hand := range []string{referenceHands[0], "3468m2245p[234s][666p]", "3405m123789p1178s"} {
		for _, goal := range []Goal{MostPoints, MostWins} {
			s := search(t, position(t, hand, 9), Options{Goal: goal})
			for _, d := range s.Discards() {
				f := forecastOf(t, s, d.Piece)
				var waits Share
				for _, w := range f.Waits {
					waits.add(w.Share)
				}
				if !f.near(d.Figures) || len(f.Curve) != 10 || !near(waits.Win, d.Win) || !near(waits.Points, d.Points) {
					t.Errorf("%s, %v: played forward it gives %v and waits worth %v", hand, d, f.Figures, waits)
				}
				for k, now := range f.Curve[1:] {
					if was := f.Curve[k]; now.Tenpai < was.Tenpai || now.Win < was.Win || now.Win > was.Tenpai+1e-12 {
						t.Errorf("%s, %v: the curve goes from %v to %v", hand, d.Piece, was, now)
					}
				}
			}
		}
	}
}

func TestYakuTellWhereTheValueComesFrom(t *testing.T) {
	p := position(t, "12356789m45699s", 5)
	p.Dora = nil
	f := forecastOf(t, search(t, p, Options{}))
	// Four 4m make the straight, worth 12000; three 7m are worth 3900.
	all, straight := Share{f.Win, f.Points}, Share{f.Win * 4 / 7, f.Win * 4 / 7 * 12000}
	want := []YakuShare{{score.Riichi, all}, {score.Tsumo, all}, {score.Pinfu, all}, {score.Ittsu, straight}}
	if !slices.EqualFunc(f.Yaku, want, func(a, b YakuShare) bool {
		return a.Yaku == b.Yaku && near(a.Win, b.Win) && near(a.Points, b.Points)
	}) || len(f.Waits) != 1 || f.Waits[0].Tiles.String() != "47m" {
		t.Errorf("got %v and %v, want %v and 47m", f.Yaku, f.Waits, want)
	}
}

func TestEachGoalIsBestByItsOwnFigure(t *testing.T) {
	p := position(t, "1134m123789p1237s", 10)
	p.Dora = nil
	points, wins := search(t, p, Options{}).Discards()[0], search(t, p, Options{Goal: MostWins}).Discards()[0]
	if points.Points <= wins.Points || wins.Win <= points.Win {
		t.Errorf("for points %v, for wins %v", points, wins)
	}
}

func TestEqualFiguresGoByShantenAndUkeire(t *testing.T) {
	var order []mahjong.Piece
	for _, d := range search(t, position(t, referenceHands[0], 0), Options{}).Discards() {
		order = append(order, d.Piece)
	}
	if want := pieces(t, "369p3s 58p 3m 24s 978m"); !slices.Equal(order, want) {
		t.Errorf("with no draws left: got %v, want %v", order, want)
	}
}

func TestAWaitWithNoYakuDoesNotWin(t *testing.T) {
	p := position(t, "23456789m99p[123s]", 1) // of 147m, only 1m makes a yaku
	if f := forecastOf(t, search(t, p, Options{})); !near(f.Win, 4.0/122) || f.Waits[0].Tiles.String() != "1m" {
		t.Errorf("got %v on %v", f.Figures, f.Waits)
	}
}

func TestLinesOfPlay(t *testing.T) {
	s := search(t, position(t, referenceHands[0], 6), Options{})
	figures := func(line string) Figures { return forecastOf(t, s, pieces(t, line)...).Figures }

	ready := figures("9p 4p 3s")
	if ready.Tenpai != 1 || !near(ready.Win, hit(4, 120, 5)) {
		t.Errorf("ready on 7p with five draws left: %v", ready)
	}
	if late := figures("9p 7z 7z 6z 6z 5z 5z 4p 3s"); !near(late.Win, hit(4, 117, 2)) {
		t.Errorf("ready on 7p with two draws left: %v", late)
	}
	if best := s.Discards(pieces(t, "9p 4p")...)[0]; !figures("9p 4p").near(best.Figures) {
		t.Errorf("a hand of 14 tiles is not worth its best discard, %v", best)
	}
	if won := figures("9p 4p 3s 7p"); won.Win != 1 || won.Points < 3000 {
		t.Errorf("a win: %v", won)
	}
	for _, line := range []string{"7z", "9p 7z 3m 6z 3m", "9p 7z7z 7z7z 6z6z 6z6z 5z5z 5z5z 4z"} {
		if f, ok := s.Figures(pieces(t, line)...); ok {
			t.Errorf("%s is not covered, but gives %v", line, f)
		}
	}
	if _, ok := s.Figures(mahjong.Piece{Tile: 200}); ok || s.Discards(pieces(t, "9p")...) != nil {
		t.Error("a line that is no play, or ends on 13 tiles, has discards")
	}
}

func TestASearchNarrowsAtItsMemoryCap(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs large searches")
	}
	const memory = 3 << 20
	for hand, want := range map[string]Breadth{"12089m36p35678s24z": ShortestPaths, "49m16669p24799s46z": WidestDiscards} {
		p := position(t, hand, 12)
		before := liveHeap()
		s := search(t, p, Options{Memory: memory})
		f := forecastOf(t, s)
		if held := liveHeap() - before; held > memory {
			t.Errorf("%s: the search holds %d bytes, over its cap", hand, held)
		}
		if scope := s.Scope(); scope.Breadth != want || !scope.Narrowed {
			t.Errorf("%s: %+v, want %v", hand, scope, want)
		}
		direct, _ := search(t, p, Options{Breadth: want}).Figures()
		wider, _ := search(t, p, Options{}).Figures()
		if !f.near(direct) || f.Points >= wider.Points || f.Points == 0 {
			t.Errorf("%s narrowed: %v; as narrow from the start: %v; wider: %v", hand, f.Figures, direct, wider)
		}
		if _, err := New(t.Context(), p, Options{Memory: 1000}); !reflect.DeepEqual(err, &Error{Cause: TooLarge}) {
			t.Errorf("%s within 1000 bytes: %v", hand, err)
		}
	}
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAFarHandLeavesOutExchanges(t *testing.T) {
	s := search(t, position(t, "05689m1379p48s137z", 17), Options{})
	if scope := s.Scope(); !scope.TooFar || scope.Narrowed || scope.Breadth != ShortestPaths || len(s.Discards()) != 9 {
		t.Errorf("%+v with %d discards", scope, len(s.Discards()))
	}
}

func TestProgressRisesAndASearchCanBeStopped(t *testing.T) {
	p := position(t, referenceHands[1], 17)
	var reports []float64
	search(t, p, Options{Progress: func(p Progress) { reports = append(reports, p.Done) }})
	if !slices.IsSorted(reports) || reports[0] < 0 || reports[len(reports)-1] > 1 || len(reports) < 20 {
		t.Errorf("progress: %v", reports)
	}
	for _, stopAt := range []int{1, len(reports) - 1} {
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		_, err := New(ctx, p, Options{Progress: func(Progress) {
			calls++
			if calls == stopAt {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || calls != stopAt {
			t.Errorf("stopped at report %d: %v after %d", stopAt, err, calls)
		}
	}
	ctx, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	if _, err := New(ctx, p, Options{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("past its deadline: %v", err)
	}
}

func TestBadPositions(t *testing.T) {
	for want, change := range map[error]func(*Position){
		&Error{Cause: JudgeRules}:                                    func(p *Position) { p.Rules.Variant = mahjong.Judge },
		&Error{Cause: ShortHand, Count: 4}:                           func(p *Position) { p.Hand = position(t, "1234m", 0).Hand },
		&Error{Cause: BadDraws, Count: MaxDraws}:                     func(p *Position) { p.Draws = -1 },
		&Error{Cause: BadDraws, Count: MaxDraws}:                     func(p *Position) { p.Draws = MaxDraws + 1 },
		&Error{Cause: BadDraws, Count: 2}:                            func(p *Position) { *p = withWall(t, *p, "47m") },
		&score.Error{Cause: score.NorthsOutsideSanma}:                func(p *Position) { p.Norths = 1 },
		&mahjong.Error{Cause: mahjong.FifthCopy, Tile: mahjong.East}: func(p *Position) { p.Seen = pieces(t, "1111z") },
	} {
		p := position(t, "12356789m45699s", 3)
		change(&p)
		if _, err := New(t.Context(), p, Options{}); !reflect.DeepEqual(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// Walls that are drawn to their last tile are where the model's odds could go out of range.
func TestFiguresStayInRangeAsTheWallRunsOut(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range tinyCases() {
		size := 4 + random.IntN(8)
		p := tinyPosition(t, random, size, size)
		p.Dora, p.Seen = p.Seen[:2], p.Seen[2:]
		s := search(t, p, Options{})
		f, _ := s.Figures()
		if !(0 <= f.Win && f.Win <= f.Tenpai+1e-9 && f.Points >= 1000*f.Win && forecastOf(t, s).near(f)) {
			t.Errorf("%v from %v: %v", p.Hand, unseenPieces(p), f)
		}
	}
}

func TestASearchIsSafeForConcurrentUse(t *testing.T) {
	s := search(t, position(t, referenceHands[0], 8), Options{})
	var group sync.WaitGroup
	for _, d := range s.Discards() {
		group.Go(func() {
			if f, _ := s.Forecast(d.Piece); !f.near(d.Figures) {
				t.Errorf("%v: %v", d, f.Figures)
			}
		})
	}
	group.Wait()
}
