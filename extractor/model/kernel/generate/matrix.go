package main

import "fmt"

// The routines here and in rows.go follow their namesakes in ../portable.go, which say what they do.

// The layouts of package kernel.
const (
	byteChunk  = 64
	floatChunk = 32
	quad       = 4

	rowScaleSize, zeroPointOffset          = 8, 4
	panelScales, panelBiases, panelWeights = 256, 512, 768
)

// unrolledQuads is the number of steps in the body of a linear tile's inner loop.
const unrolledQuads = 4

func (g *generator) linear(height int) string {
	const signature = "(dst []float32, dstStride int, src []byte, srcStride int, scales []rowScale, p *panel, next []int8, count int)"
	return g.routine(fmt.Sprint("linear", height), signature, func() {
		dst, dstStride, src, srcStride := g.base("dst"), g.stride("dstStride"), g.base("src"), g.argument("srcStride")
		scales, panel, next := g.base("scales"), g.argument("p"), g.base("next")
		g.advance(srcStride, -byteChunk)
		sums, columns := g.grid(height, g.panelVectors), g.take(g.panelVectors)
		g.prepareBytes(g.take)

		g.loop(g.argument("count"), 1, func() {
			g.loadAll(columns, panel)
			for r, row := range sums {
				g.broadcast(g.spare, scales.at(r*rowScaleSize+zeroPointOffset))
				g.with(multiplyInt, row, columns, g.spare)
			}
			weights, left, chunk := g.newWord(), g.newWord(), g.clone(src)
			g.loadWord(weights, panel.at(panelWeights))
			g.loadWord(left, panel.at(panelWeights+8))
			g.loop(left, byteChunk*g.panelVectors*g.lanes, func() {
				g.loop(g.number(byteChunk), unrolledQuads*quad, func() { g.linearSteps(sums, columns, weights, chunk, next) })
				g.addWord(chunk, srcStride)
			})
			g.dequantize(sums, columns, scales, panel)
			for _, row := range sums {
				g.storeAll(dst, row)
				g.addWord(dst, dstStride)
			}
			g.advance(src, height*byteChunk)
			g.advance(scales, height*rowScaleSize)
		})
	})
}

func (g *generator) linearSteps(sums [][]vector, columns []vector, weights, chunk, next word) {
	const cacheLine = 64
	size := 4 * g.lanes
	for step := range unrolledQuads {
		for c, column := range columns {
			g.load(column, weights.at((step*len(columns)+c)*size))
		}
		rows := make([]address, len(sums))
		for r := range rows {
			rows[r] = chunk.at(r*byteChunk + step*quad)
		}
		g.multiplyBytes(sums, columns, rows, g.spare)
	}
	// The weights do not fit in cache, so the next panel is fetched a little at a time while this one is used.
	lines := max(1, len(columns)*size/128)
	for line := range lines {
		g.prefetch(next.at(line * cacheLine))
	}
	g.advance(next, lines*cacheLine)
	g.advance(weights, unrolledQuads*len(columns)*size)
	g.advance(chunk, unrolledQuads*quad)
}

func (g *generator) dequantize(sums [][]vector, columns []vector, scales, panel word) {
	for r, row := range sums {
		g.broadcast(g.spare, scales.at(r*rowScaleSize))
		for _, sum := range row {
			g.toFloat(sum)
		}
		g.with(multiply, row, row, g.spare)
	}
	for c, scale := range columns {
		g.load(scale, panel.at(panelScales+4*g.lanes*c))
		g.load(g.spare, panel.at(panelBiases+4*g.lanes*c))
		for _, row := range sums {
			g.horner(row[c], scale, g.spare)
		}
	}
}

func (g *generator) product(height int) string {
	const signature = "(dst []float32, dstStride int, a []float32, aStride int, b, factors []float32, depth, count int)"
	const rowSize = 4 * floatChunk
	return g.routine(fmt.Sprint("product", height), signature, func() {
		dst, dstStride, a, aStride, factors := g.base("dst"), g.stride("dstStride"), g.base("a"), g.stride("aStride"), g.base("factors")
		g.advance(aStride, -rowSize)
		sums, left := g.grid(height, floatChunk/g.lanes), g.take(height)

		g.loop(g.argument("count"), 1, func() {
			for _, row := range sums {
				g.clear(row...)
			}
			chunk, b, depth, done := g.clone(a), g.base("b"), g.argument("depth"), g.newLabel()
			g.loop(g.number(-1), 1, func() { // ends by the jump to done
				g.loop(g.number(floatChunk), 1, func() {
					for r, factor := range left {
						g.loadFactor(factor, chunk.at(r*rowSize))
					}
					for c := range sums[0] {
						g.load(g.spare, b.at(4*g.lanes*c))
						for r, factor := range left {
							g.accumulateFactor(sums[r][c], g.spare, factor)
						}
					}
					g.advance(chunk, 4)
					g.advance(b, rowSize)
					g.countDown(depth, 1, true, done)
				})
				g.addWord(chunk, aStride)
			})
			g.label(done)
			for r, row := range sums {
				g.broadcast(g.spare, factors.at(4*r))
				g.with(multiply, row, row, g.spare)
				g.storeAll(dst, row)
				g.addWord(dst, dstStride)
			}
			g.advance(a, height*rowSize)
			g.advance(factors, 4*height)
		})
	})
}

// transpose flips squares of four by four, one in each 128 bits of four registers.
func (g *generator) transpose() string {
	return g.routine("transpose", "(dst, src []float32, stride int)", func() {
		dst, src, stride := g.base("dst"), g.base("src"), g.stride("stride")
		square, other := g.take(quad), g.take(quad)
		zip := func(to, from []vector) {
			for i, v := range to {
				g.apply([]operation{zipLow, zipHigh}[i%2], v, from[i/2], from[i/2+2])
			}
		}
		g.sweep(g.number(floatChunk), quad, []word{src}, func() {
			row := g.clone(src)
			g.sweep(g.number(floatChunk), g.lanes, []word{dst}, func() {
				for i := range g.lanes {
					g.loadQuad(square[i%quad], i/quad, row.at(0))
					g.addWord(row, stride)
				}
				zip(other, square)
				zip(square, other)
				for i, v := range square {
					g.store(dst.at(4*floatChunk*i), v)
				}
			})
			g.advance(dst, 4*floatChunk*(quad-1))
		})
	})
}
