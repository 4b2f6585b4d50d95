package model

import "hearsay/extractor/model/kernel"

// The queries of the deed head: for the sum, and for the matter's first and last piece.
const deedQueries = 3

// deedHead takes a second look at a claim, over its whole sentence.
type deedHead struct {
	acts                           []string
	word, state, verdicts, queries *kernel.Linear
}

func (l *loader) deedHead(acts []string) deedHead {
	return deedHead{
		acts:     acts,
		word:     l.linear("deed.word", l.width, wordWidth),
		state:    l.linear("deed.state", choiceWidth+zones*wordWidth, choiceWidth),
		verdicts: l.linear("deed.verdicts", choiceWidth, len(acts)+2),
		queries:  l.linear("deed.queries", choiceWidth, deedQueries*wordWidth),
	}
}

// particularise gives a claim its acts, its figure and its matter.
func (m *Model) particularise(w *Workspace, p *passage, claim *Claim, detail matrix) {
	head, s, o := m.deed, p.spans[claim.Subject], p.spans[claim.Object]
	first, last := s.sentenceFirst, s.sentenceLast
	seen, features := w.matrix(len(p.ids), wordWidth), w.matrix(1, head.state.In())
	m.pair.see(seen, p.deedWords, s, o, first, last)
	copy(features.values, detail.values)
	strongestByZone(matrix{features.values[choiceWidth:], wordWidth}, seen, s, o, first, last)
	state := w.apply(head.state, features)
	kernel.GELU(state.values)
	verdicts, queries := w.apply(head.verdicts, state).values, w.apply(head.queries, state).values

	claim.Acts = make(map[string]float32, len(head.acts))
	for i, act := range head.acts {
		claim.Acts[act] = sigmoid(verdicts[i])
	}
	noFigure, noMatter := verdicts[len(head.acts)], verdicts[len(head.acts)+1]
	scores := w.matrix(len(p.figures), 1)
	for i, at := range p.figures {
		if scores.values[i] = impossible; first <= at && at <= last {
			scores.values[i] = kernel.Dot(queries[:wordWidth], seen.row(at))
		}
	}
	claim.Figure = choose(noFigure, scores, 0)
	claim.Matter = bestStretch(p, seen, first, last, queries[wordWidth:], noMatter)
}
