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

// Referent is a mention as the antecedent head knows it. It outlasts its window, so
// that a reference can choose among the mentions of a whole article.
type Referent struct {
	reference, candidate []float32
	none                 float32
	ids                  []int32
	sentence             int
}

func (head antecedentHead) referents(w *Workspace, p *passage) []*Referent {
	references, candidates := w.apply(head.reference, p.mentions), w.apply(head.candidate, p.mentions)
	none := w.apply(head.none, p.mentions)
	referents := make([]*Referent, len(p.spans))
	for i, s := range p.spans {
		referents[i] = &Referent{
			slices.Clone(references.row(i)), slices.Clone(candidates.row(i)), none.values[i], p.ids[s.first : s.last+1], p.firstSentence + s.sentence,
		}
	}
	return referents
}

// Antecedent says what the mention at index i stands for, among mentions that follow one another in a text.
func (m *Model) Antecedent(w *Workspace, mentions []*Referent, i int) Choice {
	head, reference, used := m.antecedent, mentions[i], w.used
	defer func() { w.used = min(used, w.used) }()
	products := w.matrix(len(mentions), choiceWidth)
	for j, candidate := range mentions {
		multiply(products.row(j), reference.reference, candidate.candidate)
	}
	inner := w.apply(head.product, products)
	for j, candidate := range mentions {
		echo := head.echo.row(0)
		if slices.Contains(candidate.ids, reference.ids[len(reference.ids)-1]) {
			echo = head.echo.row(1)
		}
		add(inner.row(j), reference.reference, candidate.candidate, echo,
			head.distance.row(side(j, i, i)), head.sentence.row(sentenceOffset(reference.sentence, candidate.sentence)))
	}
	kernel.GELU(inner.values)
	scores := w.apply(head.score, inner)
	scores.values[i] = impossible
	return choose(reference.none, scores, 0)
}
