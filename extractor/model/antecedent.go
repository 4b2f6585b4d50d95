package model

import (
	"slices"

	"hearsay/extractor/model/kernel"
)

const (
	choiceWidth = 192
	impossible  = -1e4
)

// Choice is a probability for each mention of a window. What it leaves of 1 is for none of them.
type Choice []float32

// None is the probability that no mention is the answer.
func (c Choice) None() float32 {
	none := float32(1)
	for _, p := range c {
		none -= p
	}
	return max(none, 0)
}

// choose turns column of scores, one row a mention, into a Choice.
func choose(none float32, scores matrix, column int) Choice {
	logits := []float32{none}
	for i := column; i < len(scores.values); i += scores.width {
		logits = append(logits, scores.values[i])
	}
	kernel.Softmax(logits)
	return logits[1:]
}

type antecedentHead struct {
	reference, candidate, product, score, none *kernel.Linear
	distance, sentence, echo                   matrix
}

func (l *loader) antecedentHead() antecedentHead {
	return antecedentHead{
		reference: l.linear("antecedent.reference", l.width, choiceWidth),
		candidate: l.linear("antecedent.candidate", l.width, choiceWidth),
		product:   l.linear("antecedent.product", choiceWidth, choiceWidth),
		score:     l.linear("antecedent.score", choiceWidth, 1),
		none:      l.linear("antecedent.none", l.width, 1),
		distance:  l.table("antecedent.distance", sides, choiceWidth),
		sentence:  l.table("antecedent.sentence", sentenceOffsets, choiceWidth),
		echo:      l.table("antecedent.echo", 2, choiceWidth),
	}
}

// choices says what each reference past the window's context stands for.
func (head antecedentHead) choices(w *Workspace, p *passage) []Choice {
	references, candidates := w.apply(head.reference, p.mentions), w.apply(head.candidate, p.mentions)
	none := w.apply(head.none, p.mentions)
	products := w.matrix(len(p.spans), choiceWidth)
	choices := make([]Choice, len(p.spans))
	for i, reference := range p.spans {
		if !reference.kind.Refers() || reference.first < p.fresh {
			continue
		}
		for j := range p.spans {
			multiply(products.row(j), references.row(i), candidates.row(j))
		}
		inner := w.apply(head.product, products)
		for j, candidate := range p.spans {
			echo := head.echo.row(0)
			if slices.Contains(p.ids[candidate.first:candidate.last+1], p.ids[reference.last]) {
				echo = head.echo.row(1)
			}
			add(inner.row(j), references.row(i), candidates.row(j), echo,
				head.distance.row(side(j, i, i)), head.sentence.row(sentenceOffset(reference, candidate)))
		}
		kernel.GELU(inner.values)
		scores := w.apply(head.score, inner)
		scores.values[i] = impossible
		choices[i] = choose(none.values[i], scores, 0)
	}
	return choices
}
