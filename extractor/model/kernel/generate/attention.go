package main

import (
	"fmt"
	"slices"
)

func (g *generator) product(height int) string {
	const signature = "(dst []float32, dstStride int, a []int16, aStride int, b []int16, pairs int, factors []float32, c *columns, count int)"
	const rowSize, pairSize = 2 * floatChunk, 4
	return g.routine(fmt.Sprint("product", height), signature, func() {
		dst, dstStride, a, aStride := g.base("dst"), g.stride("dstStride"), g.base("a"), g.shortStride("aStride")
		factors, c := g.base("factors"), g.argument("c")
		g.advance(aStride, -rowSize)
		sums, columns, products := g.grid(height, floatChunk/g.lanes), g.value(floatChunk), g.one()

		g.loop(g.argument("count"), 1, func() {
			g.clear(slices.Concat(sums...)...)
			chunk, b, pairs, done := g.clone(a), g.base("b"), g.argument("pairs"), g.newLabel()
			rows := make([]address, height)
			for r := range rows {
				rows[r] = chunk.at(r * rowSize)
			}
			g.loop(g.number(-1), 1, func() { // ends by the jump to done
				g.loop(g.number(rowSize), pairSize, func() {
					g.loadAll(columns, b)
					g.multiplyShorts(sums, columns, rows, g.spare, products)
					g.advance(chunk, pairSize)
					g.advance(b, pairSize*floatChunk)
					g.countDown(pairs, 1, true, done)
				})
				g.addWord(chunk, aStride)
			})
			g.label(done)
			g.dequantize(sums, columns, factors, 4, c.at(0), c.at(4*floatChunk))
			for _, row := range sums {
				g.storeAll(dst, row)
				g.addWord(dst, dstStride)
			}
			g.advance(a, height*rowSize)
			g.advance(factors, 4*height)
		})
	})
}

// storeRounded stores x times factor as 16-bit integers, and spoils x.
func (g *generator) storeRounded(dst word, x []vector, factor vector) {
	c := g.constant(rounder)
	for i := 0; i < len(x); i += 2 {
		g.horner(x[i], factor, c)
		g.horner(x[i+1], factor, c)
		g.storeShorts(dst.at(2*g.lanes*i), x[i], x[i+1])
	}
}

// magnitudes finds the largest magnitude in each lane over counter chunks; next moves src on.
func (g *generator) magnitudes(highs, x []vector, src, counter word, step int, next func()) {
	lows := g.value(floatChunk)
	g.clear(lows...)
	g.with(add, highs, lows, g.constant(leastRange))
	g.loop(counter, step, func() {
		g.loadAll(x, src)
		g.each(minimum, lows, lows, x)
		g.each(maximum, highs, highs, x)
		next()
	})
	g.with(multiply, lows, lows, g.constant(-1))
	g.each(maximum, highs, highs, lows)
}

func (g *generator) quantizeQuery() string {
	return g.routine("quantizeQuery", "(dst []int16, stride int, row []float32) float32", func() {
		x, highs, row := g.value(floatChunk), g.value(floatChunk), g.base("row")
		g.magnitudes(highs, x, row, g.length("row"), floatChunk, func() { g.advance(row, 4*floatChunk) })
		high, factor := g.fold(maximum, highs), g.one()
		g.apply(divide, factor, g.constant(queryLimit), high)
		g.apply(multiply, high, high, g.constant(1.0/queryLimit))
		g.storeSlot(slotOf(g.signature.Results().At(0)), high)

		dst, stride, row := g.base("dst"), g.shortStride("stride"), g.base("row")
		g.sweep(g.length("row"), floatChunk, []word{row}, func() {
			g.loadAll(x, row)
			g.storeRounded(dst, x, factor)
			g.addWord(dst, stride)
		})
	})
}

func (g *generator) quantizeColumns() string {
	return g.routine("quantizeColumns", "(dst []int16, src []float32, stride, rows int, c *columns)", func() {
		even, factors, src, stride := g.value(floatChunk), g.value(floatChunk), g.base("src"), g.stride("stride")
		beforeLows := g.taken
		g.magnitudes(factors, even, src, g.argument("rows"), 1, func() { g.addWord(src, stride) })
		g.taken = beforeLows
		g.with(multiply, even, factors, g.constant(1.0/columnLimit))
		g.storeAll(g.argument("c"), even)
		limit := g.constant(columnLimit)
		for _, v := range factors {
			g.apply(divide, v, limit, v)
		}

		odd, dst, src, rows, last := g.value(floatChunk), g.base("dst"), g.base("src"), g.argument("rows"), g.newLabel()
		c := g.constant(rounder)
		g.loop(rows, 0, func() {
			g.loadAll(even, src)
			g.countDown(rows, 1, true, last)
			g.addWord(src, stride)
			g.advance(rows, -1)
			g.label(last)
			g.loadAll(odd, src)
			for i, factor := range factors {
				g.horner(even[i], factor, c)
				g.horner(odd[i], factor, c)
				g.pairShorts(even[i], odd[i])
			}
			g.storeAll(dst, even)
			g.addWord(src, stride)
			g.advance(dst, 4*floatChunk)
		})
	})
}

// exponentiate finds all the maxima first, so that no row's powers wait for its own.
func (g *generator) exponentiate() string {
	return g.routine("exponentiate", "(x []float32, weights []int16, stride, chunks int, factors []float32)", func() {
		x, y, rounded := g.value(floatChunk), g.value(floatChunk), g.value(floatChunk)
		sums, high, stride := g.value(floatChunk/2), g.one(), g.stride("stride")
		g.pin(append([]float32{rounder, leastExponent, weightLimit, 1}, exp2Terms...)...)
		eachRow := func(body func(row, factor word)) {
			row, factor := g.base("x"), g.base("factors")
			g.sweep(g.length("factors"), 1, []word{factor}, func() {
				body(row, factor)
				g.advance(row, 4*floatChunk)
			})
		}
		eachChunk := func(row word, body func(chunk word)) {
			chunk := g.clone(row)
			g.loop(g.argument("chunks"), 1, func() {
				g.loadAll(x, chunk)
				body(chunk)
				g.addWord(chunk, stride)
			})
		}

		eachRow(func(row, factor word) {
			g.loadAll(y, row)
			eachChunk(row, func(word) { g.each(maximum, y, y, x) })
			g.storeLane(factor.at(0), g.fold(maximum, y))
		})
		weights, weightStride := g.base("weights"), g.shortStride("stride")
		eachRow(func(row, factor word) {
			rowWeights := g.clone(weights)
			g.advance(weights, 2*floatChunk)
			g.broadcast(high, factor.at(0))
			g.clear(sums...)
			eachChunk(row, func(chunk word) {
				g.with(subtract, x, x, high)
				g.with(maximum, x, x, g.constant(leastExponent))
				g.exp2(y, x, rounded)
				g.storeAll(chunk, y)
				g.each(add, sums, sums, y)
				g.each(add, sums, sums, y[len(sums):])
				g.move(x[0], g.constant(weightLimit))
				g.storeRounded(rowWeights, y, x[0])
				g.addWord(rowWeights, weightStride)
			})
			sum := g.fold(add, sums)
			g.apply(divide, sum, g.constant(1), sum)
			g.storeLane(factor.at(0), sum)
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
