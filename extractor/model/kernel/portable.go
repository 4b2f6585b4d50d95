package kernel

import "math"

// Go may fuse a product with a later sum, and does on arm64. So every product here
// goes through fma, or is rounded by an explicit conversion before it is added to anything.

const portablePanelWidth = 4

var portable = set{
	name:            "portable",
	panelWidth:      portablePanelWidth,
	linear:          []tile[linearFunc]{{1, linearRows}},
	product:         []tile[productFunc]{{1, productRows}},
	quantize:        quantize,
	quantizeQuery:   quantizeQuery,
	quantizeColumns: quantizeColumns,
	exponentiate:    exponentiate,
	normalize:       normalize,
	transpose:       transpose,
	gelu:            gelu,
	dot:             dot,
	axpy:            axpy,
}

// quantize rounds a row to bytes, in chunks that lie stride apart. The range includes 0, and 0 is exact:
// most of GELU's outputs are near it, and one error shared by them all would add up.
func quantize(dst []byte, stride int, row []float32, scale *rowScale) {
	var low, high float32
	for _, x := range row {
		low, high = min(low, x), max(high, x)
	}
	span := max(high-low, leastRange)
	factor := levels / span
	shift := fma((high+low)*-0.5, factor, rounder)
	*scale = rowScale{span / levels, int32(math.Float32bits(shift) - math.Float32bits(rounder))}
	for i, x := range row {
		dst[i/byteChunk*stride+i%byteChunk] = byte(math.Float32bits(fma(x, factor, shift)))
	}
}

// linearRows multiplies count quantised rows by a panel. Assembly also prefetches the next panel.
func linearRows(dst []float32, dstStride int, src []byte, srcStride int, scales []rowScale, p *panel, _ []int8, count int) {
	const step = portablePanelWidth * quad
	for r, scale := range scales[:count] {
		var s0, s1, s2, s3 int32
		for at, weights := r*byteChunk, p.weights; len(weights) > 0; at += srcStride {
			chunk := (*[byteChunk]byte)(src[at:])
			for i := 0; i <= byteChunk-quad; i, weights = i+quad, weights[step:] {
				w := (*[step]int8)(weights)
				a, b, c, d := int32(int8(chunk[i])), int32(int8(chunk[i+1])), int32(int8(chunk[i+2])), int32(int8(chunk[i+3]))
				s0 += a*int32(w[0]) + b*int32(w[1]) + c*int32(w[2]) + d*int32(w[3])
				s1 += a*int32(w[4]) + b*int32(w[5]) + c*int32(w[6]) + d*int32(w[7])
				s2 += a*int32(w[8]) + b*int32(w[9]) + c*int32(w[10]) + d*int32(w[11])
				s3 += a*int32(w[12]) + b*int32(w[13]) + c*int32(w[14]) + d*int32(w[15])
			}
		}
		for o, sum := range [portablePanelWidth]int32{s0, s1, s2, s3} {
			sum += scale.zeroPoint * p.negatedSums[o]
			dst[r*dstStride+o] = fma(float32(sum)*scale.step, p.scales[o], p.biases[o])
		}
	}
}

// normalize is AddNorm for one row; share is 1/len(x).
func normalize(x, delta, weight, bias []float32, share float32) {
	var sums, squares [floatChunk]float32
	for i := range x {
		x[i] += delta[i]
		sums[i%floatChunk] += x[i]
	}
	mean := float32(fold(sums[:]) * share)
	for i := range x {
		squares[i%floatChunk] = fma(x[i]-mean, x[i]-mean, squares[i%floatChunk])
	}
	factor := 1 / float32(math.Sqrt(float64(fma(fold(squares[:]), share, epsilon))))
	for i := range x {
		x[i] = fma((x[i]-mean)*factor, weight[i], bias[i])
	}
}

// gelu uses x·Φ(x) = max(x, 0) - |x|·Φ(-|x|).
func gelu(x []float32) {
	for i, value := range x {
		negative := max(min(value, -value), geluLimit)
		x[i] = fma(negative, exp2(polynomial(negative, log2PhiTerms)), max(value, 0))
	}
}

func dot(x, y []float32) float32 {
	var sums [floatChunk]float32
	for i := range x {
		sums[i%floatChunk] = fma(x[i], y[i], sums[i%floatChunk])
	}
	return fold(sums[:])
}

func axpy(y, x []float32, a float32) {
	for i := range y {
		y[i] = fma(x[i], a, y[i])
	}
}
