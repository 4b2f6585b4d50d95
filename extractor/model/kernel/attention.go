package kernel

import (
	"fmt"
	"math"
)

const (
	// HeadSize is the width of one attention head.
	HeadSize = floatChunk
	// MaxLength is the longest sequence that Attention takes. With more, a sum could overflow 32 bits.
	MaxLength = 512
)

const (
	// Queries, scores and weights are stored as [chunks][rows][floatChunk], for the same reason as quantised rows.
	floatChunk = 32
	// Queries scored at a time: their scores fit the first-level cache, and every tile height divides it.
	queryBlock = 24
	// Scores are scaled by 1/√HeadSize, and by log₂e since exponentiate works in base 2.
	scoreFactor = math.Log2E / (4 * math.Sqrt2)
)

var minusInfinity = float32(math.Inf(-1))

// columns turns the integer sums of a product back into numbers. The assembly knows this layout.
type columns struct {
	scales, biases [floatChunk]float32
}

// attention is the working memory of Attention.
type attention struct {
	n, chunks int

	queries      []int16 // [heads][n][HeadSize]
	queryFactors []float32

	// These hold one head.
	keys         []int16 // [chunks][HeadSize/2][floatChunk][2]
	keyColumns   [MaxLength / floatChunk]columns
	values       []int16 // [n/2][HeadSize][2]
	valueColumns columns
	lastKeys     []float32 // the keys of a last, partial chunk, followed by zeros
	square       []float32

	// These hold one block of queries.
	scores  []float32
	weights []int16
	factors [queryBlock]float32
}

// Attention is multi-head scaled dot-product attention over one sequence.
// qkv is [n][3*width], each row a query, a key and a value, and dst is [n][width].
//
// It multiplies 16-bit integers, which is twice as fast as floats. Eight bits would
// lose the many small weights that stand beside a dominant one.
func Attention(dst, qkv []float32, width int, s *Scratch) {
	if width <= 0 || width%HeadSize != 0 || len(dst)%width != 0 || len(dst) > MaxLength*width || len(qkv) != 3*len(dst) {
		panic(fmt.Sprintf("kernel: attention of width %d cannot map %d values to %d", width, len(qkv), len(dst)))
	}
	n, a := len(dst)/width, &s.attention
	if n == 0 {
		return
	}
	a.resize(n, width)
	for i := range n {
		a.queryFactors[i] = scoreFactor * active.quantizeQuery(a.queries[i*HeadSize:], n*HeadSize, qkv[3*i*width:][:width])
	}
	for at := 0; at < width; at += HeadSize {
		a.packKeys(qkv[width+at:], 3*width)
		a.packValues(qkv[2*width+at:], 3*width)
		for first := 0; first < n; first += queryBlock {
			a.attend(dst[first*width+at:], width, a.queries[at*n+first*HeadSize:], a.queryFactors[first:min(first+queryBlock, n)])
		}
	}
}

func (a *attention) resize(n, width int) {
	padded := roundUp(n, floatChunk)
	a.n, a.chunks = n, padded/floatChunk
	a.queries, a.queryFactors = Resize(a.queries, n*width), Resize(a.queryFactors, n)
	a.keys, a.values = Resize(a.keys, padded*HeadSize), Resize(a.values, padded*HeadSize)
	a.lastKeys, a.square = Resize(a.lastKeys, floatChunk*HeadSize), Resize(a.square, floatChunk*HeadSize)
	a.scores, a.weights = Resize(a.scores, padded*queryBlock), Resize(a.weights, padded*queryBlock)
	clear(a.lastKeys)
	for i := range padded {
		var bias float32
		if i >= n {
			bias = minusInfinity
		}
		a.keyColumns[i/floatChunk].biases[i%floatChunk] = bias
	}
}

func (a *attention) packKeys(keys []float32, stride int) {
	for c := range a.chunks {
		chunk := keys[c*floatChunk*stride:]
		if left := a.n - c*floatChunk; left < floatChunk {
			for i := range left {
				copy(a.lastKeys[i*HeadSize:], chunk[i*stride:][:HeadSize])
			}
			chunk, stride = a.lastKeys, HeadSize
		}
		active.transpose(a.square, chunk, stride)
		active.quantizeColumns(a.keys[c*floatChunk*HeadSize:], a.square, floatChunk, HeadSize, &a.keyColumns[c])
	}
}

func (a *attention) packValues(values []float32, stride int) {
	active.quantizeColumns(a.values, values, stride, a.n, &a.valueColumns)
	for i := range a.valueColumns.scales {
		a.valueColumns.scales[i] *= 1.0 / weightLimit
	}
}

func (a *attention) attend(dst []float32, dstStride int, queries []int16, queryFactors []float32) {
	factors := a.factors[:len(queryFactors)]
	stride := len(factors) * floatChunk
	for c := range a.chunks {
		product(a.scores[c*stride:], floatChunk, queries, 0, a.keys[c*floatChunk*HeadSize:], HeadSize/2, queryFactors, &a.keyColumns[c])
	}
	active.exponentiate(a.scores, a.weights, stride, a.chunks, factors)
	product(dst, dstStride, a.weights, stride, a.values, (a.n+1)/2, factors, &a.valueColumns)
}

// product covers len(factors) rows with the active set's product tiles.
func product(dst []float32, dstStride int, a []int16, aStride int, b []int16, pairs int, factors []float32, c *columns) {
	r := 0
	for _, t := range active.product {
		if left := len(factors) - r; left >= t.height {
			count := left / t.height
			t.run(dst[r*dstStride:], dstStride, a[r*floatChunk:], aStride, b, pairs, factors[r:], c, count)
			r += count * t.height
		}
	}
}
