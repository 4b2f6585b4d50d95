package kernel

import (
	"math"
	"slices"
	"testing"
)

func exactDot(x, y []float32) (sum float64) {
	for i := range x {
		sum += float64(x[i]) * float64(y[i])
	}
	return sum
}

func exactSoftmax(scores []float64) []float64 {
	high, sum := slices.Max(scores), 0.0
	for i := range scores {
		scores[i] = math.Exp(scores[i] - high)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
	return scores
}

// changed runs an operation that works in place on a copy, on every kernel.
func changed(t *testing.T, x []float32, operation func([]float32)) []float32 {
	t.Helper()
	return onEveryKernel(t, func() []float32 {
		y := slices.Clone(x)
		operation(y)
		return y
	})
}

func TestGELU(t *testing.T) {
	x := []float32{0, float32(math.Copysign(0, -1)), 1e30, -1e30, 1e-40, -1e-40}
	for value := float32(-12); value < 12; value += 0.001 {
		x = append(x, value)
	}
	for i, got := range changed(t, x, GELU) {
		value := float64(x[i])
		checkNear(t, i, got, float64(float32(value*math.Erfc(-value/math.Sqrt2)/2)), 2e-6)
	}
}

func TestSoftmax(t *testing.T) {
	Softmax(nil)
	random := seeded()
	for _, n := range []int{1, 2, 13, 32, 33, 300} {
		for _, deviation := range []float64{0, 3, 100} {
			x := append(normal(random, n, deviation), minusInfinity)
			scores := make([]float64, len(x))
			for i, score := range x {
				scores[i] = float64(score)
			}
			want := exactSoftmax(scores)
			for i, got := range changed(t, x, Softmax) {
				checkNear(t, i, got, want[i], want[i]*1e-4+1e-20)
			}
		}
	}
}

func TestDotAndAxpy(t *testing.T) {
	random := seeded()
	for _, n := range []int{0, 1, 31, 32, 33, 384, 1000} {
		x, y := normal(random, n, 1), normal(random, n, 1)
		checkNear(t, n, onEveryKernel(t, func() []float32 { return []float32{Dot(x, y)} })[0], exactDot(x, y), 1e-4)
		for i, got := range changed(t, y, func(y []float32) { Axpy(0.75, x, y) }) {
			checkNear(t, i, got, 0.75*float64(x[i])+float64(y[i]), 1e-6)
		}
	}
}

func TestAddNorm(t *testing.T) {
	random := seeded()
	for _, width := range []int{32, 384} {
		x, delta, weight, bias := normal(random, 9*width, 3), normal(random, 9*width, 1), normal(random, width, 1), normal(random, width, 1)
		x[3] = 500
		clear(x[8*width:])
		clear(delta[8*width:])
		got := changed(t, x, func(x []float32) { AddNorm(x, delta, weight, bias) })
		for at := 0; at < len(x); at += width {
			var mean, square float64
			sum := func(i int) float64 { return float64(x[at+i]) + float64(delta[at+i]) }
			for i := range width {
				mean, square = mean+sum(i)/float64(width), square+sum(i)*sum(i)/float64(width)
			}
			for i := range width {
				checkNear(t, at+i, got[at+i], (sum(i)-mean)/math.Sqrt(square-mean*mean+1e-12)*float64(weight[i])+float64(bias[i]), 1e-5)
			}
		}
	}
}

func TestAttention(t *testing.T) {
	const width = 2 * HeadSize
	random, scratch := seeded(), new(Scratch)
	for _, n := range []int{0, 1, 130, 2, 9, 24, 31, 32, 33, 64, 77} {
		qkv := normal(random, 3*n*width, 2)
		got := onEveryKernel(t, func() []float32 {
			dst := make([]float32, n*width)
			Attention(dst, qkv, width, scratch)
			return dst
		})
		squares := 0.0
		for at := 0; at < len(got); at += HeadSize {
			part := func(row, which int) []float32 { return qkv[(3*row+which)*width+at%width:][:HeadSize] }
			scores := make([]float64, n)
			for key := range scores {
				scores[key] = exactDot(part(at/width, 0), part(key, 1)) / math.Sqrt(HeadSize)
			}
			var want [HeadSize]float64
			for key, weight := range exactSoftmax(scores) {
				for i, value := range part(key, 2) {
					want[i] += weight * float64(value)
				}
			}
			for i := range want {
				checkNear(t, at+i, got[at+i], want[i], 0.06)
				squares += math.Pow(float64(got[at+i])-want[i], 2)
			}
		}
		if typical := math.Sqrt(squares / float64(len(got))); typical > 0.005 {
			t.Errorf("%d pieces: the typical error is %g", n, typical)
		}
	}
}

// Equal scores and equal values make the largest integer sums.
func TestAttentionDoesNotOverflow(t *testing.T) {
	for _, value := range []float32{3, -3, 0} {
		qkv := slices.Repeat([]float32{value}, 3*MaxLength*HeadSize)
		for i, got := range changed(t, qkv[:MaxLength*HeadSize], func(dst []float32) { Attention(dst, qkv, HeadSize, new(Scratch)) }) {
			checkNear(t, i, got, float64(value), 1e-4)
		}
	}
}
