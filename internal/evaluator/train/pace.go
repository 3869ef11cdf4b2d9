package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/tilemind/tilemind/internal/cores"
	"github.com/tilemind/tilemind/internal/evaluator"
	"github.com/tilemind/tilemind/internal/placement"
)

const rates = len(evaluator.Pace{})

// fitPace ends a run. It plays so many batches of trials, and writes the weights again with the pace that fits them.
func (t *training) fitPace(generation, batches int) error {
	file, err := os.ReadFile(filepath.Join(t.folder, "weights.bin"))
	if err != nil {
		return err
	}
	w, err := evaluator.ReadWeights(file)
	if err != nil {
		return err
	}
	var trials []trial
	for k := range batches {
		batch, err := t.batch(w, generation, k)
		if err != nil {
			return err
		}
		trials = append(trials, batch...)
	}
	w.Pace = fit(missesOf(w, trials))
	return t.write("weights.bin", w.Bytes())
}

// batch returns the trials that the folder has, or else plays them and leaves them there.
func (t *training) batch(w *evaluator.Weights, generation, k int) (trials []trial, err error) {
	name := fmt.Sprintf("%d.trials-%d.gob", generation, k+1)
	if err = t.load(name, &trials); !errors.Is(err, fs.ErrNotExist) {
		return trials, err
	}
	trials, failures := make([]trial, t.games), make([]error, t.games)
	cores.Each(t.games, func(i int) { trials[i], failures[i] = playTrial(w, uint64(k*t.games+i)) })
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	trials = slices.DeleteFunc(trials, func(tr trial) bool { return tr.Moves == nil })
	return trials, store(t, name, &trials)
}

// missesOf returns a function that tells by how many standard errors the search misses each lead, at some pace.
// A race's level against the network counts as a miss too, or the rates would drift to those of no real table.
func missesOf(w *evaluator.Weights, trials []trial) func(evaluator.Pace) []float64 {
	const leastError = 0.03 // so that twin discards, whose playouts hardly differ, do not outweigh the rest
	const levelError = 0.7  // loose, since only the mean level matters
	searches := make([]evaluator.PaceLesson, len(trials))
	cores.Each(len(trials), func(i int) {
		at := evaluator.New(w, placement.Points).Read(&trials[i].View)
		discards, _ := at.Choices(trials[i].Moves) // they were played
		searches[i] = at.PaceLesson(discards)
	})
	return func(pace evaluator.Pace) []float64 {
		misses := make([][]float64, len(trials))
		cores.Each(len(trials), func(i int) {
			ranks, level := searches[i](&pace)
			misses[i] = []float64{math.Log(float64(level)) / levelError}
			for move, lead := range leads(ranks) {
				misses[i] = append(misses[i], (lead-trials[i].Leads[move])/math.Sqrt(trials[i].Noise+leastError*leastError))
			}
		})
		return slices.Concat(misses...)
	}
}

// fit lessens the squares of the misses, by Gauss-Newton steps in the rates' logarithms. The slopes cost most, so they are
// taken once, and a step that does not help is tried again at half its length.
func fit(misses func(evaluator.Pace) []float64) evaluator.Pace {
	const tries, nudge, prior = 5, 0.1, 8 // the pull toward the first pace, as speeds and hazards can stand in for each other
	pace, length := evaluator.FirstPace, 1.0
	now := misses(pace)
	var slopes [rates][]float64
	for rate := range slopes {
		nudged := pace
		nudged[rate] *= float32(math.Exp(nudge))
		for i, miss := range misses(nudged) {
			slopes[rate] = append(slopes[rate], (miss-now[i])/nudge)
		}
	}
	for range tries {
		var normal [rates][rates + 1]float64
		for i := range slopes {
			for j := range slopes {
				normal[i][j] = dot(slopes[i], slopes[j])
			}
			normal[i][i] += prior
			normal[i][rates] = dot(slopes[i], now) + prior*math.Log(float64(pace[i]/evaluator.FirstPace[i]))
		}
		next := pace
		for rate, step := range solve(normal) {
			next[rate] *= float32(math.Exp(-length * max(-0.5, min(step, 0.5))))
		}
		if then := misses(next); dot(then, then) < dot(now, now) {
			pace, now = next, then
		} else {
			length /= 2
		}
		fmt.Printf("pace %.3g: squares %.1f of %d misses\n", pace, dot(now, now), len(now))
	}
	return pace
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

// solve eliminates in a positive definite system, whose last column is the right side.
func solve(m [rates][rates + 1]float64) (x [rates]float64) {
	for i := range rates {
		for j := range rates {
			for k, times := 0, m[j][i]/m[i][i]; j != i && k <= rates; k++ {
				m[j][k] -= times * m[i][k]
			}
		}
	}
	for i := range x {
		x[i] = m[i][rates] / m[i][i]
	}
	return x
}
