package model

import (
	"math"

	"hearsay/extractor/model/kernel"
)

const (
	endWidth  = 256
	wordWidth = 128
	pairWidth = 384
	glances   = 4
)

// pair is two indices into a window's mentions.
type pair struct{ s, o int }

type pairHead struct {
	subject, object, word, query, mix, predicates *kernel.Linear
	gap, places                                   matrix
	// seesSingles is for weights that learned to look far along the sentence of a mention by itself.
	seesSingles bool
}

func (l *loader) pairHead() pairHead {
	return pairHead{
		subject:    l.linear("pair.subject", l.width, endWidth),
		object:     l.linear("pair.object", l.width, endWidth),
		word:       l.linear("pair.word", l.width, wordWidth),
		query:      l.linear("pair.query", endWidth, glances*wordWidth),
		mix:        l.linear("pair.mix", 2*endWidth+(1+glances)*wordWidth, pairWidth),
		predicates: l.linear("pair.predicates", pairWidth, l.findings),
		gap:        l.table("pair.gap", gaps, endWidth),
		places:     l.table("pair.places", sides*sides, wordWidth),
	}
}

// vectors gives one row a pair, from its two ends, the strongest words between
// them, and a few glances around.
func (head pairHead) vectors(w *Workspace, p *passage, pairs []pair) matrix {
	subjects, objects := w.apply(head.subject, p.mentions), w.apply(head.object, p.mentions)
	ends := w.matrix(len(pairs), endWidth)
	for i, two := range pairs {
		add(ends.row(i), subjects.row(two.s), objects.row(two.o), head.gap.row(gap(p.spans, two.s, two.o)))
	}
	kernel.GELU(ends.values)
	queries, features := w.apply(head.query, ends), w.matrix(len(pairs), head.mix.In())
	seen, weights := w.matrix(len(p.ids), wordWidth), w.matrix(1, len(p.ids)).values
	for i, two := range pairs {
		row := features.row(i)
		copy(row, ends.row(i))
		multiply(row[endWidth:2*endWidth], subjects.row(two.s), objects.row(two.o))
		context, query := matrix{row[2*endWidth:], wordWidth}, matrix{queries.row(i), wordWidth}
		s, o := p.spans[two.s], p.spans[two.o]
		first, last := head.surroundings(s, o)
		head.see(seen, p.words, s, o, first, last)
		until := max(s.first, o.first)
		if s == o && head.seesSingles {
			until = last + 1 // nothing stands between a mention and itself, so it takes what follows
		}
		for at := min(s.last, o.last) + 1; at < until; at++ {
			raise(context.row(0), seen.row(at))
		}
		for g := range glances {
			glance(context.row(1+g), query.row(g), seen, first, weights[first:last+1])
		}
	}
	vectors := w.apply(head.mix, features)
	kernel.GELU(vectors.values)
	return vectors
}

// surroundings gives the first and last position that a pair sees.
func (head pairHead) surroundings(s, o span) (first, last int) {
	reach := pairContext
	if s == o && head.seesSingles {
		reach = singleContext
	}
	return max(min(s.first, o.first)-reach, s.sentenceFirst), min(max(s.last, o.last)+reach, s.sentenceLast)
}

// see fills the rows of seen from first to last with the words around a pair, as that pair sees them.
func (head pairHead) see(seen, words matrix, s, o span, first, last int) {
	for at := first; at <= last; at++ {
		row := (*[wordWidth]float32)(seen.row(at))
		word, place := (*[wordWidth]float32)(words.row(at)), (*[wordWidth]float32)(head.places.row(s.side(at)*sides+o.side(at)))
		for k := range row {
			// Clearing a negative sum by its sign bit is several times faster than max, which minds NaN.
			sum := math.Float32bits(word[k] + place[k])
			row[k] = math.Float32frombits(sum & (sum>>31 - 1))
		}
	}
}

// raise lifts top to row wherever row is higher. Neither is negative, so their bits order as they do.
func raise(top, row []float32) {
	for k, value := range row[:len(top)] {
		top[k] = math.Float32frombits(max(math.Float32bits(top[k]), math.Float32bits(value)))
	}
}

func glance(sum, query []float32, seen matrix, first int, weights []float32) {
	scale := float32(1 / math.Sqrt(wordWidth))
	for i := range weights {
		weights[i] = kernel.Dot(query, seen.row(first+i)) * scale
	}
	kernel.Softmax(weights)
	for i, weight := range weights {
		kernel.Axpy(weight, seen.row(first+i), sum)
	}
}
