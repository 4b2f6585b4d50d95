package main

import "fmt"

// The routines here, in attention.go and in rows.go follow their portable namesakes in package kernel, which say what they do.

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
		sums, held := g.grid(height, g.panelVectors), g.take(g.quadsAtOnce()*g.panelVectors)
		columns := held[:g.panelVectors]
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
				g.loop(g.number(byteChunk), unrolledQuads*quad, func() { g.linearSteps(sums, held, weights, chunk, next) })
				g.addWord(chunk, srcStride)
			})
			g.dequantize(sums, columns, scales, rowScaleSize, panel.at(panelScales), panel.at(panelBiases))
			for _, row := range sums {
				g.storeAll(dst, row)
				g.addWord(dst, dstStride)
			}
			g.advance(src, height*byteChunk)
			g.advance(scales, height*rowScaleSize)
		})
	})
}

func (g *generator) linearSteps(sums [][]vector, held []vector, weights, chunk, next word) {
	const cacheLine = 64
	size := 4 * g.lanes
	for step := 0; step < unrolledQuads; step += g.quadsAtOnce() {
		for i, v := range held {
			g.load(v, weights.at((step*g.panelVectors+i)*size))
		}
		rows := make([]address, len(sums))
		for r := range rows {
			rows[r] = chunk.at(r*byteChunk + step*quad)
		}
		g.multiplyBytes(sums, held, rows, g.spare)
	}
	// The weights do not fit in cache, so the next panel is fetched a little at a time while this one is used.
	lines := max(1, g.panelVectors*size/128)
	for line := range lines {
		g.prefetch(next.at(line * cacheLine))
	}
	g.advance(next, lines*cacheLine)
	g.advance(weights, unrolledQuads*g.panelVectors*size)
	g.advance(chunk, unrolledQuads*quad)
}

// dequantize makes sums floats, scales them by row and by column, and adds a bias by column.
func (g *generator) dequantize(sums [][]vector, columns []vector, rowScales word, rowStride int, scales, biases address) {
	for r, row := range sums {
		g.broadcast(g.spare, rowScales.at(r*rowStride))
		for _, sum := range row {
			g.toFloat(sum)
		}
		g.with(multiply, row, row, g.spare)
	}
	for c, scale := range columns {
		g.load(scale, scales.base.at(scales.offset+4*g.lanes*c))
		g.load(g.spare, biases.base.at(biases.offset+4*g.lanes*c))
		for _, row := range sums {
			g.horner(row[c], scale, g.spare)
		}
	}
}
