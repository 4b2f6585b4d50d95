package kernel

import (
	"fmt"
	"math"
	"sync"
)

// geluChunk is the number of values that the GELU routines take at a time.
const geluChunk = 64

// GELU replaces each x by x·Φ(x), the exact form, to within 2e-6.
func GELU(x []float32) {
	whole := len(x) / geluChunk * geluChunk
	if whole > 0 {
		active.gelu(x[:whole])
	}
	gelu(x[whole:])
}

type softmaxScratch struct {
	floats  []float32
	weights []int16
}

var softmaxPool = sync.Pool{New: func() any { return new(softmaxScratch) }}

// Softmax replaces scores by probabilities. A score may be -Inf, if not all are.
// No probability is 0: each is at least 2⁻⁸⁰ of the largest.
func Softmax(x []float32) {
	if len(x) == 0 {
		return
	}
	s := softmaxPool.Get().(*softmaxScratch)
	defer softmaxPool.Put(s)
	padded := roundUp(len(x), floatChunk)
	s.floats, s.weights = Resize(s.floats, padded+1), Resize(s.weights, padded)
	powers, factor := s.floats[:padded], s.floats[padded:]
	for i, score := range x {
		powers[i] = score * math.Log2E
	}
	for i := len(x); i < padded; i++ {
		powers[i] = minusInfinity
	}
	active.exponentiate(powers, s.weights, floatChunk, padded/floatChunk, factor)
	for i := range x {
		x[i] = powers[i] * factor[0]
	}
}

// Dot returns the inner product of two vectors of one length.
func Dot(x, y []float32) float32 {
	whole := wholeChunks(x, y)
	var sum float32
	if whole > 0 {
		sum = active.dot(x[:whole], y)
	}
	for i := whole; i < len(x); i++ {
		sum = fma(x[i], y[i], sum)
	}
	return sum
}

// Axpy adds a·x to y, which has the same length.
func Axpy(a float32, x, y []float32) {
	whole := wholeChunks(x, y)
	if whole > 0 {
		active.axpy(y[:whole], x, a)
	}
	axpy(y[whole:], x[whole:], a)
}

func wholeChunks(x, y []float32) int {
	if len(x) != len(y) {
		panic(fmt.Sprintf("kernel: vectors of lengths %d and %d", len(x), len(y)))
	}
	return len(x) / floatChunk * floatChunk
}

// AddNorm replaces each row of x by the layer norm (ε = 1e-12) of that row plus the same row of delta.
// Rows are as long as weight and bias: a multiple of 32.
func AddNorm(x, delta, weight, bias []float32) {
	width := len(weight)
	if width == 0 || width%floatChunk != 0 || len(bias) != width || len(x)%width != 0 || len(delta) != len(x) {
		panic(fmt.Sprintf("kernel: a norm with %d weights and %d biases cannot take %d and %d values",
			width, len(bias), len(x), len(delta)))
	}
	share := 1 / float32(width)
	for at := 0; at < len(x); at += width {
		active.normalize(x[at:at+width], delta[at:], weight, bias, share)
	}
}
