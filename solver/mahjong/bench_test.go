package mahjong

import (
	"math/rand/v2"
	"testing"
)

// benchHands is a power of two, so that cycling through them costs one AND.
const benchHands = 1 << 17

// eachDeal runs a benchmark on hands from a whole wall, and on hands of one suit.
func eachDeal(b *testing.B, size int, run func(*testing.B, *[benchHands]Counts)) {
	for _, deal := range []struct {
		name  string
		kinds TileSet
	}{{"wall", allTiles}, {"one-suit", 1<<ranks - 1}} {
		b.Run(deal.name, func(b *testing.B) {
			r, hands := rand.New(rand.NewPCG(1, 1)), new([benchHands]Counts)
			for i := range hands {
				hands[i] = dealFrom(r, deal.kinds, size)
			}
			b.ReportAllocs()
			run(b, hands)
		})
	}
}

func BenchmarkShanten(b *testing.B) {
	e := NewEvaluator(Rules{})
	eachDeal(b, fullHand, func(b *testing.B, hands *[benchHands]Counts) {
		for i := uint(0); b.Loop(); i++ {
			e.Shanten(&hands[i%benchHands])
		}
	})
}

func BenchmarkDiscards(b *testing.B) {
	e, dst := NewEvaluator(Rules{}), make([]Discard, 0, fullHand)
	eachDeal(b, fullHand, func(b *testing.B, hands *[benchHands]Counts) {
		for i := uint(0); b.Loop(); i++ {
			e.Discards(dst, &hands[i%benchHands], nil)
		}
	})
}

func BenchmarkAccepts(b *testing.B) {
	e := NewEvaluator(Rules{})
	eachDeal(b, fullHand-1, func(b *testing.B, hands *[benchHands]Counts) {
		for i := uint(0); b.Loop(); i++ {
			e.Accepts(&hands[i%benchHands])
		}
	})
}

func BenchmarkSpares(b *testing.B) {
	e := NewEvaluator(Rules{})
	eachDeal(b, fullHand, func(b *testing.B, hands *[benchHands]Counts) {
		for i := uint(0); b.Loop(); i++ {
			e.Spares(&hands[i%benchHands])
		}
	})
}

func BenchmarkAnalyze(b *testing.B) {
	eachDeal(b, fullHand, func(b *testing.B, hands *[benchHands]Counts) {
		for i := uint(0); b.Loop(); i++ {
			if _, err := Analyze(Position{Hand: Hand{Concealed: hands[i%benchHands]}}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkBestSplit(b *testing.B) {
	e := NewEvaluator(Rules{})
	eachDeal(b, fullHand, func(b *testing.B, hands *[benchHands]Counts) {
		for i := uint(0); b.Loop(); i++ {
			e.BestSplit(&hands[i%benchHands])
		}
	})
}
