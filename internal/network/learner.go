package network

import (
	"math"
	"math/rand/v2"
)

// A Learner trains a net by Adam. Its exported fields are all that a run needs to resume.
type Learner struct {
	Net Net
	// Mean follows Net at a distance. Free of the last steps' noise, it is the one to use.
	Mean              Net
	Momentum, Squares Net
	Steps             int

	runner   *Runner
	gradient Net
	turned   [][]float32 // each layer's weights, with a row for each output
	errors   [][]float32
	terms    []Term
}

// NewLearner returns a learner that starts from random weights, in a net of zeros.
func NewLearner(zeros Net, random *rand.Rand) *Learner {
	l := &Learner{Net: zeros.Clone(), Momentum: zeros.Clone(), Squares: zeros.Clone()}
	for i, layer := range l.Net {
		spread := math.Sqrt(2 / float64(layer.inputs()))
		if i == 0 || i == len(l.Net)-1 { // what the inputs start with is noise that the lessons must undo
			spread /= 4
		}
		for j := range layer.inputs() * layer.Width {
			layer.Weights[j] = float32(spread * random.NormFloat64())
		}
	}
	l.Mean = l.Net.Clone()
	return l
}

// Adopt makes a new learner go on from a trained net, and not hurry away from it as from a random one.
func (l *Learner) Adopt(trained Net) {
	const long = 1 << 20
	l.Net, l.Mean, l.Steps = trained.Clone(), trained.Clone(), long
}

// Average returns the mean of learners that began as one. It shares no memory with them.
func Average(learners ...*Learner) *Learner {
	a := &Learner{Steps: learners[0].Steps}
	for i, sum := range a.nets() {
		*sum = learners[0].nets()[i].Clone()
		for j, layer := range *sum {
			for n, l := range learners[1:] {
				for k, w := range (*l.nets()[i])[j].Weights {
					layer.Weights[k] += (w - layer.Weights[k]) / float32(n+2)
				}
			}
		}
	}
	return a
}

func (l *Learner) nets() [4]*Net { return [...]*Net{&l.Net, &l.Mean, &l.Momentum, &l.Squares} }

// Run returns the outputs of the net as it stands.
func (l *Learner) Run(inputs []Term) []float32 {
	if l.runner == nil {
		l.runner, l.gradient = NewRunner(l.Net), l.Net.Clone()
		for _, layer := range l.gradient {
			clear(layer.Weights)
			l.turned, l.errors = append(l.turned, make([]float32, len(layer.Weights))), append(l.errors, make([]float32, layer.Width))
		}
		l.turn()
	}
	return l.runner.Run(nil, inputs)
}

// Learn adds one example to the batch. Its loss writes the derivative by each output into errors, which come as zeros.
func (l *Learner) Learn(inputs []Term, loss func(outputs, errors []float32)) {
	outputs, last := l.Run(inputs), len(l.Net)-1
	clear(l.errors[last])
	loss(outputs, l.errors[last])
	for i := last; i >= 0; i-- {
		g, errors := &l.gradient[i], l.errors[i]
		addRows(g.biases(), errors, []Term{{0, 1}})
		for _, t := range l.runner.active[i] {
			addRows(g.Weights[int(t.Row)*g.Width:][:g.Width], errors, []Term{{0, t.Value}})
		}
		if i > 0 {
			l.passBack(i)
		}
	}
}

// passBack finds the errors of the layer before.
func (l *Learner) passBack(layer int) {
	l.terms = l.terms[:0]
	for row, e := range l.errors[layer] {
		if e != 0 {
			l.terms = append(l.terms, Term{int32(row), e})
		}
	}
	before := l.errors[layer-1]
	clear(before)
	addRows(before, l.turned[layer], l.terms)
	for j, sum := range l.runner.sums[layer-1] {
		positive := uint32(-int64(int32(math.Float32bits(sum))) >> 63)
		before[j] = math.Float32frombits(math.Float32bits(before[j]) & positive)
	}
}

func (l *Learner) turn() {
	for i := 1; i < len(l.Net); i++ {
		layer := &l.Net[i]
		for row, inputs := 0, layer.inputs(); row < inputs; row++ {
			for column, w := range layer.Weights[row*layer.Width:][:layer.Width] {
				l.turned[i][column*inputs+row] = w
			}
		}
	}
}

// Step ends a batch. Mean then covers about so many steps.
func (l *Learner) Step(rate, decay, meanSteps float32) {
	const momentum, memory, tiny = 0.9, 0.998, 1e-12 // tiny keeps unused weights from slow, denormal numbers
	l.Steps++
	pace := rate * float32(math.Sqrt(1-math.Pow(memory, float64(l.Steps)))/(1-math.Pow(momentum, float64(l.Steps))))
	follow := 1 / min(meanSteps, 1+float32(l.Steps)/8)
	for i, layer := range l.Net {
		gradient, moving, squares, mean := l.gradient[i].Weights, l.Momentum[i].Weights, l.Squares[i].Weights, l.Mean[i].Weights
		for j, w := range layer.Weights {
			g := gradient[j] + tiny
			m, s := momentum*moving[j]+(1-momentum)*g, memory*squares[j]+(1-memory)*g*g
			w -= pace*m/(float32(math.Sqrt(float64(s)))+1e-3) + rate*decay*w
			layer.Weights[j], moving[j], squares[j], gradient[j] = w, m, s, 0
			mean[j] += follow * (w - mean[j])
		}
	}
	l.turn()
}
