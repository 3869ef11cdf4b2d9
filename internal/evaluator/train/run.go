package main

import (
	"math"
	"math/rand/v2"

	"github.com/tilemind/tilemind/internal/evaluator"
	"github.com/tilemind/tilemind/internal/network"
)

// The weights of every so many generations are kept, and the last few of those are other players to meet.
const keepEvery, kept = 40, 3

type learners [evaluator.Nets]*network.Learner

// A run is all that outlasts a generation.
type run struct {
	Generation int
	Learners   learners
	Past       [][]byte
}

// A part is what one share of a generation has learned.
type part struct {
	Learners learners
	Errors   [evaluator.Nets]float64
	Tally    tally
}

func newRun() *run {
	r := new(run)
	for i, zeros := range evaluator.NewWeights().Nets {
		r.Learners[i] = network.NewLearner(zeros, rand.New(rand.NewPCG(uint64(i), 0)))
	}
	return r
}

// adopt makes a file of weights the run's own, as of some generation.
func (r *run) adopt(file []byte, generation int) error {
	w, err := evaluator.ReadWeights(file)
	if err != nil {
		return err
	}
	for i, l := range r.Learners {
		l.Adopt(w.Nets[i])
	}
	r.Generation, r.Past = generation, [][]byte{file}
	return nil
}

func (r *run) weights() *evaluator.Weights {
	w := evaluator.Weights{Pace: evaluator.FirstPace}
	for i, l := range r.Learners {
		w.Nets[i] = l.Mean
	}
	return &w
}

// play does one part of the next generation, and leaves the run as it is.
func (r *run) play(k, games int) (p part, err error) {
	field := field{generation: r.Generation, current: r.weights(), past: r.weights()}
	if len(r.Past) > 0 {
		if field.past, err = evaluator.ReadWeights(r.Past[r.Generation%len(r.Past)]); err != nil {
			return p, err
		}
	}
	seed := uint64(r.Generation)<<24 + uint64(k*games)
	all, err := field.playAll(seed, games)
	if r.Generation >= levelled {
		level(all.claims)
	}
	for net, lessons := range all.lessons {
		p.Learners[net] = network.Average(r.Learners[net])
		p.Errors[net] = r.learn(p.Learners[net], net, lessons, rand.New(rand.NewPCG(seed, uint64(net))))
	}
	p.Tally = all.tally
	return p, err
}

// learn goes twice through one network's lessons, and returns its mean error the first time.
func (r *run) learn(l *network.Learner, net int, lessons []evaluator.Lesson, random *rand.Rand) (loss float64) {
	batch := [...]int{evaluator.HandNet: 512, evaluator.ReaderNet: 256, evaluator.PlacesNet: 64}[net]
	decay := [...]float32{evaluator.HandNet: 0.06, evaluator.ReaderNet: 0.03, evaluator.PlacesNet: 0.01}[net]
	rate, meanSteps := float32(2.5e-3/math.Sqrt(1+float64(r.Generation)/10)), float32(300+50*r.Generation)
	if net == evaluator.PlacesNet { // it takes few steps
		meanSteps /= 3
	}
	for pass := range 2 {
		for i, at := range random.Perm(len(lessons)) {
			loss += float64(1-pass) * float64(lessons[at](l)) / float64(len(lessons))
			if (i+1)%batch == 0 || i+1 == len(lessons) {
				l.Step(rate, decay, meanSteps)
			}
		}
	}
	return loss
}

// merge ends a generation.
func (r *run) merge(parts []part) (all tally) {
	var each [evaluator.Nets][]*network.Learner
	for _, p := range parts {
		all.add(p.Tally)
		for net, l := range p.Learners {
			each[net] = append(each[net], l)
		}
	}
	for net := range each {
		r.Learners[net] = network.Average(each[net]...)
	}
	r.Generation++
	if r.Generation%keepEvery == 0 {
		r.Past = append(r.Past[max(len(r.Past)+1-kept, 0):], r.weights().Bytes())
	}
	return all
}
