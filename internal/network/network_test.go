package network

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomTerms(random *rand.Rand, inputs int) (terms []Term) {
	for row := range int32(inputs) {
		if random.IntN(3) == 0 {
			terms = append(terms, Term{row, float32(random.NormFloat64())})
		}
	}
	return terms
}

func TestVectorCodeGivesTheSameBitsAsPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for width := Lanes; width <= 10*Lanes; width += Lanes {
		layer := NewLearner(New(40, width), random).Net[0]
		terms, fast, plain := randomTerms(random, 40*(width/Lanes%4)/3), make([]float32, width), make([]float32, width)
		addRows(fast, layer.Weights, terms)
		addRowsPlainly(plain, layer.Weights, terms)
		if !slices.Equal(fast, plain) {
			t.Errorf("width %d: %v, want %v", width, fast, plain)
		}
		if got, want := rectify(make([]Term, width), fast), rectifyPlainly(make([]Term, width), plain); !slices.Equal(got, want) {
			t.Errorf("width %d: %v, want %v", width, got, want)
		}
	}
}

// byDefinition multiplies whole matrices.
func byDefinition(n Net, terms []Term) []float64 {
	x := make([]float64, n[0].inputs())
	for _, t := range terms {
		x[t.Row] += float64(t.Value)
	}
	for i, l := range n {
		y := make([]float64, l.Width)
		for row, value := range append(x, 1) {
			if i > 0 {
				value = max(value, 0)
			}
			for column := range y {
				y[column] += value * float64(l.Weights[row*l.Width+column])
			}
		}
		x = y
	}
	return x
}

func TestARunMatchesTheDefinitionAlsoFromAFile(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	net, read := NewLearner(New(30, 80, 32, 16), random).Net, New(30, 80, 32, 16)
	file := net.Append(nil)
	if rest, err := read.Read(file); err != nil || len(rest) > 0 {
		t.Fatal(err, len(rest))
	}
	if _, err := read.Clone().Read(file[1:]); err == nil {
		t.Error("a short file was read")
	}
	for i := range net {
		if !slices.EqualFunc(net[i].Weights, read[i].Weights, func(a, b float32) bool { return max(a-b, b-a) < 2e-4 }) {
			t.Errorf("the file has changed layer %d", i)
		}
	}
	runner, begun := NewRunner(read), make([]float32, 80)
	for range 20 {
		terms := randomTerms(random, 30)
		runner.Begin(begun, terms[:len(terms)/2])
		for i, want := range byDefinition(read, terms) {
			if got := runner.Run(begun, terms[len(terms)/2:])[i]; math.Abs(float64(got)-want) > 1e-4 {
				t.Fatalf("output %d is %v, want %v", i, got, want)
			}
		}
	}
}

func TestTheGradientMatchesSmallChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	l, terms := NewLearner(New(12, 32, 16, 16), random), randomTerms(random, 12)
	l.Learn(terms, func(_, errors []float32) { errors[3] = 1 })
	for i, layer := range l.Net {
		for j, w := range layer.Weights {
			before := byDefinition(l.Net, terms)[3]
			layer.Weights[j] += 1e-4
			want := (byDefinition(l.Net, terms)[3] - before) / float64(layer.Weights[j]-w)
			layer.Weights[j] = w
			if got := l.gradient[i].Weights[j]; math.Abs(float64(got)-want) > 1e-3 {
				t.Fatalf("layer %d, weight %d: %v, want %v", i, j, got, want)
			}
		}
	}
}

func TestItLearnsAProduct(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	l := NewLearner(New(2, 32, 16), random)
	for i := range 40_000 {
		x, y := 2*random.Float32()-1, 2*random.Float32()-1
		l.Learn([]Term{{0, x}, {1, y}}, func(outputs, errors []float32) { errors[0] = outputs[0] - x*y })
		if i%16 == 15 {
			l.Step(0.01, 0.01, 200)
		}
	}
	if got := NewRunner(l.Mean).Run(nil, []Term{{0, 0.5}, {1, -0.6}})[0]; math.Abs(float64(got)+0.3) > 0.03 {
		t.Errorf("0.5 times -0.6 is %v", got)
	}
}

func TestExp(t *testing.T) {
	for x := float32(-30); x < 30; x += 0.013 {
		if want := math.Exp(float64(x)); math.Abs(float64(Exp(x))/want-1) > 3e-6 {
			t.Fatalf("Exp(%v) = %v, want %v", x, Exp(x), want)
		}
	}
}
