// Package kernel is the arithmetic of the network: int8 linear layers, attention, layer norm, GELU and softmax.
//
// Each operation has a portable loop, which defines its order of operations and its rounding, and assembly
// that follows it exactly. For finite inputs, every instruction set therefore gives the same bits.
package kernel

//go:generate go run -C generate . ..

import (
	"fmt"
	"strings"
)

// set is the routines for one instruction set. The portable ones say what each does.
// Assembly checks no bounds: the exported functions do that first.
type set struct {
	name string

	panelWidth int  // outputs that a linear tile computes
	shortSums  bool // whether it adds each foursome's products in 16 bits
	linear     []tile[linearFunc]
	product    []tile[productFunc]

	quantize        func(dst []byte, stride int, row []float32, scale *rowScale)
	quantizeQuery   func(dst []int16, stride int, row []float32) float32
	quantizeColumns func(dst []int16, src []float32, stride, rows int, c *columns)
	exponentiate    func(x []float32, weights []int16, stride, chunks int, factors []float32)
	normalize       func(x, delta, weight, bias []float32, share float32)
	transpose       func(dst, src []float32, stride int)
	gelu            func(x []float32)
	dot             func(x, y []float32) float32
	axpy            func(y, x []float32, a float32)
}

// tile is a routine that computes a fixed number of rows at a time. A set lists its tiles
// tallest first, down to one row, so that no batch needs padding.
type tile[F any] struct {
	height int
	run    F
}

type (
	linearFunc  func(dst []float32, dstStride int, src []byte, srcStride int, scales []rowScale, p *panel, next []int8, count int)
	productFunc func(dst []float32, dstStride int, a []int16, aStride int, b []int16, pairs int, factors []float32, c *columns, count int)
)

var (
	available = append(supported(), &portable)
	active    = available[0]
)

// Available names the kernels that this processor can run, fastest first. The first is the default.
func Available() []string {
	names := make([]string, len(available))
	for i, s := range available {
		names[i] = s.name
	}
	return names
}

// Select switches to another kernel. A Linear keeps the kernel
// that it was built with. Select must not run at the same time as anything else in this package.
func Select(name string) error {
	for _, s := range available {
		if s.name == name {
			active = s
			return nil
		}
	}
	return fmt.Errorf("no kernel %q on this processor: it has %s", name, strings.Join(Available(), ", "))
}

// Scratch is working memory that grows as needed and is then reused.
// The zero value is ready. It serves one goroutine at a time.
type Scratch struct {
	quantized []byte
	scales    []rowScale
	floats    []float32
	attention attention
}
