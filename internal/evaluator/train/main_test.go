package main

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/tilemind/tilemind/internal/evaluator"
)

func TestARunThatIsStoppedAndDividedGoesOnToTheSameWeights(t *testing.T) {
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	weights := func(divided bool) []byte {
		at := training{folder: t.TempDir(), parts: 2, games: 2}
		r, err := at.open(0)
		must(err)
		for _, generation := range []int{0, keepEvery - 1, keepEvery} {
			if r.Generation = generation; divided {
				must(at.leavePart(r, 1))
			}
			if must(at.advance(r)); divided {
				r, err = at.open(0)
				must(err)
			}
		}
		if files, _ := os.ReadDir(at.folder); len(files) != 2 {
			t.Errorf("the folder has %v", files)
		}
		return r.weights().Bytes()
	}
	whole := weights(false)
	if bytes.Equal(whole, newRun().weights().Bytes()) {
		t.Error("nothing was learned")
	}
	if !bytes.Equal(whole, weights(true)) {
		t.Error("the weights differ")
	}
}

func TestARunGoesOnFromTheBuiltInWeights(t *testing.T) {
	at := training{folder: t.TempDir(), parts: 1, games: 1}
	r, err := at.open(400)
	if err == nil {
		err = at.advance(r)
	}
	if err == nil {
		r, err = at.open(400)
	}
	if err != nil || r.Generation != 401 {
		t.Fatalf("the run is not at generation 401: %v", err)
	}
	builtIn, _ := evaluator.ReadWeights(evaluator.Learned)
	was, is := builtIn.Nets[evaluator.HandNet][0].Weights, r.weights().Nets[evaluator.HandNet][0].Weights
	near := func(a, b float32) bool { return max(a-b, b-a) < 1e-4 }
	if slices.Equal(was, is) || !slices.EqualFunc(was, is, near) {
		t.Error("one game should move the weights, but only a little")
	}
}
