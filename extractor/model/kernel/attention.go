package kernel

import (
	"fmt"
	"math"
)

// HeadSize is the width of one attention head.
const HeadSize = floatChunk

const (
	// Scores are stored as [keys/floatChunk][queries][floatChunk], for the same reason as quantised rows.
	floatChunk = 32
	// Queries scored at a time: their scores fit the first-level cache, and every tile height divides it.
	queryBlock = 24
)

var (
	minusInfinity = float32(math.Inf(-1))
	// Scores are scaled by 1/√HeadSize, and by log₂e since exponentiate works in base 2.
	scoreFactors = func() (factors [queryBlock]float32) {
		for i := range factors {
			factors[i] = math.Log2E / (4 * math.Sqrt2)
		}
		return factors
	}()
)

// Attention is multi-head scaled dot-product attention over one sequence.
// qkv is [n][3*width], each row a query, a key and a value, and dst is [n][width].
func Attention(dst, qkv []float32, width int, s *Scratch) {
	if width <= 0 || width%HeadSize != 0 || len(dst)%width != 0 || len(qkv) != 3*len(dst) {
		panic(fmt.Sprintf("kernel: attention of width %d cannot map %d values to %d", width, len(qkv), len(dst)))
	}
	n := len(dst) / width
	if n == 0 {
		return
	}
	h := newHead(n, s)
	for at := 0; at < width; at += HeadSize {
		h.gather(qkv[at:], width)
		for first := 0; first < n; first += queryBlock {
			h.attend(dst[first*width+at:], width, first, min(queryBlock, n-first))
		}
	}
}

// head holds one head's inputs side by side.
type head struct {
	n, chunks       int
	queries, values []float32 // [n][HeadSize]
	keys            []float32 // [chunks][HeadSize][floatChunk]
	lastKeys        []float32 // the keys of a last, partial chunk, followed by zeros
	scores, factors []float32
}

func newHead(n int, s *Scratch) head {
	padded := roundUp(n, floatChunk)
	s.floats = Resize(s.floats, (2*n+padded+floatChunk)*HeadSize+(padded+1)*queryBlock)
	rest := s.floats
	take := func(size int) (part []float32) {
		part, rest = rest[:size], rest[size:]
		return part
	}
	h := head{
		n: n, chunks: padded / floatChunk,
		queries: take(n * HeadSize), values: take(n * HeadSize),
		keys: take(padded * HeadSize), lastKeys: take(floatChunk * HeadSize),
		scores: take(padded * queryBlock), factors: take(queryBlock),
	}
	clear(h.lastKeys)
	return h
}

func (h *head) gather(qkv []float32, width int) {
	stride, whole := 3*width, h.n/floatChunk*floatChunk
	for i := range h.n {
		row := qkv[i*stride:]
		copy(h.queries[i*HeadSize:], row[:HeadSize])
		copy(h.values[i*HeadSize:], row[2*width:][:HeadSize])
		if i >= whole {
			copy(h.lastKeys[(i-whole)*HeadSize:], row[width:][:HeadSize])
		}
	}
	for i := 0; i < whole; i += floatChunk {
		active.transpose(h.keys[i*HeadSize:], qkv[i*stride+width:], stride)
	}
	if whole < h.n {
		active.transpose(h.keys[whole*HeadSize:], h.lastKeys, HeadSize)
	}
}

func (h *head) attend(dst []float32, dstStride, first, rows int) {
	stride := rows * floatChunk
	for c := range h.chunks {
		keys := h.keys[c*floatChunk*HeadSize:]
		product(h.scores[c*stride:], floatChunk, h.queries[first*HeadSize:], 0, keys, scoreFactors[:rows], HeadSize)
	}
	if used := h.n % floatChunk; used > 0 {
		last := h.scores[(h.chunks-1)*stride:]
		for r := range rows {
			copy(last[r*floatChunk+used:], masked[used:])
		}
	}
	active.exponentiate(h.scores, stride, h.chunks, h.factors[:rows])
	product(dst, dstStride, h.scores, stride, h.values, h.factors[:rows], h.n)
}

// masked is a chunk of scores that get no weight.
var masked = func() (chunk [floatChunk]float32) {
	for i := range chunk {
		chunk[i] = minusInfinity
	}
	return chunk
}()

// product covers len(factors) rows with the active set's product tiles.
func product(dst []float32, dstStride int, a []float32, aStride int, b, factors []float32, depth int) {
	r := 0
	for _, t := range active.product {
		if count := (len(factors) - r) / t.height; count > 0 {
			t.run(dst[r*dstStride:], dstStride, a[r*floatChunk:], aStride, b, factors[r:], depth, count)
			r += count * t.height
		}
	}
}
