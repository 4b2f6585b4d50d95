package kernel

import "math"

func roundProduct(x, factor float32) int16 { return int16(math.Float32bits(fma(x, factor, rounder))) }

// quantizeQuery rounds a row to integers, in chunks that lie stride apart, and returns the value of 1.
func quantizeQuery(dst []int16, stride int, row []float32) float32 {
	high := float32(leastRange)
	for _, x := range row {
		high = max(high, x, -x)
	}
	factor := queryLimit / high
	for i, x := range row {
		dst[i/floatChunk*stride+i%floatChunk] = roundProduct(x, factor)
	}
	return high * (1.0 / queryLimit)
}

// quantizeColumns rounds floatChunk columns to integers, each on its own scale, and interleaves pairs of rows.
// An odd last row is paired with itself.
func quantizeColumns(dst []int16, src []float32, stride, rows int, c *columns) {
	for column := range floatChunk {
		high := float32(leastRange)
		for r := range rows {
			high = max(high, src[r*stride+column], -src[r*stride+column])
		}
		c.scales[column] = high * (1.0 / columnLimit)
		factor := columnLimit / high
		for r := range roundUp(rows, 2) {
			dst[(r/2*floatChunk+column)*2+r%2] = roundProduct(src[min(r, rows-1)*stride+column], factor)
		}
	}
}

// productRows multiplies count rows of a, in chunks that lie aStride apart, by b from quantizeColumns.
// It scales each resulting row by its factor.
func productRows(dst []float32, dstStride int, a []int16, aStride int, b []int16, pairs int, factors []float32, c *columns, count int) {
	for r, factor := range factors[:count] {
		var sums [floatChunk]int32
		for k := 0; k < 2*pairs; k += 2 {
			pair, right := a[k/floatChunk*aStride+r*floatChunk+k%floatChunk:], (*[2 * floatChunk]int16)(b[k*floatChunk:])
			even, odd := int32(pair[0]), int32(pair[1])
			for i := range sums {
				sums[i] += even*int32(right[2*i]) + odd*int32(right[2*i+1])
			}
		}
		for i, sum := range sums {
			dst[r*dstStride+i] = fma(float32(sum)*factor, c.scales[i], c.biases[i])
		}
	}
}

// exponentiate is most of a base-2 softmax over len(factors) rows, in chunks that lie stride apart.
// It leaves in factors what each row must still be multiplied by, and in weights the powers as integers.
func exponentiate(x []float32, weights []int16, stride, chunks int, factors []float32) {
	for r := range factors {
		high := minusInfinity
		for c := range chunks {
			for _, score := range x[c*stride+r*floatChunk:][:floatChunk] {
				high = max(high, score)
			}
		}
		var sums [floatChunk / 2]float32
		for c := range chunks {
			chunk := x[c*stride+r*floatChunk:][:floatChunk]
			for i, score := range chunk {
				chunk[i] = exp2(max(score-high, leastExponent))
				weights[c*stride+r*floatChunk+i] = roundProduct(chunk[i], weightLimit)
				sums[i%len(sums)] += chunk[i]
			}
		}
		factors[r] = 1 / fold(sums[:])
	}
}

// transpose flips a square of side floatChunk, whose rows in src lie stride apart.
func transpose(dst, src []float32, stride int) {
	square := (*[floatChunk * floatChunk]float32)(dst)
	for i := range floatChunk {
		for j, x := range (*[floatChunk]float32)(src[i*stride:]) {
			square[j*floatChunk+i] = x
		}
	}
}
