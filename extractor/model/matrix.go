package model

import (
	"cmp"

	"hearsay/extractor/model/bert"
	"hearsay/extractor/model/kernel"
	"hearsay/extractor/model/tensors"
)

// matrix is rows of equal width, end to end.
type matrix struct {
	values []float32
	width  int
}

func (m matrix) row(i int) []float32 { return m.values[i*m.width : (i+1)*m.width] }

func add(sum []float32, terms ...[]float32) {
	for _, term := range terms {
		kernel.Axpy(1, term, sum)
	}
}

func multiply(product, a, b []float32) {
	for i := range product {
		product[i] = a[i] * b[i]
	}
}

func sigmoid(logit float32) float32 {
	both := [2]float32{logit, 0}
	kernel.Softmax(both[:])
	return both[0]
}

// Workspace is the memory that one goroutine reads in. Its zero value is ready.
type Workspace struct {
	encoder bert.Workspace
	scratch kernel.Scratch
	arena   []float32
	used    int
}

// matrix gives zeroed memory that lasts until the next window.
func (w *Workspace) matrix(rows, width int) matrix {
	size := rows * width
	if w.used+size > len(w.arena) {
		w.arena, w.used = make([]float32, 2*(len(w.arena)+size)), 0
	}
	values := w.arena[w.used : w.used+size : w.used+size]
	w.used += size
	clear(values)
	return matrix{values, width}
}

func (w *Workspace) apply(layer *kernel.Linear, in matrix) matrix {
	out := w.matrix(len(in.values)/in.width, layer.Out())
	if len(out.values) > 0 {
		layer.Apply(out.values, in.values, &w.scratch)
	}
	return out
}

// loader fetches the heads' tensors and keeps the first error.
type loader struct {
	file            *tensors.File
	width, findings int
	err             error
}

func (l *loader) linear(name string, in, out int) *kernel.Linear {
	layer, err := bert.LoadLinear(l.file, name, in, out)
	l.err = cmp.Or(l.err, err)
	return layer
}

func (l *loader) table(name string, rows, width int) matrix {
	values, err := l.file.F32(name+".weight", rows, width)
	l.err = cmp.Or(l.err, err)
	return matrix{values, width}
}
