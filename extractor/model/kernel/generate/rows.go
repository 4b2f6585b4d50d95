package main

import (
	"math"
	"slices"
)

// The constants of ../scalar.go.
const (
	rounder                              = 3 << 22
	levels                               = 253.75
	queryLimit, columnLimit, weightLimit = 16383, 1023, 4095
	leastRange                           = 1e-20
	epsilon                              = 1e-12
	leastExponent                        = -80
	geluLimit                            = -6
)

var (
	exp2Terms    = []float32{0.00957012071, 0.0559179167, 0.240247449, 0.693121808, 0.999999261}
	log2PhiTerms = []float32{0.000478828207, 0.00712680393, 0.0519443743, -0.459848843, 1.15086369, -1.00002448}
)

func (g *generator) quantize() string {
	return g.routine("quantize", "(dst []byte, stride int, row []float32, scale *rowScale)", func() {
		x, lows, highs := g.take(4), g.take(4), g.take(4)
		step := 4 * g.lanes
		g.clear(slices.Concat(lows, highs)...)
		row := g.base("row")
		g.sweep(g.length("row"), step, []word{row}, func() {
			g.loadAll(x, row)
			g.each(minimum, lows, lows, x)
			g.each(maximum, highs, highs, x)
		})
		low, high := g.fold(minimum, lows), g.fold(maximum, highs)

		span, factor, shift, scale := x[0], g.one(), g.one(), g.argument("scale")
		g.apply(subtract, span, high, low)
		g.apply(maximum, span, span, g.constant(leastRange))
		g.apply(divide, factor, g.constant(levels), span)
		g.apply(divide, span, span, g.constant(levels))
		g.storeLane(scale.at(0), span)
		g.apply(add, shift, high, low)
		g.apply(multiply, shift, shift, g.constant(-0.5))
		g.horner(shift, factor, g.constant(rounder))
		g.apply(addInt, shift, shift, g.constant(math.Float32frombits(uint32(g.zero))))
		g.apply(subtractInt, x[1], shift, g.constant(rounder))
		g.storeLane(scale.at(zeroPointOffset), x[1])

		dst, stride, row := g.base("dst"), g.argument("stride"), g.base("row")
		g.loop(g.length("row"), byteChunk, func() {
			for at := 0; at < byteChunk; at += step {
				g.loadAll(x, row)
				for _, v := range x {
					g.horner(v, factor, shift)
				}
				g.storeBytes(dst.at(at), x)
				g.advance(row, 4*step)
			}
			g.addWord(dst, stride)
		})
	})
}

func (g *generator) polynomial(y, x []vector, terms []float32) {
	first := g.constant(terms[0])
	for _, v := range y {
		g.move(v, first)
	}
	for _, term := range terms[1:] {
		c := g.constant(term)
		for i, v := range y {
			g.horner(v, x[i], c)
		}
	}
}

// exp2 sets y to 2ˣ, and spoils x and rounded.
func (g *generator) exp2(y, x, rounded []vector) {
	c := g.constant(rounder)
	g.with(add, rounded, x, c)
	g.with(subtract, y, rounded, c)
	g.each(subtract, x, x, y)
	g.polynomial(y, x, exp2Terms)
	for _, v := range rounded {
		g.shiftLeft(v, 23)
	}
	g.each(addInt, y, y, rounded)
}

func (g *generator) normalize() string {
	return g.routine("normalize", "(x, delta, weight, bias []float32, share float32)", func() {
		x, other, sums := g.value(floatChunk), g.value(floatChunk), g.value(floatChunk)
		share, mean, factor := g.one(), g.one(), g.one()
		g.broadcastSlot(share, slotOf(g.parameter("share")))
		pass := func(body func(row word), pointers ...word) {
			row := g.base("x")
			g.sweep(g.length("x"), floatChunk, append(pointers, row), func() {
				g.loadAll(x, row)
				body(row)
			})
		}

		g.clear(sums...)
		delta := g.base("delta")
		pass(func(row word) {
			g.loadAll(other, delta)
			g.each(add, x, x, other)
			g.storeAll(row, x)
			g.each(add, sums, sums, x)
		}, delta)
		g.apply(multiply, mean, g.fold(add, sums), share)

		g.clear(sums...)
		pass(func(word) {
			g.with(subtract, x, x, mean)
			for i, v := range x {
				g.accumulate(sums[i], v, v)
			}
		})
		variance := g.fold(add, sums)
		g.horner(variance, share, g.constant(epsilon))
		g.squareRoot(variance)
		g.apply(divide, factor, g.constant(1), variance)

		weight, bias := g.base("weight"), g.base("bias")
		pass(func(row word) {
			g.with(subtract, x, x, mean)
			g.with(multiply, x, x, factor)
			g.loadAll(other, weight)
			g.loadAll(sums, bias)
			for i, v := range x {
				g.accumulate(sums[i], v, other[i])
			}
			g.storeAll(row, sums)
		}, weight, bias)
	})
}

func (g *generator) gelu() string {
	return g.routine("gelu", "(x []float32)", func() {
		size := 4
		if g.registers <= 4*size {
			size = 2
		}
		x, negative, exponent, phi := g.take(size), g.take(size), g.take(size), g.take(size)
		g.pin(slices.Concat([]float32{rounder, geluLimit, 0}, exp2Terms, log2PhiTerms)...)
		row := g.base("x")
		g.sweep(g.length("x"), size*g.lanes, []word{row}, func() {
			g.loadAll(x, row)
			zero := g.constant(0)
			for i, v := range negative {
				g.apply(subtract, v, zero, x[i])
			}
			g.each(minimum, negative, negative, x)
			g.with(maximum, negative, negative, g.constant(geluLimit))
			g.polynomial(exponent, negative, log2PhiTerms)
			g.exp2(phi, exponent, x)
			g.loadAll(x, row)
			g.with(maximum, x, x, g.constant(0))
			for i, v := range x {
				g.accumulate(v, negative[i], phi[i])
			}
			g.storeAll(row, x)
		})
	})
}

// multiplyAdd loads a chunk from a pointer, and adds it, times factors, to sums.
func (g *generator) multiplyAdd(sums []vector, pointer word, factors []vector) {
	for i, sum := range sums {
		g.load(g.spare, pointer.at(4*g.lanes*i))
		g.accumulate(sum, g.spare, factors[i])
	}
}

func (g *generator) dot() string {
	return g.routine("dot", "(x, y []float32) float32", func() {
		x, y, sums, factors := g.base("x"), g.base("y"), g.value(floatChunk), g.value(floatChunk)
		g.clear(sums...)
		g.sweep(g.length("x"), floatChunk, []word{x, y}, func() {
			g.loadAll(factors, y)
			g.multiplyAdd(sums, x, factors)
		})
		g.storeSlot(slotOf(g.signature.Results().At(0)), g.fold(add, sums))
	})
}

func (g *generator) axpy() string {
	return g.routine("axpy", "(y, x []float32, a float32)", func() {
		x, y, sums, a := g.base("x"), g.base("y"), g.value(floatChunk), g.take(1)
		g.broadcastSlot(a[0], slotOf(g.parameter("a")))
		g.sweep(g.length("y"), floatChunk, []word{x, y}, func() {
			g.loadAll(sums, y)
			g.multiplyAdd(sums, x, slices.Repeat(a, len(sums)))
			g.storeAll(y, sums)
		})
	})
}
