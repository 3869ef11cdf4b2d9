// Package network is a small feed-forward network with sparse inputs and rectified hidden layers.
//
// Every layer is one operation: add up rows of weights, each times its input. Each column is summed in the same
// order, with no fused multiply, so vector code and plain Go give the same bits, natively and in a browser.
package network

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// Lanes divides the width of every layer.
const Lanes = 16

// A Term is an input that is not 0.
type Term struct {
	Row   int32
	Value float32
}

// A Layer has a row of Width weights for each input, and last the row of its biases.
type Layer struct {
	Width   int
	Weights []float32
}

func (l *Layer) inputs() int       { return len(l.Weights)/l.Width - 1 }
func (l *Layer) biases() []float32 { return l.Weights[len(l.Weights)-l.Width:] }

// A Net is its layers, from the inputs on. It is safe for concurrent use.
type Net []Layer

// New returns a net of zeros, with so many inputs and layers of these widths.
func New(inputs int, widths ...int) (n Net) {
	for _, width := range widths {
		n, inputs = append(n, Layer{width, make([]float32, (inputs+1)*width)}), width
	}
	return n
}

// Clone returns a net that shares no memory.
func (n Net) Clone() (c Net) {
	for _, l := range n {
		c = append(c, Layer{l.Width, slices.Clone(l.Weights)})
	}
	return c
}

// Append writes each layer as a float32 scale and its weights as multiples of that in int16, little-endian.
func (n Net) Append(file []byte) []byte {
	const largest = 1<<11 - 1 // finer steps hold only noise, which does not compress
	for _, l := range n {
		scale := max(slices.Max(l.Weights), -slices.Min(l.Weights), 1e-9) / largest
		file = binary.LittleEndian.AppendUint32(file, math.Float32bits(scale))
		for _, w := range l.Weights {
			file = binary.LittleEndian.AppendUint16(file, uint16(int16(math.Round(float64(w/scale)))))
		}
	}
	return file
}

// Read fills the net from what [Net.Append] wrote, and returns the rest of the file.
func (n Net) Read(file []byte) (rest []byte, err error) {
	for _, l := range n {
		size := 4 + 2*len(l.Weights)
		if len(file) < size {
			return nil, errors.New("the weights are cut off")
		}
		scale := math.Float32frombits(binary.LittleEndian.Uint32(file))
		for i := range l.Weights {
			l.Weights[i] = scale * float32(int16(binary.LittleEndian.Uint16(file[4+2*i:])))
		}
		file = file[size:]
	}
	return file, nil
}

// A Runner runs a net without allocating. It serves one goroutine.
type Runner struct {
	net    Net
	sums   [][]float32
	active [][]Term // the inputs of each layer
}

// NewRunner returns a runner of the net, which it does not copy.
func NewRunner(n Net) *Runner {
	r := &Runner{net: n}
	for _, l := range n {
		r.sums, r.active = append(r.sums, make([]float32, l.Width)), append(r.active, make([]Term, l.inputs()))
	}
	return r
}

// Begin writes to sums the first layer's work on inputs that several runs share.
func (r *Runner) Begin(sums []float32, shared []Term) {
	copy(sums, r.net[0].biases())
	addRows(sums, r.net[0].Weights, shared)
}

// Run returns the outputs, which hold until the next run. Begun is from [Runner.Begin], or nil.
func (r *Runner) Run(begun []float32, inputs []Term) []float32 {
	for i := range r.net {
		l, sums := &r.net[i], r.sums[i]
		if i > 0 {
			inputs, begun = rectify(r.active[i][:cap(r.active[i])], r.sums[i-1]), nil
		}
		if begun == nil {
			begun = l.biases()
		}
		copy(sums, begun)
		addRows(sums, l.Weights, inputs)
		r.active[i] = inputs
	}
	return r.sums[len(r.net)-1]
}

// rectifyPlainly lists the sums above 0. It has no branch, as their signs cannot be foreseen.
func rectifyPlainly(terms []Term, sums []float32) []Term {
	n := 0
	for i, sum := range sums {
		terms[n] = Term{int32(i), sum}
		n += int(uint64(-int64(int32(math.Float32bits(sum)))) >> 63)
	}
	return terms[:n]
}

// addRowsPlainly adds to the sums each term's row of weights, times its value.
func addRowsPlainly(sums, weights []float32, terms []Term) {
	width := len(sums)
	for at := 0; at < width; at += 8 {
		s := (*[8]float32)(sums[at:])
		a, b, c, d, e, f, g, h := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
		for _, t := range terms {
			w, x := (*[8]float32)(weights[int(t.Row)*width+at:]), t.Value
			a, b, c, d = a+float32(x*w[0]), b+float32(x*w[1]), c+float32(x*w[2]), d+float32(x*w[3])
			e, f, g, h = e+float32(x*w[4]), f+float32(x*w[5]), g+float32(x*w[6]), h+float32(x*w[7])
		}
		*s = [8]float32{a, b, c, d, e, f, g, h}
	}
}
