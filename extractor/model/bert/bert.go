// Package bert runs a BERT encoder (norms after the residuals, heads of 32) with int8 weights.
// Its output is the same bits on every processor.
package bert

import (
	"fmt"

	"hearsay/extractor/model/kernel"
)

// rowBlock is the number of pieces that go through the feed-forward half of a layer together,
// so that their wide inner rows stay in the second-level cache.
const rowBlock = 72

// Encoder holds the weights. It is safe for concurrent use.
type Encoder struct {
	width             int
	words             []int8
	wordScales        []float32
	positions, shapes []float32
	norm              norm
	layers            []layer
}

type layer struct {
	qkv, attended, expand, contract *kernel.Linear
	attentionNorm, outputNorm       norm
}

type norm struct{ weight, bias []float32 }

// Workspace is the memory for encoding, which grows to the longest sequence and is then reused.
// The zero value is ready. It serves one goroutine at a time.
type Workspace struct {
	state, delta, wide []float32
	scratch            kernel.Scratch
}

// Width returns the number of values for each piece.
func (e *Encoder) Width() int { return e.width }

// MaxLength returns the most pieces that a sequence may have.
func (e *Encoder) MaxLength() int { return len(e.positions) / e.width }

// Words returns the number of piece ids.
func (e *Encoder) Words() int { return len(e.wordScales) }

func (e *Encoder) shapeCount() int { return len(e.shapes) / e.width }

// Encode returns [len(ids)][Width] values, which stay valid until the workspace is used again.
// Each piece has an id and a shape id; the caller adds [CLS] and [SEP].
func (e *Encoder) Encode(w *Workspace, ids, shapes []int32) ([]float32, error) {
	if err := e.check(ids, shapes); err != nil {
		return nil, err
	}
	w.state = kernel.Resize(w.state, len(ids)*e.width)
	w.delta = kernel.Resize(w.delta, len(w.state))
	e.embed(w, ids, shapes)
	for i := range e.layers {
		e.layers[i].attend(w)
		e.layers[i].feedForward(w)
	}
	return w.state, nil
}

func (e *Encoder) check(ids, shapes []int32) error {
	if len(ids) != len(shapes) {
		return fmt.Errorf("%d pieces have %d shapes", len(ids), len(shapes))
	}
	if len(ids) > e.MaxLength() {
		return fmt.Errorf("a sequence has %d pieces, and the encoder takes %d", len(ids), e.MaxLength())
	}
	for i, id := range ids {
		if id < 0 || int(id) >= e.Words() {
			return fmt.Errorf("piece %d has id %d, and the encoder knows %d", i, id, e.Words())
		}
		if shapes[i] < 0 || int(shapes[i]) >= e.shapeCount() {
			return fmt.Errorf("piece %d has shape %d, and the encoder knows %d", i, shapes[i], e.shapeCount())
		}
	}
	return nil
}

func (e *Encoder) embed(w *Workspace, ids, shapes []int32) {
	for i, id := range ids {
		row, scale := w.state[i*e.width:][:e.width], e.wordScales[id]
		for j, weight := range e.words[int(id)*e.width:][:e.width] {
			row[j] = float32(weight) * scale
		}
		kernel.Axpy(1, e.shapes[int(shapes[i])*e.width:][:e.width], row)
	}
	kernel.AddNorm(w.state, e.positions[:len(w.state)], e.norm.weight, e.norm.bias)
}

func (l *layer) attend(w *Workspace) {
	w.wide = kernel.Resize(w.wide, 3*len(w.state))
	l.qkv.Apply(w.wide, w.state, &w.scratch)
	kernel.Attention(w.delta, w.wide, l.qkv.In(), &w.scratch)
	l.attended.Apply(w.delta, w.delta, &w.scratch)
	kernel.AddNorm(w.state, w.delta, l.attentionNorm.weight, l.attentionNorm.bias)
}

func (l *layer) feedForward(w *Workspace) {
	width := l.expand.In()
	for at := 0; at < len(w.state); at += rowBlock * width {
		state := w.state[at:min(at+rowBlock*width, len(w.state))]
		delta := w.delta[:len(state)]
		w.wide = kernel.Resize(w.wide, len(state)/width*l.expand.Out())
		l.expand.Apply(w.wide, state, &w.scratch)
		kernel.GELU(w.wide)
		l.contract.Apply(delta, w.wide, &w.scratch)
		kernel.AddNorm(state, delta, l.outputNorm.weight, l.outputNorm.bias)
	}
}
