package main

import (
	"cmp"
	"math"
	"slices"
)

// An estimate is a figure with its standard error. Either is NaN if the sample is too small to give it.
//
// The decisions of a game share players, hands and waits, so they are not independent. The error is therefore
// the jackknife's over whole clusters: it comes from how the figure moves as each one is left out in turn.
type estimate struct {
	sample        int
	value, stdErr float64
}

// jackknife takes a figure as a function of the cluster that is left out, which is -1 for none.
func jackknife[T any](clusters [][]T, without func(cluster int) float64) estimate {
	e := estimate{value: without(-1)}
	var figures []float64
	var sum, squares float64
	for i, cluster := range clusters {
		if len(cluster) > 0 {
			figure := without(i)
			e.sample, figures, sum = e.sample+len(cluster), append(figures, figure), sum+figure
		}
	}
	n := float64(len(figures))
	for _, figure := range figures {
		squares += (figure - sum/n) * (figure - sum/n)
	}
	e.stdErr = math.Sqrt(squares * (n - 1) / n)
	return e
}

func mean(clusters [][]float64) estimate {
	return jackknife(clusters, func(left int) float64 {
		var sum, n float64
		for i, cluster := range clusters {
			if i == left {
				continue
			}
			for _, x := range cluster {
				sum, n = sum+x, n+1
			}
		}
		return sum / n
	})
}

// A prediction is the chance that was given to an event, and whether it came about.
type prediction struct {
	chance float64
	hit    bool
}

// rocArea is the share of the pairs of a hit and a miss in which the hit had the greater chance. A tie counts half.
func rocArea(clusters [][]prediction) estimate {
	type member struct {
		prediction
		cluster int
	}
	var sorted []member
	for i, cluster := range clusters {
		for _, p := range cluster {
			sorted = append(sorted, member{p, i})
		}
	}
	slices.SortFunc(sorted, func(a, b member) int { return cmp.Compare(a.chance, b.chance) })
	return jackknife(clusters, func(left int) float64 {
		var hits, misses, ordered float64
		for i := 0; i < len(sorted); {
			var tiedHits, tiedMisses float64
			for tie := sorted[i].chance; i < len(sorted) && cmp.Compare(sorted[i].chance, tie) == 0; i++ {
				if sorted[i].cluster != left {
					tiedHits, tiedMisses = tiedHits+one(sorted[i].hit), tiedMisses+one(!sorted[i].hit)
				}
			}
			ordered += tiedHits * (misses + tiedMisses/2)
			hits, misses = hits+tiedHits, misses+tiedMisses
		}
		return ordered / hits / misses
	})
}

func one(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}
