package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-12 }

func TestErrorOfAMean(t *testing.T) {
	// Of independent values it is the textbook's: their deviation over the root of their number.
	want := math.Sqrt(0.75 * 0.25 / 3)
	if e := mean([][]float64{{1}, {1}, {}, {0}, {1}}); e.sample != 4 || e.value != 0.75 || !near(e.stdErr, want) {
		t.Errorf("got %+v, want an error of %v", e, want)
	}
	if e := mean([][]float64{{1, 1, 1}, {1, 1, 1}, {0, 0, 0}, {1, 1, 1}}); e.sample != 12 || !near(e.stdErr, want) {
		t.Errorf("copies within a cluster tell nothing new, yet gave %+v", e)
	}
	if e := mean([][]float64{{1, 0}}); e.value != 0.5 || !math.IsNaN(e.stdErr) {
		t.Errorf("one cluster has no error, yet gave %+v", e)
	}
}

func TestROCAreaCountsPairs(t *testing.T) {
	random, clusters := rand.New(rand.NewPCG(1, 2)), make([][]prediction, 6)
	for i := range 200 {
		chance := float64(random.IntN(8)) / 8
		clusters[i%6] = append(clusters[i%6], prediction{chance, random.Float64() < chance})
	}
	want := jackknife(clusters, func(left int) float64 {
		all := slices.Concat(slices.Concat(clusters[:max(left, 0)], clusters[left+1:])...)
		var ordered, pairs float64
		for _, hit := range all {
			for _, miss := range all {
				if hit.hit && !miss.hit {
					ordered, pairs = ordered+one(hit.chance > miss.chance)+one(hit.chance == miss.chance)/2, pairs+1
				}
			}
		}
		return ordered / pairs
	})
	if got := rocArea(clusters); got.sample != 200 || !near(got.value, want.value) || !near(got.stdErr, want.stdErr) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
